add_consumer_test(duktape duktape)
