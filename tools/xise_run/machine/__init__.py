"""Firmware on the whole machine: how it is loaded, and why it could not go on."""
