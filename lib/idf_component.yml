# Written by 'make manifests'.
version: "0.2.0"
description: "Breadth-first search on grids and graphs for microcontrollers"
