add_consumer_test(locks.primask locks CAIRN_LOCK=primask MACHINE=mps2-an385)
add_consumer_test(locks.basepri locks CAIRN_LOCK=basepri MACHINE=mps2-an385)
add_consumer_test(locks.user locks CAIRN_LOCK=user MACHINE=mps2-an385)
add_consumer_test(locks.dual locks CAIRN_LOCK=dual MACHINE=mps2-an521)
