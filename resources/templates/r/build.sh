#!/bin/bash
set -euxo pipefail

export DISABLE_AUTOBREW=1
R CMD INSTALL --build .
