<?xml version="1.0" encoding="UTF-8"?>
<tileset name="set" tilewidth="10" tileheight="10" tilecount="6" columns="3">
 <tile id="0" type="Grass"/>
 <tile id="1" class="ditch"/>
 <tile id="2"><properties><property name="terrain" value="camp"/></properties></tile>
 <tile id="3" type="scout"><properties><property name="side" value="east"/></properties></tile>
 <wangsets>
  <wangset name="brush"><wangcolor name="Depot"/><wangtile tileid="4" wangid="0,1,0,1,0,1,0,1"/></wangset>
 </wangsets>
</tileset>
