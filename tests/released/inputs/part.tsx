<tileset tilewidth="8" tileheight="16" objectalignment="center" fillmode="preserve-aspect-fit">
 <tile id="0" type="wall"><image width="8" height="16"/>
  <objectgroup><object x="1" y="1" width="4" height="6"><capsule/></object></objectgroup>
 </tile>
</tileset>
