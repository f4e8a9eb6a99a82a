add_subdirectory(Machine)
add_subdirectory(Runtime)
