#!/bin/sh
# Runs $SHUTBOX_TEST_BROWSER without the renderers that it starts for each window and no test uses.
# They join Playwright's own list, since a second --disable-features would replace that.
unused=WebUIOmniboxPopup,WebUIOmniboxAimPopup,SpareRendererForSitePerProcess
for argument; do
  shift
  case $argument in --disable-features=*) argument=$argument,$unused ;; esac
  set -- "$@" "$argument"
done
exec "$SHUTBOX_TEST_BROWSER" "$@"
