<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en"><!-- Machine-translated, and not yet checked by a native speaker. --><context><name>Hearth</name><message><source>Found {count} shapefiles in folders called shp. Give one region's folder, or give --zones.</source><translation>Se encontraron {count} shapefiles en carpetas llamadas shp. Indique la carpeta de una sola región, o --zones.</translation></message>
<message><source>Saved in {folder}</source><translation>Guardado en {folder}</translation></message>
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
<message><source>'{image}' holds only no-data there. Choose a raster of this place.</source><translation>«{image}» no contiene datos allí. Elija un ráster de este lugar.</translation></message>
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
<message><source>'{path}' has no sheet '{sheet}'. Choose one of {names}.</source><translation>«{path}» no tiene la hoja «{sheet}». Elija entre {names}.</translation></message>
<message><source> The file was read as Windows-1252; if its names look wrong, save it as CSV (UTF-8).</source><translation> El archivo se leyó como Windows-1252; si sus nombres se ven mal, guárdelo como CSV (UTF-8).</translation></message>
<message><source>No value of '{table_key}'</source><translation>Ningún valor de «{table_key}»</translation></message>
<message><source>No column</source><translation>Ninguna columna</translation></message>
<message><source>the field '{zone_key}'</source><translation>el campo «{zone_key}»</translation></message>
<message><source>a field</source><translation>un campo</translation></message>
<message><source>{theirs} in {names} matches {ours} of the boundaries. Check that both are for the same level of zones, and choose the two key fields. The table has {columns}, and the boundaries have {fields}.</source><translation>{theirs} en {names} coincide con {ours} de los límites. Compruebe que ambos son del mismo nivel de zonas y elija los dos campos de código. La tabla tiene {columns}, y los límites tienen {fields}.</translation></message>
<message><source>The codes {keys} match in '{sheet}', but the names do not: {names}. Check that the table is for these boundaries, and choose the two key fields.</source><translation>Los códigos {keys} coinciden en «{sheet}», pero los nombres no: {names}. Compruebe que la tabla corresponde a estos límites y elija los dos campos de código.</translation></message>
<message><source>Only {keys} matches in '{sheet}', and these may be mere row numbers. If they do mean the same zones, choose them as the two key fields.</source><translation>En «{sheet}» solo coincide {keys}, y pueden ser simples números de fila. Si de verdad designan las mismas zonas, elíjalos como los dos campos de código.</translation></message>
<message><source>The sheets {names} all match the boundaries. Choose the sheet.</source><translation>Las hojas {names} coinciden todas con los límites. Elija la hoja.</translation></message>
<message><source>'{sheet}' matches the boundaries in ways that disagree: {keys}. Choose the two key fields.</source><translation>«{sheet}» coincide con los límites de varias formas que se contradicen: {keys}. Elija los dos campos de código.</translation></message>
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
<message><source>A growth rate of {worst:g}% a year is not credible. Give percent a year, such as 2.7.</source><translation>Un crecimiento del {worst:g} % anual no es creíble. Indique un porcentaje anual, como 2,7.</translation></message>
<message><source>No zone has counts for both {years:g} and {other_years:g}. Check the fields, or give a growth rate.</source><translation>Ninguna zona tiene recuentos para {years:g} y {other_years:g} a la vez. Revise los campos o indique una tasa de crecimiento.</translation></message>
<message><source>Bringing counts to another year takes both the census year and the target year.</source><translation>Para llevar los recuentos a otro año hacen falta el año del censo y el año objetivo.</translation></message>
<message><source>To reach the target year, give either a growth rate or other censuses.</source><translation>Para llegar al año objetivo, indique una tasa de crecimiento u otros censos.</translation></message>
<message><source>Field '{growth_field}' has blanks. Fill them, or give a growth rate for them.</source><translation>El campo «{growth_field}» tiene valores vacíos. Rellénelos o indique para ellos una tasa de crecimiento.</translation></message>
<message><source>the rates in {growth_field}</source><translation>las tasas de {growth_field}</translation></message>
<message><source>{growth_percent:g}% a year</source><translation>un {growth_percent:g} % anual</translation></message>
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
<message><source>Correct the codes or names, or choose the two key fields to accept this join.</source><translation>Corrija los códigos o los nombres, o elija los dos campos de código para aceptar esta unión.</translation></message>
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
<message><source>'{name}' is not text in UTF-8, Windows-1252, or UTF-16 with a byte-order mark, so its characters cannot be read. Save it as CSV (UTF-8) or XLSX.</source><translation>«{name}» no es texto en UTF-8, Windows-1252 ni UTF-16 con marca de orden de bytes (BOM), así que no se pueden leer sus caracteres. Guárdelo como CSV (UTF-8) o XLSX.</translation></message>
<message><source>Field '{field}' holds '{word}'. Use urban and rural, U and R, or 1 and 0.</source><translation>El campo «{field}» contiene «{word}». Use urban y rural, U y R, o 1 y 0.</translation></message>
<message><source>The run would overwrite an input, {name}. Choose another folder for --out.</source><translation>La ejecución sobrescribiría una entrada, {name}. Elija otra carpeta para --out.</translation></message>
<message><source>{folder} holds {names}, which this run would replace, and which is not as an earlier run left it. Move that away, or choose another folder.</source><translation>{folder} contiene archivos que esta ejecución reemplazaría y que no están como los dejó una ejecución anterior: {names}. Muévalos o elija otra carpeta.</translation></message>
<message><source>Estimate population</source><translation>Estimar la población</translation></message>
<message><source>One layer lies outside the area that another's coordinate reference system covers. Choose layers of the same place, or correct the system of the one that is out of place.</source><translation>Una capa queda fuera del área que cubre el sistema de coordenadas de otra. Elija capas del mismo lugar o corrija el sistema de la que está mal situada.</translation></message>
<message><source>'{layer}' has no coordinate reference system. Set the right one in Layer Properties &gt; Source.</source><translation>«{layer}» no tiene sistema de coordenadas. Defina el correcto en Propiedades de la capa &gt; Fuente.</translation></message>
<message><source>'{layer}' has no polygons. Draw one, or clear the layer's filter or selection.</source><translation>«{layer}» no tiene polígonos. Dibuje uno o quite el filtro o la selección de la capa.</translation></message>
<message><source>The coordinates of '{layer}' do not fit its coordinate reference system, {getname}. Set the right one in Layer Properties &gt; Source.</source><translation>Las coordenadas de «{layer}» no encajan con su sistema, {getname}. Defina el correcto en Propiedades de la capa &gt; Fuente.</translation></message>
<message><source>'{layer}' reaches more than half way around the world. Select, filter or draw only the place that you need.</source><translation>«{layer}» abarca más de media vuelta al mundo. Seleccione, filtre o dibuje solo el lugar que necesite.</translation></message>
<message><source>The polygons of '{layer}' enclose no land. Draw them again.</source><translation>Los polígonos de «{layer}» no encierran terreno. Vuelva a dibujarlos.</translation></message>
<message><source>'{layer}' covers {count:,.0f} km², and one run takes {largest_area_km2:,} km² at most. Select or filter the zones that you need.</source><translation>«{layer}» cubre {count:,.0f} km², y una ejecución admite {largest_area_km2:,} km² como máximo. Seleccione o filtre las zonas que necesite.</translation></message>
<message><source>building</source><translation>edificios</translation></message>
<message><source>footprints</source><translation>huellas</translation></message>
<message><source>'{name}' is not a building grid (three bands or more on the 1 arc-second grid in EPSG:4326). Make one with 'Detect buildings', and do not reproject it.</source><translation>«{name}» no es una malla de edificios (tres bandas o más en la malla de 1 segundo de arco en EPSG:4326). Cree una con «Detectar edificios» y no la reproyecte.</translation></message>
<message><source>The inputs span {width:.0f}° by {height:.0f}°, too much for one grid. Run far-apart places one at a time.</source><translation>Los datos abarcan {width:.0f}° por {height:.0f}°, demasiado para una sola malla. Procese por separado los lugares alejados.</translation></message>
<message><source>Cannot open '{name}' ({error}). Choose a {kind} grid file.</source><translation>No se puede abrir «{name}» ({error}). Elija un archivo de malla de {kind}.</translation></message>
<message><source>'{name}' is a {hearth_kind} grid. Choose the {kind} grid instead.</source><translation>«{name}» es una malla de {hearth_kind}. Elija la malla de {kind}.</translation></message>
<message><source>'{name}' was written by a newer Hearth. Update the plugin to open it.</source><translation>«{name}» lo escribió un Hearth más reciente. Actualice el complemento para abrirlo.</translation></message>
<message><source>'{name}' is damaged ({error}). Copy or make it again.</source><translation>«{name}» está dañado ({error}). Vuelva a copiarlo o a crearlo.</translation></message>
<message><source>population</source><translation>población</translation></message>
<message><source>'{name}' is a copy of a population grid with other pixels, and resampling does not keep the number of people. Choose the original, which serves layers in any coordinate reference system.</source><translation>«{name}» es una copia de una malla de población con otros píxeles, y el remuestreo no conserva el número de personas. Elija la original, que sirve para capas en cualquier sistema de coordenadas.</translation></message>
<message><source>'{name}' holds {min:g}, which cannot be people. If that marks empty land, declare it as the file's no-data value.</source><translation>«{name}» contiene {min:g}, que no pueden ser personas. Si marca terreno vacío, declárelo como valor sin datos del archivo.</translation></message>
<message><source>'{name}' is a drawn map, made of flat colours, and Hearth finds buildings in photographs. Choose aerial or satellite imagery, or use 'Building grid from footprints' on the map's own data.</source><translation>«{name}» es un mapa dibujado, hecho de colores planos, y Hearth encuentra edificios en fotografías. Elija imágenes aéreas o de satélite, o use «Malla de edificios a partir de huellas» con los datos del propio mapa.</translation></message>
<message><source>'{name}' is a hillshade, which shows the slope of the land and not its buildings. Choose aerial or satellite imagery.</source><translation>«{name}» es un sombreado del relieve, que muestra la pendiente del terreno y no sus edificios. Elija imágenes aéreas o de satélite.</translation></message>
<message><source>'{layer}' is an online or virtual layer, and this input must be a file. Save the part that you need as a GeoTIFF with Export &gt; Save As.</source><translation>«{layer}» es una capa en línea o virtual, y esta entrada debe ser un archivo. Guarde la parte que necesite como GeoTIFF con Exportar &gt; Guardar como.</translation></message>
<message><source>Cannot open '{name}' ({error}). Check that the file is there and whole.</source><translation>No se puede abrir «{name}» ({error}). Compruebe que el archivo existe y está completo.</translation></message>
<message><source>'{name}' holds several rasters. Add the one that you want as a layer of its own.</source><translation>«{name}» contiene varios rásteres. Añada el que quiera como capa aparte.</translation></message>
<message><source>'{name}' is not placed on a map grid. Georeference it, or run Raster &gt; Projections &gt; Warp on it.</source><translation>«{name}» no está situado en una cuadrícula cartográfica. Georreferéncielo o use Ráster &gt; Proyecciones &gt; Combar.</translation></message>
<message><source>The coordinates of '{name}' do not fit its coordinate reference system, {getname}. Set the right one in Layer Properties &gt; Source.</source><translation>Las coordenadas de «{name}» no encajan con su sistema, {getname}. Defina el correcto en Propiedades de la capa &gt; Fuente.</translation></message>
<message><source>'{name}' holds more than {most_files:,} files. Choose the folder of the scenes themselves.</source><translation>«{name}» contiene más de {most_files:,} archivos. Elija la carpeta de las propias escenas.</translation></message>
<message><source>Found no Sentinel-2 scene in '{source}'. It needs files named for the bands B02, B03 and B04. If the download was cut short, fetch it again.</source><translation>No se encontró ninguna escena de Sentinel-2 en «{source}». Hacen falta archivos con el nombre de las bandas B02, B03 y B04. Si la descarga se cortó, repítala.</translation></message>
<message><source>'Band order' must name all {count} bands of '{image}', with B2, B3 and B4 among them. An example: B2, B3, B4, B8</source><translation>«Orden de bandas» debe nombrar las {count} bandas de «{image}», entre ellas B2, B3 y B4. Por ejemplo: B2, B3, B4, B8</translation></message>
<message><source>'{image}' is one band of 10 m imagery. Choose its bands B2, B3 and B4 together.</source><translation>«{image}» es una sola banda de una imagen de 10 m. Elija juntas sus bandas B2, B3 y B4.</translation></message>
<message><source>The bands of '{image}' have no names, so their order cannot be known. Give it in 'Band order', such as: B2, B3, B4, B8</source><translation>Las bandas de «{image}» no tienen nombre, así que se desconoce su orden. Indíquelo en «Orden de bandas», por ejemplo: B2, B3, B4, B8</translation></message>
<message><source>From the metadata and the darkest ground</source><translation>Según los metadatos y el terreno más oscuro</translation></message>
<message><source>1,000 has been added</source><translation>Se ha sumado 1 000</translation></message>
<message><source>Nothing has been added</source><translation>No se ha sumado nada</translation></message>
<message><source>The numbers in '{image}' are neither reflectance from 0 to 1 nor reflectance times 10,000, so their scale cannot be known. Use the original product, download the raw bands as 32-bit floats, or rescale them with the Raster Calculator.</source><translation>Los valores de «{image}» no son reflectancia de 0 a 1 ni reflectancia multiplicada por 10 000, así que se desconoce su escala. Use el producto original, descargue las bandas sin procesar en coma flotante de 32 bits, o cambie su escala con la calculadora ráster.</translation></message>
<message><source>The bands of '{name}' do not fit together ({error}). Warp them to one grid.</source><translation>Las bandas de «{name}» no encajan entre sí ({error}). Reproyéctelas a una misma cuadrícula.</translation></message>
<message><source>The bands of '{name}' differ in coordinate reference system. Warp them to one grid.</source><translation>Las bandas de «{name}» tienen sistemas de coordenadas distintos. Reproyéctelas a una misma cuadrícula.</translation></message>
<message><source>{names} is too coarse to show single buildings here: its pixels are small, but it has been enlarged from imagery of about 2 m or more. Use sharper imagery, Sentinel-2 at its own 10 m, or footprints.</source><translation>La imagen de {names} es demasiado gruesa para mostrar cada edificio aquí: sus píxeles son pequeños, pero se amplió a partir de imágenes de unos 2 m o más. Use imágenes más nítidas, Sentinel-2 a sus 10 m originales, o huellas.</translation></message>
<message><source>The radar has no data where '{name}' has. Choose radar of the same place.</source><translation>El radar no tiene datos donde «{name}» sí los tiene. Elija radar del mismo lugar.</translation></message>
<message><source>Cloud, its shadow or snow hides all the ground asked for in {names}. Choose or add imagery of another day.</source><translation>Las nubes, su sombra o la nieve ocultan todo el terreno pedido en {names}. Elija o añada imágenes de otro día.</translation></message>
<message><source>{names} holds only no-data or a blank border over the ground asked for. Choose imagery that shows the ground there.</source><translation>{names} no contiene datos, o solo un borde vacío, en el terreno pedido. Elija imágenes que muestren el terreno allí.</translation></message>
<message><source>Cannot read '{image}' ({error}). Replace it or leave it out.</source><translation>No se puede leer «{image}» ({error}). Sustitúyalo o quítelo.</translation></message>
<message><source>Auto</source><translation>Auto</translation></message>
<message><source>No GPU can be used: the installed onnxruntime is built for the CPU only. Choose Auto or CPU, or install GPU support under Tools &gt; Installation in Hearth's dock.</source><translation>No se puede usar ninguna GPU: el onnxruntime instalado es solo para CPU. Elija Auto o CPU, o instale el soporte de GPU en Herramientas &gt; Instalación, en el panel de Hearth.</translation></message>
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
<message><source>The model stopped on the {names}: {error}. Close other programs, or choose another device.</source><translation>El modelo se detuvo en la {names}: {error}. Cierre otros programas o elija otro procesador.</translation></message>
<message><source>{names}: its answers differ from the CPU's</source><translation>{names}: sus respuestas difieren de las de la CPU</translation></message>
<message><source>No GPU works here. {names}. Update its driver, or choose Auto or CPU.</source><translation>Ninguna GPU funciona aquí. {names}. Actualice su controlador o elija Auto o CPU.</translation></message>
<message><source>'{layer}' is damaged or cut short. Copy or download it again, with all its files.</source><translation>«{layer}» está dañada o incompleta. Vuelva a copiarla o a descargarla, con todos sus archivos.</translation></message>
<message><source>Cannot open '{path}' ({error}). Check that the file is there and whole.</source><translation>No se puede abrir «{path}» ({error}). Compruebe que el archivo existe y está completo.</translation></message>
<message><source>'{path}' has the layers {names}. Name one: '{path}|layername=NAME'.</source><translation>«{path}» tiene las capas {names}. Indique una: «{path}|layername=NOMBRE».</translation></message>
<message><source>Model: {reason}.</source><translation>Modelo: {reason}.</translation></message>
<message><source>'{grid}' holds nobody. Choose a grid of people per pixel.</source><translation>«{grid}» no contiene a nadie. Elija una malla de personas por píxel.</translation></message>
<message><source>'{grid}' spans over {most_cells:.0f} million km². Clip it to one country.</source><translation>«{grid}» abarca más de {most_cells:.0f} millones de km². Recórtela a un solo país.</translation></message>
<message><source>The building grid '{grid}' does not cover any part of '{layer}' (near {place}). Choose one of the same place, or correct the zones' coordinate reference system.</source><translation>La malla de edificios «{grid}» no cubre ninguna parte de «{layer}» (cerca de {place}). Elija una del mismo lugar o corrija el sistema de coordenadas de las zonas.</translation></message>
<message><source>No counted area of '{layer}' is at least half seen, so it can teach nothing. Use imagery that covers the surveyed areas, or leave the survey out.</source><translation>Ningún área contada de «{layer}» se ve al menos a medias, así que no aporta nada. Use imágenes que cubran las áreas encuestadas o quite la encuesta.</translation></message>
<message><source>In '{layer}', {names} has a count but no area, so its people would be lost. Draw its boundary, or add its count to a neighbour's.</source><translation>En «{layer}», {names} tiene recuento pero no superficie, y sus habitantes se perderían. Dibuje su límite o sume su recuento al de una vecina.</translation></message>
<message><source>In '{layer}', zones overlap or repeat: {names}. Their people would count twice. Filter the layer to one level of boundaries, or remove the overlaps.</source><translation>En «{layer}» hay zonas que se solapan o se repiten: {names}. Sus habitantes contarían dos veces. Filtre la capa a un solo nivel de límites o elimine los solapes.</translation></message>
<message><source>The mask '{mask}' marks nothing. Choose a raster that is above 0 inside the area.</source><translation>La máscara «{mask}» no marca nada. Elija un ráster mayor que 0 dentro del área.</translation></message>
<message><source>Sentinel-2 misses most lone homes. From your counts, the land on which it found none holds about {density:,.1f} people a km². They are spread evenly, and not placed.</source><translation>Sentinel-2 omite la mayoría de las viviendas aisladas. Según sus recuentos, el terreno donde no halló ninguna tiene cerca de {density:,.1f} personas por km². Se reparten por igual, sin ubicarlas.</translation></message>
<message><source>Sentinel-2 misses most lone homes. With no count to learn from, Hearth assumed {density:,.1f} people a km² on the land where it found none. They are spread evenly, and not placed.</source><translation>Sentinel-2 omite la mayoría de las viviendas aisladas. Sin recuentos de los que aprender, Hearth supuso {density:,.1f} personas por km² en el terreno donde no se halló ninguna. Se reparten por igual, sin ubicarlas.</translation></message>
<message><source>No building was found in {examples:,} counted zones, yet people live there. So {zones:,} uncounted zones with none were estimated from those. Their people are spread evenly, and not placed.</source><translation>No se halló ningún edificio en {examples:,} zonas contadas, aunque allí vive gente. Por eso, a partir de ellas se estimaron {zones:,} zonas sin recuento ni edificios. Sus habitantes se reparten por igual, sin ubicarlos.</translation></message>
<message><source>By living space</source><translation>Según la superficie habitable</translation></message>
<message><source>learning occupancy takes {fewest_to_learn} counted zones with buildings, not {count}</source><translation>aprender la ocupación requiere {fewest_to_learn} zonas contadas con edificios, no {count}</translation></message>
<message><source>People per dwelling</source><translation>Personas por vivienda</translation></message>
<message><source>People per roof area</source><translation>Personas por superficie de tejado</translation></message>
<message><source>This building grid measures settled land, not roofs. Clear the roof m² a person.</source><translation>Esta malla mide terreno poblado, no tejados. Vacíe los m² de tejado por persona.</translation></message>
<message><source>no count gives a rate, so Hearth assumed {assumption}</source><translation>ningún recuento da una tasa, así que Hearth supuso {assumption}</translation></message>
<message><source>you chose it</source><translation>por elección suya</translation></message>
<message><source>learned occupancy did not beat it on your counts</source><translation>la ocupación aprendida no lo superó con sus recuentos</translation></message>
<message><source>it beat both of the HRSL paper's methods on your counts</source><translation>superó los dos métodos del artículo HRSL con sus recuentos</translation></message>
<message><source>Learned occupancy</source><translation>Ocupación aprendida</translation></message>
<message><source>Equal shares for settled cells</source><translation>Partes iguales entre celdas pobladas</translation></message>
<message><source>By built area</source><translation>Según la superficie construida</translation></message>
<message><source>, with {inhabited_share:.0%} of buildings inhabited</source><translation>, con el {inhabited_share:.0%} de los edificios habitados</translation></message>
<message><source>{roof_m2_per_person:g} m² of roof a person{share}</source><translation>{roof_m2_per_person:g} m² de tejado por persona{share}</translation></message>
<message><source>{people_per_dwelling:g} people per dwelling{share}</source><translation>{people_per_dwelling:g} personas por vivienda{share}</translation></message>
<message><source>density</source><translation>densidad</translation></message>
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
<message><source>{within_100_m:.1f}% of households are within 100 m of a settled cell</source><translation>El {within_100_m:.1f} % de los hogares está a menos de 100 m de una celda poblada</translation></message>
<message><source>Households</source><translation>Hogares</translation></message>
<message><source>{area:,.2f} km² ({other_area:.1%})</source><translation>{area:,.2f} km² ({other_area:.1%})</translation></message>
<message><source>All agree on {km2:.1%} of the land compared</source><translation>Todas coinciden en el {km2:.1%} del terreno comparado</translation></message>
<message><source>Settled in</source><translation>Poblado según</translation></message>
<message><source>Hearth stands alone in {patch_count:,} areas of two cells or more.</source><translation>Hearth discrepa de todas en {patch_count:,} áreas de dos celdas o más.</translation></message>
<message><source>The largest {count:,} are in the layer to review.</source><translation>Las {count:,} mayores están en la capa que hay que revisar.</translation></message>
<message><source>Combinations</source><translation>Combinaciones</translation></message>
<message><source>% of the land</source><translation>% del terreno</translation></message>
<message><source>{areas:,.0f}: {land:.2f}% of the land, {settled:.2f}% of the settled land</source><translation>{areas:,.0f}: {land:.2f} % del terreno, {settled:.2f} % del terreno poblado</translation></message>
<message><source>Areas</source><translation>Áreas</translation></message>
<message><source>% of the settled land</source><translation>% del terreno poblado</translation></message>
<message><source>Disagreements</source><translation>Discrepancias</translation></message>
<message><source>Areas by verdict</source><translation>Áreas por veredicto</translation></message>
<message><source>Verdicts</source><translation>Veredictos</translation></message>
<message><source>Verdict</source><translation>Veredicto</translation></message>
<message><source>With nothing to measure to, there are no distances.</source><translation>Sin nada hasta donde medir, no hay distancias.</translation></message>
<message><source>{percent}% live within</source><translation>El {percent} % vive a menos de</translation></message>
<message><source>{km_holding:,.2f} km</source><translation>{km_holding:,.2f} km</translation></message>
<message><source>Distance to the nearest {target}</source><translation>Distancia a lo más cercano: {target}</translation></message>
<message><source>People by distance to the nearest {target}</source><translation>Personas según la distancia a lo más cercano: {target}</translation></message>
<message><source>Distances</source><translation>Distancias</translation></message>
<message><source>People, %</source><translation>Personas, %</translation></message>
<message><source>Within, km</source><translation>A menos de, km</translation></message>
<message><source>{urban_percent:.1f}% of people live in urban clusters</source><translation>El {urban_percent:.1f} % de las personas vive en aglomeraciones urbanas</translation></message>
<message><source>urban cluster</source><translation>aglomeración urbana</translation></message>
<message><source>Clusters</source><translation>Grupos</translation></message>
<message><source>Urban share, %</source><translation>Parte urbana, %</translation></message>
<message><source>Urban</source><translation>Urbano</translation></message>
<message><source>Zones scored</source><translation>Zonas evaluadas</translation></message>
<message><source>Sum of differences</source><translation>Suma de diferencias</translation></message>
<message><source>{sum_delta} {what} (all the zones' misses added up)</source><translation>{sum_delta} {what} (los errores de todas las zonas sumados)</translation></message>
<message><source>{rmse} {what} (a zone's typical miss, with large ones weighing more)</source><translation>{rmse} {what} (el error típico de una zona, donde los grandes pesan más)</translation></message>
<message><source>Pearson correlation</source><translation>Correlación de Pearson</translation></message>
<message><source>{pearson} (1 if estimates rise exactly with the counts)</source><translation>{pearson} (1 si las estimaciones crecen exactamente con los recuentos)</translation></message>
<message><source>{avg_rel_delta} (a zone's mean miss as a share of its count)</source><translation>{avg_rel_delta} (el error medio de una zona, como parte de su recuento)</translation></message>
<message><source>{r2} (1 is perfect, and 0 no better than the mean)</source><translation>{r2} (1 es perfecto, y 0 no es mejor que la media)</translation></message>
<message><source>Zones</source><translation>Zonas</translation></message>
<message><source>Pearson</source><translation>Pearson</translation></message>
<message><source>Zones not scored: {reasons}.</source><translation>Zonas no evaluadas: {reasons}.</translation></message>
<message><source>Error against zone size</source><translation>Error según el tamaño de la zona</translation></message>
<message><source>True against estimated</source><translation>Real frente a estimado</translation></message>
<message><source>people</source><translation>personas</translation></message>
<message><source>{people:,.0f}, in {names}</source><translation>{people:,.0f}, en {names}</translation></message>
<message><source>People placed where none live</source><translation>Personas ubicadas donde no vive nadie</translation></message>
<message><source>Zone</source><translation>Zona</translation></message>
<message><source>True</source><translation>Real</translation></message>
<message><source>Estimate</source><translation>Estimación</translation></message>
<message><source>Error, %</source><translation>Error, %</translation></message>
<message><source>Not scored because</source><translation>No evaluada porque</translation></message>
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
<message><source>Dwellings</source><translation>Viviendas</translation></message>
<message><source>dwellings</source><translation>viviendas</translation></message>
<message><source>Overall</source><translation>Conjunto</translation></message>
<message><source>Region</source><translation>Región</translation></message>
<message><source>Of</source><translation>Medida</translation></message>
<message><source>People</source><translation>Personas</translation></message>
<message><source>By region</source><translation>Por región</translation></message>
<message><source>True regressed on estimated</source><translation>Regresión de lo real sobre lo estimado</translation></message>
<message><source>By zone size</source><translation>Por tamaño de zona</translation></message>
<message><source>{count} grids on the same {zones:,} zones</source><translation>{count} mallas en las mismas {zones:,} zonas</translation></message>
<message><source>Grids</source><translation>Mallas</translation></message>
<message><source>Grid</source><translation>Malla</translation></message>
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
<message><source>Overestimated by more than 100%</source><translation>Sobrestimado en más del 100 %</translation></message>
<message><source>Overestimated by 50 to 100%</source><translation>Sobrestimado entre el 50 y el 100 %</translation></message>
<message><source>Within 50%</source><translation>Dentro del 50 %</translation></message>
<message><source>Underestimated by more than 50%</source><translation>Subestimado en más del 50 %</translation></message>
<message><source>Not scored</source><translation>No evaluado</translation></message>
<message><source>Up to {breaks:,}</source><translation>Hasta {breaks:,}</translation></message>
<message><source>{low:,} to {high:,}</source><translation>{low:,} a {high:,}</translation></message>
<message><source>Over {breaks:,}</source><translation>Más de {breaks:,}</translation></message>
<message><source>North is up; the map is {km:,.1f} km wide.</source><translation>El norte está arriba; el mapa mide {km:,.1f} km de ancho.</translation></message>
<message><source>No estimate</source><translation>Sin estimación</translation></message>
<message><source>Unseen (striped)</source><translation>No visto (rayado)</translation></message>
<message><source>People per km²</source><translation>Personas por km²</translation></message>
<message><source>True people (shaded: within 50%)</source><translation>Personas reales (sombreado: dentro del 50 %)</translation></message>
<message><source>Estimated people</source><translation>Personas estimadas</translation></message>
<message><source>Zone area, km²</source><translation>Superficie de la zona, km²</translation></message>
<message><source>Error, % (-200 or less at the foot)</source><translation>Error, % (-200 o menos al pie)</translation></message>
<message><source>Distance, km</source><translation>Distancia, km</translation></message>
<message><source>People within it, %</source><translation>Personas dentro de ella, %</translation></message>
<message><source> (90% interval {low:,.0f} to {high:,.0f})</source><translation> (intervalo del 90 %: {low:,.0f} a {high:,.0f})</translation></message>
<message><source>{total:,.0f} people{interval}</source><translation>{total:,.0f} personas{interval}</translation></message>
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
<message><source>calibrated on {zones:,} held-out zones</source><translation>calibrados con {zones:,} zonas apartadas</translation></message>
<message><source>an assumed factor of 2</source><translation>un factor supuesto de 2</translation></message>
<message><source>, adjusted by {zones} held-out zones</source><translation>, ajustado con {zones} zonas apartadas</translation></message>
<message><source>{counted:,} counted, {count:,} without a count</source><translation>{counted:,} contadas, {count:,} sin recuento</translation></message>
<message><source>Land seen</source><translation>Terreno visto</translation></message>
<message><source>Method</source><translation>Método</translation></message>
<message><source>{method}: {reason}</source><translation>{method}: {reason}</translation></message>
<message><source>Model</source><translation>Modelo</translation></message>
<message><source>unknown</source><translation>desconocido</translation></message>
<message><source>Device</source><translation>Procesador</translation></message>
<message><source>none: an existing building grid was used</source><translation>ninguno: se usó una malla de edificios existente</translation></message>
<message><source>People not placed</source><translation>Personas sin ubicar</translation></message>
<message><source>{people:,.0f} ({share:.0%}), spread evenly</source><translation>{people:,.0f} ({share:.0%}), repartidas por igual</translation></message>
<message><source>Intervals</source><translation>Intervalos</translation></message>
<message><source>The reference gives no independent check. </source><translation>La referencia no da ninguna comprobación independiente. </translation></message>
<message><source>Errors</source><translation>Errores</translation></message>
<message><source>There is no error map, because nothing independent can check the estimates. A reference layer of true counts would give one, and so would counts for at least {fewest_to_hold_out} well-seen zones.</source><translation>No hay mapa de error, porque nada independiente puede comprobar las estimaciones. Lo daría una capa de referencia con recuentos reales, o recuentos de al menos {fewest_to_hold_out} zonas bien vistas.</translation></message>
<message><source>This run</source><translation>Esta ejecución</translation></message>
<message><source> people</source><translation> personas</translation></message>
<message><source>Mean error on counted zones held out</source><translation>Error medio en las zonas contadas apartadas</translation></message>
<message><source>{flag} in {names}.</source><translation>{flag} en {names}.</translation></message>
<message><source>Low</source><translation>Mínimo</translation></message>
<message><source>High</source><translation>Máximo</translation></message>
<message><source>Seen, %</source><translation>Visto, %</translation></message>
<message><source>Basis</source><translation>Base</translation></message>
<message><source>counted</source><translation>contada</translation></message>
<message><source>estimated</source><translation>estimada</translation></message>
<message><source>Note</source><translation>Nota</translation></message>
<message><source>Not placed</source><translation>Sin ubicar</translation></message>
<message><source>not defined</source><translation>no definido</translation></message>
<message><source>Inputs and settings</source><translation>Datos y ajustes</translation></message>
<message><source>{name} is {value!r}. Give one of {options}.</source><translation>{name} es {value!r}. Indique un valor entre estos: {options}.</translation></message>
<message><source>{name} is {value:g}. Give a value from {least:g} to {most:g}.</source><translation>{name} es {value:g}. Indique un valor de {least:g} a {most:g}.</translation></message>
<message><source>Choose imagery or a building grid: one of them, not both.</source><translation>Elija imágenes o una malla de edificios: solo una de las dos cosas.</translation></message>
<message><source>Choose the boundaries: a polygon layer, which you can also draw as a scratch layer.</source><translation>Elija los límites: una capa de polígonos, que también puede dibujar como capa borrador.</translation></message>
<message><source>Choose the field of '{features}' that holds its counts, or leave that layer out.</source><translation>Elija el campo de «{features}» que contiene sus recuentos, o quite esa capa.</translation></message>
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
<message><source>Hearth needs {name}, which {cause}. Press Install in Hearth's dock to get it.</source><translation>Hearth necesita {name}, que {cause}. Pulse Instalar en el panel de Hearth para obtenerlo.</translation></message>
<message><source>is not installed</source><translation>no está instalado</translation></message>
<message><source>is installed but does not load ({error})</source><translation>está instalado pero no se carga ({error})</translation></message>
<message><source>Cannot write in {parent} ({strerror}). Choose another folder.</source><translation>No se puede escribir en {parent} ({strerror}). Elija otra carpeta.</translation></message>
<message><source>Cannot replace {path} ({strerror}). Close it wherever it is open, or choose another name.</source><translation>No se puede reemplazar {path} ({strerror}). Ciérrelo donde esté abierto o elija otro nombre.</translation></message>
<message><source>Ward</source><translation>Barrio</translation></message>
<message><source>Block</source><translation>Manzana</translation></message>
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
<message><source>no buildings found</source><translation>ningún edificio hallado</translation></message>
<message><source>very large roofs</source><translation>tejados muy grandes</translation></message>
<message><source>no true count</source><translation>sin recuento real</translation></message>
<message><source>no estimate for all of it</source><translation>sin estimación para toda la zona</translation></message>
<message><source>its count was an input</source><translation>su recuento era un dato de entrada</translation></message>
<message><source>Relative error against the reference</source><translation>Error relativo frente a la referencia</translation></message>
<message><source>Relative error, each zone predicted from the others</source><translation>Error relativo, con cada zona predicha a partir de las demás</translation></message>
<message><source>{count:,} ({why})</source><translation>{count:,} ({why})</translation></message>
<message><source>No household lies on land that '{grid}' has seen. Choose layers of the same place.</source><translation>Ningún hogar está en terreno visto por «{grid}». Elija capas del mismo lugar.</translation></message>
<message><source>'{grid}' has seen no whole cell of '{layer}' (near {place}). Choose layers of the same place, or smaller cells.</source><translation>«{grid}» no ha visto ninguna celda entera de «{layer}» (cerca de {place}). Elija capas del mismo lugar o celdas más pequeñas.</translation></message>
<message><source>Tick one or more layers</source><translation>Marque una o más capas</translation></message>
<message><source>Found by name</source><translation>Se buscan por su nombre</translation></message>
<message><source>Found: {name}</source><translation>Encontrado: {name}</translation></message>
<message><source>Find it</source><translation>Buscar automáticamente</translation></message>
<message><source>Not set</source><translation>Sin definir</translation></message>
<message><source>A run's total and its errors appear here.</source><translation>Aquí aparecen el total de una ejecución y sus errores.</translation></message>
<message><source>People in an area</source><translation>Personas en un área</translation></message>
<message><source>Checks, distances and other algorithms</source><translation>Comprobaciones, distancias y otros algoritmos</translation></message>
<message><source>Review disagreements</source><translation>Revisar discrepancias</translation></message>
<message><source>Installation</source><translation>Instalación</translation></message>
<message><source>Inputs</source><translation>Datos</translation></message>
<message><source>Summary</source><translation>Resumen</translation></message>
<message><source>Teach</source><translation>Enseñar</translation></message>
<message><source>Tools</source><translation>Herramientas</translation></message>
<message><source>Open the report</source><translation>Abrir el informe</translation></message>
<message><source>Off by</source><translation>Desvío</translation></message>
<message><source>Show buildings</source><translation>Ver edificios</translation></message>
<message><source>Mark non-residential</source><translation>No residencial</translation></message>
<message><source>Run again</source><translation>Repetir</translation></message>
<message><source>Click the corners of land where nobody lives, then right-click.</source><translation>Haga clic en las esquinas de un terreno donde no vive nadie y después clic derecho.</translation></message>
<message><source>Mark buildings that the model missed here, or its false alarms.</source><translation>Marque los edificios que el modelo omitió aquí, o sus falsas alarmas.</translation></message>
<message><source>There is no error layer in this project. A run with counts gives one.</source><translation>No hay capa de error en este proyecto. Una ejecución con recuentos la genera.</translation></message>
<message><source>Click a dot or a row, or step through the worst zones.</source><translation>Haga clic en un punto o una fila, o recorra las peores zonas.</translation></message>
<message><source> ({percent:,.0f}%)</source><translation> ({percent:,.0f} %)</translation></message>
<message><source>has {miss:,.0f} too many</source><translation>tiene {miss:,.0f} de más</translation></message>
<message><source>has {miss:,.0f} too few</source><translation>tiene {miss:,.0f} de menos</translation></message>
<message><source> Likely cause: {causes}.</source><translation> Causa probable: {causes}.</translation></message>
<message><source>Where people live</source><translation>Dónde vive la gente</translation></message>
<message><source>Without counts</source><translation>Sin recuentos</translation></message>
<message><source>Other counts</source><translation>Otros recuentos</translation></message>
<message><source>Another year</source><translation>Otro año</translation></message>
<message><source>Models from elsewhere</source><translation>Modelos de terceros</translation></message>
<message><source>Each run makes a new folder in here, so nothing is overwritten.</source><translation>Cada ejecución crea aquí una carpeta nueva, así que nada se sobrescribe.</translation></message>
<message><source>Selected boundaries only</source><translation>Solo los límites seleccionados</translation></message>
<message><source>Outline each building</source><translation>Trazar el contorno de cada edificio</translation></message>
<message><source>More options</source><translation>Más opciones</translation></message>
<message><source>Save in</source><translation>Guardar en</translation></message>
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
<message><source>Non-residential land</source><translation>Terreno no residencial</translation></message>
<message><source>Marked buildings</source><translation>Edificios marcados</translation></message>
<message><source>Marked false alarms</source><translation>Falsas alarmas marcadas</translation></message>
<message><source>Cannot open {path}. Move it away, or choose another folder to save in.</source><translation>No se puede abrir {path}. Muévalo o elija otra carpeta donde guardar.</translation></message>
<message><source>Cannot add to '{layer}'. Choose another layer for these marks, or none.</source><translation>No se puede añadir a «{layer}». Elija otra capa para estas marcas, o ninguna.</translation></message>
<message><source>Click the corners of an area on the map, then right-click. The topmost 'People per cell' layer answers.&lt;p&gt;For a layer of polygons or a flood mask, use the algorithm 'People in an area' below.</source><translation>Haga clic en las esquinas de un área en el mapa y después clic derecho. Responde la capa «Personas por celda» situada más arriba.&lt;p&gt;Para una capa de polígonos o una máscara de inundación, use el algoritmo «Personas en un área», más abajo.</translation></message>
<message><source>Draw an area</source><translation>Dibujar un área</translation></message>
<message><source>There is no population map in this project yet. Run Hearth first.</source><translation>Aún no hay mapa de población en este proyecto. Ejecute Hearth primero.</translation></message>
<message><source>the drawn area</source><translation>el área dibujada</translation></message>
<message><source>Counting…</source><translation>Contando…</translation></message>
<message><source>Run 'Agreement with other settlement layers' to get areas to review.</source><translation>Ejecute «Concordancia con otras capas de asentamientos» para obtener áreas que revisar.</translation></message>
<message><source>{count:,} areas, largest first. Press Next, and judge Hearth by the imagery.</source><translation>{count:,} áreas, las mayores primero. Pulse Siguiente y juzgue a Hearth por las imágenes.</translation></message>
<message><source> Marked {verdict}.</source><translation> Marcada como {verdict}.</translation></message>
<message><source>{rows} of {count:,}: {km2:.3f} km², settled in {kind}.{verdict}</source><translation>{rows} de {count:,}: {km2:.3f} km², poblado según {kind}.{verdict}</translation></message>
<message><source>The verdict could not be saved. Check that the layer's file can be written to.</source><translation>No se pudo guardar el veredicto. Compruebe que se puede escribir en el archivo de la capa.</translation></message>
<message><source>It should take about {seconds}, and up to {megabytes:,} MB of disk.</source><translation>Tardará cerca de {seconds} y ocupará hasta {megabytes:,} MB de disco.</translation></message>
<message><source>Careful takes {careful}, and fast {fast}.</source><translation>La calidad cuidadosa tarda {careful}, y la rápida {fast}.</translation></message>
<message><source>Try the sample</source><translation>Probar el ejemplo</translation></message>
<message><source>Cancel</source><translation>Cancelar</translation></message>
<message><source>Run</source><translation>Ejecutar</translation></message>
<message><source>Choose a folder to save in.</source><translation>Elija una carpeta donde guardar.</translation></message>
<message><source>%p%, about {seconds} left</source><translation>%p%, queda cerca de {seconds}</translation></message>
<message><source>&lt;b&gt;Stopped.&lt;/b&gt; {reason}</source><translation>&lt;b&gt;Detenido.&lt;/b&gt; {reason}</translation></message>
<message><source>Cancelled.</source><translation>Cancelado.</translation></message>
<message><source>Hearth sample (synthetic)</source><translation>Ejemplo de Hearth (sintético)</translation></message>
<message><source>Synthetic village</source><translation>Pueblo sintético</translation></message>
<message><source>Synthetic wards</source><translation>Barrios sintéticos</translation></message>
<message><source>Synthetic blocks</source><translation>Manzanas sintéticas</translation></message>
<message><source>Previous</source><translation>Anterior</translation></message>
<message><source>Next</source><translation>Siguiente</translation></message>
<message><source>Click about 30 buildings on the imagery, above all of the kinds that Hearth misses, and some of its false alarms. Or choose a layer of footprints for a small part of the scene. Then press Teach.</source><translation>Haga clic en unos 30 edificios de las imágenes, sobre todo de los tipos que Hearth omite, y en algunas de sus falsas alarmas. O elija una capa de huellas de una pequeña parte de la escena. Después pulse Enseñar.</translation></message>
<message><source>Mark buildings</source><translation>Marcar edificios</translation></message>
<message><source>Mark false alarms</source><translation>Marcar falsas alarmas</translation></message>
<message><source>Tick the imagery on the Inputs tab, and mark some buildings.</source><translation>Marque las imágenes en la pestaña Datos y señale algunos edificios.</translation></message>
<message><source>Least certain spots</source><translation>Puntos más dudosos</translation></message>
<message><source>Spot {rows} of {count}. Mark it as a building or a false alarm.</source><translation>Punto {rows} de {count}. Márquelo como edificio o como falsa alarma.</translation></message>
<message><source>Press Next to see where the model is least certain.</source><translation>Pulse Siguiente para ver dónde duda más el modelo.</translation></message>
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
<message><source>Units</source><translation>Unidades</translation></message>
<message><source>Boundaries</source><translation>Límites</translation></message>
<message><source>Counted zones to start from instead, or the area to learn in.</source><translation>Zonas contadas como otro punto de partida, o el área en la que aprender.</translation></message>
<message><source>Population field</source><translation>Campo de población</translation></message>
<message><source>People counted in each zone; empty where unknown.</source><translation>Personas contadas en cada zona; vacío si se desconoce.</translation></message>
<message><source>Adapted model</source><translation>Modelo adaptado</translation></message>
<message><source>An ONNX file.</source><translation>Un archivo ONNX.</translation></message>
<message><source>Whether adapting helped</source><translation>Si adaptar ayudó</translation></message>
<message><source>Choose a settlement raster, or boundaries with a population field: one of them.</source><translation>Elija un ráster de asentamientos o límites con un campo de población: uno de los dos.</translation></message>
<message><source>Agreement with other settlement layers</source><translation>Concordancia con otras capas de asentamientos</translation></message>
<message><source>Maps every combination of settled and empty between a building grid and one or two other layers (GHSL, WSF), and outlines the areas where Hearth disagrees with all of them, largest first, without single cells or unseen land.
Step through those areas on the dock's Tools tab to give each a verdict.</source><translation>Cartografía cada combinación de poblado y vacío entre una malla de edificios y una o dos capas más (GHSL, WSF), y delimita las áreas donde Hearth discrepa de todas, las mayores primero, sin celdas sueltas ni terreno no visto.
Recorra esas áreas en la pestaña Herramientas del panel para dar un veredicto a cada una.</translation></message>
<message><source>Building grid</source><translation>Malla de edificios</translation></message>
<message><source>The grid to check.</source><translation>La malla que se comprueba.</translation></message>
<message><source>Other settlement layers</source><translation>Otras capas de asentamientos</translation></message>
<message><source>One or two; settled where band 1 is above 0.</source><translation>Una o dos; poblado donde la banda 1 es mayor que 0.</translation></message>
<message><source>Which layers call each cell settled.</source><translation>Qué capas dan cada celda por poblada.</translation></message>
<message><source>Where Hearth stands alone.</source><translation>Donde Hearth discrepa de todas.</translation></message>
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
<message><source>Buildings</source><translation>Edificios</translation></message>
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
<message><source>Maps the straight-line distance to the nearest point (clinics, masts), and gives the curve of people by distance, with the distances within which 90, 95 and 99% of them live.</source><translation>Cartografía la distancia en línea recta al punto más cercano (clínicas, antenas) y da la curva de personas según la distancia, con las distancias dentro de las que vive el 90, el 95 y el 99 % de ellas.</translation></message>
<message><source>Population grid</source><translation>Malla de población</translation></message>
<message><source>People per pixel.</source><translation>Personas por píxel.</translation></message>
<message><source>Points</source><translation>Puntos</translation></message>
<message><source>Include those outside the mapped area that its people could reach.</source><translation>Incluya los que están fuera del área cartografiada pero al alcance de sus habitantes.</translation></message>
<message><source>Distance to the nearest point</source><translation>Distancia al punto más cercano</translation></message>
<message><source>In km.</source><translation>En km.</translation></message>
<message><source>{total:,.0f} people</source><translation>{total:,.0f} personas</translation></message>
<message><source>point of '{places}'</source><translation>punto de «{places}»</translation></message>
<message><source>Turns imagery, or a building grid made earlier, into a population map on the 1 arc-second grid.
A zone with a count keeps it, spread over its buildings. A zone without one is estimated, with an interval, from rates learned on the counted zones. With no counts at all, people per dwelling applies. Land that the imagery does not show is unseen, not empty.
The error layer checks the map against a reference of finer true counts. Without one, it shows each zone as predicted from the others.</source><translation>Convierte imágenes, o una malla de edificios ya hecha, en un mapa de población en la malla de 1 segundo de arco.
Una zona con recuento lo conserva, repartido entre sus edificios. Una zona sin él se estima, con un intervalo, a partir de tasas aprendidas en las zonas contadas. Sin ningún recuento, se aplican las personas por vivienda. El terreno que las imágenes no muestran es no visto, no vacío.
La capa de error comprueba el mapa con una referencia de recuentos reales más finos. Sin ella, muestra cada zona tal como se predice a partir de las demás.</translation></message>
<message><source>Made earlier; instead of imagery.</source><translation>Ya hecha; en lugar de imágenes.</translation></message>
<message><source>The zones to map. They must not overlap.</source><translation>Las zonas que cartografiar. No deben solaparse.</translation></message>
<message><source>Reference</source><translation>Referencia</translation></message>
<message><source>Polygons with true counts, used only to measure the error.</source><translation>Polígonos con recuentos reales, usados solo para medir el error.</translation></message>
<message><source>Reference field</source><translation>Campo de referencia</translation></message>
<message><source>People counted in each reference polygon.</source><translation>Personas contadas en cada polígono de referencia.</translation></message>
<message><source>Earlier building grid</source><translation>Malla de edificios anterior</translation></message>
<message><source>Saves detecting again, if it was made from the same imagery, area and model.</source><translation>Evita repetir la detección, si se hizo con las mismas imágenes, área y modelo.</translation></message>
<message><source>People per cell</source><translation>Personas por celda</translation></message>
<message><source>Band 1 sums to the counts.</source><translation>La banda 1 suma los recuentos.</translation></message>
<message><source>Population density</source><translation>Densidad de población</translation></message>
<message><source>People per km², for looking at.</source><translation>Personas por km², para visualizar.</translation></message>
<message><source>Estimates per zone</source><translation>Estimaciones por zona</translation></message>
<message><source>The zones, with people, interval and dwellings.</source><translation>Las zonas, con personas, intervalo y viviendas.</translation></message>
<message><source>The building grid, if made from imagery.</source><translation>La malla de edificios, si se hace a partir de imágenes.</translation></message>
<message><source>Unseen land</source><translation>Terreno no visto</translation></message>
<message><source>Land in the zones that was not seen, if there is any.</source><translation>El terreno de las zonas que no se vio, si lo hay.</translation></message>
<message><source>To score dwellings, choose the field of estimated dwellings too.</source><translation>Para evaluar las viviendas, elija también el campo de viviendas estimadas.</translation></message>
<message><source>Evaluate estimates</source><translation>Evaluar estimaciones</translation></message>
<message><source>Scores estimates against true counts with the ImageCLEF 2017 measures, and maps the relative error. The estimates are a field of the zones, or any raster of people per pixel, summed with exact pixel fractions.
A zone is left out, and counted, if it has no true count, if under 90% of it has an estimate, or if Hearth was given that very count. A true count of 0 is left out of AvgRelDelta alone.</source><translation>Compara estimaciones con recuentos reales mediante las medidas de ImageCLEF 2017 y cartografía el error relativo. Las estimaciones son un campo de las zonas, o cualquier ráster de personas por píxel, sumado con fracciones exactas de píxel.
Una zona se excluye, y se contabiliza, si no tiene recuento real, si menos del 90 % de ella tiene estimación o si Hearth recibió ese mismo recuento. Un recuento real de 0 solo se excluye de AvgRelDelta.</translation></message>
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
<message><source>Buildings in the grid: {count:,}.</source><translation>Edificios en la malla: {count:,}.</translation></message>
<message><source>Features skipped: {reasons}.</source><translation>Objetos omitidos: {reasons}.</translation></message>
<message><source>Points with no roof area, taken as 60 m²: {count:,}.</source><translation>Puntos sin superficie de tejado, tomados como de 60 m²: {count:,}.</translation></message>
<message><source>Building grid from footprints</source><translation>Malla de edificios a partir de huellas</translation></message>
<message><source>Makes the same building grid as 'Detect buildings' from polygons or points that are already mapped, such as OpenStreetMap's, Google Open Buildings, Microsoft's or Overture's. Floors and building types, where the layer has them, help 'Estimate population' to tell homes from the rest.
Such layers have holes. 'Estimate population' takes a counted zone with far too few roofs for unmapped.</source><translation>Crea la misma malla que «Detectar edificios» a partir de polígonos o puntos ya cartografiados, como los de OpenStreetMap, Google Open Buildings, Microsoft u Overture. Las plantas y los tipos de edificio, si la capa los tiene, ayudan a «Estimar la población» a distinguir los hogares del resto.
Estas capas tienen huecos. «Estimar la población» toma por no cartografiada una zona contada con muy pocos tejados.</translation></message>
<message><source>Footprints</source><translation>Huellas</translation></message>
<message><source>A polygon or a point for each building: a layer, or a .csv, .csv.gz, .osm or .pbf file as downloaded.</source><translation>Un polígono o un punto por edificio: una capa, o un archivo .csv, .csv.gz, .osm o .pbf tal como se descargó.</translation></message>
<message><source>Mapped area</source><translation>Área cartografiada</translation></message>
<message><source>Where the footprints are complete. The rest is unseen. Left empty: the land among the buildings.</source><translation>Donde las huellas están completas. El resto queda como no visto. Si se deja vacío: el terreno entre los edificios.</translation></message>
<message><source>Least confidence</source><translation>Confianza mínima</translation></message>
<message><source>Buildings in more doubt are left out. Left empty: 0.65, but all of Hearth's own outlines are kept.</source><translation>Los edificios más dudosos se excluyen. Si se deja vacío: 0,65, pero se conservan todos los contornos trazados por Hearth.</translation></message>
<message><source>Buildings in the grid</source><translation>Edificios en la malla</translation></message>
<message><source>Features skipped</source><translation>Objetos omitidos</translation></message>
<message><source>Fields used: {names}.</source><translation>Campos usados: {names}.</translation></message>
<message><source>Building grid from a settlement raster</source><translation>Malla de edificios a partir de un ráster de asentamientos</translation></message>
<message><source>Makes a building grid from a raster of built-up land in any CRS, such as GHS-BUILT-S, the World Settlement Footprint or WorldPop's building counts. A yes-or-no raster gives settled land, and the others give roof area.</source><translation>Crea una malla de edificios a partir de un ráster de lo construido en cualquier SRC, como GHS-BUILT-S, el World Settlement Footprint o los recuentos de edificios de WorldPop. Un ráster binario da terreno poblado, y los demás, superficie de tejado.</translation></message>
<message><source>No-data is unseen, unless the raster writes it for empty land.</source><translation>El valor sin datos cuenta como no visto, salvo que el ráster lo use para el terreno vacío.</translation></message>
<message><source>Units: {units}.</source><translation>Unidades: {units}.</translation></message>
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
<message><source>Counts who lives in polygons or under a raster mask (a flood, clinic catchments) from a finished population grid, with exact cell fractions: people with a 90% interval, dwellings, each sex and age group that the census had, and how many people were only spread evenly for want of buildings.
Each polygon gets its own figures. The totals count ground under several polygons once.</source><translation>Cuenta quién vive en unos polígonos o bajo una máscara ráster (una inundación, áreas de salud) a partir de una malla de población terminada, con fracciones exactas de celda: personas con un intervalo del 90 %, viviendas, cada grupo de sexo y edad del censo, y cuántas personas solo se repartieron por igual a falta de edificios.
Cada polígono tiene sus propias cifras. Los totales cuentan una sola vez el terreno que está bajo varios polígonos.</translation></message>
<message><source>'People per cell' from an earlier run.</source><translation>«Personas por celda» de una ejecución anterior.</translation></message>
<message><source>Give these or a mask.</source><translation>Indique estas o una máscara.</translation></message>
<message><source>Mask</source><translation>Máscara</translation></message>
<message><source>The area is where band 1 is above 0.</source><translation>El área es donde la banda 1 es mayor que 0.</translation></message>
<message><source>People by area</source><translation>Personas por área</translation></message>
<message><source>The polygons with their figures.</source><translation>Los polígonos con sus cifras.</translation></message>
<message><source>Choose a population grid, and either polygons or a mask.</source><translation>Elija una malla de población, y polígonos o bien una máscara.</translation></message>
<message><source>'{population}' has no estimate anywhere in '{layer}' (near {place}). Choose an area inside the mapped zones.</source><translation>«{population}» no tiene estimación en ninguna parte de «{layer}» (cerca de {place}). Elija un área dentro de las zonas cartografiadas.</translation></message>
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
<message><source>Precision before, on marks kept back</source><translation>Precisión antes, en las marcas apartadas</translation></message>
<message><source>Precision after</source><translation>Precisión después</translation></message>
<message><source>Recall before</source><translation>Exhaustividad antes</translation></message>
<message><source>Recall after</source><translation>Exhaustividad después</translation></message>
<message><source>Teach it my area</source><translation>Enseñarle mi área</translation></message>
<message><source>Adapts the roof model to your imagery from a few marks: about 30 buildings, above all of the kinds that it misses, and some of its false alarms. Footprints for a small part of the scene serve as well.
Each mark is scored by a model that has not seen it. If teaching does not do better on those, the file holds the shipped model. Give the file to 'Model file' in a run, or to a colleague.</source><translation>Adapta el modelo de tejados a sus imágenes con unas pocas marcas: unos 30 edificios, sobre todo de los tipos que omite, y algunas de sus falsas alarmas. También sirven huellas de una pequeña parte de la escena.
Cada marca la evalúa un modelo que no la ha visto. Si enseñar no mejora con ellas, el archivo contiene el modelo incluido. Indique el archivo en «Archivo de modelo» al ejecutar, o déselo a un colega.</translation></message>
<message><source>Imagery</source><translation>Imágenes</translation></message>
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
A town outside the grid is unknown to it, so distances near the edge can be too long.</source><translation>Encuentra aglomeraciones urbanas: celdas contiguas de 1 km de igual superficie, con 300 personas o más cada una, que reúnen 5000. Da la parte urbana, una capa de la distancia a la aglomeración más cercana y las distancias dentro de las que vive el 90, el 95 y el 99 % de las personas.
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
<message><source>'{features}' has no scored zone.</source><translation>«{features}» no tiene ninguna zona evaluada.</translation></message>
<message><source>'{name}' has no points. Choose another layer, or clear its filter or selection.</source><translation>«{name}» no tiene puntos. Elija otra capa o quite su filtro o selección.</translation></message>
<message><source>filtered</source><translation>filtrada</translation></message>
<message><source>Cannot open the layer for '{label}'. Check that its file is there and whole.</source><translation>No se puede abrir la capa de «{label}». Compruebe que su archivo existe y está completo.</translation></message>
<message><source>, selected features</source><translation>, objetos seleccionados</translation></message>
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
<message><source>m² built</source><translation>m² construidos</translation></message>
<message><source>people/km²</source><translation>personas/km²</translation></message>
<message><source>Tables (*.csv *.tsv *.txt *.xlsx *.ods *.xls *.dbf *.gpkg)</source><translation>Tablas (*.csv *.tsv *.txt *.xlsx *.ods *.xls *.dbf *.gpkg)</translation></message>
<message><source>Found if left empty.</source><translation>Se busca si se deja vacío.</translation></message>
<message><source>Table of counts</source><translation>Tabla de recuentos</translation></message>
<message><source>A CSV file or workbook to join on a code, instead of a population field.</source><translation>Un archivo CSV o un libro que unir por un código, en lugar de un campo de población.</translation></message>
<message><source>Sheet</source><translation>Hoja</translation></message>
<message><source>Code column</source><translation>Columna de código</translation></message>
<message><source>Boundaries' code field</source><translation>Campo de código de los límites</translation></message>
<message><source>Population column</source><translation>Columna de población</translation></message>
<message><source>Accept unusual counts</source><translation>Aceptar recuentos inusuales</translation></message>
<message><source>Go on with counts that do not look like people, such as codes or percentages. Check them first.</source><translation>Continuar con recuentos que no parecen personas, como códigos o porcentajes. Revíselos antes.</translation></message>
<message><source>Surveyed areas</source><translation>Áreas encuestadas</translation></message>
<message><source>A micro-census: counted areas that teach rates for zones with no count.</source><translation>Un microcenso: áreas contadas que dan tasas para las zonas sin recuento.</translation></message>
<message><source>Survey field</source><translation>Campo de la encuesta</translation></message>
<message><source>People counted in each surveyed area.</source><translation>Personas contadas en cada área encuestada.</translation></message>
<message><source>Dwelling field</source><translation>Campo de viviendas</translation></message>
<message><source>Dwellings counted. Other zones get the same household size.</source><translation>Viviendas contadas. Las demás zonas reciben el mismo tamaño de hogar.</translation></message>
<message><source>Sex and age fields</source><translation>Campos de sexo y edad</translation></message>
<message><source>Counts to carry through. Left empty, HDX's names are found: F_TL, T_00_04…</source><translation>Recuentos que conservar. Si se deja vacío, se buscan los nombres de HDX: F_TL, T_00_04…</translation></message>
<message><source>Census year</source><translation>Año del censo</translation></message>
<message><source>The year of the counts.</source><translation>El año de los recuentos.</translation></message>
<message><source>Target year</source><translation>Año objetivo</translation></message>
<message><source>The year to bring the counts to.</source><translation>El año al que llevar los recuentos.</translation></message>
<message><source>Growth, % a year</source><translation>Crecimiento, % anual</translation></message>
<message><source>For all zones, or for blanks in the growth field.</source><translation>Para todas las zonas, o para los vacíos del campo de crecimiento.</translation></message>
<message><source>Growth field</source><translation>Campo de crecimiento</translation></message>
<message><source>Each zone's growth in percent a year.</source><translation>El crecimiento de cada zona, en porcentaje anual.</translation></message>
<message><source>Other censuses</source><translation>Otros censos</translation></message>
<message><source>Instead of a rate, year=field pairs: 2004=pop04, 1985=pop85</source><translation>En lugar de una tasa, pares año=campo: 2004=pop04, 1985=pop85</translation></message>
<message><source>Learned occupancy gives way to the better of the other two unless it beats them on your counts.</source><translation>La ocupación aprendida cede ante el mejor de los otros dos, salvo que los supere con sus recuentos.</translation></message>
<message><source>Nobody is placed here, unless a counted zone has no other land.</source><translation>Aquí no se sitúa a nadie, salvo que una zona contada no tenga otro terreno.</translation></message>
<message><source>Covariates</source><translation>Covariables</translation></message>
<message><source>Rasters for occupancy to learn from, such as building height or night lights.</source><translation>Rásteres de los que puede aprender la ocupación, como la altura de los edificios o las luces nocturnas.</translation></message>
<message><source>Coastal buffer, m</source><translation>Margen costero, m</translation></message>
<message><source>Buildings this far outside every zone go to the nearest. The HRSL paper uses 100.</source><translation>Los edificios hasta esta distancia fuera de toda zona van a la más cercana. El artículo HRSL usa 100.</translation></message>
<message><source>Assumed when no count can give a rate.</source><translation>Se supone cuando ningún recuento da una tasa.</translation></message>
<message><source>Buildings inhabited, %</source><translation>Edificios habitados, %</translation></message>
<message><source>The share of buildings that are lived in.</source><translation>La parte de los edificios que está habitada.</translation></message>
<message><source>Roof m² a person</source><translation>m² de tejado por persona</translation></message>
<message><source>Replaces people per dwelling, as suits camps.</source><translation>Sustituye a las personas por vivienda, como conviene en los campamentos.</translation></message>
<message><source>Smallest dwelling, m²</source><translation>Vivienda más pequeña, m²</translation></message>
<message><source>Smaller roofs are taken for latrines and kitchens.</source><translation>Los tejados menores se toman por letrinas y cocinas.</translation></message>
<message><source>Built m² a dwelling</source><translation>m² construidos por vivienda</translation></message>
<message><source>For building grids that do not count buildings. Left empty: 60 of roof, or 300 of settled land.</source><translation>Para mallas que no cuentan edificios. Si se deja vacío: 60 de tejado, o 300 de terreno poblado.</translation></message>
<message><source>Images with pixels of 1.5 m or finer, online layers, or Sentinel-2, in any CRS. Overlaps count once.</source><translation>Imágenes con píxeles de 1,5 m o más finos, capas en línea o Sentinel-2, en cualquier SRC. Los solapes cuentan una vez.</translation></message>
<message><source>Quality</source><translation>Calidad</translation></message>
<message><source>Careful takes a second look, with a stronger network, wherever the first is in doubt. Fast does not.</source><translation>«Cuidadosa» hace un segundo examen, con una red más potente, donde el primero deja dudas. «Rápida» no lo hace.</translation></message>
<message><source>Auto takes a GPU if one works and is faster, else the CPU.</source><translation>Auto usa una GPU si funciona y es más rápida; si no, la CPU.</translation></message>
<message><source>Model file</source><translation>Archivo de modelo</translation></message>
<message><source>A taught model, or a segmentation model in the Deepness convention. Left empty, it suits the imagery.</source><translation>Un modelo enseñado, o un modelo de segmentación según la convención de Deepness. Si se deja vacío, se elige según las imágenes.</translation></message>
<message><source>Cascade</source><translation>Cascada</translation></message>
<message><source>Which stages run. The default screens ground for the shipped model only.</source><translation>Qué etapas se ejecutan. De forma predeterminada, el terreno solo se criba para el modelo incluido.</translation></message>
<message><source>Enlarge with a network first</source><translation>Ampliar antes con una red</translation></message>
<message><source>Doubles coarse imagery, at five times the cost.</source><translation>Duplica la resolución de las imágenes gruesas, con un coste cinco veces mayor.</translation></message>
<message><source>Roof threshold</source><translation>Umbral de tejado</translation></message>
<message><source>The probability from which a pixel is roof.</source><translation>La probabilidad a partir de la cual un píxel es tejado.</translation></message>
<message><source>Model's pixel, cm</source><translation>Píxel del modelo, cm</translation></message>
<message><source>For a model from elsewhere whose file does not say. Left empty: about 50.</source><translation>Para un modelo de terceros cuyo archivo no lo dice. Si se deja vacío: unos 50.</translation></message>
<message><source>Building class</source><translation>Clase de edificio</translation></message>
<message><source>Its name or number. Found if left empty.</source><translation>Su nombre o su número. Se busca si se deja vacío.</translation></message>
<message><source>Model's input</source><translation>Entrada del modelo</translation></message>
<message><source>How a model from elsewhere wants its pixels.</source><translation>Cómo quiere sus píxeles un modelo de terceros.</translation></message>
<message><source>Dask scheduler</source><translation>Planificador Dask</translation></message>
<message><source>Such as tcp://10.0.0.5:8786. Left empty, this machine does the work.</source><translation>Por ejemplo, tcp://10.0.0.5:8786. Si se deja vacío, trabaja esta máquina.</translation></message>
<message><source>Building outlines</source><translation>Contornos de edificios</translation></message>
<message><source>A polygon for each building. Slower.</source><translation>Un polígono por edificio. Más lento.</translation></message>
<message><source>The device that ran</source><translation>El procesador usado</translation></message>
<message><source>Km within which {percent}% live</source><translation>Km dentro de los que vive el {percent} %</translation></message>
<message><source>Sentinel-2 folder</source><translation>Carpeta de Sentinel-2</translation></message>
<message><source>A SAFE folder, or any folder that holds products, their zips, or files named for their bands.</source><translation>Una carpeta SAFE, o cualquier carpeta con productos, sus zips o archivos con el nombre de sus bandas.</translation></message>
<message><source>For a Sentinel-2 stack whose bands have no names. Such as: B2, B3, B4, B8</source><translation>Para una imagen de Sentinel-2 cuyas bandas no tienen nombre. Por ejemplo: B2, B3, B4, B8</translation></message>
<message><source>Band order</source><translation>Orden de bandas</translation></message>
<message><source>Sentinel-2 offset</source><translation>Desplazamiento de Sentinel-2</translation></message>
<message><source>Products since 2022 have 1,000 added to their numbers, and some services take it off again.</source><translation>Desde 2022 se suma 1 000 a los valores de los productos, y algunos servicios lo vuelven a restar.</translation></message>
<message><source>Choose the imagery: one or more raster layers, or a Sentinel-2 folder.</source><translation>Elija las imágenes: una o más capas ráster, o una carpeta de Sentinel-2.</translation></message>
<message><source>ONNX models (*.onnx)</source><translation>Modelos ONNX (*.onnx)</translation></message>
<message><source>Sum of absolute differences</source><translation>Suma de diferencias absolutas</translation></message>
<message><source>Root mean square error</source><translation>Raíz del error cuadrático medio</translation></message>
<message><source>Mean absolute relative error, %</source><translation>Error relativo absoluto medio, %</translation></message>
<message><source>R², as 1 - SSE/SST</source><translation>R², como 1 - SSE/SST</translation></message>
<message><source>R² of the regression of true on estimated</source><translation>R² de la regresión de lo real sobre lo estimado</translation></message>
<message><source>The HRSL paper's error factor</source><translation>El factor de error del artículo HRSL</translation></message>
<message><source>Relative error</source><translation>Error relativo</translation></message>
<message><source>rel_delta is 100 × (true − estimate) / true.</source><translation>rel_delta es 100 × (real − estimación) / real.</translation></message>
<message><source>No zone of '{zones}' can be scored: {left_out}. Use true counts for the same place that the estimates were not made from.</source><translation>No se puede evaluar ninguna zona de «{zones}»: {left_out}. Use recuentos reales del mismo lugar que no hayan servido para las estimaciones.</translation></message>
<message><source>People in all zones</source><translation>Personas en todas las zonas</translation></message>
<message><source>Its 90% interval's low end</source><translation>Extremo inferior de su intervalo del 90 %</translation></message>
<message><source>Its high end</source><translation>Su extremo superior</translation></message>
<message><source>What the raster's values are. Where they leave that open, Hearth asks.</source><translation>Qué son los valores del ráster. Si dejan dudas, Hearth lo pregunta.</translation></message>
<message><source>The chosen building grid is used, so nothing needs detecting.</source><translation>Se usa la malla de edificios elegida, así que no hay nada que detectar.</translation></message>
<message><source>Choose the imagery: add it to the project, then tick it above.</source><translation>Elija las imágenes: añádalas al proyecto y márquelas arriba.</translation></message>
<message><source>With no population field, Hearth assumes {assumption} (see More options).</source><translation>Sin campo de población, Hearth supone {assumption} (véase Más opciones).</translation></message>
</context></TS>
