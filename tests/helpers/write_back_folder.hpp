// The Tiled files that the tests of writing back start from.
#pragma once

#include "formats/write_back.hpp"
#include "helpers/folder.hpp"
#include "helpers/scene_edits.hpp"

namespace colisa::test {

/// Shapes 7 and 8 are the cell's, and object 5 has the shapes 5 and 9.
inline constexpr const char* xmlLevel = R"(<?xml version="1.0" encoding="UTF-8"?>
<map version="1.10" width="1" height="1" tilewidth="8" tileheight="8" nextlayerid="4" nextobjectid="9">
 <tileset firstgid="1" source="tiles.tsx"/>
 <layer id="1" name="cells" width="1" height="1"><data encoding="csv">1</data></layer>
 <objectgroup id="2" name="things">
  <!-- <object id="99"/> -->
  <object id="1" name='a &gt; b' x="1.50" y = "2" width="4" height="2">
   <properties>
    <property name="grip" type="float" value="0.5"/>
   </properties>
  </object>
  <object id="2" gid="2" x="16" y="8"/>
  <object id="3" x="30" y="0">
   <polygon points="0,0 4.123456789012,0 0,4"/>
  </object>
  <object id="4" template="crate.tx" x="40" y="0"/>
  <object id="5" gid="1" x="50" y="8"/>
  <object id="6"><text>Hello</text></object>
 </objectgroup>
 <objectgroup id="3" name="far" offsetx="100"/>
</map>
)";

inline constexpr const char* jsonLevel = R"({ "height":1,
 "layers":[
        {
         "name":"things",
         "objects":[
                {
                 "height":2,
                 "id":1,
                 "width":4,
                 "x":1.50,
                 "y":2
                }, 
                {
                 "id":2,
                 "polygon":[
                        {
                         "x":0,
                         "y":0
                        }, 
                        {
                         "x":4,
                         "y":0
                        }, 
                        {
                         "x":0,
                         "y":4
                        }],
                 "x":30,
                 "y":0
                }],
         "type":"objectgroup"
        }],
 "nextobjectid":3,
 "tileheight":8,
 "tilewidth":8
}
)";

inline constexpr const char* xmlTiles =
    R"(<tileset name="t" tilewidth="8" tileheight="8" tilecount="3" columns="3">
 <image source="none.png" width="24" height="8"/>
 <tile id="0">
  <objectgroup>
   <object id="1" x="0" y="4" width="8" height="4"/>
   <object id="2" x="0" y="0">
    <polygon points="0,0 4,4 0,4"/>
   </object>
  </objectgroup>
 </tile>
</tileset>
)";

/// A folder with the tileset and the template that `xmlLevel` names.
class WriteBackFolder : public Folder {
public:
    WriteBackFolder() {
        add("tiles.tsx", xmlTiles);
        add("crate.tx", "<template><object name='crate' width='6' height='6'><properties><property "
                        "name='mass' value='2'/></properties></object></template>");
    }

    /// Reads `text` as the file "level", edits its scene, and plans to write that back. If
    /// `meanwhile` is given, the file has changed to that text by then.
    Patch patchOf(const QByteArray& text, const SceneEdit& edit,
                  const QByteArray& meanwhile = {}) const {
        Progress unwatched;
        Scene scene = read("level", text).scene;
        edit(scene);
        return planWriteBack(scene, add("level", meanwhile.isEmpty() ? text : meanwhile),
                             unwatched);
    }
};

} // namespace colisa::test
