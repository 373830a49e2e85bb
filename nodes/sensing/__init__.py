"""The kernels and parameters that sensors share: geometry, areas and rays."""
