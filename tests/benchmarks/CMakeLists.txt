find_package(Qt6 REQUIRED COMPONENTS Network)

add_executable(lookupbenchmark lookupbenchmark.cpp lookupfit.cpp lookupframes.cpp ../lookup/fakewiki.cpp)
target_include_directories(lookupbenchmark PRIVATE ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(lookupbenchmark PRIVATE hotseat_lookup Qt6::Network)
hotseat_configure_target(lookupbenchmark core)

add_executable(classroombenchmark classroombenchmark.cpp)
target_include_directories(classroombenchmark PRIVATE ${PROJECT_SOURCE_DIR}/tests)
target_include_directories(classroombenchmark SYSTEM PRIVATE ${BOOST_INCLUDE_DIR})
target_link_libraries(classroombenchmark PRIVATE hotseat_ui Qt6::Network)
hotseat_configure_target(classroombenchmark widgets)

add_executable(onebutton onebutton.cpp)
target_link_libraries(onebutton PRIVATE Qt6::Widgets)
hotseat_configure_target(onebutton widgets)

foreach(benchmark IN ITEMS framebenchmark windowbenchmark)
    add_executable(${benchmark} ${benchmark}.cpp)
    target_include_directories(${benchmark} PRIVATE ${PROJECT_SOURCE_DIR}/tests)
    target_link_libraries(${benchmark} PRIVATE hotseat_ui Qt6::Test)
    hotseat_configure_target(${benchmark} widgets)
endforeach()

add_executable(photobank photobank.cpp)
target_link_libraries(photobank PRIVATE hotseat_formats Qt6::Gui)
hotseat_configure_target(photobank core)

add_executable(cardbenchmark cardbenchmark.cpp)
target_include_directories(cardbenchmark PRIVATE ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(cardbenchmark PRIVATE hotseat_controllers)
hotseat_configure_target(cardbenchmark core)
