find_package(Qt6 REQUIRED COMPONENTS Network)

hotseat_test(classroom LINK hotseat_controllers Qt6::Network)
hotseat_test(room LINK hotseat_controllers)

# The server that scripts/test-phone-page points a browser at.
add_executable(phonehost EXCLUDE_FROM_ALL phonehost.cpp)
target_link_libraries(phonehost PRIVATE hotseat_controllers)
hotseat_configure_target(phonehost core_test)
