// Catching what reaches the fault handler.
#ifndef FAULTS_H
#define FAULTS_H

#include <cairn/fault.h>
#include <stdbool.h>

typedef struct caught_fault {
    cairn_fault fault;
    bool masked; // in the handler
} caught_fault;

// From now on a fault fails the case.
void faults_forbid(void);

// From now on one fault is recorded, and its handler returns.
void faults_catch(void);

// Expects that one fault came since faults_catch, with these facts, and forbids more.
caught_fault faults_expect(cairn_fault_kind kind, const void *pointer);

#endif
