"""The command line. Each command imports just what it needs, so most never load Qt."""
