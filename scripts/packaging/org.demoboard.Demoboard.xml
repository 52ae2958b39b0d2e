<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-chess-fen">
    <comment>FEN chess positions</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.fen"/>
    <glob pattern="*.fns"/>
  </mime-type>
  <mime-type type="application/x-chess-epd">
    <comment>EPD chess positions</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.epd"/>
  </mime-type>
</mime-info>
