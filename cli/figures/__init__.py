"""Figures for papers. Each is drawn from one query over the marts."""
