add_consumer_test(heaps heaps)
