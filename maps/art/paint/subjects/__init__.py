"""One module for each group of images. Each lists its IMAGES."""
