<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en"><!-- Machine-translated, and not yet checked by a native speaker. --><context><name>Hearth</name><message><source>Found {count} shapefiles in folders called shp. Give one region's folder, or give --zones.</source><translation>Se encontraron {count} shapefiles en carpetas llamadas shp. Indique la carpeta de una sola región, o --zones.</translation></message>
<message><source>Cancelled.</source><translation>Cancelado.</translation></message>
<message><source>Saved in {folder}</source><translation>Guardado en {folder}</translation></message>
<message><source>Parts of {names} lie far apart, near {place} and near {other_place}, so the map would be vast and nearly empty. Give boundaries around the place that you need, or remove what is out of place.</source><translation>Hay partes de {names} muy alejadas entre sí, cerca de {place} y cerca de {other_place}, así que el mapa sería enorme y casi vacío. Indique límites en torno al lugar que necesita, o quite lo que está mal ubicado.</translation></message>
<message><source>'{layer}' (near {place}) has no buildings in the land of {names} (near {other_place}). Choose buildings of the same place, correct the coordinate reference system of the layer that is out of place, or use the imagery alone.</source><translation>«{layer}» (cerca de {place}) no tiene edificios en el terreno de {names} (cerca de {other_place}). Elija edificios del mismo lugar, corrija el sistema de coordenadas de la capa mal ubicada o use solo las imágenes.</translation></message>
<message><source>Fields used: {names}.</source><translation>Campos usados: {names}.</translation></message>
<message><source>Buildings in the grid: {count:,}.</source><translation>Edificios en la malla: {count:,}.</translation></message>
<message><source>Units: {units}.</source><translation>Unidades: {units}.</translation></message>
<message><source>'{image}' is a colour picture, not a raster of buildings. Give it as the imagery.</source><translation>«{image}» es una imagen en color, no un ráster de edificios. Indíquela en «Imágenes».</translation></message>
<message><source>The same detection is already running. Wait for it, or cancel it first.</source><translation>La misma detección ya está en marcha. Espere a que termine o cancélela antes.</translation></message>
<message><source>Default</source><translation>Predeterminada</translation></message>
<message><source>Screen first, with any model</source><translation>Cribar primero, con cualquier modelo</translation></message>
<message><source>Segment every pixel</source><translation>Segmentar cada píxel</translation></message>
<message><source>As in the HRSL paper</source><translation>Como en el artículo HRSL</translation></message>
<message><source>Careful</source><translation>Cuidadosa</translation></message>
<message><source>Fast</source><translation>Rápida</translation></message>
<message><source>{named}, because you chose it</source><translation>{named}, por elección suya</translation></message>
<message><source>sentinel2, because this imagery has 10 m pixels, which show built land but not single roofs</source><translation>sentinel2, porque estas imágenes tienen píxeles de 10 m, que muestran lo construido pero no cada tejado</translation></message>
<message><source>No imagery is chosen. Choose one or more raster layers.</source><translation>No hay imágenes elegidas. Elija una o más capas ráster.</translation></message>
<message><source>'{named}' is a model for Sentinel-2's 10 m pixels. Leave the model empty for this imagery.</source><translation>«{named}» es un modelo para los píxeles de 10 m de Sentinel-2. Deje el modelo vacío para estas imágenes.</translation></message>
<message><source>'{name}' has 10 m pixels and '{other}' has not. Run one kind at a time.</source><translation>«{name}» tiene píxeles de 10 m y «{other}» no. Procese un solo tipo cada vez.</translation></message>
<message><source>'{coarsest}' has {coarsest_m:,.2f} m pixels, too coarse to show single buildings. Use imagery of {limit_m:g} m or finer or Sentinel-2, or use 'Classify imagery'. If it is finer than that, correct its coordinate reference system.</source><translation>«{coarsest}» tiene píxeles de {coarsest_m:,.2f} m, demasiado gruesos para mostrar cada edificio. Use imágenes de {limit_m:g} m o más finas o Sentinel-2, o use «Clasificar imágenes». Si en realidad es más fina, corrija su sistema de coordenadas.</translation></message>
<message><source>the HRSL paper's cascade, because you chose it</source><translation>la cascada del artículo HRSL, por elección suya</translation></message>
<message><source>colour imagery</source><translation>imágenes en color</translation></message>
<message><source>single-band imagery</source><translation>imágenes de una banda</translation></message>
<message><source>roofs, because this is {colour} with {sizes} m pixels, fine enough to show single roofs</source><translation>roofs, porque son {colour} con píxeles de {sizes} m, lo bastante finos para mostrar cada tejado</translation></message>
<message><source>'{layer}' has {count:,} classes, and training takes 2 to {most_classes}. Draw both built and open land, and choose the field that names each polygon's class.</source><translation>«{layer}» tiene {count:,} clases, y el entrenamiento requiere de 2 a {most_classes}. Dibuje terreno construido y abierto, y elija el campo que da la clase de cada polígono.</translation></message>
<message><source>In '{layer}', the class {names} covers almost none of the imagery. Draw more of it.</source><translation>En «{layer}», la clase {names} no cubre casi nada de la imagen. Dibuje más de ella.</translation></message>
<message><source>'Built classes' names '{name}', and the classes are {names}.</source><translation>«Clases construidas» menciona «{name}», y las clases son {names}.</translation></message>
<message><source>In 'Built classes', '{rate}' is not a number of buildings a hectare. Write: town=40</source><translation>En «Clases construidas», «{rate}» no es un número de edificios por hectárea. Escriba: ciudad=40</translation></message>
<message><source>In 'Built classes', give buildings a hectare for every class or for none.</source><translation>En «Clases construidas», indique los edificios por hectárea para todas las clases o para ninguna.</translation></message>
<message><source>{name}, because you chose it</source><translation>{name}, por elección suya</translation></message>
<message><source>'{stack}' and '{name}' have different bands. Classify one at a time.</source><translation>«{stack}» y «{name}» tienen bandas distintas. Clasifíquelas por separado.</translation></message>
<message><source>'{stack}' has {max:,.0f} m pixels, and classifying takes {coarsest_gsd_m} m at most. Use finer imagery, or correct its coordinate reference system.</source><translation>«{stack}» tiene píxeles de {max:,.0f} m, y la clasificación admite {coarsest_gsd_m} m como máximo. Use imágenes más finas o corrija su sistema de coordenadas.</translation></message>
<message><source>This method learns from training polygons. Choose them and their class field, or choose K-means.</source><translation>Este método aprende de polígonos de entrenamiento. Elíjalos junto con su campo de clase, o elija K-medias.</translation></message>
<message><source>No polygon of '{layer}' lies on the imagery. Draw them there.</source><translation>Ningún polígono de «{layer}» está sobre la imagen. Dibújelos allí.</translation></message>
<message><source>Choose imagery, radar, or both.</source><translation>Elija imágenes, radar o ambos.</translation></message>
<message><source>This method needs radar. Choose a Sentinel-1 layer, or another method.</source><translation>Este método necesita radar. Elija una capa de Sentinel-1 u otro método.</translation></message>
<message><source>'{image}' does not look like calibrated backscatter: its middle value is {middle:g}. Use a terrain-corrected product, linear or in decibels.</source><translation>«{image}» no parece retrodispersión calibrada: su valor mediano es {middle:g}. Use un producto corregido del terreno, lineal o en decibelios.</translation></message>
<message><source>Maximum likelihood</source><translation>Máxima verosimilitud</translation></message>
<message><source>Minimum distance</source><translation>Distancia mínima</translation></message>
<message><source>K-means</source><translation>K-medias</translation></message>
<message><source>Radar backscatter alone</source><translation>Solo retrodispersión de radar</translation></message>
<message><source>Device: {device_name}.</source><translation>Procesador: {device_name}.</translation></message>
<message><source>Going on from an earlier run, which had done {done:.0%}.</source><translation>Se reanuda una ejecución anterior, hecha al {done:.0%}.</translation></message>
<message><source>A cluster cannot read online layers. Use files, or leave the scheduler's address empty.</source><translation>Un clúster no puede leer capas en línea. Use archivos o deje vacía la dirección del planificador.</translation></message>
<message><source>Dask cluster at {address}</source><translation>Clúster de Dask en {address}</translation></message>
<message><source>'{image}' holds only no-data there. Choose a raster of this place.</source><translation>«{image}» no contiene datos allí. Elija un ráster de este lugar.</translation></message>
<message><source>Only the Sentinel-2 network adapts to totals. For sharper imagery, use 'Teach it my area'.</source><translation>Solo la red de Sentinel-2 se adapta a totales. Para imágenes más finas, use «Enseñarle mi área».</translation></message>
<message><source>Adapting needs {fewest_totals} counted zones, or settled blocks of 300 m, on the imagery, and there are {count}. Give finer zones or a settlement layer of this place.</source><translation>Adaptar requiere {fewest_totals} zonas contadas, o bloques poblados de 300 m, sobre las imágenes, y hay {count}. Indique zonas más finas o una capa de asentamientos de este lugar.</translation></message>
<message><source>Marks teach the model for imagery that shows roofs. For Sentinel-2, use 'Adapt to a Sentinel-2 scene'.</source><translation>Las marcas enseñan al modelo para imágenes que muestran tejados. Para Sentinel-2, use «Adaptar a una escena de Sentinel-2».</translation></message>
<message><source>Teaching needs {fewest_marks} marks on the imagery, at least {fewest_buildings} of them buildings, and there are {buildings} on buildings and {alarms} on false alarms. Mark more: 30 buildings is a good start.</source><translation>Enseñar requiere {fewest_marks} marcas sobre las imágenes, al menos {fewest_buildings} de ellas edificios, y hay {buildings} en edificios y {alarms} en falsas alarmas. Marque más: 30 edificios son un buen comienzo.</translation></message>
<message><source>No footprint of '{layer}' (near {place}) lies in '{other_layer}' (near {other_place}). Choose layers of the same place.</source><translation>Ninguna huella de «{layer}» (cerca de {place}) está dentro de «{other_layer}» (cerca de {other_place}). Elija capas del mismo lugar.</translation></message>
<message><source>tagged as something other than a building</source><translation>con una etiqueta que no es de edificio</translation></message>
<message><source>below the least confidence</source><translation>por debajo de la confianza mínima</translation></message>
<message><source>with a missing or broken shape</source><translation>con la geometría ausente o dañada</translation></message>
<message><source>too large to be a building</source><translation>de tamaño excesivo para un edificio</translation></message>
<message><source>outside the mapped area</source><translation>fuera del área cartografiada</translation></message>
<message><source>'{layer}' has no buildings. Choose another layer, or clear its filter or selection.</source><translation>«{layer}» no tiene edificios. Elija otra capa o quite su filtro o su selección.</translation></message>
<message><source>Features skipped: {reasons}.</source><translation>Objetos omitidos: {reasons}.</translation></message>
<message><source>Points with no roof area, taken as 60 m²: {count:,}.</source><translation>Puntos sin superficie de tejado, tomados como de 60 m²: {count:,}.</translation></message>
<message><source>{count:,} of the {features:,} features of '{layer}' have no polygon or point that can be read. Check its coordinates and their reference system, or filter those features out.</source><translation>{count:,} de los {features:,} objetos de «{layer}» no tienen un polígono o punto legible. Revise sus coordenadas y su sistema de referencia, o excluya esos objetos con un filtro.</translation></message>
<message><source>{count:,} polygons of '{layer}' are too large to be buildings. Choose a layer with a polygon for each building, or correct its coordinate reference system.</source><translation>{count:,} polígonos de «{layer}» son demasiado grandes para ser edificios. Elija una capa con un polígono por edificio o corrija su sistema de coordenadas.</translation></message>
<message><source>No feature of '{layer}' counts as a building ({reasons}). Choose a layer of buildings, such as an OpenStreetMap file's multipolygons, or a lower least confidence.</source><translation>Ningún objeto de «{layer}» cuenta como edificio ({reasons}). Elija una capa de edificios, como la capa multipolygons de un archivo de OpenStreetMap, o una confianza mínima más baja.</translation></message>
<message><source>'{name}' is damaged or cut short ({error}). Copy or download it again.</source><translation>«{name}» está dañado o incompleto ({error}). Vuelva a copiarlo o a descargarlo.</translation></message>
<message><source>Nothing in '{name}' has the tag '{tag}'. Correct it, or leave that field empty.</source><translation>Nada en «{name}» tiene la etiqueta «{tag}». Corríjala o deje ese campo vacío.</translation></message>
<message><source>Field '{field}' of '{layer}' holds '{value}', which is not a number. Write a roof's area in m² there, or leave it empty.</source><translation>El campo «{field}» de «{layer}» contiene «{value}», que no es un número. Escriba la superficie del tejado en m², o déjelo vacío.</translation></message>
<message><source>'{layer}' has no shapes, and its columns are {names}. Name those that hold positions 'longitude' and 'latitude', or 'geometry' for WKT.</source><translation>«{layer}» no tiene geometrías, y sus columnas son {names}. Llame «longitude» y «latitude» a las que contienen las posiciones, o «geometry» si es WKT.</translation></message>
<message><source>'{name}' ends in the middle of a row, so it was cut short. Copy or download it again. If you typed it yourself, finish its last row and close every quotation mark.</source><translation>«{name}» termina en mitad de una fila, así que está incompleto. Vuelva a copiarlo o a descargarlo. Si lo escribió usted, termine su última fila y cierre todas las comillas.</translation></message>
<message><source>'{name}' has no row of column names. Add one, with 'longitude' and 'latitude' among them.</source><translation>«{name}» no tiene una fila de nombres de columna. Añada una que incluya «longitude» y «latitude».</translation></message>
<message><source>'{name}' has exactly as many rows as a spreadsheet holds, so one has probably cut it off. Use the file as it was downloaded.</source><translation>«{name}» tiene exactamente tantas filas como caben en una hoja de cálculo, así que probablemente se cortó en una. Use el archivo tal como se descargó.</translation></message>
<message><source>'{name}' is empty. Export or download it again.</source><translation>«{name}» está vacío. Vuelva a exportarlo o a descargarlo.</translation></message>
<message><source>One run takes from a square metre to {largest_run_px:.0f} trillion pixels of imagery, and {imagery_names} is outside that. Check its coordinate reference system, or clip it.</source><translation>Una ejecución admite desde un metro cuadrado hasta {largest_run_px:.0f} billones de píxeles, y {imagery_names} queda fuera. Revise su sistema de coordenadas o recórtela.</translation></message>
<message><source> and {count} more</source><translation> y {count} más</translation></message>
<message><source>Nothing of {imagery_names} could be loaded there. Check the connection, and that the layer shows imagery when you zoom in on the place.</source><translation>No se pudo cargar nada de {imagery_names} allí. Compruebe la conexión y que la capa muestra imágenes al acercarse al lugar.</translation></message>
<message><source>{imagery_names} holds only no-data. Choose imagery that shows the ground.</source><translation>{imagery_names} no contiene datos. Elija imágenes que muestren el terreno.</translation></message>
<message><source>The imagery ({imagery_names}, near {place}) does not cover any part of '{layer}' (near {other_place}). Choose imagery of the same place, or correct the coordinate reference system of the layer that is out of place.</source><translation>Las imágenes ({imagery_names}, cerca de {place}) no cubren ninguna parte de «{layer}» (cerca de {other_place}). Elija imágenes del mismo lugar o corrija el sistema de coordenadas de la capa mal situada.</translation></message>
<message><source>settlement raster</source><translation>ráster de asentamientos</translation></message>
<message><source>'{image}' does not reach '{value}'. Choose layers of the same place.</source><translation>«{image}» no llega a «{value}». Elija capas del mismo lugar.</translation></message>
<message><source>'{image}' reaches to the edge of the world's map. Give an area.</source><translation>«{image}» llega al borde del mapa del mundo. Indique un área.</translation></message>
<message><source>'{image}' spans more than 5 million km². Give an area, or clip it.</source><translation>«{image}» abarca más de 5 millones de km². Indique un área o recórtelo.</translation></message>
<message><source>Found from its values</source><translation>Deducidas de sus valores</translation></message>
<message><source>Settled or not</source><translation>Poblado o no</translation></message>
<message><source>Built share, 0 to 1</source><translation>Fracción construida, de 0 a 1</translation></message>
<message><source>Built percent</source><translation>Porcentaje construido</translation></message>
<message><source>Built m² in the pixel</source><translation>m² construidos en el píxel</translation></message>
<message><source>Buildings in the pixel</source><translation>Edificios en el píxel</translation></message>
<message><source>By its name, '{image}' holds neither all the built area nor a count of buildings. Choose the same publisher's GHS_BUILT_S, total_area or centroid-based count file, or say what it holds in 'Units'.</source><translation>Por su nombre, «{image}» no contiene ni toda la superficie construida ni un número de edificios. Elija el archivo GHS_BUILT_S, total_area o count (recuento por centroides) del mismo editor, o indique lo que contiene en «Unidades».</translation></message>
<message><source>The values of '{image}', from {least:g} to {most:g}, look like years. If they are the years in which the land was built on, choose 'Settled or not' in 'Units'.</source><translation>Los valores de «{image}», de {least:g} a {most:g}, parecen años. Si son los años en que se construyó en el terreno, elija «Poblado o no» en «Unidades».</translation></message>
<message><source>The values of '{image}', up to {most:g}, could be classes, percent, m² or numbers of buildings. Say which in 'Units'.</source><translation>Los valores de «{image}», hasta {most:g}, pueden ser clases, porcentajes, m² o números de edificios. Indíquelo en «Unidades».</translation></message>
<message><source>'{image}' has values from {levels:g} to {most:g}, which do not fit '{units}'. Choose other units, set its no-data value, or turn its classes into 0 and 1 in the raster calculator.</source><translation>«{image}» tiene valores de {levels:g} a {most:g}, que no encajan con «{units}». Elija otras unidades, defina su valor sin datos o convierta sus clases en 0 y 1 con la calculadora ráster.</translation></message>
<message><source>both</source><translation>ambas</translation></message>
<message><source>imagery</source><translation>imágenes</translation></message>
<message><source>footprints</source><translation>huellas</translation></message>
<message><source>The buildings of '{layer}' lie about {distance_m:,.0f} m from their roofs in '{image}', so each would be counted twice. Correct the coordinate reference system or the datum of the one that is out of place, or use either alone.</source><translation>Los edificios de «{layer}» están a unos {distance_m:,.0f} m de sus tejados en «{image}», así que cada uno se contaría dos veces. Corrija el sistema de coordenadas o el datum de la capa mal ubicada, o use solo una de las dos.</translation></message>
<message><source>The buildings of '{layer}' do not match the roofs in '{image}' at any shift of up to {furthest_m} m, so each could be counted twice. Correct the coordinate reference system of the one that is out of place, or use either alone.</source><translation>Los edificios de «{layer}» no coinciden con los tejados de «{image}» con ningún desplazamiento de hasta {furthest_m} m, así que cada uno podría contarse dos veces. Corrija el sistema de coordenadas de la capa mal ubicada o use solo una de las dos.</translation></message>
<message><source>'{path}' has no sheet '{sheet}'. Choose one of {names}.</source><translation>«{path}» no tiene la hoja «{sheet}». Elija entre {names}.</translation></message>
<message><source> The file was read as Windows-1252; if its names look wrong, save it as CSV (UTF-8).</source><translation> El archivo se leyó como Windows-1252; si sus nombres se ven mal, guárdelo como CSV (UTF-8).</translation></message>
<message><source>No value of '{table_key}'</source><translation>Ningún valor de «{table_key}»</translation></message>
<message><source>No column</source><translation>Ninguna columna</translation></message>
<message><source>the field '{zone_key}'</source><translation>el campo «{zone_key}»</translation></message>
<message><source>a field</source><translation>un campo</translation></message>
<message><source>{theirs} in {names} matches {ours} of the boundaries. Check that both are for the same level of zones, and choose the table's code column and the boundaries' code field. The table has {columns}, and the boundaries have {fields}.</source><translation>{theirs} en {names} coincide con {ours} de los límites. Compruebe que ambos son del mismo nivel de zonas y elija la columna de código de la tabla y el campo de código de los límites. La tabla tiene {columns}, y los límites tienen {fields}.</translation></message>
<message><source>The codes {keys} match in '{sheet}', but the names do not: {names}. Check that the table is for these boundaries, and choose the table's code column and the boundaries' code field.</source><translation>Los códigos {keys} coinciden en «{sheet}», pero los nombres no: {names}. Compruebe que la tabla corresponde a estos límites y elija la columna de código de la tabla y el campo de código de los límites.</translation></message>
<message><source>Only {keys} matches in '{sheet}', and these may be mere row numbers. If they do mean the same zones, choose them as the table's code column and the boundaries' code field.</source><translation>Solo {keys} coincide en «{sheet}», y podrían ser simples números de fila. Si de verdad designan las mismas zonas, elíjalos como columna de código de la tabla y campo de código de los límites.</translation></message>
<message><source>The sheets {names} all match the boundaries. Choose the sheet.</source><translation>Las hojas {names} coinciden todas con los límites. Elija la hoja.</translation></message>
<message><source>'{sheet}' matches the boundaries in ways that disagree: {keys}. Choose the table's code column and the boundaries' code field.</source><translation>«{sheet}» coincide con los límites de varias formas que se contradicen: {keys}. Elija la columna de código de la tabla y el campo de código de los límites.</translation></message>
<message><source>It is not clear which column of '{sheet}' holds the population. Choose the population column from {names}.</source><translation>No está claro qué columna de «{sheet}» contiene la población. Elija la columna de población entre {names}.</translation></message>
<message><source>In '{layer}', field '{field}' of '{names}' holds '{value}', which {error}. Write a plain number there, or leave it empty if it is unknown.</source><translation>En «{layer}», el campo «{field}» de «{names}» contiene «{value}», que {error}. Escriba un número simple, o déjelo vacío si se desconoce.</translation></message>
<message><source>is not a number</source><translation>no es un número</translation></message>
<message><source>is not written like '{other}' of '{name}'</source><translation>no está escrito como «{other}» de «{name}»</translation></message>
<message><source>could mean {text} or about {other_text:.0f}</source><translation>puede significar {text} o cerca de {other_text:.0f}</translation></message>
<message><source>cannot be a count</source><translation>no puede ser un recuento</translation></message>
<message><source>'{field}' has no value in any zone that has a count of people.</source><translation>«{field}» no tiene valor en ninguna zona con recuento de personas.</translation></message>
<message><source>'{field}' looks like shares, not people.</source><translation>«{field}» parece contener proporciones, no personas.</translation></message>
<message><source>'{field}' is more than the whole population in {names}.</source><translation>«{field}» supera la población total en {names}.</translation></message>
<message><source>{names} add up to {added:,.0f}, and the population to {total:,.0f}.</source><translation>{names} suman {added:,.0f}, y la población suma {total:,.0f}.</translation></message>
<message><source>A growth rate of {worst:g}% a year is not credible. Give percent a year, such as 2.7.</source><translation>Un crecimiento del {worst:g} % anual no es creíble. Indique un porcentaje anual, como 2,7.</translation></message>
<message><source>No zone has counts for both {years:g} and {other_years:g}. Check the fields, or give a growth rate.</source><translation>Ninguna zona tiene recuentos para {years:g} y {other_years:g} a la vez. Revise los campos o indique una tasa de crecimiento.</translation></message>
<message><source>Bringing counts to another year takes both the census year and the target year.</source><translation>Para llevar los recuentos a otro año hacen falta el año del censo y el año objetivo.</translation></message>
<message><source>To reach the target year, give either a growth rate or other censuses.</source><translation>Para llegar al año objetivo, indique una tasa de crecimiento u otros censos.</translation></message>
<message><source>Field '{growth_field}' has blanks. Fill them, or give a growth rate for them.</source><translation>El campo «{growth_field}» tiene valores vacíos. Rellénelos o indique para ellos una tasa de crecimiento.</translation></message>
<message><source>the rates in {growth_field}</source><translation>las tasas de {growth_field}</translation></message>
<message><source>{growth_percent:g}% a year</source><translation>un {growth_percent:g} % anual</translation></message>
<message><source>Cannot use '{entry}'. Write each other census once, as year=field: 2004=pop04.</source><translation>No se puede usar «{entry}». Escriba cada censo una vez, como año=campo: 2004=pop04.</translation></message>
<message><source>each zone's growth between censuses</source><translation>el crecimiento de cada zona entre censos</translation></message>
<message><source>keep one row for each zone, adding up any finer ones, or choose a key of two columns</source><translation>deje una sola fila por zona, sumando las más detalladas, o elija un código de dos columnas</translation></message>
<message><source>the boundaries</source><translation>los límites</translation></message>
<message><source>dissolve them by that field, or correct the codes</source><translation>disuélvalos por ese campo o corrija los códigos</translation></message>
<message><source>Codes repeat in {side}: {names}; {way_out}.</source><translation>Hay códigos repetidos en {side}: {names}; {way_out}.</translation></message>
<message><source>'{sheet}' speaks of thousands or millions ('{phrase}'), and the header of '{column}' does not. Add (thousands) or (millions) to that header, or take those words out.</source><translation>«{sheet}» habla de miles o millones («{phrase}»), y el encabezado de «{column}» no. Añada (miles) o (millones) a ese encabezado, o quite esas palabras.</translation></message>
<message><source>Every row of '{sheet}' is for {column} '{text}', so it holds only some of the people. Add the other rows, or choose '{count_column}' as the population column to map only these.</source><translation>Todas las filas de «{sheet}» son de {column} «{text}», así que solo contiene a parte de los habitantes. Añada las demás filas, o elija «{count_column}» como columna de población para cartografiar solo a estos.</translation></message>
<message><source>'{sheet}' is headed '{title}', so it may hold only some of the people. Use a table of everybody, or choose '{count_column}' as the population column if it is the one to map.</source><translation>«{sheet}» se titula «{title}», así que quizá solo contenga a parte de los habitantes. Use una tabla de toda la población, o elija «{count_column}» como columna de población si es la que quiere cartografiar.</translation></message>
<message><source>Joining '{sheet}' on {zone_key} = {table_key} leaves too much unmatched.</source><translation>Unir «{sheet}» por {zone_key} = {table_key} deja demasiados elementos sin correspondencia.</translation></message>
<message><source>{count:,} of {zones:,} zones have no row: {names}.</source><translation>Zonas sin fila, {count:,} de {zones:,}: {names}.</translation></message>
<message><source>{share:.0%} of the people are in rows with no zone: {names}.</source><translation>El {share:.0%} de las personas está en filas sin zona: {names}.</translation></message>
<message><source>Correct the codes or names, or choose the table's code column and the boundaries' code field to accept this join.</source><translation>Corrija los códigos o los nombres, o elija la columna de código de la tabla y el campo de código de los límites para aceptar esta unión.</translation></message>
<message><source>Joined {count:,} of {other_count:,} zones to '{sheet}', {zone_key} = {table_key}, with the population from {count_column}.</source><translation>Se unieron {count:,} de {other_count:,} zonas a «{sheet}», {zone_key} = {table_key}, con la población de {count_column}.</translation></message>
<message><source>The chosen keys join zones to rows of other names: {names}.</source><translation>Los códigos elegidos unen zonas a filas con otro nombre: {names}.</translation></message>
<message><source>Zones with no row in the table, estimated instead: {names}.</source><translation>Zonas sin fila en la tabla, que se estiman: {names}.</translation></message>
<message><source>Left out as totals: rows {names}.</source><translation>Omitidas por ser totales: filas {names}.</translation></message>
<message><source>Rows with no zone, whose {count:,.0f} people are not on the map: {names}.</source><translation>Filas sin zona, cuyas {count:,.0f} personas no están en el mapa: {names}.</translation></message>
<message><source>feature {number}</source><translation>objeto {number}</translation></message>
<message><source>If the counts are right, tick 'Accept unusual counts' (CONFIRM_COUNTS, or --confirm-counts in the command).</source><translation>Si los recuentos son correctos, marque «Aceptar recuentos inusuales» (CONFIRM_COUNTS, o --confirm-counts en el comando).</translation></message>
<message><source>looks like codes or row numbers, from {low:.0f} to {high:.0f}. Choose the field that holds people.</source><translation>parece contener códigos o números de fila, de {low:.0f} a {high:.0f}. Elija el campo que contiene los habitantes.</translation></message>
<message><source>is named as a percentage, a rate, a size or a date. Choose the field that holds people.</source><translation>tiene nombre de porcentaje, tasa, tamaño o fecha. Elija el campo que contiene los habitantes.</translation></message>
<message><source>looks like shares, which add up to {total:.4g}. Choose the field that holds people.</source><translation>parece contener proporciones, que suman {total:.4g}. Elija el campo que contiene los habitantes.</translation></message>
<message><source>holds {code:.0f} in {names}, which looks like a code for 'unknown'. Leave unknown counts empty.</source><translation>contiene {code:.0f} en {names}, que parece un código de «desconocido». Deje vacíos los recuentos desconocidos.</translation></message>
<message><source>repeats one count on each part of {names}, so those people would be counted again and again. Dissolve the boundaries by '{label}'.</source><translation>repite un mismo recuento en cada parte de {names}, así que esas personas se contarían varias veces. Disuelva los límites por «{label}».</translation></message>
<message><source>holds {count:,.0f} in {times} zones, as if one zone's count were repeated on each of its parts. Dissolve the boundaries into the zones that were counted.</source><translation>contiene {count:,.0f} en {times} zonas, como si el recuento de una zona se repitiera en cada una de sus partes. Disuelva los límites para formar las zonas que se contaron.</translation></message>
<message><source>gives {names} more people than could stand there: {count:,.0f} on {km2:.3g} km². Check the field, and the boundaries' level and coordinate reference system.</source><translation>da a {names} más personas de las que cabrían allí de pie: {count:,.0f} en {km2:.3g} km². Revise el campo, y el nivel y el sistema de coordenadas de los límites.</translation></message>
<message><source>In '{layer}', field '{field}' {doubt}</source><translation>En «{layer}», el campo «{field}» {doubt}</translation></message>
<message><source>The known total puts {people:,.0f} people in {dwellings:,.0f} dwellings. Check its digits, and that it is for this area.</source><translation>El total conocido pone {people:,.0f} personas en {dwellings:,.0f} viviendas. Revise sus dígitos y que sea el de esta área.</translation></message>
<message><source>The counts of '{layer}' put {people:,.0f} people in {dwellings:,.0f} dwellings. Check that they are people, not codes, percentages or thousands, and that they are for these zones.</source><translation>Los recuentos de «{layer}» ponen {people:,.0f} personas en {dwellings:,.0f} viviendas. Compruebe que son personas, y no códigos, porcentajes o miles, y que corresponden a estas zonas.</translation></message>
<message><source>The sex and age fields {names} cannot be used without counts of all the people. Choose a population field or a table too.</source><translation>Los campos de sexo y edad {names} no se pueden usar sin recuentos de toda la población. Elija también un campo de población o una tabla.</translation></message>
<message><source>{reasons} Correct that, or take it out of the sex and age fields.</source><translation>{reasons} Corríjalo o quítelo de los campos de sexo y edad.</translation></message>
<message><source>Left out of the sexes and ages: {names}. {reasons}</source><translation>Campos excluidos de los sexos y las edades: {names}. {reasons}</translation></message>
<message><source>{names} may be counts by age. To carry them through, choose them as sex and age fields.</source><translation>Posibles recuentos por edad: {names}. Para llevarlos a los resultados, elíjalos como campos de sexo y edad.</translation></message>
<message><source>Counts come from the population field or from a table, not both. Clear one of them.</source><translation>Los recuentos vienen del campo de población o de una tabla, no de ambos. Vacíe uno de los dos.</translation></message>
<message><source>Field '{count_field}' of '{source}' is empty in every zone.</source><translation>El campo «{count_field}» de «{source}» está vacío en todas las zonas.</translation></message>
<message><source>{empty} Fill it in, or choose another population column.</source><translation>{empty} Rellénelo o elija otra columna de población.</translation></message>
<message><source>'{field}' was multiplied by {scale:,}, as its name says.</source><translation>«{field}» se multiplicó por {scale:,}, como indica su nombre.</translation></message>
<message><source>Counts were brought from {census_year:g} to {target_year:g} by {how}.</source><translation>Los recuentos se llevaron de {census_year:g} a {target_year:g} según {how}.</translation></message>
<message><source>'{table}' has no column '{name}'. Choose one of {names}.</source><translation>«{table}» no tiene la columna «{name}». Elija entre {names}.</translation></message>
<message><source>row {row_numbers}</source><translation>fila {row_numbers}</translation></message>
<message><source>Row {number} of '{name}' has more values than the header has names. Put quotes around any value with a comma in it.</source><translation>La fila {number} de «{name}» tiene más valores que nombres el encabezado. Ponga entre comillas todo valor que contenga una coma.</translation></message>
<message><source>'{name}' is cut short: its last row is unfinished, or a quote is never closed. Download or save it again.</source><translation>«{name}» está incompleto: su última fila está sin terminar, o hay comillas sin cerrar. Vuelva a descargarlo o a guardarlo.</translation></message>
<message><source>'{path}' is over {largest_table_mb} MB. Keep only the rows and columns you need.</source><translation>«{path}» supera los {largest_table_mb} MB. Conserve solo las filas y columnas necesarias.</translation></message>
<message><source>Cannot read the table '{path}' ({error}). Save it as CSV (UTF-8) or XLSX.</source><translation>No se puede leer la tabla «{path}» ({error}). Guárdela como CSV (UTF-8) o XLSX.</translation></message>
<message><source>'{path}' has no row of column names with rows of counts under it. Add what is missing.</source><translation>«{path}» no tiene una fila de nombres de columna con filas de recuentos debajo. Añada lo que falta.</translation></message>
<message><source>Cannot read the target group '{text}'. Give each group a name and its share of all the people, such as: under five: 17%; pregnant women: 4%</source><translation>No se puede leer el grupo objetivo «{text}». Dé a cada grupo un nombre y su parte de la población total, por ejemplo: menores de cinco años: 17 %; embarazadas: 4 %</translation></message>
<message><source>'{name}' cannot name a target group. Use from 1 to {most} letters and digits.</source><translation>«{name}» no sirve como nombre de un grupo objetivo. Use de 1 a {most} letras y cifras.</translation></message>
<message><source>In '{text}', the share must be above 0% and at most 100%.</source><translation>En «{text}», la parte debe ser mayor que el 0 % y no pasar del 100 %.</translation></message>
<message><source>'{text}' could mean {small:g}% or {large:g}%. Write the share with a percent sign.</source><translation>«{text}» puede significar {small:g} % o {large:g} %. Escriba la parte con el signo de porcentaje.</translation></message>
<message><source>The target group '{name}' is given twice. Keep one, or rename it.</source><translation>El grupo objetivo «{name}» aparece dos veces. Deje uno o cámbiele el nombre.</translation></message>
<message><source>The census already counts '{name}', zone by zone. Leave that target group out, or rename it.</source><translation>El censo ya cuenta «{name}», zona por zona. Quite ese grupo objetivo o cámbiele el nombre.</translation></message>
<message><source>These target groups are assumed to be the same share everywhere: {groups}.</source><translation>Se supone que estos grupos objetivo son la misma parte de la población en todos los lugares: {groups}.</translation></message>
<message><source>'{name}' is not text in UTF-8, Windows-1252, or UTF-16 with a byte-order mark, so its characters cannot be read. Save it as CSV (UTF-8) or XLSX.</source><translation>«{name}» no es texto en UTF-8, Windows-1252 ni UTF-16 con marca de orden de bytes (BOM), así que no se pueden leer sus caracteres. Guárdelo como CSV (UTF-8) o XLSX.</translation></message>
<message><source>Field '{field}' holds '{word}'. Use urban and rural, U and R, or 1 and 0.</source><translation>El campo «{field}» contiene «{word}». Use urban y rural, U y R, o 1 y 0.</translation></message>
<message><source>Imagery</source><translation>Imágenes</translation></message>
<message><source>Buildings</source><translation>Edificios</translation></message>
<message><source>Boundaries</source><translation>Límites</translation></message>
<message><source>Counts</source><translation>Recuentos</translation></message>
<message><source>Reference</source><translation>Referencia</translation></message>
<message><source>Surveyed areas</source><translation>Áreas encuestadas</translation></message>
<message><source>Covariates</source><translation>Covariables</translation></message>
<message><source>Non-residential land</source><translation>Terreno no residencial</translation></message>
<message><source>Work areas</source><translation>Áreas de trabajo</translation></message>
<message><source>Settlements</source><translation>Asentamientos</translation></message>
<message><source>Catchments</source><translation>Áreas de captación</translation></message>
<message><source>New sites</source><translation>Sitios nuevos</translation></message>
<message><source>Facilities</source><translation>Establecimientos</translation></message>
<message><source>Zones</source><translation>Zonas</translation></message>
<message><source>Roads</source><translation>Vías</translation></message>
<message><source>Rivers</source><translation>Ríos</translation></message>
<message><source>Some of '{layer}' lies far from the rest of the plan. Select what belongs to it, or correct the layer's coordinate reference system.</source><translation>Parte de «{layer}» queda lejos del resto del plan. Seleccione lo que pertenece al plan o corrija el sistema de coordenadas de la capa.</translation></message>
<message><source>People</source><translation>Personas</translation></message>
<message><source>no estimate</source><translation>sin estimación</translation></message>
<message><source>{low:,.0f} to {high:,.0f}</source><translation>{low:,.0f} a {high:,.0f}</translation></message>
<message><source>90% interval</source><translation>Intervalo del 90 %</translation></message>
<message><source>Not placed in a building</source><translation>Sin ubicar en un edificio</translation></message>
<message><source>Land with an estimate</source><translation>Terreno con estimación</translation></message>
<message><source>Buildings found</source><translation>Edificios hallados</translation></message>
<message><source>Inhabited buildings</source><translation>Edificios habitados</translation></message>
<message><source>Dwellings</source><translation>Viviendas</translation></message>
<message><source>Supplies</source><translation>Insumos</translation></message>
<message><source>Team-days</source><translation>Días-equipo</translation></message>
<message><source>Land, km²</source><translation>Superficie, km²</translation></message>
<message><source>Land, hectares</source><translation>Superficie, hectáreas</translation></message>
<message><source>Spare for: {stratum}</source><translation>Reserva para: {stratum}</translation></message>
<message><source>Stratum: {stratum}</source><translation>Estrato: {stratum}</translation></message>
<message><source>Households counted</source><translation>Hogares contados</translation></message>
<message><source>People in them</source><translation>Personas en ellas</translation></message>
<message><source>Households refusing</source><translation>Hogares que se negaron</translation></message>
<message><source>Households absent</source><translation>Hogares ausentes</translation></message>
<message><source>Empty dwellings</source><translation>Viviendas desocupadas</translation></message>
<message><source>Team and date</source><translation>Equipo y fecha</translation></message>
<message><source>Latitude, longitude</source><translation>Latitud, longitud</translation></message>
<message><source>A4</source><translation>A4</translation></message>
<message><source>A3</source><translation>A3</translation></message>
<message><source>US Letter</source><translation>Carta</translation></message>
<message><source>Page</source><translation>Página</translation></message>
<message><source>{label}: {value}</source><translation>{label}: {value}</translation></message>
<message><source>No name ({code})</source><translation>Sin nombre ({code})</translation></message>
<message><source>Outlines</source><translation>Contornos</translation></message>
<message><source>'{layer}' has {count:,} areas, and one pack takes {most:,}. Select those of one district at a time.</source><translation>«{layer}» tiene {count:,} áreas, y un paquete admite {most:,}. Seleccione las de un solo distrito cada vez.</translation></message>
<message><source>'{layer}' spans over {most}° of longitude, too much for one map. Select one region at a time.</source><translation>«{layer}» abarca más de {most}° de longitud, demasiado para un solo mapa. Seleccione una región cada vez.</translation></message>
<message><source>'{population}' has no estimate anywhere in '{layer}' (near {place}). Choose an area inside the mapped zones.</source><translation>«{population}» no tiene estimación en ninguna parte de «{layer}» (cerca de {place}). Elija un área dentro de las zonas cartografiadas.</translation></message>
<message><source>The pages give the areas' own figures, but the population grid has others for {names}. If you have redrawn them, or changed the estimate or its groups, make the areas again.</source><translation>Las páginas dan las cifras propias de las áreas, pero la malla de población tiene otras para {names}. Si las redibujó, o cambió la estimación o sus grupos, vuelva a crear las áreas.</translation></message>
<message><source>Areas</source><translation>Áreas</translation></message>
<message><source>Overview</source><translation>Vista general</translation></message>
<message><source>None of the buildings lies on the pages.</source><translation>Ninguno de los edificios cae dentro de las páginas.</translation></message>
<message><source>Area {number}</source><translation>Área {number}</translation></message>
<message><source>{names} have no shape, and so no page.</source><translation>Sin geometría y, por tanto, sin página: {names}.</translation></message>
<message><source>Made with Hearth on {date}. People are estimates, and homes may be missing.</source><translation>Hecho con Hearth el {date}. La población es estimada y pueden faltar viviendas.</translation></message>
<message><source>Made with Hearth on {date}. Homes may be missing from the map.</source><translation>Hecho con Hearth el {date}. Pueden faltar viviendas en el mapa.</translation></message>
<message><source>Folder</source><translation>Carpeta</translation></message>
<message><source>Maps to print</source><translation>Mapas para imprimir</translation></message>
<message><source>For map apps and GPS</source><translation>Para apps de mapas y GPS</translation></message>
<message><source>Folder to copy to QField</source><translation>Carpeta para copiar a QField</translation></message>
<message><source>Workbook</source><translation>Libro de cálculo</translation></message>
<message><source>An atlas of {pages:,} pages</source><translation>Un atlas de {pages:,} páginas</translation></message>
<message><source>Files</source><translation>Archivos</translation></message>
<message><source>The folder has files of the usual names that are yours, changed or open, so this pack's are numbered.</source><translation>La carpeta tiene archivos con los nombres habituales que son suyos, se modificaron o están abiertos, así que los de este paquete van numerados.</translation></message>
<message><source>Totals</source><translation>Totales</translation></message>
<message><source>Model: {reason}.</source><translation>Modelo: {reason}.</translation></message>
<message><source>Seeing what the footprints can teach the model.</source><translation>Viendo qué pueden enseñar las huellas al modelo.</translation></message>
<message><source>Lining the footprints up with the imagery.</source><translation>Alineando las huellas con las imágenes.</translation></message>
<message><source>Model: taught from the footprints, because it then found more of those kept back.</source><translation>Modelo: enseñado con las huellas, porque así halló más de las apartadas.</translation></message>
<message><source>The run would overwrite an input, {name}. Choose another folder for --out.</source><translation>La ejecución sobrescribiría una entrada, {name}. Elija otra carpeta para --out.</translation></message>
<message><source>{folder} holds {names}, which this run would replace, and which is not as an earlier run left it. Move that away, or choose another folder.</source><translation>{folder} contiene archivos que esta ejecución reemplazaría y que no están como los dejó una ejecución anterior: {names}. Muévalos o elija otra carpeta.</translation></message>
<message><source>Estimate population</source><translation>Estimar la población</translation></message>
<message><source>One layer lies outside the area that another's coordinate reference system covers. Choose layers of the same place, or correct the system of the one that is out of place.</source><translation>Una capa queda fuera del área que cubre el sistema de coordenadas de otra. Elija capas del mismo lugar o corrija el sistema de la que está mal situada.</translation></message>
<message><source>'{layer}' has no coordinate reference system. Set the right one in Layer Properties &gt; Source.</source><translation>«{layer}» no tiene sistema de coordenadas. Defina el correcto en Propiedades de la capa &gt; Fuente.</translation></message>
<message><source>{angle:.3f}°S</source><translation>{angle:.3f}° S</translation></message>
<message><source>{angle:.3f}°N</source><translation>{angle:.3f}° N</translation></message>
<message><source>{angle:.3f}°W</source><translation>{angle:.3f}° O</translation></message>
<message><source>{angle:.3f}°E</source><translation>{angle:.3f}° E</translation></message>
<message><source>'{layer}' has no lines. Choose another layer, or clear its filter or selection.</source><translation>«{layer}» no tiene líneas. Elija otra capa, o quite su filtro o su selección.</translation></message>
<message><source>'{layer}' has no polygons. Draw one, or clear the layer's filter or selection.</source><translation>«{layer}» no tiene polígonos. Dibuje uno o quite el filtro o la selección de la capa.</translation></message>
<message><source>The coordinates of '{layer}' do not fit its coordinate reference system, {getname}. Set the right one in Layer Properties &gt; Source.</source><translation>Las coordenadas de «{layer}» no encajan con su sistema, {getname}. Defina el correcto en Propiedades de la capa &gt; Fuente.</translation></message>
<message><source>'{layer}' reaches more than half way around the world. Select, filter or draw only the place that you need.</source><translation>«{layer}» abarca más de media vuelta al mundo. Seleccione, filtre o dibuje solo el lugar que necesite.</translation></message>
<message><source>The polygons of '{layer}' enclose no land. Draw them again.</source><translation>Los polígonos de «{layer}» no encierran terreno. Vuelva a dibujarlos.</translation></message>
<message><source>'{layer}' covers {count:,.0f} km², and one run takes {largest_area_km2:,} km² at most. Select or filter the zones that you need.</source><translation>«{layer}» cubre {count:,.0f} km², y una ejecución admite {largest_area_km2:,} km² como máximo. Seleccione o filtre las zonas que necesite.</translation></message>
<message><source>building</source><translation>edificios</translation></message>
<message><source>'{name}' is not a building grid (three bands or more on the 1 arc-second grid in EPSG:4326). Make one with 'Detect buildings', and do not reproject it.</source><translation>«{name}» no es una malla de edificios (tres bandas o más en la malla de 1 segundo de arco en EPSG:4326). Cree una con «Detectar edificios» y no la reproyecte.</translation></message>
<message><source>The inputs span {width:.0f}° by {height:.0f}°, too much for one grid. Run far-apart places one at a time.</source><translation>Los datos abarcan {width:.0f}° por {height:.0f}°, demasiado para una sola malla. Procese por separado los lugares alejados.</translation></message>
<message><source>'{name}' is a {hearth_kind} grid. Choose the {kind} grid instead.</source><translation>«{name}» es una malla de {hearth_kind}. Elija la malla de {kind}.</translation></message>
<message><source>'{name}' was written by a newer Hearth. Update the plugin to open it.</source><translation>«{name}» lo escribió un Hearth más reciente. Actualice el complemento para abrirlo.</translation></message>
<message><source>Cannot open '{name}' ({error}). Choose a {kind} grid file.</source><translation>No se puede abrir «{name}» ({error}). Elija un archivo de malla de {kind}.</translation></message>
<message><source>'{name}' is damaged ({error}). Copy or make it again.</source><translation>«{name}» está dañado ({error}). Vuelva a copiarlo o a crearlo.</translation></message>
<message><source>population</source><translation>población</translation></message>
<message><source>'{name}' is a copy of a population grid with other pixels, and resampling does not keep the number of people. Choose the original, which serves layers in any coordinate reference system.</source><translation>«{name}» es una copia de una malla de población con otros píxeles, y el remuestreo no conserva el número de personas. Elija la original, que sirve para capas en cualquier sistema de coordenadas.</translation></message>
<message><source>'{name}' holds {min:g}, which cannot be people. If that marks empty land, declare it as the file's no-data value.</source><translation>«{name}» contiene {min:g}, que no pueden ser personas. Si marca terreno vacío, declárelo como valor sin datos del archivo.</translation></message>
<message><source>Another maker's grid has no zones</source><translation>Una malla de otro productor no tiene zonas</translation></message>
<message><source>'{name}' is a drawn map, made of flat colours, and Hearth finds buildings in photographs. Choose aerial or satellite imagery, or use 'Building grid from footprints' on the map's own data.</source><translation>«{name}» es un mapa dibujado, hecho de colores planos, y Hearth encuentra edificios en fotografías. Elija imágenes aéreas o de satélite, o use «Malla de edificios a partir de huellas» con los datos del propio mapa.</translation></message>
<message><source>'{name}' is a hillshade, which shows the slope of the land and not its buildings. Choose aerial or satellite imagery.</source><translation>«{name}» es un sombreado del relieve, que muestra la pendiente del terreno y no sus edificios. Elija imágenes aéreas o de satélite.</translation></message>
<message><source>'{layer}' is an online or virtual layer, and this input must be a file. Save the part that you need as a GeoTIFF with Export &gt; Save As.</source><translation>«{layer}» es una capa en línea o virtual, y esta entrada debe ser un archivo. Guarde la parte que necesite como GeoTIFF con Exportar &gt; Guardar como.</translation></message>
<message><source>Cannot open '{name}' ({error}). Check that the file is there and whole.</source><translation>No se puede abrir «{name}» ({error}). Compruebe que el archivo existe y está completo.</translation></message>
<message><source>'{name}' holds several rasters. Add the one that you want as a layer of its own.</source><translation>«{name}» contiene varios rásteres. Añada el que quiera como capa aparte.</translation></message>
<message><source>'{name}' is not placed on a map grid. Georeference it, or run Raster &gt; Projections &gt; Warp on it.</source><translation>«{name}» no está situado en una cuadrícula cartográfica. Georreferéncielo o use Ráster &gt; Proyecciones &gt; Combar.</translation></message>
<message><source>The coordinates of '{name}' do not fit its coordinate reference system, {getname}. Set the right one in Layer Properties &gt; Source.</source><translation>Las coordenadas de «{name}» no encajan con su sistema, {getname}. Defina el correcto en Propiedades de la capa &gt; Fuente.</translation></message>
<message><source>'{first}' and '{second}' show the same ground ({share:.0%} of the smaller). One run takes each place from only one of them, so two dates would be mixed. To see what changed, use 'Change between two dates'.</source><translation>«{first}» y «{second}» muestran el mismo terreno ({share:.0%} de la menor). Una ejecución toma cada lugar de una sola de ellas, así que se mezclarían dos fechas. Para ver qué cambió, use «Cambio entre dos fechas».</translation></message>
<message><source>'{name}' holds more than {most_files:,} files. Choose the folder of the scenes themselves.</source><translation>«{name}» contiene más de {most_files:,} archivos. Elija la carpeta de las propias escenas.</translation></message>
<message><source>Found no Sentinel-2 scene in '{source}'. It needs files named for the bands B02, B03 and B04. If the download was cut short, fetch it again.</source><translation>No se encontró ninguna escena de Sentinel-2 en «{source}». Hacen falta archivos con el nombre de las bandas B02, B03 y B04. Si la descarga se cortó, repítala.</translation></message>
<message><source>'Band order' must name all {count} bands of '{image}', with B2, B3 and B4 among them. An example: B2, B3, B4, B8</source><translation>«Orden de bandas» debe nombrar las {count} bandas de «{image}», entre ellas B2, B3 y B4. Por ejemplo: B2, B3, B4, B8</translation></message>
<message><source>'{image}' is one band of 10 m imagery. Choose its bands B2, B3 and B4 together.</source><translation>«{image}» es una sola banda de una imagen de 10 m. Elija juntas sus bandas B2, B3 y B4.</translation></message>
<message><source>The bands of '{image}' have no names, so their order cannot be known. Give it in 'Band order', such as: B2, B3, B4, B8</source><translation>Las bandas de «{image}» no tienen nombre, así que se desconoce su orden. Indíquelo en «Orden de bandas», por ejemplo: B2, B3, B4, B8</translation></message>
<message><source>From the metadata and the darkest ground</source><translation>Según los metadatos y el terreno más oscuro</translation></message>
<message><source>1,000 has been added</source><translation>Se ha sumado 1 000</translation></message>
<message><source>Nothing has been added</source><translation>No se ha sumado nada</translation></message>
<message><source>The numbers in '{image}' are neither reflectance from 0 to 1 nor reflectance times 10,000, so their scale cannot be known. Use the original product, download the raw bands as 32-bit floats, or rescale them with the Raster Calculator.</source><translation>Los valores de «{image}» no son reflectancia de 0 a 1 ni reflectancia multiplicada por 10 000, así que se desconoce su escala. Use el producto original, descargue las bandas sin procesar en coma flotante de 32 bits, o cambie su escala con la calculadora ráster.</translation></message>
<message><source>The bands of '{name}' do not fit together ({error}). Warp them to one grid.</source><translation>Las bandas de «{name}» no encajan entre sí ({error}). Reproyéctelas a una misma cuadrícula.</translation></message>
<message><source>The bands of '{name}' differ in coordinate reference system. Warp them to one grid.</source><translation>Las bandas de «{name}» tienen sistemas de coordenadas distintos. Reproyéctelas a una misma cuadrícula.</translation></message>
<message><source>{names} is too coarse to show single buildings here: its pixels are small, but it has been enlarged from imagery of about 2 m or more. Use sharper imagery, Sentinel-2 at its own 10 m, or footprints.</source><translation>La imagen de {names} es demasiado gruesa para mostrar cada edificio aquí: sus píxeles son pequeños, pero se amplió a partir de imágenes de unos 2 m o más. Use imágenes más nítidas, Sentinel-2 a sus 10 m originales, o huellas.</translation></message>
<message><source>The radar has no data where '{name}' has. Choose radar of the same place.</source><translation>El radar no tiene datos donde «{name}» sí los tiene. Elija radar del mismo lugar.</translation></message>
<message><source>Cloud, its shadow or snow hides all the ground asked for in {names}. Choose or add imagery of another day.</source><translation>Las nubes, su sombra o la nieve ocultan todo el terreno pedido en {names}. Elija o añada imágenes de otro día.</translation></message>
<message><source>{names} holds only no-data or a blank border over the ground asked for. Choose imagery that shows the ground there.</source><translation>{names} no contiene datos, o solo un borde vacío, en el terreno pedido. Elija imágenes que muestren el terreno allí.</translation></message>
<message><source>Cannot read '{image}' ({error}). Replace it or leave it out.</source><translation>No se puede leer «{image}» ({error}). Sustitúyalo o quítelo.</translation></message>
<message><source>Auto</source><translation>Auto</translation></message>
<message><source>No GPU can be used: the installed onnxruntime is built for the CPU only. Choose Auto or CPU, or install GPU support under Tools &gt; Installation in Hearth's dock.</source><translation>No se puede usar ninguna GPU: el onnxruntime instalado es solo para CPU. Elija Auto o CPU, o instale el soporte de GPU en Herramientas &gt; Instalación, en el panel de Hearth.</translation></message>
<message><source>onnxruntime {version} is too old for it</source><translation>onnxruntime {version} es demasiado antiguo para ello</translation></message>
<message><source>it found no graphics adapter</source><translation>no encontró ningún adaptador gráfico</translation></message>
<message><source>its driver or libraries did not load</source><translation>su controlador o sus bibliotecas no se cargaron</translation></message>
<message><source>As the file says, else 0 to 1</source><translation>Según el archivo; si no, de 0 a 1</translation></message>
<message><source>ImageNet mean and deviation</source><translation>Media y desviación de ImageNet</translation></message>
<message><source>−1 to 1</source><translation>De −1 a 1</translation></message>
<message><source>0 to 255</source><translation>De 0 a 255</translation></message>
<message><source>'Building class' must name one of its classes, which are {classes}</source><translation>«Clase de edificio» debe nombrar una de sus clases, que son {classes}</translation></message>
<message><source>it must take square RGB or grey images, channels first, and it takes {shape}</source><translation>debe recibir imágenes cuadradas RGB o grises, con los canales primero, y recibe {shape}</translation></message>
<message><source>its output, of shape {shape}, is not a map of the image</source><translation>su salida, de forma {shape}, no es un mapa de la imagen</translation></message>
<message><source>it gives class numbers, and Hearth needs probabilities</source><translation>da números de clase, y Hearth necesita probabilidades</translation></message>
<message><source>it is a {model_type} model, and Hearth needs a Segmentor</source><translation>es un modelo {model_type}, y Hearth necesita un Segmentor</translation></message>
<message><source>its standardization_std is 0</source><translation>su standardization_std es 0</translation></message>
<message><source>it was made by a newer Hearth, so update the plugin</source><translation>lo creó un Hearth más reciente, así que actualice el complemento</translation></message>
<message><source>it is a part of Hearth's cascade, and does not find buildings by itself</source><translation>es una etapa de la cascada de Hearth y no encuentra edificios por sí sola</translation></message>
<message><source>There is no model file at {path}. Choose an .onnx file, or leave the model empty.</source><translation>No hay ningún archivo de modelo en {path}. Elija un archivo .onnx o deje el modelo vacío.</translation></message>
<message><source>'{path}' is larger than the {largest_file_mb:,} MB that a model may be. Choose another.</source><translation>«{path}» supera los {largest_file_mb:,} MB que puede tener un modelo. Elija otro.</translation></message>
<message><source>it is damaged, or is not an ONNX file</source><translation>está dañado o no es un archivo ONNX</translation></message>
<message><source>Cannot use the model '{path}': {cause}. Choose another, or leave the model empty.</source><translation>No se puede usar el modelo «{path}»: {cause}. Elija otro o deje el modelo vacío.</translation></message>
<message><source>onnxruntime {version} cannot load a model ({error}). Hearth needs {oldest} or later. If it has that, install Hearth again.</source><translation>onnxruntime {version} no puede cargar un modelo ({error}). Hearth necesita la versión {oldest} o posterior. Si ya la tiene, vuelva a instalar Hearth.</translation></message>
<message><source>The model stopped on the {names}: {error}. Close other programs, or choose another device.</source><translation>El modelo se detuvo en la {names}: {error}. Cierre otros programas o elija otro procesador.</translation></message>
<message><source>{names}: its answers differ from the CPU's</source><translation>{names}: sus respuestas difieren de las de la CPU</translation></message>
<message><source>No GPU works here. {names}. Update its driver, or choose Auto or CPU.</source><translation>Ninguna GPU funciona aquí. {names}. Actualice su controlador o elija Auto o CPU.</translation></message>
<message><source>'{layer}' is damaged or cut short. Copy or download it again, with all its files.</source><translation>«{layer}» está dañada o incompleta. Vuelva a copiarla o a descargarla, con todos sus archivos.</translation></message>
<message><source>Choose the field of '{features}' that holds its counts, or leave that layer out.</source><translation>Elija el campo de «{features}» que contiene sus recuentos, o quite esa capa.</translation></message>
<message><source>'{path}' has the layers {names}. Name one: '{path}|layername=NAME'.</source><translation>«{path}» tiene las capas {names}. Indique una: «{path}|layername=NOMBRE».</translation></message>
<message><source>Cannot open '{path}' ({error}). Check that the file is there and whole.</source><translation>No se puede abrir «{path}» ({error}). Compruebe que el archivo existe y está completo.</translation></message>
<message><source>Open data is switched off on this machine, by {name}.</source><translation>Los datos abiertos están desactivados en este equipo, por {name}.</translation></message>
<message><source>Hearth does not follow the link '{link}', which is neither on the public web nor under 'Addresses'.</source><translation>Hearth no sigue el enlace «{link}», que no está en la web pública ni en «Direcciones».</translation></message>
<message><source>There are counts only for zones larger than {place}. Choose one of those to use them.</source><translation>Solo hay recuentos para zonas mayores que {place}. Elija una de ellas para usarlos.</translation></message>
<message><source>None of the country's zones lies in the area.</source><translation>Ninguna zona del país está en el área.</translation></message>
<message><source>A file of buildings arrived damaged ({error}). Fetch it again.</source><translation>Un archivo de edificios llegó dañado ({error}). Vuelva a descargarlo.</translation></message>
<message><source>{source} has no building in the area.</source><translation>{source} no tiene ningún edificio en el área.</translation></message>
<message><source>It covers {share:.0%} of the area. The rest is unseen, not empty.</source><translation>Cubre el {share:.0%} del área. El resto es terreno no visto, no vacío.</translation></message>
<message><source>already fetched</source><translation>ya descargado</translation></message>
<message><source>{share:.0%} of the area</source><translation>{share:.0%} del área</translation></message>
<message><source>under 1% of the area</source><translation>menos del 1 % del área</translation></message>
<message><source>HDX and geoBoundaries have no boundaries for {country}. Draw a shape, or use your own boundary layer.</source><translation>HDX y geoBoundaries no tienen límites de {country}. Dibuje una forma o use su propia capa de límites.</translation></message>
<message><source>They are of the whole of each counted zone that meets the area.</source><translation>Cubren por entero cada zona contada que toca el área.</translation></message>
<message><source>The counted zones reach beyond the area, and their buildings there are unseen. To have those too ({size}), get data again with the zones as the area.</source><translation>Las zonas contadas se salen del área, y allí sus edificios quedan sin ver. Para tenerlos también ({size}), vuelva a obtener los datos con las zonas como área.</translation></message>
<message><source>Fetching: {dataset}</source><translation>Descargando: {dataset}</translation></message>
<message><source>{host} is busy (HTTP {status}). Try again later.</source><translation>{host} está ocupado (HTTP {status}). Inténtelo más tarde.</translation></message>
<message><source>{host} refused the request (HTTP {status}). The service may have moved: check it under 'Addresses'.</source><translation>{host} rechazó la solicitud (HTTP {status}). Puede que el servicio haya cambiado de dirección: revísela en «Direcciones».</translation></message>
<message><source>{host} redirects without end. Check it under 'Addresses'.</source><translation>{host} redirige sin fin. Revíselo en «Direcciones».</translation></message>
<message><source>It asks for a pause of {minutes:,.0f} minutes.</source><translation>Pide una pausa de {minutes:,.0f} minutos.</translation></message>
<message><source>The server is busy or out of reach. Trying again in {seconds:.0f} s.</source><translation>El servidor está ocupado o no responde. Nuevo intento en {seconds:.0f} s.</translation></message>
<message><source>The file at {host} keeps changing. Try again later.</source><translation>El archivo de {host} no deja de cambiar. Inténtelo más tarde.</translation></message>
<message><source>The file at {host} has changed or is cut short. List what exists again.</source><translation>El archivo de {host} cambió o está incompleto. Vuelva a listar lo que existe.</translation></message>
<message><source>The reply from {service} is not in the form that Hearth knows. If this network has a sign-in page, sign in. Else the service may have moved: check it under 'Addresses'.</source><translation>La respuesta de {service} no tiene la forma que Hearth conoce. Si esta red tiene una página de acceso, inicie sesión. Si no, puede que el servicio haya cambiado de dirección: revísela en «Direcciones».</translation></message>
<message><source>geoBoundaries has no boundaries for {country}.</source><translation>geoBoundaries no tiene límites de {country}.</translation></message>
<message><source>{country}, no counts</source><translation>{country}, sin recuentos</translation></message>
<message><source>{source} does not cover this area.</source><translation>{source} no cubre esta área.</translation></message>
<message><source>'{table}' does not fit the boundaries, and was left out.</source><translation>La tabla «{table}» no corresponde a los límites y se omitió.</translation></message>
<message><source>HDX has no counts that fit these boundaries.</source><translation>HDX no tiene recuentos que correspondan a estos límites.</translation></message>
<message><source>HDX has no boundaries for {country}.</source><translation>HDX no tiene límites de {country}.</translation></message>
<message><source>its lines are not GeoJSON</source><translation>sus líneas no son GeoJSON</translation></message>
<message><source>from older imagery</source><translation>de imágenes más antiguas</translation></message>
<message><source>Boundaries and counts (HDX)</source><translation>Límites y recuentos (HDX)</translation></message>
<message><source>Boundaries (geoBoundaries)</source><translation>Límites (geoBoundaries)</translation></message>
<message><source>Buildings as points (Google)</source><translation>Edificios como puntos (Google)</translation></message>
<message><source>Building outlines (Google)</source><translation>Contornos de edificios (Google)</translation></message>
<message><source>Building outlines (Microsoft)</source><translation>Contornos de edificios (Microsoft)</translation></message>
<message><source>Sharp imagery (OpenAerialMap)</source><translation>Imágenes nítidas (OpenAerialMap)</translation></message>
<message><source>10 m imagery (Sentinel-2)</source><translation>Imágenes de 10 m (Sentinel-2)</translation></message>
<message><source>Place names (OpenStreetMap)</source><translation>Nombres de lugares (OpenStreetMap)</translation></message>
<message><source>Health facilities (OpenStreetMap)</source><translation>Establecimientos de salud (OpenStreetMap)</translation></message>
<message><source>Roads (OpenStreetMap)</source><translation>Vías (OpenStreetMap)</translation></message>
<message><source>Rivers (OpenStreetMap)</source><translation>Ríos (OpenStreetMap)</translation></message>
<message><source>The area lies in no country on QGIS's world map. Choose the country yourself.</source><translation>El área no está en ningún país del mapa mundial de QGIS. Elija usted el país.</translation></message>
<message><source>size unknown</source><translation>tamaño desconocido</translation></message>
<message><source>{size:,.1f} GB</source><translation>{size:,.1f} GB</translation></message>
<message><source>{size:,.0f} MB</source><translation>{size:,.0f} MB</translation></message>
<message><source>{size:.1f} MB</source><translation>{size:.1f} MB</translation></message>
<message><source>OpenAerialMap has no sharp imagery of this area.</source><translation>OpenAerialMap no tiene imágenes nítidas de esta área.</translation></message>
<message><source>Overpass is too busy to answer for this area. Try again later.</source><translation>Overpass está demasiado ocupado para responder sobre esta área. Inténtelo más tarde.</translation></message>
<message><source>The area is too large for Overpass. Fetch it province by province.</source><translation>El área es demasiado grande para Overpass. Descárguela provincia por provincia.</translation></message>
<message><source>OpenStreetMap has none of these in the area.</source><translation>OpenStreetMap no tiene nada de esto en el área.</translation></message>
<message><source>An image at {host} is damaged, or is not a GeoTIFF that can be read in parts.</source><translation>Una imagen de {host} está dañada o no es un GeoTIFF que pueda leerse por partes.</translation></message>
<message><source>The area is too large for Sentinel-2 at one go. Fetch it province by province.</source><translation>El área es demasiado grande para obtener Sentinel-2 de una vez. Descárguela provincia por provincia.</translation></message>
<message><source>Earth Search has no Sentinel-2 scene of this area from the last year.</source><translation>Earth Search no tiene ninguna escena de Sentinel-2 de esta área del último año.</translation></message>
<message><source>{share:.0%} cloud</source><translation>{share:.0%} de nubes</translation></message>
<message><source>Nobody in '{grid}' lives in '{layer}'. Choose settlements of the same place, or leave them out.</source><translation>Nadie de «{grid}» vive en «{layer}». Elija asentamientos del mismo lugar o no indique ninguno.</translation></message>
<message><source>'{grid}' holds nobody. Choose a grid of people per pixel.</source><translation>«{grid}» no contiene a nadie. Elija una malla de personas por píxel.</translation></message>
<message><source>No part of '{layer}' (near {place}) was seen on both dates (near {other_place}). Choose zones of the same place, or leave them out.</source><translation>Ninguna parte de «{layer}» (cerca de {place}) se vio en ambas fechas (cerca de {other_place}). Elija zonas del mismo lugar o quítelas.</translation></message>
<message><source>change</source><translation>cambios</translation></message>
<message><source>'{after}' shows the buildings of '{before}' about {distance_m:,.0f} m away, and Hearth lines up only about {furthest_m} m. Correct the position or the coordinate reference system of one source, and make its building grid again.</source><translation>«{after}» muestra los edificios de «{before}» a unos {distance_m:,.0f} m, y Hearth solo alinea hasta unos {furthest_m} m. Corrija la posición o el sistema de coordenadas de una fuente y rehaga su malla de edificios.</translation></message>
<message><source>No ground was seen in both '{before}' (near {place}) and '{after}' (near {other_place}). Choose two dates of the same place.</source><translation>Ningún terreno se vio a la vez en «{before}» (cerca de {place}) y «{after}» (cerca de {other_place}). Elija dos fechas del mismo lugar.</translation></message>
<message><source>The first date, '{before}', is of {first}, and the second, '{after}', of {second}. Swap them.</source><translation>La primera fecha, «{before}», es {first}, y la segunda, «{after}», {second}. Intercámbielas.</translation></message>
<message><source>'{before}' and '{after}' measure buildings in different ways, as Sentinel-2 and sharp imagery do, so their differences would not be change. Use the same kind of source for both dates.</source><translation>«{before}» y «{after}» miden los edificios de distinta forma, como Sentinel-2 y las imágenes nítidas, así que sus diferencias no serían cambios. Use el mismo tipo de fuente en ambas fechas.</translation></message>
<message><source>'{name}' is not a whole population grid of Hearth's, so it does not say who lived in which buildings. Run 'Estimate population' on the first date and use its 'People per cell', or leave it out.</source><translation>«{name}» no es una malla de población completa de Hearth, así que no dice quién vivía en qué edificios. Ejecute «Estimar la población» con la primera fecha y use su capa «Personas por celda», o quite esta malla.</translation></message>
<message><source>'{name}' maps none of the ground that the two dates share (near {place}). Choose the population grid of this place, or leave it out.</source><translation>«{name}» no cubre nada del terreno común a las dos fechas (cerca de {place}). Elija la malla de población de este lugar o quítela.</translation></message>
<message><source>'{name}' has its people in the second date's buildings, so the change would count twice. Choose the population grid of the first date or leave it out, and check the order of the dates.</source><translation>«{name}» tiene su población en los edificios de la segunda fecha, así que el cambio contaría dos veces. Elija la malla de población de la primera fecha o quítela, y revise el orden de las fechas.</translation></message>
<message><source>lost</source><translation>desaparecido</translation></message>
<message><source>gained</source><translation>nuevo</translation></message>
<message><source>'{grid}' spans over {most_cells:.0f} million km². Clip it to one country.</source><translation>«{grid}» abarca más de {most_cells:.0f} millones de km². Recórtela a un solo país.</translation></message>
<message><source>The export would be {width:,} by {height:,} pixels, too many for one file. Choose larger cells, or a coordinate reference system that is made for this place.</source><translation>La exportación tendría {width:,} por {height:,} píxeles, demasiados para un archivo. Elija celdas más grandes o un sistema de coordenadas hecho para este lugar.</translation></message>
<message><source>{name} is not a system for maps. Choose a projected or geographic one.</source><translation>{name} no es un sistema para mapas. Elija uno proyectado o geográfico.</translation></message>
<message><source>{name} is not made for {place}, where its pixels would be far from {cell:g} m. Choose another system, or none.</source><translation>{name} no está hecho para {place}, donde sus píxeles distarían mucho de medir {cell:g} m. Elija otro sistema, o ninguno.</translation></message>
<message><source>The pixels of '{name}' are {side:.2g} m wide, and an export needs {least} m or more. Choose a coarser raster, or give a cell size instead.</source><translation>Los píxeles de «{name}» miden {side:.2g} m de ancho, y una exportación necesita {least} m o más. Elija un ráster más grueso o indique en su lugar un tamaño de celda.</translation></message>
<message><source>The pixels of '{grid}' are {metres:,.0f} m wide, too coarse to tell one village from the next. Choose a grid with pixels of {most} m or less.</source><translation>Los píxeles de «{grid}» miden {metres:,.0f} m de ancho, demasiado para distinguir un pueblo de otro. Elija una malla con píxeles de {most} m o menos.</translation></message>
<message><source>No barrier lies near '{grid}'. Choose a layer of the same place, or none.</source><translation>No hay ninguna barrera cerca de «{grid}». Elija una capa del mismo lugar, o ninguna.</translation></message>
<message><source>No road lies near '{grid}'. Choose a layer of the same place, or none.</source><translation>No hay ninguna vía cerca de «{grid}». Elija una capa del mismo lugar, o ninguna.</translation></message>
<message><source>Cannot read the bands '{bands}'. Give up to {count} whole numbers of {unit} from {least:,.0f} to {most:,.0f}, such as: {example}</source><translation>No se pueden leer las franjas «{bands}». Indique hasta {count} números enteros de {unit}, de {least:,.0f} a {most:,.0f}, por ejemplo: {example}</translation></message>
<message><source>minutes</source><translation>minutos</translation></message>
<message><source>metres</source><translation>metros</translation></message>
<message><source>The pixels of '{grid}' are {pixel_m:,.0f} m wide, too coarse to tell who lives within {edge_m:,.0f} m. Choose a finer grid or a longer distance.</source><translation>Los píxeles de «{grid}» miden {pixel_m:,.0f} m de ancho, demasiado para saber quién vive a menos de {edge_m:,.0f} m. Elija una malla más fina o una distancia mayor.</translation></message>
<message><source>The nearest point of '{layer}' is {km:,.0f} km from '{grid}' (near {place}). Choose points of the same place, or check their coordinate reference system and the order of x and y.</source><translation>El punto más cercano de «{layer}» está a {km:,.0f} km de «{grid}» (cerca de {place}). Elija puntos del mismo lugar, o compruebe su sistema de coordenadas y el orden de x e y.</translation></message>
<message><source>town</source><translation>ciudad</translation></message>
<message><source>village</source><translation>pueblo</translation></message>
<message><source>hamlet</source><translation>caserío</translation></message>
<message><source>no name</source><translation>sin nombre</translation></message>
<message><source>no settlement</source><translation>sin asentamiento</translation></message>
<message><source>people only spread evenly</source><translation>personas solo repartidas por igual</translation></message>
<message><source>unseen land</source><translation>terreno no visto</translation></message>
<message><source>That share would take more than {most:,} new sites. Ask for a smaller share or a longer distance.</source><translation>Esa cobertura exigiría más de {most:,} sitios nuevos. Pida una cobertura menor o una distancia mayor.</translation></message>
<message><source>One run keeps {most:,} sites at most. Select fewer candidates.</source><translation>Una ejecución conserva {most:,} sitios como máximo. Seleccione menos candidatos.</translation></message>
<message><source>'{grid}' spans {km2:,.0f} km², and walking is worked out over {most_km2:,.0f} km² at most. Clip the grid to one region, or leave out the roads and barriers.</source><translation>«{grid}» abarca {km2:,.0f} km², y los recorridos a pie se calculan en {most_km2:,.0f} km² como máximo. Recorte la malla a una región, o quite las vías y las barreras.</translation></message>
<message><source>under the target</source><translation>por debajo de la meta</translation></message>
<message><source>over the target</source><translation>por encima de la meta</translation></message>
<message><source>most people only spread evenly</source><translation>la mayoría de las personas solo repartidas por igual</translation></message>
<message><source>'{grid}' has nobody in '{layer}' (near {place}). Choose zones of the place that it maps.</source><translation>«{grid}» no tiene a nadie en «{layer}» (cerca de {place}). Elija zonas del lugar que cubre.</translation></message>
<message><source>{people:,.0f} people at {target:,.0f} to an area would make over {most:,} work areas. Raise the target, or choose the zones of one region at a time.</source><translation>{people:,.0f} personas, a {target:,.0f} por área, darían más de {most:,} áreas de trabajo. Suba la meta o elija las zonas de una sola región cada vez.</translation></message>
<message><source>'{grid}' has no group called '{group}' (it has {groups}). Choose one that it has, add this one as a target group, or leave the group empty to serve everybody.</source><translation>«{grid}» no tiene ningún grupo llamado «{group}» (sus grupos: {groups}). Elija uno que tenga, añada este como grupo objetivo o deje el grupo vacío para atender a toda la población.</translation></message>
<message><source>none</source><translation>ninguno</translation></message>
<message><source>'{source}' (near {source_place}) does not cover any part of '{layer}' (near {place}). Choose buildings of the same place, or correct the coordinate reference system of the layer that is out of place. In a table, check that longitude and latitude are not swapped.</source><translation>«{source}» (cerca de {source_place}) no cubre ninguna parte de «{layer}» (cerca de {place}). Elija edificios del mismo lugar o corrija el sistema de coordenadas de la capa mal ubicada. En una tabla, compruebe que la longitud y la latitud no están intercambiadas.</translation></message>
<message><source>The known total is {total:,.0f}, but the counts of '{layer}' add up to {counted:,.0f}. Correct or clear the total, which is for all these zones together.</source><translation>El total conocido es {total:,.0f}, pero los recuentos de «{layer}» suman {counted:,.0f}. Corrija o borre el total, que es el de todas estas zonas juntas.</translation></message>
<message><source>In '{layer}', {names} has a count but no area, so its people would be lost. Draw its boundary, or add its count to a neighbour's.</source><translation>En «{layer}», {names} tiene recuento pero no superficie, y sus habitantes se perderían. Dibuje su límite o sume su recuento al de una vecina.</translation></message>
<message><source>In '{layer}', zones overlap or repeat: {names}. Their people would count twice. Filter the layer to one level of boundaries, or remove the overlaps.</source><translation>En «{layer}» hay zonas que se solapan o se repiten: {names}. Sus habitantes contarían dos veces. Filtre la capa a un solo nivel de límites o elimine los solapes.</translation></message>
<message><source>The mask '{mask}' marks nothing. Choose a raster that is above 0 inside the area.</source><translation>La máscara «{mask}» no marca nada. Elija un ráster mayor que 0 dentro del área.</translation></message>
<message><source>Sentinel-2 misses most lone homes. From your counts, the land on which it found none holds about {density:,.1f} people a km². They are spread evenly, and not placed.</source><translation>Sentinel-2 omite la mayoría de las viviendas aisladas. Según sus recuentos, el terreno donde no halló ninguna tiene cerca de {density:,.1f} personas por km². Se reparten por igual, sin ubicarlas.</translation></message>
<message><source>Sentinel-2 misses most lone homes. With no count to learn from, Hearth assumed {density:,.1f} people a km² on the land where it found none. They are spread evenly, and not placed.</source><translation>Sentinel-2 omite la mayoría de las viviendas aisladas. Sin recuentos de los que aprender, Hearth supuso {density:,.1f} personas por km² en el terreno donde no se halló ninguna. Se reparten por igual, sin ubicarlas.</translation></message>
<message><source>No building was found in {examples:,} counted zones, yet people live there. So {zones:,} uncounted zones with none were estimated from those. Their people are spread evenly, and not placed.</source><translation>No se halló ningún edificio en {examples:,} zonas contadas, aunque allí vive gente. Por eso, a partir de ellas se estimaron {zones:,} zonas sin recuento ni edificios. Sus habitantes se reparten por igual, sin ubicarlos.</translation></message>
<message><source>People by building size and density</source><translation>Personas según el tamaño y la densidad de los edificios</translation></message>
<message><source>People by shelter size</source><translation>Personas según el tamaño de los refugios</translation></message>
<message><source>By living space</source><translation>Según la superficie habitable</translation></message>
<message><source>learning occupancy takes {fewest_to_learn} counted zones with buildings, not {count}</source><translation>aprender la ocupación requiere {fewest_to_learn} zonas contadas con edificios, no {count}</translation></message>
<message><source>People per dwelling</source><translation>Personas por vivienda</translation></message>
<message><source>These buildings come with no roof sizes. Clear the roof m² a person, and give people per dwelling or choose 'A camp of shelters'.</source><translation>Estos edificios no traen superficie de tejado. Borre los m² de tejado por persona e indique las personas por vivienda o elija «Un campamento».</translation></message>
<message><source>People per roof area</source><translation>Personas por superficie de tejado</translation></message>
<message><source>This building grid measures settled land, not roofs. Clear the roof m² a person.</source><translation>Esta malla mide terreno poblado, no tejados. Vacíe los m² de tejado por persona.</translation></message>
<message><source>no count gives a rate, so Hearth assumes {assumption}</source><translation>ningún recuento da una tasa, así que Hearth supone {assumption}</translation></message>
<message><source>you chose it</source><translation>por elección suya</translation></message>
<message><source>learned occupancy did not beat it on your counts</source><translation>la ocupación aprendida no lo superó con sus recuentos</translation></message>
<message><source>it beat both of the HRSL paper's methods on your counts</source><translation>superó los dos métodos del artículo HRSL con sus recuentos</translation></message>
<message><source>Learned occupancy</source><translation>Ocupación aprendida</translation></message>
<message><source>Equal shares for settled cells</source><translation>Partes iguales entre celdas pobladas</translation></message>
<message><source>By built area</source><translation>Según la superficie construida</translation></message>
<message><source>{roof_m2_per_person:g} m² of roof a person</source><translation>{roof_m2_per_person:g} m² de tejado por persona</translation></message>
<message><source>{people_per_dwelling:g} people per dwelling</source><translation>{people_per_dwelling:g} personas por vivienda</translation></message>
<message><source>that shelters are as full as camps are planned to be</source><translation>que los refugios están ocupados según las normas de planificación de campamentos</translation></message>
<message><source>that buildings hold as many people as similar ones in other countries</source><translation>que los edificios albergan tantas personas como los similares de otros países</translation></message>
<message><source>{rate}, with {share:.0%} of buildings inhabited</source><translation>{rate}, con el {share:.0%} de los edificios habitados</translation></message>
<message><source>density</source><translation>densidad</translation></message>
<message><source>'{name}' holds only people, and has no place for groups. Choose a population grid as Hearth wrote it.</source><translation>«{name}» solo contiene personas y no tiene lugar para grupos. Elija una malla de población tal como la escribió Hearth.</translation></message>
<message><source>People were shared among cells of about 30 m by a model, fitted to the counts, of how many people each kind of roof and neighbourhood holds. It predicted counts that it had not seen better than simpler rules did.</source><translation>La población se repartió entre celdas de unos 30 m con un modelo, ajustado a los recuentos, de cuántas personas alberga cada tipo de tejado y de vecindario. Predijo mejor que otras reglas más simples los recuentos que no había visto.</translation></message>
<message><source>People were shared among cells of about 30 m in proportion to their built area.</source><translation>La población se repartió entre celdas de unos 30 m en proporción a su superficie construida.</translation></message>
<message><source>People were shared equally among the cells of about 30 m that hold a building.</source><translation>La población se repartió a partes iguales entre las celdas de unos 30 m que contienen un edificio.</translation></message>
<message><source>People were shared among cells of about 30 m in proportion to their living space.</source><translation>La población se repartió entre celdas de unos 30 m en proporción a su superficie habitable.</translation></message>
<message><source>People were shared among cells of about 30 m by the number of buildings in the countryside, and by their floor area where roofs cover more of the square kilometre around.</source><translation>La población se repartió entre celdas de unos 30 m según el número de edificios en el campo, y según la superficie de sus plantas donde los tejados cubren más del kilómetro cuadrado circundante.</translation></message>
<message><source>People were shared among cells of about 30 m by the number and size of their shelters.</source><translation>La población se repartió entre celdas de unos 30 m según el número y el tamaño de sus refugios.</translation></message>
<message><source>People were shared among cells of about 30 m in proportion to their dwellings.</source><translation>La población se repartió entre celdas de unos 30 m en proporción a sus viviendas.</translation></message>
<message><source>Roofs under trees or cloud, and thatch, are often missed. Rocks and walls can be taken for roofs, and buildings that touch for one.</source><translation>A menudo se omiten los tejados bajo árboles o nubes, y los de paja. Las rocas y los muros pueden tomarse por tejados, y los edificios contiguos por uno solo.</translation></message>
<message><source>Sentinel-2 misses most scattered homes, so the map is a poor guide to rural settlement.</source><translation>Sentinel-2 omite la mayoría de las viviendas dispersas, así que el mapa es poco fiable para el poblamiento rural.</translation></message>
<message><source>Classes of land show neither single buildings nor most lone homes.</source><translation>Las clases de terreno no muestran los edificios uno a uno ni la mayoría de las viviendas aisladas.</translation></message>
<message><source>Buildings that the footprints lack, such as newer ones, get nobody.</source><translation>Los edificios que faltan en las huellas, como los más nuevos, no reciben a nadie.</translation></message>
<message><source>Buildings that the raster lacks get nobody, and the map is no finer than the raster's pixels.</source><translation>Los edificios que faltan en el ráster no reciben a nadie, y el mapa no es más fino que los píxeles del ráster.</translation></message>
<message><source>Buildings that the building grid lacks get nobody.</source><translation>Los edificios que faltan en la malla de edificios no reciben a nadie.</translation></message>
<message><source>Roofs under {size:g} m² were not taken for homes.</source><translation>Los tejados de menos de {size:g} m² no se consideraron viviendas.</translation></message>
<message><source>Each {area:g} m² that is built was taken for a dwelling.</source><translation>Se contó una vivienda por cada {area:g} m² construidos.</translation></message>
<message><source>The land in {layers} was taken to have no homes.</source><translation>Se consideró que el terreno de {layers} no tiene viviendas.</translation></message>
<message><source>Buildings up to {width:g} m outside the zones went to the nearest.</source><translation>Los edificios situados hasta {width:g} m fuera de las zonas se asignaron a la más cercana.</translation></message>
<message><source>Each zone with a count ({counted:,} of {zones:,}) kept it.</source><translation>Cada zona con recuento ({counted:,} de {zones:,}) lo conservó.</translation></message>
<message><source>The counts are of {census_year:g}, projected to {target_year:g}.</source><translation>Los recuentos son de {census_year:g}, proyectados a {target_year:g}.</translation></message>
<message><source>The counts are of {census_year:g}.</source><translation>Los recuentos son de {census_year:g}.</translation></message>
<message><source>The counts come from data of {year}, and were not projected.</source><translation>Los recuentos proceden de datos de {year} y no se proyectaron.</translation></message>
<message><source>Counts in {areas:,} surveyed areas taught the rates.</source><translation>Las tasas se obtuvieron de los recuentos de {areas:,} áreas encuestadas.</translation></message>
<message><source>The people counted in them stayed there.</source><translation>Las personas contadas en ellas se mantuvieron allí.</translation></message>
<message><source>The areas were plots drawn by chance within kinds of settlement, and were weighted by those chances.</source><translation>Las áreas eran parcelas sorteadas por tipo de asentamiento, ponderadas según su probabilidad de selección.</translation></message>
<message><source>One total was given for all the zones, and those with no count shared what it left.</source><translation>Se dio un solo total para todas las zonas, y las que no tenían recuento se repartieron el resto.</translation></message>
<message><source>Zones with no count were estimated from their buildings, at the rates of counted land.</source><translation>Las zonas sin recuento se estimaron a partir de sus edificios, con las tasas del terreno contado.</translation></message>
<message><source>It also drew on {rasters}.</source><translation>También se apoyó en {rasters}.</translation></message>
<message><source>Intervals come from the survey's design, and from how its plots differed from the rates.</source><translation>Los intervalos salen del diseño muestral y de cuánto se apartaron las parcelas de las tasas.</translation></message>
<message><source>Intervals come from the errors on {zones:,} counts that were held out in turn.</source><translation>Los intervalos proceden de los errores en {zones:,} recuentos apartados por turno.</translation></message>
<message><source>Intervals blend an assumed factor of 2 with the errors on {zones} held-out counts.</source><translation>Los intervalos combinan un factor supuesto de 2 con los errores en {zones} recuentos apartados.</translation></message>
<message><source>The map was checked against other true counts, which it was not made from.</source><translation>El mapa se comprobó con otros recuentos reales, que no se usaron para hacerlo.</translation></message>
<message><source>The method was checked by predicting each surveyed area from the others.</source><translation>El método se comprobó prediciendo cada área encuestada a partir de las demás.</translation></message>
<message><source>The method was checked by predicting each counted zone from the others.</source><translation>El método se comprobó prediciendo cada zona contada a partir de las demás.</translation></message>
<message><source>This is part of one map of {place}, which was made as follows.</source><translation>Esto es parte de un único mapa de {place}, que se hizo como sigue.</translation></message>
<message><source>People who crowded into standing buildings since the earlier date, or left them, are not seen.</source><translation>No se ve a quienes, desde la fecha anterior, se hacinaron en los edificios existentes o los dejaron.</translation></message>
<message><source>If the assumed rate is wrong, every estimate is wrong by as much: it does not average out.</source><translation>Si la tasa supuesta es errónea, todas las estimaciones lo son en igual medida: el error no se compensa.</translation></message>
<message><source>The counts were taken as exact. Any error in them, or change since, is not in the intervals.</source><translation>Los recuentos se tomaron como exactos. Los intervalos no incluyen sus errores ni los cambios posteriores.</translation></message>
<message><source>This is a model, not a census. Sums over many cells are far surer than any one cell.</source><translation>Esto es un modelo, no un censo. Las sumas de muchas celdas son mucho más fiables que una sola celda.</translation></message>
<message><source>Flats and dormitories tend to get too few people, and shops, offices and empty houses too many.</source><translation>Los edificios de apartamentos y las residencias colectivas suelen recibir personas de menos; los comercios, las oficinas y las casas vacías, de más.</translation></message>
<message><source>Dwellings that were not counted are inhabited buildings, so a block of flats is one.</source><translation>Las viviendas que no se contaron son edificios habitados, así que un edificio de apartamentos cuenta como una.</translation></message>
<message><source>The map shows homes as they stood at the date of the building data.</source><translation>El mapa muestra las viviendas tal como estaban en la fecha de los datos de edificios.</translation></message>
<message><source>not stated</source><translation>no consta</translation></message>
<message><source>Boundaries and counts</source><translation>Límites y recuentos</translation></message>
<message><source>{title}. Made on {date} with Hearth {version}, a QGIS plugin, after {paper}.</source><translation>{title}. Hecho el {date} con Hearth {version}, un complemento de QGIS, según {paper}.</translation></message>
<message><source>Data: {makers}.</source><translation>Datos: {makers}.</translation></message>
<message><source>Population of {place}</source><translation>Población de {place}</translation></message>
<message><source>Population of {place}, {year:g}</source><translation>Población de {place}, {year:g}</translation></message>
<message><source>Near {position}</source><translation>Cerca de {position}</translation></message>
<message><source>For zones with no count, Hearth assumes {assumption}.</source><translation>Para las zonas sin recuento, Hearth supone {assumption}.</translation></message>
<message><source>No count sets this total. It follows from the buildings, and assumes {assumption}.</source><translation>Ningún recuento fija este total. Se deduce de los edificios y supone {assumption}.</translation></message>
<message><source>Here that comes to {rate:,.1f} people a building.</source><translation>Aquí eso da {rate:,.1f} personas por edificio.</translation></message>
<message><source>Intervals allow only for how the known total divides. No count has checked them here.</source><translation>Los intervalos solo reflejan cómo se reparte el total conocido. Ningún recuento los ha comprobado aquí.</translation></message>
<message><source>Intervals rest on an assumed factor of 2.</source><translation>Los intervalos se basan en un factor supuesto de 2.</translation></message>
<message><source>Intervals allow a factor of {factor:.1f} that the whole camp shares, and more for small areas. That is a judgement: the rates are published planning figures, and have not been checked against a counted camp.</source><translation>Los intervalos admiten un factor de {factor:.1f} común a todo el campamento, y más en áreas pequeñas. Es una apreciación: las tasas son cifras de planificación publicadas, no comprobadas con un campamento contado.</translation></message>
<message><source>Intervals allow a factor of {factor:.1f} that all zones share, and more for small areas. That comes from how far off the same model was in a few counted places, which may be unlike this one.</source><translation>Los intervalos admiten un factor de {factor:.1f} común a todas las zonas, y más en áreas pequeñas. Sale de los errores del mismo modelo en unos pocos lugares contados, que pueden ser distintos de este.</translation></message>
<message><source>If you know how many people live in the whole area, give it as the known total. If not, a survey of a few dozen small plots would replace the assumption.</source><translation>Si sabe cuántas personas viven en toda el área, indíquelo como total conocido. Si no, una encuesta en unas decenas de parcelas pequeñas sustituiría el supuesto.</translation></message>
<message><source>Some of the roofs are as small and close as a camp's, which would hold about three times as many people. The interval allows for that. If this is a camp, choose 'A camp of shelters'.</source><translation>Algunos tejados son tan pequeños y juntos como los de un campamento, que albergaría cerca del triple de personas. El intervalo lo tiene en cuenta. Si lo es, elija «Un campamento».</translation></message>
<message><source>It is this area's share of one known total for {place}, by its buildings.</source><translation>Es la parte que corresponde a esta área, por sus edificios, de un total conocido para {place}.</translation></message>
<message><source>It is the total that was given. Hearth worked out only where the people live.</source><translation>Es el total que se indicó. Hearth solo calculó dónde vive la gente.</translation></message>
<message><source>It is the total that was given. How it divides among the zones with no count is estimated.</source><translation>Es el total que se indicó. Su reparto entre las zonas sin recuento es estimado.</translation></message>
<message><source>Where there was no count, these people are an assumption. If it is too high or too low, it is so in every area: the error does not average out.</source><translation>Donde no había recuento, esta población es un supuesto. Si es demasiado alto o bajo, lo es en todas las áreas: los errores no se compensan.</translation></message>
<message><source>{names} (pixels of {sizes} m)</source><translation>{names} (píxeles de {sizes} m)</translation></message>
<message><source>Roofs were found in the imagery {imagery} by the HRSL paper's cascade.</source><translation>Los tejados se detectaron en las imágenes {imagery} con la cascada del artículo HRSL.</translation></message>
<message><source>Roofs were found in the imagery {imagery} by a neural network.</source><translation>Los tejados se detectaron en las imágenes {imagery} con una red neuronal.</translation></message>
<message><source>Roofs were found in the imagery {imagery} by the model '{model}'.</source><translation>Los tejados se detectaron en las imágenes {imagery} con el modelo «{model}».</translation></message>
<message><source>The imagery was first enlarged by another network.</source><translation>Las imágenes se ampliaron antes con otra red.</translation></message>
<message><source>Stronger networks redrew those roofs, and looked again at the doubtful ones.</source><translation>Unas redes más potentes volvieron a trazar esos tejados y reexaminaron los dudosos.</translation></message>
<message><source>A pixel counted as roof from a probability of {least:g}.</source><translation>Un píxel se contó como tejado a partir de una probabilidad de {least:g}.</translation></message>
<message><source>Built land was found in the Sentinel-2 imagery {imagery} by a neural network.</source><translation>El terreno construido se detectó en las imágenes de Sentinel-2 {imagery} con una red neuronal.</translation></message>
<message><source>Its weights were those of the file '{model}'.</source><translation>Sus pesos fueron los del archivo «{model}».</translation></message>
<message><source>Built land was found by classifying the imagery {imagery} ({rule}).</source><translation>El terreno construido se detectó clasificando las imágenes {imagery} ({rule}).</translation></message>
<message><source>Buildings were taken from the mapped footprints or points '{layer}'.</source><translation>Los edificios se tomaron de las huellas o los puntos cartografiados de «{layer}».</translation></message>
<message><source>Buildings were taken from the raster '{layer}' ({units}).</source><translation>Los edificios se tomaron del ráster «{layer}» ({units}).</translation></message>
<message><source>Buildings were taken from a building grid that does not say how it was made.</source><translation>Los edificios se tomaron de una malla de edificios que no indica cómo se hizo.</translation></message>
<message><source>Of {total:,.0f} buildings, {both:,.0f} were in both, {imagery:,.0f} only in the imagery, and {footprints:,.0f} only in the footprints. Those that are too small, or outside the zones, are not dwellings.</source><translation>De {total:,.0f} edificios, {both:,.0f} estaban en ambas fuentes, {imagery:,.0f} solo en las imágenes y {footprints:,.0f} solo en las huellas. Los demasiado pequeños, o fuera de las zonas, no son viviendas.</translation></message>
<message><source>No building was in both sources, so nothing shows that they line up.</source><translation>Ningún edificio estaba en ambas fuentes, así que nada demuestra que estén alineadas.</translation></message>
<message><source>The roofs were joined with the footprints '{layer}', keeping each building once.</source><translation>Los tejados se unieron con las huellas «{layer}», conservando cada edificio una sola vez.</translation></message>
<message><source>The footprints were moved by up to {shift:.1f} m to lie on the roofs.</source><translation>Las huellas se desplazaron hasta {shift:.1f} m para ajustarlas a los tejados.</translation></message>
<message><source>The network was first taught on the buildings where the two agree.</source><translation>Antes se enseñó a la red con los edificios en que ambas fuentes coinciden.</translation></message>
<message><source>Of those only in the footprints, {beyond:,.0f} lie on land that the imagery does not show.</source><translation>De los que solo están en las huellas, {beyond:,.0f} se hallan en terreno que las imágenes no muestran.</translation></message>
<message><source>'{first}' gave {first_m2:,.0f} m² of buildings, and '{second}' added {second_m2:,.0f} m².</source><translation>«{first}» aportó {first_m2:,.0f} m² de edificios, y «{second}» añadió {second_m2:,.0f} m².</translation></message>
<message><source>'{first}' and '{second}' show the same ground, and each place was taken from only one of them.</source><translation>«{first}» y «{second}» muestran el mismo terreno, y cada lugar se tomó de una sola de ellas.</translation></message>
<message><source>Footprints also change when mappers catch up or correct themselves. The intervals do not allow for that: check some of the changed buildings on imagery.</source><translation>Las huellas también cambian cuando los cartógrafos las completan o corrigen. Los intervalos no lo tienen en cuenta: revise en imágenes algunos edificios con cambios.</translation></message>
<message><source>A roof that trees now hide looks lost, and one that was rebuilt in its place looks unchanged. Check some of the changed buildings on both images.</source><translation>Un tejado que ahora tapan los árboles parece desaparecido, y uno reconstruido en su sitio parece igual. Revise en ambas imágenes algunos edificios con cambios.</translation></message>
<message><source>The two dates' buildings were found in different ways, or in imagery of different sharpness. Many differences are then only buildings that one source missed, so the intervals are wide. Like sources give a closer answer.</source><translation>Los edificios de las dos fechas se hallaron de distinta forma, o en imágenes de distinta nitidez. Muchas diferencias son solo edificios que una fuente omitió, así que los intervalos son amplios. Con fuentes similares la respuesta es más precisa.</translation></message>
<message><source>One building grid does not say where in a cell its roofs are, so only 30 m cells were compared. That misses single houses in a town. For a closer answer, give the images or the footprints themselves.</source><translation>Una de las mallas de edificios no dice dónde están los tejados dentro de la celda, así que solo se compararon celdas de 30 m. Así se omiten casas sueltas en una ciudad. Para más precisión, indique las propias imágenes o huellas.</translation></message>
<message><source>These sources show built land and not single buildings, so only new or vanished quarters are found, and the buildings are worked out from their area.</source><translation>Estas fuentes muestran terreno construido y no cada edificio, así que solo se hallan barrios nuevos o desaparecidos, y los edificios se deducen de su superficie.</translation></message>
<message><source>{value:,} ({low:,} to {high:,})</source><translation>{value:,} ({low:,} a {high:,})</translation></message>
<message><source>{value:+,} ({low:+,} to {high:+,})</source><translation>{value:+,} ({low:+,} a {high:+,})</translation></message>
<message><source>Yes, it has grown.</source><translation>Sí, ha crecido.</translation></message>
<message><source>The part that was seen both times has grown.</source><translation>La parte vista en ambas fechas ha crecido.</translation></message>
<message><source>Yes, it has shrunk.</source><translation>Sí, se ha reducido.</translation></message>
<message><source>The part that was seen both times has shrunk.</source><translation>La parte vista en ambas fechas se ha reducido.</translation></message>
<message><source>That cannot be told until the mapped area is given.</source><translation>No se puede saber hasta que se indique el área cartografiada.</translation></message>
<message><source>Some buildings have, but the whole has not clearly grown or shrunk.</source><translation>Algunos edificios sí, pero el conjunto no ha crecido ni se ha reducido claramente.</translation></message>
<message><source>Not on the ground that was seen both times, beyond the method's own error.</source><translation>No en el terreno visto en ambas fechas, más allá del error del método.</translation></message>
<message><source>They follow the buildings: those who lived in lost ones are taken to have left, and new ones to be as full as the old ones of their zone. People who crowd into standing buildings, or leave them, are not seen.</source><translation>Siguen a los edificios: se supone que quienes vivían en los desaparecidos se fueron, y que los nuevos están tan ocupados como los antiguos de su zona. No se ve a quienes se hacinan en los edificios existentes o los dejan.</translation></message>
<message><source>That assumes {assumption}. Give a population grid of the first date, made with counts or a survey, for figures that rest on those.</source><translation>Eso supone {assumption}. Para cifras basadas en recuentos o en una encuesta, indique una malla de población de la primera fecha hecha con ellos.</translation></message>
<message><source>Has the place changed?</source><translation>¿Ha cambiado el lugar?</translation></message>
<message><source>How many people?</source><translation>¿Cuántas personas?</translation></message>
<message><source>Gained: {gained}. Lost: {lost}.</source><translation>Aumento: {gained}. Disminución: {lost}.</translation></message>
<message><source>{after}, from {before:,.0f}.</source><translation>{after}, frente a {before:,.0f} antes.</translation></message>
<message><source>Plan on the layer 'People per cell, second date'.</source><translation>Planifique con la capa «Personas por celda, segunda fecha».</translation></message>
<message><source>Who lives there at the second date?</source><translation>¿Quién vive allí en la segunda fecha?</translation></message>
<message><source>What is left out?</source><translation>¿Qué queda fuera?</translation></message>
<message><source>Changed buildings where one image shows little contrast: {count:,.0f}. Haze or a cloud's shadow may only hide them, and the intervals allow for that.</source><translation>Edificios con cambios donde una imagen tiene poco contraste: {count:,.0f}. Puede que solo los oculte la bruma o la sombra de una nube, y los intervalos lo tienen en cuenta.</translation></message>
<message><source>What to check?</source><translation>¿Qué revisar?</translation></message>
<message><source>First date</source><translation>Primera fecha</translation></message>
<message><source>Second date</source><translation>Segunda fecha</translation></message>
<message><source>Ground seen both times</source><translation>Terreno visto en ambas fechas</translation></message>
<message><source>{km2:,.2f} km²</source><translation>{km2:,.2f} km²</translation></message>
<message><source>Buildings there at first</source><translation>Edificios que había al inicio</translation></message>
<message><source>{count:,.0f}</source><translation>{count:,.0f}</translation></message>
<message><source>Buildings gained</source><translation>Edificios nuevos</translation></message>
<message><source>Buildings lost</source><translation>Edificios desaparecidos</translation></message>
<message><source>Net buildings</source><translation>Saldo de edificios</translation></message>
<message><source>Net people</source><translation>Saldo de personas</translation></message>
<message><source>Shift taken out</source><translation>Desplazamiento corregido</translation></message>
<message><source>{metres:.1f} m</source><translation>{metres:.1f} m</translation></message>
<message><source>Buildings of the first date on ground that the second did not see: {count:,.0f}.</source><translation>Edificios de la primera fecha en terreno no visto en la segunda: {count:,.0f}.</translation></message>
<message><source>Buildings of the second date on ground that the first did not see: {count:,.0f}.</source><translation>Edificios de la segunda fecha en terreno no visto en la primera: {count:,.0f}.</translation></message>
<message><source>They were not compared, and count as neither gained nor lost.</source><translation>No se compararon, y no cuentan como nuevos ni como desaparecidos.</translation></message>
<message><source>They may well have changed, so the intervals reach that far. If the footprints are complete in an area, such as your zones, give it as the mapped area, and run again.</source><translation>Es muy posible que hayan cambiado, así que los intervalos llegan hasta ahí. Si las huellas están completas en un área, como sus zonas, indíquela como área cartografiada y repita.</translation></message>
<message><source>Of the people gained, {people:,.0f} live beyond the first date's population map, and so are not in the second date's. To include them, make the first with wider boundaries.</source><translation>De las personas que se suman, {people:,.0f} viven fuera del mapa de población de la primera fecha, así que faltan en el de la segunda. Para incluirlas, haga el primero con límites más amplios.</translation></message>
<message><source>Buildings at first</source><translation>Edificios al inicio</translation></message>
<message><source>People gained</source><translation>Aumento de personas</translation></message>
<message><source>People lost</source><translation>Disminución de personas</translation></message>
<message><source>Net, low</source><translation>Saldo, mínimo</translation></message>
<message><source>Net, high</source><translation>Saldo, máximo</translation></message>
<message><source>People at first</source><translation>Personas al inicio</translation></message>
<message><source>People at the second date</source><translation>Personas en la segunda fecha</translation></message>
<message><source>Low</source><translation>Mínimo</translation></message>
<message><source>High</source><translation>Máximo</translation></message>
<message><source>Zone</source><translation>Zona</translation></message>
<message><source>Share seen both times</source><translation>Parte vista en ambas fechas</translation></message>
<message><source>Buildings gained: {gained:,.0f}. Buildings lost: {lost:,.0f}.</source><translation>Edificios nuevos: {gained:,.0f}. Edificios desaparecidos: {lost:,.0f}.</translation></message>
<message><source>Only part could be compared. {headline}</source><translation>Solo se pudo comparar una parte. {headline}</translation></message>
<message><source>Figures, with 90% intervals</source><translation>Cifras, con intervalos del 90 %</translation></message>
<message><source>Change</source><translation>Cambio</translation></message>
<message><source>Net people, where most changed</source><translation>Saldo de personas, donde más cambió</translation></message>
<message><source>Both</source><translation>Ambos</translation></message>
<message><source>Not seen both times</source><translation>No visto en ambas fechas</translation></message>
<message><source>Change between the two dates</source><translation>Cambio entre las dos fechas</translation></message>
<message><source>Detection against labelled footprints, in cells of {cell_arcsec} arc-seconds</source><translation>Detección frente a huellas etiquetadas, en celdas de {cell_arcsec} segundos de arco</translation></message>
<message><source>Precision</source><translation>Precisión</translation></message>
<message><source>{precision} (of the cells found settled, those that are)</source><translation>{precision} (de las celdas halladas pobladas, las que lo están)</translation></message>
<message><source>Recall</source><translation>Exhaustividad</translation></message>
<message><source>{recall} (of the settled cells, those found)</source><translation>{recall} (de las celdas pobladas, las halladas)</translation></message>
<message><source>Coverage</source><translation>Cobertura</translation></message>
<message><source>{coverage} (of the labelled cells, those seen)</source><translation>{coverage} (de las celdas etiquetadas, las vistas)</translation></message>
<message><source>Domain</source><translation>Ámbito</translation></message>
<message><source>Found</source><translation>Halladas</translation></message>
<message><source>False</source><translation>Falsas</translation></message>
<message><source>Missed</source><translation>Omitidas</translation></message>
<message><source>Detection</source><translation>Detección</translation></message>
<message><source>Households on seen land</source><translation>Hogares en terreno visto</translation></message>
<message><source>Within 100 m of a settled cell, %</source><translation>A menos de 100 m de una celda poblada, %</translation></message>
<message><source>Within 500 m, %</source><translation>A menos de 500 m, %</translation></message>
<message><source>Left out: on unseen land or with no position</source><translation>Excluidos: en terreno no visto o sin posición</translation></message>
<message><source>{within_100_m:.1f}% of households are within 100 m of a settled cell</source><translation>El {within_100_m:.1f} % de los hogares está a menos de 100 m de una celda poblada</translation></message>
<message><source>Households</source><translation>Hogares</translation></message>
<message><source>{area:,.2f} km² ({other_area:.1%})</source><translation>{area:,.2f} km² ({other_area:.1%})</translation></message>
<message><source>All agree on {km2:.1%} of the land compared</source><translation>Todas coinciden en el {km2:.1%} del terreno comparado</translation></message>
<message><source>Settled in</source><translation>Poblado según</translation></message>
<message><source>Hearth stands alone in {patch_count:,} areas of two cells or more.</source><translation>Hearth discrepa de todas en {patch_count:,} áreas de dos celdas o más.</translation></message>
<message><source>The largest {count:,} are in the layer to review.</source><translation>Las {count:,} mayores están en la capa que hay que revisar.</translation></message>
<message><source>Combinations</source><translation>Combinaciones</translation></message>
<message><source>% of the land</source><translation>% del terreno</translation></message>
<message><source>{areas:,.0f}: {land:.2f}% of the land, {settled:.2f}% of the settled land</source><translation>{areas:,.0f}: {land:.2f} % del terreno, {settled:.2f} % del terreno poblado</translation></message>
<message><source>% of the settled land</source><translation>% del terreno poblado</translation></message>
<message><source>Disagreements</source><translation>Discrepancias</translation></message>
<message><source>Areas by verdict</source><translation>Áreas por veredicto</translation></message>
<message><source>Verdicts</source><translation>Veredictos</translation></message>
<message><source>Verdict</source><translation>Veredicto</translation></message>
<message><source>With nothing to measure to, there are no distances.</source><translation>Sin nada hasta donde medir, no hay distancias.</translation></message>
<message><source>{percent}% live within</source><translation>El {percent} % vive a menos de</translation></message>
<message><source>{km_holding:,.2f} km</source><translation>{km_holding:,.2f} km</translation></message>
<message><source>Distance to the nearest {target}</source><translation>Distancia a lo más cercano: {target}</translation></message>
<message><source>People by distance to the nearest {target}</source><translation>Personas según la distancia a lo más cercano: {target}</translation></message>
<message><source>Distances</source><translation>Distancias</translation></message>
<message><source>People, %</source><translation>Personas, %</translation></message>
<message><source>Within, km</source><translation>A menos de, km</translation></message>
<message><source>{urban_percent:.1f}% of people live in urban clusters</source><translation>El {urban_percent:.1f} % de las personas vive en aglomeraciones urbanas</translation></message>
<message><source>urban cluster</source><translation>aglomeración urbana</translation></message>
<message><source>Clusters</source><translation>Grupos</translation></message>
<message><source>Urban share, %</source><translation>Parte urbana, %</translation></message>
<message><source>Urban</source><translation>Urbano</translation></message>
<message><source>(blank)</source><translation>(vacío)</translation></message>
<message><source>Errors</source><translation>Errores</translation></message>
<message><source>counted</source><translation>contada</translation></message>
<message><source>estimated</source><translation>estimada</translation></message>
<message><source>Basis</source><translation>Base</translation></message>
<message><source>Reports written: {count:,}</source><translation>Informes escritos: {count:,}</translation></message>
<message><source>Districts</source><translation>Distritos</translation></message>
<message><source>The grid has no estimate for {names}, so they have no report.</source><translation>La malla no tiene estimación, y por eso no hay informe, para: {names}.</translation></message>
<message><source>District</source><translation>Distrito</translation></message>
<message><source>File</source><translation>Archivo</translation></message>
<message><source>'{name}' does not say how it was made. Choose 'People per cell' from a run.</source><translation>«{name}» no indica cómo se hizo. Elija «Personas por celda» de una ejecución.</translation></message>
<message><source>That would be {count:,} reports, and one run writes {most:,} at most. Choose the field that names each polygon's district, or select fewer.</source><translation>Serían {count:,} informes, y una ejecución escribe {most:,} como máximo. Elija el campo que nombra el distrito de cada polígono, o seleccione menos.</translation></message>
<message><source>Population grid</source><translation>Malla de población</translation></message>
<message><source>Districts or zones</source><translation>Distritos o zonas</translation></message>
<message><source>District field</source><translation>Campo de distrito</translation></message>
<message><source>'{grid}' has no estimate in '{layer}'. Choose districts of the same place.</source><translation>«{grid}» no tiene ninguna estimación en «{layer}». Elija distritos del mismo lugar.</translation></message>
<message><source>Zones scored</source><translation>Zonas evaluadas</translation></message>
<message><source>Sum of differences</source><translation>Suma de diferencias</translation></message>
<message><source>{sum_delta} {what} (all the zones' misses added up)</source><translation>{sum_delta} {what} (los errores de todas las zonas sumados)</translation></message>
<message><source>RMSE</source><translation>RECM</translation></message>
<message><source>{rmse} {what} (a zone's typical miss, with large ones weighing more)</source><translation>{rmse} {what} (el error típico de una zona, donde los grandes pesan más)</translation></message>
<message><source>Pearson correlation</source><translation>Correlación de Pearson</translation></message>
<message><source>{pearson} (1 if estimates rise exactly with the counts)</source><translation>{pearson} (1 si las estimaciones crecen exactamente con los recuentos)</translation></message>
<message><source>AvgRelDelta</source><translation>Error rel. medio</translation></message>
<message><source>{avg_rel_delta} (a zone's mean miss as a share of its count)</source><translation>{avg_rel_delta} (el error medio de una zona, como parte de su recuento)</translation></message>
<message><source>{r2} (1 is perfect, and 0 no better than the mean)</source><translation>{r2} (1 es perfecto, y 0 no es mejor que la media)</translation></message>
<message><source>Pearson</source><translation>Pearson</translation></message>
<message><source>Zones not scored: {reasons}.</source><translation>Zonas no evaluadas: {reasons}.</translation></message>
<message><source>Error against zone size</source><translation>Error según el tamaño de la zona</translation></message>
<message><source>True against estimated</source><translation>Real frente a estimado</translation></message>
<message><source>{miss}: {cause}</source><translation>{miss}: {cause}</translation></message>
<message><source>The largest errors, and their likeliest causes</source><translation>Los mayores errores y sus causas más probables</translation></message>
<message><source>people</source><translation>personas</translation></message>
<message><source>{people:,.0f}, in {names}</source><translation>{people:,.0f}, en {names}</translation></message>
<message><source>People placed where none live</source><translation>Personas ubicadas donde no vive nadie</translation></message>
<message><source>too many</source><translation>de más</translation></message>
<message><source>too few</source><translation>de menos</translation></message>
<message><source>True</source><translation>Real</translation></message>
<message><source>Estimate</source><translation>Estimación</translation></message>
<message><source>Error, %</source><translation>Error, %</translation></message>
<message><source>Not scored because</source><translation>No evaluada porque</translation></message>
<message><source>Likeliest cause</source><translation>Causa más probable</translation></message>
<message><source>All</source><translation>Todo</translation></message>
<message><source>Rural</source><translation>Rural</translation></message>
<message><source>Slope</source><translation>Pendiente</translation></message>
<message><source>Intercept</source><translation>Ordenada en el origen</translation></message>
<message><source>Regression R²</source><translation>R² de la regresión</translation></message>
<message><source>Error factor</source><translation>Factor de error</translation></message>
<message><source>Largest area, km²</source><translation>Mayor superficie, km²</translation></message>
<message><source>Median error, %</source><translation>Error mediano, %</translation></message>
<message><source>{zones:,} zones scored</source><translation>{zones:,} zonas evaluadas</translation></message>
<message><source>{error_factor:.2f} (the HRSL paper's 1 / √R²)</source><translation>{error_factor:.2f} (el 1 / √R² del artículo HRSL)</translation></message>
<message><source>dwellings</source><translation>viviendas</translation></message>
<message><source>Overall</source><translation>Conjunto</translation></message>
<message><source>Region</source><translation>Región</translation></message>
<message><source>Of</source><translation>Medida</translation></message>
<message><source>By region</source><translation>Por región</translation></message>
<message><source>True regressed on estimated</source><translation>Regresión de lo real sobre lo estimado</translation></message>
<message><source>By zone size</source><translation>Por tamaño de zona</translation></message>
<message><source>{count} grids on the same {zones:,} zones</source><translation>{count} mallas en las mismas {zones:,} zonas</translation></message>
<message><source>Grids</source><translation>Mallas</translation></message>
<message><source>Grid</source><translation>Malla</translation></message>
<message><source>Coordinate reference system</source><translation>Sistema de referencia de coordenadas</translation></message>
<message><source>Pixels</source><translation>Píxeles</translation></message>
<message><source>{width:,} by {height:,}</source><translation>{width:,} por {height:,}</translation></message>
<message><source>{total:,.0f} people</source><translation>{total:,.0f} personas</translation></message>
<message><source>In the export</source><translation>En la exportación</translation></message>
<message><source>{people:,.1f} people live outside the raster whose grid was taken. So that nobody is lost, the export has the same pixels but another extent.</source><translation>{people:,.1f} personas viven fuera del ráster cuya malla se tomó. Para no perder a nadie, la exportación tiene los mismos píxeles pero otra extensión.</translation></message>
<message><source>This system cuts the place in two on the date line, so the export is as wide as the world. Leave the system empty to keep it in one piece.</source><translation>Este sistema parte el lugar en dos por la línea de cambio de fecha, así que la exportación es tan ancha como el mundo. Deje el sistema vacío para mantenerlo de una pieza.</translation></message>
<message><source>Bands</source><translation>Bandas</translation></message>
<message><source>Band</source><translation>Banda</translation></message>
<message><source>Total</source><translation>Total</translation></message>
<message><source>{recall:.0%} before, {other_recall:.0%} after</source><translation>{recall:.0%} antes, {other_recall:.0%} después</translation></message>
<message><source>{precision:.0%} before, {other_precision:.0%} after</source><translation>{precision:.0%} antes, {other_precision:.0%} después</translation></message>
<message><source>not known</source><translation>desconocida</translation></message>
<message><source>Other ground taken for roof</source><translation>Otro terreno tomado por tejado</translation></message>
<message><source>{unmarked_cover:.2%} before, {other_unmarked_cover:.2%} after</source><translation>{unmarked_cover:.2%} antes, {other_unmarked_cover:.2%} después</translation></message>
<message><source>The taught model is better</source><translation>El modelo enseñado es mejor</translation></message>
<message><source>Teaching did not help, so the shipped model is kept</source><translation>Enseñar no ayudó, así que se conserva el modelo incluido</translation></message>
<message><source>On {buildings:,} buildings, each kept back in turn</source><translation>En {buildings:,} edificios, cada uno apartado por turno</translation></message>
<message><source>To measure precision, mark false alarms too, or give an area in which all buildings are marked.</source><translation>Para medir la precisión, marque también falsas alarmas o indique un área donde estén marcados todos los edificios.</translation></message>
<message><source>The adapted model is better</source><translation>El modelo adaptado es mejor</translation></message>
<message><source>Adapting did not help, so the shipped model is kept</source><translation>Adaptar no ayudó, así que se conserva el modelo incluido</translation></message>
<message><source>Error</source><translation>Error</translation></message>
<message><source>{error_before:.0%} before, {error_after:.0%} after</source><translation>{error_before:.0%} antes, {error_after:.0%} después</translation></message>
<message><source>On {totals:,} totals, each kept back in turn</source><translation>En {totals:,} totales, cada uno apartado por turno</translation></message>
<message><source>Share of the land</source><translation>Parte del terreno</translation></message>
<message><source>{name} (built)</source><translation>{name} (construida)</translation></message>
<message><source>There is no building grid yet. Look at the classes, and run again with the built ones named.</source><translation>Aún no hay malla de edificios. Mire las clases y vuelva a ejecutar indicando las construidas.</translation></message>
<message><source>Too many, by over 100%</source><translation>Sobrestimado en más del 100 %</translation></message>
<message><source>Too many, by 50 to 100%</source><translation>Sobrestimado del 50 al 100 %</translation></message>
<message><source>Within 50%</source><translation>Dentro del 50 %</translation></message>
<message><source>Too few, by over 50%</source><translation>Subestimado en más del 50 %</translation></message>
<message><source>Too many: nobody lives there</source><translation>Sobrestimado: allí no vive nadie</translation></message>
<message><source>Not scored</source><translation>No evaluado</translation></message>
<message><source>Up to {limit}</source><translation>Hasta {limit}</translation></message>
<message><source>{low} to {high}</source><translation>{low} a {high}</translation></message>
<message><source>Over {limit}</source><translation>Más de {limit}</translation></message>
<message><source>{km:,.10g} km</source><translation>{km:,.10g} km</translation></message>
<message><source>{m:g} m</source><translation>{m:g} m</translation></message>
<message><source>N</source><translation>N</translation></message>
<message><source>No estimate</source><translation>Sin estimación</translation></message>
<message><source>Unseen (striped)</source><translation>No visto (rayado)</translation></message>
<message><source>People per km²</source><translation>Personas por km²</translation></message>
<message><source>Too many or too few</source><translation>De más o de menos</translation></message>
<message><source>Name</source><translation>Nombre</translation></message>
<message><source>Not placed</source><translation>Sin ubicar</translation></message>
<message><source>Share with an estimate</source><translation>Parte con estimación</translation></message>
<message><source>People beyond reach</source><translation>Personas fuera de alcance</translation></message>
<message><source>Beyond reach, %</source><translation>Fuera de alcance, %</translation></message>
<message><source>Nearest facility</source><translation>Establecimiento más cercano</translation></message>
<message><source>Distance, m</source><translation>Distancia, m</translation></message>
<message><source>Rank</source><translation>Orden</translation></message>
<message><source>Settlement</source><translation>Asentamiento</translation></message>
<message><source>People added</source><translation>Personas añadidas</translation></message>
<message><source>People reached</source><translation>Personas cubiertas</translation></message>
<message><source>Reached, %</source><translation>Cubiertas, %</translation></message>
<message><source>Reach, m</source><translation>Alcance, m</translation></message>
<message><source>Longitude</source><translation>Longitud</translation></message>
<message><source>Latitude</source><translation>Latitud</translation></message>
<message><source>Note</source><translation>Nota</translation></message>
<message><source>Kind</source><translation>Tipo</translation></message>
<message><source>Everybody</source><translation>Toda la población</translation></message>
<message><source>not defined</source><translation>no definido</translation></message>
<message><source>Id</source><translation>Id</translation></message>
<message><source>Other names</source><translation>Otros nombres</translation></message>
<message><source>Places</source><translation>Lugares</translation></message>
<message><source>Longest walk, m</source><translation>Mayor recorrido, m</translation></message>
<message><source>{count:,}, with {people:,.0f} people</source><translation>{count:,}, con {people:,.0f} personas</translation></message>
<message><source>Check these on the ground</source><translation>Para verificar en campo</translation></message>
<message><source>Settlements with no name</source><translation>Asentamientos sin nombre</translation></message>
<message><source>Names with no settlement</source><translation>Nombres sin asentamiento</translation></message>
<message><source>No settlement was found at {names}. Each may have been missed, have moved, or be misplaced in the layer.</source><translation>No se halló ningún asentamiento en {names}. Cada uno puede haberse omitido, haberse trasladado o estar mal ubicado en la capa.</translation></message>
<message><source>To the nearest settlement, m</source><translation>Al asentamiento más cercano, m</translation></message>
<message><source>Places left out, for lying beyond the mapped zones or having no name or position: {count:,}.</source><translation>Lugares omitidos por estar fuera de las zonas cartografiadas o no tener nombre o posición: {count:,}.</translation></message>
<message><source>Towns, from {people:,} people</source><translation>Ciudades, desde {people:,} personas</translation></message>
<message><source>Villages, from {people:,} people</source><translation>Pueblos, desde {people:,} personas</translation></message>
<message><source>Hamlets</source><translation>Caseríos</translation></message>
<message><source>Settlements: {count:,}, with {people}</source><translation>Asentamientos: {count:,}, con {people}</translation></message>
<message><source>In settlements</source><translation>En asentamientos</translation></message>
<message><source>In no settlement: {people}. They are spread evenly, over land that was unseen or where no building was found.</source><translation>Fuera de todo asentamiento: {people}. Están repartidas por igual, en terreno no visto o donde no se halló ningún edificio.</translation></message>
<message><source>About {km2:,.1f} km² was neither seen nor counted. Any settlements there are missing from these.</source><translation>Unos {km2:,.1f} km² no se vieron ni se contaron. Los asentamientos que haya allí faltan aquí.</translation></message>
<message><source>Within {share:.0%} of {target:,.0f} people</source><translation>{target:,.0f} personas ± {share:.0%}</translation></message>
<message><source>Smaller</source><translation>Menores</translation></message>
<message><source>Larger</source><translation>Mayores</translation></message>
<message><source>Work areas: {count:,}, with {people}</source><translation>Áreas de trabajo: {count:,}, con {people}</translation></message>
<message><source>Sizes</source><translation>Tamaños</translation></message>
<message><source>everybody</source><translation>toda la población</translation></message>
<message><source>Doses or kits ({served})</source><translation>Dosis o kits ({served})</translation></message>
<message><source>Team-days ({served})</source><translation>Días-equipo ({served})</translation></message>
<message><source>In all areas</source><translation>En todas las áreas</translation></message>
<message><source>An area is smaller where more people would live over {metres:,.0f} m apart, or where they do not divide evenly.</source><translation>Un área es menor donde, con más personas, algunas vivirían a más de {metres:,.0f} m entre sí, o donde la población no se divide en partes iguales.</translation></message>
<message><source>An area is larger where two would fit the target worse, or where one cell holds more.</source><translation>Un área es mayor donde dos se alejarían más de la meta, o donde una sola celda la supera.</translation></message>
<message><source>{people:,.0f} people of the grid live outside the zones, and are in no area.</source><translation>{people:,.0f} personas de la malla viven fuera de las zonas y no están en ningún área.</translation></message>
<message><source>True people (shaded: within 50%)</source><translation>Personas reales (sombreado: dentro del 50 %)</translation></message>
<message><source>Estimated people</source><translation>Personas estimadas</translation></message>
<message><source>Too many</source><translation>De más</translation></message>
<message><source>Too few</source><translation>De menos</translation></message>
<message><source>Zone area, km²</source><translation>Superficie de la zona, km²</translation></message>
<message><source>Off by, % (200 or more at the top)</source><translation>Desvío, % (200 o más arriba)</translation></message>
<message><source>Distance, km</source><translation>Distancia, km</translation></message>
<message><source>People within it, %</source><translation>Personas dentro de ella, %</translation></message>
<message><source>People spread evenly, for want of buildings</source><translation>Personas repartidas por igual, a falta de edificios</translation></message>
<message><source>In the area</source><translation>En el área</translation></message>
<message><source>The grid has an estimate for only {covered:.0%} of the area; the rest is not counted.</source><translation>La malla solo tiene estimación para el {covered:.0%} del área; el resto no se cuenta.</translation></message>
<message><source>too few footprints for its people, so taken as unmapped: people spread evenly</source><translation>muy pocas huellas para sus habitantes, así que se toma por no cartografiada: personas repartidas por igual</translation></message>
<message><source>no building found: people spread evenly</source><translation>ningún edificio hallado: personas repartidas por igual</translation></message>
<message><source>less than half seen: the unseen part's people are spread evenly</source><translation>menos de la mitad vista: los habitantes de la parte no vista se reparten por igual</translation></message>
<message><source>no count and partly unseen: the estimate is for the seen part only</source><translation>sin recuento y en parte no vista: la estimación es solo de la parte vista</translation></message>
<message><source>no count and no building found</source><translation>sin recuento y ningún edificio hallado</translation></message>
<message><source>most people not placed: the source misses small homes</source><translation>la mayoría de las personas sin ubicar: la fuente omite las viviendas pequeñas</translation></message>
<message><source>no count and not seen: no estimate</source><translation>sin recuento y no vista: sin estimación</translation></message>
<message><source>from the dwelling field</source><translation>según el campo de viviendas</translation></message>
<message><source>{inhabited_share:.0%} of the buildings</source><translation>el {inhabited_share:.0%} de los edificios</translation></message>
<message><source> of {smallest_dwelling_m2:g} m² or more</source><translation> de {smallest_dwelling_m2:g} m² o más</translation></message>
<message><source>, at an assumed {m2_per_dwelling:g} m² each</source><translation>, suponiendo {m2_per_dwelling:g} m² cada uno</translation></message>
<message><source>a factor of {factor:.1f} that all zones share, and more for each</source><translation>un factor de {factor:.1f} común a todas las zonas, y más para cada una</translation></message>
<message><source>calibrated on {zones:,} held-out zones</source><translation>calibrados con {zones:,} zonas apartadas</translation></message>
<message><source>an assumed factor of 2</source><translation>un factor supuesto de 2</translation></message>
<message><source>, adjusted by {zones} held-out zones</source><translation>, ajustado con {zones} zonas apartadas</translation></message>
<message><source>{method}: {reason}</source><translation>{method}: {reason}</translation></message>
<message><source>{method}: no counted zone had enough seen buildings to learn from</source><translation>{method}: ninguna zona contada tenía suficientes edificios vistos de los que aprender</translation></message>
<message><source>{counted:,} counted, {count:,} without a count</source><translation>{counted:,} contadas, {count:,} sin recuento</translation></message>
<message><source>Land seen</source><translation>Terreno visto</translation></message>
<message><source>Method</source><translation>Método</translation></message>
<message><source>Device</source><translation>Procesador</translation></message>
<message><source>none: an existing building grid was used</source><translation>ninguno: se usó una malla de edificios existente</translation></message>
<message><source>People not placed</source><translation>Personas sin ubicar</translation></message>
<message><source>{people:,.0f} ({share:.0%}), spread evenly</source><translation>{people:,.0f} ({share:.0%}), repartidas por igual</translation></message>
<message><source>Intervals</source><translation>Intervalos</translation></message>
<message><source>from the survey's design</source><translation>según el diseño muestral</translation></message>
<message><source>for each zone's share of the known total</source><translation>para la parte de cada zona en el total conocido</translation></message>
<message><source>Dwellings (buildings, unless counted)</source><translation>Viviendas (edificios, si no se contaron)</translation></message>
<message><source>Area, km²</source><translation>Superficie, km²</translation></message>
<message><source>In all</source><translation>En total</translation></message>
<message><source>By age</source><translation>Por edad</translation></message>
<message><source>The reference gives no independent check. </source><translation>La referencia no da ninguna comprobación independiente. </translation></message>
<message><source>There is no error map, because nothing independent can check the estimates. A reference layer of true counts would give one, and so would counts for at least {fewest_to_hold_out} well-seen zones.</source><translation>No hay mapa de error, porque nada independiente puede comprobar las estimaciones. Lo daría una capa de referencia con recuentos reales, o recuentos de al menos {fewest_to_hold_out} zonas bien vistas.</translation></message>
<message><source>This run</source><translation>Esta ejecución</translation></message>
<message><source> people</source><translation> personas</translation></message>
<message><source>Mean error on counted zones held out</source><translation>Error medio en las zonas contadas apartadas</translation></message>
<message><source>{flag} in {names}.</source><translation>{flag} en {names}.</translation></message>
<message><source>Seen, %</source><translation>Visto, %</translation></message>
<message><source>People within reach, %</source><translation>Personas al alcance, %</translation></message>
<message><source>{limit:g} minutes on foot</source><translation>{limit:g} minutos a pie</translation></message>
<message><source>{limit:g} km on foot</source><translation>{limit:g} km a pie</translation></message>
<message><source>{limit:g} km</source><translation>{limit:g} km</translation></message>
<message><source>min</source><translation>min</translation></message>
<message><source>{low:g} to {high:g} {unit}</source><translation>{low:g} a {high:g} {unit}</translation></message>
<message><source>Over {low:g} {unit}</source><translation>Más de {low:g} {unit}</translation></message>
<message><source>Distances are straight lines. Give roads or barriers to measure on foot.</source><translation>Las distancias son en línea recta. Indique vías o barreras para medirlas a pie.</translation></message>
<message><source>A kilometre off the roads counts as {km:.3g} km on them.</source><translation>Un kilómetro fuera de las vías cuenta como {km:.3g} km por ellas.</translation></message>
<message><source>Barriers are crossed only where a road crosses them.</source><translation>Las barreras solo se cruzan por donde las cruza una vía.</translation></message>
<message><source>With no roads there are no bridges, so barriers are never crossed.</source><translation>Sin vías no hay puentes, así que las barreras nunca se cruzan.</translation></message>
<message><source>Spread evenly</source><translation>Repartidas por igual</translation></message>
<message><source>Everyone</source><translation>Toda la población</translation></message>
<message><source>Within reach</source><translation>Al alcance</translation></message>
<message><source>Beyond reach</source><translation>Fuera de alcance</translation></message>
<message><source>{reached:,.0f} people ({percent:g}%) live within {limit}</source><translation>{reached:,.0f} personas ({percent:g} %) viven a menos de {limit}</translation></message>
<message><source>No way on foot</source><translation>Sin acceso a pie</translation></message>
<message><source>Facility</source><translation>Establecimiento</translation></message>
<message><source>Distance to the nearest facility</source><translation>Distancia al establecimiento más cercano</translation></message>
<message><source>{people:,.0f} ({percent:g}%)</source><translation>{people:,.0f} ({percent:g} %)</translation></message>
<message><source>{count:,}, with {people:,.0f} people beyond reach</source><translation>{count:,}, con {people:,.0f} personas fuera de alcance</translation></message>
<message><source>Not reached</source><translation>Sin cobertura</translation></message>
<message><source>Partly reached</source><translation>Con cobertura parcial</translation></message>
<message><source>The facilities that reach most</source><translation>Los establecimientos que cubren a más personas</translation></message>
<message><source>This grid shows no settlements. Give a layer of them to see which are left out.</source><translation>Esta malla no muestra asentamientos. Indique una capa de ellos para ver cuáles quedan fuera.</translation></message>
<message><source>{people:,.0f} people have no way to any facility on foot, and count in the last band.</source><translation>{people:,.0f} personas no pueden llegar a pie a ningún establecimiento y cuentan en la última franja.</translation></message>
<message><source>These have no catchment, since another facility is at least as near to all the land: {names}.</source><translation>Estos no tienen área de captación, porque otro establecimiento queda al menos igual de cerca de todo el terreno: {names}.</translation></message>
<message><source>Unreached settlements</source><translation>Asentamientos sin cobertura</translation></message>
<message><source>The rest live beyond the reach of every candidate. Add candidates, or give a longer reach.</source><translation>El resto vive fuera del alcance de todos los candidatos. Añada candidatos o aumente el alcance.</translation></message>
<message><source>Sites go only where buildings were found, and the rest are spread evenly over land beyond their reach, or are cut off. To put sites among them, give candidates.</source><translation>Los sitios solo van donde se hallaron edificios, y el resto de las personas están repartidas por igual fuera de su alcance, o aisladas. Para poner sitios entre ellas, indique candidatos.</translation></message>
<message><source>No choice of sites reaches {percent:g}%.</source><translation>Ninguna elección de sitios cubre el {percent:g} %.</translation></message>
<message><source>Sites</source><translation>Sitios</translation></message>
<message><source>Reached before</source><translation>Cubiertas antes</translation></message>
<message><source>You asked for {count:,} sites, but no other place that a site may go would add anyone.</source><translation>Pidió {count:,} sitios, pero ningún otro lugar posible añadiría a nadie.</translation></message>
<message><source>These sites add nobody where they stand: {names}.</source><translation>Estos sitios no añaden a nadie donde están: {names}.</translation></message>
<message><source>People reached against new sites</source><translation>Personas cubiertas según el número de sitios nuevos</translation></message>
<message><source>That is as many as before.</source><translation>Son las mismas que antes.</translation></message>
<message><source>That is {people:,.0f} more than before.</source><translation>Son {people:,.0f} más que antes.</translation></message>
<message><source>That is {people:,.0f} fewer than before.</source><translation>Son {people:,.0f} menos que antes.</translation></message>
<message><source>Model file</source><translation>Archivo de modelo</translation></message>
<message><source>Model's pixel, cm</source><translation>Píxel del modelo, cm</translation></message>
<message><source>Building class</source><translation>Clase de edificio</translation></message>
<message><source>Roof threshold</source><translation>Umbral de tejado</translation></message>
<message><source>Model's input</source><translation>Entrada del modelo</translation></message>
<message><source>Cascade</source><translation>Cascada</translation></message>
<message><source>Enlarge with a network first</source><translation>Ampliar antes con una red</translation></message>
<message><source>Band order</source><translation>Orden de bandas</translation></message>
<message><source>Sentinel-2 offset</source><translation>Desplazamiento de Sentinel-2</translation></message>
<message><source>Quality</source><translation>Calidad</translation></message>
<message><source>Dask scheduler</source><translation>Planificador Dask</translation></message>
<message><source>Building outlines</source><translation>Contornos de edificios</translation></message>
<message><source>Target groups</source><translation>Grupos objetivo</translation></message>
<message><source>Name of the place</source><translation>Nombre del lugar</translation></message>
<message><source>Building grid</source><translation>Malla de edificios</translation></message>
<message><source>Building data</source><translation>Datos de edificios</translation></message>
<message><source>Mapped area</source><translation>Área cartografiada</translation></message>
<message><source>Units</source><translation>Unidades</translation></message>
<message><source>Least confidence</source><translation>Confianza mínima</translation></message>
<message><source>Population field</source><translation>Campo de población</translation></message>
<message><source>Table of counts</source><translation>Tabla de recuentos</translation></message>
<message><source>Sheet</source><translation>Hoja</translation></message>
<message><source>Code column</source><translation>Columna de código</translation></message>
<message><source>Boundaries' code field</source><translation>Campo de código de los límites</translation></message>
<message><source>Population column</source><translation>Columna de población</translation></message>
<message><source>Dwelling field</source><translation>Campo de viviendas</translation></message>
<message><source>Sex and age fields</source><translation>Campos de sexo y edad</translation></message>
<message><source>Accept unusual counts</source><translation>Aceptar recuentos inusuales</translation></message>
<message><source>Census year</source><translation>Año del censo</translation></message>
<message><source>Target year</source><translation>Año objetivo</translation></message>
<message><source>Growth, % a year</source><translation>Crecimiento, % anual</translation></message>
<message><source>Growth field</source><translation>Campo de crecimiento</translation></message>
<message><source>Other censuses</source><translation>Otros censos</translation></message>
<message><source>Known total</source><translation>Total conocido</translation></message>
<message><source>Reference field</source><translation>Campo de referencia</translation></message>
<message><source>Survey field</source><translation>Campo de la encuesta</translation></message>
<message><source>Household size column</source><translation>Columna de tamaño del hogar</translation></message>
<message><source>A camp of shelters</source><translation>Un campamento</translation></message>
<message><source>Share of buildings inhabited</source><translation>Parte de edificios habitados</translation></message>
<message><source>Roof m² a person</source><translation>m² de tejado por persona</translation></message>
<message><source>Smallest dwelling, m²</source><translation>Vivienda más pequeña, m²</translation></message>
<message><source>Built m² a dwelling</source><translation>m² construidos por vivienda</translation></message>
<message><source>Coastal buffer, m</source><translation>Margen costero, m</translation></message>
<message><source>yes</source><translation>sí</translation></message>
<message><source>no</source><translation>no</translation></message>
<message><source>Limits</source><translation>Limitaciones</translation></message>
<message><source>Used as</source><translation>Uso</translation></message>
<message><source>Source</source><translation>Fuente</translation></message>
<message><source>Credit</source><translation>Atribución</translation></message>
<message><source>Licence</source><translation>Licencia</translation></message>
<message><source>Sources</source><translation>Fuentes</translation></message>
<message><source>How to cite</source><translation>Cómo citar</translation></message>
<message><source>Checks and statistics</source><translation>Comprobaciones y estadísticas</translation></message>
<message><source>Inputs and settings</source><translation>Datos y ajustes</translation></message>
<message><source>All {count:,} plots</source><translation>Las {count:,} parcelas</translation></message>
<message><source>{count:,} plots</source><translation>{count:,} parcelas</translation></message>
<message><source>{drawn:,} of {all:,}; spares: {spares:,}</source><translation>{drawn:,} de {all:,}; reservas: {spares:,}</translation></message>
<message><source>Buildings to visit</source><translation>Edificios por visitar</translation></message>
<message><source>{some:,.0f} of {all:,.0f}</source><translation>{some:,.0f} de {all:,.0f}</translation></message>
<message><source>Hectares to search on foot</source><translation>Hectáreas por recorrer a pie</translation></message>
<message><source>Team-hours for both, without travel</source><translation>Horas-equipo para ambos, sin traslados</translation></message>
<message><source>Largest plot or spare, hectares</source><translation>Mayor parcela o reserva, hectáreas</translation></message>
<message><source>Longest plot or spare, hours</source><translation>Parcela o reserva más laboriosa, horas</translation></message>
<message><source>How precise?</source><translation>¿Con qué precisión?</translation></message>
<message><source>These plots cover all the seen land, so this is a full count.</source><translation>Estas parcelas cubren todo el terreno visto, así que es un recuento completo.</translation></message>
<message><source>About {usual} of the total, nine times in ten. That assumes that plots differ by {variation:.0%} in their people for the same buildings. With half that, expect {best}; with half as much again, {worst}.</source><translation>Cerca de {usual} del total, nueve de cada diez veces. Eso supone que, con los mismos edificios, la población de las parcelas varía un {variation:.0%}. Con la mitad, espere {best}; con una vez y media, {worst}.</translation></message>
<message><source>{share:.0%} of the area was not seen. It has no plots, and the survey will say nothing of its people.</source><translation>El {share:.0%} del área no se vio. Esa parte no tiene parcelas, y la encuesta no dirá nada de su población.</translation></message>
<message><source>No building was found anywhere, so plots are drawn by area, and may do much worse than this.</source><translation>No se halló ningún edificio, así que las parcelas se sortean por superficie, y la precisión puede ser mucho peor.</translation></message>
<message><source>Every plot of the area has buildings, so none is drawn on land where nothing was found.</source><translation>Todas las parcelas del área tienen edificios, así que no se sortea ninguna donde no se halló nada.</translation></message>
<message><source>With under {count} plots, the survey's own interval will be rough.</source><translation>Con menos de {count} parcelas, el propio intervalo de la encuesta será aproximado.</translation></message>
<message><source>If a plot cannot be reached, count the first unused spare of its stratum. Never swap a plot because it is empty, far or crowded.</source><translation>Si una parcela es inaccesible, cuente la primera reserva sin usar de su estrato. Nunca sustituya una parcela por estar vacía, lejos o muy poblada.</translation></message>
<message><source>Plot</source><translation>Parcela</translation></message>
<message><source>Hectares</source><translation>Hectáreas</translation></message>
<message><source>Weight</source><translation>Peso</translation></message>
<message><source>Plots to count: {count:,}. Spares: {spares:,}.</source><translation>Parcelas por contar: {count:,}. Reservas: {spares:,}.</translation></message>
<message><source>Precision to expect</source><translation>Precisión esperada</translation></message>
<message><source>Plots by kind of settlement</source><translation>Parcelas por tipo de asentamiento</translation></message>
<message><source>Work</source><translation>Trabajo</translation></message>
<message><source>Plots</source><translation>Parcelas</translation></message>
<message><source>{counted:,} of {all:,}</source><translation>{counted:,} de {all:,}</translation></message>
<message><source>Plots counted</source><translation>Parcelas contadas</translation></message>
<message><source>Spares counted</source><translation>Reservas contadas</translation></message>
<message><source>People a household</source><translation>Personas por hogar</translation></message>
<message><source>{rate:,.1f} people a building (plots: {plots:,})</source><translation>{rate:,.1f} personas por edificio (parcelas: {plots:,})</translation></message>
<message><source>{people:,.0f} counted (plots: {plots:,}), which suggests {others:,.0f} on other such land</source><translation>{people:,.0f} contadas (parcelas: {plots:,}), lo que sugiere {others:,.0f} en otros terrenos así</translation></message>
<message><source>In the surveyed areas</source><translation>En las áreas encuestadas</translation></message>
<message><source>{rate:,.1f} people a building</source><translation>{rate:,.1f} personas por edificio</translation></message>
<message><source>The survey is not finished. Count the main plots that are left ({plots:,}): {names}.</source><translation>La encuesta no ha terminado. Cuente las parcelas principales que faltan ({plots:,}): {names}.</translation></message>
<message><source>{plots:,} in '{stratum}'</source><translation>{plots:,} en «{stratum}»</translation></message>
<message><source>More plots would help most as follows: {where}.</source><translation>Las parcelas adicionales más útiles serían: {where}.</translation></message>
<message><source>That would narrow the interval from ±{now:.1%} to about ±{then:.1%}.</source><translation>El intervalo bajaría de ±{now:.1%} a cerca de ±{then:.1%}.</translation></message>
<message><source>Begin with {names}.</source><translation>Empiece por {names}.</translation></message>
<message><source>Not counted, and so estimated like other land: {names}.</source><translation>Sin contar, y por tanto con estimación como el resto del terreno: {names}.</translation></message>
<message><source>Kept as counted, but giving no rate for want of seen buildings: {names}.</source><translation>Se conserva el recuento, pero no da tasa por falta de edificios vistos: {names}.</translation></message>
<message><source>Check the count of {names}: it is several times what the other plots suggest, and sways the total.</source><translation>Revise el recuento de {names}: es varias veces lo que sugieren las demás parcelas, y pesa en el total.</translation></message>
<message><source>About {share:.0%} of the estimate is for land that no counted plot stands for, so its interval is wider, and partly assumed.</source><translation>Cerca del {share:.0%} de la estimación es de terreno que ninguna parcela contada representa, así que su intervalo es más amplio y en parte supuesto.</translation></message>
<message><source>The survey</source><translation>La encuesta</translation></message>
<message><source>Rates learned</source><translation>Tasas aprendidas</translation></message>
<message><source>Of whom supposed</source><translation>De ellas, imputadas</translation></message>
<message><source>Stratum</source><translation>Estrato</translation></message>
<message><source>People were placed by the roofs found in the imagery.</source><translation>Las personas se ubicaron según los tejados hallados en las imágenes.</translation></message>
<message><source>People were placed by Sentinel-2, which shows towns but misses most lone homes.</source><translation>Las personas se ubicaron según Sentinel-2, que muestra las ciudades pero omite la mayoría de las viviendas aisladas.</translation></message>
<message><source>People were placed by the land classed as built, which may leave out lone homes.</source><translation>Las personas se ubicaron según el terreno clasificado como construido, que puede omitir viviendas aisladas.</translation></message>
<message><source>People were placed by the footprints, which may lack newer and smaller homes.</source><translation>Las personas se ubicaron según las huellas, en las que pueden faltar viviendas nuevas o pequeñas.</translation></message>
<message><source>People were placed by a raster of buildings, which may lack newer and smaller homes.</source><translation>Las personas se ubicaron según un ráster de edificios, en el que pueden faltar viviendas nuevas o pequeñas.</translation></message>
<message><source>People were placed by the building grid that was given.</source><translation>Las personas se ubicaron según la malla de edificios indicada.</translation></message>
<message><source>{people} in {year:g}</source><translation>{people} en {year:g}</translation></message>
<message><source>{people}, from data of {year}</source><translation>{people}, según datos de {year}</translation></message>
<message><source>This map shows little of where they live: {people}</source><translation>Este mapa apenas muestra dónde viven: {people}</translation></message>
<message><source>Partly an assumption: {people}</source><translation>En parte, un supuesto: {people}</translation></message>
<message><source>An assumption, not a count: {people}</source><translation>Un supuesto, no un recuento: {people}</translation></message>
<message><source>It takes the counts where there are any, and is estimated from the buildings elsewhere.</source><translation>Este total toma los recuentos donde los hay, y en el resto se estima a partir de los edificios.</translation></message>
<message><source>{counted:,.0f} people were counted, in zones ({zones:,}) and surveyed areas ({areas:,}).</source><translation>Se contaron {counted:,.0f} personas, en zonas ({zones:,}) y áreas encuestadas ({areas:,}).</translation></message>
<message><source>{counted:,.0f} people were counted, in one surveyed area.</source><translation>Se contaron {counted:,.0f} personas, en un área encuestada.</translation></message>
<message><source>{counted:,.0f} people were counted, in {areas:,} surveyed areas.</source><translation>Se contaron {counted:,.0f} personas, en {areas:,} áreas encuestadas.</translation></message>
<message><source>Another {people:,.0f} are supposed, in households there that gave no size.</source><translation>Allí se imputan otras {people:,.0f}, en hogares de tamaño desconocido.</translation></message>
<message><source>The other {estimated:,.0f} are estimated from the buildings.</source><translation>Las {estimated:,.0f} restantes se estiman a partir de los edificios.</translation></message>
<message><source>It is an earlier population map, brought to a later date by the buildings that were gained and lost.</source><translation>Es un mapa de población anterior, actualizado con los edificios nuevos y desaparecidos.</translation></message>
<message><source>It is estimated from the buildings, at the rates of {areas:,} surveyed areas.</source><translation>Este total se estima a partir de los edificios, con las tasas de {areas:,} áreas encuestadas.</translation></message>
<message><source>It is the sum of the counts of its zones.</source><translation>Es la suma de los recuentos de sus zonas.</translation></message>
<message><source>It is this area's share of the counts of the zones that it lies in.</source><translation>Es la parte que corresponde a esta área de los recuentos de las zonas en que está.</translation></message>
<message><source>It takes the counts where zones have them, and is estimated from the buildings elsewhere.</source><translation>Este total toma los recuentos de las zonas que los tienen, y en las demás se estima a partir de los edificios.</translation></message>
<message><source>It is the sum of the zones' counts. Hearth worked out only where in each zone the people live.</source><translation>Es la suma de los recuentos de las zonas. Hearth solo calculó dónde vive la gente dentro de cada zona.</translation></message>
<message><source>It is the sum of the counts of {counted:,} of {zones:,} zones. The others add nobody.</source><translation>Es la suma de los recuentos de {counted:,} de {zones:,} zonas. Las demás no añaden a nadie.</translation></message>
<message><source>{counted:,.0f} people were counted, in {counted_zones:,} of {zones:,} zones. The other {estimated:,.0f} are estimated from the buildings.</source><translation>Se contaron {counted:,.0f} personas, en {counted_zones:,} de {zones:,} zonas. Las otras {estimated:,.0f} se estiman a partir de los edificios.</translation></message>
<message><source>It leaves out {share:.0%} of the land, which has no count and was not seen.</source><translation>El total deja fuera el {share:.0%} del terreno, que no tiene recuento y no se vio.</translation></message>
<message><source>The total is as sure as the counts.</source><translation>El total es tan fiable como los recuentos.</translation></message>
<message><source>The total stands only if no home was missed.</source><translation>El total solo vale si no se omitió ninguna vivienda.</translation></message>
<message><source>All the buildings were covered. The true total could lie between {low:,.0f} and {high:,.0f}, for households that gave no size or were not found.</source><translation>Se cubrieron todos los edificios. El total real podría estar entre {low:,.0f} y {high:,.0f}, por los hogares de tamaño desconocido o no hallados.</translation></message>
<message><source>Nine times in ten, the true total should lie between {low:,.0f} and {high:,.0f}.</source><translation>Nueve de cada diez veces, el total real debería estar entre {low:,.0f} y {high:,.0f}.</translation></message>
<message><source>The true total could lie between {low:,.0f} and {high:,.0f}. Few counts stand behind that range.</source><translation>El total real podría estar entre {low:,.0f} y {high:,.0f}. Ese rango se apoya en pocos recuentos.</translation></message>
<message><source>The true total could lie between {low:,.0f} and {high:,.0f}.</source><translation>El total real podría estar entre {low:,.0f} y {high:,.0f}.</translation></message>
<message><source>The true total could lie between {low:,.0f} and {high:,.0f}, and that range is itself assumed.</source><translation>El total real podría estar entre {low:,.0f} y {high:,.0f}, y ese rango también es un supuesto.</translation></message>
<message><source>The one zone that could be checked is {percent:,.0f}% off.</source><translation>La única zona que pudo comprobarse se desvía un {percent:,.0f} %.</translation></message>
<message><source>Estimated from the others, the typical plot is {percent:,.0f}% off.</source><translation>Estimada a partir de las demás, la parcela típica se desvía un {percent:,.0f} %.</translation></message>
<message><source>Larger areas are surer.</source><translation>Las cifras de áreas mayores son más fiables.</translation></message>
<message><source>Checked against true counts ({zones:,} zones), the typical zone is {percent:,.0f}% off.</source><translation>Frente a los recuentos reales ({zones:,} zonas), la zona típica se desvía un {percent:,.0f} %.</translation></message>
<message><source>Estimated without its own count ({zones:,} zones), the typical zone is {percent:,.0f}% off.</source><translation>Estimada sin su propio recuento ({zones:,} zonas), la zona típica se desvía un {percent:,.0f} %.</translation></message>
<message><source>Figures for areas of that size are only a rough guide.</source><translation>Para áreas de ese tamaño, las cifras son solo orientativas.</translation></message>
<message><source>So few zones are little to judge by.</source><translation>Son muy pocas zonas para juzgar.</translation></message>
<message><source>Figures for areas of that size are fair.</source><translation>Para áreas de ese tamaño, las cifras son aceptables.</translation></message>
<message><source>Figures for areas of that size are good.</source><translation>Para áreas de ese tamaño, las cifras son buenas.</translation></message>
<message><source>Nothing independent has checked where the people were placed.</source><translation>La ubicación de las personas no se ha comprobado con nada independiente.</translation></message>
<message><source>People were placed by two sources of buildings together.</source><translation>Las personas se ubicaron según dos fuentes de edificios combinadas.</translation></message>
<message><source>No home was found for {share:.0%} of the people, so they are spread evenly.</source><translation>No se halló vivienda para el {share:.0%} de las personas, así que se reparten por igual.</translation></message>
<message><source>Zones with far too many: {over:,}. With far too few: {under:,}.</source><translation>Zonas muy sobrestimadas: {over:,}. Muy subestimadas: {under:,}.</translation></message>
<message><source>The likeliest main cause: {cause}.</source><translation>Causa principal más probable: {cause}.</translation></message>
<message><source>Count more zones or small areas: {usable} are usable now, and {enough} let Hearth learn which roofs hold most.</source><translation>Cuente más zonas o áreas pequeñas: ahora sirven {usable}, y con {enough} Hearth aprende qué tejados albergan a más gente.</translation></message>
<message><source>Count the people in some zones or small areas: {fewest} give a first check, and {enough} let Hearth learn which roofs hold most.</source><translation>Cuente a las personas de algunas zonas o áreas pequeñas: {fewest} dan una primera comprobación, y con {enough} Hearth aprende qué tejados albergan a más gente.</translation></message>
<message><source>Add imagery or footprints that cover the unseen land.</source><translation>Añada imágenes o huellas que cubran el terreno no visto.</translation></message>
<message><source>If the land beyond the footprints is truly empty, give the boundaries as the Mapped area.</source><translation>Si el terreno más allá de las huellas está de verdad vacío, indique los límites como «Área cartografiada».</translation></message>
<message><source>These are the people of {year:g}. For today's, give the census year, a target year and a growth rate.</source><translation>Esta es la población de {year:g}. Para la actual, indique el año del censo, un año objetivo y una tasa de crecimiento.</translation></message>
<message><source>Use footprints, or imagery of 1.5 m or finer.</source><translation>Use huellas, o imágenes de 1,5 m o más finas.</translation></message>
<message><source>True counts for a few smaller areas, given as a reference, would check the map.</source><translation>Los recuentos reales de unas pocas áreas menores, dados como referencia, permitirían comprobar el mapa.</translation></message>
<message><source>Counts for smaller zones would sharpen the map.</source><translation>Los recuentos de zonas más pequeñas afinarían el mapa.</translation></message>
<message><source>How many?</source><translation>¿Cuántas personas?</translation></message>
<message><source>How sure?</source><translation>¿Con qué certeza?</translation></message>
<message><source>Why?</source><translation>¿Por qué?</translation></message>
<message><source>What would improve it?</source><translation>¿Cómo mejorarlo?</translation></message>
<message><source> (90% interval {low:,.0f} to {high:,.0f})</source><translation> (intervalo del 90 %: {low:,.0f} a {high:,.0f})</translation></message>
<message><source>{total:,.0f} people{interval}</source><translation>{total:,.0f} personas{interval}</translation></message>
<message><source>right</source><translation>exacto</translation></message>
<message><source>{people:,.0f} too many</source><translation>{people:,.0f} de más</translation></message>
<message><source>{people:,.0f} too few</source><translation>{people:,.0f} de menos</translation></message>
<message><source>{percent:,.0f}% too many</source><translation>{percent:,.0f} % de más</translation></message>
<message><source>{percent:,.0f}% too few</source><translation>{percent:,.0f} % de menos</translation></message>
<message><source>Children under five</source><translation>Menores de cinco años</translation></message>
<message><source>Women and girls</source><translation>Mujeres y niñas</translation></message>
<message><source>Men and boys</source><translation>Hombres y niños</translation></message>
<message><source>{first} to {last}</source><translation>{first} a {last} años</translation></message>
<message><source>{first} and over</source><translation>{first} años y más</translation></message>
<message><source>Female, aged {ages}</source><translation>Mujeres de {ages}</translation></message>
<message><source>Male, aged {ages}</source><translation>Hombres de {ages}</translation></message>
<message><source>Aged {ages}</source><translation>De {ages}</translation></message>
<message><source>{name} is {value!r}. Give one of {options}.</source><translation>{name} es {value!r}. Indique un valor entre estos: {options}.</translation></message>
<message><source>The known total must be 1 or more. Leave it empty if it is not known.</source><translation>El total conocido debe ser 1 o más. Déjelo vacío si no se conoce.</translation></message>
<message><source>Buildings inhabited comes to {percent:g}%. It must be from 1% to 100%.</source><translation>La parte de edificios habitados da un {percent:g} %. Debe estar entre el 1 % y el 100 %.</translation></message>
<message><source>{name} is {value:g}. Give a value from {least:g} to {most:g}.</source><translation>{name} es {value:g}. Indique un valor de {least:g} a {most:g}.</translation></message>
<message><source>Choose a building grid, or imagery and mapped buildings to make one from, but not both.</source><translation>Elija una malla de edificios, o bien imágenes y edificios cartografiados con los que hacerla, pero no ambas cosas.</translation></message>
<message><source>Choose where the buildings come from: imagery, footprints or points, or a building raster.</source><translation>Elija de dónde vienen los edificios: imágenes, huellas o puntos, o un ráster de edificios.</translation></message>
<message><source>A known total and a survey would each set the total. Clear one of them.</source><translation>Tanto un total conocido como una encuesta fijarían el total. Quite uno de los dos.</translation></message>
<message><source>Choose the boundaries: a polygon layer, which you can also draw as a scratch layer.</source><translation>Elija los límites: una capa de polígonos, que también puede dibujar como capa borrador.</translation></message>
<message><source>Choose the plots in which the households were counted, as Surveyed areas.</source><translation>Elija como «Áreas encuestadas» las parcelas donde se contaron los hogares.</translation></message>
<message><source>A scheduler address needs the Python package 'distributed'. Install it, or leave the address empty.</source><translation>Una dirección de planificador necesita el paquete de Python «distributed». Instálelo o deje la dirección vacía.</translation></message>
<message><source>Cannot reach a Dask scheduler at {scheduler} ({error}). Check the address, or leave it empty.</source><translation>No se puede contactar con un planificador Dask en {scheduler} ({error}). Revise la dirección o déjela vacía.</translation></message>
<message><source>A worker has another version of Hearth. Install the same one on every machine.</source><translation>Un nodo tiene otra versión de Hearth. Instale la misma en cada máquina.</translation></message>
<message><source>The cluster could not do the work ({error!r}). Check that each worker has Hearth and can read the imagery at the same path.</source><translation>El clúster no pudo hacer el trabajo ({error!r}). Compruebe que cada nodo tiene Hearth y puede leer las imágenes en la misma ruta.</translation></message>
<message><source>{path} already has a raster or table called '{layer}'. Name another: '{path}|layername=NAME'.</source><translation>{path} ya tiene un ráster o una tabla con el nombre «{layer}». Indique otro: «{path}|layername=NOMBRE».</translation></message>
<message><source>{path} holds the layers {names}, which would be lost. Choose another file name.</source><translation>{path} contiene las capas {names}, que se perderían. Elija otro nombre de archivo.</translation></message>
<message><source>Cannot add a layer to {path} ({error}). Close it wherever it is open, or choose another name.</source><translation>No se puede añadir una capa a {path} ({error}). Ciérrelo donde esté abierto o elija otro nombre.</translation></message>
<message><source> and {count:,} more</source><translation> y {count:,} más</translation></message>
<message><source>This machine ran out of memory. Close other programs, and run again.</source><translation>Esta máquina se quedó sin memoria. Cierre otros programas y vuelva a ejecutar.</translation></message>
<message><source>Hearth could not finish writing ({error}). Check that the disk has room and can be written to.</source><translation>Hearth no pudo terminar de escribir ({error}). Compruebe que el disco tiene espacio y permite escribir.</translation></message>
<message><source>Cannot use '{path}' ({cause}). Check that it is there, and that you may open it.</source><translation>No se puede usar «{path}» ({cause}). Compruebe que existe y que tiene permiso para abrirlo.</translation></message>
<message><source>Hearth stopped on a fault that it cannot explain ({kind}: {error}). If an input is damaged, replace it. Else report this, with the traceback from 'Copy diagnostics' or the log.</source><translation>Hearth se detuvo por un fallo que no sabe explicar ({kind}: {error}). Si una entrada está dañada, sustitúyala. Si no, informe del fallo, con la traza de «Copiar diagnóstico» o del registro.</translation></message>
<message><source>January, February, March, April, May, June, July, August, September, October, November, December</source><translation>enero, febrero, marzo, abril, mayo, junio, julio, agosto, septiembre, octubre, noviembre, diciembre</translation></message>
<message><source>{day} {month} {year}</source><translation>{day} de {month} de {year}</translation></message>
<message><source>Hearth needs {name}, which {cause}. Press Install in Hearth's dock to get it.</source><translation>Hearth necesita {name}, que {cause}. Pulse Instalar en el panel de Hearth para obtenerlo.</translation></message>
<message><source>is not installed</source><translation>no está instalado</translation></message>
<message><source>is installed but does not load ({error})</source><translation>está instalado pero no se carga ({error})</translation></message>
<message><source>Cannot replace {path} ({strerror}). Close it wherever it is open, or choose another name.</source><translation>No se puede reemplazar {path} ({strerror}). Ciérrelo donde esté abierto o elija otro nombre.</translation></message>
<message><source>Cannot write in {parent} ({strerror}). Choose another folder.</source><translation>No se puede escribir en {parent} ({strerror}). Elija otra carpeta.</translation></message>
<message><source>Health centre</source><translation>Centro de salud</translation></message>
<message><source>Health post</source><translation>Puesto de salud</translation></message>
<message><source>Main road</source><translation>Vía principal</translation></message>
<message><source>Lane</source><translation>Camino</translation></message>
<message><source>Stream</source><translation>Arroyo</translation></message>
<message><source>Ward</source><translation>Barrio</translation></message>
<message><source>Block</source><translation>Manzana</translation></message>
<message><source>No counted area of '{layer}' is at least half seen, so it can teach nothing. Use imagery that covers the surveyed areas, or leave the survey out.</source><translation>Ningún área contada de «{layer}» se ve al menos a medias, así que no aporta nada. Use imágenes que cubran las áreas encuestadas o quite la encuesta.</translation></message>
<message><source>The survey found more people in {names} than the count of the whole zone, so that count was not used.</source><translation>La encuesta halló más personas en {names} que el recuento de toda la zona, así que ese recuento no se usó.</translation></message>
<message><source>rows {rows}</source><translation>filas {rows}</translation></message>
<message><source>In row {row} of '{file}', '{column}' holds '{value}', which is no number of people. Write a whole number there, or leave it empty if it is unknown.</source><translation>En la fila {row} de «{file}», «{column}» contiene «{value}», que no es un número de personas. Escriba un número entero, o déjelo vacío si no se conoce.</translation></message>
<message><source>In row {row} of '{file}', the status '{value}' is not known. Replace it with one of {known}.</source><translation>En la fila {row} de «{file}», no se reconoce el estado «{value}». Cámbielo por uno de estos: {known}.</translation></message>
<message><source>Cannot read '{path}' ({error}). Download it again, or unpack it.</source><translation>No se puede leer «{path}» ({error}). Vuelva a descargarlo o descomprímalo.</translation></message>
<message><source>'{file}' has no column '{column}' of household sizes. Give the export of the survey's form, or name that column as 'Household size column' (HOUSEHOLD_FIELD, or --household-field in the command).</source><translation>«{file}» no tiene una columna «{column}» de tamaños de hogar. Indique la exportación del formulario de la encuesta, o nombre esa columna en «Columna de tamaño del hogar» (HOUSEHOLD_FIELD, o --household-field en el comando).</translation></message>
<message><source>main</source><translation>principal</translation></message>
<message><source>spare</source><translation>reserva</translation></message>
<message><source>large roofs</source><translation>tejados grandes</translation></message>
<message><source>dense</source><translation>denso</translation></message>
<message><source>scattered</source><translation>disperso</translation></message>
<message><source>none found</source><translation>nada hallado</translation></message>
<message><source>Girls under 5</source><translation>Niñas menores de 5 años</translation></message>
<message><source>Boys under 5</source><translation>Niños menores de 5 años</translation></message>
<message><source>Girls of 5 to 14</source><translation>Niñas de 5 a 14 años</translation></message>
<message><source>Boys of 5 to 14</source><translation>Niños de 5 a 14 años</translation></message>
<message><source>Women of 15 to 49</source><translation>Mujeres de 15 a 49 años</translation></message>
<message><source>Men of 15 to 49</source><translation>Hombres de 15 a 49 años</translation></message>
<message><source>Women of 50 or more</source><translation>Mujeres de 50 años o más</translation></message>
<message><source>Men of 50 or more</source><translation>Hombres de 50 años o más</translation></message>
<message><source>Team</source><translation>Equipo</translation></message>
<message><source>What did you find?</source><translation>¿Qué encontró?</translation></message>
<message><source>Position</source><translation>Ubicación</translation></message>
<message><source>How many people slept here last night?</source><translation>¿Cuántas personas durmieron aquí anoche?</translation></message>
<message><source>Sex and age</source><translation>Sexo y edad</translation></message>
<message><source>Remarks</source><translation>Observaciones</translation></message>
<message><source>A household that agrees to answer</source><translation>Un hogar que acepta responder</translation></message>
<message><source>A household that refuses</source><translation>Un hogar que se niega a responder</translation></message>
<message><source>Lived in, but nobody is at home</source><translation>Habitada, pero los ocupantes están ausentes</translation></message>
<message><source>An empty dwelling</source><translation>Una vivienda desocupada</translation></message>
<message><source>Not a dwelling</source><translation>No es una vivienda</translation></message>
<message><source>The whole plot has no dwelling</source><translation>No hay viviendas en toda la parcela</translation></message>
<message><source>The plot cannot be reached</source><translation>La parcela es inaccesible</translation></message>
<message><source>Stand at the door.</source><translation>Sitúese en la puerta.</translation></message>
<message><source>You seem to be outside this plot. Check its number and your map.</source><translation>Parece que está fuera de esta parcela. Revise el número y su mapa.</translation></message>
<message><source>Count babies too. If the household does not answer, ask a neighbour, or leave this blank.</source><translation>Cuente también a los bebés. Si el hogar no responde, pregunte a un vecino o déjelo en blanco.</translation></message>
<message><source>From 1 to {most}. If nobody lives here, it is an empty dwelling.</source><translation>De 1 a {most}. Si aquí no vive nadie, es una vivienda desocupada.</translation></message>
<message><source>The groups must add up to the number of people.</source><translation>Los grupos deben sumar el número de personas.</translation></message>
<message><source>Fill in one form for each household whose door is inside the plot, on the map or not.</source><translation>Llene un formulario por cada hogar cuya puerta esté dentro de la parcela, figure o no en el mapa.</translation></message>
<message><source>Write no names.</source><translation>No escriba nombres.</translation></message>
<message><source>Population survey {code}</source><translation>Encuesta de población {code}</translation></message>
<message><source>'{layer}' covers {km2:,.0f} km², and one survey takes {most:,} km² at most. Select one region at a time.</source><translation>«{layer}» cubre {km2:,.0f} km², y una encuesta admite {most:,} km² como máximo. Seleccione una región cada vez.</translation></message>
<message><source>'{grid}' (near {there}) has seen no habitable land of '{layer}' (near {here}). Choose the buildings and the boundaries of one place.</source><translation>«{grid}» (cerca de {there}) no ha visto terreno habitable de «{layer}» (cerca de {here}). Elija los edificios y los límites de un mismo lugar.</translation></message>
<message><source>'{file}' has people where the status says nobody lives there ({rows}). Correct one of the two.</source><translation>«{file}» tiene personas donde el estado dice que no vive nadie ({rows}). Corrija uno de los dos datos.</translation></message>
<message><source>'{file}' has submissions with neither a plot nor a position ({rows}). Write the plot's name in a column 'plot', or delete those rows.</source><translation>«{file}» tiene envíos sin parcela ni ubicación ({rows}). Escriba el nombre de la parcela en una columna «plot» o elimine esas filas.</translation></message>
<message><source>'{file}' has households so large that they look like a slip or a code for 'unknown' ({rows}). Correct them, or leave unknown sizes empty.</source><translation>«{file}» tiene hogares tan grandes que parecen un error o un código de «no sabe» ({rows}). Corríjalos o deje vacíos los tamaños desconocidos.</translation></message>
<message><source>'{file}' has submissions with no size and no status ({rows}): empty dwellings, or households that gave no answer. Write 0 for an empty one, or 'refused' or 'absent' in a column 'status'.</source><translation>«{file}» tiene envíos sin tamaño ni estado ({rows}): viviendas desocupadas u hogares sin respuesta. Escriba 0 si está desocupada, o «refused» o «absent» en una columna «status».</translation></message>
<message><source>'{file}' names a plot that is not in '{layer}', such as '{name}' ({rows}). Correct the name, or choose the layer with all the plots.</source><translation>«{file}» nombra una parcela que no está en «{layer}», como «{name}» ({rows}). Corrija el nombre o elija la capa con todas las parcelas.</translation></message>
<message><source>{astray:,} of the {all:,} submissions in '{file}' lie outside their plots in '{layer}' ({rows}). Choose the plots that the teams were sent to, and check that latitude and longitude are not swapped.</source><translation>{astray:,} de los {all:,} envíos de «{file}» caen fuera de sus parcelas en «{layer}» ({rows}). Elija las parcelas a las que fueron los equipos y compruebe que latitud y longitud no estén invertidas.</translation></message>
<message><source>'{file}' seems to count {names} twice: another team, or a later visit, has like households at the same doors ({rows}). Delete one of the two counts, or reject it in review.</source><translation>«{file}» parece contar {names} dos veces: otro equipo, o una visita posterior, tiene hogares similares en las mismas puertas ({rows}). Elimine uno de los dos recuentos o recházelo en la revisión.</translation></message>
<message><source>'{file}' comes from the form of another draw ({theirs}) than '{layer}' ({ours}). Choose the plots that were drawn with that form.</source><translation>«{file}» viene del formulario de un sorteo ({theirs}) distinto del de «{layer}» ({ours}). Elija las parcelas sorteadas con ese formulario.</translation></message>
<message><source>Counted by their size, which their age groups do not add up to: {rows} of '{file}'.</source><translation>Hogares contados por su tamaño, que difiere de la suma de sus grupos de edad: {rows} de «{file}».</translation></message>
<message><source>Counted in the plot that they lie in, and not the one that they name: {rows} of '{file}'.</source><translation>Hogares contados en la parcela donde están, y no en la indicada: {rows} de «{file}».</translation></message>
<message><source>Left out, because they lie outside the plots: {rows} of '{file}'.</source><translation>Hogares excluidos por estar fuera de las parcelas: {rows} de «{file}».</translation></message>
<message><source>Counted in the plot that they name, though recorded far from it: {rows} of '{file}'.</source><translation>Hogares contados en la parcela indicada, aunque registrados lejos de ella: {rows} de «{file}».</translation></message>
<message><source>'{file}' has no submission that is filled in and not rejected.</source><translation>«{file}» no tiene ningún envío completado y no rechazado.</translation></message>
<message><source>No household in '{file}' has a size. Check the column of sizes.</source><translation>Ningún hogar de «{file}» tiene tamaño. Revise la columna de tamaños.</translation></message>
<message><source>Households with a size</source><translation>Hogares de tamaño conocido</translation></message>
<message><source>Households with no size, taken to be like their neighbours</source><translation>Hogares de tamaño desconocido, supuestos como sus vecinos</translation></message>
<message><source>Empty dwellings and other buildings</source><translation>Viviendas desocupadas y otros edificios</translation></message>
<message><source>Sent twice, and left out</source><translation>Duplicados, excluidos</translation></message>
<message><source>Rejected in review, and left out</source><translation>Rechazados en la revisión, excluidos</translation></message>
<message><source>Replaced by a later visit</source><translation>Sustituidos por una visita posterior</translation></message>
<message><source>Outside the plots, and left out</source><translation>Fuera de las parcelas, excluidos</translation></message>
<message><source>By kind of settlement</source><translation>Por tipo de asentamiento</translation></message>
<message><source>Nobody has been counted yet in any plot of '{layer}' that has buildings, so it gives no rate. Add the counts, and check that the buildings are those of the same place.</source><translation>Aún no se ha contado a nadie en las parcelas con edificios de «{layer}», así que no da ninguna tasa. Añada los recuentos y compruebe que los edificios sean del mismo lugar.</translation></message>
<message><source>the counts of {plots:,} plots, weighted by their chances of being drawn</source><translation>los recuentos de {plots:,} parcelas, ponderados según su probabilidad de selección</translation></message>
<message><source>'{layer}' has more than one plot called {names}. Give each plot a name of its own.</source><translation>«{layer}» tiene más de una parcela llamada {names}. Dé a cada parcela un nombre distinto.</translation></message>
<message><source>A survey takes {most:,} plots at most, which should give ±{best:.1%}. Ask for less precision.</source><translation>Una encuesta admite {most:,} parcelas como máximo, lo que debería dar ±{best:.1%}. Pida menos precisión.</translation></message>
<message><source>In '{layer}', every spare plot with buildings has 0 people: {names}. Leave the field empty for a plot that was not counted.</source><translation>En «{layer}», todas las parcelas de reserva con edificios tienen 0 personas: {names}. Deje vacío el campo de las parcelas no contadas.</translation></message>
<message><source>The counts typed on {names} differ from the export, which was used.</source><translation>Los recuentos escritos en {names} difieren de la exportación, que es la que se usó.</translation></message>
<message><source>No area of '{layer}' has a count yet. Type the counts in its field '{field}', or choose the KoBo or ODK export as Households.</source><translation>Ningún área de «{layer}» tiene aún recuento. Escriba los recuentos en su campo «{field}» o elija la exportación de KoBo u ODK en «Hogares».</translation></message>
<message><source>In '{layer}', the fields {fields} of {names} are not as the design wrote them. Restore them, or draw the plots again with the same seed.</source><translation>En «{layer}», los campos {fields} de {names} cambiaron desde el sorteo. Restáurelos o repita el sorteo con la misma semilla.</translation></message>
<message><source>'{name}' is neither a building grid nor a colour image. Make a building grid of it first, with 'Detect buildings' if it is a picture, or with 'Building grid from a settlement raster'.</source><translation>«{name}» no es una malla de edificios ni una imagen en color. Conviértalo antes en una malla de edificios, con «Detectar edificios» si es una imagen, o con «Malla de edificios a partir de un ráster de asentamientos».</translation></message>
<message><source>A mapped area is for footprints, and neither date is a layer of those. Give the footprints themselves, or leave the mapped area out.</source><translation>El área cartografiada es para huellas, y ninguna de las fechas es una capa de huellas. Indique las propias huellas o quite el área cartografiada.</translation></message>
<message><source>Finding the first date's buildings.</source><translation>Buscando los edificios de la primera fecha.</translation></message>
<message><source>Finding the second date's buildings.</source><translation>Buscando los edificios de la segunda fecha.</translation></message>
<message><source>Comparing the two dates.</source><translation>Comparando las dos fechas.</translation></message>
<message><source>only Hearth</source><translation>solo Hearth</translation></message>
<message><source>all but Hearth</source><translation>todas menos Hearth</translation></message>
<message><source>false positive</source><translation>falso positivo</translation></message>
<message><source>false negative</source><translation>falso negativo</translation></message>
<message><source>valid</source><translation>válido</translation></message>
<message><source>undetermined</source><translation>indeterminado</translation></message>
<message><source>not yet reviewed</source><translation>aún sin revisar</translation></message>
<message><source>None</source><translation>Nada</translation></message>
<message><source>Choose one or two other settlement layers.</source><translation>Elija una o dos capas de asentamientos más.</translation></message>
<message><source>No land seen by '{grid}' lies in all the other layers. Choose layers of the same place.</source><translation>Ningún terreno visto por «{grid}» está en todas las demás capas. Elija capas del mismo lugar.</translation></message>
<message><source>'{min}' is not a verdict. Use one of: {names}.</source><translation>«{min}» no es un veredicto. Use uno de estos: {names}.</translation></message>
<message><source>little seen</source><translation>poco vista</translation></message>
<message><source>homes marked non-residential</source><translation>viviendas marcadas como no residenciales</translation></message>
<message><source>no buildings found</source><translation>ningún edificio hallado</translation></message>
<message><source>too small for the grid</source><translation>demasiado pequeña para la malla</translation></message>
<message><source>the rate is off in all zones</source><translation>tasa desviada en todas las zonas</translation></message>
<message><source>very large roofs</source><translation>tejados muy grandes</translation></message>
<message><source>buildings that are not homes</source><translation>edificios que no son viviendas</translation></message>
<message><source>tall or crowded buildings</source><translation>edificios altos o muy poblados</translation></message>
<message><source>buildings missed</source><translation>edificios omitidos</translation></message>
<message><source>larger or smaller households</source><translation>hogares más grandes o más pequeños</translation></message>
<message><source>errors in the zones around it</source><translation>errores en las zonas vecinas</translation></message>
<message><source>a rate borrowed from other zones</source><translation>tasa tomada de otras zonas</translation></message>
<message><source>no clear cause</source><translation>sin causa clara</translation></message>
<message><source>Much of it was not seen.</source><translation>Gran parte de ella no se vio.</translation></message>
<message><source>Many of its roofs are on non-residential land.</source><translation>Muchos de sus tejados están en terreno no residencial.</translation></message>
<message><source>Take homes out of the non-residential land.</source><translation>Saque las viviendas del terreno no residencial.</translation></message>
<message><source>It has under 5 m² of roof.</source><translation>Tiene menos de 5 m² de tejado.</translation></message>
<message><source>Where homes were missed, add newer imagery or footprints, or teach the model.</source><translation>Donde se omitieron viviendas, añada imágenes o huellas más recientes, o enseñe al modelo.</translation></message>
<message><source>It is smaller than four cells.</source><translation>Mide menos de cuatro celdas.</translation></message>
<message><source>Join the smallest zones to their neighbours.</source><translation>Una las zonas más pequeñas a sus vecinas.</translation></message>
<message><source>Most zones err the same way.</source><translation>La mayoría de las zonas se desvía en el mismo sentido.</translation></message>
<message><source>Check the people per dwelling, and the years of the counts.</source><translation>Revise las personas por vivienda y los años de los recuentos.</translation></message>
<message><source>Over a quarter of its roof area is in roofs of 800 m² or more.</source><translation>Más de la cuarta parte de su superficie de tejado está en tejados de 800 m² o más.</translation></message>
<message><source>Mark factories, markets and warehouses as non-residential.</source><translation>Marque las fábricas, los mercados y los almacenes como no residenciales.</translation></message>
<message><source>It has more roof for each person than most zones.</source><translation>Tiene más tejado por persona que la mayoría de las zonas.</translation></message>
<message><source>Mark shops, offices and sheds as non-residential, or teach the model its false alarms.</source><translation>Marque los comercios, las oficinas y los cobertizos como no residenciales, o enseñe al modelo sus falsas alarmas.</translation></message>
<message><source>It is as built up as most zones, yet has little roof for each person.</source><translation>Está tan construida como la mayoría de las zonas, pero tiene poco tejado por persona.</translation></message>
<message><source>Give flats and dormitories counts of their own, or add building heights as a covariate.</source><translation>Dé recuentos propios a los edificios de apartamentos y las residencias colectivas, o añada la altura de los edificios como covariable.</translation></message>
<message><source>It has few roofs for so many people, unless some are flats.</source><translation>Tiene pocos tejados para tanta gente, salvo que algunos sean edificios de apartamentos.</translation></message>
<message><source>The size of its households explains half the error or more.</source><translation>El tamaño de sus hogares explica al menos la mitad del error.</translation></message>
<message><source>Check that the teams count the same people as members. If they do, nothing is wrong.</source><translation>Compruebe que los equipos definan igual a los miembros del hogar. Si es así, todo está bien.</translation></message>
<message><source>Its own roofs suit its count, but it shares a count or a rate with other zones.</source><translation>Sus tejados concuerdan con su recuento, pero comparte un recuento o una tasa con otras zonas.</translation></message>
<message><source>Counts for smaller zones would keep one zone's error out of the next.</source><translation>Los recuentos de zonas más pequeñas evitarían que el error de una zona pase a la vecina.</translation></message>
<message><source>Its roofs explain little of the error.</source><translation>Sus tejados apenas explican el error.</translation></message>
<message><source>Check the true counts and the boundaries of the worst zones.</source><translation>Revise los recuentos reales y los límites de las zonas con más error.</translation></message>
<message><source>Its roofs suit its count, but it was estimated at the rate of other zones. The map keeps its count.</source><translation>Sus tejados concuerdan con su recuento, pero se estimó con la tasa de otras zonas. El mapa conserva su recuento.</translation></message>
<message><source>Rates differ from place to place, so spread the counts over every kind of settlement.</source><translation>Las tasas varían de un lugar a otro, así que reparta los recuentos entre todos los tipos de asentamiento.</translation></message>
<message><source>no true count</source><translation>sin recuento real</translation></message>
<message><source>no estimate for all of it</source><translation>sin estimación para toda la zona</translation></message>
<message><source>its count was an input</source><translation>su recuento era un dato de entrada</translation></message>
<message><source>Relative error against the reference</source><translation>Error relativo frente a la referencia</translation></message>
<message><source>Relative error, each zone predicted from the others</source><translation>Error relativo, con cada zona predicha a partir de las demás</translation></message>
<message><source>Relative error, each plot predicted from the others</source><translation>Error relativo, cada parcela predicha a partir de las demás</translation></message>
<message><source>{count:,} ({why})</source><translation>{count:,} ({why})</translation></message>
<message><source>No household lies on land that '{grid}' has seen. Choose layers of the same place.</source><translation>Ningún hogar está en terreno visto por «{grid}». Elija capas del mismo lugar.</translation></message>
<message><source>'{grid}' has seen no whole cell of '{layer}' (near {place}). Choose layers of the same place, or smaller cells.</source><translation>«{grid}» no ha visto ninguna celda entera de «{layer}» (cerca de {place}). Elija capas del mismo lugar o celdas más pequeñas.</translation></message>
<message><source>Run</source><translation>Ejecutar</translation></message>
<message><source>Fill in '{label}'.</source><translation>Complete «{label}».</translation></message>
<message><source>Choose a folder to save in, on the Inputs tab.</source><translation>Elija una carpeta donde guardar, en la pestaña Datos.</translation></message>
<message><source>Open the report</source><translation>Abrir el informe</translation></message>
<message><source>Open the folder</source><translation>Abrir la carpeta</translation></message>
<message><source>Working…</source><translation>Procesando…</translation></message>
<message><source>Open the folder of {form}</source><translation>Abrir la carpeta de {form}</translation></message>
<message><source>Done.</source><translation>Listo.</translation></message>
<message><source>&lt;b&gt;Stopped.&lt;/b&gt; {reason}</source><translation>&lt;b&gt;Detenido.&lt;/b&gt; {reason}</translation></message>
<message><source>Outlines on bare imagery</source><translation>Contornos sobre las imágenes solas</translation></message>
<message><source>Footprints</source><translation>Huellas</translation></message>
<message><source>Swap the dates</source><translation>Invertir las fechas</translation></message>
<message><source>Found by name</source><translation>Se buscan por su nombre</translation></message>
<message><source>Tick one or more</source><translation>Marque uno o más</translation></message>
<message><source>Found: {name}</source><translation>Encontrado: {name}</translation></message>
<message><source>Find it</source><translation>Buscarlo</translation></message>
<message><source>Not set</source><translation>Sin definir</translation></message>
<message><source>People in a shape that you draw</source><translation>Personas en una forma dibujada</translation></message>
<message><source>Review disagreements</source><translation>Revisar discrepancias</translation></message>
<message><source>Installation</source><translation>Instalación</translation></message>
<message><source>Inputs</source><translation>Datos</translation></message>
<message><source>Summary</source><translation>Resumen</translation></message>
<message><source>Teach</source><translation>Enseñar</translation></message>
<message><source>Survey</source><translation>Encuesta</translation></message>
<message><source>Plan</source><translation>Plan</translation></message>
<message><source>Tools</source><translation>Herramientas</translation></message>
<message><source>Off by</source><translation>Desvío</translation></message>
<message><source>{zone}: {miss}, as nobody lives there.</source><translation>{zone}: {miss}, pues allí no vive nadie.</translation></message>
<message><source>{zone}: {miss}.</source><translation>{zone}: {miss}.</translation></message>
<message><source>{zone}: {miss} ({percent:,.0f}%).</source><translation>{zone}: {miss} ({percent:,.0f} %).</translation></message>
<message><source>Likeliest cause: {cause}.</source><translation>Causa más probable: {cause}.</translation></message>
<message><source>Mark non-residential</source><translation>No residencial</translation></message>
<message><source>Click the corners of land where nobody lives, then right-click.</source><translation>Haga clic en las esquinas de un terreno donde no vive nadie y después clic derecho.</translation></message>
<message><source>Mark buildings that the model missed here, or its false alarms.</source><translation>Marque los edificios que el modelo omitió aquí, o sus falsas alarmas.</translation></message>
<message><source>Run again</source><translation>Repetir</translation></message>
<message><source>There is no error layer in this project. A run with counts gives one.</source><translation>No hay capa de error en este proyecto. Una ejecución con recuentos la genera.</translation></message>
<message><source>Click a dot or a row, or step through the worst zones.</source><translation>Haga clic en un punto o una fila, o recorra las peores zonas.</translation></message>
<message><source>Raster</source><translation>Ráster</translation></message>
<message><source>Each run makes a new folder in here, so nothing is overwritten.</source><translation>Cada ejecución crea aquí una carpeta nueva, así que nada se sobrescribe.</translation></message>
<message><source>Selected boundaries only</source><translation>Solo los límites seleccionados</translation></message>
<message><source>Outline each building</source><translation>Trazar el contorno de cada edificio</translation></message>
<message><source>Other settings</source><translation>Otros ajustes</translation></message>
<message><source>Save in</source><translation>Guardar en</translation></message>
<message><source>More options ({count} set)</source><translation>Más opciones (cambiadas: {count})</translation></message>
<message><source>More options</source><translation>Más opciones</translation></message>
<message><source>List what exists</source><translation>Listar lo que existe</translation></message>
<message><source>Addresses…</source><translation>Direcciones…</translation></message>
<message><source>Asks the services on the internet what they have for this area.</source><translation>Pregunta a los servicios de internet qué tienen de esta área.</translation></message>
<message><source>Fetch ({size} or more)</source><translation>Descargar ({size} o más)</translation></message>
<message><source>Fetch ({size})</source><translation>Descargar ({size})</translation></message>
<message><source>Fetch</source><translation>Descargar</translation></message>
<message><source>Say where first, under question 1.</source><translation>Indique primero dónde, en la pregunta 1.</translation></message>
<message><source>Further down the list: imagery, boundaries, places, health facilities, roads and rivers.</source><translation>Más abajo en la lista: imágenes, límites, lugares, establecimientos de salud, vías y ríos.</translation></message>
<message><source>{dataset}: {outcome}</source><translation>{dataset}: {outcome}</translation></message>
<message><source>Fetch again to go on from where it stopped.</source><translation>Vuelva a descargar para seguir desde donde se detuvo.</translation></message>
<message><source>Layers ready: {count:,}.</source><translation>Capas listas: {count:,}.</translation></message>
<message><source>Addresses of open data</source><translation>Direcciones de los datos abiertos</translation></message>
<message><source>If a service has moved, give its new address. An empty box means the usual one.</source><translation>Si un servicio cambió de dirección, indique la nueva. Una casilla vacía equivale a la habitual.</translation></message>
<message><source>Choose…</source><translation>Elegir…</translation></message>
<message><source>Choosing a country fetches its boundaries and counts from the internet.</source><translation>Al elegir un país se descargan de internet sus límites y recuentos.</translation></message>
<message><source>Country</source><translation>País</translation></message>
<message><source>Looking for the boundaries of {country}…</source><translation>Buscando los límites de {country}…</translation></message>
<message><source>Download ({size})</source><translation>Descargar ({size})</translation></message>
<message><source>The whole country</source><translation>Todo el país</translation></message>
<message><source>Try again</source><translation>Reintentar</translation></message>
<message><source>Zones: {count:,}, with counts of {year}.</source><translation>Zonas: {count:,}, con recuentos de {year}.</translation></message>
<message><source>Zones: {count:,}, with no counts.</source><translation>Zonas: {count:,}, sin recuentos.</translation></message>
<message><source>Get data</source><translation>Obtener datos</translation></message>
<message><source>Hearth's guide</source><translation>Guía de Hearth</translation></message>
<message><source>Back</source><translation>Atrás</translation></message>
<message><source>With GPU support</source><translation>Con soporte de GPU</translation></message>
<message><source>WebGPU, for graphics cards of any make. It needs Python 3.11 or later.</source><translation>WebGPU, para tarjetas gráficas de cualquier marca. Necesita Python 3.11 o posterior.</translation></message>
<message><source>For a machine that is offline. Left empty, the packages are downloaded.</source><translation>Para una máquina sin conexión. Si se deja vacío, los paquetes se descargan.</translation></message>
<message><source>Install</source><translation>Instalar</translation></message>
<message><source>Copy diagnostics</source><translation>Copiar diagnóstico</translation></message>
<message><source>Into a folder of Hearth's own in this profile. QGIS's packages stay as they are.</source><translation>En una carpeta propia de Hearth, en este perfil. Los paquetes de QGIS no cambian.</translation></message>
<message><source>Folder of wheels</source><translation>Carpeta de wheels</translation></message>
<message><source>Installing…</source><translation>Instalando…</translation></message>
<message><source>&lt;b&gt;Nothing was installed.&lt;/b&gt; {failure}</source><translation>&lt;b&gt;No se instaló nada.&lt;/b&gt; {failure}</translation></message>
<message><source>Everything is installed.</source><translation>Todo está instalado.</translation></message>
<message><source>Versions, providers and the last faults are on the clipboard.</source><translation>Las versiones, los proveedores y los últimos fallos están en el portapapeles.</translation></message>
<message><source>Row of the table</source><translation>Fila de la tabla</translation></message>
<message><source>(no row)</source><translation>(sin fila)</translation></message>
<message><source>{seconds} s</source><translation>{seconds} s</translation></message>
<message><source>{hours} h {minutes} min</source><translation>{hours} h {minutes} min</translation></message>
<message><source>{minutes} min</source><translation>{minutes} min</translation></message>
<message><source>Tick one or more layers</source><translation>Marque una o más capas</translation></message>
<message><source>Drawn area</source><translation>Área dibujada</translation></message>
<message><source>Marked buildings</source><translation>Edificios marcados</translation></message>
<message><source>Marked false alarms</source><translation>Falsas alarmas marcadas</translation></message>
<message><source>Cannot open {path}. Move it away, or choose another folder to save in.</source><translation>No se puede abrir {path}. Muévalo o elija otra carpeta donde guardar.</translation></message>
<message><source>Cannot change '{layer}'. Choose another layer for these marks, or none.</source><translation>No se puede modificar «{layer}». Elija otra capa para estas marcas, o ninguna.</translation></message>
<message><source>Undo</source><translation>Deshacer</translation></message>
<message><source>Take back the last mark.</source><translation>Quita la última marca.</translation></message>
<message><source>Click the corners of an area on the map, then right-click. The topmost 'People per cell' layer answers.&lt;p&gt;For a layer of polygons or a flood mask, use the tool 'People in an area'.</source><translation>Haga clic en las esquinas de un área en el mapa y luego clic derecho. Responde la capa «Personas por celda» que esté más arriba.&lt;p&gt;Para una capa de polígonos o una máscara de inundación, use la herramienta «Personas en un área».</translation></message>
<message><source>Draw an area</source><translation>Dibujar un área</translation></message>
<message><source>There is no population map in this project yet. Run Hearth first.</source><translation>Aún no hay mapa de población en este proyecto. Ejecute Hearth primero.</translation></message>
<message><source>the drawn area</source><translation>el área dibujada</translation></message>
<message><source>Getting ready to move sites</source><translation>Preparando el movimiento de sitios</translation></message>
<message><source>Settlements that nobody reaches</source><translation>Asentamientos sin cobertura</translation></message>
<message><source>Partly reached: people left out</source><translation>Cobertura parcial: personas fuera</translation></message>
<message><source>Areas to check</source><translation>Áreas por revisar</translation></message>
<message><source>{title} ({count:,})</source><translation>{title} ({count:,})</translation></message>
<message><source>{people:,.0f}</source><translation>{people:,.0f}</translation></message>
<message><source>{count:,} more are in the layer.</source><translation>Hay {count:,} más en la capa.</translation></message>
<message><source>A plan needs a population map. Make one on the Inputs tab, or choose a grid under 'More options'.</source><translation>Un plan necesita un mapa de población. Haga uno en la pestaña Datos o elija una malla en «Más opciones».</translation></message>
<message><source>A setting has changed since this step was run. Run it again to bring its answer up to date.</source><translation>Un ajuste cambió desde que se ejecutó este paso. Vuelva a ejecutarlo para actualizar su resultado.</translation></message>
<message><source>The pack has a page for each area. Go back and run 'Work areas', or choose any polygons.</source><translation>El paquete tiene una página por área. Vuelva atrás y ejecute «Áreas de trabajo», o elija otros polígonos.</translation></message>
<message><source>Step</source><translation>Paso</translation></message>
<message><source>Next</source><translation>Siguiente</translation></message>
<message><source>Move sites</source><translation>Mover sitios</translation></message>
<message><source>Keep them here</source><translation>Dejar aquí</translation></message>
<message><source>Put them back</source><translation>Restaurar</translation></message>
<message><source>Drag a site on the map.</source><translation>Arrastre un sitio en el mapa.</translation></message>
<message><source>the moved sites</source><translation>los sitios movidos</translation></message>
<message><source>Field pack</source><translation>Paquete de campo</translation></message>
<message><source>Export</source><translation>Exportación</translation></message>
<message><source>Cancel</source><translation>Cancelar</translation></message>
<message><source>A boundary layer</source><translation>Capa de límites</translation></message>
<message><source>The imagery's extent</source><translation>Extensión de imagen</translation></message>
<message><source>A shape drawn now</source><translation>Forma a dibujar</translation></message>
<message><source>Country and district</source><translation>País y distrito</translation></message>
<message><source>Footprints or points</source><translation>Huellas o puntos</translation></message>
<message><source>Both together</source><translation>Ambos juntos</translation></message>
<message><source>A building raster</source><translation>Ráster de edificios</translation></message>
<message><source>Counts in a field</source><translation>Recuentos en campo</translation></message>
<message><source>Counts in a table</source><translation>Recuentos en tabla</translation></message>
<message><source>A survey</source><translation>Una encuesta</translation></message>
<message><source>One total</source><translation>Un solo total</translation></message>
<message><source>Nothing</source><translation>Nada</translation></message>
<message><source>Where?</source><translation>¿Dónde?</translation></message>
<message><source>Buildings from?</source><translation>¿De dónde salen los edificios?</translation></message>
<message><source>What is known of the people?</source><translation>¿Qué se sabe de la población?</translation></message>
<message><source>Polygons that do not overlap, such as wards. Each gets its own figures.</source><translation>Polígonos que no se solapan, como barrios. Cada uno recibe sus cifras.</translation></message>
<message><source>All that the imagery covers, or else the land among the buildings, as one zone.</source><translation>Todo lo que cubren las imágenes o, si no las hay, el terreno entre los edificios, como una sola zona.</translation></message>
<message><source>Click the corners of an area on the map, then right-click.</source><translation>Haga clic en las esquinas de un área en el mapa y luego clic derecho.</translation></message>
<message><source>Fetches the district's boundaries, and its counts where they are published.</source><translation>Descarga los límites del distrito, y sus recuentos si están publicados.</translation></message>
<message><source>Hearth finds the buildings in pixels of 1.5 m or finer, or in Sentinel-2.</source><translation>Hearth halla los edificios en píxeles de 1,5 m o menos, o en Sentinel-2.</translation></message>
<message><source>Buildings that are already mapped, such as OpenStreetMap's, Google's or Microsoft's.</source><translation>Edificios ya cartografiados, como los de OpenStreetMap, Google o Microsoft.</translation></message>
<message><source>Footprints and imagery: keeps the buildings of either, once.</source><translation>Huellas e imágenes: conserva los edificios de ambas, sin duplicarlos.</translation></message>
<message><source>Built area or buildings in each pixel, or the Buildings layer of an earlier run.</source><translation>Superficie construida o edificios en cada píxel, o la capa Edificios de una ejecución anterior.</translation></message>
<message><source>Lists the open footprints and imagery of the area, and fetches those that you tick.</source><translation>Lista las huellas e imágenes abiertas del área y descarga las que usted marque.</translation></message>
<message><source>The boundary layer holds the people of some or all of its zones.</source><translation>La capa de límites contiene la población de todas sus zonas o de algunas.</translation></message>
<message><source>A CSV file or workbook holds the people of some or all of the zones.</source><translation>Un archivo CSV o un libro de cálculo contiene la población de todas las zonas o de algunas.</translation></message>
<message><source>People were counted in some small areas, which give rates for the rest.</source><translation>Se contó a las personas en algunas áreas pequeñas, que dan las tasas para el resto.</translation></message>
<message><source>You know how many people live in the whole area, but not in each zone.</source><translation>Sabe cuántas personas viven en toda el área, pero no en cada zona.</translation></message>
<message><source>The total will be an assumption, from the size and surroundings of the buildings.</source><translation>El total será un supuesto, según el tamaño y el entorno de los edificios.</translation></message>
<message><source>True counts to check against</source><translation>Recuentos reales de control</translation></message>
<message><source>Without counts</source><translation>Sin recuentos</translation></message>
<message><source>Other counts</source><translation>Otros recuentos</translation></message>
<message><source>Another year</source><translation>Otro año</translation></message>
<message><source>Where people live</source><translation>Dónde vive la gente</translation></message>
<message><source>Mapped buildings</source><translation>Edificios cartografiados</translation></message>
<message><source>Models from elsewhere</source><translation>Modelos de terceros</translation></message>
<message><source>Tick the imagery, from the project's layers.</source><translation>Marque las imágenes, entre las capas del proyecto.</translation></message>
<message><source>Choose the footprints or points, from the project's layers.</source><translation>Elija las huellas o los puntos, entre las capas del proyecto.</translation></message>
<message><source>Choose the boundaries, from the project's layers of polygons.</source><translation>Elija los límites, entre las capas de polígonos del proyecto.</translation></message>
<message><source>Draw the area: click its corners on the map, then right-click.</source><translation>Dibuje el área: haga clic en sus esquinas en el mapa y luego clic derecho.</translation></message>
<message><source>Choose a country and a district.</source><translation>Elija un país y un distrito.</translation></message>
<message><source>Choose the building raster, from the project's layers.</source><translation>Elija el ráster de edificios, entre las capas del proyecto.</translation></message>
<message><source>Get the buildings: list what exists for the area, then fetch it.</source><translation>Obtenga los edificios: liste lo que existe del área y luego descárguelo.</translation></message>
<message><source>Choose the field that holds the population.</source><translation>Elija el campo que contiene la población.</translation></message>
<message><source>Choose the table of counts.</source><translation>Elija la tabla de recuentos.</translation></message>
<message><source>Type the number of people in the whole area.</source><translation>Escriba el número de personas de toda el área.</translation></message>
<message><source>Choose the layer of surveyed areas.</source><translation>Elija la capa de áreas encuestadas.</translation></message>
<message><source>Draw the area</source><translation>Dibujar el área</translation></message>
<message><source>There is no map to draw on. Add imagery or a basemap first.</source><translation>No hay mapa sobre el que dibujar. Añada primero imágenes o un mapa base.</translation></message>
<message><source>Choose a folder to save in.</source><translation>Elija una carpeta donde guardar.</translation></message>
<message><source>This project was saved with the earlier default of 5 people per dwelling. Hearth now goes by the buildings' size and surroundings, so a new run will differ. To keep 5, type it in.</source><translation>Este proyecto se guardó con el antiguo valor predeterminado de 5 personas por vivienda. Ahora Hearth se basa en el tamaño y el entorno de los edificios, así que una nueva ejecución será distinta. Para mantener 5, escríbalo.</translation></message>
<message><source>Run 'Agreement with other settlement layers' to get areas to review.</source><translation>Ejecute «Concordancia con otras capas de asentamientos» para obtener áreas que revisar.</translation></message>
<message><source>{count:,} areas, largest first. Press Next, and judge Hearth by the imagery.</source><translation>{count:,} áreas, las mayores primero. Pulse Siguiente y juzgue a Hearth por las imágenes.</translation></message>
<message><source> Marked {verdict}.</source><translation> Marcada como {verdict}.</translation></message>
<message><source>{rows} of {count:,}: {km2:.3f} km², settled in {kind}.{verdict}</source><translation>{rows} de {count:,}: {km2:.3f} km², poblado según {kind}.{verdict}</translation></message>
<message><source>The verdict could not be saved. Check that the layer's file can be written to.</source><translation>No se pudo guardar el veredicto. Compruebe que se puede escribir en el archivo de la capa.</translation></message>
<message><source>Run {number}: {title}</source><translation>Ejecución {number}: {title}</translation></message>
<message><source>{name} (run {number})</source><translation>{name} (ejecución {number})</translation></message>
<message><source>Compare them as two dates</source><translation>Compararlas como dos fechas</translation></message>
<message><source>Try the sample</source><translation>Probar el ejemplo</translation></message>
<message><source>Checking the inputs…</source><translation>Comprobando los datos…</translation></message>
<message><source>{area}, from {source}</source><translation>{area}, a partir de {source}</translation></message>
<message><source>%p%, about {seconds} left</source><translation>%p%, queda cerca de {seconds}</translation></message>
<message><source>Hearth sample (synthetic)</source><translation>Ejemplo de Hearth (sintético)</translation></message>
<message><source>Synthetic health facilities</source><translation>Establecimientos de salud sintéticos</translation></message>
<message><source>Synthetic place names</source><translation>Nombres de lugares sintéticos</translation></message>
<message><source>Synthetic roads</source><translation>Vías sintéticas</translation></message>
<message><source>Synthetic stream</source><translation>Arroyo sintético</translation></message>
<message><source>Synthetic wards</source><translation>Barrios sintéticos</translation></message>
<message><source>Synthetic blocks</source><translation>Manzanas sintéticas</translation></message>
<message><source>Synthetic village</source><translation>Pueblo sintético</translation></message>
<message><source>It should take about {seconds}, and up to {megabytes:,} MB of disk.</source><translation>Tardará cerca de {seconds} y ocupará hasta {megabytes:,} MB de disco.</translation></message>
<message><source>Careful takes {careful}, and fast {fast}.</source><translation>La calidad cuidadosa tarda {careful}, y la rápida {fast}.</translation></message>
<message><source>The total will be an assumption, not a count.</source><translation>El total será un supuesto, no un recuento.</translation></message>
<message><source>It assumes {assumption}.</source><translation>Supone {assumption}.</translation></message>
<message><source>Give one known total</source><translation>Indicar un total conocido</translation></message>
<message><source>Plan a survey</source><translation>Planificar una encuesta</translation></message>
<message><source>Previous</source><translation>Anterior</translation></message>
<message><source>Mean miss in a zone</source><translation>Desvío medio por zona</translation></message>
<message><source>Zones over 50% off</source><translation>Zonas con más del 50 % de desvío</translation></message>
<message><source>The error is as it was.</source><translation>El error no cambió.</translation></message>
<message><source>Better: the error fell by {share:.0%}.</source><translation>Mejor: el error bajó un {share:.0%}.</translation></message>
<message><source>Worse: the error rose by {share:.0%}.</source><translation>Peor: el error subió un {share:.0%}.</translation></message>
<message><source>The two cannot be checked against the same counts.</source><translation>Las dos ejecuciones no pueden comprobarse con los mismos recuentos.</translation></message>
<message><source>Before</source><translation>Antes</translation></message>
<message><source>After</source><translation>Después</translation></message>
<message><source>Since the last run.</source><translation>Desde la última ejecución.</translation></message>
<message><source>A run's total and its errors appear here.</source><translation>Aquí aparecen el total de una ejecución y sus errores.</translation></message>
<message><source>A report for each district</source><translation>Un informe por distrito</translation></message>
<message><source>Plots are drawn from a run's buildings. First press Run on the Inputs tab, with no counts if you have none.</source><translation>Las parcelas se sortean con los edificios de una ejecución. Pulse antes Ejecutar en la pestaña Datos, aunque no tenga recuentos.</translation></message>
<message><source>Draw the plots first.</source><translation>Sortee primero las parcelas.</translation></message>
<message><source>The form for KoBo and ODK is {file}. Upload it as it is.</source><translation>El formulario para KoBo y ODK es {file}. Súbalo tal cual.</translation></message>
<message><source>Draw plots</source><translation>Sortear parcelas</translation></message>
<message><source>Make maps and GPX</source><translation>Crear mapas y GPX</translation></message>
<message><source>A page to print for each plot, and its outline for phones and GPS receivers.</source><translation>Una página para imprimir por parcela, y su contorno para teléfonos y GPS.</translation></message>
<message><source>Maps</source><translation>Mapas</translation></message>
<message><source>Results</source><translation>Resultados</translation></message>
<message><source>If teams used the form, download its data from KoBo or ODK, and choose that file as it came.</source><translation>Si los equipos usaron el formulario, descargue sus datos de KoBo u ODK y elija ese archivo tal cual.</translation></message>
<message><source>If they counted on paper, type each plot's total under 'people', adding an average household for each that refused or was absent. Type 0 where nobody lives, and leave blank a plot that was not counted.</source><translation>Si contaron en papel, escriba el total de cada parcela en «people», sumando un hogar promedio por cada rechazo o ausencia. Ponga 0 donde no viva nadie y deje en blanco las parcelas no contadas.</translation></message>
<message><source>Type counts</source><translation>Escribir recuentos</translation></message>
<message><source>Estimate from the survey</source><translation>Estimar con la encuesta</translation></message>
<message><source>Downloaded file</source><translation>Archivo descargado</translation></message>
<message><source>&lt;b&gt;Choose the plots that the teams counted.&lt;/b&gt; They are plots.gpkg, in the folder of their form.</source><translation>&lt;b&gt;Elija las parcelas que contaron los equipos.&lt;/b&gt; Están en plots.gpkg, en la carpeta de su formulario.</translation></message>
<message><source>&lt;b&gt;The counts could not be saved.&lt;/b&gt; Save the layer's edits, and try again.</source><translation>&lt;b&gt;No se pudieron guardar los recuentos.&lt;/b&gt; Guarde los cambios de la capa y reintente.</translation></message>
<message><source>&lt;b&gt;No counts yet.&lt;/b&gt; Choose an export, or type them.</source><translation>&lt;b&gt;Aún no hay recuentos.&lt;/b&gt; Elija una exportación o escríbalos.</translation></message>
<message><source>Help</source><translation>Ayuda</translation></message>
<message><source>Click about 30 buildings on the imagery, above all of the kinds that Hearth misses, and some of its false alarms. A right click removes a mark. Or choose a layer of footprints for a small part of the scene. Then press Teach.</source><translation>Haga clic en unos 30 edificios de las imágenes, sobre todo de los tipos que Hearth omite, y en algunas de sus falsas alarmas. El clic derecho quita una marca. O elija una capa de huellas de una parte pequeña de la escena. Luego pulse Enseñar.</translation></message>
<message><source>Mark buildings</source><translation>Marcar edificios</translation></message>
<message><source>Mark false alarms</source><translation>Marcar falsas alarmas</translation></message>
<message><source>Tick the imagery on the Inputs tab, and mark some buildings.</source><translation>Marque las imágenes en la pestaña Datos y señale algunos edificios.</translation></message>
<message><source>Least certain spots</source><translation>Puntos más dudosos</translation></message>
<message><source>Spot {rows} of {count}. Mark it as a building or a false alarm.</source><translation>Punto {rows} de {count}. Márquelo como edificio o como falsa alarma.</translation></message>
<message><source>Press Next to see where the model is least certain.</source><translation>Pulse Siguiente para ver dónde duda más el modelo.</translation></message>
<message><source>Set up</source><translation>Configuración</translation></message>
<message><source>‹ All tools</source><translation>‹ Todas las herramientas</translation></message>
<message><source>Zoom in to see each building's outline.</source><translation>Acerque el mapa para ver el contorno de cada edificio.</translation></message>
<message><source>the map's view</source><translation>la vista del mapa</translation></message>
<message><source>Outlining the buildings in view…</source><translation>Trazando los edificios a la vista…</translation></message>
<message><source>This imagery is too coarse for outlines, so built cells are shown.</source><translation>Estas imágenes son demasiado gruesas para trazar contornos, así que se muestran las celdas construidas.</translation></message>
<message><source>Buildings found in this view</source><translation>Edificios hallados en esta vista</translation></message>
<message><source>Hearth population map</source><translation>Mapa de población Hearth</translation></message>
<message><source>It was stopped.</source><translation>Se detuvo.</translation></message>
<message><source>QGIS's Python has no pip. Install python3-pip (on Windows, with OSGeo4W Setup).</source><translation>El Python de QGIS no tiene pip. Instale python3-pip (en Windows, con OSGeo4W Setup).</translation></message>
<message><source>The disk is full. Free 300 MB and try again.</source><translation>El disco está lleno. Libere 300 MB y vuelva a intentarlo.</translation></message>
<message><source>The QGIS profile cannot be written to.</source><translation>No se puede escribir en el perfil de QGIS.</translation></message>
<message><source>The proxy did not let it through. Check Settings &gt; Options &gt; Network.</source><translation>El proxy no dejó pasar. Revise Configuración &gt; Opciones &gt; Red.</translation></message>
<message><source>The connection is intercepted, or the clock is wrong. Install from a folder of wheels.</source><translation>La conexión está interceptada o el reloj está mal. Instale desde una carpeta de wheels.</translation></message>
<message><source>There is no internet connection. Connect, or install from a folder of wheels.</source><translation>No hay conexión a Internet. Conéctese o instale desde una carpeta de wheels.</translation></message>
<message><source>No wheel was found for this Python and system. 'Copy diagnostics' says which they are.</source><translation>No se encontró ninguna wheel para este Python y este sistema. «Copiar diagnóstico» dice cuáles son.</translation></message>
<message><source>It needs Microsoft's latest Visual C++ Redistributable. Install that, and try again.</source><translation>Hace falta el último Visual C++ Redistributable de Microsoft. Instálelo y vuelva a intentarlo.</translation></message>
<message><source>Cannot find QGIS's Python to install with. The manual shows how to do it by hand.</source><translation>No se encuentra el Python de QGIS para instalar. El manual explica cómo hacerlo a mano.</translation></message>
<message><source>Report</source><translation>Informe</translation></message>
<message><source>HTML files (*.html)</source><translation>Archivos HTML (*.html)</translation></message>
<message><source>One web page to send on or print.</source><translation>Una sola página web para enviar o imprimir.</translation></message>
<message><source>Main table as CSV</source><translation>Tabla principal en CSV</translation></message>
<message><source>CSV files (*.csv)</source><translation>Archivos CSV (*.csv)</translation></message>
<message><source>The report's last table.</source><translation>La última tabla del informe.</translation></message>
<message><source>Tables as a workbook</source><translation>Tablas en un libro</translation></message>
<message><source>Excel workbooks (*.xlsx)</source><translation>Libros de Excel (*.xlsx)</translation></message>
<message><source>All the report's tables.</source><translation>Todas las tablas del informe.</translation></message>
<message><source>The summary as HTML</source><translation>El resumen en HTML</translation></message>
<message><source>Error before, on totals kept back</source><translation>Error antes, en los totales apartados</translation></message>
<message><source>Error after</source><translation>Error después</translation></message>
<message><source>Adapt to a Sentinel-2 scene</source><translation>Adaptar a una escena de Sentinel-2</translation></message>
<message><source>Adapts the Sentinel-2 network to your scene by convolutional expectation-maximisation, from a coarse built-up layer such as GHSL or from counted zones. If that does not better predict totals that were kept back, the file holds the shipped network. Give the file to 'Model file' in a run.
A model adapted to counts has seen them: check its map against other counts only.</source><translation>Adapta la red de Sentinel-2 a su escena mediante esperanza-maximización convolucional, a partir de una capa gruesa de lo construido, como GHSL, o de zonas contadas. Si con ello no predice mejor los totales apartados, el archivo contiene la red incluida. Indique el archivo en «Archivo de modelo» al ejecutar.
Un modelo adaptado a unos recuentos ya los ha visto: compruebe su mapa solo con otros recuentos.</translation></message>
<message><source>Sentinel-2 layers: stacks, or one for each band.</source><translation>Capas de Sentinel-2: multibanda, o una por banda.</translation></message>
<message><source>Settlement raster</source><translation>Ráster de asentamientos</translation></message>
<message><source>A coarse map of built-up land to start from.</source><translation>Un mapa grueso de lo construido como punto de partida.</translation></message>
<message><source>Counted zones to start from instead, or the area to learn in.</source><translation>Zonas contadas como otro punto de partida, o el área en la que aprender.</translation></message>
<message><source>People counted in each zone; empty where unknown.</source><translation>Personas contadas en cada zona; vacío si se desconoce.</translation></message>
<message><source>Adapted model</source><translation>Modelo adaptado</translation></message>
<message><source>An ONNX file.</source><translation>Un archivo ONNX.</translation></message>
<message><source>Whether adapting helped</source><translation>Si adaptar ayudó</translation></message>
<message><source>Choose a settlement raster, or boundaries with a population field: one of them.</source><translation>Elija un ráster de asentamientos o límites con un campo de población: uno de los dos.</translation></message>
<message><source>Agreement with other settlement layers</source><translation>Concordancia con otras capas de asentamientos</translation></message>
<message><source>Maps every combination of settled and empty between a building grid and one or two other layers (GHSL, WSF), and outlines the areas where Hearth disagrees with all of them, largest first, without single cells or unseen land.
Step through those areas on the dock's Tools tab to give each a verdict.</source><translation>Cartografía cada combinación de poblado y vacío entre una malla de edificios y una o dos capas más (GHSL, WSF), y delimita las áreas donde Hearth discrepa de todas, las mayores primero, sin celdas sueltas ni terreno no visto.
Recorra esas áreas en la pestaña Herramientas del panel para dar un veredicto a cada una.</translation></message>
<message><source>The grid to check.</source><translation>La malla que se comprueba.</translation></message>
<message><source>Other settlement layers</source><translation>Otras capas de asentamientos</translation></message>
<message><source>One or two; settled where band 1 is above 0.</source><translation>Una o dos; poblado donde la banda 1 es mayor que 0.</translation></message>
<message><source>Which layers call each cell settled.</source><translation>Qué capas dan cada celda por poblada.</translation></message>
<message><source>Where Hearth stands alone.</source><translation>Donde Hearth discrepa de todas.</translation></message>
<message><source>Gives everyone to their nearest facility, in bands of distance, and lists the settlements that nobody reaches.
Distance is a straight line, or a walk if you give roads or barriers such as rivers.</source><translation>Asigna cada persona a su establecimiento más cercano, por franjas de distancia, y lista los asentamientos sin cobertura.
La distancia es en línea recta, o a pie si indica vías o barreras, como ríos.</translation></message>
<message><source>'People per cell' from an earlier run.</source><translation>«Personas por celda» de una ejecución anterior.</translation></message>
<message><source>Include those outside the mapped area that its people could reach.</source><translation>Incluya los que están fuera del área cartografiada pero al alcance de sus habitantes.</translation></message>
<message><source>Their names</source><translation>Sus nombres</translation></message>
<message><source>If blank, Hearth looks for the field.</source><translation>Si se deja vacío, Hearth busca el campo.</translation></message>
<message><source>Bands end at</source><translation>Fin de las franjas</translation></message>
<message><source>2000, 5000 (m) or 30, 60 (min)</source><translation>2000, 5000 (m) o 30, 60 (min)</translation></message>
<message><source>From 'Settlements', with their names. If blank, they are found anew, with none.</source><translation>De «Asentamientos», con sus nombres. Si se deja vacío, se buscan de nuevo, sin nombres.</translation></message>
<message><source>New sites too</source><translation>También sitios nuevos</translation></message>
<message><source>More points to count as facilities, such as those from 'New sites'.</source><translation>Más puntos que contar como establecimientos, como los de «Sitios nuevos».</translation></message>
<message><source>Settlements beyond reach</source><translation>Asentamientos fuera de alcance</translation></message>
<message><source>Wholly or in part.</source><translation>Del todo o en parte.</translation></message>
<message><source>A polygon for each facility and band.</source><translation>Un polígono por establecimiento y franja.</translation></message>
<message><source>Change between two dates</source><translation>Cambio entre dos fechas</translation></message>
<message><source>Maps the buildings and people gained and lost between two dates, on the ground that was seen both times, with 90% intervals. Each date is a building grid, an image or a layer of footprints. A shift of up to 30 m, or another season or exposure, is not taken for change.
With the population grid of the first date, it also makes that of the second, which every planning tool takes.</source><translation>Cartografía los aumentos y disminuciones de edificios y personas entre dos fechas, en el terreno visto en ambas, con intervalos del 90 %. Cada fecha es una malla de edificios, una imagen o una capa de huellas. Un desplazamiento de hasta 30 m, u otra estación o exposición, no se toma por un cambio.
Con la malla de población de la primera fecha, crea también la de la segunda, que aceptan todas las herramientas de planificación.</translation></message>
<message><source>A building grid, an image or footprints. For several images, run 'Detect buildings' first.</source><translation>Una malla de edificios, una imagen o huellas. Con varias imágenes, ejecute antes «Detectar edificios».</translation></message>
<message><source>Each gets its own figures, and the totals are theirs.</source><translation>Cada una tiene sus cifras, y los totales son los de ellas.</translation></message>
<message><source>Where both dates' footprints are complete. Left empty: the land among each one's buildings.</source><translation>Donde las huellas de ambas fechas están completas. Si se deja vacío: el terreno entre los edificios de cada una.</translation></message>
<message><source>Population grid of the first date</source><translation>Malla de población, primera fecha</translation></message>
<message><source>'People per cell' from an earlier run. Left empty, the people in a building are assumed.</source><translation>«Personas por celda» de una ejecución anterior. Si se deja vacío, las personas por edificio se suponen.</translation></message>
<message><source>With no counts: tents and shelters hold far more people for their size than houses do.</source><translation>Sin recuentos: a igual tamaño, las tiendas y los refugios albergan a muchas más personas que las casas.</translation></message>
<message><source>Your own figure, for when there is no population grid.</source><translation>Su propia cifra, para cuando no hay malla de población.</translation></message>
<message><source>Of detection, for a date that is an image.</source><translation>De la detección, cuando una fecha es una imagen.</translation></message>
<message><source>A taught model, for a date that is an image.</source><translation>Un modelo enseñado, cuando una fecha es una imagen.</translation></message>
<message><source>Changed buildings</source><translation>Edificios con cambios</translation></message>
<message><source>An outline for each roof gained or lost.</source><translation>Un contorno por cada tejado nuevo o desaparecido.</translation></message>
<message><source>Change by zone</source><translation>Cambio por zona</translation></message>
<message><source>The zones, with their figures and intervals.</source><translation>Las zonas, con sus cifras e intervalos.</translation></message>
<message><source>Change map</source><translation>Mapa de cambios</translation></message>
<message><source>Buildings and people gained and lost, by cell.</source><translation>Aumento y disminución de edificios y personas, por celda.</translation></message>
<message><source>People per cell, second date</source><translation>Personas por celda, segunda fecha</translation></message>
<message><source>Made if the first date's population grid is given.</source><translation>Se crea si se indica la malla de población de la primera fecha.</translation></message>
<message><source>The building grid, unless one was given.</source><translation>La malla de edificios, salvo que se haya indicado una.</translation></message>
<message><source>Buildings, first date</source><translation>Edificios, primera fecha</translation></message>
<message><source>Buildings, second date</source><translation>Edificios, segunda fecha</translation></message>
<message><source>{figure}, low</source><translation>{figure}, mínimo</translation></message>
<message><source>{figure}, high</source><translation>{figure}, máximo</translation></message>
<message><source>Choose the first date and the second.</source><translation>Elija la primera fecha y la segunda.</translation></message>
<message><source>As further bands</source><translation>Como bandas adicionales</translation></message>
<message><source>Decides what is built; classes give its type</source><translation>Decide qué está construido; las clases dan su tipo</translation></message>
<message><source>Classify imagery</source><translation>Clasificar imágenes</translation></message>
<message><source>Makes a building grid of settled land from any multispectral raster, from Sentinel-1 radar, or from both, as the ImageCLEF teams did.
Maximum likelihood and minimum distance learn from training polygons. K-means needs none: run it once, look at its classes, then run it again with those that are built. The classes stay the same.</source><translation>Crea una malla de terreno poblado a partir de cualquier ráster multiespectral, de radar de Sentinel-1 o de ambos, como hicieron los equipos de ImageCLEF.
La máxima verosimilitud y la distancia mínima aprenden de polígonos de entrenamiento. K-medias no los necesita: ejecútelo una vez, mire sus clases y repita con las que están construidas. Las clases no cambian.</translation></message>
<message><source>Rasters with any bands, or one layer for each band.</source><translation>Rásteres con cualesquiera bandas, o una capa por banda.</translation></message>
<message><source>How pixels get their class.</source><translation>Cómo reciben los píxeles su clase.</translation></message>
<message><source>Training polygons</source><translation>Polígonos de entrenamiento</translation></message>
<message><source>Examples of built land and of all the other kinds.</source><translation>Ejemplos de terreno construido y de todos los demás tipos.</translation></message>
<message><source>Class field</source><translation>Campo de clase</translation></message>
<message><source>Each polygon's class, as a name or a number.</source><translation>La clase de cada polígono, por nombre o número.</translation></message>
<message><source>How many classes K-means looks for.</source><translation>Cuántas clases busca K-medias.</translation></message>
<message><source>Built classes</source><translation>Clases construidas</translation></message>
<message><source>Such as: town, village. To count buildings, give each its number a hectare: town=40, village=12</source><translation>Por ejemplo: ciudad, aldea. Para contar edificios, dé a cada una su número por hectárea: ciudad=40, aldea=12</translation></message>
<message><source>Radar</source><translation>Radar</translation></message>
<message><source>Terrain-corrected Sentinel-1 backscatter, linear or in decibels.</source><translation>Retrodispersión de Sentinel-1 corregida del terreno, lineal o en decibelios.</translation></message>
<message><source>Radar's part</source><translation>Papel del radar</translation></message>
<message><source>What radar does beside other imagery.</source><translation>Qué hace el radar junto a otras imágenes.</translation></message>
<message><source>Built from, dB</source><translation>Construido desde, dB</translation></message>
<message><source>Where radar decides: the least VV backscatter of built land. For VH, 7 dB less is taken.</source><translation>Cuando decide el radar: la menor retrodispersión VV de lo construido. Para VH se toman 7 dB menos.</translation></message>
<message><source>Area</source><translation>Área</translation></message>
<message><source>Only cells that these polygons touch are read. The rest is unseen.</source><translation>Solo se leen las celdas que tocan estos polígonos. El resto queda como no visto.</translation></message>
<message><source>The building grid.</source><translation>La malla de edificios.</translation></message>
<message><source>Classes</source><translation>Clases</translation></message>
<message><source>Each pixel's class, numbered from 1.</source><translation>La clase de cada píxel, numerada desde 1.</translation></message>
<message><source>Name the built classes, or ask for the map of classes to choose them from.</source><translation>Indique las clases construidas o pida el mapa de clases para elegirlas.</translation></message>
<message><source>Compare population grids</source><translation>Comparar mallas de población</translation></message>
<message><source>Scores several runs, or other people's grids (WorldPop, GHS-POP), against the same true counts: one table, and an error map for each in the report.
A zone that cannot be scored for one grid is left out for all. Hearth cannot know whether another maker's grid was made from these very counts, which would flatter it.</source><translation>Evalúa varias ejecuciones, o mallas de otros autores (WorldPop, GHS-POP), con los mismos recuentos reales: una tabla, y un mapa de error de cada una en el informe.
Una zona que no puede evaluarse para una malla se excluye para todas. Hearth no puede saber si la malla de otro autor se hizo con estos mismos recuentos, lo que la favorecería.</translation></message>
<message><source>Polygons with true counts.</source><translation>Polígonos con recuentos reales.</translation></message>
<message><source>True count field</source><translation>Campo del recuento real</translation></message>
<message><source>People counted in each zone.</source><translation>Personas contadas en cada zona.</translation></message>
<message><source>Population grids</source><translation>Mallas de población</translation></message>
<message><source>People per pixel, in any CRS.</source><translation>Personas por píxel, en cualquier SRC.</translation></message>
<message><source>Choose the population grids to compare.</source><translation>Elija las mallas de población que comparar.</translation></message>
<message><source>Detect buildings</source><translation>Detectar edificios</translation></message>
<message><source>Finds roofs in imagery of 1.5 m or finer, or built land in Sentinel-2, and sums them on the 1 arc-second grid. Band 1 of the building grid is built m², band 2 is buildings, and band 3 is the share of the cell that was seen.
Detection is the slow step. Give its grid to 'Estimate population' to try other counts or settings in seconds.</source><translation>Encuentra tejados en imágenes de 1,5 m o más finas, o terreno construido en Sentinel-2, y los suma en la malla de 1 segundo de arco. La banda 1 de la malla son los m² construidos, la banda 2 los edificios y la banda 3 la parte vista de la celda.
La detección es el paso lento. Dé su malla a «Estimar la población» para probar otros recuentos o ajustes en segundos.</translation></message>
<message><source>Distance to points</source><translation>Distancia a puntos</translation></message>
<message><source>Maps the straight-line distance to the nearest point (clinics, masts), and gives the curve of people by distance, with the distances within which 90, 95 and 99% of them live.</source><translation>Cartografía la distancia en línea recta al punto más cercano (clínicas, antenas) y da la curva de personas según la distancia, con las distancias dentro de las que vive el 90, el 95 y el 99 % de ellas.</translation></message>
<message><source>People per pixel.</source><translation>Personas por píxel.</translation></message>
<message><source>Points</source><translation>Puntos</translation></message>
<message><source>Distance to the nearest point</source><translation>Distancia al punto más cercano</translation></message>
<message><source>In km.</source><translation>En km.</translation></message>
<message><source>point of '{places}'</source><translation>punto de «{places}»</translation></message>
<message><source>Writes a report for each district from one run, so that all rest on the same rates and add up to the whole. Each has its own verdict, map, method, limits and sources.
Choose a layer of districts, or the run's zones with the field that names each one's district.</source><translation>Escribe un informe por distrito a partir de una sola ejecución, de modo que todos se basan en las mismas tasas y suman el total. Cada uno tiene su conclusión, mapa, método, limitaciones y fuentes.
Elija una capa de distritos, o las zonas de la ejecución con el campo que nombra el distrito de cada una.</translation></message>
<message><source>Any polygons.</source><translation>Polígonos cualesquiera.</translation></message>
<message><source>Polygons that share its value are one district. Left empty, each polygon gets a report.</source><translation>Los polígonos con el mismo valor forman un distrito. Si se deja vacío, cada polígono tiene su informe.</translation></message>
<message><source>Relative error</source><translation>Error relativo</translation></message>
<message><source>The same run's error layer, to give each report its checks.</source><translation>La capa de error de la misma ejecución, para dar a cada informe sus comprobaciones.</translation></message>
<message><source>Folder of reports</source><translation>Carpeta de informes</translation></message>
<message><source>No file in it is replaced.</source><translation>No se reemplaza ningún archivo en ella.</translation></message>
<message><source>Turns imagery, mapped buildings or both into a population map on the 1 arc-second grid.
A zone with a count keeps it, spread over its buildings. A zone without one is estimated, with an interval, from rates learned on the counted zones. With no counts at all, the total is an assumption. Land that the imagery does not show is unseen, not empty.
The error layer checks the map against a reference of finer true counts. Without one, it shows each zone as predicted from the others.</source><translation>Convierte imágenes, edificios cartografiados o ambos en un mapa de población sobre la malla de 1 segundo de arco.
Una zona con recuento lo conserva, repartido entre sus edificios. Una zona sin él se estima, con un intervalo, a partir de las tasas aprendidas en las zonas contadas. Sin ningún recuento, el total es un supuesto. El terreno que las imágenes no muestran es terreno no visto, no vacío.
La capa de error comprueba el mapa con una referencia de recuentos reales más finos. Sin ella, muestra cada zona tal como se predice a partir de las demás.</translation></message>
<message><source>Made earlier; instead of imagery.</source><translation>Ya hecha; en lugar de imágenes.</translation></message>
<message><source>The zones to map. They must not overlap. Left empty: all that the imagery or the buildings cover.</source><translation>Las zonas que cartografiar. No deben solaparse. Si se deja vacío: todo lo que cubren las imágenes o los edificios.</translation></message>
<message><source>Polygons with true counts, used only to measure the error.</source><translation>Polígonos con recuentos reales, usados solo para medir el error.</translation></message>
<message><source>People counted in each reference polygon.</source><translation>Personas contadas en cada polígono de referencia.</translation></message>
<message><source>For the report's title. Left empty, it is taken from the boundaries.</source><translation>Para el título del informe. Si se deja vacío, se toma de los límites.</translation></message>
<message><source>Earlier building grid</source><translation>Malla de edificios anterior</translation></message>
<message><source>Saves detecting again, if it was made from the same imagery, area and model.</source><translation>Evita repetir la detección, si se hizo con las mismas imágenes, área y modelo.</translation></message>
<message><source>People per cell</source><translation>Personas por celda</translation></message>
<message><source>Band 1 sums to the counts.</source><translation>La banda 1 suma los recuentos.</translation></message>
<message><source>Population density</source><translation>Densidad de población</translation></message>
<message><source>People per km², for looking at.</source><translation>Personas por km², para visualizar.</translation></message>
<message><source>Estimates per zone</source><translation>Estimaciones por zona</translation></message>
<message><source>The zones, with people, interval and dwellings.</source><translation>Las zonas, con personas, intervalo y viviendas.</translation></message>
<message><source>Unseen land</source><translation>Terreno no visto</translation></message>
<message><source>Land in the zones that was not seen, if there is any.</source><translation>El terreno de las zonas que no se vio, si lo hay.</translation></message>
<message><source>What each source added</source><translation>Aporte de cada fuente</translation></message>
<message><source>With footprints and imagery together: the land where only one of them has buildings.</source><translation>Con huellas e imágenes juntas: el terreno donde solo una de las dos fuentes tiene edificios.</translation></message>
<message><source>To score dwellings, choose the field of estimated dwellings too.</source><translation>Para evaluar las viviendas, elija también el campo de viviendas estimadas.</translation></message>
<message><source>Evaluate estimates</source><translation>Evaluar estimaciones</translation></message>
<message><source>Scores estimates against true counts with the ImageCLEF 2017 measures, and maps the relative error. The estimates are a field of the zones, or any raster of people per pixel, summed with exact pixel fractions.
A zone is left out, and counted, if it has no true count, if under 90% of it has an estimate, or if Hearth was given that very count. A true count of 0 is left out of AvgRelDelta alone.</source><translation>Compara estimaciones con recuentos reales mediante las medidas de ImageCLEF 2017 y cartografía el error relativo. Las estimaciones son un campo de las zonas, o cualquier ráster de personas por píxel, sumado con fracciones exactas de píxel.
Una zona se excluye, y se contabiliza, si no tiene recuento real, si menos del 90 % de ella tiene estimación o si Hearth recibió ese mismo recuento. Un recuento real de 0 solo se excluye de AvgRelDelta.</translation></message>
<message><source>Estimate field</source><translation>Campo de estimación</translation></message>
<message><source>Give this or a population grid.</source><translation>Indique esto o una malla de población.</translation></message>
<message><source>People per pixel, not per km².</source><translation>Personas por píxel, no por km².</translation></message>
<message><source>Region field</source><translation>Campo de región</translation></message>
<message><source>The report also scores each region apart.</source><translation>El informe también evalúa cada región por separado.</translation></message>
<message><source>Urban or rural field</source><translation>Campo urbano o rural</translation></message>
<message><source>Without it, a grid's own urban clusters tell them apart.</source><translation>Sin él, las distinguen las aglomeraciones urbanas de la propia malla.</translation></message>
<message><source>True dwellings field</source><translation>Campo de viviendas reales</translation></message>
<message><source>To score dwellings too.</source><translation>Para evaluar también las viviendas.</translation></message>
<message><source>Estimated dwellings field</source><translation>Campo de viviendas estimadas</translation></message>
<message><source>Not needed with Hearth's grid.</source><translation>No hace falta con la malla de Hearth.</translation></message>
<message><source>Give the estimates as either an estimate field or a population grid.</source><translation>Dé las estimaciones como un campo o como una malla de población.</translation></message>
<message><source>Export a population grid</source><translation>Exportar una malla de población</translation></message>
<message><source>Writes the people of a population grid on other pixels: 100 m, 1 km or any size, in any coordinate reference system, or on the grid of another raster, such as WorldPop's or GHS-POP's.
Each cell's people, dwellings and groups are shared among the new pixels by area, so the totals are kept. Land with no estimate is no-data, and land with nobody is 0.</source><translation>Pasa las personas de una malla de población a otros píxeles: de 100 m, 1 km o cualquier tamaño, en cualquier sistema de coordenadas, o sobre la malla de otro ráster, como la de WorldPop o GHS-POP.
Las personas, viviendas y grupos de cada celda se reparten entre los nuevos píxeles según la superficie, así que los totales se conservan. El terreno sin estimación queda sin datos, y el deshabitado vale 0.</translation></message>
<message><source>Cell size, m</source><translation>Tamaño de celda, m</translation></message>
<message><source>In a system of degrees, 100 m is 3 arc-seconds and 1,000 m is 30.</source><translation>En un sistema en grados, 100 m son 3 segundos de arco y 1 000 m son 30.</translation></message>
<message><source>Left empty, the UTM zone of the place.</source><translation>Si se deja vacío, la zona UTM del lugar.</translation></message>
<message><source>Take the grid of</source><translation>Tomar la malla de</translation></message>
<message><source>A raster whose pixels and extent to take, instead of a cell size and a system.</source><translation>Un ráster del que tomar los píxeles y la extensión, en lugar de un tamaño de celda y un sistema.</translation></message>
<message><source>Exported people</source><translation>Población exportada</translation></message>
<message><source>Band 1 is people per pixel.</source><translation>La banda 1 da las personas por píxel.</translation></message>
<message><source>GPX for phones</source><translation>GPX para teléfonos</translation></message>
<message><source>KML for phones</source><translation>KML para teléfonos</translation></message>
<message><source>The plan as a workbook</source><translation>El plan en un libro de cálculo</translation></message>
<message><source>Project for QField</source><translation>Proyecto para QField</translation></message>
<message><source>Writes what teams carry, for work areas or any other polygons: a PDF atlas with an overview and a page for each area, GPX and KML for phones, a folder that opens offline in QField, and the plan as a workbook.
No file of yours in the folder is replaced, nor an earlier pack that has been changed.</source><translation>Genera lo que llevan los equipos, para áreas de trabajo o cualesquiera otros polígonos: un atlas en PDF con una vista general y una página por área, GPX y KML para teléfonos, una carpeta que se abre sin conexión en QField y el plan en un libro de cálculo.
No se reemplaza ningún archivo suyo de la carpeta, ni un paquete anterior que se haya modificado.</translation></message>
<message><source>Drawn on the maps.</source><translation>Se dibujan en los mapas.</translation></message>
<message><source>Drawn on the maps, marked for phones, and listed in the workbook.</source><translation>Se dibujan en los mapas, se marcan para los teléfonos y se listan en el libro.</translation></message>
<message><source>Each polygon gets a page.</source><translation>Cada polígono tiene su página.</translation></message>
<message><source>Name field</source><translation>Campo de nombre</translation></message>
<message><source>Found if left empty.</source><translation>Se busca si se deja vacío.</translation></message>
<message><source>Title</source><translation>Título</translation></message>
<message><source>Such as the campaign and the district.</source><translation>Por ejemplo, la campaña y el distrito.</translation></message>
<message><source>Shown under the maps, and copied for QField.</source><translation>Se muestran de fondo en los mapas y se copian para QField.</translation></message>
<message><source>Outlines, points, or a building grid.</source><translation>Contornos, puntos o una malla de edificios.</translation></message>
<message><source>Gives the buildings their people, and the areas any figures that they lack.</source><translation>Da a los edificios sus habitantes, y a las áreas las cifras que les falten.</translation></message>
<message><source>Paper</source><translation>Papel</translation></message>
<message><source>The size of the pages.</source><translation>El tamaño de las páginas.</translation></message>
<message><source>Listed in the workbook, and kept for QField.</source><translation>Se listan en el libro y se conservan para QField.</translation></message>
<message><source>Drawn on the maps. They name each building's zone.</source><translation>Se dibujan en los mapas. Dan nombre a la zona de cada edificio.</translation></message>
<message><source>Further credits</source><translation>Otras atribuciones</translation></message>
<message><source>Printed on each page, after those that the layers carry.</source><translation>Se imprimen en cada página, después de las que traen las capas.</translation></message>
<message><source>For the pack.</source><translation>Para el paquete.</translation></message>
<message><source>Pages</source><translation>Páginas</translation></message>
<message><source>'{given}' is no country's code. Give its three letters, such as SLE.</source><translation>«{given}» no es el código de ningún país. Indique sus tres letras, por ejemplo SLE.</translation></message>
<message><source>The rest was fetched, and is in {folder}.</source><translation>El resto se descargó y está en {folder}.</translation></message>
<message><source>Fetches open data for an area: boundaries with their counts, buildings, imagery, and OpenStreetMap's places, health facilities, roads and rivers. Only the area is kept, with its credit and licence, for use offline.
Files of buildings can be hundreds of megabytes, so list them first. A run that is stopped goes on from where it was when it is run again with the same folder.</source><translation>Descarga datos abiertos de un área: límites con sus recuentos, edificios, imágenes, y los lugares, establecimientos de salud, vías y ríos de OpenStreetMap. Solo se conserva el área, con su atribución y licencia, para usarla sin conexión.
Los archivos de edificios pueden ocupar cientos de megabytes, así que lístelos primero. Una ejecución detenida sigue desde donde iba si se repite con la misma carpeta.</translation></message>
<message><source>The services are told its extent, and nothing else of it.</source><translation>A los servicios solo se les comunica su extensión, nada más.</translation></message>
<message><source>What to get</source><translation>Qué obtener</translation></message>
<message><source>Any number of these.</source><translation>Tantos como quiera.</translation></message>
<message><source>Only list what exists</source><translation>Solo listar lo que existe</translation></message>
<message><source>Gives each one's size, date and licence, and fetches none.</source><translation>Da el tamaño, la fecha y la licencia de cada uno, sin descargar nada.</translation></message>
<message><source>Its three letters, such as SLE, for boundaries. Left empty: the one that has most of the area.</source><translation>Sus tres letras, por ejemplo SLE, para los límites. Si se deja vacío: el que contiene la mayor parte del área.</translation></message>
<message><source>No file in it is replaced. Left empty: open_data in the project's folder.</source><translation>No se reemplaza ningún archivo en ella. Si se deja vacío: open_data en la carpeta del proyecto.</translation></message>
<message><source>Open data for {place}</source><translation>Datos abiertos de {place}</translation></message>
<message><source>What exists</source><translation>Lo que existe</translation></message>
<message><source>Fetched</source><translation>Descargado</translation></message>
<message><source>Floors field</source><translation>Campo de plantas</translation></message>
<message><source>A blank takes the median of its building type. Found if left empty.</source><translation>Un valor vacío toma la mediana de su tipo de edificio. Se busca si se deja vacío.</translation></message>
<message><source>Height field</source><translation>Campo de altura</translation></message>
<message><source>In metres, for buildings with no floors given. Found if left empty.</source><translation>En metros, para edificios sin número de plantas. Se busca si se deja vacío.</translation></message>
<message><source>Type field</source><translation>Campo de tipo</translation></message>
<message><source>OpenStreetMap's values: house, garage, school… Found if left empty.</source><translation>Los valores de OpenStreetMap: house, garage, school… Se busca si se deja vacío.</translation></message>
<message><source>Confidence field</source><translation>Campo de confianza</translation></message>
<message><source>From 0 to 1. Found if left empty.</source><translation>De 0 a 1. Se busca si se deja vacío.</translation></message>
<message><source>Roof area field</source><translation>Campo de superficie de tejado</translation></message>
<message><source>In m², for points, which else get 60. Found if left empty.</source><translation>En m², para puntos, que si no reciben 60. Se busca si se deja vacío.</translation></message>
<message><source>Building grid from footprints</source><translation>Malla de edificios a partir de huellas</translation></message>
<message><source>Makes the same building grid as 'Detect buildings' from polygons or points that are already mapped, such as OpenStreetMap's, Google Open Buildings, Microsoft's or Overture's. Floors and building types, where the layer has them, help 'Estimate population' to tell homes from the rest.
Such layers have holes. 'Estimate population' takes a counted zone with far too few roofs for unmapped.</source><translation>Crea la misma malla que «Detectar edificios» a partir de polígonos o puntos ya cartografiados, como los de OpenStreetMap, Google Open Buildings, Microsoft u Overture. Las plantas y los tipos de edificio, si la capa los tiene, ayudan a «Estimar la población» a distinguir los hogares del resto.
Estas capas tienen huecos. «Estimar la población» toma por no cartografiada una zona contada con muy pocos tejados.</translation></message>
<message><source>A polygon or a point for each building: a layer, or a .csv, .csv.gz, .osm or .pbf file as downloaded.</source><translation>Un polígono o un punto por edificio: una capa, o un archivo .csv, .csv.gz, .osm o .pbf tal como se descargó.</translation></message>
<message><source>Keep where each roof stands</source><translation>Guardar la posición de cada tejado</translation></message>
<message><source>Lets this grid be compared with another date's roof by roof. Several times slower.</source><translation>Permite comparar esta malla con la de otra fecha, tejado por tejado. Varias veces más lento.</translation></message>
<message><source>Buildings in the grid</source><translation>Edificios en la malla</translation></message>
<message><source>Features skipped</source><translation>Objetos omitidos</translation></message>
<message><source>Building grid from a settlement raster</source><translation>Malla de edificios a partir de un ráster de asentamientos</translation></message>
<message><source>Makes a building grid from a raster of built-up land in any CRS, such as GHS-BUILT-S, the World Settlement Footprint or WorldPop's building counts. A yes-or-no raster gives settled land, and the others give roof area.</source><translation>Crea una malla de edificios a partir de un ráster de lo construido en cualquier SRC, como GHS-BUILT-S, el World Settlement Footprint o los recuentos de edificios de WorldPop. Un ráster binario da terreno poblado, y los demás, superficie de tejado.</translation></message>
<message><source>No-data is unseen, unless the raster writes it for empty land.</source><translation>El valor sin datos cuenta como no visto, salvo que el ráster lo use para el terreno vacío.</translation></message>
<message><source>Percent within 100 m</source><translation>Porcentaje a menos de 100 m</translation></message>
<message><source>Percent within 500 m</source><translation>Porcentaje a menos de 500 m</translation></message>
<message><source>Check against household points</source><translation>Comprobar con puntos de hogares</translation></message>
<message><source>Gives the share of surveyed households within 100 m and 500 m of a settled cell, and a layer of those beyond 100 m. Households on unseen land are left out and counted.
Their positions are confidential: they never enter the report or the log. The layer of missed households does hold them, so guard it as you guard the survey.</source><translation>Da la parte de los hogares encuestados a menos de 100 m y de 500 m de una celda poblada, y una capa de los que están a más de 100 m. Los hogares en terreno no visto se excluyen y se contabilizan.
Sus posiciones son confidenciales: nunca entran en el informe ni en el registro. La capa de hogares omitidos sí las contiene, así que protéjala como la encuesta.</translation></message>
<message><source>Where people are known to live.</source><translation>Donde se sabe que vive gente.</translation></message>
<message><source>Missed households</source><translation>Hogares omitidos</translation></message>
<message><source>With distance_m, which is empty beyond 500 m.</source><translation>Con distance_m, que queda vacío a más de 500 m.</translation></message>
<message><source>People in the area</source><translation>Personas en el área</translation></message>
<message><source>People only spread evenly</source><translation>Personas solo repartidas por igual</translation></message>
<message><source>People in an area</source><translation>Personas en un área</translation></message>
<message><source>Counts who lives in polygons or under a raster mask (a flood, clinic catchments) from a finished population grid, with exact cell fractions: people with a 90% interval, dwellings, each sex and age group that the census had, and how many people were only spread evenly for want of buildings.
Each polygon gets its own figures. The totals count ground under several polygons once.</source><translation>Cuenta quién vive en unos polígonos o bajo una máscara ráster (una inundación, áreas de salud) a partir de una malla de población terminada, con fracciones exactas de celda: personas con un intervalo del 90 %, viviendas, cada grupo de sexo y edad del censo, y cuántas personas solo se repartieron por igual a falta de edificios.
Cada polígono tiene sus propias cifras. Los totales cuentan una sola vez el terreno que está bajo varios polígonos.</translation></message>
<message><source>Give these or a mask.</source><translation>Indique estas o una máscara.</translation></message>
<message><source>Mask</source><translation>Máscara</translation></message>
<message><source>The area is where band 1 is above 0.</source><translation>El área es donde la banda 1 es mayor que 0.</translation></message>
<message><source>People by area</source><translation>Personas por área</translation></message>
<message><source>The polygons with their figures.</source><translation>Los polígonos con sus cifras.</translation></message>
<message><source>Choose a population grid, and either polygons or a mask.</source><translation>Elija una malla de población, y polígonos o bien una máscara.</translation></message>
<message><source>Share of the labelled cells seen</source><translation>Parte vista de las celdas etiquetadas</translation></message>
<message><source>Score detection against footprints</source><translation>Evaluar la detección con huellas</translation></message>
<message><source>Gives the precision, recall and coverage of a building grid, cell by cell, against footprints that are known to be complete in some area. A cell is settled from 10 m² of footprint and empty with none; a detection takes 5 m².</source><translation>Da la precisión, la exhaustividad y la cobertura de una malla de edificios, celda a celda, frente a huellas que se sabe completas en un área. Una celda está poblada desde 10 m² de huella y vacía sin ninguna; una detección requiere 5 m².</translation></message>
<message><source>The grid to score.</source><translation>La malla que se evalúa.</translation></message>
<message><source>Labelled footprints</source><translation>Huellas etiquetadas</translation></message>
<message><source>The true buildings.</source><translation>Los edificios reales.</translation></message>
<message><source>Labelled area</source><translation>Área etiquetada</translation></message>
<message><source>Where the footprints are complete.</source><translation>Donde las huellas están completas.</translation></message>
<message><source>Cell size, arc-seconds</source><translation>Tamaño de celda, segundos de arco</translation></message>
<message><source>The HRSL paper uses 2, to allow for misalignment.</source><translation>El artículo HRSL usa 2, para tolerar desajustes.</translation></message>
<message><source>Urban areas</source><translation>Áreas urbanas</translation></message>
<message><source>To score urban and rural apart; 'Urban clusters' makes them.</source><translation>Para evaluar lo urbano y lo rural por separado; «Aglomeraciones urbanas» las crea.</translation></message>
<message><source>People in settlements</source><translation>Personas en asentamientos</translation></message>
<message><source>People in none, who are only spread evenly</source><translation>Personas fuera de ellos, solo repartidas por igual</translation></message>
<message><source>Outlines each town, village and hamlet, by the gaps between settled cells, and counts its people.
With place names, it flags the settlements that have no name and the names that have no settlement: those are the ones that campaigns miss.</source><translation>Delimita cada ciudad, pueblo y caserío según los vacíos entre celdas pobladas, y cuenta sus habitantes.
Con nombres de lugares, señala los asentamientos sin nombre y los nombres sin asentamiento: son los que las campañas pasan por alto.</translation></message>
<message><source>Farthest from its name, m</source><translation>Distancia máx. al nombre, m</translation></message>
<message><source>A point names the nearest settlement, if that has a home this near.</source><translation>Un punto da nombre al asentamiento más cercano, si este tiene una vivienda a esta distancia o menos.</translation></message>
<message><source>To say which each settlement is in. If blank, the grid's own.</source><translation>Para indicar en cuál está cada asentamiento. Si se deja vacío, las de la malla.</translation></message>
<message><source>The most populous first.</source><translation>Los más poblados primero.</translation></message>
<message><source>The places near which no home was found.</source><translation>Los lugares cerca de los cuales no se halló ninguna vivienda.</translation></message>
<message><source>Finds where a number of new posts reach the most people, or how few reach a share of them. They go on settled land, or on candidates such as schools.
People within reach of an existing facility are not counted twice. Distance is measured as in 'Catchments'.</source><translation>Halla dónde un número dado de puestos nuevos cubre a más personas, o cuántos bastan para cubrir a una parte de ellas. Se ubican en terreno poblado, o en candidatos como escuelas.
Las personas al alcance de un establecimiento existente no se cuentan dos veces. La distancia se mide como en «Áreas de captación».</translation></message>
<message><source>How many sites</source><translation>Número de sitios</translation></message>
<message><source>Give this or a share.</source><translation>Indique esto o un porcentaje.</translation></message>
<message><source>Or % to reach</source><translation>O % por cubrir</translation></message>
<message><source>Of all the people, those whom existing facilities reach included.</source><translation>De toda la población, incluida la que cubren los establecimientos existentes.</translation></message>
<message><source>Existing facilities</source><translation>Establecimientos actuales</translation></message>
<message><source>Their people are reached already.</source><translation>Su población ya está cubierta.</translation></message>
<message><source>Candidates</source><translation>Candidatos</translation></message>
<message><source>If blank, a site can be on any settled land.</source><translation>Si se deja vacío, un sitio puede estar en cualquier terreno poblado.</translation></message>
<message><source>Keep every candidate</source><translation>Conservar todos los candidatos</translation></message>
<message><source>Count the people whom the candidates reach as they stand, and choose nothing.</source><translation>Cuenta a las personas que cubren los candidatos tal como están, sin elegir nada.</translation></message>
<message><source>To say which each site is in.</source><translation>Para indicar en cuál está cada sitio.</translation></message>
<message><source>Each adds the most to those before it.</source><translation>Cada uno añade lo máximo a los anteriores.</translation></message>
<message><source>People whom existing facilities reach</source><translation>Personas cubiertas por los establecimientos actuales</translation></message>
<message><source>New sites found</source><translation>Sitios nuevos hallados</translation></message>
<message><source>Choose the candidates to keep, or clear 'Keep every candidate'.</source><translation>Elija los candidatos que conservar, o desmarque «Conservar todos los candidatos».</translation></message>
<message><source>Give either the number of new sites or the share of people to reach.</source><translation>Indique el número de sitios nuevos o el porcentaje de población por cubrir: uno de los dos.</translation></message>
<message><source>Give the share to reach in percent, such as 90.</source><translation>Indique la parte por cubrir en porcentaje, por ejemplo 90.</translation></message>
<message><source>Plots to count</source><translation>Parcelas por contar</translation></message>
<message><source>Spare plots</source><translation>Parcelas de reserva</translation></message>
<message><source>Precision to expect, ± %</source><translation>Precisión esperada, ± %</translation></message>
<message><source>Draw survey plots</source><translation>Sortear parcelas de encuesta</translation></message>
<message><source>Draws plots that a team can count in a few hours, from every kind of settlement and from land where no building was found. Give a number of plots to learn the precision that it buys, or a precision to learn the number.
It also writes a form for KoBo and ODK. Keep the plots: their counts go back into 'Estimate population'.</source><translation>Sortea parcelas que un equipo puede contar en pocas horas, en cada tipo de asentamiento y donde no se halló ningún edificio. Indique un número de parcelas para saber la precisión, o una precisión para saber el número.
También crea un formulario para KoBo y ODK. Conserve las parcelas: sus recuentos se usan después en «Estimar la población».</translation></message>
<message><source>'Buildings' from an earlier run.</source><translation>«Edificios» de una ejecución anterior.</translation></message>
<message><source>The land whose people you want to know.</source><translation>El terreno cuya población quiere conocer.</translation></message>
<message><source>Without spares. If this and the precision are blank, {count}.</source><translation>Sin las reservas. Si esto y la precisión quedan vacíos, {count}.</translation></message>
<message><source>Or precision, ± %</source><translation>O precisión, ± %</translation></message>
<message><source>Half the width of the total's 90% interval: 10 for ±10%.</source><translation>La mitad de la amplitud del intervalo del 90 % del total: 10 para ±10 %.</translation></message>
<message><source>Most buildings in a plot</source><translation>Máx. de edificios por parcela</translation></message>
<message><source>Fifty take a team about four hours.</source><translation>Cincuenta le llevan a un equipo unas cuatro horas.</translation></message>
<message><source>Its plots are more alike, so fewer are needed.</source><translation>Sus parcelas se parecen más, así que hacen falta menos.</translation></message>
<message><source>Spares, %</source><translation>Reservas, %</translation></message>
<message><source>Further plots, to stand in for those that cannot be reached.</source><translation>Parcelas adicionales, para sustituir a las inaccesibles.</translation></message>
<message><source>Variation between plots, %</source><translation>Variación entre parcelas, %</translation></message>
<message><source>Of their people, for the same buildings. The forecast of precision assumes it: if blank, {usual:.0%}, or {camp:.0%} in a camp.</source><translation>De su población, con los mismos edificios. La precisión esperada depende de ella: si se deja vacío, {usual:.0%}, o {camp:.0%} en un campamento.</translation></message>
<message><source>Lakes, airports and the like, which get no plots. Give the estimate the same.</source><translation>Lagos, aeropuertos y similares, donde no se sortean parcelas. Indique los mismos en la estimación.</translation></message>
<message><source>Seed</source><translation>Semilla</translation></message>
<message><source>The same seed draws the same plots. Drawing again until you like them biases the survey.</source><translation>La misma semilla da las mismas parcelas. Repetir el sorteo hasta que le gusten sesga la encuesta.</translation></message>
<message><source>Survey plots</source><translation>Parcelas de la encuesta</translation></message>
<message><source>Keep them: they hold the survey's weights.</source><translation>Consérvelas: contienen los pesos muestrales.</translation></message>
<message><source>Form for KoBo and ODK</source><translation>Formulario para KoBo y ODK</translation></message>
<message><source>An XLSForm, to upload as it is.</source><translation>Un XLSForm, para subir tal cual.</translation></message>
<message><source>Give a number of plots or a precision, but not both: each decides the other.</source><translation>Indique un número de parcelas o una precisión, pero no ambos: uno determina el otro.</translation></message>
<message><source>Add target groups</source><translation>Añadir grupos objetivo</translation></message>
<message><source>Copies a population grid with target groups that you give as shares of all the people, such as 'under five: 17%'. Every table and layer that is made from the copy has a field for each.
They replace any that were typed before. Groups from the census stay.</source><translation>Copia una malla de población con grupos objetivo que usted indica como partes de la población total, por ejemplo «menores de cinco años: 17 %». Cada tabla y capa hecha a partir de la copia tiene un campo por grupo.
Sustituyen a los que se escribieron antes. Los grupos del censo se mantienen.</translation></message>
<message><source>Shares of all the people, such as: under five: 17%; pregnant women: 4%</source><translation>Partes de la población total, por ejemplo: menores de cinco años: 17 %; embarazadas: 4 %</translation></message>
<message><source>The same grid, with the groups.</source><translation>La misma malla, con los grupos.</translation></message>
<message><source>Groups</source><translation>Grupos</translation></message>
<message><source>Group</source><translation>Grupo</translation></message>
<message><source>Precision before, on marks kept back</source><translation>Precisión antes, en las marcas apartadas</translation></message>
<message><source>Precision after</source><translation>Precisión después</translation></message>
<message><source>Recall before</source><translation>Exhaustividad antes</translation></message>
<message><source>Recall after</source><translation>Exhaustividad después</translation></message>
<message><source>Teach it my area</source><translation>Enseñarle mi área</translation></message>
<message><source>Adapts the roof model to your imagery from a few marks: about 30 buildings, above all of the kinds that it misses, and some of its false alarms. Footprints for a small part of the scene serve as well.
Each mark is scored by a model that has not seen it. If teaching does not do better on those, the file holds the shipped model. Give the file to 'Model file' in a run, or to a colleague.</source><translation>Adapta el modelo de tejados a sus imágenes con unas pocas marcas: unos 30 edificios, sobre todo de los tipos que omite, y algunas de sus falsas alarmas. También sirven huellas de una pequeña parte de la escena.
Cada marca la evalúa un modelo que no la ha visto. Si enseñar no mejora con ellas, el archivo contiene el modelo incluido. Indique el archivo en «Archivo de modelo» al ejecutar, o déselo a un colega.</translation></message>
<message><source>The imagery that the marks are on.</source><translation>Las imágenes sobre las que están las marcas.</translation></message>
<message><source>A point on each roof, or its outline.</source><translation>Un punto en cada tejado, o su contorno.</translation></message>
<message><source>False alarms</source><translation>Falsas alarmas</translation></message>
<message><source>Things that are no buildings.</source><translation>Cosas que no son edificios.</translation></message>
<message><source>Land in which every building is marked.</source><translation>Terreno en el que están marcados todos los edificios.</translation></message>
<message><source>Taught model</source><translation>Modelo enseñado</translation></message>
<message><source>Where marks would teach the most.</source><translation>Donde más enseñarían las marcas.</translation></message>
<message><source>Whether teaching helped</source><translation>Si enseñar ayudó</translation></message>
<message><source>Urban clusters</source><translation>Aglomeraciones urbanas</translation></message>
<message><source>Finds urban clusters: touching 1 km cells of equal area, each with 300 people or more, that together hold 5,000. Gives the urban share, a layer of the distance to the nearest cluster, and the distances within which 90, 95 and 99% of people live.
A town outside the grid is unknown to it, so distances near the edge can be too long.</source><translation>Encuentra aglomeraciones urbanas: celdas contiguas de 1 km de igual superficie, con 300 personas o más cada una, que reúnen 5000. Da la parte urbana, una capa de la distancia a la aglomeración más cercana y las distancias dentro de las que vive el 90, el 95 y el 99 % de las personas.
No conoce las ciudades de fuera de la malla, así que las distancias cerca del borde pueden ser demasiado largas.</translation></message>
<message><source>Least people per km²</source><translation>Mínimo de personas por km²</translation></message>
<message><source>In each cell of a cluster.</source><translation>En cada celda de una aglomeración.</translation></message>
<message><source>Least people in a cluster</source><translation>Mínimo de personas por aglomeración</translation></message>
<message><source>In all its cells together.</source><translation>En todas sus celdas juntas.</translation></message>
<message><source>Largest first.</source><translation>Las mayores primero.</translation></message>
<message><source>Distance to the nearest cluster</source><translation>Distancia a la aglomeración más cercana</translation></message>
<message><source>Percent of people in clusters</source><translation>Porcentaje de personas en aglomeraciones</translation></message>
<message><source>Total the verdicts on disagreements</source><translation>Sumar los veredictos sobre las discrepancias</translation></message>
<message><source>Adds up the reviewed disagreements as the HRSL paper does: false positives, false negatives, valid and undetermined, as shares of the land compared and of the land that Hearth calls settled.</source><translation>Suma las discrepancias revisadas como hace el artículo HRSL: falsos positivos, falsos negativos, válidos e indeterminados, como partes del terreno comparado y del terreno que Hearth da por poblado.</translation></message>
<message><source>From 'Agreement with other settlement layers'.</source><translation>De «Concordancia con otras capas de asentamientos».</translation></message>
<message><source>People in work areas</source><translation>Personas en áreas de trabajo</translation></message>
<message><source>People outside the zones</source><translation>Personas fuera de las zonas</translation></message>
<message><source>Doses or kits</source><translation>Dosis o kits</translation></message>
<message><source>Divides the inhabited land into compact areas of about the same number of people, each in one piece and in one zone. Small villages stay whole, and borders follow the roads and rivers that you give.
Where homes are scattered, an area is limited by the walk across it instead.</source><translation>Divide el terreno habitado en áreas compactas de población parecida, cada una de una pieza y en una sola zona. Los pueblos pequeños quedan enteros, y los bordes siguen las vías y los ríos que usted indique.
Donde las viviendas están dispersas, lo que limita un área es el recorrido a pie para cruzarla.</translation></message>
<message><source>Of all ages. Most areas come within 20% of it.</source><translation>De todas las edades. La mayoría de las áreas se aparta menos de un 20 % de esta cifra.</translation></message>
<message><source>Longest walk across, m</source><translation>Recorrido máx. a pie, m</translation></message>
<message><source>No two homes of an area are further apart. If blank, 4,000 m, or more for areas of over 2,000 people.</source><translation>Dos viviendas de un área nunca distan más. Si se deja vacío, 4 000 m, o más para áreas de más de 2 000 personas.</translation></message>
<message><source>No area crosses their boundaries, or lies outside them.</source><translation>Ningún área cruza sus límites ni queda fuera de ellas.</translation></message>
<message><source>Or any lines that a team can see on the ground.</source><translation>O cualquier línea que un equipo pueda ver sobre el terreno.</translation></message>
<message><source>More lines to follow. Polygons give their outlines.</source><translation>Más líneas que seguir. Los polígonos aportan sus contornos.</translation></message>
<message><source>Doses or kits a person</source><translation>Dosis o kits por persona</translation></message>
<message><source>With any allowance for waste: 1.15.</source><translation>Con el factor de pérdida, si lo hay: 1,15.</translation></message>
<message><source>People a team serves a day</source><translation>Personas por equipo y día</translation></message>
<message><source>Gives team-days.</source><translation>Da los días-equipo.</translation></message>
<message><source>Group served</source><translation>Grupo atendido</translation></message>
<message><source>One of the grid's groups. If blank, everybody.</source><translation>Uno de los grupos de la malla. Si se deja vacío, toda la población.</translation></message>
<message><source>Zone by zone, from north to south.</source><translation>Zona por zona, de norte a sur.</translation></message>
<message><source>3 or more lost</source><translation>3 o más desaparecidos</translation></message>
<message><source>1 or 2 lost</source><translation>1 o 2 desaparecidos</translation></message>
<message><source>No net change</source><translation>Sin cambio neto</translation></message>
<message><source>1 or 2 gained</source><translation>1 o 2 nuevos</translation></message>
<message><source>3 or more gained</source><translation>3 o más nuevos</translation></message>
<message><source>Buildings in a 30 m cell</source><translation>Edificios por celda de 30 m</translation></message>
<message><source>Gained</source><translation>Nuevo</translation></message>
<message><source>Lost</source><translation>Desaparecido</translation></message>
<message><source>'{features}' has no scored zone.</source><translation>«{features}» no tiene ninguna zona evaluada.</translation></message>
<message><source>'{name}' has no points. Choose another layer, or clear its filter or selection.</source><translation>«{name}» no tiene puntos. Elija otra capa o quite su filtro o selección.</translation></message>
<message><source>This area</source><translation>Esta área</translation></message>
<message><source>Settled land</source><translation>Terreno poblado</translation></message>
<message><source>Areas, with their pages</source><translation>Áreas, con sus páginas</translation></message>
<message><source>Other areas</source><translation>Otras áreas</translation></message>
<message><source>page {number}</source><translation>página {number}</translation></message>
<message><source>Cannot write the maps. Check that the disk has room.</source><translation>No se pueden escribir los mapas. Compruebe que hay espacio en el disco.</translation></message>
<message><source>Scale 1:{scale:,.0f} at full size. Degrees on WGS 84.</source><translation>Escala 1:{scale:,.0f} a tamaño real. Grados en WGS 84.</translation></message>
<message><source>Close-up of the square, 1:{scale:,.0f}</source><translation>Detalle del recuadro, 1:{scale:,.0f}</translation></message>
<message><source>Page {number} of {count}</source><translation>Página {number} de {count}</translation></message>
<message><source>The imagery shows nothing on the pages of {names}.</source><translation>Las imágenes no muestran nada en las páginas de {names}.</translation></message>
<message><source>Background</source><translation>Fondo</translation></message>
<message><source>Cannot write the project for QField ({cause}).</source><translation>No se puede escribir el proyecto para QField ({cause}).</translation></message>
<message><source>filtered</source><translation>filtrada</translation></message>
<message><source>Cannot open the layer for '{label}'. Check that its file is there and whole.</source><translation>No se puede abrir la capa de «{label}». Compruebe que su archivo existe y está completo.</translation></message>
<message><source>'{text}' is no coordinate reference system. Give a code such as EPSG:32748.</source><translation>«{text}» no es un sistema de coordenadas. Indique un código como EPSG:32748.</translation></message>
<message><source>, selected features</source><translation>, objetos seleccionados</translation></message>
<message><source>Cannot reach {host} ({cause}). Check the connection, and QGIS's proxy under Options &gt; Network.</source><translation>No se puede conectar con {host} ({cause}). Compruebe la conexión y el proxy de QGIS en Opciones &gt; Red.</translation></message>
<message><source>'{name}' does not reach the boundaries. Choose imagery of the same place.</source><translation>«{name}» no llega a los límites. Elija imágenes del mismo lugar.</translation></message>
<message><source>This would download {area:,.0f} km² of '{name}', and one run takes {largest_km2:,} km² of an online layer at most. Choose a smaller area or fewer zones.</source><translation>Habría que descargar {area:,.0f} km² de «{name}», y una ejecución admite como máximo {largest_km2:,} km² de una capa en línea. Elija un área menor o menos zonas.</translation></message>
<message><source>'{name}' has no imagery of {limit_m:g} m or finer here: zoomed in so far, it sends the same blank tile everywhere that Hearth tried. Choose another layer, Sentinel-2 or footprints.</source><translation>«{name}» no tiene aquí imágenes de {limit_m:g} m o más finas: a ese nivel de zoom, envía la misma tesela vacía en todos los lugares que Hearth probó. Elija otra capa, Sentinel-2 o huellas.</translation></message>
<message><source>Nothing of '{name}' could be loaded at the places that Hearth tried. Check the connection, and that the layer shows imagery when you zoom in. If it covers only a small part, choose an area there.</source><translation>No se pudo cargar nada de «{name}» en los lugares que Hearth probó. Compruebe la conexión y que la capa muestra imágenes al acercarse. Si solo cubre una parte pequeña, elija un área allí.</translation></message>
<message><source>'{label}' would overwrite {other}, {path}. Choose another file name.</source><translation>«{label}» sobrescribiría {other}, {path}. Elija otro nombre de archivo.</translation></message>
<message><source>an input</source><translation>una entrada</translation></message>
<message><source>another output</source><translation>otra salida</translation></message>
<message><source>'{label}' is a GeoTIFF. Give it a name that ends in .tif.</source><translation>«{label}» es un GeoTIFF. Dele un nombre que termine en .tif.</translation></message>
<message><source>Cannot write {target} ({cause}). Check that the disk has room, or save as .gpkg.</source><translation>No se puede escribir {target} ({cause}). Compruebe que el disco tiene espacio o guarde como .gpkg.</translation></message>
<message><source>it came out incomplete</source><translation>quedó incompleto</translation></message>
<message><source>Facility {number}</source><translation>Establecimiento {number}</translation></message>
<message><source>Site {number}</source><translation>Sitio {number}</translation></message>
<message><source>Settlement {number}</source><translation>Asentamiento {number}</translation></message>
<message><source>Left out of '{layer}', for having no position: {names}.</source><translation>Objetos de «{layer}» omitidos por no tener posición: {names}.</translation></message>
<message><source>Town</source><translation>Ciudad</translation></message>
<message><source>Village</source><translation>Pueblo</translation></message>
<message><source>Hamlet</source><translation>Caserío</translation></message>
<message><source>No name</source><translation>Sin nombre</translation></message>
<message><source>Off the target, or mostly not placed</source><translation>Lejos de la meta, o con la mayoría sin ubicar</translation></message>
<message><source>Work area</source><translation>Área de trabajo</translation></message>
<message><source>Plot to count</source><translation>Parcela por contar</translation></message>
<message><source>Spare</source><translation>Reserva</translation></message>
<message><source>Nobody</source><translation>Nadie</translation></message>
<message><source>In both</source><translation>En ambas</translation></message>
<message><source>Only in the imagery</source><translation>Solo en las imágenes</translation></message>
<message><source>Only in the footprints</source><translation>Solo en las huellas</translation></message>
<message><source>rel_delta (%: + too few, − too many)</source><translation>rel_delta (%: + de menos, − de más)</translation></message>
<message><source>m² built in a cell</source><translation>m² construidos por celda</translation></message>
<message><source>People/km² (1,000 ≈ 1 a cell)</source><translation>Personas/km² (1 000 ≈ 1 por celda)</translation></message>
<message><source>People in a 30 m cell</source><translation>Personas por celda de 30 m</translation></message>
<message><source>People in a pixel</source><translation>Personas por píxel</translation></message>
<message><source>Get the buildings</source><translation>Obtener los edificios</translation></message>
<message><source>Count people</source><translation>Contar la población</translation></message>
<message><source>Check the map</source><translation>Comprobar el mapa</translation></message>
<message><source>Plan field work</source><translation>Planificar el trabajo de campo</translation></message>
<message><source>Hand it on</source><translation>Compartir</translation></message>
<message><source>What the raster's values are. Where they leave that open, Hearth asks.</source><translation>Qué son los valores del ráster. Si dejan dudas, Hearth lo pregunta.</translation></message>
<message><source>Where the footprints are complete. The rest is unseen. Left empty: the land among the buildings.</source><translation>Donde las huellas están completas. El resto queda como no visto. Si se deja vacío: el terreno entre los edificios.</translation></message>
<message><source>Buildings in more doubt are left out. Left empty: 0.65, but all of Hearth's own outlines are kept.</source><translation>Los edificios más dudosos se excluyen. Si se deja vacío: 0,65, pero se conservan todos los contornos trazados por Hearth.</translation></message>
<message><source>Footprints, points or a building raster</source><translation>Huellas, puntos o ráster de edificios</translation></message>
<message><source>Buildings that are already mapped, as a layer or a file as downloaded. Alone, or beside imagery.</source><translation>Edificios ya cartografiados, como capa o como archivo tal cual se descargó. Solos o junto con imágenes.</translation></message>
<message><source>Tables (*.csv *.tsv *.txt *.xlsx *.ods *.xls *.dbf *.gpkg)</source><translation>Tablas (*.csv *.tsv *.txt *.xlsx *.ods *.xls *.dbf *.gpkg)</translation></message>
<message><source>KoBo and ODK exports (*.csv *.xlsx *.xls *.zip)</source><translation>Exportaciones de KoBo y ODK (*.csv *.xlsx *.xls *.zip)</translation></message>
<message><source>A CSV file or workbook to join on a code, instead of a population field.</source><translation>Un archivo CSV o un libro que unir por un código, en lugar de un campo de población.</translation></message>
<message><source>The people of all the zones together, from a registration or an official figure.</source><translation>La población de todas las zonas juntas, según un registro o una cifra oficial.</translation></message>
<message><source>Go on with counts that do not look like people, such as codes or percentages. Check them first.</source><translation>Continuar con recuentos que no parecen personas, como códigos o porcentajes. Revíselos antes.</translation></message>
<message><source>A survey's plots, or any counted areas. They keep their people, and give rates for the other land.</source><translation>Las parcelas de una encuesta o cualquier área contada. Conservan sus personas y dan tasas para el resto del terreno.</translation></message>
<message><source>People counted in each surveyed area.</source><translation>Personas contadas en cada área encuestada.</translation></message>
<message><source>A KoBo or ODK export, as downloaded, instead of counts typed on the plots. No position is passed on.</source><translation>Una exportación de KoBo u ODK, tal como se descargó, en vez de recuentos escritos en las parcelas. No se transmite ninguna ubicación.</translation></message>
<message><source>Dwellings counted. Other zones get the same household size.</source><translation>Viviendas contadas. Las demás zonas reciben el mismo tamaño de hogar.</translation></message>
<message><source>Counts to carry through. Left empty, HDX's names are found: F_TL, T_00_04…</source><translation>Recuentos que conservar. Si se deja vacío, se buscan los nombres de HDX: F_TL, T_00_04…</translation></message>
<message><source>under five: 17%; pregnant women: 4%</source><translation>menores de cinco años: 17 %; embarazadas: 4 %</translation></message>
<message><source>The year of the counts.</source><translation>El año de los recuentos.</translation></message>
<message><source>The year to bring the counts to.</source><translation>El año al que llevar los recuentos.</translation></message>
<message><source>For all zones, or for blanks in the growth field.</source><translation>Para todas las zonas, o para los vacíos del campo de crecimiento.</translation></message>
<message><source>Each zone's growth in percent a year.</source><translation>El crecimiento de cada zona, en porcentaje anual.</translation></message>
<message><source>Instead of a rate, year=field pairs: 2004=pop04, 1985=pop85</source><translation>En lugar de una tasa, pares año=campo: 2004=pop04, 1985=pop85</translation></message>
<message><source>Learned occupancy gives way to the better of the other two unless it beats them on your counts.</source><translation>La ocupación aprendida cede ante el mejor de los otros dos, salvo que los supere con sus recuentos.</translation></message>
<message><source>Nobody is placed here, unless a counted zone has no other land.</source><translation>Aquí no se sitúa a nadie, salvo que una zona contada no tenga otro terreno.</translation></message>
<message><source>Rasters for occupancy to learn from, such as building height or night lights.</source><translation>Rásteres de los que puede aprender la ocupación, como la altura de los edificios o las luces nocturnas.</translation></message>
<message><source>Buildings this far outside every zone go to the nearest. The HRSL paper uses 100.</source><translation>Los edificios hasta esta distancia fuera de toda zona van a la más cercana. El artículo HRSL usa 100.</translation></message>
<message><source>Your own figure for each inhabited building, for when no count can give a rate. Left empty, it follows the buildings' size and surroundings.</source><translation>Su propia cifra por edificio habitado, para cuando ningún recuento da una tasa. Si se deja vacío, depende del tamaño y el entorno de los edificios.</translation></message>
<message><source>Buildings inhabited, %</source><translation>Edificios habitados, %</translation></message>
<message><source>The share of buildings that are lived in.</source><translation>La parte de los edificios que está habitada.</translation></message>
<message><source>Your own figure, instead of people per dwelling.</source><translation>Su propia cifra, en vez de las personas por vivienda.</translation></message>
<message><source>Smaller roofs are taken for latrines and kitchens.</source><translation>Los tejados menores se toman por letrinas y cocinas.</translation></message>
<message><source>For building grids that do not count buildings. Left empty: 60 of roof, or 300 of settled land.</source><translation>Para mallas que no cuentan edificios. Si se deja vacío: 60 de tejado, o 300 de terreno poblado.</translation></message>
<message><source>Images with pixels of 1.5 m or finer, online layers, or Sentinel-2, in any CRS. Overlaps count once.</source><translation>Imágenes con píxeles de 1,5 m o más finos, capas en línea o Sentinel-2, en cualquier SRC. Los solapes cuentan una vez.</translation></message>
<message><source>Careful has stronger networks redraw the roofs and take a second look at doubts. Fast does not.</source><translation>«Cuidadosa» usa redes más potentes para volver a trazar los tejados y reexaminar las dudas. «Rápida» no lo hace.</translation></message>
<message><source>Auto takes a GPU if one works and is faster, else the CPU.</source><translation>Auto usa una GPU si funciona y es más rápida; si no, la CPU.</translation></message>
<message><source>A taught model, or a segmentation model in the Deepness convention. Left empty, it suits the imagery.</source><translation>Un modelo enseñado, o un modelo de segmentación según la convención de Deepness. Si se deja vacío, se elige según las imágenes.</translation></message>
<message><source>Which stages run. The default screens ground for the shipped model only.</source><translation>Qué etapas se ejecutan. De forma predeterminada, el terreno solo se criba para el modelo incluido.</translation></message>
<message><source>Doubles coarse imagery, at five times the cost.</source><translation>Duplica la resolución de las imágenes gruesas, con un coste cinco veces mayor.</translation></message>
<message><source>The probability from which a pixel is roof.</source><translation>La probabilidad a partir de la cual un píxel es tejado.</translation></message>
<message><source>For a model from elsewhere whose file does not say. Left empty: about 50.</source><translation>Para un modelo de terceros cuyo archivo no lo dice. Si se deja vacío: unos 50.</translation></message>
<message><source>Its name or number. Found if left empty.</source><translation>Su nombre o su número. Se busca si se deja vacío.</translation></message>
<message><source>How a model from elsewhere wants its pixels.</source><translation>Cómo quiere sus píxeles un modelo de terceros.</translation></message>
<message><source>Such as tcp://10.0.0.5:8786. Left empty, this machine does the work.</source><translation>Por ejemplo, tcp://10.0.0.5:8786. Si se deja vacío, trabaja esta máquina.</translation></message>
<message><source>A polygon for each building. Slower.</source><translation>Un polígono por edificio. Más lento.</translation></message>
<message><source>The device that ran</source><translation>El procesador usado</translation></message>
<message><source>Km within which {percent}% live</source><translation>Km dentro de los que vive el {percent} %</translation></message>
<message><source>Sentinel-2 folder</source><translation>Carpeta de Sentinel-2</translation></message>
<message><source>A SAFE folder, or any folder that holds products, their zips, or files named for their bands.</source><translation>Una carpeta SAFE, o cualquier carpeta con productos, sus zips o archivos con el nombre de sus bandas.</translation></message>
<message><source>For a Sentinel-2 stack whose bands have no names. Such as: B2, B3, B4, B8</source><translation>Para una imagen de Sentinel-2 cuyas bandas no tienen nombre. Por ejemplo: B2, B3, B4, B8</translation></message>
<message><source>Products since 2022 have 1,000 added to their numbers, and some services take it off again.</source><translation>Desde 2022 se suma 1 000 a los valores de los productos, y algunos servicios lo vuelven a restar.</translation></message>
<message><source>Choose the imagery: one or more raster layers, or a Sentinel-2 folder.</source><translation>Elija las imágenes: una o más capas ráster, o una carpeta de Sentinel-2.</translation></message>
<message><source>ONNX models (*.onnx)</source><translation>Modelos ONNX (*.onnx)</translation></message>
<message><source>Place names</source><translation>Nombres de lugares</translation></message>
<message><source>A point for each known town or village.</source><translation>Un punto por cada ciudad o pueblo conocido.</translation></message>
<message><source>Gap between settlements, m</source><translation>Separación mínima, m</translation></message>
<message><source>Homes with less empty land than this between them are one settlement.</source><translation>Las viviendas separadas por menos terreno vacío que esto forman un solo asentamiento.</translation></message>
<message><source>Choose the field of '{layer}' that holds the places' names.</source><translation>Elija el campo de «{layer}» que contiene los nombres de los lugares.</translation></message>
<message><source>People within reach</source><translation>Personas al alcance</translation></message>
<message><source>How far people will go. It is a straight line unless there are roads or barriers.</source><translation>Hasta dónde se desplaza la gente. Es en línea recta, salvo que haya vías o barreras.</translation></message>
<message><source>Or minutes on foot</source><translation>O minutos a pie</translation></message>
<message><source>If set, this is the reach, in place of the metres.</source><translation>Si se indica, este es el alcance, en lugar de los metros.</translation></message>
<message><source>Roads and paths</source><translation>Vías y caminos</translation></message>
<message><source>Walking is faster on them, and one that crosses a barrier is a bridge.</source><translation>Por ellos se camina más rápido, y donde cruzan una barrera hay un puente.</translation></message>
<message><source>Barriers</source><translation>Barreras</translation></message>
<message><source>Rivers, lakes or fences, which are crossed only by a road.</source><translation>Ríos, lagos o cercas, que solo se cruzan por una vía.</translation></message>
<message><source>Walking speed, km/h</source><translation>Velocidad a pie, km/h</translation></message>
<message><source>On roads, or everywhere if there are none.</source><translation>Por las vías, o en todas partes si no las hay.</translation></message>
<message><source>Off the roads, km/h</source><translation>Fuera de las vías, km/h</translation></message>
<message><source>Used only if there are roads.</source><translation>Solo se usa si hay vías.</translation></message>
<message><source>Walking cannot be faster off the roads than on them. Correct one of the two speeds.</source><translation>No se puede caminar más rápido fuera de las vías que por ellas. Corrija una de las dos velocidades.</translation></message>
<message><source>Sum of absolute differences</source><translation>Suma de diferencias absolutas</translation></message>
<message><source>Root mean square error</source><translation>Raíz del error cuadrático medio</translation></message>
<message><source>Mean absolute relative error, %</source><translation>Error relativo absoluto medio, %</translation></message>
<message><source>R², as 1 - SSE/SST</source><translation>R², como 1 - SSE/SST</translation></message>
<message><source>R² of the regression of true on estimated</source><translation>R² de la regresión de lo real sobre lo estimado</translation></message>
<message><source>The HRSL paper's error factor</source><translation>El factor de error del artículo HRSL</translation></message>
<message><source>rel_delta is 100 × (true − estimate) / true.</source><translation>rel_delta es 100 × (real − estimación) / real.</translation></message>
<message><source>No zone of '{zones}' can be scored: {left_out}. Use true counts for the same place that the estimates were not made from.</source><translation>No se puede evaluar ninguna zona de «{zones}»: {left_out}. Use recuentos reales del mismo lugar que no hayan servido para las estimaciones.</translation></message>
<message><source>People in all zones</source><translation>Personas en todas las zonas</translation></message>
<message><source>Its 90% interval's low end</source><translation>Extremo inferior de su intervalo del 90 %</translation></message>
<message><source>Its high end</source><translation>Su extremo superior</translation></message>
<message><source>Nothing is selected in '{layer}'. Select some zones, or untick 'Selected boundaries only'.</source><translation>No hay nada seleccionado en «{layer}». Seleccione algunas zonas o desmarque «Solo los límites seleccionados».</translation></message>
<message><source>Zones selected: {count:,}.</source><translation>Zonas seleccionadas: {count:,}.</translation></message>
</context></TS>
