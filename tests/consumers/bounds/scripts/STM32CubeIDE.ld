INCLUDE vendor.ld
