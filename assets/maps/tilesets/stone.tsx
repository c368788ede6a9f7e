<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="stone" tilewidth="32" tileheight="32" tilecount="10" columns="5">
 <transformations hflip="1" vflip="1" rotate="1" preferuntransformed="0"/>
 <image source="stone.png" width="160" height="64"/>
 <tile id="1">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="32,0 32,32 0,32"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="2">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,32 0.6,25.8 2.4,19.8 5.4,14.2 9.4,9.4 14.2,5.4 19.8,2.4 25.8,0.6 32,0 32,32"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="3">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32">
    <ellipse/>
   </object>
   <object id="2" x="0" y="16" width="32" height="16"/>
  </objectgroup>
 </tile>
 <tile id="4">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32">
    <ellipse/>
   </object>
  </objectgroup>
 </tile>
 <tile id="5" type="start"/>
 <tile id="6" type="exit"/>
 <tile id="7" type="coin"/>
 <tile id="8" type="teleporter"/>
 <tile id="9" type="light"/>
</tileset>
