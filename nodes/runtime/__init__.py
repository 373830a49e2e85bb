"""What kernels run on: the kernel mark, the bus, the percept and random numbers."""
