# The editor looks for the sample beside itself first, so that it runs from the build folder.
subdir('samples')
