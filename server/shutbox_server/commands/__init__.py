"""What each command does, a module for each family. `handlers` lists them all."""
