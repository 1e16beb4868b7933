add_consumer_test(hello hello)
