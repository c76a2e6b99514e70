add_library(colisa_support STATIC message.cpp numbers.cpp progress.cpp spelling.cpp)
target_include_directories(colisa_support PUBLIC ..)
