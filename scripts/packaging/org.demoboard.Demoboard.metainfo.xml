<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.demoboard.Demoboard</id>
  <name>Demoboard</name>
  <summary>Show a class how the chess pieces move</summary>
  <developer_name>The Demoboard contributors</developer_name>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>
      Demoboard is the chess teacher's wall board, for a projector. Press a letter and click a square: the piece
      appears with a red X on each square that it may move to, and five seconds later it goes to one.
    </p>
    <ul>
      <li>Teach a course of sixty lessons, in English, Spanish, German or French</li>
      <li>Let every pupil answer on a tablet</li>
      <li>Set up any position, and see why a move is not allowed</li>
      <li>Play a game at one board, against the computer, or across the room</li>
      <li>Open PGN, FEN and EPD files</li>
      <li>Print worksheets with answer keys</li>
    </ul>
  </description>
  <launchable type="desktop-id">org.demoboard.Demoboard.desktop</launchable>
  <provides>
    <binary>demoboard</binary>
    <mediatype>application/vnd.chess-pgn</mediatype>
    <mediatype>application/x-chess-fen</mediatype>
    <mediatype>application/x-chess-epd</mediatype>
  </provides>
  <supports>
    <control>keyboard</control>
    <control>pointing</control>
  </supports>
  <content_rating type="oars-1.1"/>
</component>
