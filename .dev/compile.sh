#!/bin/sh
# The compiler launcher. A precompiled header names files of the clone that made it, so one from the cache would be
# unusable in another clone: it alone is compiled without ccache.
case " $* " in
*" -emit-pch "*) exec "$@" ;;
*) exec ccache "$@" ;;
esac
