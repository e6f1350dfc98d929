<?xml version="1.0" encoding="UTF-8"?>
<!-- Settings for terrac generate. Whatever you delete keeps its default.
     A share or a chance is a percentage, such as 0.5%, or a fraction, such as 2/3. -->
<generator-settings version="2">

  <!-- The land is laid out on a coarse grid, which is then enlarged twice. -->
  <grid>
    <side>60</side>                         <!-- Cells along each side, for a square island (16 to 120) -->
    <floor>300</floor>                      <!-- Each cell starts at a random height below this (0 to 9999) -->
    <margin>13%</margin>                    <!-- Peaks keep this share of the shorter side from the edge (0% to 40%) -->
    <cross-passes>3</cross-passes>          <!-- Smoothings by the mean of a cell and 4 neighbours (0 to 20) -->
    <native-hexes>4816</native-hexes>       <!-- A map with more hexes than this gets more rivers, towns and continents (1000 to 20000000) -->
  </grid>

  <!-- The points that the mainland hangs from. -->
  <peaks>
    <count>11</count>                       <!-- How many (0 to 64) -->
    <base>1000</base>                       <!-- The least height (0 to 9999) -->
    <spread>200</spread>                    <!-- A random height below this is added (0 to 9999) -->
    <rise>1600</rise>                       <!-- The i-th, from 0, gains i x rise / count (0 to 9999) -->
    <reach>2</reach>                        <!-- Cells up to this many steps away rise with it (0 to 20) -->
    <jitter>50</jitter>                     <!-- Those cells differ from it by up to this (0 to 9999) -->
  </peaks>

  <!-- Lines between peaks, at the mean height of their ends. -->
  <ridges>
    <chance>3/5</chance>                    <!-- The chance that two peaks are joined (0% to 100%) -->
    <cell-chance>70%</cell-chance>          <!-- The chance that a cell on or beside the line is raised (0% to 100%) -->
    <jitter>100</jitter>                    <!-- A raised cell differs from the mean by up to this (0 to 9999) -->
  </ridges>

  <!-- Single cells, set at random. -->
  <bumps>
    <count>100</count>                      <!-- How many (0 to 10000) -->
    <base>300</base>                        <!-- The least height (0 to 9999) -->
    <spread>300</spread>                    <!-- A random height below this is added (0 to 9999) -->
  </bumps>

  <!-- The coarse grid is drawn again until it has enough land. -->
  <layout>
    <tries>60</tries>                       <!-- After this many, the one with most land is kept (1 to 200) -->
    <land-height>900</land-height>          <!-- Cells above this count as land (0 to 9999) -->
    <land>37%</land>                        <!-- Enough land, as a share of all cells (0% to 100%) -->
  </layout>

  <!-- With the shape 'continents', each has its own group of peaks. -->
  <continents>
    <least>2</least>                        <!-- The fewest, at the native size (1 to 8) -->
    <most>3</most>                          <!-- The most (1 to 8) -->
    <strait>9</strait>                      <!-- The cells between two groups (0 to 40) -->
  </continents>

  <!-- The first enlargement. The islets are added before it is smoothed. -->
  <double>
    <factor>2</factor>                      <!-- A cell becomes this many, each way (1 to 4) -->
    <ring-passes>1</ring-passes>            <!-- Smoothings by the mean of 8 neighbours (0 to 20) -->
    <cross-passes>1</cross-passes>          <!-- Smoothings by the mean of a cell and 4 neighbours (0 to 20) -->
    <spread>200</spread>                    <!-- Each new cell gains a random height below this (0 to 9999) -->
    <drop>50</drop>                         <!-- And loses this (0 to 9999) -->
  </double>

  <!-- Small peaks, anywhere on the doubled grid. -->
  <islets>
    <count>9</count>                        <!-- How many (0 to 64) -->
    <base>200</base>                        <!-- The least height (0 to 9999) -->
    <spread>800</spread>                    <!-- A random height below this is added (0 to 9999) -->
    <rise>1600</rise>                       <!-- The i-th, from 0, gains i x rise / count (0 to 9999) -->
    <reach>2</reach>                        <!-- Cells up to this many steps away rise with it (0 to 20) -->
    <jitter>50</jitter>                     <!-- Those cells differ from it by up to this (0 to 9999) -->
  </islets>

  <!-- The second enlargement. -->
  <triple>
    <factor>3</factor>                      <!-- A cell becomes this many, each way (1 to 4) -->
    <ring-passes>1</ring-passes>            <!-- Smoothings by the mean of 8 neighbours (0 to 20) -->
    <cross-passes>2</cross-passes>          <!-- Smoothings by the mean of a cell and 4 neighbours (0 to 20) -->
  </triple>

  <!-- Detail that is added as the grid is laid over the hexes. -->
  <weathering>
    <warp>6</warp>                          <!-- Coarse cells by which the land is bent (0 to 30) -->
    <shelf-passes>24</shelf-passes>         <!-- Smoothings that spread the land into a shelf under the sea (0 to 200) -->
    <roughness>1450</roughness>             <!-- The height of the noise that frays coasts (0 to 9999) -->
    <inland-roughness>24%</inland-roughness> <!-- The share of it that is left far from the sea (0% to 100%) -->
    <shore>450</shore>                      <!-- Slopes this near to sea level are eased (0 to 9999) -->
    <upland>56%</upland>                    <!-- The share of the height above that which stays (0% to 100%) -->
    <crest>680</crest>                      <!-- The height that mountain chains add (0 to 9999) -->
    <crest-spacing>17</crest-spacing>       <!-- Hexes between chains, at the native size (4 to 400) -->
    <summit>55%</summit>                    <!-- The share of the height above hills that stays (0% to 100%) -->
  </weathering>

  <!-- The greatest height of each band. Snow peaks lie above the last. -->
  <bands>
    <deep-ocean>300</deep-ocean>            <!-- Deep ocean (0 to 9999) -->
    <ocean>500</ocean>                      <!-- Ocean (0 to 9999) -->
    <shallows>900</shallows>                <!-- Coast. This is sea level (0 to 9999) -->
    <low-lowland>1200</low-lowland>         <!-- Flat land (0 to 9999) -->
    <middle-lowland>1400</middle-lowland>   <!-- Flat land, second shade (0 to 9999) -->
    <high-lowland>1600</high-lowland>       <!-- Flat land, third shade (0 to 9999) -->
    <low-hills>1700</low-hills>             <!-- Hills (0 to 9999) -->
    <high-hills>1900</high-hills>           <!-- Hills, second shade (0 to 9999) -->
    <mountains>2070</mountains>             <!-- Mountains (0 to 9999) -->
  </bands>

  <!-- Bare rock. -->
  <rock>
    <mountains>1/72</mountains>             <!-- Its chance on a mountain (0% to 100%) -->
    <snow-peaks>1/24</snow-peaks>           <!-- Its chance on a snow peak (0% to 100%) -->
  </rock>

  <!-- Paths downhill, to the sea, a lake or another river. -->
  <rivers>
    <least>4</least>                        <!-- The fewest, at the native size (0 to 100) -->
    <most>6</most>                          <!-- The most (0 to 100) -->
    <lowest-source>1201</lowest-source>     <!-- The least height of a source (0 to 9999) -->
    <highest-source>1999</highest-source>   <!-- The greatest (0 to 9999) -->
    <tries>24</tries>                       <!-- Sources tried for each; the longest course wins (1 to 100) -->
    <least-hexes>3</least-hexes>            <!-- A shorter course is no river (2 to 100) -->
    <climb-cost>4</climb-cost>              <!-- The cost of each unit of height climbed (0 to 100) -->
    <meander>200</meander>                  <!-- A hex costs a random amount below this, and going straight on costs more (0 to 1000) -->
    <basin-depth>170</basin-depth>          <!-- A river cuts through a rim up to this high (0 to 9999) -->
    <lake-hexes>4</lake-hexes>              <!-- The most hexes in a closed basin's lake (1 to 4) -->
  </rivers>

  <!-- Walks along the shore that leave sand. -->
  <beaches>
    <lowest>801</lowest>                    <!-- The least height of a beach (0 to 9999) -->
    <highest>960</highest>                  <!-- The greatest (0 to 9999) -->
    <chance>4%</chance>                     <!-- The chance that a walk starts at such a shore hex (0% to 100%) -->
    <most-hexes>12</most-hexes>             <!-- Where a walk stops (1 to 10000) -->
    <most-latitude>55</most-latitude>       <!-- None nearer the poles than this (0 to 90) -->
  </beaches>

  <!-- Villages, at random, unless the map is fair. -->
  <towns>
    <count>6</count>                        <!-- How many, at the native size (0 to 1000) -->
    <lowest>1151</lowest>                   <!-- The least height of a town (0 to 9999) -->
    <highest>1450</highest>                 <!-- The greatest (0 to 9999) -->
  </towns>

  <!-- Belts of ground. Moisture is 100 on the equator and 0 in the dry belt. -->
  <climate>
    <wander>21</wander>                     <!-- Degrees by which the belts stray (0 to 90) -->
    <mountain-cold>8</mountain-cold>        <!-- Degrees of latitude that the height of a mountain is worth (0 to 90) -->
    <dry-latitude>27</dry-latitude>         <!-- The middle of the dry belt (1 to 90) -->
    <tundra-latitude>57</tundra-latitude>   <!-- Where tundra begins (0 to 180) -->
    <snow-latitude>68</snow-latitude>       <!-- Where snow begins (0 to 180) -->
    <moisture-spread>110</moisture-spread>  <!-- How far moisture strays (0 to 1000) -->
    <desert-moisture>4</desert-moisture>    <!-- Drier land is desert (-1000 to 1000) -->
    <plains-moisture>38</plains-moisture>   <!-- Drier land is plains, and the rest grassland (-1000 to 1000) -->
    <plates>7</plates>                      <!-- Tectonic plates (1 to 64) -->
  </climate>

  <!-- At most one for each river, on its banks. -->
  <floodplains>
    <least-hexes>4</least-hexes>            <!-- The smallest (1 to 100) -->
    <most-hexes>10</most-hexes>             <!-- The largest (1 to 100) -->
  </floodplains>

  <!-- Polar ice. The shares of its eight layers must add up to 100%. -->
  <ice>
    <quota>15%</quota>                      <!-- Its share of all hexes (0% to 100%) -->
    <least-latitude>70</least-latitude>     <!-- It grows from the top or bottom edge if that has this latitude or more (0 to 90) -->
    <neighbour-bonus>5%</neighbour-bonus>   <!-- Added to the chance for each icy neighbour (0% to 100%) -->
    <beside-land>1/5</beside-land>          <!-- What is left of the chance beside land (0% to 100%) -->
    <permanent>15%</permanent>              <!-- The layer that never melts (0% to 100%) -->
    <melts-at-7>15%</melts-at-7>            <!-- The layer that melts at climate level 7 (0% to 100%) -->
    <melts-at-6>15%</melts-at-6>            <!-- At level 6 (0% to 100%) -->
    <melts-at-5>15%</melts-at-5>            <!-- At level 5 (0% to 100%) -->
    <melts-at-4>10%</melts-at-4>            <!-- At level 4 (0% to 100%) -->
    <melts-at-3>10%</melts-at-3>            <!-- At level 3 (0% to 100%) -->
    <melts-at-2>10%</melts-at-2>            <!-- At level 2 (0% to 100%) -->
    <melts-at-1>10%</melts-at-1>            <!-- At level 1 (0% to 100%) -->
  </ice>

  <!-- On coast, away from river banks. Quotas are shares of such hexes. -->
  <reef>
    <arid>9%</arid>                         <!-- The quota at arid rainfall (0% to 100%) -->
    <normal>9%</normal>                     <!-- The quota at normal rainfall (0% to 100%) -->
    <wet>9%</wet>                           <!-- The quota at wet rainfall (0% to 100%) -->
    <random-least>9%</random-least>         <!-- The least quota at random rainfall (0% to 100%) -->
    <random-most>9%</random-most>           <!-- The greatest (0% to 100%) -->
    <most-latitude>70</most-latitude>       <!-- None nearer the poles than this (0 to 90) -->
    <beside-0>100%</beside-0>               <!-- The chance where no neighbour has this feature (0% to 100%) -->
    <beside-1>75%</beside-1>                <!-- Where one has (0% to 100%) -->
    <beside-2>50%</beside-2>                <!-- Where two have (0% to 100%) -->
    <beside-3>25%</beside-3>                <!-- Where three have (0% to 100%) -->
    <beside-4>25%</beside-4>                <!-- Where four have (0% to 100%) -->
    <row-penalty>3%</row-penalty>           <!-- Taken off the chance for each row from the equator (0% to 100%) -->
    <most-rows>66</most-rows>               <!-- A taller map counts rows as if it had this many (1 to 4002) -->
  </reef>

  <!-- On flat grassland. Quotas are shares of the land scanned. -->
  <marsh>
    <arid>1%</arid>                         <!-- The quota at arid rainfall (0% to 100%) -->
    <normal>3%</normal>                     <!-- The quota at normal rainfall (0% to 100%) -->
    <wet>5%</wet>                           <!-- The quota at wet rainfall (0% to 100%) -->
    <random-least>0.5%</random-least>       <!-- The least quota at random rainfall (0% to 100%) -->
    <random-most>5.5%</random-most>         <!-- The greatest (0% to 100%) -->
    <most-latitude>90</most-latitude>       <!-- None nearer the poles than this (0 to 90) -->
    <beside-0>2/3</beside-0>                <!-- The chance where no neighbour has this feature (0% to 100%) -->
    <beside-1>7/9</beside-1>                <!-- Where one has (0% to 100%) -->
    <beside-2>100%</beside-2>               <!-- Where two have (0% to 100%) -->
    <beside-3>100%</beside-3>               <!-- Where three have (0% to 100%) -->
    <beside-4>1/6</beside-4>                <!-- Where four have (0% to 100%) -->
  </marsh>

  <!-- On tropical grassland and plains. Quotas are shares of such hexes. -->
  <rainforest>
    <arid>36%</arid>                        <!-- The quota at arid rainfall (0% to 100%) -->
    <normal>40%</normal>                    <!-- The quota at normal rainfall (0% to 100%) -->
    <wet>44%</wet>                          <!-- The quota at wet rainfall (0% to 100%) -->
    <random-least>35%</random-least>        <!-- The least quota at random rainfall (0% to 100%) -->
    <random-most>45%</random-most>          <!-- The greatest (0% to 100%) -->
    <most-latitude>20</most-latitude>       <!-- None nearer the poles than this (0 to 90) -->
    <beside-0>2/3</beside-0>                <!-- The chance where no neighbour has this feature (0% to 100%) -->
    <beside-1>7/9</beside-1>                <!-- Where one has (0% to 100%) -->
    <beside-2>100%</beside-2>               <!-- Where two have (0% to 100%) -->
    <beside-3>100%</beside-3>               <!-- Where three have (0% to 100%) -->
    <beside-4>1/6</beside-4>                <!-- Where four have (0% to 100%) -->
  </rainforest>

  <!-- On grassland, plains and tundra. Quotas are shares of the land scanned. -->
  <forest>
    <arid>14%</arid>                        <!-- The quota at arid rainfall (0% to 100%) -->
    <normal>18%</normal>                    <!-- The quota at normal rainfall (0% to 100%) -->
    <wet>22%</wet>                          <!-- The quota at wet rainfall (0% to 100%) -->
    <random-least>13%</random-least>        <!-- The least quota at random rainfall (0% to 100%) -->
    <random-most>23%</random-most>          <!-- The greatest (0% to 100%) -->
    <most-latitude>90</most-latitude>       <!-- None nearer the poles than this (0 to 90) -->
    <beside-0>2/3</beside-0>                <!-- The chance where no neighbour has this feature (0% to 100%) -->
    <beside-1>7/9</beside-1>                <!-- Where one has (0% to 100%) -->
    <beside-2>100%</beside-2>               <!-- Where two have (0% to 100%) -->
    <beside-3>100%</beside-3>               <!-- Where three have (0% to 100%) -->
    <beside-4>1/6</beside-4>                <!-- Where four have (0% to 100%) -->
  </forest>

  <!-- On flat, empty desert. Quotas are shares of passable land. -->
  <oases>
    <arid>0%</arid>                         <!-- The quota at arid rainfall (0% to 100%) -->
    <normal>1%</normal>                     <!-- The quota at normal rainfall (0% to 100%) -->
    <wet>2%</wet>                           <!-- The quota at wet rainfall (0% to 100%) -->
    <random-least>0%</random-least>         <!-- The least quota at random rainfall (0% to 100%) -->
    <random-most>2.5%</random-most>         <!-- The greatest (0% to 100%) -->
    <chance>25%</chance>                    <!-- The chance on each such hex (0% to 100%) -->
  </oases>

  <!-- Geothermal fissures, near the boundaries of plates. -->
  <fissures>
    <quota>0.5%</quota>                     <!-- Their share of passable land, rounded up (0% to 100%) -->
    <nearest>1</nearest>                    <!-- The fewest hexes to another plate (1 to 20) -->
    <farthest>3</farthest>                  <!-- The most (1 to 20) -->
  </fissures>

  <!-- The villages and crossings of a fair map. -->
  <fair>
    <hexes-per-village>12</hexes-per-village> <!-- Walkable hexes for each village (8 to 10000) -->
    <least-villages>4</least-villages>      <!-- The fewest for each side (1 to 100) -->
    <strait>8</strait>                      <!-- Lands this near get a ford; wider straits only if much land is cut off. 0 for none (0 to 100) -->
    <ford-spacing>9</ford-spacing>          <!-- A river has a ford after this many hexes (2 to 10000) -->
  </fair>

  <!-- The terrain codes of grassland. -->
  <grassland-codes>
    <flat>Gg</flat>                         <!-- Flat land -->
    <hills>Hh</hills>                       <!-- Hills -->
    <mountain>Mm</mountain>                 <!-- Mountains -->
    <town>^Vh</town>                        <!-- A town -->
    <forest>^Fds</forest>                   <!-- Forest -->
  </grassland-codes>

  <!-- The terrain codes of plains. -->
  <plains-codes>
    <flat>Gs</flat>                         <!-- Flat land -->
    <hills>Hhd</hills>                      <!-- Hills -->
    <mountain>Md</mountain>                 <!-- Mountains -->
    <town>^Vh</town>                        <!-- A town -->
    <forest>^Fp</forest>                    <!-- Forest -->
  </plains-codes>

  <!-- The terrain codes of desert. -->
  <desert-codes>
    <flat>Dd</flat>                         <!-- Flat land -->
    <hills>Hd</hills>                       <!-- Hills -->
    <mountain>Mdd</mountain>                <!-- Mountains -->
    <town>^Vda</town>                       <!-- A town -->
  </desert-codes>

  <!-- The terrain codes of tundra. -->
  <tundra-codes>
    <flat>Gd</flat>                         <!-- Flat land -->
    <hills>Hhd</hills>                      <!-- Hills -->
    <mountain>Ms</mountain>                 <!-- Mountains -->
    <town>^Vha</town>                       <!-- A town -->
    <forest>^Fpa</forest>                   <!-- Forest -->
  </tundra-codes>

  <!-- The terrain codes of snow. -->
  <snow-codes>
    <flat>Aa</flat>                         <!-- Flat land -->
    <hills>Ha</hills>                       <!-- Hills -->
    <mountain>Ms</mountain>                 <!-- Mountains -->
    <town>^Vha</town>                       <!-- A town -->
  </snow-codes>

  <!-- The other terrain codes. -->
  <codes>
    <deep-ocean>Wog</deep-ocean>            <!-- Deep ocean -->
    <ocean>Wo</ocean>                       <!-- Ocean -->
    <coast>Ww</coast>                       <!-- Coast -->
    <lake>Ww</lake>                         <!-- A lake -->
    <river>Ww</river>                       <!-- A river -->
    <beach>Ds</beach>                       <!-- A beach -->
    <snow-peak>Ms</snow-peak>               <!-- A snow peak -->
    <ice>Ai</ice>                           <!-- Ice -->
    <reef>Wwr</reef>                        <!-- A reef -->
    <marsh>Ss</marsh>                       <!-- Marsh -->
    <fissure>Qlf</fissure>                  <!-- A fissure -->
    <keep>Kh</keep>                         <!-- A player's start -->
    <castle>Ch</castle>                     <!-- The ring around it -->
    <road>Rr</road>                         <!-- A road between castles -->
    <lane>Rb</lane>                         <!-- A lane to a village -->
    <ford>Wwf</ford>                        <!-- A ford -->
    <bridge-n-s>^Bw|</bridge-n-s>           <!-- A bridge from north to south -->
    <bridge-ne-sw>^Bw/</bridge-ne-sw>       <!-- From north-east to south-west -->
    <bridge-se-nw>^Bw\</bridge-se-nw>       <!-- From south-east to north-west -->
    <rock>^Dr</rock>                        <!-- Bare rock -->
    <rainforest>^Ftr</rainforest>           <!-- Rainforest -->
    <oasis>^Do</oasis>                      <!-- An oasis -->
    <floodplain>^Gvs</floodplain>           <!-- A floodplain -->
  </codes>
</generator-settings>
