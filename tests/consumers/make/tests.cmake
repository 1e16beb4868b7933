add_consumer_test(make make)
