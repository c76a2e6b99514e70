<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
<context>
    <name>Message</name>
    <message>
        <source>%1 cannot be %2. %3</source>
        <translation>%1 no puede ser %2. %3</translation>
    </message>
    <message>
        <source>%1 must be a number from %2 to %3, not %4</source>
        <translation>%1 debe ser un número de %2 a %3, no %4</translation>
    </message>
    <message>
        <source>%1 must be a whole number from %2 to %3, not %4</source>
        <translation>%1 debe ser un número entero de %2 a %3, no %4</translation>
    </message>
    <message>
        <source>%1: there is no kind %2. %3</source>
        <translation>%1: no existe el tipo %2. %3</translation>
    </message>
    <message>
        <source>malformed XML: %1</source>
        <translation>XML mal formado: %1</translation>
    </message>
    <message>
        <source>a geometry, such as POLYGON</source>
        <translation>una geometría, como POLYGON</translation>
    </message>
    <message>
        <source>%1 is no geometry that colisa reads. %2</source>
        <translation>%1 no es una geometría que colisa sepa leer. %2</translation>
    </message>
    <message>
        <source>brackets are nested more than %1 deep, which is the limit</source>
        <translation>hay más de %1 niveles de paréntesis o corchetes, que es el límite</translation>
    </message>
    <message>
        <source>a key in double quotes</source>
        <translation>una clave entre comillas dobles</translation>
    </message>
    <message>
        <source>a colon</source>
        <translation>el signo de dos puntos</translation>
    </message>
    <message>
        <source>the closing quote</source>
        <translation>la comilla de cierre</translation>
    </message>
    <message>
        <source>the text is not UTF-8; save the file as UTF-8</source>
        <translation>el texto no es UTF-8; guarda el archivo como UTF-8</translation>
    </message>
    <message>
        <source>malformed JSON: a \u escape is half of a surrogate pair</source>
        <translation>JSON mal formado: un escape \u es la mitad de un par subrogado</translation>
    </message>
    <message>
        <source>its SRID</source>
        <translation>su SRID</translation>
    </message>
    <message>
        <source>Working out the conventions of %1: %2</source>
        <translation>Deduciendo las convenciones de %1: %2</translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation>uno de %1</translation>
    </message>
    <message>
        <source>%1 names %2, which is no kind. %3</source>
        <translation>%1 nombra %2, que no es un tipo de forma. %3</translation>
    </message>
    <message>
        <source>%1 has no art to trace</source>
        <translation>%1 no tiene arte que calcar</translation>
    </message>
    <message>
        <source>Choose a layer of its art with --layer: %1</source>
        <translation>Elige una capa de su arte con --layer: %1</translation>
    </message>
    <message>
        <source>the picture is too speckled: its rows have more than %1 runs of opaque pixels, which is the limit</source>
        <translation>la imagen está demasiado moteada: sus filas tienen más de %1 tramos de píxeles opacos, que es el límite</translation>
    </message>
    <message>
        <source>Hashing the scene</source>
        <translation>Calculando la huella de la escena</translation>
    </message>
    <message>
        <source>there are more than %1 shapes, which is the limit</source>
        <translation>hay más de %1 formas, que es el límite</translation>
    </message>
    <message>
        <source>For a command&apos;s options and an example, run: colisa COMMAND --help</source>
        <translation>Para ver las opciones de una orden y un ejemplo, ejecuta: colisa ORDEN --help</translation>
    </message>
    <message>
        <source>Example: %1</source>
        <translation>Ejemplo: %1</translation>
    </message>
    <message>
        <source>A detector is an algorithm that finds collisions; &quot;colisa list&quot; shows them. A chain is one
detector, or several joined by +, as in quadtree+exact. The referee works out the right
answer independently.</source>
        <translation>Un detector es un algoritmo que encuentra colisiones; &quot;colisa list&quot; los muestra. Una cadena es un
detector, o varios unidos con +, como quadtree+exact. El árbitro calcula por su cuenta la
respuesta correcta.</translation>
    </message>
    <message>
        <source>Add --language en or --language es to any command to set its language.</source>
        <translation>Añade --language en o --language es a cualquier orden para elegir su idioma.</translation>
    </message>
    <message>
        <source>Exit status: 0 if all is well; 1 if a detector failed or lint found a problem; 2 for bad input.</source>
        <translation>Estado de salida: 0 si todo va bien; 1 si falla un detector o lint encuentra un problema; 2 si la entrada es incorrecta.</translation>
    </message>
    <message>
        <source>It did not fail every time. Look for a variable that is not initialised, or for state that is kept outside the detector.</source>
        <translation>No ha fallado siempre. Busca una variable sin inicializar, o estado guardado fuera del detector.</translation>
    </message>
    <message>
        <source>No temporary folder could be made: %1</source>
        <translation>No se pudo crear una carpeta temporal: %1</translation>
    </message>
</context>
<context>
    <name>QPushButton</name>
    <message>
        <source>Choose...</source>
        <translation>Elegir...</translation>
    </message>
</context>
<context>
    <name>colisa</name>
    <message>
        <source>Layer</source>
        <translation>Capa</translation>
    </message>
    <message>
        <source>Shapes</source>
        <translation>Formas</translation>
    </message>
    <message>
        <source>Static</source>
        <translation>Estática</translation>
    </message>
    <message>
        <source>Solid</source>
        <translation>Sólida</translation>
    </message>
    <message>
        <source>Art only</source>
        <translation>Solo arte</translation>
    </message>
    <message>
        <source>Make boxes of cells that the game marks as solid</source>
        <translation>Convertir en cajas las celdas que el juego marca como sólidas</translation>
    </message>
    <message>
        <source>By a property or a layer&apos;s name, such as &quot;solid&quot; or &quot;collides&quot;</source>
        <translation>Por una propiedad o por el nombre de la capa, como &quot;solid&quot; o &quot;collides&quot;</translation>
    </message>
    <message>
        <source>PROPERTY, or PROPERTY=VALUE</source>
        <translation>PROPIEDAD, o PROPIEDAD=VALOR</translation>
    </message>
    <message>
        <source>Art</source>
        <translation>Arte</translation>
    </message>
    <message>
        <source>Opacity %</source>
        <translation>Opacidad %</translation>
    </message>
    <message>
        <source>Visible</source>
        <translation>Visible</translation>
    </message>
    <message>
        <source>Position, x</source>
        <translation>Posición, x</translation>
    </message>
    <message>
        <source>Position, y</source>
        <translation>Posición, y</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Escala</translation>
    </message>
    <message>
        <source>Add &amp;Picture...</source>
        <translation>Añadir &amp;imagen...</translation>
    </message>
    <message>
        <source>Remove &amp;Art Layer</source>
        <translation>Quitar capa de &amp;arte</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Cantidad</translation>
    </message>
    <message>
        <source>Also cells &amp;with this property</source>
        <translation>También las celdas &amp;con esta propiedad</translation>
    </message>
    <message>
        <source>What each layer gives</source>
        <translation>Qué da cada capa</translation>
    </message>
    <message>
        <source>A layer of the level. Its art is always shown</source>
        <translation>Una capa del nivel. Su arte se muestra siempre</translation>
    </message>
    <message>
        <source>How many shapes it gives</source>
        <translation>Cuántas formas da</translation>
    </message>
    <message>
        <source>Take its objects and its tiles&apos; collision shapes, as things that can move</source>
        <translation>Toma sus objetos y las formas de colisión de sus baldosas, como cosas que pueden moverse</translation>
    </message>
    <message>
        <source>The same, as things that never move, such as walls</source>
        <translation>Lo mismo, como cosas que nunca se mueven, por ejemplo paredes</translation>
    </message>
    <message>
        <source>Make a static box of each filled cell</source>
        <translation>Convierte cada celda ocupada en una caja estática</translation>
    </message>
    <message>
        <source>Take no shapes from it</source>
        <translation>No toma ninguna forma de ella</translation>
    </message>
    <message>
        <source>A layer of pictures under the shapes. The front one is first</source>
        <translation>Una capa de imágenes bajo las formas. La de delante es la primera</translation>
    </message>
    <message>
        <source>Lower it to dim the layer</source>
        <translation>Bájala para atenuar la capa</translation>
    </message>
    <message>
        <source>Locked, so that it cannot be dragged</source>
        <translation>Bloqueada, para que no se pueda arrastrar</translation>
    </message>
    <message>
        <source>A level&apos;s art is listed here. You can also add a picture to draw over.</source>
        <translation>Aquí aparece el arte de un nivel. También puedes añadir una imagen sobre la que dibujar.</translation>
    </message>
    <message>
        <source>Add Picture...</source>
        <translation>Añadir imagen...</translation>
    </message>
    <message>
        <source>Place Art</source>
        <translation>Colocar el arte</translation>
    </message>
    <message>
        <source>Choose Static for what never moves, such as walls: two static shapes are never reported as colliding. Choose Solid for tiles that have no collision shapes, to make a box of each one.</source>
        <translation>Elige Estática para lo que nunca se mueve, como las paredes: dos formas estáticas nunca cuentan como colisión. Elige Sólida para baldosas sin formas de colisión, y cada una será una caja.</translation>
    </message>
    <message>
        <source>such as type=wall</source>
        <translation>como type=wall</translation>
    </message>
</context>
<context>
    <name>colisa::ArtPanel</name>
    <message>
        <source>Dim Art</source>
        <translation>Atenuar el arte</translation>
    </message>
    <message>
        <source>Show or Hide Art</source>
        <translation>Mostrar u ocultar el arte</translation>
    </message>
    <message>
        <source>Lock or Unlock Art</source>
        <translation>Bloquear o desbloquear el arte</translation>
    </message>
    <message>
        <source>Remove Art Layer</source>
        <translation>Quitar capa de arte</translation>
    </message>
</context>
<context>
    <name>colisa::AuditDialog</name>
    <message>
        <source>Audit a Game&apos;s Pairs</source>
        <translation>Auditar los pares de un juego</translation>
    </message>
    <message>
        <source>optional, as in touching=apart,margin=0.01</source>
        <translation>opcional, como en touching=apart,margin=0.01</translation>
    </message>
    <message>
        <source>Tables (*.csv *.tsv *.txt);;All files (*)</source>
        <translation>Tablas (*.csv *.tsv *.txt);;Todos los archivos (*)</translation>
    </message>
    <message>
        <source>Each row of the table names two shapes that the game found to collide: columns a and b, and frame for a recording.</source>
        <translation>Cada fila de la tabla nombra dos formas que, según el juego, colisionan: columnas a y b, y frame en una grabación.</translation>
    </message>
    <message>
        <source>Table:</source>
        <translation>Tabla:</translation>
    </message>
    <message>
        <source>&amp;Assume:</source>
        <translation>&amp;Suponer:</translation>
    </message>
    <message>
        <source>The table of pairs</source>
        <translation>La tabla de pares</translation>
    </message>
</context>
<context>
    <name>colisa::Banner</name>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>colisa ended with unsaved work in %1, from %2.</source>
        <translation>colisa terminó con trabajo sin guardar en %1, del %2.</translation>
    </message>
    <message>
        <source>Recover</source>
        <translation>Recuperar</translation>
    </message>
    <message>
        <source>Discard...</source>
        <translation>Descartar...</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Descartar</translation>
    </message>
    <message>
        <source>Delete that unsaved work for good? If not, it is offered again at the next start.</source>
        <translation>¿Quieres borrar para siempre ese trabajo sin guardar? Si no, se ofrecerá de nuevo al próximo inicio.</translation>
    </message>
</context>
<context>
    <name>colisa::Canvas</name>
    <message>
        <source>Canvas</source>
        <translation>Lienzo</translation>
    </message>
    <message>
        <source>Pick a shape on the left and drag to draw it, or drop a scene here.</source>
        <translation>Elige una forma a la izquierda y arrastra para dibujarla, o suelta aquí una escena.</translation>
    </message>
</context>
<context>
    <name>colisa::ChainList</name>
    <message>
        <source>What to ask the chains</source>
        <translation>Qué preguntar a las cadenas</translation>
    </message>
    <message>
        <source>default</source>
        <translation>auto</translation>
    </message>
    <message>
        <source>Add a chain</source>
        <translation>Añadir una cadena</translation>
    </message>
    <message>
        <source>Chains to compare</source>
        <translation>Cadenas que comparar</translation>
    </message>
    <message>
        <source>How many to ask</source>
        <translation>Cuántas preguntas hacer</translation>
    </message>
    <message>
        <source>Type a chain: bsp+sphere</source>
        <translation>Escribe una: bsp+sphere</translation>
    </message>
    <message>
        <source>How many random rays, casts, boxes or pairs to ask about. By default it asks about those saved with the scene, or makes %L1 if there are none.</source>
        <translation>Por cuántos rayos, lanzamientos, cajas o pares al azar preguntar. Por defecto pregunta por los guardados con la escena, o crea %L1 si no hay ninguno.</translation>
    </message>
</context>
<context>
    <name>colisa::ChainPicker</name>
    <message>
        <source>Choose a Chain</source>
        <translation>Elegir una cadena</translation>
    </message>
    <message>
        <source>&amp;Add Link</source>
        <translation>&amp;Añadir eslabón</translation>
    </message>
    <message>
        <source>Remove this link</source>
        <translation>Quitar este eslabón</translation>
    </message>
    <message>
        <source>Detector</source>
        <translation>Detector</translation>
    </message>
    <message>
        <source>A chain is a list of detectors, called links. Each link tests only the pairs that the one above it kept.</source>
        <translation>Una cadena es una lista de detectores, llamados eslabones. Cada eslabón comprueba solo los pares que ha conservado el de arriba.</translation>
    </message>
    <message>
        <source>Move this link up</source>
        <translation>Subir este eslabón</translation>
    </message>
</context>
<context>
    <name>colisa::CheckView</name>
    <message>
        <source>Check</source>
        <translation>Comprobar</translation>
    </message>
    <message>
        <source>Click to open its scene</source>
        <translation>Haz clic para abrir su escena</translation>
    </message>
    <message>
        <source>Check again, with the conventions that were worked out</source>
        <translation>Comprobar de nuevo, con las convenciones deducidas</translation>
    </message>
    <message>
        <source>Click to copy the line</source>
        <translation>Haz clic para copiar la línea</translation>
    </message>
    <message>
        <source>Copied: %1</source>
        <translation>Copiado: %1</translation>
    </message>
    <message>
        <source>Assume Them</source>
        <translation>Suponerlas</translation>
    </message>
    <message>
        <source>Conventions to assume</source>
        <translation>Convenciones que suponer</translation>
    </message>
    <message>
        <source>A convention is a rule by which a detector differs from colisa on purpose, such as that shapes which only touch are apart. Leave this empty at first: the check suggests any that are needed.</source>
        <translation>Una convención es una regla en la que un detector difiere de colisa a propósito, como que las formas que solo se tocan están separadas. Déjalo vacío al principio: la comprobación sugiere las que hagan falta.</translation>
    </message>
    <message>
        <source>What was found</source>
        <translation>Lo que se ha encontrado</translation>
    </message>
    <message>
        <source>Find a detector&apos;s bugs. The check tries the one that is chosen on the left on thousands of hard cases, and shows each failure as a small scene. To write your own, press New.</source>
        <translation>Encuentra los errores de un detector. La comprobación prueba el elegido a la izquierda con miles de casos difíciles, y muestra cada fallo como una escena pequeña. Para escribir el tuyo, pulsa Nuevo.</translation>
    </message>
    <message>
        <source>Check This Detector</source>
        <translation>Comprobar este detector</translation>
    </message>
    <message>
        <source>No bug was found. To see how fast it is, tick it under Compare.</source>
        <translation>No se ha encontrado ningún error. Para ver su velocidad, márcalo en Comparar.</translation>
    </message>
    <message>
        <source>Its own rules, if any, such as touching=apart</source>
        <translation>Sus propias reglas, como touching=apart</translation>
    </message>
</context>
<context>
    <name>colisa::CommandSearch</name>
    <message>
        <source>Search Commands</source>
        <translation>Buscar órdenes</translation>
    </message>
    <message>
        <source>Type what you want to do</source>
        <translation>Escribe lo que quieres hacer</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>Órdenes</translation>
    </message>
    <message>
        <source>No command has those words.</source>
        <translation>Ninguna orden tiene esas palabras.</translation>
    </message>
    <message>
        <source>This cannot be done now. It may need some shapes to be selected, or a scene that moves.</source>
        <translation>Ahora no se puede hacer. Quizá haga falta seleccionar formas, o una escena con movimiento.</translation>
    </message>
</context>
<context>
    <name>colisa::ComparePanel</name>
    <message>
        <source>Compare</source>
        <translation>Comparar</translation>
    </message>
    <message>
        <source>Frames: </source>
        <translation>Fotogramas: </translation>
    </message>
    <message>
        <source>How many frames to check, from the moment on show</source>
        <translation>Cuántos fotogramas comprobar, desde el instante a la vista</translation>
    </message>
    <message>
        <source>Threads: </source>
        <translation>Hilos: </translation>
    </message>
    <message>
        <source>Verdicts</source>
        <translation>Veredictos</translation>
    </message>
    <message>
        <source>Links</source>
        <translation>Eslabones</translation>
    </message>
    <message>
        <source>By Frame</source>
        <translation>Por fotograma</translation>
    </message>
    <message>
        <source>Export...</source>
        <translation>Exportar...</translation>
    </message>
    <message>
        <source>Tick at least one chain.</source>
        <translation>Marca al menos una cadena.</translation>
    </message>
    <message>
        <source>Export Report</source>
        <translation>Exportar informe</translation>
    </message>
    <message>
        <source>HTML report (*.html)</source>
        <translation>Informe HTML (*.html)</translation>
    </message>
    <message>
        <source>CSV table (*.csv)</source>
        <translation>Tabla CSV (*.csv)</translation>
    </message>
    <message>
        <source>SAVED-SCENE.colisa</source>
        <translation>ESCENA-GUARDADA.colisa</translation>
    </message>
    <message>
        <source>The scene or a plugin has changed. Compare again.</source>
        <translation>La escena o un plugin ha cambiado. Vuelve a comparar.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Frames: all</source>
        <translation>Fotogramas: todos</translation>
    </message>
    <message>
        <source>Compare with a Baseline</source>
        <translation>Comparar con una referencia</translation>
    </message>
    <message>
        <source>Earlier results (*.json);;All files (*)</source>
        <translation>Resultados anteriores (*.json);;Todos los archivos (*)</translation>
    </message>
    <message>
        <source>Baseline, as JSON (*.json)</source>
        <translation>Referencia, en JSON (*.json)</translation>
    </message>
    <message>
        <source>See which collision detectors are right on this scene, and which are fast. Each line on the left is a chain: one detector, or several that work in turn. Tick those that you want to race.</source>
        <translation>Mira qué detectores de colisiones aciertan en esta escena y cuáles son rápidos. Cada línea de la izquierda es una cadena: un detector, o varios que trabajan uno tras otro. Marca las que quieras comparar.</translation>
    </message>
    <message>
        <source>Compare the Ticked Chains</source>
        <translation>Comparar las cadenas marcadas</translation>
    </message>
    <message>
        <source>Which view of the results to show</source>
        <translation>Qué vista de los resultados mostrar</translation>
    </message>
    <message>
        <source>The most threads that a detector may use</source>
        <translation>El máximo de hilos que puede usar un detector</translation>
    </message>
    <message>
        <source>What was found</source>
        <translation>Lo que se ha encontrado</translation>
    </message>
    <message>
        <source>There are no current results to export. Press Compare first.</source>
        <translation>No hay resultados actuales que exportar. Pulsa antes Comparar.</translation>
    </message>
    <message>
        <source>This scene has no shapes. Draw some, or open a level or an example.</source>
        <translation>Esta escena no tiene formas. Dibuja algunas, o abre un nivel o un ejemplo.</translation>
    </message>
</context>
<context>
    <name>colisa::ComparingUi</name>
    <message>
        <source>Compare</source>
        <translation>Comparar</translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation>Pares</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>Por qué</translation>
    </message>
    <message>
        <source>&amp;Compare</source>
        <translation>C&amp;omparar</translation>
    </message>
    <message>
        <source>&amp;Compare Ticked Chains</source>
        <translation>&amp;Comparar las cadenas marcadas</translation>
    </message>
    <message>
        <source>C&amp;ancel</source>
        <translation>C&amp;ancelar</translation>
    </message>
    <message>
        <source>Shift+F5</source>
        <translation>Shift+F5</translation>
    </message>
    <message>
        <source>&amp;Export Report...</source>
        <translation>&amp;Exportar informe...</translation>
    </message>
    <message>
        <source>Ctrl+Shift+E</source>
        <translation>Ctrl+Shift+E</translation>
    </message>
    <message>
        <source>Add &amp;Pane, Side by Side</source>
        <translation>Añadir una &amp;vista al lado</translation>
    </message>
    <message>
        <source>Ctrl+T</source>
        <translation>Ctrl+T</translation>
    </message>
    <message>
        <source>C&amp;lose Panes</source>
        <translation>Ce&amp;rrar las vistas</translation>
    </message>
    <message>
        <source>Ctrl+Shift+T</source>
        <translation>Ctrl+Shift+T</translation>
    </message>
    <message>
        <source>W</source>
        <translation>W</translation>
    </message>
    <message>
        <source>Save Pa&amp;ir as Scene...</source>
        <translation>&amp;Guardar el par como escena...</translation>
    </message>
    <message>
        <source>Recommend</source>
        <translation>Recomendar</translation>
    </message>
    <message>
        <source>&amp;Recommend a Chain</source>
        <translation>Reco&amp;mendar una cadena</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>Barrido</translation>
    </message>
    <message>
        <source>&amp;Sweep</source>
        <translation>&amp;Barrido</translation>
    </message>
    <message>
        <source>Keep Probes</source>
        <translation>Guardar sondas</translation>
    </message>
    <message>
        <source>Remove Probes</source>
        <translation>Quitar sondas</translation>
    </message>
    <message>
        <source>&amp;Why: Explain the Pair or the Ray</source>
        <translation>&amp;Por qué: explicar el par o el rayo</translation>
    </message>
    <message>
        <source>&amp;Keep Probes with Scene</source>
        <translation>Guardar las &amp;sondas con la escena</translation>
    </message>
    <message>
        <source>Ctrl+K</source>
        <translation>Ctrl+K</translation>
    </message>
    <message>
        <source>Rem&amp;ove Probes</source>
        <translation>&amp;Quitar las sondas</translation>
    </message>
    <message>
        <source>Compare with a &amp;Baseline...</source>
        <translation>Comparar con una re&amp;ferencia...</translation>
    </message>
    <message>
        <source>Audit a &amp;Game&apos;s Pairs...</source>
        <translation>Auditar los pares de un &amp;juego...</translation>
    </message>
    <message>
        <source>comparing.md</source>
        <translation>es/inicio.md#compara-detectores</translation>
    </message>
    <message>
        <source>Ctrl+5</source>
        <translation>Ctrl+5</translation>
    </message>
    <message>
        <source>comparing.md#pairs</source>
        <translation>es/inicio.md#pares-y-por-qué</translation>
    </message>
    <message>
        <source>Ctrl+6</source>
        <translation>Ctrl+6</translation>
    </message>
    <message>
        <source>comparing.md#why</source>
        <translation>es/inicio.md#pares-y-por-qué</translation>
    </message>
    <message>
        <source>Ctrl+7</source>
        <translation>Ctrl+7</translation>
    </message>
    <message>
        <source>Run detectors on this scene, check their answers and time them</source>
        <translation>Ejecuta detectores en esta escena, comprueba sus respuestas y mide su tiempo</translation>
    </message>
    <message>
        <source>See whether detectors have become slower than in results that you exported</source>
        <translation>Comprueba si los detectores son más lentos que en unos resultados que exportaste</translation>
    </message>
    <message>
        <source>Check the collisions that your game logged in a recording</source>
        <translation>Comprueba las colisiones que tu juego registró en una grabación</translation>
    </message>
    <message>
        <source>Split the canvas, to watch several detectors on the same scene</source>
        <translation>Divide el lienzo para ver varios detectores en la misma escena</translation>
    </message>
    <message>
        <source>Save the ray, cast or box that you dragged out as part of the scene</source>
        <translation>Guarda con la escena el rayo, el lanzamiento o la caja que has trazado</translation>
    </message>
    <message>
        <source>comparing.md#recommendations</source>
        <translation>es/inicio.md#barridos-y-recomendaciones</translation>
    </message>
    <message>
        <source>Ctrl+9</source>
        <translation>Ctrl+9</translation>
    </message>
    <message>
        <source>Find the fastest broad phase and exact test for this scene, and learn why</source>
        <translation>Busca la fase amplia y la prueba exacta más rápidas para esta escena, y explica por qué</translation>
    </message>
    <message>
        <source>comparing.md#sweeps</source>
        <translation>es/inicio.md#barridos-y-recomendaciones</translation>
    </message>
    <message>
        <source>Ctrl+8</source>
        <translation>Ctrl+8</translation>
    </message>
    <message>
        <source>Chart how the time grows with the number of shapes</source>
        <translation>Muestra en un gráfico cómo crece el tiempo con el número de formas</translation>
    </message>
</context>
<context>
    <name>colisa::CustomProperties</name>
    <message>
        <source>Add a property</source>
        <translation>Añadir una propiedad</translation>
    </message>
    <message>
        <source>Delete this property</source>
        <translation>Eliminar esta propiedad</translation>
    </message>
    <message>
        <source>Custom properties</source>
        <translation>Propiedades propias</translation>
    </message>
    <message>
        <source>there is already a property of that name</source>
        <translation>ya hay una propiedad con ese nombre</translation>
    </message>
    <message>
        <source>Set Properties</source>
        <translation>Cambiar propiedades</translation>
    </message>
</context>
<context>
    <name>colisa::Drawing</name>
    <message>
        <source>Each shape is replaced by its bounds. Two such boxes meet only if their intervals overlap in x and also in y.</source>
        <translation>Cada forma se sustituye por su caja alineada. Dos cajas así solo se tocan si sus intervalos se solapan en x y también en y.</translation>
    </message>
    <message>
        <source>In x, A runs from %1 to %2, and B from %3 to %4. There is a gap, so the bounds are apart and y need not be tried.</source>
        <translation>En x, A va de %1 a %2, y B de %3 a %4. Queda un hueco, así que las cajas están separadas y no hace falta mirar y.</translation>
    </message>
    <message>
        <source>In x, A runs from %1 to %2, and B from %3 to %4. They overlap, so y must decide.</source>
        <translation>En x, A va de %1 a %2, y B de %3 a %4. Se solapan, así que decide y.</translation>
    </message>
    <message>
        <source>In y, A runs from %1 to %2, and B from %3 to %4. There is a gap, so the bounds are apart.</source>
        <translation>En y, A va de %1 a %2, y B de %3 a %4. Queda un hueco, así que las cajas están separadas.</translation>
    </message>
    <message>
        <source>In y, A runs from %1 to %2, and B from %3 to %4. They overlap here too, so the bounds meet.</source>
        <translation>En y, A va de %1 a %2, y B de %3 a %4. Aquí también se solapan, así que las cajas se tocan.</translation>
    </message>
    <message>
        <source>The axis-aligned bounds meet</source>
        <translation>Las cajas alineadas con los ejes se tocan</translation>
    </message>
    <message>
        <source>A line splits these %1 shapes. Both are on the same side of it, so the search goes on there.</source>
        <translation>Una recta divide estas %1 formas. Las dos quedan al mismo lado, y la búsqueda sigue por ahí.</translation>
    </message>
    <message>
        <source>A line splits these %1 shapes, but passes through A or B, so it cannot part them.</source>
        <translation>Una recta divide estas %1 formas, pero atraviesa A o B, así que no puede separarlas.</translation>
    </message>
    <message>
        <source>A line splits these %1 shapes, with A wholly on one side and B on the other. They cannot meet, whatever their bounds do.</source>
        <translation>Una recta divide estas %1 formas, con A entera a un lado y B al otro. No pueden tocarse, hagan lo que hagan sus cajas.</translation>
    </message>
    <message>
        <source>The bounds meet and no split line, at any angle, parts the shapes</source>
        <translation>Las cajas se tocan y ninguna recta de corte, en ningún ángulo, separa las formas</translation>
    </message>
    <message>
        <source>Shapes that a cell holds before it splits</source>
        <translation>Formas que caben en una celda antes de dividirla</translation>
    </message>
    <message>
        <source>The most times that a cell is split</source>
        <translation>Máximo de veces que se divide una celda</translation>
    </message>
    <message>
        <source>At depth %1 they are in different groups, whose bounds meet, so both are opened.</source>
        <translation>En la profundidad %1 están en grupos distintos, cuyas cajas se tocan, así que se abren ambos.</translation>
    </message>
    <message>
        <source>At depth %1 they are in different groups, whose bounds are apart. That rules out every pair between the two.</source>
        <translation>En la profundidad %1 están en grupos distintos, cuyas cajas están separadas. Eso descarta todos los pares entre ambos.</translation>
    </message>
    <message>
        <source>The bounds meet; found with a bounding volume hierarchy</source>
        <translation>Las cajas se tocan; se buscan con una jerarquía de volúmenes envolventes</translation>
    </message>
    <message>
        <source>Each shape is replaced by a capsule: all the points within a radius of a segment. A&apos;s radius is %1, and B&apos;s %2.</source>
        <translation>Cada forma se sustituye por una cápsula: los puntos a no más de un radio de un segmento. El radio de A es %1, y el de B, %2.</translation>
    </message>
    <message>
        <source>The segments&apos; closest points are %1 apart, and the radii add up to %2. That is enough to span the distance, so the capsules meet.</source>
        <translation>Los puntos más cercanos de los segmentos distan %1, y los radios suman %2. Basta para cubrir la distancia, así que las cápsulas se tocan.</translation>
    </message>
    <message>
        <source>The segments&apos; closest points are %1 apart, and the radii add up to only %2, so the capsules are apart.</source>
        <translation>Los puntos más cercanos de los segmentos distan %1, y los radios solo suman %2, así que las cápsulas están separadas.</translation>
    </message>
    <message>
        <source>The fitted capsules meet</source>
        <translation>Las cápsulas ajustadas se tocan</translation>
    </message>
    <message>
        <source>The point (%1, %2) is in both shapes. B would have to move %3, along the line, to be only touching.</source>
        <translation>El punto (%1, %2) está en ambas formas. B tendría que moverse %3, a lo largo de la línea, para quedar solo tocándose.</translation>
    </message>
    <message>
        <source>Neither shape is inside the other, and their outlines come no closer than %1.</source>
        <translation>Ninguna forma está dentro de la otra, y sus contornos no se acercan a menos de %1.</translation>
    </message>
    <message>
        <source>The shapes themselves meet</source>
        <translation>Las propias formas se tocan</translation>
    </message>
    <message>
        <source>The same as exact, a pair at a time, with no vector code</source>
        <translation>Lo mismo que exact, de par en par y sin código vectorial</translation>
    </message>
    <message>
        <source>The tree has not parted them, so their own bounds are compared. Those meet.</source>
        <translation>El árbol no las ha separado, así que se comparan sus propias cajas. Estas se tocan.</translation>
    </message>
    <message>
        <source>The tree leaves it to their own bounds, and those are apart.</source>
        <translation>El árbol lo deja en manos de sus propias cajas, y estas están separadas.</translation>
    </message>
    <message>
        <source>The least side of a cell, as a multiple of the median shape&apos;s size</source>
        <translation>El lado mínimo de una celda, como múltiplo del tamaño de la forma mediana</translation>
    </message>
    <message>
        <source>Among the cells of side %1, they share one, so they are tried.</source>
        <translation>Entre las celdas de lado %1 comparten una, así que se prueban.</translation>
    </message>
    <message>
        <source>Among the cells of side %1, they share none, so they are never tried.</source>
        <translation>Entre las celdas de lado %1 no comparten ninguna, así que nunca se prueban.</translation>
    </message>
    <message>
        <source>The bounds meet; found with a hashed grid</source>
        <translation>Las cajas se tocan; se buscan con una rejilla dispersa</translation>
    </message>
    <message>
        <source>Each shape is replaced by its least-area box. If any line parts two boxes, one parallel to a side does. So each of the four side directions is tried as an axis, on which both boxes cast a shadow.</source>
        <translation>Cada forma se sustituye por su caja de área mínima. Si alguna recta separa dos cajas, también lo hace una paralela a un lado. Por eso se prueba como eje cada una de las cuatro direcciones de los lados, y ambas cajas proyectan en él su sombra.</translation>
    </message>
    <message>
        <source>Axis %1 of 4: the centres are %2 apart along it, and the boxes reach only %3 and %4. The shadows leave a gap, so this axis separates the boxes, and the test stops.</source>
        <translation>Eje %1 de 4: sobre él los centros distan %2, y las cajas solo alcanzan %3 y %4. Las sombras dejan un hueco, así que este eje separa las cajas y la prueba termina.</translation>
    </message>
    <message>
        <source>Axis %1 of 4: the centres are %2 apart along it, and the boxes reach %3 and %4. The shadows overlap, so this axis does not separate them.</source>
        <translation>Eje %1 de 4: sobre él los centros distan %2, y las cajas alcanzan %3 y %4. Las sombras se solapan, así que este eje no las separa.</translation>
    </message>
    <message>
        <source>None of the four axes separates the boxes, so they meet.</source>
        <translation>Ninguno de los cuatro ejes separa las cajas, así que se tocan.</translation>
    </message>
    <message>
        <source>The least-area oriented boxes have no separating axis</source>
        <translation>Las cajas orientadas de área mínima no tienen eje separador</translation>
    </message>
    <message>
        <source>This cell&apos;s %1 shapes are split, and the two centres go to different quarters. But shapes stick out of their quarters, and the bounds of these two groups meet, so the search goes on.</source>
        <translation>Las %1 formas de esta celda se reparten, y los dos centros van a cuadrantes distintos. Pero las formas sobresalen de sus cuadrantes, y las cajas de estos dos grupos se tocan, así que la búsqueda sigue.</translation>
    </message>
    <message>
        <source>This cell&apos;s %1 shapes are split, and the two centres go to different quarters. The bounds of those groups are apart, which rules out all %2 pairs between them at once.</source>
        <translation>Las %1 formas de esta celda se reparten, y los dos centros van a cuadrantes distintos. Las cajas de esos grupos están separadas, lo que descarta de golpe los %2 pares que hay entre ellos.</translation>
    </message>
    <message>
        <source>This cell has %1 shapes, more than its capacity of %2, so it is split. Both centres go to the same quarter.</source>
        <translation>Esta celda tiene %1 formas, más que su capacidad de %2, así que se divide. Los dos centros van al mismo cuadrante.</translation>
    </message>
    <message>
        <source>Both centres are in this cell of %1 shapes, which is not split. Every pair in it is tried.</source>
        <translation>Los dos centros están en esta celda de %1 formas, que no se divide. Se prueban todos sus pares.</translation>
    </message>
    <message>
        <source>The bounds meet; found with a loose quadtree</source>
        <translation>Las cajas se tocan; se buscan con un quadtree holgado</translation>
    </message>
    <message>
        <source>Along the sweep, one ends before the other starts, so they are never tried.</source>
        <translation>A lo largo del barrido, una acaba antes de que empiece la otra, así que nunca se prueban.</translation>
    </message>
    <message>
        <source>Along the sweep, one starts before the other ends, so they are tried.</source>
        <translation>A lo largo del barrido, una empieza antes de que acabe la otra, así que se prueban.</translation>
    </message>
    <message>
        <source>The bounds meet; found by sweep and prune</source>
        <translation>Las cajas se tocan; se buscan por barrido y poda</translation>
    </message>
    <message>
        <source>Each shape is replaced by the smallest circle round it. A&apos;s has radius %1, and B&apos;s %2. The longer and thinner a shape, the more empty space its circle holds.</source>
        <translation>Cada forma se sustituye por el menor círculo que la rodea. El de A tiene radio %1, y el de B, %2. Cuanto más larga y fina es una forma, más vacío queda en su círculo.</translation>
    </message>
    <message>
        <source>The centres are %1 apart, and the radii add up to %2. That is enough to span the distance, so the circles meet.</source>
        <translation>Los centros distan %1, y los radios suman %2. Basta para cubrir la distancia, así que los círculos se tocan.</translation>
    </message>
    <message>
        <source>The centres are %1 apart, and the radii add up to only %2, so the circles are apart.</source>
        <translation>Los centros distan %1, y los radios solo suman %2, así que los círculos están separados.</translation>
    </message>
    <message>
        <source>The smallest enclosing circles meet</source>
        <translation>Los círculos envolventes mínimos se tocan</translation>
    </message>
    <message>
        <source>The referee, on Boost.Geometry, finds the pair colliding or borderline</source>
        <translation>El árbitro, basado en Boost.Geometry, ve el par en colisión o dudoso</translation>
    </message>
    <message>
        <source>The bounds meet; found with Boost.Geometry&apos;s packed R-tree</source>
        <translation>Las cajas se tocan; se buscan con el R-tree empaquetado de Boost.Geometry</translation>
    </message>
    <message>
        <source>The bounds meet; found with Box2D&apos;s dynamic tree</source>
        <translation>Las cajas se tocan; se buscan con el árbol dinámico de Box2D</translation>
    </message>
    <message>
        <source>The convex hulls meet, by Box2D&apos;s GJK; shapes of over 8 points are kept</source>
        <translation>Las envolventes convexas se tocan, según el GJK de Box2D; se conservan las formas de más de 8 puntos</translation>
    </message>
    <message>
        <source>Below this many boxes it scans instead of splitting</source>
        <translation>Con menos cajas que estas, recorre en vez de dividir</translation>
    </message>
    <message>
        <source>The bounds meet; found with CGAL&apos;s box_self_intersection_d</source>
        <translation>Las cajas se tocan; se buscan con box_self_intersection_d de CGAL</translation>
    </message>
    <message>
        <source>0 for its tree; else its hash, with cells this many times the mean size</source>
        <translation>0 para su árbol; si no, su tabla hash, con celdas de tantas veces el tamaño medio</translation>
    </message>
    <message>
        <source>The bounds meet; found with a spatial index of Chipmunk</source>
        <translation>Las cajas se tocan; se buscan con un índice espacial de Chipmunk</translation>
    </message>
    <message>
        <source>Shape %1 is tested, and missed.</source>
        <translation>Se prueba la forma %1, y no hay impacto.</translation>
    </message>
    <message>
        <source>Shape %1 is next, but no link answers for it.</source>
        <translation>Le toca a la forma %1, pero ningún eslabón responde por ella.</translation>
    </message>
    <message>
        <source>Shape %1 is tested, and hit at t = %2. From now on, nothing beyond that need be looked at.</source>
        <translation>Se prueba la forma %1, y hay impacto en t = %2. Desde ahora no hace falta mirar más allá.</translation>
    </message>
    <message>
        <source>Shape %1 is tested, and hit at t = %2. Another was hit no later.</source>
        <translation>Se prueba la forma %1, y hay impacto en t = %2. Otro impacto llegó antes o a la vez.</translation>
    </message>
    <message>
        <source>It ends, or hits a shape, before it reaches this line. That rules out every shape on the far side.</source>
        <translation>Termina, o choca con una forma, antes de llegar a esta recta. Eso descarta todas las formas del otro lado.</translation>
    </message>
    <message>
        <source>The next cell on its way is this one, of side %1. It tries the shapes there whose bounds it enters.</source>
        <translation>La siguiente celda de su camino es esta, de lado %1. Prueba las formas de ahí en cuyas cajas entra.</translation>
    </message>
    <message>
        <source>It enters the bounds of this group of shapes at t = %1, so the group is opened.</source>
        <translation>Entra en la caja de este grupo de formas en t = %1, así que el grupo se abre.</translation>
    </message>
    <message>
        <source>It would enter the bounds of this group at t = %1, but it has already hit a shape at t = %2. The group is skipped.</source>
        <translation>Entraría en la caja de este grupo en t = %1, pero ya ha chocado con una forma en t = %2. El grupo se omite.</translation>
    </message>
    <message>
        <source>It misses the bounds of this group, which rules out every shape in it.</source>
        <translation>No pasa por la caja de este grupo, lo que descarta todas sus formas.</translation>
    </message>
    <message>
        <source>Distances, by Boost.Geometry&apos;s call for them</source>
        <translation>Distancias, con la función de Boost.Geometry</translation>
    </message>
    <message>
        <source>Rays and contacts, by Chipmunk&apos;s calls for convex shapes</source>
        <translation>Rayos y contactos, con las funciones de Chipmunk para formas convexas</translation>
    </message>
    <message>
        <source>Both shapes are static, or their layers ignore each other, so their bounds are never compared.</source>
        <translation>Las dos formas son estáticas, o sus capas se ignoran, así que sus cajas nunca se comparan.</translation>
    </message>
    <message>
        <source>Rays, casts, distances and contacts, by Box2D&apos;s calls for convex shapes</source>
        <translation>Rayos, lanzamientos, distancias y contactos, con las funciones de Box2D para formas convexas</translation>
    </message>
    <message>
        <source>How tall it makes each box, as a multiple of a usual shape&apos;s size</source>
        <translation>La altura que da a cada caja, como múltiplo del tamaño de una forma típica</translation>
    </message>
    <message>
        <source>The bounds meet; found with Embree&apos;s tree for rays</source>
        <translation>Las cajas se tocan; se buscan con el árbol de rayos de Embree</translation>
    </message>
    <message>
        <source>1 for the depth at the engine&apos;s own points; 0 to measure it along its normal</source>
        <translation>1 para la profundidad en los puntos del propio motor; 0 para medirla a lo largo de su normal</translation>
    </message>
    <message>
        <source>The shapes themselves meet; found by the library for games</source>
        <translation>Las formas mismas se tocan; se buscan con la biblioteca para juegos</translation>
    </message>
</context>
<context>
    <name>colisa::EditingUi</name>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Deshacer</translation>
    </message>
    <message>
        <source>Ctrl+Z</source>
        <translation>Ctrl+Z</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Rehacer</translation>
    </message>
    <message>
        <source>Ctrl+Shift+Z</source>
        <translation>Ctrl+Shift+Z</translation>
    </message>
    <message>
        <source>Ctrl+Y</source>
        <translation>Ctrl+Y</translation>
    </message>
    <message>
        <source>&amp;Undo %1</source>
        <translation>&amp;Deshacer %1</translation>
    </message>
    <message>
        <source>&amp;Redo %1</source>
        <translation>&amp;Rehacer %1</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>&amp;Herramientas</translation>
    </message>
    <message>
        <source>&amp;Shape</source>
        <translation>&amp;Forma</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Inicio</translation>
    </message>
    <message>
        <source>Properties</source>
        <translation>Propiedades</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>Capas</translation>
    </message>
    <message>
        <source>Outline</source>
        <translation>Lista</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Historial</translation>
    </message>
    <message>
        <source>&amp;Find Shapes</source>
        <translation>&amp;Buscar formas</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>Cor&amp;tar</translation>
    </message>
    <message>
        <source>Ctrl+X</source>
        <translation>Ctrl+X</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Copiar</translation>
    </message>
    <message>
        <source>Ctrl+C</source>
        <translation>Ctrl+C</translation>
    </message>
    <message>
        <source>Copy as &amp;WKT</source>
        <translation>Copiar como &amp;WKT</translation>
    </message>
    <message>
        <source>Ctrl+Shift+C</source>
        <translation>Ctrl+Shift+C</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;Pegar</translation>
    </message>
    <message>
        <source>Ctrl+V</source>
        <translation>Ctrl+V</translation>
    </message>
    <message>
        <source>D&amp;uplicate</source>
        <translation>D&amp;uplicar</translation>
    </message>
    <message>
        <source>Ctrl+D</source>
        <translation>Ctrl+D</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Eliminar</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>&amp;Seleccionar todo</translation>
    </message>
    <message>
        <source>Ctrl+A</source>
        <translation>Ctrl+A</translation>
    </message>
    <message>
        <source>Select &amp;None</source>
        <translation>&amp;No seleccionar nada</translation>
    </message>
    <message>
        <source>Ctrl+Shift+A</source>
        <translation>Ctrl+Shift+A</translation>
    </message>
    <message>
        <source>Rotate &amp;Left</source>
        <translation>Girar a la &amp;izquierda</translation>
    </message>
    <message>
        <source>Shift+Z</source>
        <translation>Shift+Z</translation>
    </message>
    <message>
        <source>Rotate &amp;Right</source>
        <translation>Girar a la &amp;derecha</translation>
    </message>
    <message>
        <source>Z</source>
        <translation>Z</translation>
    </message>
    <message>
        <source>Flip &amp;Horizontally</source>
        <translation>Voltear en &amp;horizontal</translation>
    </message>
    <message>
        <source>X</source>
        <translation>X</translation>
    </message>
    <message>
        <source>Flip &amp;Vertically</source>
        <translation>Voltear en &amp;vertical</translation>
    </message>
    <message>
        <source>Y</source>
        <translation>Y</translation>
    </message>
    <message>
        <source>&amp;Nudge</source>
        <translation>&amp;Empujar</translation>
    </message>
    <message>
        <source>&amp;Left	Left</source>
        <translation>A la &amp;izquierda	Izquierda</translation>
    </message>
    <message>
        <source>&amp;Right	Right</source>
        <translation>A la &amp;derecha	Derecha</translation>
    </message>
    <message>
        <source>&amp;Up	Up</source>
        <translation>Hacia &amp;arriba	Arriba</translation>
    </message>
    <message>
        <source>&amp;Down	Down</source>
        <translation>Hacia a&amp;bajo	Abajo</translation>
    </message>
    <message>
        <source>&amp;Align</source>
        <translation>&amp;Alinear</translation>
    </message>
    <message>
        <source>&amp;Left</source>
        <translation>&amp;Izquierda</translation>
    </message>
    <message>
        <source>Ctrl+Alt+4</source>
        <translation>Ctrl+Alt+4</translation>
    </message>
    <message>
        <source>&amp;Centre</source>
        <translation>&amp;Centro</translation>
    </message>
    <message>
        <source>Ctrl+Alt+7</source>
        <translation>Ctrl+Alt+7</translation>
    </message>
    <message>
        <source>&amp;Right</source>
        <translation>&amp;Derecha</translation>
    </message>
    <message>
        <source>Ctrl+Alt+6</source>
        <translation>Ctrl+Alt+6</translation>
    </message>
    <message>
        <source>&amp;Top</source>
        <translation>&amp;Arriba</translation>
    </message>
    <message>
        <source>Ctrl+Alt+8</source>
        <translation>Ctrl+Alt+8</translation>
    </message>
    <message>
        <source>&amp;Middle</source>
        <translation>&amp;Medio</translation>
    </message>
    <message>
        <source>Ctrl+Alt+1</source>
        <translation>Ctrl+Alt+1</translation>
    </message>
    <message>
        <source>&amp;Bottom</source>
        <translation>A&amp;bajo</translation>
    </message>
    <message>
        <source>Ctrl+Alt+2</source>
        <translation>Ctrl+Alt+2</translation>
    </message>
    <message>
        <source>&amp;Distribute</source>
        <translation>Distri&amp;buir</translation>
    </message>
    <message>
        <source>&amp;Horizontally</source>
        <translation>En &amp;horizontal</translation>
    </message>
    <message>
        <source>Ctrl+Alt+H</source>
        <translation>Ctrl+Alt+H</translation>
    </message>
    <message>
        <source>&amp;Vertically</source>
        <translation>En &amp;vertical</translation>
    </message>
    <message>
        <source>Ctrl+Alt+V</source>
        <translation>Ctrl+Alt+V</translation>
    </message>
    <message>
        <source>&amp;Convert to Fitted</source>
        <translation>&amp;Convertir en su envolvente</translation>
    </message>
    <message>
        <source>&amp;Box</source>
        <translation>&amp;Caja</translation>
    </message>
    <message>
        <source>Shift+R</source>
        <translation>Shift+R</translation>
    </message>
    <message>
        <source>&amp;Oriented Box</source>
        <translation>Caja &amp;orientada</translation>
    </message>
    <message>
        <source>Shift+O</source>
        <translation>Shift+O</translation>
    </message>
    <message>
        <source>&amp;Circle</source>
        <translation>Cí&amp;rculo</translation>
    </message>
    <message>
        <source>Shift+C</source>
        <translation>Shift+C</translation>
    </message>
    <message>
        <source>Ca&amp;psule</source>
        <translation>Cá&amp;psula</translation>
    </message>
    <message>
        <source>Shift+K</source>
        <translation>Shift+K</translation>
    </message>
    <message>
        <source>&amp;Fill Holes</source>
        <translation>Re&amp;llenar agujeros</translation>
    </message>
    <message>
        <source>&amp;Layer</source>
        <translation>&amp;Capa</translation>
    </message>
    <message>
        <source>Art</source>
        <translation>Arte</translation>
    </message>
    <message>
        <source>Scale Scene</source>
        <translation>Escalar la escena</translation>
    </message>
    <message>
        <source>Multiply every length by this. For metres from pixels at 32 to a metre, it is 0.03125.</source>
        <translation>Multiplica cada longitud por este número. Para pasar de píxeles a metros, a 32 por metro, es 0.03125.</translation>
    </message>
    <message>
        <source>&amp;Scale Scene...</source>
        <translation>E&amp;scalar la escena...</translation>
    </message>
    <message>
        <source>editor.md#panels</source>
        <translation>es/inicio.md#dibuja-una-escena</translation>
    </message>
    <message>
        <source>Ctrl+1</source>
        <translation>Ctrl+1</translation>
    </message>
    <message>
        <source>Ctrl+2</source>
        <translation>Ctrl+2</translation>
    </message>
    <message>
        <source>levels.md#art</source>
        <translation>es/inicio.md#abre-el-nivel-de-tu-juego</translation>
    </message>
    <message>
        <source>Ctrl+3</source>
        <translation>Ctrl+3</translation>
    </message>
    <message>
        <source>Ctrl+4</source>
        <translation>Ctrl+4</translation>
    </message>
    <message>
        <source>Your edits are listed here. Choose one to go back to it</source>
        <translation>Aquí aparecen tus cambios. Elige uno para volver a él</translation>
    </message>
</context>
<context>
    <name>colisa::ErrorMapView</name>
    <message>
        <source>selection</source>
        <translation>selección</translation>
    </message>
    <message>
        <source>Mapping...</source>
        <translation>Trazando el mapa...</translation>
    </message>
    <message>
        <source>The question whose errors are mapped</source>
        <translation>La pregunta cuyos errores muestra el mapa</translation>
    </message>
    <message>
        <source>The shape that is moved</source>
        <translation>La forma que se mueve</translation>
    </message>
    <message>
        <source>The shape that stands still</source>
        <translation>La forma que está quieta</translation>
    </message>
    <message>
        <source>Error map. Press Enter to open a wrong place as a scene</source>
        <translation>Mapa de errores. Pulsa Intro para abrir como escena un lugar erróneo</translation>
    </message>
    <message>
        <source>Where the detector is right or wrong, as one shape is tried at every place round another. Click a place to open it as a scene, or press Enter for a wrong one.</source>
        <translation>Dónde acierta o falla el detector, al probar una forma en cada lugar alrededor de otra. Haz clic en un lugar para abrirlo como escena, o pulsa Intro para abrir uno erróneo.</translation>
    </message>
    <message>
        <source>Select two shapes on the canvas. The newer one is then tried at every place round the older.</source>
        <translation>Selecciona dos formas en el lienzo. La más nueva se probará en cada lugar alrededor de la más antigua.</translation>
    </message>
    <message>
        <source>Errors in</source>
        <translation>Errores en</translation>
    </message>
    <message>
        <source>against</source>
        <translation>contra</translation>
    </message>
</context>
<context>
    <name>colisa::Field</name>
    <message>
        <source>mixed</source>
        <translation>varios</translation>
    </message>
</context>
<context>
    <name>colisa::GenerateDialog</name>
    <message>
        <source>Generate a Scene</source>
        <translation>Generar una escena</translation>
    </message>
    <message>
        <source> %</source>
        <translation> %</translation>
    </message>
    <message>
        <source>&amp;Workload</source>
        <translation>&amp;Tipo de escena</translation>
    </message>
    <message>
        <source>&amp;Shapes</source>
        <translation>&amp;Formas</translation>
    </message>
    <message>
        <source>S&amp;eed</source>
        <translation>&amp;Semilla</translation>
    </message>
    <message>
        <source>&amp;Moving</source>
        <translation>&amp;Móviles</translation>
    </message>
    <message>
        <source>&amp;Generate</source>
        <translation>&amp;Generar</translation>
    </message>
    <message>
        <source>The picture shows %L1 shapes.</source>
        <translation>La imagen muestra %L1 formas.</translation>
    </message>
</context>
<context>
    <name>colisa::ImportDialog</name>
    <message>
        <source>Import %1</source>
        <translation>Importar %1</translation>
    </message>
    <message>
        <source>&amp;Import</source>
        <translation>&amp;Importar</translation>
    </message>
    <message>
        <source>Shapes: %L1</source>
        <translation>Formas: %L1</translation>
    </message>
    <message>
        <source>A recording. Frames: %L1. Shapes in the first: %L2</source>
        <translation>Una grabación. Fotogramas: %L1. Formas en el primero: %L2</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notas</translation>
    </message>
</context>
<context>
    <name>colisa::JobBar</name>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Working</source>
        <translation>Trabajando</translation>
    </message>
</context>
<context>
    <name>colisa::KeyList</name>
    <message>
        <source>On the canvas</source>
        <translation>En el lienzo</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>Acercar o alejar</translation>
    </message>
    <message>
        <source>Wheel</source>
        <translation>Rueda</translation>
    </message>
    <message>
        <source>Pan</source>
        <translation>Desplazar la vista</translation>
    </message>
    <message>
        <source>Drag with the middle button, or with Space held</source>
        <translation>Arrastrar con el botón central, o con Espacio pulsado</translation>
    </message>
    <message>
        <source>Move the selection, or pan if there is none</source>
        <translation>Mover la selección o, si no hay, la vista</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>Flechas</translation>
    </message>
    <message>
        <source>Add to the selection</source>
        <translation>Añadir a la selección</translation>
    </message>
    <message>
        <source>Shift and click</source>
        <translation>Mayús y clic</translation>
    </message>
    <message>
        <source>Select a covered shape</source>
        <translation>Seleccionar una forma tapada</translation>
    </message>
    <message>
        <source>Alt and click</source>
        <translation>Alt y clic</translation>
    </message>
    <message>
        <source>Turn snapping off or on for a moment</source>
        <translation>Desactivar o activar el ajuste un momento</translation>
    </message>
    <message>
        <source>Hold Ctrl</source>
        <translation>Mantener Ctrl</translation>
    </message>
    <message>
        <source>Finish a polygon, or apply a reshaping</source>
        <translation>Terminar un polígono, o aplicar un modelado</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Intro</translation>
    </message>
    <message>
        <source>Cancel, or select nothing</source>
        <translation>Cancelar, o no seleccionar nada</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Move the pointer without a mouse</source>
        <translation>Mover el puntero sin ratón</translation>
    </message>
    <message>
        <source>Alt and the arrows</source>
        <translation>Alt y las flechas</translation>
    </message>
    <message>
        <source>Press its button, and let go again</source>
        <translation>Pulsar su botón, y volver a soltarlo</translation>
    </message>
    <message>
        <source>Alt+Enter</source>
        <translation>Alt+Intro</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Teclas</translation>
    </message>
</context>
<context>
    <name>colisa::LayerEdits</name>
    <message>
        <source>Layer %1</source>
        <translation>Capa %1</translation>
    </message>
    <message>
        <source>Add Layer</source>
        <translation>Añadir capa</translation>
    </message>
    <message>
        <source>Delete Layer</source>
        <translation>Eliminar capa</translation>
    </message>
    <message>
        <source>Rename Layer</source>
        <translation>Renombrar capa</translation>
    </message>
    <message>
        <source>Reorder Layers</source>
        <translation>Reordenar capas</translation>
    </message>
    <message>
        <source>Make Layer Static</source>
        <translation>Hacer estática la capa</translation>
    </message>
    <message>
        <source>Make Layer Movable</source>
        <translation>Hacer móvil la capa</translation>
    </message>
    <message>
        <source>Change Which Layers Collide</source>
        <translation>Cambiar qué capas colisionan</translation>
    </message>
</context>
<context>
    <name>colisa::LayersModel</name>
    <message>
        <source>(no layer)</source>
        <translation>(sin capa)</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>Capa</translation>
    </message>
    <message>
        <source>Shapes</source>
        <translation>Formas</translation>
    </message>
    <message>
        <source>Visible. Hidden shapes still collide.</source>
        <translation>Visible. Las formas ocultas siguen colisionando.</translation>
    </message>
    <message>
        <source>Locked against selection</source>
        <translation>Bloqueada: no se puede seleccionar</translation>
    </message>
    <message>
        <source>Show Layer</source>
        <translation>Mostrar capa</translation>
    </message>
    <message>
        <source>Hide Layer</source>
        <translation>Ocultar capa</translation>
    </message>
    <message>
        <source>Lock Layer</source>
        <translation>Bloquear capa</translation>
    </message>
    <message>
        <source>Unlock Layer</source>
        <translation>Desbloquear capa</translation>
    </message>
    <message>
        <source>New shapes go on the layer that is chosen. Double-click to rename it.</source>
        <translation>Las formas nuevas van a la capa elegida. Haz doble clic para cambiar su nombre.</translation>
    </message>
    <message>
        <source>How many shapes are on the layer</source>
        <translation>Cuántas formas hay en la capa</translation>
    </message>
    <message>
        <source>Static: its shapes never move. Two static shapes are never reported as colliding.</source>
        <translation>Estática: sus formas nunca se mueven. Dos formas estáticas nunca cuentan como colisión.</translation>
    </message>
</context>
<context>
    <name>colisa::LayersPanel</name>
    <message>
        <source>&amp;New Layer</source>
        <translation>&amp;Nueva capa</translation>
    </message>
    <message>
        <source>&amp;Delete Layer</source>
        <translation>&amp;Eliminar capa</translation>
    </message>
    <message>
        <source>&amp;Raise Layer</source>
        <translation>&amp;Subir capa</translation>
    </message>
    <message>
        <source>&amp;Lower Layer</source>
        <translation>&amp;Bajar capa</translation>
    </message>
    <message>
        <source>Layer &amp;Colour...</source>
        <translation>&amp;Color de la capa...</translation>
    </message>
    <message>
        <source>&amp;Move Selection to Layer</source>
        <translation>&amp;Mover la selección a la capa</translation>
    </message>
    <message>
        <source>Move to Layer</source>
        <translation>Mover a la capa</translation>
    </message>
    <message>
        <source>&amp;Which Layers Collide...</source>
        <translation>&amp;Qué capas colisionan...</translation>
    </message>
    <message>
        <source>Layer Colour</source>
        <translation>Color de la capa</translation>
    </message>
    <message>
        <source>Set Layer Colour</source>
        <translation>Cambiar el color de la capa</translation>
    </message>
    <message>
        <source>Which Layers Collide</source>
        <translation>Qué capas colisionan</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>Capas</translation>
    </message>
    <message>
        <source>Shapes on two layers can collide only if the box for those layers is ticked.</source>
        <translation>Las formas de dos capas solo pueden colisionar si la casilla de esas capas está marcada.</translation>
    </message>
</context>
<context>
    <name>colisa::LessonPanel</name>
    <message>
        <source>| volume | false alarms | fit, ns a shape | test, ns a pair |</source>
        <translation>| volumen | falsas alarmas | ajuste, ns por forma | prueba, ns por par |</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>Anterior</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Siguiente</translation>
    </message>
    <message>
        <source>Measuring...</source>
        <translation>Midiendo...</translation>
    </message>
    <message>
        <source>The table is for scenes of up to %L1 shapes.</source>
        <translation>La tabla es para escenas de hasta %L1 formas.</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Lección</translation>
    </message>
    <message>
        <source>Lear&amp;n</source>
        <translation>Ap&amp;render</translation>
    </message>
    <message>
        <source>teaching.md</source>
        <translation>es/inicio.md#aprende-y-corrige-una-clase</translation>
    </message>
</context>
<context>
    <name>colisa::MainWindow</name>
    <message>
        <source>Detectors</source>
        <translation>Detectores</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Archivo</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Editar</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ver</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>A&amp;yuda</translation>
    </message>
    <message>
        <source>%1[*] - colisa</source>
        <translation>%1[*] - colisa</translation>
    </message>
    <message>
        <source>%1. Your work is still here. Save it, and start colisa again if anything looks wrong.</source>
        <translation>%1. Tu trabajo sigue aquí. Guárdalo, y reinicia colisa si algo parece ir mal.</translation>
    </message>
    <message>
        <source>&amp;Reshape</source>
        <translation>Mo&amp;delar</translation>
    </message>
</context>
<context>
    <name>colisa::ManualPage</name>
    <message>
        <source>Page</source>
        <translation>Página</translation>
    </message>
</context>
<context>
    <name>colisa::ManualWindow</name>
    <message>
        <source>Manual</source>
        <translation>Manual</translation>
    </message>
    <message>
        <source>Search the manual</source>
        <translation>Buscar en el manual</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Páginas</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Atrás</translation>
    </message>
    <message>
        <source>No page has that text.</source>
        <translation>Ninguna página tiene ese texto.</translation>
    </message>
</context>
<context>
    <name>colisa::MarkDialog</name>
    <message>
        <source>Mark a Class&apos;s Work</source>
        <translation>Corregir los trabajos de una clase</translation>
    </message>
    <message>
        <source>Folder:</source>
        <translation>Carpeta:</translation>
    </message>
    <message>
        <source>Exercise:</source>
        <translation>Ejercicio:</translation>
    </message>
    <message>
        <source>&amp;Mark</source>
        <translation>&amp;Corregir</translation>
    </message>
    <message>
        <source>Export Marks</source>
        <translation>Exportar las notas</translation>
    </message>
    <message>
        <source>HTML report (*.html)</source>
        <translation>Informe HTML (*.html)</translation>
    </message>
    <message>
        <source>CSV table (*.csv)</source>
        <translation>Tabla CSV (*.csv)</translation>
    </message>
    <message>
        <source>Choose the folder first.</source>
        <translation>Elige primero la carpeta.</translation>
    </message>
    <message>
        <source>&amp;Open Its Failure</source>
        <translation>&amp;Abrir su fallo</translation>
    </message>
    <message>
        <source>&amp;Export...</source>
        <translation>&amp;Exportar...</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Carpeta</translation>
    </message>
    <message>
        <source>Marks</source>
        <translation>Notas</translation>
    </message>
    <message>
        <source>teaching.md#marking-a-class</source>
        <translation>es/inicio.md#aprende-y-corrige-una-clase</translation>
    </message>
    <message>
        <source>A folder with a file or a subfolder for each student</source>
        <translation>Una carpeta con un archivo o una subcarpeta por estudiante</translation>
    </message>
    <message>
        <source>Back to the Marks</source>
        <translation>Volver a las notas</translation>
    </message>
</context>
<context>
    <name>colisa::Menus</name>
    <message>
        <source>Open</source>
        <translation>Abrir</translation>
    </message>
    <message>
        <source>Generate</source>
        <translation>Generar</translation>
    </message>
    <message>
        <source>Export Picture</source>
        <translation>Exportar imagen</translation>
    </message>
    <message>
        <source>PNG picture (*.png)</source>
        <translation>Imagen PNG (*.png)</translation>
    </message>
    <message>
        <source>SVG drawing (*.svg)</source>
        <translation>Dibujo SVG (*.svg)</translation>
    </message>
    <message>
        <source>Export Shapes</source>
        <translation>Exportar formas</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>Abrir &amp;reciente</translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation>&amp;Nuevo</translation>
    </message>
    <message>
        <source>&amp;Open...</source>
        <translation>&amp;Abrir...</translation>
    </message>
    <message>
        <source>Open E&amp;xample</source>
        <translation>Abrir e&amp;jemplo</translation>
    </message>
    <message>
        <source>&amp;Generate...</source>
        <translation>Gen&amp;erar...</translation>
    </message>
    <message>
        <source>Ctrl+G</source>
        <translation>Ctrl+G</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Guardar</translation>
    </message>
    <message>
        <source>Save &amp;As...</source>
        <translation>Guardar c&amp;omo...</translation>
    </message>
    <message>
        <source>Ctrl+Shift+S</source>
        <translation>Ctrl+Shift+S</translation>
    </message>
    <message>
        <source>Export S&amp;hapes...</source>
        <translation>Exportar &amp;formas...</translation>
    </message>
    <message>
        <source>&amp;Export Picture...</source>
        <translation>Exportar &amp;imagen...</translation>
    </message>
    <message>
        <source>Ctrl+E</source>
        <translation>Ctrl+E</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>&amp;Cerrar</translation>
    </message>
    <message>
        <source>Ctrl+W</source>
        <translation>Ctrl+W</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Salir</translation>
    </message>
    <message>
        <source>Ctrl+Q</source>
        <translation>Ctrl+Q</translation>
    </message>
    <message>
        <source>As the System</source>
        <translation>El del sistema</translation>
    </message>
    <message>
        <source>Grid Size</source>
        <translation>Tamaño de la cuadrícula</translation>
    </message>
    <message>
        <source>The size of a tile. The grid doubles or halves it as you zoom.</source>
        <translation>El tamaño de una baldosa. La cuadrícula lo duplica o lo parte en dos según el zoom.</translation>
    </message>
    <message>
        <source>The size must be a number above zero, not &quot;%1&quot;.</source>
        <translation>El tamaño debe ser un número mayor que cero, no «%1».</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>&amp;Acercar</translation>
    </message>
    <message>
        <source>Ctrl++</source>
        <translation>Ctrl++</translation>
    </message>
    <message>
        <source>Ctrl+=</source>
        <translation>Ctrl+=</translation>
    </message>
    <message>
        <source>+</source>
        <translation>+</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>A&amp;lejar</translation>
    </message>
    <message>
        <source>Ctrl+-</source>
        <translation>Ctrl+-</translation>
    </message>
    <message>
        <source>-</source>
        <translation>-</translation>
    </message>
    <message>
        <source>&amp;Fit Scene</source>
        <translation>&amp;Encuadrar la escena</translation>
    </message>
    <message>
        <source>Ctrl+0</source>
        <translation>Ctrl+0</translation>
    </message>
    <message>
        <source>F</source>
        <translation>F</translation>
    </message>
    <message>
        <source>Fit Se&amp;lection</source>
        <translation>Encuadrar la &amp;selección</translation>
    </message>
    <message>
        <source>Shift+F</source>
        <translation>Shift+F</translation>
    </message>
    <message>
        <source>Show &amp;Grid</source>
        <translation>Mostrar la &amp;cuadrícula</translation>
    </message>
    <message>
        <source>G</source>
        <translation>G</translation>
    </message>
    <message>
        <source>Grid Si&amp;ze...</source>
        <translation>&amp;Tamaño de la cuadrícula...</translation>
    </message>
    <message>
        <source>S&amp;nap to Grid</source>
        <translation>A&amp;justar a la cuadrícula</translation>
    </message>
    <message>
        <source>Shift+G</source>
        <translation>Shift+G</translation>
    </message>
    <message>
        <source>Snap to &amp;Shapes</source>
        <translation>Ajustar a las &amp;formas</translation>
    </message>
    <message>
        <source>Shift+S</source>
        <translation>Shift+S</translation>
    </message>
    <message>
        <source>Highlight &amp;Collisions</source>
        <translation>&amp;Resaltar colisiones</translation>
    </message>
    <message>
        <source>H</source>
        <translation>H</translation>
    </message>
    <message>
        <source>Show Con&amp;tacts</source>
        <translation>&amp;Mostrar contactos</translation>
    </message>
    <message>
        <source>N</source>
        <translation>N</translation>
    </message>
    <message>
        <source>&amp;Dark Theme</source>
        <translation>Tema &amp;oscuro</translation>
    </message>
    <message>
        <source>Ctrl+Shift+D</source>
        <translation>Ctrl+Shift+D</translation>
    </message>
    <message>
        <source>Ne&amp;xt Tab</source>
        <translation>Pestaña si&amp;guiente</translation>
    </message>
    <message>
        <source>Ctrl+PgDown</source>
        <translation>Ctrl+PgDown</translation>
    </message>
    <message>
        <source>Pre&amp;vious Tab</source>
        <translation>Pestaña a&amp;nterior</translation>
    </message>
    <message>
        <source>Ctrl+PgUp</source>
        <translation>Ctrl+PgUp</translation>
    </message>
    <message>
        <source>L&amp;anguage</source>
        <translation>&amp;Idioma</translation>
    </message>
    <message>
        <source>Scenes, levels and tables (%1);;All files (*)</source>
        <translation>Escenas, niveles y tablas (%1);;Todos los archivos (*)</translation>
    </message>
    <message>
        <source>Open &amp;Tileset of Selected Cell</source>
        <translation>Abrir las &amp;baldosas de la celda seleccionada</translation>
    </message>
    <message>
        <source>Save to &amp;Map...</source>
        <translation>Guardar en el &amp;mapa...</translation>
    </message>
    <message>
        <source>Ctrl+M</source>
        <translation>Ctrl+M</translation>
    </message>
    <message>
        <source>Show A&amp;rt</source>
        <translation>Mostrar el arte</translation>
    </message>
    <message>
        <source>A</source>
        <translation>A</translation>
    </message>
    <message>
        <source>Di&amp;m Art</source>
        <translation>Aten&amp;uar el arte</translation>
    </message>
    <message>
        <source>Shift+A</source>
        <translation>Shift+A</translation>
    </message>
    <message>
        <source>Open Level Under Recording</source>
        <translation>Abrir un nivel bajo la grabación</translation>
    </message>
    <message>
        <source>Open a recording first: a table with a column &quot;frame&quot;.</source>
        <translation>Abre primero una grabación: una tabla con una columna &quot;frame&quot; o &quot;fotograma&quot;.</translation>
    </message>
    <message>
        <source>Choose Your Game&apos;s Folder</source>
        <translation>Elige la carpeta de tu juego</translation>
    </message>
    <message>
        <source>Open &amp;Level Under Recording...</source>
        <translation>Abrir un ni&amp;vel bajo la grabación...</translation>
    </message>
    <message>
        <source>A&amp;dd a Recorder to a Game</source>
        <translation>Aña&amp;dir un grabador a un juego</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Editar</translation>
    </message>
    <message>
        <source>Alt+1</source>
        <translation>Alt+1</translation>
    </message>
    <message>
        <source>Draw a scene, or open a level and fix it</source>
        <translation>Dibuja una escena, o abre un nivel y arréglalo</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Comparar</translation>
    </message>
    <message>
        <source>Alt+2</source>
        <translation>Alt+2</translation>
    </message>
    <message>
        <source>See which detectors are right and which are fast, and why</source>
        <translation>Mira qué detectores aciertan y cuáles son rápidos, y por qué</translation>
    </message>
    <message>
        <source>Plugins</source>
        <translation>Plugins</translation>
    </message>
    <message>
        <source>Alt+3</source>
        <translation>Alt+3</translation>
    </message>
    <message>
        <source>Write a detector of your own, and find its bugs</source>
        <translation>Escribe tu propio detector y encuentra sus errores</translation>
    </message>
    <message>
        <source>Show or &amp;Hide the Lower Panels</source>
        <translation>Mostrar u ocultar los paneles inferiores</translation>
    </message>
    <message>
        <source>Ctrl+F6</source>
        <translation>Ctrl+F6</translation>
    </message>
    <message>
        <source>Move the keyboard&apos;s focus through the panels, and back to the canvas</source>
        <translation>Lleva el foco del teclado de panel en panel, y de vuelta al lienzo</translation>
    </message>
    <message>
        <source>Open a level from Tiled, Godot or LDtk, or a scene, a table or a recording</source>
        <translation>Abre un nivel de Tiled, Godot o LDtk, o una escena, una tabla o una grabación</translation>
    </message>
    <message>
        <source>Make a large random scene, to time detectors on</source>
        <translation>Crea una escena grande al azar, para medir detectores en ella</translation>
    </message>
    <message>
        <source>Write your edits back into the Tiled map that the level came from</source>
        <translation>Escribe tus cambios en el mapa de Tiled del que viene el nivel</translation>
    </message>
    <message>
        <source>Write the shapes for Godot or Tiled, or as a table or WKT</source>
        <translation>Escribe las formas para Godot o Tiled, o como tabla o WKT</translation>
    </message>
    <message>
        <source>start.md</source>
        <translation>es/inicio.md</translation>
    </message>
    <message>
        <source>editor.md</source>
        <translation>es/inicio.md#dibuja-una-escena</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Manual</translation>
    </message>
    <message>
        <source>Help: open the manual at the page for the panel in use</source>
        <translation>Ayuda: abre el manual por la página del panel en uso</translation>
    </message>
    <message>
        <source>&amp;Search Commands...</source>
        <translation>&amp;Buscar órdenes...</translation>
    </message>
    <message>
        <source>Ctrl+Shift+P</source>
        <translation>Ctrl+Shift+P</translation>
    </message>
    <message>
        <source>&amp;Keys</source>
        <translation>&amp;Teclas</translation>
    </message>
    <message>
        <source>Shift+F1</source>
        <translation>Shift+F1</translation>
    </message>
    <message>
        <source>List every keyboard shortcut</source>
        <translation>Muestra todos los atajos de teclado</translation>
    </message>
    <message>
        <source>&amp;About colisa</source>
        <translation>&amp;Acerca de colisa</translation>
    </message>
    <message>
        <source>About colisa</source>
        <translation>Acerca de colisa</translation>
    </message>
    <message>
        <source>colisa %1, a workbench for 2D collision detection.
MIT licence. Built with Qt and Boost.Geometry.</source>
        <translation>colisa %1, un laboratorio de detección de colisiones en 2D.
Licencia MIT. Hecho con Qt y Boost.Geometry.</translation>
    </message>
    <message>
        <source>First Scr&amp;een</source>
        <translation>Pantalla de inicio</translation>
    </message>
    <message>
        <source>Alt+0</source>
        <translation>Alt+0</translation>
    </message>
    <message>
        <source>Recent files, examples and lessons</source>
        <translation>Archivos recientes, ejemplos y lecciones</translation>
    </message>
    <message>
        <source>Go to the Next Panel</source>
        <translation>Ir al panel siguiente</translation>
    </message>
    <message>
        <source>Reset the Panels</source>
        <translation>Restablecer los paneles</translation>
    </message>
    <message>
        <source>Put the layout back as it was at first</source>
        <translation>Deja la disposición como estaba al principio</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Buscar</translation>
    </message>
</context>
<context>
    <name>colisa::Message</name>
    <message>
        <source>ordinary pairs</source>
        <translation>pares corrientes</translation>
    </message>
    <message>
        <source>exact touching</source>
        <translation>contacto exacto</translation>
    </message>
    <message>
        <source>one inside another</source>
        <translation>una dentro de otra</translation>
    </message>
    <message>
        <source>crossing with no corner inside</source>
        <translation>cruce sin esquinas dentro</translation>
    </message>
    <message>
        <source>zero sizes</source>
        <translation>tamaños nulos</translation>
    </message>
    <message>
        <source>equal shapes</source>
        <translation>formas iguales</translation>
    </message>
    <message>
        <source>both windings</source>
        <translation>ambos sentidos de giro</translation>
    </message>
    <message>
        <source>every quadrant of angle</source>
        <translation>ángulos de cada cuadrante</translation>
    </message>
    <message>
        <source>crowds</source>
        <translation>multitudes</translation>
    </message>
    <message>
        <source>from no shapes to many</source>
        <translation>de ninguna forma a muchas</translation>
    </message>
    <message>
        <source>shuffled order and ids</source>
        <translation>orden e ids barajados</translation>
    </message>
    <message>
        <source>static shapes and layers</source>
        <translation>formas estáticas y capas</translation>
    </message>
    <message>
        <source>repeated runs</source>
        <translation>ejecuciones repetidas</translation>
    </message>
    <message>
        <source>reuse across frames</source>
        <translation>reutilización entre fotogramas</translation>
    </message>
    <message>
        <source>reuse on another scene</source>
        <translation>reutilización en otra escena</translation>
    </message>
    <message>
        <source>tiny scenes</source>
        <translation>escenas diminutas</translation>
    </message>
    <message>
        <source>distant scenes</source>
        <translation>escenas lejanas</translation>
    </message>
    <message>
        <source>huge scenes</source>
        <translation>escenas enormes</translation>
    </message>
    <message>
        <source>as a later link</source>
        <translation>como eslabón posterior</translation>
    </message>
    <message>
        <source>other parameters</source>
        <translation>otros parámetros</translation>
    </message>
    <message>
        <source>several threads</source>
        <translation>varios hilos</translation>
    </message>
    <message>
        <source>region queries</source>
        <translation>consultas de región</translation>
    </message>
    <message>
        <source>contacts</source>
        <translation>contactos</translation>
    </message>
    <message>
        <source>drawings and explanations</source>
        <translation>dibujos y explicaciones</translation>
    </message>
    <message>
        <source>Checking %1: %2</source>
        <translation>Comprobando %1: %2</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>%1 did not load: %2</source>
        <translation>%1 no se cargó: %2</translation>
    </message>
    <message>
        <source>%1: the exercise %2 is solved.</source>
        <translation>%1: el ejercicio %2 está resuelto.</translation>
    </message>
    <message>
        <source>%1: the exercise %2 is not solved yet.</source>
        <translation>%1: el ejercicio %2 aún no está resuelto.</translation>
    </message>
    <message>
        <source>%1: pass. Cases: %2, from seed %3.</source>
        <translation>%1: correcto. Casos: %2, con la semilla %3.</translation>
    </message>
    <message>
        <source>%1: %4. Cases: %2, from seed %3. Different failures: %5.</source>
        <translation>%1: %4. Casos: %2, con la semilla %3. Fallos distintos: %5.</translation>
    </message>
    <message>
        <source>attack</source>
        <translation>ataque</translation>
    </message>
    <message>
        <source>cases</source>
        <translation>casos</translation>
    </message>
    <message>
        <source>result</source>
        <translation>resultado</translation>
    </message>
    <message>
        <source>not run</source>
        <translation>sin ejecutar</translation>
    </message>
    <message>
        <source>failure %1</source>
        <translation>fallo %1</translation>
    </message>
    <message>
        <source>growth</source>
        <translation>crecimiento</translation>
    </message>
    <message>
        <source>which are the same shape in the same place</source>
        <translation>que son la misma forma en el mismo sitio</translation>
    </message>
    <message>
        <source>of which one lies inside the other</source>
        <translation>de los que uno está dentro del otro</translation>
    </message>
    <message>
        <source>which cross, with no corner of either inside the other</source>
        <translation>que se cruzan sin que ninguna esquina de uno quede dentro del otro</translation>
    </message>
    <message>
        <source>which overlap</source>
        <translation>que se solapan</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 y %2</translation>
    </message>
    <message>
        <source>(%1, %2)</source>
        <translation>(%1, %2)</translation>
    </message>
    <message>
        <source>It misses %1, %2.</source>
        <translation>Pierde %1, %2.</translation>
    </message>
    <message>
        <source>It misses %1, which touch exactly. Touching is colliding: compare with &lt;= where you have &lt;.</source>
        <translation>Pierde %1, que se tocan exactamente. Tocarse es colisionar: compara con &lt;= donde tienes &lt;.</translation>
    </message>
    <message>
        <source>It reports %1 more than once.</source>
        <translation>Da %1 más de una vez.</translation>
    </message>
    <message>
        <source>On a scene with no shapes, %1.</source>
        <translation>En una escena sin formas, %1.</translation>
    </message>
    <message>
        <source>On this scene, %1.</source>
        <translation>En esta escena, %1.</translation>
    </message>
    <message>
        <source>It draws a figure with a number that is not finite, a negative radius, or an unknown kind or role.</source>
        <translation>Dibuja una figura con un número no finito, un radio negativo, o un tipo o papel desconocido.</translation>
    </message>
    <message>
        <source>It is right when the shapes come in the other order.</source>
        <translation>Acierta cuando las formas llegan en el otro orden.</translation>
    </message>
    <message>
        <source>It is right when the polygons wind the other way, or one does.</source>
        <translation>Acierta cuando los polígonos, o uno de ellos, se recorren en el otro sentido.</translation>
    </message>
    <message>
        <source>It is right near the origin. Look for a float or an int that has too few digits; a detector that works in floats must declare single precision.</source>
        <translation>Acierta cerca del origen. Busca un float o un int con pocas cifras; un detector que trabaja con float debe declarar precisión simple.</translation>
    </message>
    <message>
        <source>It is right when the scene is scaled up. Look for a fixed epsilon or margin.</source>
        <translation>Acierta al ampliar la escena. Busca un épsilon o un margen fijo.</translation>
    </message>
    <message>
        <source>It is right when the scene is scaled down. Look for a fixed world, cell size or largest number.</source>
        <translation>Acierta al reducir la escena. Busca un mundo, un tamaño de celda o un número máximo fijos.</translation>
    </message>
    <message>
        <source>It is right when the scene is moved so that no coordinate is negative.</source>
        <translation>Acierta al mover la escena para que ninguna coordenada sea negativa.</translation>
    </message>
    <message>
        <source>It goes wrong in frame %1, once the shapes have moved. Look for something kept from an earlier run.</source>
        <translation>Falla en el fotograma %1, cuando las formas ya se han movido. Busca algo que se conserve de una ejecución anterior.</translation>
    </message>
    <message>
        <source>It is right at first, and wrong on run %1 of the same shapes. Look for something kept from an earlier run.</source>
        <translation>Acierta al principio, y falla en la ejecución %1 con las mismas formas. Busca algo que se conserve de una ejecución anterior.</translation>
    </message>
    <message>
        <source>It goes wrong only after a run on another scene. Look for something kept from an earlier run.</source>
        <translation>Solo falla tras ejecutarse con otra escena. Busca algo que se conserve de una ejecución anterior.</translation>
    </message>
    <message>
        <source>It goes wrong with %1 threads.</source>
        <translation>Falla con %1 hilos.</translation>
    </message>
    <message>
        <source>A shape has no size or no width, which is allowed: it is a point or a segment.</source>
        <translation>Una forma no tiene tamaño o no tiene anchura, lo cual se permite: es un punto o un segmento.</translation>
    </message>
    <message>
        <source>Mapping %1</source>
        <translation>Trazando el mapa de %1</translation>
    </message>
    <message>
        <source>apart</source>
        <translation>separadas</translation>
    </message>
    <message>
        <source>colliding</source>
        <translation>en colisión</translation>
    </message>
    <message>
        <source>borderline</source>
        <translation>dudosos</translation>
    </message>
    <message>
        <source>extra (loose)</source>
        <translation>de más (holgura)</translation>
    </message>
    <message>
        <source>extra (wrong)</source>
        <translation>de más (error)</translation>
    </message>
    <message>
        <source>missed</source>
        <translation>perdidos</translation>
    </message>
    <message>
        <source>%1, with %2 swept round %3. Places: %4. Missed: %5. Extra and wrong: %6. Extra but loose: %7.</source>
        <translation>%1, con %2 paseado en torno a %3. Posiciones: %4. Perdidas: %5. De más por error: %6. De más por holgura: %7.</translation>
    </message>
    <message>
        <source>Timing %1</source>
        <translation>Cronometrando %1</translation>
    </message>
    <message>
        <source>On up to %1 shapes, %2.</source>
        <translation>Con hasta %1 formas, %2.</translation>
    </message>
    <message>
        <source>The template is missing from %1</source>
        <translation>Falta la plantilla en %1</translation>
    </message>
    <message>
        <source>%1 is there already, and was left as it is. Choose another folder</source>
        <translation>%1 ya existe, y se ha dejado como estaba. Elige otra carpeta</translation>
    </message>
    <message>
        <source>A plugin is named after its folder, and %1 will not do. Use letters and digits, with spaces, dots, - or _ between them</source>
        <translation>Un plugin toma el nombre de su carpeta, y %1 no sirve. Usa letras y cifras, con espacios, puntos, - o _ entre ellas</translation>
    </message>
    <message>
        <source>Failure %1. %2</source>
        <translation>Fallo %1. %2</translation>
    </message>
    <message>
        <source>Saved as %1. To see it again:</source>
        <translation>Guardado como %1. Para verlo de nuevo:</translation>
    </message>
    <message>
        <source>The same seed gives the same cases (default %1)</source>
        <translation>La misma semilla da los mismos casos (por defecto, %1)</translation>
    </message>
    <message>
        <source>Try N times as many cases</source>
        <translation>Prueba N veces más casos</translation>
    </message>
    <message>
        <source>Where to save the failures&apos; scenes (default: a new temporary folder)</source>
        <translation>Dónde guardar las escenas de los fallos (por defecto, una carpeta temporal nueva)</translation>
    </message>
    <message>
        <source>Print JSON</source>
        <translation>Escribe JSON</translation>
    </message>
    <message>
        <source>The chain to run (default %1)</source>
        <translation>La cadena que ejecutar (por defecto, %1)</translation>
    </message>
    <message>
        <source>The most threads that a detector may use (default 1)</source>
        <translation>El máximo de hilos que puede usar un detector (por defecto, 1)</translation>
    </message>
    <message>
        <source>Write the verdicts as JUnit XML, for CI</source>
        <translation>Escribe los veredictos como XML de JUnit, para integración continua</translation>
    </message>
    <message>
        <source>Run plugins inside colisa, for a debugger. A crash then ends colisa, and there is no timeout</source>
        <translation>Ejecuta los plugins dentro de colisa, para un depurador. Si uno se rompe, colisa termina, y no hay límite de tiempo</translation>
    </message>
    <message>
        <source>Seconds allowed for one run of a chain (default %1)</source>
        <translation>Segundos permitidos para una ejecución de una cadena (por defecto, %1)</translation>
    </message>
    <message>
        <source>In a table, the unit of angles (default degrees)</source>
        <translation>En una tabla, la unidad de los ángulos: grados o radianes (por defecto, degrees)</translation>
    </message>
    <message>
        <source>In a table, the decimal mark (default: as its numbers show)</source>
        <translation>En una tabla, el separador decimal: punto o coma (por defecto, según sus números)</translation>
    </message>
    <message>
        <source>%1 printed: %2</source>
        <translation>%1 escribió: %2</translation>
    </message>
    <message>
        <source>%1 would overwrite the scene, %2</source>
        <translation>%1 sobrescribiría la escena, %2</translation>
    </message>
    <message>
        <source>There is no command or file %1. %2</source>
        <translation>No existe la orden ni el archivo %1. %2</translation>
    </message>
    <message>
        <source>Expected a command. %1</source>
        <translation>Se esperaba una orden. %1</translation>
    </message>
    <message>
        <source>There is not enough memory for this scene</source>
        <translation>No hay memoria suficiente para esta escena</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Write the table as CSV</source>
        <translation>Escribe la tabla como CSV</translation>
    </message>
    <message>
        <source>Write a report, as one HTML page</source>
        <translation>Escribe un informe, en una sola página HTML</translation>
    </message>
    <message>
        <source>Cannot write the result: %1</source>
        <translation>No se puede escribir el resultado: %1</translation>
    </message>
    <message>
        <source>The file to read</source>
        <translation>El archivo que leer</translation>
    </message>
    <message>
        <source>The file to write</source>
        <translation>El archivo que escribir</translation>
    </message>
    <message>
        <source>Pairs that the chain reported, but that are apart and so have no contact: %1</source>
        <translation>Pares que dio la cadena, pero que están separados y por eso no tienen contacto: %1</translation>
    </message>
    <message>
        <source>%1 has fewer than two shapes</source>
        <translation>%1 tiene menos de dos formas</translation>
    </message>
    <message>
        <source>The .png or .svg file to write</source>
        <translation>El archivo .png o .svg que escribir</translation>
    </message>
    <message>
        <source>Use this scene&apos;s first two shapes instead</source>
        <translation>Usa en su lugar las dos primeras formas de esta escena</translation>
    </message>
    <message>
        <source>One of: %1</source>
        <translation>Una de: %1</translation>
    </message>
    <message>
        <source>The number of shapes</source>
        <translation>El número de formas</translation>
    </message>
    <message>
        <source>The same seed gives the same scene (default 1)</source>
        <translation>La misma semilla da la misma escena (por defecto, 1)</translation>
    </message>
    <message>
        <source>The share of the shapes that move (default 0)</source>
        <translation>El porcentaje de formas que se mueven (por defecto, 0)</translation>
    </message>
    <message>
        <source>How far to look, in seconds</source>
        <translation>Hasta cuándo mirar, en segundos</translation>
    </message>
    <message>
        <source>    %1</source>
        <translation>    %1</translation>
    </message>
    <message>
        <source>    %1=%2 (%3 to %4): %5</source>
        <translation>    %1=%2 (de %3 a %4): %5</translation>
    </message>
    <message>
        <source>Failed to load %1: %2</source>
        <translation>No se pudo cargar %1: %2</translation>
    </message>
    <message>
        <source>List the detectors, their parameters, and plugins that failed to load</source>
        <translation>Enumera los detectores, sus parámetros y los plugins que no se cargaron</translation>
    </message>
    <message>
        <source>Start from the skeleton of this exercise</source>
        <translation>Parte del esqueleto de este ejercicio</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Opciones</translation>
    </message>
    <message>
        <source>Print this help</source>
        <translation>Muestra esta ayuda</translation>
    </message>
    <message>
        <source>Usage</source>
        <translation>Uso</translation>
    </message>
    <message>
        <source>OPTIONS</source>
        <translation>OPCIONES</translation>
    </message>
    <message>
        <source>COMMAND</source>
        <translation>ORDEN</translation>
    </message>
    <message>
        <source>REQUIRED</source>
        <translation>OBLIGATORIO</translation>
    </message>
    <message>
        <source>Arguments</source>
        <translation>Argumentos</translation>
    </message>
    <message>
        <source>--language must be one of: %1</source>
        <translation>--language debe ser uno de: %1</translation>
    </message>
    <message>
        <source>%1 was not expected; perhaps %2 was meant</source>
        <translation>No se esperaba %1; quizá querías decir %2</translation>
    </message>
    <message>
        <source>%1 was not expected</source>
        <translation>No se esperaba %1</translation>
    </message>
    <message>
        <source>%1 is required</source>
        <translation>Falta %1</translation>
    </message>
    <message>
        <source>%1 takes exactly one value</source>
        <translation>%1 lleva exactamente un valor</translation>
    </message>
    <message>
        <source>Print the version</source>
        <translation>Muestra la versión</translation>
    </message>
    <message>
        <source>%1. See: colisa %2--help</source>
        <translation>%1. Consulta: colisa %2--help</translation>
    </message>
    <message>
        <source>Print the ids of the shapes that meet a box</source>
        <translation>Escribe los ids de las formas que tocan una caja</translation>
    </message>
    <message>
        <source>The box&apos;s lower left and upper right corners</source>
        <translation>Las esquinas inferior izquierda y superior derecha de la caja</translation>
    </message>
    <message>
        <source>Seconds to spend (default %1)</source>
        <translation>Segundos que dedicarle (por defecto, %1)</translation>
    </message>
    <message>
        <source>Draw a scene and its collisions as PNG or SVG</source>
        <translation>Dibuja una escena y sus colisiones como PNG o SVG</translation>
    </message>
    <message>
        <source>The length of the long side (default %1)</source>
        <translation>La longitud del lado largo (por defecto, %1)</translation>
    </message>
    <message>
        <source>--values goes with --parameter, and --sizes goes without it</source>
        <translation>--values va con --parameter, y --sizes va sin él</translation>
    </message>
    <message>
        <source>A scene, or one of: %1</source>
        <translation>Una escena, o una de: %1</translation>
    </message>
    <message>
        <source>The most shapes (default 100000, or all of a scene&apos;s)</source>
        <translation>El máximo de formas (por defecto, 100000, o todas las de la escena)</translation>
    </message>
    <message>
        <source>The numbers of shapes (default 10, 30, 100 and so on)</source>
        <translation>Los números de formas (por defecto, 10, 30, 100, etc.)</translation>
    </message>
    <message>
        <source>Vary this parameter instead</source>
        <translation>Varía en su lugar este parámetro</translation>
    </message>
    <message>
        <source>Its values (default: some on each side of its default)</source>
        <translation>Sus valores (por defecto, unos cuantos a cada lado del habitual)</translation>
    </message>
    <message>
        <source>Write a log-log chart, as .png or .svg</source>
        <translation>Escribe una gráfica logarítmica, como .png o .svg</translation>
    </message>
    <message>
        <source>Running %1</source>
        <translation>Ejecutando %1</translation>
    </message>
    <message>
        <source>in frame %1, %2</source>
        <translation>en el fotograma %1, %2</translation>
    </message>
    <message>
        <source>The built-in detectors are missing from %1</source>
        <translation>Faltan los detectores integrados en %1</translation>
    </message>
    <message>
        <source>it reported pairs that name no shape, or one shape twice: %1</source>
        <translation>dio pares que no nombran ninguna forma, o nombran una dos veces: %1</translation>
    </message>
    <message>
        <source>it reported the pair %1 %2 more than once</source>
        <translation>dio el par %1 %2 más de una vez</translation>
    </message>
    <message>
        <source>%1, ...</source>
        <translation>%1, ...</translation>
    </message>
    <message>
        <source>%1 and %2 in frame %3</source>
        <translation>%1 y %2 en el fotograma %3</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>pass</source>
        <translation>correcto</translation>
    </message>
    <message>
        <source>wrong</source>
        <translation>erróneo</translation>
    </message>
    <message>
        <source>crashed</source>
        <translation>se rompió</translation>
    </message>
    <message>
        <source>timeout</source>
        <translation>sin respuesta</translation>
    </message>
    <message>
        <source>fastest</source>
        <translation>la más rápida</translation>
    </message>
    <message>
        <source>too close to call</source>
        <translation>empate técnico</translation>
    </message>
    <message>
        <source>repeated</source>
        <translation>repetido</translation>
    </message>
    <message>
        <source>agreed</source>
        <translation>de acuerdo</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>nada</translation>
    </message>
    <message>
        <source>every kind</source>
        <translation>todos los tipos</translation>
    </message>
    <message>
        <source>single precision</source>
        <translation>precisión simple</translation>
    </message>
    <message>
        <source>double precision</source>
        <translation>precisión doble</translation>
    </message>
    <message>
        <source>built-in</source>
        <translation>integrado</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>%1 Threads: up to %2.</source>
        <translation>%1 Hilos: hasta %2.</translation>
    </message>
    <message>
        <source>At %1 s. %2</source>
        <translation>A los %1 s. %2</translation>
    </message>
    <message>
        <source>colliding pairs that it missed: %1 (shapes %2)</source>
        <translation>pares en colisión que perdió: %1 (formas %2)</translation>
    </message>
    <message>
        <source>repeated pairs: %1 (shapes %2)</source>
        <translation>pares repetidos: %1 (formas %2)</translation>
    </message>
    <message>
        <source>The scene has more than %1 colliding pairs, which is the limit</source>
        <translation>La escena tiene más de %1 pares en colisión, que es el límite</translation>
    </message>
    <message>
        <source>Asking the referee</source>
        <translation>Consultando al árbitro</translation>
    </message>
    <message>
        <source>A scene may name detectors, but not plugin files, since opening it would run them</source>
        <translation>Una escena puede nombrar detectores, pero no archivos de plugin, porque abrirla los ejecutaría</translation>
    </message>
    <message>
        <source>No chain passed on this scene. Run compare to see why</source>
        <translation>Ninguna cadena acertó en esta escena. Ejecuta compare para ver por qué</translation>
    </message>
    <message>
        <source>at %1, %2</source>
        <translation>con %1, %2</translation>
    </message>
    <message>
        <source>stopped before %1 shapes, where a run would take over a second</source>
        <translation>se detuvo antes de %1 formas, donde una ejecución tardaría más de un segundo</translation>
    </message>
    <message>
        <source>No chain has a parameter %1. %2</source>
        <translation>Ninguna cadena tiene el parámetro %1. %2</translation>
    </message>
    <message>
        <source>They have none</source>
        <translation>No tienen ninguno</translation>
    </message>
    <message>
        <source>%1</source>
        <translation>%1</translation>
    </message>
    <message>
        <source>%1 kB</source>
        <translation>%1 kB</translation>
    </message>
    <message>
        <source>%1 MB</source>
        <translation>%1 MB</translation>
    </message>
    <message>
        <source>chain</source>
        <translation>cadena</translation>
    </message>
    <message>
        <source>verdict</source>
        <translation>veredicto</translation>
    </message>
    <message>
        <source>pairs</source>
        <translation>pares</translation>
    </message>
    <message>
        <source>extra</source>
        <translation>de más</translation>
    </message>
    <message>
        <source>ms</source>
        <translation>ms</translation>
    </message>
    <message>
        <source>spread</source>
        <translation>dispersión</translation>
    </message>
    <message>
        <source>speed</source>
        <translation>rapidez</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 a %2</translation>
    </message>
    <message>
        <source>chain and links</source>
        <translation>cadena y eslabones</translation>
    </message>
    <message>
        <source>pairs in</source>
        <translation>pares que entran</translation>
    </message>
    <message>
        <source>pairs out</source>
        <translation>pares que salen</translation>
    </message>
    <message>
        <source>notes</source>
        <translation>notas</translation>
    </message>
    <message>
        <source>shapes</source>
        <translation>formas</translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation>%1 ms</translation>
    </message>
    <message>
        <source>%1: fastest with %2=%3</source>
        <translation>%1: más rápida con %2=%3</translation>
    </message>
    <message>
        <source>%1: fastest with %2=%3, but too close to call</source>
        <translation>%1: más rápida con %2=%3, pero en empate técnico</translation>
    </message>
    <message>
        <source>crossover at about %1 shapes: %2 overtakes %3</source>
        <translation>cruce hacia las %1 formas: %2 adelanta a %3</translation>
    </message>
    <message>
        <source>first round only</source>
        <translation>solo la primera ronda</translation>
    </message>
    <message>
        <source>Use %1</source>
        <translation>Usa %1</translation>
    </message>
    <message>
        <source>Against the runner-up, %1, it is too close to call.</source>
        <translation>Con la segunda, %1, hay empate técnico.</translation>
    </message>
    <message>
        <source>It is %2 times as fast as the runner-up, %1.</source>
        <translation>Es %2 veces más rápida que la segunda, %1.</translation>
    </message>
    <message>
        <source>Chains left untried, for lack of time: %1.</source>
        <translation>Cadenas sin probar por falta de tiempo: %1.</translation>
    </message>
    <message>
        <source>%1 (area %2, extra pairs %3)</source>
        <translation>%1 (área %2, pares de más: %3)</translation>
    </message>
    <message>
        <source>a point of two numbers, [x, y]</source>
        <translation>un punto de dos números, [x, y]</translation>
    </message>
    <message>
        <source>%1, line %2, column %3: %4</source>
        <translation>%1, línea %2, columna %3: %4</translation>
    </message>
    <message>
        <source>%1, line %2, column %3: shape %4: %5</source>
        <translation>%1, línea %2, columna %3: forma %4: %5</translation>
    </message>
    <message>
        <source>the key %1 is kept, but means nothing to colisa. Did you mean %2?</source>
        <translation>la clave %1 se conserva, pero no significa nada para colisa. ¿Querías decir %2?</translation>
    </message>
    <message>
        <source>unknown kind %1. %2</source>
        <translation>tipo desconocido, %1. %2</translation>
    </message>
    <message>
        <source>the id is repeated; it was first used on line %1</source>
        <translation>el id está repetido; se usó por primera vez en la línea %1</translation>
    </message>
    <message>
        <source>this is not a colisa scene: it lacks &quot;format&quot;: &quot;colisa-scene&quot;</source>
        <translation>esto no es una escena de colisa: le falta &quot;format&quot;: &quot;colisa-scene&quot;</translation>
    </message>
    <message>
        <source>the scene is version %1, which is newer than this colisa reads (%2); update colisa</source>
        <translation>la escena es de la versión %1, posterior a la que lee este colisa (%2); actualiza colisa</translation>
    </message>
    <message>
        <source>a positive integer</source>
        <translation>un entero positivo</translation>
    </message>
    <message>
        <source>a pair of layer names, [&quot;a&quot;, &quot;b&quot;]</source>
        <translation>un par de nombres de capa, [&quot;a&quot;, &quot;b&quot;]</translation>
    </message>
    <message>
        <source>&quot;world&quot;: %1</source>
        <translation>&quot;world&quot;: %1</translation>
    </message>
    <message>
        <source>the layer %1 is listed twice</source>
        <translation>la capa %1 aparece dos veces</translation>
    </message>
    <message>
        <source>Cannot read %1: %2</source>
        <translation>No se puede leer %1: %2</translation>
    </message>
    <message>
        <source>it is a folder</source>
        <translation>es una carpeta</translation>
    </message>
    <message>
        <source>Cannot make the folder %1: %2</source>
        <translation>No se puede crear la carpeta %1: %2</translation>
    </message>
    <message>
        <source>Cannot write %1: %2</source>
        <translation>No se puede escribir %1: %2</translation>
    </message>
    <message>
        <source>it is not an ordinary file</source>
        <translation>no es un archivo normal</translation>
    </message>
    <message>
        <source>its folder does not exist</source>
        <translation>su carpeta no existe</translation>
    </message>
    <message>
        <source>%1 has no layer %2. %3</source>
        <translation>%1 no tiene la capa %2. %3</translation>
    </message>
    <message>
        <source>colisa scene</source>
        <translation>Escena de colisa</translation>
    </message>
    <message>
        <source>Tiled map</source>
        <translation>Mapa de Tiled</translation>
    </message>
    <message>
        <source>Tiled map, as JSON</source>
        <translation>Mapa de Tiled, en JSON</translation>
    </message>
    <message>
        <source>Table, with commas</source>
        <translation>Tabla, con comas</translation>
    </message>
    <message>
        <source>Table, with tabs</source>
        <translation>Tabla, con tabuladores</translation>
    </message>
    <message>
        <source>Well-known text</source>
        <translation>Texto WKT</translation>
    </message>
    <message>
        <source>Reading %1</source>
        <translation>Leyendo %1</translation>
    </message>
    <message>
        <source>Cannot write %1: its extension names no format that colisa writes. Choose from: %2</source>
        <translation>No se puede escribir %1: su extensión no es de ningún formato que colisa escriba. Elige entre: %2</translation>
    </message>
    <message>
        <source>Writing %1</source>
        <translation>Escribiendo %1</translation>
    </message>
    <message>
        <source>there are more than %1 vertices, which is the limit</source>
        <translation>hay más de %1 vértices, que es el límite</translation>
    </message>
    <message>
        <source>the shapes&apos; names and properties pass the limit of 1 GiB in all</source>
        <translation>los nombres y las propiedades de las formas superan en total el límite de 1 GiB</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>el archivo está vacío</translation>
    </message>
    <message>
        <source>the end of the file</source>
        <translation>el final del archivo</translation>
    </message>
    <message>
        <source>malformed JSON: a comma comes before the closing bracket</source>
        <translation>JSON mal formado: hay una coma antes del cierre</translation>
    </message>
    <message>
        <source>a comma or %1</source>
        <translation>una coma o %1</translation>
    </message>
    <message>
        <source>the key %1 is given twice</source>
        <translation>la clave %1 aparece dos veces</translation>
    </message>
    <message>
        <source>malformed JSON: the file ends too soon; it may have been cut short</source>
        <translation>JSON mal formado: el archivo acaba antes de tiempo; puede estar truncado</translation>
    </message>
    <message>
        <source>a number is not finite</source>
        <translation>un número no es finito</translation>
    </message>
    <message>
        <source>malformed JSON: comments are not allowed</source>
        <translation>JSON mal formado: no se permiten comentarios</translation>
    </message>
    <message>
        <source>malformed JSON: expected %1, but found %2</source>
        <translation>JSON mal formado: se esperaba %1, pero hay %2</translation>
    </message>
    <message>
        <source>a value</source>
        <translation>un valor</translation>
    </message>
    <message>
        <source>a digit</source>
        <translation>una cifra</translation>
    </message>
    <message>
        <source>the number %1 is beyond 1e30, and not finite</source>
        <translation>el número %1 supera 1e30, y no es finito</translation>
    </message>
    <message>
        <source>an escape, such as \\ for a backslash</source>
        <translation>un escape, como \\ para la barra invertida</translation>
    </message>
    <message>
        <source>%1 is null, and needs a value</source>
        <translation>%1 es null, y necesita un valor</translation>
    </message>
    <message>
        <source>the key %1 is missing; is %2 meant to be it?</source>
        <translation>falta la clave %1; ¿querías escribirla donde pone %2?</translation>
    </message>
    <message>
        <source>the key %1 is missing</source>
        <translation>falta la clave %1</translation>
    </message>
    <message>
        <source>expected %1, but found %2</source>
        <translation>se esperaba %1, pero hay %2</translation>
    </message>
    <message>
        <source>%1 should be %2, but is %3</source>
        <translation>%1 debería ser %2, pero es %3</translation>
    </message>
    <message>
        <source>a list in [ ]</source>
        <translation>una lista entre [ ]</translation>
    </message>
    <message>
        <source>an object in { }</source>
        <translation>un objeto entre { }</translation>
    </message>
    <message>
        <source>text in quotes</source>
        <translation>un texto entre comillas</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>un número</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true o false</translation>
    </message>
    <message>
        <source>%1, and %2 more: %3</source>
        <translation>%1, y %2 más: %3</translation>
    </message>
    <message>
        <source>a quotation mark opens, and never closes</source>
        <translation>se abren unas comillas que nunca se cierran</translation>
    </message>
    <message>
        <source>there are more than %1 columns, which is the limit</source>
        <translation>hay más de %1 columnas, que es el límite</translation>
    </message>
    <message>
        <source>row %1, column %2</source>
        <translation>fila %1, columna %2</translation>
    </message>
    <message>
        <source>the cell is empty, and needs a number</source>
        <translation>la celda está vacía, y necesita un número</translation>
    </message>
    <message>
        <source>%1 is not a number</source>
        <translation>%1 no es un número</translation>
    </message>
    <message>
        <source>a size cannot be negative, but this is %1</source>
        <translation>un tamaño no puede ser negativo, y este es %1</translation>
    </message>
    <message>
        <source>%1 is neither true nor false</source>
        <translation>%1 no es verdadero ni falso</translation>
    </message>
    <message>
        <source>it is ambiguous, since it has both %1 and %2. Empty one set, or add a column &quot;kind&quot;</source>
        <translation>es ambigua, porque tiene %1 y también %2. Vacía uno de los conjuntos, o añade una columna «tipo»</translation>
    </message>
    <message>
        <source>the table has no columns for a shape of kind %1</source>
        <translation>la tabla no tiene columnas para una forma de tipo %1</translation>
    </message>
    <message>
        <source>the cell has no number, so the box is an aabb</source>
        <translation>la celda no tiene un número, así que la caja es un aabb</translation>
    </message>
    <message>
        <source>an aabb cannot be turned; make it an obb</source>
        <translation>un aabb no puede girarse; conviértelo en obb</translation>
    </message>
    <message>
        <source>the cell has no number, so the shape is a bare segment</source>
        <translation>la celda no tiene un número, así que la forma es un simple segmento</translation>
    </message>
    <message>
        <source>the cell is empty, and needs a geometry</source>
        <translation>la celda está vacía, y necesita una geometría</translation>
    </message>
    <message>
        <source>x and y were taken as a box&apos;s corner, about which it turns</source>
        <translation>x e y se han tomado como la esquina de cada caja, sobre la que gira</translation>
    </message>
    <message>
        <source>x and y were taken as a box&apos;s centre, and not its corner (--anchor corner)</source>
        <translation>x e y se han tomado como el centro de cada caja, y no su esquina (--anchor corner)</translation>
    </message>
    <message>
        <source>Angles were taken as radians, anticlockwise</source>
        <translation>Los ángulos se han tomado en radianes, en sentido antihorario</translation>
    </message>
    <message>
        <source>Angles were taken as degrees, anticlockwise, and not radians (--angles radians)</source>
        <translation>Los ángulos se han tomado en grados, en sentido antihorario, y no en radianes (--angles radians)</translation>
    </message>
    <message>
        <source>Numbers such as %1 were read as %2 (--decimal)</source>
        <translation>Los números como %1 se han leído como %2 (--decimal)</translation>
    </message>
    <message>
        <source>%1, row %2, column %3 (%4): %5</source>
        <translation>%1, fila %2, columna %3 (%4): %5</translation>
    </message>
    <message>
        <source>%1, row %2: %3</source>
        <translation>%1, fila %2: %3</translation>
    </message>
    <message>
        <source>a comment, or the header again, was skipped</source>
        <translation>se omitió un comentario, o la cabecera repetida</translation>
    </message>
    <message>
        <source>row %1</source>
        <translation>fila %1</translation>
    </message>
    <message>
        <source>it has %1 cells, but the header has %2. A cell that has the separator in it, as a decimal comma does, needs quotes</source>
        <translation>tiene %1 celdas, pero la cabecera tiene %2. Una celda que contenga el separador, como ocurre con la coma decimal, necesita comillas</translation>
    </message>
    <message>
        <source>The file has no shapes</source>
        <translation>El archivo no tiene formas</translation>
    </message>
    <message>
        <source>it is a workbook or an archive, and not text. Save it as CSV</source>
        <translation>es un libro de hoja de cálculo o un archivo comprimido, y no texto. Guárdalo como CSV</translation>
    </message>
    <message>
        <source>A table cannot say which layers ignore each other, so it may give more pairs</source>
        <translation>Una tabla no puede decir qué capas se ignoran entre sí, así que quizá dé más pares</translation>
    </message>
    <message>
        <source>The world&apos;s box was left out, so shapes will not bounce</source>
        <translation>Se omitió la caja del mundo, así que las formas no rebotarán</translation>
    </message>
    <message>
        <source>%1: the text starts as %2, but is not valid as such</source>
        <translation>%1: el texto empieza como %2, pero no es válido como tal</translation>
    </message>
    <message>
        <source>the alignment %1 is unknown</source>
        <translation>no se conoce la alineación %1</translation>
    </message>
    <message>
        <source>%1 names itself, or is one of a chain of more than %2 files</source>
        <translation>%1 se nombra a sí mismo, o es parte de una cadena de más de %2 archivos</translation>
    </message>
    <message>
        <source>the tileset %1 is missing: there is no file %2</source>
        <translation>falta el conjunto de baldosas %1: no existe el archivo %2</translation>
    </message>
    <message>
        <source>the template %1 is missing: there is no file %2</source>
        <translation>falta la plantilla %1: no existe el archivo %2</translation>
    </message>
    <message>
        <source>%1 is not a Tiled tileset</source>
        <translation>%1 no es un conjunto de baldosas de Tiled</translation>
    </message>
    <message>
        <source>%1 is not a Tiled template</source>
        <translation>%1 no es una plantilla de Tiled</translation>
    </message>
    <message>
        <source>tile %1 belongs to no tileset</source>
        <translation>la baldosa %1 no pertenece a ningún conjunto</translation>
    </message>
    <message>
        <source>it claims %1 x %2 cells, but the limit is %3</source>
        <translation>dice tener %1 x %2 celdas, pero el límite es %3</translation>
    </message>
    <message>
        <source>the encoding %1 is unknown</source>
        <translation>no se conoce la codificación %1</translation>
    </message>
    <message>
        <source>the data has %1 cells, but should have %2 x %3</source>
        <translation>los datos tienen %1 celdas, pero deberían tener %2 x %3</translation>
    </message>
    <message>
        <source>the data has more than the %1 x %2 cells that it should</source>
        <translation>los datos tienen más celdas que las %1 x %2 debidas</translation>
    </message>
    <message>
        <source>a tile&apos;s number</source>
        <translation>el número de una baldosa</translation>
    </message>
    <message>
        <source>the %1 data is damaged</source>
        <translation>los datos %1 están dañados</translation>
    </message>
    <message>
        <source>the compression %1 is unknown</source>
        <translation>no se conoce la compresión %1</translation>
    </message>
    <message>
        <source>%1 must be a whole number from %2 to %3, not %4</source>
        <translation>%1 debe ser un número entero de %2 a %3, no %4</translation>
    </message>
    <message>
        <source>%1, line %2</source>
        <translation>%1, línea %2</translation>
    </message>
    <message>
        <source>%1 has no tile layer %2. %3</source>
        <translation>%1 no tiene la capa de baldosas %2. %3</translation>
    </message>
    <message>
        <source>a tile is not in its tileset, so it has no collision shapes</source>
        <translation>una baldosa no está en su conjunto, así que no tiene formas de colisión</translation>
    </message>
    <message>
        <source>a layer&apos;s parallax was ignored</source>
        <translation>se ignoró el paralaje de una capa</translation>
    </message>
    <message>
        <source>the map has more than %1 cells, which is the limit</source>
        <translation>el mapa tiene más de %1 celdas, que es el límite</translation>
    </message>
    <message>
        <source>layer %1</source>
        <translation>capa %1</translation>
    </message>
    <message>
        <source>an ellipse, or a stretched capsule, was approximated by a polygon inside it, with %1 sides to a full turn</source>
        <translation>una elipse, o una cápsula estirada, se aproximó con un polígono inscrito, de %1 lados por vuelta</translation>
    </message>
    <message>
        <source>a polygon crosses itself, so it became a closed polyline</source>
        <translation>un polígono se corta a sí mismo, así que pasó a ser una polilínea cerrada</translation>
    </message>
    <message>
        <source>a text object was skipped</source>
        <translation>se omitió un objeto de texto</translation>
    </message>
    <message>
        <source>an outline with no points was skipped</source>
        <translation>se omitió un contorno sin puntos</translation>
    </message>
    <message>
        <source>this is not a Tiled map, and not a colisa scene either</source>
        <translation>esto no es un mapa de Tiled, ni tampoco una escena de colisa</translation>
    </message>
    <message>
        <source>Control characters, which XML cannot hold, were replaced</source>
        <translation>Se sustituyeron los caracteres de control, que XML no admite</translation>
    </message>
    <message>
        <source>Properties that are lists or objects were written as text</source>
        <translation>Las propiedades que son listas u objetos se escribieron como texto</translation>
    </message>
    <message>
        <source>Tiled has capsules from version 1.12; an older one shows their rectangles</source>
        <translation>Tiled tiene cápsulas desde la versión 1.12; las anteriores muestran sus rectángulos</translation>
    </message>
    <message>
        <source>the map lacks &quot;tilewidth&quot; or &quot;tileheight&quot;</source>
        <translation>al mapa le falta &quot;tilewidth&quot; o &quot;tileheight&quot;</translation>
    </message>
    <message>
        <source>it declares XML entities, which no Tiled file does</source>
        <translation>declara entidades XML, cosa que no hace ningún archivo de Tiled</translation>
    </message>
    <message>
        <source>elements are nested more than %1 deep, which is the limit</source>
        <translation>hay más de %1 niveles de elementos, que es el límite</translation>
    </message>
    <message>
        <source>expected %1, but the text ends</source>
        <translation>se esperaba %1, pero el texto se acaba</translation>
    </message>
    <message>
        <source>Empty geometries were skipped</source>
        <translation>Se omitieron las geometrías vacías</translation>
    </message>
    <message>
        <source>an opening bracket, or EMPTY</source>
        <translation>un paréntesis de apertura, o EMPTY</translation>
    </message>
    <message>
        <source>this point has %1 numbers, but should have %2</source>
        <translation>este punto tiene %1 números, pero debería tener %2</translation>
    </message>
    <message>
        <source>Z and M values were dropped</source>
        <translation>Se descartaron los valores Z y M</translation>
    </message>
    <message>
        <source>a POINT has more than one point</source>
        <translation>un POINT tiene más de un punto</translation>
    </message>
    <message>
        <source>Rings that did not end where they began were closed</source>
        <translation>Se cerraron los anillos que no acababan donde empezaban</translation>
    </message>
    <message>
        <source>Each part of a MULTI form or a collection is a shape</source>
        <translation>Cada parte de una geometría MULTI o de una colección es una forma</translation>
    </message>
    <message>
        <source>WKT has no circles, so a circle or capsule was approximated by a polygon inside it, with %1 sides to a full turn</source>
        <translation>WKT no tiene círculos, así que un círculo o una cápsula se aproximó con un polígono inscrito, de %1 lados por vuelta</translation>
    </message>
    <message>
        <source>shape %1</source>
        <translation>forma %1</translation>
    </message>
    <message>
        <source>WKT has no ids, so the shapes will be numbered from 1</source>
        <translation>WKT no tiene ids, así que las formas se numerarán desde 1</translation>
    </message>
    <message>
        <source>Names, layers, properties and motion were left out</source>
        <translation>Se omitieron los nombres, las capas, las propiedades y el movimiento</translation>
    </message>
    <message>
        <source>WKT cannot say that shapes are static or ignore each other, so it may give more pairs</source>
        <translation>WKT no puede decir que unas formas son estáticas o se ignoran entre sí, así que quizá dé más pares</translation>
    </message>
    <message>
        <source>shape %1: %2</source>
        <translation>forma %1: %2</translation>
    </message>
    <message>
        <source>finish the drag first</source>
        <translation>termina primero de arrastrar</translation>
    </message>
    <message>
        <source>Indexing the shapes</source>
        <translation>Indexando las formas</translation>
    </message>
    <message>
        <source>There is no display for the editor. The commands need none; see: colisa --help</source>
        <translation>No hay pantalla para el editor. Las órdenes no la necesitan; consulta: colisa --help</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>Cancelado</translation>
    </message>
    <message>
        <source>a layer needs a name that no other has</source>
        <translation>una capa necesita un nombre que no tenga ninguna otra</translation>
    </message>
    <message>
        <source>pair</source>
        <translation>par</translation>
    </message>
    <message>
        <source>first shape</source>
        <translation>primera forma</translation>
    </message>
    <message>
        <source>second shape</source>
        <translation>segunda forma</translation>
    </message>
    <message>
        <source>time</source>
        <translation>tiempo</translation>
    </message>
    <message>
        <source>every frame</source>
        <translation>todos los fotogramas</translation>
    </message>
    <message>
        <source>tunnelled through</source>
        <translation>efecto túnel</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>a size cannot be negative</source>
        <translation>un tamaño no puede ser negativo</translation>
    </message>
    <message>
        <source>Tick at least one chain under Compare.</source>
        <translation>Marca al menos una cadena en Comparar.</translation>
    </message>
    <message>
        <source>The referee finds them apart.</source>
        <translation>Según el árbitro están separadas.</translation>
    </message>
    <message>
        <source>The referee finds them within rounding of touching, so either answer is right.</source>
        <translation>Según el árbitro se tocan o no por cuestión de redondeo, así que vale cualquier respuesta.</translation>
    </message>
    <message>
        <source>The referee finds them exactly touching, which is colliding.</source>
        <translation>Según el árbitro se tocan exactamente, lo cual es colisionar.</translation>
    </message>
    <message>
        <source>The referee finds them colliding.</source>
        <translation>Según el árbitro colisionan.</translation>
    </message>
    <message>
        <source>A is shape %1, and B is shape %2. %3</source>
        <translation>A es la forma %1, y B la forma %2. %3</translation>
    </message>
    <message>
        <source>A is shape %1, and B is shape %2. %3 But both are static, or their layers ignore each other, so they are never a pair.</source>
        <translation>A es la forma %1, y B la forma %2. %3 Pero ambas son estáticas, o sus capas se ignoran entre sí, así que nunca forman un par.</translation>
    </message>
    <message>
        <source>The pair</source>
        <translation>El par</translation>
    </message>
    <message>
        <source>%1: failed</source>
        <translation>%1: falló</translation>
    </message>
    <message>
        <source>This detector does not explain itself.</source>
        <translation>Este detector no se explica.</translation>
    </message>
    <message>
        <source>%1 So %2 keeps the pair.</source>
        <translation>%1 Así que %2 conserva el par.</translation>
    </message>
    <message>
        <source>%1 So %2 drops the pair.</source>
        <translation>%1 Así que %2 descarta el par.</translation>
    </message>
    <message>
        <source>%1: keeps it</source>
        <translation>%1: lo conserva</translation>
    </message>
    <message>
        <source>%1: drops it</source>
        <translation>%1: lo descarta</translation>
    </message>
    <message>
        <source>%1, step %2</source>
        <translation>%1, paso %2</translation>
    </message>
    <message>
        <source>the current layer is hidden or locked; choose another under Layers</source>
        <translation>la capa actual está oculta o bloqueada; elige otra en Capas</translation>
    </message>
    <message>
        <source>it needs at least %1 points</source>
        <translation>necesita al menos %1 puntos</translation>
    </message>
    <message>
        <source>shapes are edited at time 0; press 0 to rewind</source>
        <translation>las formas se editan en el instante 0; pulsa 0 para rebobinar</translation>
    </message>
    <message>
        <source>%1 exists. To replace it, choose it by its whole name.</source>
        <translation>%1 ya existe. Para reemplazarlo, elígelo por su nombre completo.</translation>
    </message>
    <message>
        <source>Looking for detectors</source>
        <translation>Buscando detectores</translation>
    </message>
    <message>
        <source>the name %1 is already taken by %2; rename this one, or give its path</source>
        <translation>el nombre %1 ya lo usa %2; cambia el de este, o da su ruta</translation>
    </message>
    <message>
        <source>There is no detector %1. %2</source>
        <translation>No existe el detector %1. %2</translation>
    </message>
    <message>
        <source>There is no plugin file %1</source>
        <translation>No existe el archivo de plugin %1</translation>
    </message>
    <message>
        <source>%1 holds several detectors. Add :detector=NAME, with one of: %2</source>
        <translation>%1 contiene varios detectores. Añade :detector=NOMBRE, con uno de: %2</translation>
    </message>
    <message>
        <source>It has none</source>
        <translation>No tiene ninguno</translation>
    </message>
    <message>
        <source>%1 has no parameter %2. %3</source>
        <translation>%1 no tiene el parámetro %2. %3</translation>
    </message>
    <message>
        <source>%1:%2 is given twice</source>
        <translation>%1:%2 aparece dos veces</translation>
    </message>
    <message>
        <source>%1:%2 must be a whole number from %3 to %4, not %5</source>
        <translation>%1:%2 debe ser un número entero de %3 a %4, no %5</translation>
    </message>
    <message>
        <source>%1:%2 must be a number from %3 to %4, not %5</source>
        <translation>%1:%2 debe ser un número de %3 a %4, no %5</translation>
    </message>
    <message>
        <source>The chain %1 has an empty link. Join detectors with +, as in quadtree+exact</source>
        <translation>La cadena %1 tiene un eslabón vacío. Une los detectores con +, como en quadtree+exact</translation>
    </message>
    <message>
        <source>In the chain %1, expected name=value after %2, as in quadtree:capacity=8. In a path, write \: for a colon and \+ for a plus</source>
        <translation>En la cadena %1 se esperaba nombre=valor después de %2, como en quadtree:capacity=8. En una ruta, escribe \: para los dos puntos y \+ para el signo más</translation>
    </message>
    <message>
        <source>it reported more than %1 pairs, which is the limit</source>
        <translation>dio más de %1 pares, que es el límite</translation>
    </message>
    <message>
        <source>Cannot start %1: %2</source>
        <translation>No se puede iniciar %1: %2</translation>
    </message>
    <message>
        <source>%1. It last printed: %2</source>
        <translation>%1. Lo último que escribió: %2</translation>
    </message>
    <message>
        <source>it gave no answer within %1 s</source>
        <translation>no respondió en %1 s</translation>
    </message>
    <message>
        <source>it took more than %1 MB of memory, which is the limit (COLISA_MEMORY_LIMIT sets another)</source>
        <translation>ocupó más de %1 MB de memoria, que es el límite (COLISA_MEMORY_LIMIT fija otro)</translation>
    </message>
    <message>
        <source>%1, slope %2</source>
        <translation>%1, pendiente %2</translation>
    </message>
    <message>
        <source>Median time in ms, with its quartiles</source>
        <translation>Mediana del tiempo en ms, con sus cuartiles</translation>
    </message>
    <message>
        <source>Time in ms for each frame</source>
        <translation>Tiempo en ms de cada fotograma</translation>
    </message>
    <message>
        <source>frame</source>
        <translation>fotograma</translation>
    </message>
    <message>
        <source>Median time in ms, on logarithmic axes</source>
        <translation>Mediana del tiempo en ms, en ejes logarítmicos</translation>
    </message>
    <message>
        <source>Cannot write %1: its extension names no format. Choose from: %2</source>
        <translation>No se puede escribir %1: su extensión no es de ningún formato. Elige entre: %2</translation>
    </message>
    <message>
        <source>Drawing the scene</source>
        <translation>Dibujando la escena</translation>
    </message>
    <message>
        <source>%1: the first %2 of its disagreements</source>
        <translation>%1: sus primeras %2 discrepancias</translation>
    </message>
    <message>
        <source>%1: its disagreements (%2)</source>
        <translation>%1: sus discrepancias (%2)</translation>
    </message>
    <message>
        <source>made</source>
        <translation>fecha</translation>
    </message>
    <message>
        <source>processor</source>
        <translation>procesador</translation>
    </message>
    <message>
        <source>%1; cores: %2</source>
        <translation>%1; núcleos: %2</translation>
    </message>
    <message>
        <source>system</source>
        <translation>sistema</translation>
    </message>
    <message>
        <source>versions</source>
        <translation>versiones</translation>
    </message>
    <message>
        <source>Collision detectors compared</source>
        <translation>Comparación de detectores de colisiones</translation>
    </message>
    <message>
        <source>Collision detectors compared on %1</source>
        <translation>Comparación de detectores de colisiones en %1</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Resultados</translation>
    </message>
    <message>
        <source>Links</source>
        <translation>Eslabones</translation>
    </message>
    <message>
        <source>Disagreements with the referee</source>
        <translation>Discrepancias con el árbitro</translation>
    </message>
    <message>
        <source>There are none.</source>
        <translation>No hay ninguna.</translation>
    </message>
    <message>
        <source>To repeat it</source>
        <translation>Para repetirlo</translation>
    </message>
    <message>
        <source>Cannot share the shapes with a worker: %1</source>
        <translation>No se pueden compartir las formas con un proceso auxiliar: %1</translation>
    </message>
    <message>
        <source>it cannot be loaded as a library: %1</source>
        <translation>no se puede cargar como biblioteca: %1</translation>
    </message>
    <message>
        <source>it crashed (%1)</source>
        <translation>se rompió (%1)</translation>
    </message>
    <message>
        <source>it wrote to the shapes, which are read-only</source>
        <translation>escribió en las formas, que son de solo lectura</translation>
    </message>
    <message>
        <source>it ended its process, with status %1, before it answered</source>
        <translation>terminó su proceso, con el código %1, antes de responder</translation>
    </message>
    <message>
        <source>the worker&apos;s reply was garbled</source>
        <translation>la respuesta del proceso auxiliar llegó ilegible</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has the number %2, which is beyond 1e30</source>
        <translation>&quot;%1&quot; tiene el número %2, que supera 1e30</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has a number that is not finite</source>
        <translation>&quot;%1&quot; tiene un número que no es finito</translation>
    </message>
    <message>
        <source>the list of points is empty</source>
        <translation>la lista de puntos está vacía</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is negative (%2)</source>
        <translation>&quot;%1&quot; es negativo (%2)</translation>
    </message>
    <message>
        <source>the box is inverted: &quot;min&quot; %1 (%2) is greater than &quot;max&quot; %1 (%3)</source>
        <translation>la caja está invertida: la %1 de &quot;min&quot; (%2) es mayor que la %1 de &quot;max&quot; (%3)</translation>
    </message>
    <message>
        <source>the polygon crosses itself near (%1, %2)</source>
        <translation>el polígono se corta a sí mismo cerca de (%1, %2)</translation>
    </message>
    <message>
        <source>an aabb cannot spin; make it an obb</source>
        <translation>un aabb no puede girar; conviértelo en obb</translation>
    </message>
    <message>
        <source>Shapes of one size, spread evenly</source>
        <translation>Formas de un mismo tamaño, repartidas por igual</translation>
    </message>
    <message>
        <source>Sixteen dense clusters</source>
        <translation>Dieciséis cúmulos densos</translation>
    </message>
    <message>
        <source>Sizes a thousand times apart, and four huge shapes</source>
        <translation>Tamaños que difieren mil veces, y cuatro formas enormes</translation>
    </message>
    <message>
        <source>Long thin shapes at about 45 degrees</source>
        <translation>Formas largas y finas a unos 45 grados</translation>
    </message>
    <message>
        <source>A grid of touching unit boxes</source>
        <translation>Una cuadrícula de cajas unitarias que se tocan</translation>
    </message>
    <message>
        <source>Shapes along one vertical line</source>
        <translation>Formas a lo largo de una recta vertical</translation>
    </message>
    <message>
        <source>Three groups, a billion units apart</source>
        <translation>Tres grupos, a mil millones de unidades entre sí</translation>
    </message>
    <message>
        <source>Ever smaller and denser towards one point</source>
        <translation>Cada vez más pequeñas y densas hacia un punto</translation>
    </message>
    <message>
        <source>Long thin boxes, half upright and half level</source>
        <translation>Cajas largas y finas, la mitad verticales y la mitad horizontales</translation>
    </message>
    <message>
        <source>Boxes that meet or miss by a hair</source>
        <translation>Cajas que se tocan o no por un pelo</translation>
    </message>
    <message>
        <source>There is no workload %1. %2</source>
        <translation>No existe la carga %1. %2</translation>
    </message>
    <message>
        <source>Generating shapes</source>
        <translation>Generando formas</translation>
    </message>
    <message>
        <source>Did you mean %1? Choose from: %2</source>
        <translation>¿Querías decir %1? Elige entre: %2</translation>
    </message>
    <message>
        <source>Choose from: %1</source>
        <translation>Elige entre: %1</translation>
    </message>
    <message>
        <source>%1 failed: %2</source>
        <translation>%1 falló: %2</translation>
    </message>
    <message>
        <source>%1 failed, and gave no reason</source>
        <translation>%1 falló, sin dar un motivo</translation>
    </message>
    <message>
        <source>%1 kept more pairs than it was given</source>
        <translation>%1 conservó más pares de los que recibió</translation>
    </message>
    <message>
        <source>the name %1 is empty, or has one of + : , = / \ in it</source>
        <translation>el nombre %1 está vacío, o contiene uno de + : , = / \</translation>
    </message>
    <message>
        <source>it is not a whole library: it is cut short, or still being written</source>
        <translation>no es una biblioteca entera: está truncada, o aún se está escribiendo</translation>
    </message>
    <message>
        <source>it is a library, but no plugin: it does not export colisa_plugin</source>
        <translation>es una biblioteca, pero no un plugin: no exporta colisa_plugin</translation>
    </message>
    <message>
        <source>it was built for version %1 of the plugin interface, and this colisa has version %2</source>
        <translation>se compiló para la versión %1 de la interfaz de plugins, y este colisa tiene la versión %2</translation>
    </message>
    <message>
        <source>it offers no detectors</source>
        <translation>no ofrece ningún detector</translation>
    </message>
    <message>
        <source>a detector&apos;s size is not set to sizeof(colisa_detector)</source>
        <translation>el campo size de un detector no vale sizeof(colisa_detector)</translation>
    </message>
    <message>
        <source>the detector %1 offers neither find nor filter</source>
        <translation>el detector %1 no ofrece ni find ni filter</translation>
    </message>
    <message>
        <source>%1 has changed, and no longer holds this detector</source>
        <translation>%1 ha cambiado, y ya no contiene este detector</translation>
    </message>
    <message>
        <source>it ran out of memory</source>
        <translation>se quedó sin memoria</translation>
    </message>
    <message>
        <source>it threw an exception: %1</source>
        <translation>lanzó una excepción: %1</translation>
    </message>
    <message>
        <source>level boxes that touch</source>
        <translation>cajas horizontales que se tocan</translation>
    </message>
    <message>
        <source>%1 and %2 are in different units. Put all lengths in one</source>
        <translation>%1 y %2 están en unidades distintas. Pon todas las longitudes en la misma</translation>
    </message>
    <message>
        <source>%1 is ambiguous: it is %2 if the decimal mark is a point, and %3 if it is a comma. Say which it is (--decimal)</source>
        <translation>%1 es ambiguo: vale %2 si el separador decimal es el punto, y %3 si es la coma. Indica cuál es (--decimal)</translation>
    </message>
    <message>
        <source>x1, y1 and x2, y2 were taken as a segment&apos;s ends. For a box&apos;s corners, name them min_x, min_y, max_x and max_y</source>
        <translation>x1, y1 y x2, y2 se han tomado como los extremos de un segmento. Para las esquinas de una caja, llámalas min_x, min_y, max_x y max_y</translation>
    </message>
    <message>
        <source>its tiles have no collision shapes; making it solid gives a box for each filled cell (--solid)</source>
        <translation>sus baldosas no tienen formas de colisión; hacerla sólida da una caja por cada celda ocupada (--solid)</translation>
    </message>
    <message>
        <source>it lies outside the map&apos;s grid, which in Tiled runs right and down from the origin</source>
        <translation>queda fuera de la cuadrícula del mapa, que en Tiled va del origen hacia la derecha y hacia abajo</translation>
    </message>
    <message>
        <source>its %1 gives way to yours, %2; rename yours to have both</source>
        <translation>su %1 cede el puesto al tuyo, %2; cambia el nombre del tuyo para tener ambos</translation>
    </message>
    <message>
        <source>The shapes are within a float&apos;s rounding of touching. A detector that works in floats must declare single precision.</source>
        <translation>Las formas se tocan o no por el redondeo de un float. Un detector que trabaja con float debe declarar precisión simple.</translation>
    </message>
    <message>
        <source>In a table, what columns mean, as in x=px,y=py,radius=#3; or a meaning for each in order, as in x,y,radius</source>
        <translation>En una tabla, qué significan las columnas, como en x=px,y=py,radius=#3; o un significado para cada una, en orden, como en x,y,radius</translation>
    </message>
    <message>
        <source>The old file is kept as %1, since it held what colisa cannot write: %2</source>
        <translation>El archivo anterior se conserva como %1, pues contenía cosas que colisa no puede escribir: %2</translation>
    </message>
    <message>
        <source>a whole number of 64 bits</source>
        <translation>un número entero de 64 bits</translation>
    </message>
    <message>
        <source>--columns takes MEANING=COLUMN, and %1 is no meaning. %2</source>
        <translation>--columns espera SIGNIFICADO=COLUMNA, y %1 no es un significado. %2</translation>
    </message>
    <message>
        <source>columns %1 and %2 are both %3. Rename one, or say which it is (--columns)</source>
        <translation>las columnas %1 y %2 son ambas %3. Cambia el nombre de una, o indica cuál es (--columns)</translation>
    </message>
    <message>
        <source>there is no column %1. %2</source>
        <translation>no hay ninguna columna %1. %2</translation>
    </message>
    <message>
        <source>They are #1 to #%1</source>
        <translation>Van de la #1 a la #%1</translation>
    </message>
    <message>
        <source>the column %1 is given two meanings</source>
        <translation>a la columna %1 se le dan dos significados</translation>
    </message>
    <message>
        <source>the row has no id</source>
        <translation>la fila no tiene id</translation>
    </message>
    <message>
        <source>x0, y0, x1 and y1 are ambiguous. Say whether they are a box&apos;s corners (--columns %1) or a segment&apos;s ends (--columns %2)</source>
        <translation>x0, y0, x1 e y1 son ambiguas. Indica si son las esquinas de una caja (--columns %1) o los extremos de un segmento (--columns %2)</translation>
    </message>
    <message>
        <source>The top was taken as a box&apos;s least y, as it is on a screen</source>
        <translation>El lado superior se tomó como la menor y de la caja, como en una pantalla</translation>
    </message>
    <message>
        <source>A table needs one of these sets of columns: %1. Name them so, or say which column is which (--columns x=COLUMN,y=COLUMN,radius=COLUMN)</source>
        <translation>Una tabla necesita uno de estos conjuntos de columnas: %1. Nómbralas así, o indica qué es cada columna (--columns x=COLUMNA,y=COLUMNA,radius=COLUMNA)</translation>
    </message>
    <message>
        <source>no row names the columns. %1</source>
        <translation>ninguna fila da nombre a las columnas. %1</translation>
    </message>
    <message>
        <source>the header in row %1 lacks a column; it has %2. %3</source>
        <translation>a la cabecera de la fila %1 le falta una columna; tiene %2. %3</translation>
    </message>
    <message>
        <source>No row names the columns, so the shapes start at the first row of numbers</source>
        <translation>Ninguna fila da nombre a las columnas, así que las formas empiezan en la primera fila de números</translation>
    </message>
    <message>
        <source>a title</source>
        <translation>un título</translation>
    </message>
    <message>
        <source>comments</source>
        <translation>comentarios</translation>
    </message>
    <message>
        <source>it has %1 cells, but the header has %2. Where spaces separate the cells, write NA for one that is empty</source>
        <translation>tiene %1 celdas, pero la cabecera tiene %2. Si las celdas se separan con espacios, escribe NA en las vacías</translation>
    </message>
    <message>
        <source>a tile gives no size, and its image cannot be read, so it has the tileset&apos;s size</source>
        <translation>una baldosa no indica su tamaño, y su imagen no se puede leer, así que tiene el tamaño de su conjunto de baldosas</translation>
    </message>
    <message>
        <source>an animated tile has collision shapes only in its other frames, so it was given none</source>
        <translation>una baldosa animada tiene formas de colisión solo en sus otros fotogramas, así que no se le dio ninguna</translation>
    </message>
    <message>
        <source>The map was not orthogonal, and the export is, with each shape where it was on the screen</source>
        <translation>El mapa no era ortogonal, y el exportado sí lo es, con cada forma donde estaba en la pantalla</translation>
    </message>
    <message>
        <source>tilesets</source>
        <translation>conjuntos de baldosas</translation>
    </message>
    <message>
        <source>tile layers</source>
        <translation>capas de baldosas</translation>
    </message>
    <message>
        <source>image layers</source>
        <translation>capas de imagen</translation>
    </message>
    <message>
        <source>text objects</source>
        <translation>objetos de texto</translation>
    </message>
    <message>
        <source>its orientation</source>
        <translation>su orientación</translation>
    </message>
    <message>
        <source>offsets of layers</source>
        <translation>desplazamientos de capas</translation>
    </message>
    <message>
        <source>empty groups</source>
        <translation>grupos vacíos</translation>
    </message>
    <message>
        <source>templates</source>
        <translation>plantillas</translation>
    </message>
    <message>
        <source>tile objects</source>
        <translation>objetos de baldosa</translation>
    </message>
    <message>
        <source>ellipses</source>
        <translation>elipses</translation>
    </message>
    <message>
        <source>Z and M values</source>
        <translation>valores Z y M</translation>
    </message>
    <message>
        <source>%1 (tried from %2 s)</source>
        <translation>%1 (probada desde %2 s)</translation>
    </message>
    <message>
        <source>The editor cannot reach the display. On Wayland it needs Qt&apos;s plugin for that, which is the package qt6-wayland</source>
        <translation>El editor no puede acceder a la pantalla. En Wayland necesita el complemento de Qt para ello, que es el paquete qt6-wayland</translation>
    </message>
    <message>
        <source>Times are for a frame, from %1 frames of the scene&apos;s motion.</source>
        <translation>Los tiempos son por fotograma, a partir de %1 fotogramas del movimiento de la escena.</translation>
    </message>
    <message>
        <source>%1 This scene moves, so compare more frames.</source>
        <translation>%1 Esta escena se mueve, así que compara más fotogramas.</translation>
    </message>
    <message>
        <source>A bug in colisa stopped this step (%1)</source>
        <translation>Un fallo de colisa detuvo este paso (%1)</translation>
    </message>
    <message>
        <source>%1 is a type of file that colisa does not read. It reads text in these formats: %2. If it is a table, give it a name that ends in .csv</source>
        <translation>%1 es un tipo de archivo que colisa no lee. Lee texto en estos formatos: %2. Si es una tabla, ponle un nombre que termine en .csv</translation>
    </message>
    <message>
        <source>contents that it cannot read</source>
        <translation>contenido que no puede leer</translation>
    </message>
    <message>
        <source>Ids such as %1 were taken as text, so they became names, and the shapes are numbered from 1</source>
        <translation>Los id como %1 se tomaron como texto, así que pasaron a ser nombres, y las formas se numeran desde 1</translation>
    </message>
    <message>
        <source>ids that are text</source>
        <translation>los id de texto</translation>
    </message>
    <message>
        <source>units</source>
        <translation>unidades</translation>
    </message>
    <message>
        <source>polygons that cross themselves</source>
        <translation>polígonos que se cruzan a sí mismos</translation>
    </message>
    <message>
        <source>Tiled&apos;s settings for the map</source>
        <translation>los ajustes de Tiled para el mapa</translation>
    </message>
    <message>
        <source>elements that colisa does not know</source>
        <translation>elementos que colisa no conoce</translation>
    </message>
    <message>
        <source>empty geometries</source>
        <translation>geometrías vacías</translation>
    </message>
    <message>
        <source>collections of geometries</source>
        <translation>colecciones de geometrías</translation>
    </message>
    <message>
        <source>a row of totals was skipped</source>
        <translation>se omitió una fila de totales</translation>
    </message>
    <message>
        <source>totals</source>
        <translation>totales</translation>
    </message>
    <message>
        <source>layers that share a name</source>
        <translation>capas con el mismo nombre</translation>
    </message>
    <message>
        <source>Shrinking the failures of %1</source>
        <translation>Reduciendo los fallos de %1</translation>
    </message>
    <message>
        <source>Its collide returned nothing (None or undefined), which counts as apart. Look for a missing return.</source>
        <translation>Su collide no devolvió nada (None o undefined), lo que cuenta como separadas. Busca un return que falte.</translation>
    </message>
    <message>
        <source>skipped</source>
        <translation>omitidos</translation>
    </message>
    <message>
        <source>%1 Skipped, since it does not accept them: %2.</source>
        <translation>%1 Omitidos, porque no los acepta: %2.</translation>
    </message>
    <message>
        <source>Checking %1 under those conventions: %2</source>
        <translation>Comprobando %1 con esas convenciones: %2</translation>
    </message>
    <message>
        <source>No temporary folder could be made: %1</source>
        <translation>No se pudo crear una carpeta temporal: %1</translation>
    </message>
    <message>
        <source>It did not load: %1</source>
        <translation>No se cargó: %1</translation>
    </message>
    <message>
        <source>It could not be marked: %1</source>
        <translation>No se pudo corregir: %1</translation>
    </message>
    <message>
        <source>Marking builds and runs the students&apos; code as you, with your files and your network. It is not a sandbox. If you do not trust the code, mark it in a container or a virtual machine.</source>
        <translation>La corrección compila y ejecuta el código de los estudiantes con tus permisos, tus archivos y tu red. No lo aísla. Si no te fías del código, corrígelo en un contenedor o en una máquina virtual.</translation>
    </message>
    <message>
        <source>Marking: %1 of %2 done</source>
        <translation>Corrigiendo: %1 de %2</translation>
    </message>
    <message>
        <source>Its CMake project builds no plugin.</source>
        <translation>Su proyecto de CMake no genera ningún plugin.</translation>
    </message>
    <message>
        <source>It cannot be built, because %1 was not found.</source>
        <translation>No se puede compilar, porque no se encontró %1.</translation>
    </message>
    <message>
        <source>Building it took more than %1 s or 4 GB.</source>
        <translation>Compilarlo llevó más de %1 s o de 4 GB.</translation>
    </message>
    <message>
        <source>It does not compile: %1</source>
        <translation>No compila: %1</translation>
    </message>
    <message>
        <source>It is not clear which of these is the plugin: %1. Name that one after the folder.</source>
        <translation>No está claro cuál de estos es el plugin: %1. Ponle a ese el nombre de la carpeta.</translation>
    </message>
    <message>
        <source>Its folder has no source file and no CMakeLists.txt.</source>
        <translation>Su carpeta no tiene ningún archivo fuente ni CMakeLists.txt.</translation>
    </message>
    <message>
        <source>There is no folder %1</source>
        <translation>No existe la carpeta %1</translation>
    </message>
    <message>
        <source>%1 has nothing to mark: no .py, .js, .c or .cpp file, and no folder</source>
        <translation>%1 no tiene nada que corregir: ningún archivo .py, .js, .c o .cpp, y ninguna carpeta</translation>
    </message>
    <message>
        <source>Or, to leave the plugin as it is, check it with:</source>
        <translation>O, para dejar el plugin como está, compruébalo con:</translation>
    </message>
    <message>
        <source>A folder with a source file or a folder for each student</source>
        <translation>Una carpeta con un archivo fuente o una carpeta por estudiante</translation>
    </message>
    <message>
        <source>The exercise that they answer</source>
        <translation>El ejercicio al que responden</translation>
    </message>
    <message>
        <source>Write the marks as CSV, for a grade book</source>
        <translation>Escribe las notas en CSV, para un libro de calificaciones</translation>
    </message>
    <message>
        <source>Write an HTML page, with a picture of each one&apos;s smallest failure</source>
        <translation>Escribe una página HTML, con una imagen del fallo más pequeño de cada uno</translation>
    </message>
    <message>
        <source>The exercises&apos; skeletons are in C++, Python and JavaScript only</source>
        <translation>Los esqueletos de los ejercicios solo están en C++, Python y JavaScript</translation>
    </message>
    <message>
        <source>cpp (the default), c, python or javascript</source>
        <translation>cpp (por defecto), c, python o javascript</translation>
    </message>
    <message>
        <source>Expected: a contact such as the point %1, with the normal %2 and a depth of %3.</source>
        <translation>Se esperaba: un contacto como el punto %1, con la normal %2 y una profundidad de %3.</translation>
    </message>
    <message>
        <source>thin shapes</source>
        <translation>formas finas</translation>
    </message>
    <message>
        <source>middle scales</source>
        <translation>escalas intermedias</translation>
    </message>
    <message>
        <source>many corners</source>
        <translation>muchas esquinas</translation>
    </message>
    <message>
        <source>it missed only pairs that touch exactly. Touching is colliding: compare with &lt;= where you have &lt;, or declare touching=apart if you mean it</source>
        <translation>solo perdió pares que se tocan exactamente. Tocarse es colisionar: compara con &lt;= donde tienes &lt;, o declara touching=apart si es lo que quieres</translation>
    </message>
    <message>
        <source>times that its collide returned nothing (None or undefined), which counts as apart: %1</source>
        <translation>veces que su collide no devolvió nada (None o undefined), lo que cuenta como separadas: %1</translation>
    </message>
    <message>
        <source>Expected: each pair once.</source>
        <translation>Se esperaba: cada par una sola vez.</translation>
    </message>
    <message>
        <source>Expected: no collision, at a distance of 0.</source>
        <translation>Se esperaba: ninguna colisión, a una distancia de 0.</translation>
    </message>
    <message>
        <source>Expected: no collision, at a distance of %1.</source>
        <translation>Se esperaba: ninguna colisión, a una distancia de %1.</translation>
    </message>
    <message>
        <source>Expected: a collision, at a depth of %1.</source>
        <translation>Se esperaba: una colisión, con una profundidad de %1.</translation>
    </message>
    <message>
        <source>does not apply</source>
        <translation>no se aplica</translation>
    </message>
    <message>
        <source>no failure; unanswered: %1</source>
        <translation>sin fallos; sin contestar: %1</translation>
    </message>
    <message>
        <source>no failure; not judged: %1</source>
        <translation>sin fallos; sin juzgar: %1</translation>
    </message>
    <message>
        <source>%1: pass, where it could be judged. Cases: %2, from seed %3. Passed: %4.</source>
        <translation>%1: correcto, donde se pudo juzgar. Casos: %2, con la semilla %3. Superados: %4.</translation>
    </message>
    <message>
        <source>passed</source>
        <translation>superados</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>fallados</translation>
    </message>
    <message>
        <source>Failure %1, which the convention %3 would explain. %2</source>
        <translation>Fallo %1, que la convención %3 explicaría. %2</translation>
    </message>
    <message>
        <source>it takes no size below %1</source>
        <translation>no acepta tamaños menores que %1</translation>
    </message>
    <message>
        <source>it takes no coordinate beyond %1</source>
        <translation>no acepta coordenadas más allá de %1</translation>
    </message>
    <message>
        <source>it takes no size below %1 and no coordinate beyond %2</source>
        <translation>no acepta tamaños menores que %1 ni coordenadas más allá de %2</translation>
    </message>
    <message>
        <source>shapes that only touch are apart</source>
        <translation>las formas que solo se tocan están separadas</translation>
    </message>
    <message>
        <source>shapes that only touch may go either way</source>
        <translation>las formas que solo se tocan pueden colisionar o no</translation>
    </message>
    <message>
        <source>its polygons must wind clockwise</source>
        <translation>sus polígonos deben ir en sentido horario</translation>
    </message>
    <message>
        <source>its polygons must wind anticlockwise</source>
        <translation>sus polígonos deben ir en sentido antihorario</translation>
    </message>
    <message>
        <source>its contact points lie on the first shape</source>
        <translation>sus puntos de contacto están en la primera forma</translation>
    </message>
    <message>
        <source>its contact points lie on the second shape</source>
        <translation>sus puntos de contacto están en la segunda forma</translation>
    </message>
    <message>
        <source>its contact points lie between the shapes</source>
        <translation>sus puntos de contacto están entre las formas</translation>
    </message>
    <message>
        <source>it may report shapes up to %1 apart</source>
        <translation>puede dar formas separadas hasta por %1</translation>
    </message>
    <message>
        <source>it takes only convex polygons</source>
        <translation>solo acepta polígonos convexos</translation>
    </message>
    <message>
        <source>it takes polygons of up to %1 vertices</source>
        <translation>acepta polígonos de hasta %1 vértices</translation>
    </message>
    <message>
        <source>it takes only whole numbers</source>
        <translation>solo acepta números enteros</translation>
    </message>
    <message>
        <source>it takes no shape of zero size or width</source>
        <translation>no acepta formas de tamaño o anchura cero</translation>
    </message>
    <message>
        <source>%1; %2</source>
        <translation>%1; %2</translation>
    </message>
    <message>
        <source>Its smallest failure, with shapes that truly collide hatched in red</source>
        <translation>Su fallo más pequeño, con las formas que de verdad colisionan rayadas en rojo</translation>
    </message>
    <message>
        <source>The exercise %1. Submissions: %2. Solved: %3.</source>
        <translation>Ejercicio %1. Entregas: %2. Resueltas: %3.</translation>
    </message>
    <message>
        <source>Not marked, since they are not source files: %1</source>
        <translation>Sin corregir, porque no son archivos fuente: %1</translation>
    </message>
    <message>
        <source>name</source>
        <translation>nombre</translation>
    </message>
    <message>
        <source>score</source>
        <translation>puntuación</translation>
    </message>
    <message>
        <source>solved</source>
        <translation>resuelto</translation>
    </message>
    <message>
        <source>Each picture is the smallest case on which that submission fails. Shapes that truly collide are hatched in red.</source>
        <translation>Cada imagen es el caso más pequeño en que falla esa entrega. Las formas que de verdad colisionan están rayadas en rojo.</translation>
    </message>
    <message>
        <source>%1: %2 of 100</source>
        <translation>%1: %2 de 100</translation>
    </message>
    <message>
        <source>What it printed</source>
        <translation>Lo que imprimió</translation>
    </message>
    <message>
        <source>Marks for the exercise %1</source>
        <translation>Notas del ejercicio %1</translation>
    </message>
    <message>
        <source>%1&apos;s time</source>
        <translation>tiempo de %1</translation>
    </message>
    <message>
        <source>skipped: %1</source>
        <translation>omitidos: %1</translation>
    </message>
    <message>
        <source>memory %1</source>
        <translation>memoria %1</translation>
    </message>
    <message>
        <source>precision %1%, %2</source>
        <translation>precisión %1 %, %2</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 contra %2</translation>
    </message>
    <message>
        <source>%1; conventions: %2</source>
        <translation>%1; convenciones: %2</translation>
    </message>
    <message>
        <source>the convention %1 must be %2, not %3</source>
        <translation>la convención %1 debe ser %2, no %3</translation>
    </message>
    <message>
        <source>a distance, which is 0 or more</source>
        <translation>una distancia, de 0 o más</translation>
    </message>
    <message>
        <source>a whole number, which is 3 or more</source>
        <translation>un número entero, de 3 o más</translation>
    </message>
    <message>
        <source>a least size and a greatest coordinate, such as 0.01:1000</source>
        <translation>un tamaño mínimo y una coordenada máxima, como 0.01:1000</translation>
    </message>
    <message>
        <source>one or more pairs of kinds, such as circle:aabb</source>
        <translation>uno o más pares de tipos, como circle:aabb</translation>
    </message>
    <message>
        <source>a convention is written KEY=VALUE, as in touching=apart, and %1 is not</source>
        <translation>una convención se escribe CLAVE=VALOR, como touching=apart, y %1 no lo está</translation>
    </message>
    <message>
        <source>there is no convention %1. %2</source>
        <translation>no existe la convención %1. %2</translation>
    </message>
    <message>
        <source>%1 plugins need %2, which was not found. Install it, or set %3 to its path</source>
        <translation>Los plugins de %1 necesitan %2, que no se encontró. Instálalo, o pon su ruta en %3</translation>
    </message>
    <message>
        <source>It is not asked about this pair, which is outside the kinds, pairings or conventions that it declares. So the pair is kept.</source>
        <translation>No se le pregunta por este par, que queda fuera de los tipos, emparejamientos o convenciones que declara. Así que el par se conserva.</translation>
    </message>
    <message>
        <source>each side of a pairing must be a kind, such as COLISA_CIRCLE</source>
        <translation>cada lado de un emparejamiento debe ser un tipo, como COLISA_CIRCLE</translation>
    </message>
    <message>
        <source>PRECISION must be &quot;double&quot; or &quot;single&quot;</source>
        <translation>PRECISION debe ser &quot;double&quot; o &quot;single&quot;</translation>
    </message>
    <message>
        <source>%1 speaks version %2 of the protocol for scripts, and this colisa speaks version %3</source>
        <translation>%1 habla la versión %2 del protocolo para scripts, y este colisa habla la versión %3</translation>
    </message>
    <message>
        <source>in %1, %2</source>
        <translation>en %1, %2</translation>
    </message>
    <message>
        <source>%1 cannot be checked, because its kinds, pairings and conventions leave no pair of shapes to ask it about</source>
        <translation>No se puede comprobar %1, porque sus tipos, emparejamientos y convenciones no dejan ningún par de formas sobre el que preguntarle</translation>
    </message>
    <message>
        <source>%1 On another scene, %2.</source>
        <translation>%1 En otra escena, %2.</translation>
    </message>
    <message>
        <source>Pairs that were kept without asking, because the chain&apos;s pairings or conventions do not accept them: %1</source>
        <translation>Pares que se conservaron sin preguntar, porque los emparejamientos o las convenciones de la cadena no los aceptan: %1</translation>
    </message>
    <message>
        <source>%1 plugins need %2, but %3 names %4, which was not found</source>
        <translation>Los plugins de %1 necesitan %2, pero %3 indica %4, que no se encontró</translation>
    </message>
    <message>
        <source>it neither finds nor tests pairs, which the exercise asks for</source>
        <translation>no busca ni prueba pares, que es lo que pide el ejercicio</translation>
    </message>
    <message>
        <source>It is right to a float&apos;s precision. A detector that works in floats, or stops at a tolerance, must declare single precision.</source>
        <translation>Acierta con la precisión de un float. Un detector que trabaja con float, o que se detiene en una tolerancia, debe declarar precisión simple.</translation>
    </message>
    <message>
        <source>wrong value</source>
        <translation>valor erróneo</translation>
    </message>
    <message>
        <source>none</source>
        <translation>nada</translation>
    </message>
    <message>
        <source>right</source>
        <translation>correcto</translation>
    </message>
    <message>
        <source>unanswered</source>
        <translation>sin contestar</translation>
    </message>
    <message>
        <source>loose</source>
        <translation>holgado</translation>
    </message>
    <message>
        <source>Give either --ray X0,Y0,X1,Y1, or --shape ID with --by DX,DY</source>
        <translation>Indica --ray X0,Y0,X1,Y1, o bien --shape ID con --by DX,DY</translation>
    </message>
    <message>
        <source>Print what a ray hits first, or how far a shape can travel</source>
        <translation>Muestra con qué choca primero un rayo, o hasta dónde puede llegar una forma</translation>
    </message>
    <message>
        <source>The ray&apos;s start and end</source>
        <translation>El inicio y el final del rayo</translation>
    </message>
    <message>
        <source>The shape that travels, in place of a ray</source>
        <translation>La forma que se desplaza, en lugar de un rayo</translation>
    </message>
    <message>
        <source>Its move</source>
        <translation>Su desplazamiento</translation>
    </message>
    <message>
        <source>Print every shape that is hit, in order</source>
        <translation>Muestra todas las formas alcanzadas, en orden</translation>
    </message>
    <message>
        <source>What to ask: pairs (the default), regions, contacts, distances, rays or casts</source>
        <translation>Qué preguntar: pairs (por omisión), regions, contacts, distances, rays o casts</translation>
    </message>
    <message>
        <source>How many regions, pairs, rays or casts to ask about (default: those saved with the scene, or %1)</source>
        <translation>Por cuántas regiones, pares, rayos o lanzamientos preguntar (por omisión: los guardados con la escena, o %1)</translation>
    </message>
    <message>
        <source>Frames a second (default %1)</source>
        <translation>Fotogramas por segundo (por omisión, %1)</translation>
    </message>
    <message>
        <source>%1 must be four numbers, %2, not %3</source>
        <translation>%1 debe ser cuatro números, %2, y no %3</translation>
    </message>
    <message>
        <source>%1 must be two numbers, %2, not %3</source>
        <translation>%1 debe ser dos números, %2, y no %3</translation>
    </message>
    <message>
        <source>%1 has no shape with the id %2</source>
        <translation>%1 no tiene ninguna forma con el id %2</translation>
    </message>
    <message>
        <source>Print the distance between two shapes, and its two ends</source>
        <translation>Muestra la distancia entre dos formas, y sus dos extremos</translation>
    </message>
    <message>
        <source>One shape&apos;s id</source>
        <translation>El id de una forma</translation>
    </message>
    <message>
        <source>The other&apos;s id</source>
        <translation>El id de la otra</translation>
    </message>
    <message>
        <source>The move of each ray or cast (default: a slanted one)</source>
        <translation>El desplazamiento de cada rayo o lanzamiento (por omisión, uno inclinado)</translation>
    </message>
    <message>
        <source>Finding the touches took more than %1 s. Allow more with --timeout, or look less far with --until.</source>
        <translation>Buscar los contactos llevó más de %1 s. Da más tiempo con --timeout, o mira menos lejos con --until.</translation>
    </message>
    <message>
        <source>Every touch, and not only each pair&apos;s first</source>
        <translation>Todos los contactos, y no solo el primero de cada par</translation>
    </message>
    <message>
        <source>Add the point and the normal of each touch</source>
        <translation>Añade el punto y la normal de cada contacto</translation>
    </message>
    <message>
        <source>Only the touches that fall between two frames</source>
        <translation>Solo los contactos que caen entre dos fotogramas</translation>
    </message>
    <message>
        <source>Seconds allowed (by default, no limit)</source>
        <translation>Segundos permitidos (por omisión, sin límite)</translation>
    </message>
    <message>
        <source>How many regions, pairs, rays or casts to ask about (default %1)</source>
        <translation>Por cuántas regiones, pares, rayos o lanzamientos preguntar (por omisión, %1)</translation>
    </message>
    <message>
        <source>it gave different answers when run again on the same shapes; its worst answer is shown</source>
        <translation>dio respuestas distintas al repetirlo con las mismas formas; se muestra la peor</translation>
    </message>
    <message>
        <source>region, ray, cast or pair</source>
        <translation>region, ray, cast o pair</translation>
    </message>
    <message>
        <source>a probe has an unknown key</source>
        <translation>una sonda tiene una clave desconocida</translation>
    </message>
    <message>
        <source>the key &quot;holes&quot; is kept, but means nothing in version 1. For a polygon with holes, write &quot;version&quot;: 2</source>
        <translation>la clave &quot;holes&quot; se conserva, pero no significa nada en la versión 1. Para un polígono con agujeros, escribe &quot;version&quot;: 2</translation>
    </message>
    <message>
        <source>the key &quot;probes&quot; is kept, but is no list of probes: %1</source>
        <translation>la clave &quot;probes&quot; se conserva, pero no es una lista de sondas: %1</translation>
    </message>
    <message>
        <source>Your own key %1 was renamed %2, since this file needs that name</source>
        <translation>Tu clave %1 pasó a llamarse %2, porque este archivo necesita ese nombre</translation>
    </message>
    <message>
        <source>The scene&apos;s probes were left out</source>
        <translation>Se omitieron las sondas de la escena</translation>
    </message>
    <message>
        <source>Tiled has no holes, so a polygon was cut open: its outline runs in to each hole and back along the same line</source>
        <translation>Tiled no tiene agujeros, así que se abrió un polígono con un corte: su contorno entra hasta cada agujero y vuelve por la misma línea</translation>
    </message>
    <message>
        <source>drag out a ray, a cast or a box first, or select two shapes</source>
        <translation>traza antes un rayo, un lanzamiento o una caja, o selecciona dos formas</translation>
    </message>
    <message>
        <source>touch</source>
        <translation>contacto</translation>
    </message>
    <message>
        <source>%1: the answer</source>
        <translation>%1: la respuesta</translation>
    </message>
    <message>
        <source>infinity</source>
        <translation>infinito</translation>
    </message>
    <message>
        <source>%1: unanswered. Referee: %2</source>
        <translation>%1: sin contestar. Árbitro: %2</translation>
    </message>
    <message>
        <source>%1: %2 (loose). Referee: %3</source>
        <translation>%1: %2 (holgado). Árbitro: %3</translation>
    </message>
    <message>
        <source>%1: %2 (wrong). Referee: %3</source>
        <translation>%1: %2 (erróneo). Árbitro: %3</translation>
    </message>
    <message>
        <source>%1: %2 asked, %3 wrong</source>
        <translation>%1: %2 en total, %3 con error</translation>
    </message>
    <message>
        <source>%1, %2 loose</source>
        <translation>%1, %2 con holgura</translation>
    </message>
    <message>
        <source>%1, %2 unanswered</source>
        <translation>%1, %2 sin contestar</translation>
    </message>
    <message>
        <source>%1 has no link that answers for %2. It answers for: %3.</source>
        <translation>%1 no tiene ningún eslabón que responda a %2. Responde a: %3.</translation>
    </message>
    <message>
        <source>Casts</source>
        <translation>Lanzamientos</translation>
    </message>
    <message>
        <source>casts</source>
        <translation>lanzamientos</translation>
    </message>
    <message>
        <source>casts onto parallel faces</source>
        <translation>lanzamientos contra caras paralelas</translation>
    </message>
    <message>
        <source>casts that start touching</source>
        <translation>lanzamientos que empiezan tocando</translation>
    </message>
    <message>
        <source>casts that start overlapping</source>
        <translation>lanzamientos que empiezan solapados</translation>
    </message>
    <message>
        <source>casts that graze</source>
        <translation>lanzamientos que rozan</translation>
    </message>
    <message>
        <source>casts that end just short</source>
        <translation>lanzamientos que casi llegan</translation>
    </message>
    <message>
        <source>casts in crowds</source>
        <translation>lanzamientos entre muchas formas</translation>
    </message>
    <message>
        <source>casts at other scales</source>
        <translation>lanzamientos a otras escalas</translation>
    </message>
    <message>
        <source>Its contact for %1 has a number that is not finite: the depth %2, the normal %3 and the point %4.</source>
        <translation>Su contacto para %1 tiene un número que no es finito: la profundidad %2, la normal %3 y el punto %4.</translation>
    </message>
    <message>
        <source>Its contact for %1 has the depth %2, which is negative.</source>
        <translation>Su contacto para %1 tiene la profundidad %2, que es negativa.</translation>
    </message>
    <message>
        <source>It gives no contact for %1, which overlap.</source>
        <translation>No da ningún contacto para %1, que se solapan.</translation>
    </message>
    <message>
        <source>It gives a contact for %1, which are apart.</source>
        <translation>Da un contacto para %1, que no se tocan.</translation>
    </message>
    <message>
        <source>Its contact for %1 has the normal %3, which is not of length 1.</source>
        <translation>Su contacto para %1 tiene la normal %3, que no mide 1.</translation>
    </message>
    <message>
        <source>In its contact for %1, the normal is flipped: %3 pushes the second shape into the first.</source>
        <translation>En su contacto para %1, la normal está invertida: %3 mete la segunda forma en la primera.</translation>
    </message>
    <message>
        <source>Its contact for %1 has the right depth, but moving the second along %3 does not leave them just touching.</source>
        <translation>Su contacto para %1 tiene la profundidad correcta, pero mover la segunda según %3 no las deja justo tocándose.</translation>
    </message>
    <message>
        <source>Its contact for %1 has depth %2, where the least is %5. That far along %3, they still overlap.</source>
        <translation>Su contacto para %1 tiene profundidad %2, cuando la mínima es %5. Tras moverla eso según %3, siguen solapadas.</translation>
    </message>
    <message>
        <source>Its contact for %1 has depth %2, where the least is %5. That far along %3, there is a gap between them.</source>
        <translation>Su contacto para %1 tiene profundidad %2, cuando la mínima es %5. Tras moverla eso según %3, queda un hueco entre ellas.</translation>
    </message>
    <message>
        <source>depth %1</source>
        <translation>profundidad %1</translation>
    </message>
    <message>
        <source>Contacts</source>
        <translation>Contactos</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1 o %2</translation>
    </message>
    <message>
        <source>not known</source>
        <translation>desconocida</translation>
    </message>
    <message>
        <source>Expected: no contact, at a distance of %1.</source>
        <translation>Se esperaba: ningún contacto, a una distancia de %1.</translation>
    </message>
    <message>
        <source>Contact</source>
        <translation>Contacto</translation>
    </message>
    <message>
        <source>contacts of parallel faces</source>
        <translation>contactos de caras paralelas</translation>
    </message>
    <message>
        <source>deep contacts</source>
        <translation>contactos profundos</translation>
    </message>
    <message>
        <source>contacts of shapes that cross</source>
        <translation>contactos de formas que se cruzan</translation>
    </message>
    <message>
        <source>contacts at other scales</source>
        <translation>contactos a otras escalas</translation>
    </message>
    <message>
        <source>Colliding pairs for which the plugin gave a negative depth, which is no answer, so that colisa&apos;s own contact is printed: %1</source>
        <translation>Pares en colisión para los que el plugin dio una profundidad negativa, que no es respuesta, y de los que se muestra el contacto de colisa: %1</translation>
    </message>
    <message>
        <source>Colliding pairs that the plugin gave no answer for, so that colisa&apos;s own contact is printed: %1</source>
        <translation>Pares en colisión para los que el plugin no dio respuesta, y de los que se muestra el contacto de colisa: %1</translation>
    </message>
    <message>
        <source>Its distance for %1 has a number that is not finite: %2, from %3 to %4.</source>
        <translation>Su distancia para %1 tiene un número que no es finito: %2, de %3 a %4.</translation>
    </message>
    <message>
        <source>Its distance for %1 is %2, which is negative. Shapes that meet are 0 apart.</source>
        <translation>Su distancia para %1 es %2, que es negativa. Las formas que se tocan están a distancia 0.</translation>
    </message>
    <message>
        <source>Its distance for %1 is %2, which is too small.</source>
        <translation>Su distancia para %1 es %2, que es demasiado pequeña.</translation>
    </message>
    <message>
        <source>Its distance for %1 is %2, which is too large.</source>
        <translation>Su distancia para %1 es %2, que es demasiado grande.</translation>
    </message>
    <message>
        <source>Its distance for %1 is right, but its points are swapped: the first, %3, is on the second shape.</source>
        <translation>Su distancia para %1 es correcta, pero sus puntos están intercambiados: el primero, %3, está en la segunda forma.</translation>
    </message>
    <message>
        <source>Its distance for %1 is right, but its points %3 and %4 are not where the shapes are nearest.</source>
        <translation>Su distancia para %1 es correcta, pero sus puntos %3 y %4 no están donde las formas quedan más cerca.</translation>
    </message>
    <message>
        <source>Distances</source>
        <translation>Distancias</translation>
    </message>
    <message>
        <source>Expected: 0, since they meet.</source>
        <translation>Se esperaba: 0, porque se tocan.</translation>
    </message>
    <message>
        <source>Expected: %1, as from %2 to %3.</source>
        <translation>Se esperaba: %1, como de %2 a %3.</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>Distancia</translation>
    </message>
    <message>
        <source>distances</source>
        <translation>distancias</translation>
    </message>
    <message>
        <source>distances between parallel faces</source>
        <translation>distancias entre caras paralelas</translation>
    </message>
    <message>
        <source>distances near touching</source>
        <translation>distancias casi tocándose</translation>
    </message>
    <message>
        <source>distances of shapes that overlap</source>
        <translation>distancias de formas solapadas</translation>
    </message>
    <message>
        <source>distances at other scales</source>
        <translation>distancias a otras escalas</translation>
    </message>
    <message>
        <source>%1 gives no distance for %2</source>
        <translation>%1 no da ninguna distancia para %2</translation>
    </message>
    <message>
        <source>The chain gives no points, so these are colisa&apos;s own</source>
        <translation>La cadena no da puntos, así que estos son los de colisa</translation>
    </message>
    <message>
        <source>its hit on %1 has t = %2, which is negative</source>
        <translation>su impacto en %1 tiene t = %2, que es negativo</translation>
    </message>
    <message>
        <source>its hit on %1 has t = %2 and the normal %3, but t must be from 0 to 1, and all must be finite</source>
        <translation>su impacto en %1 tiene t = %2 y la normal %3, pero t debe ir de 0 a 1, y todo debe ser finito</translation>
    </message>
    <message>
        <source>Shapes in the way that the chain gave no answer for: %1</source>
        <translation>Formas en el camino para las que la cadena no dio respuesta: %1</translation>
    </message>
    <message>
        <source>The walk is over, and nothing is hit.</source>
        <translation>El recorrido ha terminado, y no hay ningún impacto.</translation>
    </message>
    <message>
        <source>The walk is over. The first hit is on %1, at t = %2.</source>
        <translation>El recorrido ha terminado. El primer impacto es en %1, en t = %2.</translation>
    </message>
    <message>
        <source>For %1, it misses %2, though it starts inside.</source>
        <translation>Para %1, no detecta %2, aunque empieza dentro.</translation>
    </message>
    <message>
        <source>For %1, it misses %2.</source>
        <translation>Para %1, no detecta %2.</translation>
    </message>
    <message>
        <source>For %1, it hits %5 at t = %3, but passes through %2 on the way.</source>
        <translation>Para %1, choca con %5 en t = %3, pero antes atraviesa %2.</translation>
    </message>
    <message>
        <source>For %1, it hits %2 at t = %3, but they never meet.</source>
        <translation>Para %1, choca con %2 en t = %3, pero nunca se tocan.</translation>
    </message>
    <message>
        <source>For %1, its hit on %2 has a number that is not finite: t = %3, with the normal %4.</source>
        <translation>Para %1, su impacto en %2 tiene un número que no es finito: t = %3, con la normal %4.</translation>
    </message>
    <message>
        <source>For %1, it hits %2 at t = %3, which is negative.</source>
        <translation>Para %1, choca con %2 en t = %3, que es negativo.</translation>
    </message>
    <message>
        <source>For %1, it hits %2 at t = %3, which is past the end.</source>
        <translation>Para %1, choca con %2 en t = %3, que está más allá del final.</translation>
    </message>
    <message>
        <source>For %1, it hits %2 at t = %3, where they do not touch.</source>
        <translation>Para %1, choca con %2 en t = %3, donde no se tocan.</translation>
    </message>
    <message>
        <source>For %1, it hits %2 at t = %3, though it starts inside.</source>
        <translation>Para %1, choca con %2 en t = %3, aunque empieza dentro.</translation>
    </message>
    <message>
        <source>For %1, it hits %2 at t = %3, which is too late.</source>
        <translation>Para %1, choca con %2 en t = %3, que es demasiado tarde.</translation>
    </message>
    <message>
        <source>For %1, it hits %2 from inside, though with ray_inside=miss such a ray misses.</source>
        <translation>Para %1, choca con %2 desde dentro, aunque con ray_inside=miss un rayo así no choca.</translation>
    </message>
    <message>
        <source>For %1, its hit on %2 has the normal %4, which is not of length 1.</source>
        <translation>Para %1, su impacto en %2 tiene la normal %4, que no mide 1.</translation>
    </message>
    <message>
        <source>For %1, the normal is flipped: %4 points into %2, and not out of it.</source>
        <translation>Para %1, la normal está invertida: %4 apunta hacia dentro de %2, y no hacia fuera.</translation>
    </message>
    <message>
        <source>For %1, its hit on %2 has the normal %4, which is not that of the surface there.</source>
        <translation>Para %1, su impacto en %2 tiene la normal %4, que no es la de la superficie en ese punto.</translation>
    </message>
    <message>
        <source>%1 at t = %2</source>
        <translation>%1 en t = %2</translation>
    </message>
    <message>
        <source>no hit</source>
        <translation>sin impacto</translation>
    </message>
    <message>
        <source>Cast</source>
        <translation>Lanzamiento</translation>
    </message>
    <message>
        <source>Ray</source>
        <translation>Rayo</translation>
    </message>
    <message>
        <source>Expected: no hit.</source>
        <translation>Se esperaba: ningún impacto.</translation>
    </message>
    <message>
        <source>Expected: a hit on %1 at t = %2.</source>
        <translation>Se esperaba: un impacto en %1 en t = %2.</translation>
    </message>
    <message>
        <source>Expected: a hit on %1 at t = %2, with a normal such as %3.</source>
        <translation>Se esperaba: un impacto en %1 en t = %2, con una normal como %3.</translation>
    </message>
    <message>
        <source>the ray from %1 to %2</source>
        <translation>el rayo de %1 a %2</translation>
    </message>
    <message>
        <source>%1 cast by %2</source>
        <translation>el lanzamiento de %1 según %2</translation>
    </message>
    <message>
        <source>polygons with holes</source>
        <translation>polígonos con agujeros</translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation>Pares</translation>
    </message>
    <message>
        <source>The chain does not declare holes=true, so it saw only the outer rings of polygons</source>
        <translation>La cadena no declara holes=true, así que solo vio el contorno exterior de los polígonos</translation>
    </message>
    <message>
        <source>wrong answers: %1 of %2. The first: %3</source>
        <translation>respuestas erróneas: %1 de %2. La primera: %3</translation>
    </message>
    <message>
        <source>Rays</source>
        <translation>Rayos</translation>
    </message>
    <message>
        <source>rays</source>
        <translation>rayos</translation>
    </message>
    <message>
        <source>rays along an edge</source>
        <translation>rayos a lo largo de una arista</translation>
    </message>
    <message>
        <source>rays through a vertex</source>
        <translation>rayos por un vértice</translation>
    </message>
    <message>
        <source>rays from inside</source>
        <translation>rayos desde dentro</translation>
    </message>
    <message>
        <source>level and upright rays</source>
        <translation>rayos horizontales y verticales</translation>
    </message>
    <message>
        <source>rays of no length</source>
        <translation>rayos sin longitud</translation>
    </message>
    <message>
        <source>rays that end just short</source>
        <translation>rayos que casi llegan</translation>
    </message>
    <message>
        <source>rays in crowds</source>
        <translation>rayos entre muchas formas</translation>
    </message>
    <message>
        <source>rays at other scales</source>
        <translation>rayos a otras escalas</translation>
    </message>
    <message>
        <source>Regions</source>
        <translation>Regiones</translation>
    </message>
    <message>
        <source>Asked for what meets the box from %2 to %3, it gives %1, which does not.</source>
        <translation>Al preguntarle qué toca la caja de %2 a %3, da %1, que no la toca.</translation>
    </message>
    <message>
        <source>Asked for what meets the box from %2 to %3, it leaves out %1, which does.</source>
        <translation>Al preguntarle qué toca la caja de %2 a %3, omite %1, que sí la toca.</translation>
    </message>
    <message>
        <source>referee</source>
        <translation>árbitro</translation>
    </message>
    <message>
        <source>Warning: %1</source>
        <translation>Aviso: %1</translation>
    </message>
    <message>
        <source>Cases unanswered, and so not passed: %1. In each it gave no answer for shapes that it was asked about.</source>
        <translation>Casos sin contestar, y por tanto no superados: %1. En cada uno no dio respuesta para formas por las que se le preguntó.</translation>
    </message>
    <message>
        <source>a ray that starts inside a shape misses it</source>
        <translation>un rayo que empieza dentro de una forma no choca con ella</translation>
    </message>
    <message>
        <source>Where several answers are right, as at a corner, the referee allows each. A loose answer is that of a volume round the shape, and is not judged.</source>
        <translation>Donde hay varias respuestas correctas, como en una esquina, el árbitro las admite todas. Una respuesta holgada es la de un volumen en torno a la forma, y no se juzga.</translation>
    </message>
    <message>
        <source>asked</source>
        <translation>preguntas</translation>
    </message>
    <message>
        <source>Shapes: %1. Question: %2. %3</source>
        <translation>Formas: %1. Pregunta: %2. %3</translation>
    </message>
    <message>
        <source>its index names a probe or a shape that does not exist</source>
        <translation>su índice nombra una sonda o una forma que no existe</translation>
    </message>
    <message>
        <source>Finding touches</source>
        <translation>Buscando contactos</translation>
    </message>
    <message>
        <source>a hole crosses itself near (%1, %2)</source>
        <translation>un agujero se cruza consigo mismo cerca de (%1, %2)</translation>
    </message>
    <message>
        <source>a hole leaves the polygon, or overlaps another hole, near (%1, %2)</source>
        <translation>un agujero se sale del polígono, o se solapa con otro, cerca de (%1, %2)</translation>
    </message>
    <message>
        <source>the two shapes must be different ones</source>
        <translation>las dos formas deben ser distintas</translation>
    </message>
    <message>
        <source>exact on %1; %2; %3</source>
        <translation>exacto con %1; %2; %3</translation>
    </message>
    <message>
        <source>answers for %1</source>
        <translation>responde a %1</translation>
    </message>
    <message>
        <source>%1, round %3. Question: %2. Places: %4. Missed: %5. Extra and wrong: %6. Wrong values: %7. Loose: %8. Unanswered: %9.</source>
        <translation>%1, en torno a %3. Pregunta: %2. Posiciones: %4. Perdidas: %5. De más por error: %6. Valores erróneos: %7. Holgadas: %8. Sin contestar: %9.</translation>
    </message>
    <message>
        <source>Pairs that overlap, though the plugin says that they have no contact: %1</source>
        <translation>Pares que se solapan, aunque el plugin dice que no tienen contacto: %1</translation>
    </message>
    <message>
        <source>This chain has no index to walk, so it is asked about the shapes one by one.</source>
        <translation>Esta cadena no tiene ningún índice que recorrer, así que se le pregunta por las formas una a una.</translation>
    </message>
    <message>
        <source>nearly level rays</source>
        <translation>rayos casi horizontales</translation>
    </message>
    <message>
        <source>--picture needs a .colisa file to write, since no other holds art</source>
        <translation>--picture necesita escribir un archivo .colisa, porque ningún otro guarda el arte</translation>
    </message>
    <message>
        <source>Multiply every length by K</source>
        <translation>Multiplica cada longitud por K</translation>
    </message>
    <message>
        <source>Add an image as art, with its top left corner at the origin</source>
        <translation>Añade una imagen como arte, con su esquina superior izquierda en el origen</translation>
    </message>
    <message>
        <source>What to draw (default both)</source>
        <translation>Qué dibujar (por defecto, both: ambos)</translation>
    </message>
    <message>
        <source>Fade the art by this much (default 0)</source>
        <translation>Atenúa el arte en este porcentaje (por defecto, 0)</translation>
    </message>
    <message>
        <source>Leave out this layer&apos;s art and shapes</source>
        <translation>Omite el arte y las formas de esta capa</translation>
    </message>
    <message>
        <source>And %1 more</source>
        <translation>Y %1 más</translation>
    </message>
    <message>
        <source>There are no edits to write</source>
        <translation>No hay cambios que escribir</translation>
    </message>
    <message>
        <source>The edits were written, but the scene could not record that. %1</source>
        <translation>Los cambios se escribieron, pero no se pudo anotarlo en la escena. %1</translation>
    </message>
    <message>
        <source>The edited scene</source>
        <translation>La escena editada</translation>
    </message>
    <message>
        <source>The map or tileset to change</source>
        <translation>El mapa o el conjunto de baldosas que se cambia</translation>
    </message>
    <message>
        <source>Print what would change, and write nothing</source>
        <translation>Muestra lo que cambiaría, sin escribir nada</translation>
    </message>
    <message>
        <source>a colour, as #aarrggbb</source>
        <translation>un color, como #aarrggbb</translation>
    </message>
    <message>
        <source>a number above zero</source>
        <translation>un número mayor que cero</translation>
    </message>
    <message>
        <source>a kind of shape</source>
        <translation>un tipo de forma</translation>
    </message>
    <message>
        <source>the numbers of sprites, separated by spaces</source>
        <translation>números de sprites, separados por espacios</translation>
    </message>
    <message>
        <source>the key %1 is kept, but is not used: %2</source>
        <translation>la clave %1 se conserva, pero no se usa: %2</translation>
    </message>
    <message>
        <source>an id and its checksums</source>
        <translation>un id y sus sumas de control</translation>
    </message>
    <message>
        <source>Tiled tileset</source>
        <translation>Conjunto de baldosas de Tiled</translation>
    </message>
    <message>
        <source>Tiled world</source>
        <translation>Mundo de Tiled</translation>
    </message>
    <message>
        <source>Godot 4 scene</source>
        <translation>Escena de Godot 4</translation>
    </message>
    <message>
        <source>LDtk project</source>
        <translation>Proyecto de LDtk</translation>
    </message>
    <message>
        <source>a world boundary was skipped, since it has no end</source>
        <translation>se omitió un límite del mundo, porque no tiene fin</translation>
    </message>
    <message>
        <source>a shape of the unknown type %1 was skipped</source>
        <translation>se omitió una forma del tipo desconocido %1</translation>
    </message>
    <message>
        <source>Godot has 32 collision layers, and the scene needs %1. Some that ignore each other will collide there</source>
        <translation>Godot tiene 32 capas de colisión, y la escena necesita %1. Algunas que se ignoran entre sí colisionarán allí</translation>
    </message>
    <message>
        <source>the scene %1 instances itself</source>
        <translation>la escena %1 se instancia a sí misma</translation>
    </message>
    <message>
        <source>nodes are nested more than %1 deep, which is the limit</source>
        <translation>los nodos se anidan a más de %1 niveles, que es el límite</translation>
    </message>
    <message>
        <source>a node&apos;s parent is gone, so it was put under the root</source>
        <translation>el padre de un nodo ya no existe, así que se puso bajo la raíz</translation>
    </message>
    <message>
        <source>this is a Godot resource; open a scene that uses it</source>
        <translation>esto es un recurso de Godot; abre una escena que lo use</translation>
    </message>
    <message>
        <source>the scene has no nodes; it may have been cut short</source>
        <translation>la escena no tiene nodos; puede que esté cortada</translation>
    </message>
    <message>
        <source>Some art was left out. %1</source>
        <translation>Se omitió parte del arte. %1</translation>
    </message>
    <message>
        <source>%1 is not a Godot scene or resource</source>
        <translation>%1 no es una escena ni un recurso de Godot</translation>
    </message>
    <message>
        <source>this file is from Godot 3. Open its project in Godot 4, which converts it, and save the file there</source>
        <translation>este archivo es de Godot 3. Abre su proyecto en Godot 4, que lo convierte, y guarda allí el archivo</translation>
    </message>
    <message>
        <source>a resource</source>
        <translation>un recurso</translation>
    </message>
    <message>
        <source>the file has no resource with the id %1</source>
        <translation>el archivo no tiene ningún recurso con el id %1</translation>
    </message>
    <message>
        <source>a scene that is built into another cannot be read. In Godot, save it as a .tscn file of its own</source>
        <translation>no se puede leer una escena integrada en otra. En Godot, guárdala como un archivo .tscn propio</translation>
    </message>
    <message>
        <source>%1 is missing: there is no file %2</source>
        <translation>falta %1: no existe el archivo %2</translation>
    </message>
    <message>
        <source>nodes and settings that were made in Godot</source>
        <translation>nodos y ajustes hechos en Godot</translation>
    </message>
    <message>
        <source>%1 is one of Godot&apos;s binary files. In Godot, save it as text: a scene as .tscn, and a resource as .tres</source>
        <translation>%1 es un archivo binario de Godot. En Godot, guárdalo como texto: una escena como .tscn, y un recurso como .tres</translation>
    </message>
    <message>
        <source>More than %1 moving bodies have several shapes. In the rest, a body&apos;s own shapes can be a pair</source>
        <translation>Más de %1 cuerpos móviles tienen varias formas. En los demás, las formas de un mismo cuerpo pueden ser un par</translation>
    </message>
    <message>
        <source>The scene&apos;s world was left out</source>
        <translation>Se omitió el mundo de la escena</translation>
    </message>
    <message>
        <source>Godot has no holes, so a polygon was cut open: its outline runs in to each hole and back along the same line</source>
        <translation>Godot no tiene agujeros, así que se abrió un polígono: su contorno entra hasta cada agujero y vuelve por la misma línea</translation>
    </message>
    <message>
        <source>the file ends too soon; it may have been cut short</source>
        <translation>el archivo termina antes de tiempo; puede que esté cortado</translation>
    </message>
    <message>
        <source>it has more than %1 values, which is the limit</source>
        <translation>tiene más de %1 valores, que es el límite</translation>
    </message>
    <message>
        <source>a name, &quot;=&quot; and a value</source>
        <translation>un nombre, &quot;=&quot; y un valor</translation>
    </message>
    <message>
        <source>%1 finite numbers in brackets</source>
        <translation>%1 números finitos entre paréntesis</translation>
    </message>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation>un número entero de %1 a %2</translation>
    </message>
    <message>
        <source>the data of cells</source>
        <translation>los datos de unas celdas</translation>
    </message>
    <message>
        <source>the data of the cells is damaged</source>
        <translation>los datos de las celdas están dañados</translation>
    </message>
    <message>
        <source>the cells are in a newer form than colisa reads</source>
        <translation>las celdas tienen un formato más nuevo que el que lee colisa</translation>
    </message>
    <message>
        <source>this TileMap still has Godot 3&apos;s cells. Open the scene in Godot 4, and save it again</source>
        <translation>este TileMap aún tiene las celdas de Godot 3. Abre la escena en Godot 4, y vuelve a guardarla</translation>
    </message>
    <message>
        <source>with its instances, the scene has more than %1 nodes, which is the limit</source>
        <translation>con sus instancias, la escena tiene más de %1 nodos, que es el límite</translation>
    </message>
    <message>
        <source>nodes are nested more than %1 deep, which is the limit; a tile may instance the scene that it is in</source>
        <translation>los nodos se anidan a más de %1 niveles, que es el límite; puede que una baldosa instancie la escena en la que está</translation>
    </message>
    <message>
        <source>%1 is missing</source>
        <translation>falta %1</translation>
    </message>
    <message>
        <source>%1 is %2 by %3 pixels, which is past the limit of %4 in all</source>
        <translation>%1 mide %2 por %3 píxeles, y supera el límite de %4 en total</translation>
    </message>
    <message>
        <source>%1 is damaged, or is no kind of image that colisa reads</source>
        <translation>%1 está dañado, o no es un tipo de imagen que colisa lea</translation>
    </message>
    <message>
        <source>this is one level of an LDtk project; open the project&apos;s .ldtk file</source>
        <translation>esto es un nivel de un proyecto de LDtk; abre el archivo .ldtk del proyecto</translation>
    </message>
    <message>
        <source>this is not an LDtk project: it lists no levels</source>
        <translation>esto no es un proyecto de LDtk: no tiene lista de niveles</translation>
    </message>
    <message>
        <source>The art was left out, since it has more than %1 pieces, which is the limit</source>
        <translation>Se omitió el arte, porque tiene más de %1 piezas, que es el límite</translation>
    </message>
    <message>
        <source>In a level, make a box of each filled cell of this layer</source>
        <translation>En un nivel, hace una caja de cada celda ocupada de esta capa</translation>
    </message>
    <message>
        <source>Take this layer&apos;s art, and none of its shapes</source>
        <translation>Toma el arte de esta capa, y ninguna de sus formas</translation>
    </message>
    <message>
        <source>Make a static box of each cell whose tile or layer has this property</source>
        <translation>Hace una caja estática de cada celda cuya baldosa o capa tenga esta propiedad</translation>
    </message>
    <message>
        <source>Make no boxes for cells that are marked &quot;solid&quot;, &quot;collides&quot; or the like</source>
        <translation>No hace cajas de las celdas marcadas como &quot;solid&quot;, &quot;collides&quot; o similar</translation>
    </message>
    <message>
        <source>Make those boxes even with --solid, which otherwise turns them off</source>
        <translation>Hace esas cajas incluso con --solid, que si no las desactiva</translation>
    </message>
    <message>
        <source>%1 is no level, so it has no tile layer to make solid</source>
        <translation>%1 no es un nivel, así que no tiene capas de baldosas que hacer sólidas</translation>
    </message>
    <message>
        <source>%1: it is larger than the limit for a level&apos;s files, 256 MiB</source>
        <translation>%1: supera el límite para los archivos de un nivel, 256 MiB</translation>
    </message>
    <message>
        <source>it needs more than %1 layers, which is the limit</source>
        <translation>necesita más de %1 capas, que es el límite</translation>
    </message>
    <message>
        <source>Cells that the game marks as solid became static boxes (--no-auto-solid). Their layers: %1</source>
        <translation>Las celdas que el juego marca como sólidas se convirtieron en cajas estáticas (--no-auto-solid). Sus capas: %1</translation>
    </message>
    <message>
        <source>%1 tile layers have no collision shapes. By their names, these may be walls: %2. Making one solid gives a box for each filled cell (--solid)</source>
        <translation>%1 capas de baldosas no tienen formas de colisión. Por su nombre, estas pueden ser paredes: %2. Hacer sólida una da una caja por cada celda ocupada (--solid)</translation>
    </message>
    <message>
        <source>Some tiles have no collision shapes, but a property that may mean solid (--solid-where): %1</source>
        <translation>Algunas baldosas no tienen formas de colisión, pero sí una propiedad que puede significar sólida (--solid-where): %1</translation>
    </message>
    <message>
        <source>%1 is in %2, which cannot hold some of the new text. Save it as UTF-8 first</source>
        <translation>%1 está en %2, que no admite parte del texto nuevo. Guárdalo antes como UTF-8</translation>
    </message>
    <message>
        <source>a point, as x,y</source>
        <translation>un punto, como x,y</translation>
    </message>
    <message>
        <source>the map is %1, and colisa reads only orthogonal, isometric, staggered and hexagonal maps</source>
        <translation>el mapa es %1, y colisa solo lee mapas ortogonales, isométricos, escalonados y hexagonales</translation>
    </message>
    <message>
        <source>%1 was changed</source>
        <translation>%1 se cambió</translation>
    </message>
    <message>
        <source>shape %1 was deleted</source>
        <translation>se eliminó la forma %1</translation>
    </message>
    <message>
        <source>%1, but it is a cell of a tile layer. Change the cell, or its tileset, in Tiled</source>
        <translation>%1, pero es una celda de una capa de baldosas. Cambia la celda, o su conjunto de baldosas, en Tiled</translation>
    </message>
    <message>
        <source>the place or outline</source>
        <translation>la posición o el contorno</translation>
    </message>
    <message>
        <source>the name</source>
        <translation>el nombre</translation>
    </message>
    <message>
        <source>the layer</source>
        <translation>la capa</translation>
    </message>
    <message>
        <source>the property %1</source>
        <translation>la propiedad %1</translation>
    </message>
    <message>
        <source>shape %1 %2</source>
        <translation>forma %1 %2</translation>
    </message>
    <message>
        <source>tile %1, object %2</source>
        <translation>baldosa %1, objeto %2</translation>
    </message>
    <message>
        <source>object %1</source>
        <translation>objeto %1</translation>
    </message>
    <message>
        <source>%1 has no tile to belong to</source>
        <translation>%1 no tiene ninguna baldosa a la que pertenecer</translation>
    </message>
    <message>
        <source>%1 is on the tile layer %2, which can hold no objects. Move it to another layer</source>
        <translation>%1 está en la capa de baldosas %2, que no admite objetos. Muévela a otra capa</translation>
    </message>
    <message>
        <source>%1 was changed, but its object is no longer in the file</source>
        <translation>%1 se cambió, pero su objeto ya no está en el archivo</translation>
    </message>
    <message>
        <source>%1: only some of its shapes were deleted, but they belong to its tile</source>
        <translation>%1: solo se eliminaron algunas de sus formas, pero pertenecen a su baldosa</translation>
    </message>
    <message>
        <source>%1 was changed here, and its tile has changed in the file</source>
        <translation>%1 se cambió aquí, y su baldosa ha cambiado en el archivo</translation>
    </message>
    <message>
        <source>%1 was deleted here, but has been changed in the file</source>
        <translation>%1 se eliminó aquí, pero ha cambiado en el archivo</translation>
    </message>
    <message>
        <source>%1: deleted</source>
        <translation>%1: eliminado</translation>
    </message>
    <message>
        <source>%1: %2 was changed both here and in the file</source>
        <translation>%1: %2 se cambió tanto aquí como en el archivo</translation>
    </message>
    <message>
        <source>%1: moved to the layer %2</source>
        <translation>%1: movido a la capa %2</translation>
    </message>
    <message>
        <source>%1: moved from %2 to %3</source>
        <translation>%1: movido de %2 a %3</translation>
    </message>
    <message>
        <source>%1: reshaped</source>
        <translation>%1: cambió de forma</translation>
    </message>
    <message>
        <source>%1: named %2</source>
        <translation>%1: ahora se llama %2</translation>
    </message>
    <message>
        <source>%1: %2 was removed</source>
        <translation>%1: se quitó %2</translation>
    </message>
    <message>
        <source>%1: %2 is now %3</source>
        <translation>%1: %2 es ahora %3</translation>
    </message>
    <message>
        <source>%1 is a copy of only a part of %2</source>
        <translation>%1 es una copia de solo una parte de %2</translation>
    </message>
    <message>
        <source>object %1: added to the layer %2, as a copy of %3</source>
        <translation>objeto %1: añadido a la capa %2, como copia de %3</translation>
    </message>
    <message>
        <source>tile %1, object %2: added (%3)</source>
        <translation>baldosa %1, objeto %2: añadido (%3)</translation>
    </message>
    <message>
        <source>object %1: added to the layer %2 (%3)</source>
        <translation>objeto %1: añadido a la capa %2 (%3)</translation>
    </message>
    <message>
        <source>Tiled cannot give this object that outline</source>
        <translation>Tiled no puede dar ese contorno a este objeto</translation>
    </message>
    <message>
        <source>%1 comes from its template or its tile, and cannot be removed here</source>
        <translation>%1 viene de su plantilla o de su baldosa, y no se puede quitar aquí</translation>
    </message>
    <message>
        <source>Tiled cannot hold %1 as it is</source>
        <translation>Tiled no puede guardar %1 tal como está</translation>
    </message>
    <message>
        <source>The scene does not seem to come from %1: only %2 of %3 shapes are in both. Nothing was written</source>
        <translation>La escena no parece proceder de %1: solo %2 de %3 formas están en ambos. No se escribió nada</translation>
    </message>
    <message>
        <source>%1 is a copy of a tile object that is no longer in the file</source>
        <translation>%1 es una copia de un objeto de baldosa que ya no está en el archivo</translation>
    </message>
    <message>
        <source>the tileset has more than %1 tiles, which is the limit</source>
        <translation>el conjunto tiene más de %1 baldosas, que es el límite</translation>
    </message>
    <message>
        <source>this is a Tiled template; open a map that uses it</source>
        <translation>esto es una plantilla de Tiled; abre un mapa que la use</translation>
    </message>
    <message>
        <source>a regular expression that captures two numbers</source>
        <translation>una expresión regular que capture dos números</translation>
    </message>
    <message>
        <source>this is not a Tiled world: it lists no maps</source>
        <translation>esto no es un mundo de Tiled: no tiene lista de mapas</translation>
    </message>
    <message>
        <source>the world has more than %1 maps, which is the limit</source>
        <translation>el mundo tiene más de %1 mapas, que es el límite</translation>
    </message>
    <message>
        <source>the map %1 is missing: there is no file %2</source>
        <translation>falta el mapa %1: no existe el archivo %2</translation>
    </message>
    <message>
        <source>%1 is not a Tiled map</source>
        <translation>%1 no es un mapa de Tiled</translation>
    </message>
    <message>
        <source>Comparing with %1</source>
        <translation>Comparando con %1</translation>
    </message>
    <message>
        <source>%1 has just changed on disk, so nothing was written. Try again</source>
        <translation>%1 acaba de cambiar en el disco, así que no se escribió nada. Inténtalo de nuevo</translation>
    </message>
    <message>
        <source>the scene</source>
        <translation>la escena</translation>
    </message>
    <message>
        <source>sunk</source>
        <translation>hundida</translation>
    </message>
    <message>
        <source>resting</source>
        <translation>apoyada</translation>
    </message>
    <message>
        <source>in a sensor</source>
        <translation>en un sensor</translation>
    </message>
    <message>
        <source>found by</source>
        <translation>hallado por</translation>
    </message>
    <message>
        <source>select a cell of a Tiled map whose tileset is a file of its own</source>
        <translation>selecciona una celda de un mapa de Tiled cuyo conjunto de baldosas sea un archivo propio</translation>
    </message>
    <message>
        <source>Reading the art</source>
        <translation>Leyendo el arte</translation>
    </message>
    <message>
        <source>the scale must be above zero, and no number beyond 1e30</source>
        <translation>la escala debe ser mayor que cero, y ningún número puede pasar de 1e30</translation>
    </message>
    <message>
        <source>%1 would take the art past its limit of 1 GiB in all</source>
        <translation>%1 haría que el arte superara su límite de 1 GiB en total</translation>
    </message>
    <message>
        <source>An image is not drawn: %1</source>
        <translation>Una imagen no se dibuja: %1</translation>
    </message>
    <message>
        <source>%1 images are not drawn. The first: %2</source>
        <translation>%1 imágenes no se dibujan. La primera: %2</translation>
    </message>
    <message>
        <source>The scene. Shapes that overlap are hatched in red, and those that only touch are amber</source>
        <translation>La escena. Las formas que se solapan están rayadas en rojo, y las que solo se tocan, en ámbar</translation>
    </message>
    <message>
        <source>%1 cannot be scaled by %2: %3</source>
        <translation>%1 no se puede escalar por %2: %3</translation>
    </message>
    <message>
        <source>The scene still belongs to %1, so it does not record this write</source>
        <translation>La escena sigue perteneciendo a %1, así que no registra esta escritura</translation>
    </message>
    <message>
        <source>in Godot, a one-way capsule that lies flat blocks from its end. Make it a box</source>
        <translation>en Godot, una cápsula de un solo sentido que está tumbada bloquea por su extremo. Conviértela en una caja</translation>
    </message>
    <message>
        <source>%1: %2 still names object %3, which is deleted</source>
        <translation>%1: %2 sigue nombrando el objeto %3, que se ha eliminado</translation>
    </message>
    <message>
        <source>all the shapes of a tile object must be on one layer</source>
        <translation>todas las formas de un objeto de baldosa deben estar en una misma capa</translation>
    </message>
    <message>
        <source>an isometric grid stretches round shapes. Convert it to a polygon</source>
        <translation>una cuadrícula isométrica estira las formas redondas. Conviértela en un polígono</translation>
    </message>
    <message>
        <source>The scene is a whole world, which no one map can take. Open %1 by itself to edit it</source>
        <translation>La escena es un mundo entero, que no cabe en un solo mapa. Abre %1 por separado para editarlo</translation>
    </message>
    <message>
        <source>The scene does not seem to come from %1, which has other layers or cells. Nothing was written</source>
        <translation>La escena no parece venir de %1, que tiene otras capas o celdas. No se escribió nada</translation>
    </message>
    <message>
        <source>the object on line %1</source>
        <translation>el objeto de la línea %1</translation>
    </message>
    <message>
        <source>the layer %1: named %2</source>
        <translation>la capa %1: ahora se llama %2</translation>
    </message>
    <message>
        <source>The tileset&apos;s tiles have changed, so it is not clear which of them %1 belongs to</source>
        <translation>Las baldosas del conjunto han cambiado, así que no está claro a cuál pertenece %1</translation>
    </message>
    <message>
        <source>The whole layer %1 is static, which is not written into the map. Choose Static for it when you open the map</source>
        <translation>Toda la capa %1 es estática, y eso no se escribe en el mapa. Elige Estática para ella al abrir el mapa</translation>
    </message>
    <message>
        <source>%1: put back</source>
        <translation>%1: repuesto</translation>
    </message>
    <message>
        <source>Cannot write back to %1: only a Tiled map or tileset can take a scene&apos;s edits. Open a world&apos;s maps one by one</source>
        <translation>No se puede escribir en %1: solo un mapa o un conjunto de baldosas de Tiled admite los cambios de una escena. Abre los mapas de un mundo de uno en uno</translation>
    </message>
    <message>
        <source>Nothing was written to %1, because it cannot take some of the edits</source>
        <translation>No se escribió nada en %1, porque no admite algunos de los cambios</translation>
    </message>
    <message>
        <source>From %1 shapes to %2, its time grows as N^%3. On %4, %5.</source>
        <translation>De %1 formas a %2, su tiempo crece como N^%3. Con %4, %5.</translation>
    </message>
    <message>
        <source>numbers of eight hexadecimal digits each</source>
        <translation>números de ocho dígitos hexadecimales cada uno</translation>
    </message>
    <message>
        <source>a tile for each cell</source>
        <translation>una baldosa por cada celda</translation>
    </message>
    <message>
        <source>%1, but it is a cell of a tile layer, and its shape belongs to its tileset. Open %2 to edit tile %3</source>
        <translation>%1, pero es una celda de una capa de baldosas, y su forma pertenece a su conjunto de baldosas. Abre %2 para editar la baldosa %3</translation>
    </message>
    <message>
        <source>%1 must have a shape&apos;s id after the colon, not %2</source>
        <translation>%1 debe llevar el id de una forma tras los dos puntos, no %2</translation>
    </message>
    <message>
        <source>--dismiss needs a .colisa file to write, since no other records that</source>
        <translation>--dismiss necesita escribir un archivo .colisa, porque ningún otro lo registra</translation>
    </message>
    <message>
        <source>Fixes made: %1</source>
        <translation>Arreglos hechos: %1</translation>
    </message>
    <message>
        <source>Find a level&apos;s faults: gaps, steps, stuck shapes, duplicates, slivers and seams</source>
        <translation>Busca los defectos de un nivel: rendijas, escalones, formas atascadas, duplicados, astillas y juntas</translation>
    </message>
    <message>
        <source>The widest gap and the highest step that are faults (default: an eighth of the median static shape&apos;s shorter side)</source>
        <translation>La rendija más ancha y el escalón más alto que son defectos (por defecto, un octavo de la mediana del lado corto de las formas estáticas)</translation>
    </message>
    <message>
        <source>Also find polygons that are concave, or have more than N vertices</source>
        <translation>Busca también polígonos cóncavos o con más de N vértices</translation>
    </message>
    <message>
        <source>Write the findings as JUnit XML, for CI</source>
        <translation>Escribe los hallazgos como XML de JUnit, para integración continua</translation>
    </message>
    <message>
        <source>Fix that rule&apos;s findings, or those about one shape. The rule may be &quot;all&quot;</source>
        <translation>Arregla los hallazgos de esa regla, o los de una sola forma. La regla puede ser &quot;all&quot;</translation>
    </message>
    <message>
        <source>Dismiss those findings, so that they are no longer listed</source>
        <translation>Descarta esos hallazgos, para que dejen de aparecer</translation>
    </message>
    <message>
        <source>Where --fix and --dismiss write the scene</source>
        <translation>Dónde escriben la escena --fix y --dismiss</translation>
    </message>
    <message>
        <source>List the findings that were dismissed, in place of the others</source>
        <translation>Muestra los hallazgos descartados, en lugar de los demás</translation>
    </message>
    <message>
        <source>Say what to do, with one or more of: %1</source>
        <translation>Indica qué hacer, con una o más de estas opciones: %1</translation>
    </message>
    <message>
        <source>%1: %2. Nothing was written</source>
        <translation>%1: %2. No se ha escrito nada</translation>
    </message>
    <message>
        <source>Work only on this layer; give it again for more</source>
        <translation>Trabaja solo con esta capa; repítela para añadir más</translation>
    </message>
    <message>
        <source>Work only on these shapes</source>
        <translation>Trabaja solo con estas formas</translation>
    </message>
    <message>
        <source>Keep only what all the shapes have in common</source>
        <translation>Conserva solo lo que todas las formas tienen en común</translation>
    </message>
    <message>
        <source>Join all the shapes, with the first one&apos;s name and properties</source>
        <translation>Une todas las formas, con el nombre y las propiedades de la primera</translation>
    </message>
    <message>
        <source>Join the static boxes and polygons that touch, and have the same layer and properties</source>
        <translation>Une las cajas y los polígonos estáticos que se tocan y tienen la misma capa y las mismas propiedades</translation>
    </message>
    <message>
        <source>Grow each shape by D, or shrink it if D is negative</source>
        <translation>Engrosa cada forma en D, o la encoge si D es negativo</translation>
    </message>
    <message>
        <source>How --grow goes round corners (default sharp)</source>
        <translation>Cómo rodea --grow las esquinas (por defecto, sharp)</translation>
    </message>
    <message>
        <source>Drop vertices, and move no outline by more than D</source>
        <translation>Quita vértices, sin mover ningún contorno más de D</translation>
    </message>
    <message>
        <source>Split each polygon into convex pieces of at most N vertices</source>
        <translation>Divide cada polígono en piezas convexas de N vértices como máximo</translation>
    </message>
    <message>
        <source>Make collision shapes from the opaque pixels of a sprite, a sheet or a tileset</source>
        <translation>Crea formas de colisión a partir de los píxeles opacos de un sprite, una hoja o un conjunto de baldosas</translation>
    </message>
    <message>
        <source>A picture, a Tiled tileset, or a level with art</source>
        <translation>Una imagen, un conjunto de baldosas de Tiled o un nivel con arte</translation>
    </message>
    <message>
        <source>How far an outline may stray from the pixels; 0 follows them exactly (default %1)</source>
        <translation>Cuánto puede apartarse un contorno de los píxeles; con 0 los sigue exactamente (por defecto, %1)</translation>
    </message>
    <message>
        <source>The least alpha, up to 255, of a pixel that is opaque (default %1)</source>
        <translation>El alfa mínimo, hasta 255, de un píxel opaco (por defecto, %1)</translation>
    </message>
    <message>
        <source>Trace each frame of a sheet by itself. This is their size in pixels</source>
        <translation>Calca por separado cada fotograma de una hoja. Este es su tamaño en píxeles</translation>
    </message>
    <message>
        <source>In place of outlines, give each frame its best aabb, obb, circle or capsule</source>
        <translation>En lugar de contornos, da a cada fotograma su mejor aabb, obb, circle o capsule</translation>
    </message>
    <message>
        <source>The layer of a level&apos;s art to trace</source>
        <translation>La capa del arte de un nivel que se calca</translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation>uno de %1</translation>
    </message>
    <message>
        <source>%1 must be a number from %2 to %3, not %4</source>
        <translation>%1 debe ser un número de %2 a %3, no %4</translation>
    </message>
    <message>
        <source>rule</source>
        <translation>regla</translation>
    </message>
    <message>
        <source>size</source>
        <translation>tamaño</translation>
    </message>
    <message>
        <source>problem</source>
        <translation>problema</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Recuperar</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Descartar</translation>
    </message>
    <message>
        <source>the layer %1 is locked</source>
        <translation>la capa %1 está bloqueada</translation>
    </message>
    <message>
        <source>it takes two shapes or more</source>
        <translation>hacen falta dos formas o más</translation>
    </message>
    <message>
        <source>Whole scene. %1</source>
        <translation>Toda la escena. %1</translation>
    </message>
    <message>
        <source>Selection. %1</source>
        <translation>Selección. %1</translation>
    </message>
    <message>
        <source>there is no art to trace. Drop a picture here, or open a tileset</source>
        <translation>no hay arte que calcar. Suelta aquí una imagen, o abre un conjunto de baldosas</translation>
    </message>
    <message>
        <source>Shapes %1 and %2 are in the same place.</source>
        <translation>Las formas %1 y %2 están en el mismo sitio.</translation>
    </message>
    <message>
        <source>Shapes %1, %2 and others are in the same place.</source>
        <translation>Las formas %1, %2 y otras están en el mismo sitio.</translation>
    </message>
    <message>
        <source>The layers %1 and %2 have the same shape in %3 places.</source>
        <translation>Las capas %1 y %2 tienen la misma forma en %3 sitios.</translation>
    </message>
    <message>
        <source>Delete the copies</source>
        <translation>Eliminar las copias</translation>
    </message>
    <message>
        <source>Shape %1 has %2 vertices, and the engine takes at most %3.</source>
        <translation>La forma %1 tiene %2 vértices, y el motor admite %3 como máximo.</translation>
    </message>
    <message>
        <source>Shape %1 is concave, and the engine takes only convex polygons.</source>
        <translation>La forma %1 es cóncava, y el motor solo admite polígonos convexos.</translation>
    </message>
    <message>
        <source>Shape %1 has a hole, and the engine takes only convex polygons.</source>
        <translation>La forma %1 tiene un agujero, y el motor solo admite polígonos convexos.</translation>
    </message>
    <message>
        <source>Split the polygon</source>
        <translation>Dividir el polígono</translation>
    </message>
    <message>
        <source>Close the gap</source>
        <translation>Cerrar la rendija</translation>
    </message>
    <message>
        <source>There is a gap of %1 between shapes %2 and %3.</source>
        <translation>Hay una rendija de %1 entre las formas %2 y %3.</translation>
    </message>
    <message>
        <source>There is a gap of %1 between shapes %2 and %3, and it runs on past others.</source>
        <translation>Hay una rendija de %1 entre las formas %2 y %3, que sigue junto a otras.</translation>
    </message>
    <message>
        <source>Looking for problems</source>
        <translation>Buscando problemas</translation>
    </message>
    <message>
        <source>%1 shapes have a join in a flat surface, on which bodies can snag.</source>
        <translation>%1 formas tienen una junta en una superficie plana, donde los cuerpos pueden engancharse.</translation>
    </message>
    <message>
        <source>%1 shapes have %2 joins in flat surfaces, on which bodies can snag.</source>
        <translation>%1 formas tienen %2 juntas en superficies planas, donde los cuerpos pueden engancharse.</translation>
    </message>
    <message>
        <source>Merge them</source>
        <translation>Fusionarlas</translation>
    </message>
    <message>
        <source>Shape %1 is a needle: it is %2 long, and only %3 wide.</source>
        <translation>La forma %1 es una aguja: mide %2 de largo y solo %3 de ancho.</translation>
    </message>
    <message>
        <source>Make it a line</source>
        <translation>Convertirla en línea</translation>
    </message>
    <message>
        <source>Shape %1 has a spike that is only %2 wide.</source>
        <translation>La forma %1 tiene una púa de solo %2 de ancho.</translation>
    </message>
    <message>
        <source>Shape %1 has an edge only %2 long, which is too short for an engine.</source>
        <translation>La forma %1 tiene un lado de solo %2, demasiado corto para un motor.</translation>
    </message>
    <message>
        <source>Remove the vertex</source>
        <translation>Quitar el vértice</translation>
    </message>
    <message>
        <source>Level the step</source>
        <translation>Nivelar el escalón</translation>
    </message>
    <message>
        <source>The floor steps up by %1 from shape %2 to shape %3.</source>
        <translation>El suelo sube un escalón de %1 de la forma %2 a la forma %3.</translation>
    </message>
    <message>
        <source>Shape %1 is stuck %2 deep in shape %3.</source>
        <translation>La forma %1 está atascada en la forma %3, a una profundidad de %2.</translation>
    </message>
    <message>
        <source>Shape %1 is stuck %2 deep in shape %3 and others.</source>
        <translation>La forma %1 está atascada en la forma %3 y en otras, a una profundidad de %2.</translation>
    </message>
    <message>
        <source>Lift it out</source>
        <translation>Sacarla hacia arriba</translation>
    </message>
    <message>
        <source>Move it out</source>
        <translation>Sacarla</translation>
    </message>
    <message>
        <source>duplicate</source>
        <translation>duplicado</translation>
    </message>
    <message>
        <source>gap</source>
        <translation>rendija</translation>
    </message>
    <message>
        <source>step</source>
        <translation>escalón</translation>
    </message>
    <message>
        <source>stuck</source>
        <translation>atasco</translation>
    </message>
    <message>
        <source>sliver</source>
        <translation>astilla</translation>
    </message>
    <message>
        <source>seam</source>
        <translation>junta</translation>
    </message>
    <message>
        <source>engine</source>
        <translation>motor</translation>
    </message>
    <message>
        <source>at</source>
        <translation>en</translation>
    </message>
    <message>
        <source>No problems.</source>
        <translation>Sin problemas.</translation>
    </message>
    <message>
        <source>Problems: %1.</source>
        <translation>Problemas: %1.</translation>
    </message>
    <message>
        <source>%1 Dismissed: %2.</source>
        <translation>%1 Descartados: %2.</translation>
    </message>
    <message>
        <source>%1 Tolerance: %2.</source>
        <translation>%1 Tolerancia: %2.</translation>
    </message>
    <message>
        <source>%1% empty</source>
        <translation>%1% vacío</translation>
    </message>
    <message>
        <source>%1 vertices</source>
        <translation>%1 vértices</translation>
    </message>
    <message>
        <source>kind</source>
        <translation>tipo</translation>
    </message>
    <message>
        <source>written</source>
        <translation>escrito</translation>
    </message>
    <message>
        <source>its detail near (%1, %2) is too fine to cut</source>
        <translation>su detalle cerca de (%1, %2) es demasiado fino para cortarlo</translation>
    </message>
    <message>
        <source>the geometry library could not work this out: %1</source>
        <translation>la biblioteca de geometría no pudo calcularlo: %1</translation>
    </message>
    <message>
        <source>Merging</source>
        <translation>Fusionando</translation>
    </message>
    <message>
        <source>more than %1 pairs of shapes are near each other, which is the limit</source>
        <translation>hay más de %1 pares de formas cercanas entre sí, que es el límite</translation>
    </message>
    <message>
        <source>shape %1 is smaller than %2, which is the limit. Scale the scene first</source>
        <translation>la forma %1 mide menos de %2, que es el límite. Escala antes la escena</translation>
    </message>
    <message>
        <source>shape %1 has no area. Grow it first</source>
        <translation>la forma %1 no tiene área. Engrósala antes</translation>
    </message>
    <message>
        <source>A round shape is taken as a polygon with %1 sides to a full turn</source>
        <translation>Una forma redonda se toma como un polígono de %1 lados por vuelta</translation>
    </message>
    <message>
        <source>Combining</source>
        <translation>Combinando</translation>
    </message>
    <message>
        <source>the shapes have no area in common</source>
        <translation>las formas no tienen área en común</translation>
    </message>
    <message>
        <source>the shapes to subtract overlap none of the others</source>
        <translation>las formas que se restan no se solapan con ninguna de las demás</translation>
    </message>
    <message>
        <source>nothing would be left</source>
        <translation>no quedaría nada</translation>
    </message>
    <message>
        <source>Growing</source>
        <translation>Engrosando</translation>
    </message>
    <message>
        <source>the distance is too small for its coordinates</source>
        <translation>la distancia es demasiado pequeña para sus coordenadas</translation>
    </message>
    <message>
        <source>Simplifying</source>
        <translation>Simplificando</translation>
    </message>
    <message>
        <source>Splitting</source>
        <translation>Dividiendo</translation>
    </message>
    <message>
        <source>Polygons that have no area, and so become polylines: %1</source>
        <translation>Polígonos sin área, que pasan a ser polilíneas: %1</translation>
    </message>
    <message>
        <source>The pieces of a spinning shape each spin about their own middle</source>
        <translation>Cada pieza de una forma que gira lo hace en torno a su propio centro</translation>
    </message>
    <message>
        <source>shape %1 would not be valid: %2</source>
        <translation>la forma %1 no sería válida: %2</translation>
    </message>
    <message>
        <source>Shapes: %1 → %2. Vertices: %3 → %4.</source>
        <translation>Formas: %1 → %2. Vértices: %3 → %4.</translation>
    </message>
    <message>
        <source>a frame of %1 by %2 is larger than the picture, which is %3 by %4</source>
        <translation>un fotograma de %1 por %2 es mayor que la imagen, que mide %3 por %4</translation>
    </message>
    <message>
        <source>The picture is %1 by %2, so its last frames are cut short</source>
        <translation>La imagen mide %1 por %2, así que sus últimos fotogramas quedan recortados</translation>
    </message>
    <message>
        <source>the size of a frame must be two whole numbers, as in 32x48, not %1</source>
        <translation>el tamaño de un fotograma son dos números enteros, como en 32x48, no %1</translation>
    </message>
    <message>
        <source>Tracing</source>
        <translation>Calcando</translation>
    </message>
    <message>
        <source>the outlines would have more than %1 vertices, which is the limit</source>
        <translation>los contornos tendrían más de %1 vértices, que es el límite</translation>
    </message>
    <message>
        <source>no pixel has an alpha of %1 or more</source>
        <translation>ningún píxel tiene un alfa de %1 o más</translation>
    </message>
    <message>
        <source>No pixel is clear, so each picture traces as a box</source>
        <translation>Ningún píxel es transparente, así que cada imagen se calca como una caja</translation>
    </message>
    <message>
        <source>Pictures that were left out, since they have a shape already: %1</source>
        <translation>Imágenes omitidas porque ya tienen una forma: %1</translation>
    </message>
    <message>
        <source>The rule engine needs --max-vertices</source>
        <translation>La regla engine necesita --max-vertices</translation>
    </message>
    <message>
        <source>No finding of %1 is about shape %2</source>
        <translation>Ningún hallazgo de %1 trata de la forma %2</translation>
    </message>
    <message>
        <source>Nothing is static on these layers: %1. If any holds walls, give --static LAYER, or try --suggest</source>
        <translation>No hay nada estático en estas capas: %1. Si alguna contiene paredes, indica --static CAPA, o prueba --suggest</translation>
    </message>
    <message>
        <source>Tiled has no holes. Split it into convex pieces first</source>
        <translation>Tiled no admite agujeros. Divídelo antes en piezas convexas</translation>
    </message>
    <message>
        <source>Shape %1 is %2 long, and has no width.</source>
        <translation>La forma %1 mide %2 de largo y no tiene anchura.</translation>
    </message>
    <message>
        <source>Shape %1 does not fit between shape %3 and what is opposite. It overlaps by %2.</source>
        <translation>La forma %1 no cabe entre la forma %3 y lo que hay enfrente. Se solapa %2.</translation>
    </message>
    <message>
        <source>Only static boxes and polygons are merged, and there are none. Tick Static for their layer, or give --static LAYER</source>
        <translation>Solo se fusionan cajas y polígonos estáticos, y no hay ninguno. Marca su capa como estática, o indica --static CAPA</translation>
    </message>
    <message>
        <source>Tiled has no holes, so an outline runs in to each hole and back along the same line</source>
        <translation>Tiled no admite agujeros, así que el contorno entra en cada agujero y vuelve por la misma línea</translation>
    </message>
    <message>
        <source>the art has shapes on it already. Delete those to trace it again</source>
        <translation>el arte ya tiene formas encima. Elimínalas para calcarlo de nuevo</translation>
    </message>
    <message>
        <source>There are none to choose from</source>
        <translation>No hay nada que elegir</translation>
    </message>
    <message>
        <source>The list of dismissed problems was left out</source>
        <translation>Se ha omitido la lista de problemas descartados</translation>
    </message>
    <message>
        <source>It goes wrong in frame %1, once shapes have come, gone or jumped. Look at what its update keeps: a shape may have another index now, and an old id may be a new shape&apos;s.</source>
        <translation>Falla en el fotograma %1, cuando algunas formas ya han aparecido, desaparecido o saltado. Mira qué conserva su update: una forma puede tener ahora otro índice, y un id antiguo puede ser de una forma nueva.</translation>
    </message>
    <message>
        <source>%1 would overwrite the file of %2, %3</source>
        <translation>%1 sobrescribiría el archivo de %2, %3</translation>
    </message>
    <message>
        <source>To save that pair as a scene: %1</source>
        <translation>Para guardar ese par como escena: %1</translation>
    </message>
    <message>
        <source>--pairs goes only with --ask pairs</source>
        <translation>--pairs solo va con --ask pairs</translation>
    </message>
    <message>
        <source>--max-slowdown goes with --baseline</source>
        <translation>--max-slowdown va con --baseline</translation>
    </message>
    <message>
        <source>Frames to check (default 1, or all of a recording)</source>
        <translation>Fotogramas que comprobar (por defecto 1, o todos los de una grabación)</translation>
    </message>
    <message>
        <source>Judge the pairs that a game logged: columns a and b, and frame for a recording</source>
        <translation>Juzga los pares que registró un juego: columnas a y b, y frame en una grabación</translation>
    </message>
    <message>
        <source>Write only this frame, as an ordinary scene</source>
        <translation>Escribe solo este fotograma, como una escena normal</translation>
    </message>
    <message>
        <source>The same for a moment, in seconds</source>
        <translation>Lo mismo para un instante, en segundos</translation>
    </message>
    <message>
        <source>Write only these shapes, of that frame or the first</source>
        <translation>Escribe solo estas formas, de ese fotograma o del primero</translation>
    </message>
    <message>
        <source>--frame must be the number of a frame, and %1 is none</source>
        <translation>--frame debe ser el número de un fotograma, y %1 no lo es</translation>
    </message>
    <message>
        <source>The recording has no frame %1. Its frames run from %2 to %3</source>
        <translation>La grabación no tiene el fotograma %1. Sus fotogramas van del %2 al %3</translation>
    </message>
    <message>
        <source>The recording has no frame %1. The nearest are %2 and %3</source>
        <translation>La grabación no tiene el fotograma %1. Los más cercanos son el %2 y el %3</translation>
    </message>
    <message>
        <source>Give either --time or --frame, and not both</source>
        <translation>Indica --time o --frame, pero no ambos</translation>
    </message>
    <message>
        <source>%1 is a recording, and this command needs a single scene. Take a frame out of it with convert --frame N</source>
        <translation>%1 es una grabación, y esta orden necesita una sola escena. Extrae un fotograma con convert --frame N</translation>
    </message>
    <message>
        <source>The game&apos;s folder</source>
        <translation>La carpeta del juego</translation>
    </message>
    <message>
        <source>The sweep is of frame %1, which has the most shapes (--frame)</source>
        <translation>El barrido es del fotograma %1, que es el que tiene más formas (--frame)</translation>
    </message>
    <message>
        <source>The frame (default: of a recording, the one with the most shapes)</source>
        <translation>El fotograma (por defecto, en una grabación, el que tiene más formas)</translation>
    </message>
    <message>
        <source>The baseline %1 is of another scene, so its times cannot be compared. Make a new one with --json</source>
        <translation>La referencia %1 es de otra escena, así que sus tiempos no se pueden comparar. Crea una nueva con --json</translation>
    </message>
    <message>
        <source>The baseline %1 was made with %2 %3, and this run has %2 %4</source>
        <translation>La referencia %1 se hizo con %2 %3, y esta ejecución tiene %2 %4</translation>
    </message>
    <message>
        <source>The baseline %1 has no time for any of these chains. It has: %2</source>
        <translation>La referencia %1 no tiene el tiempo de ninguna de estas cadenas. Tiene: %2</translation>
    </message>
    <message>
        <source>the baseline has no time for it</source>
        <translation>la referencia no tiene su tiempo</translation>
    </message>
    <message>
        <source>it takes %1 times as long as in the baseline, and surely over %2% longer</source>
        <translation>tarda %1 veces lo que en la referencia, y con seguridad más de un %2% más</translation>
    </message>
    <message>
        <source>it seems to take %1 times as long as in the baseline, but the times vary too much to be sure</source>
        <translation>parece tardar %1 veces lo que en la referencia, pero los tiempos varían demasiado para asegurarlo</translation>
    </message>
    <message>
        <source>Judging the game&apos;s pairs</source>
        <translation>Juzgando los pares del juego</translation>
    </message>
    <message>
        <source>It pairs shape %1 with itself.</source>
        <translation>Empareja la forma %1 consigo misma.</translation>
    </message>
    <message>
        <source>It pairs %1 with %2, but there is no shape %3 then.</source>
        <translation>Empareja %1 con %2, pero en ese momento no existe la forma %3.</translation>
    </message>
    <message>
        <source>it never pairs layer %1 with layer %2. If the game does not test those, have them ignore each other, under Layers or with --ignore %3</source>
        <translation>nunca empareja la capa %1 con la capa %2. Si el juego no las comprueba, haz que se ignoren, en Capas o con --ignore %3</translation>
    </message>
    <message>
        <source>pairs that were not judged, because their frames are not among those compared: %1</source>
        <translation>pares que no se juzgaron, porque sus fotogramas no están entre los comparados: %1</translation>
    </message>
    <message>
        <source>frames that were not judged, because a file is cut off before they end: %1</source>
        <translation>fotogramas que no se juzgaron, porque un archivo se corta antes de que terminen: %1</translation>
    </message>
    <message>
        <source>later frames that were not judged, because the table has no column &quot;frame&quot;: %1</source>
        <translation>fotogramas posteriores que no se juzgaron, porque la tabla no tiene una columna &quot;frame&quot;: %1</translation>
    </message>
    <message>
        <source>pairs that were not judged, because the assumed conventions leave them out: %1</source>
        <translation>pares que no se juzgaron, porque las convenciones supuestas los dejan fuera: %1</translation>
    </message>
    <message>
        <source>rows that give a pair again, which counts only once: %1</source>
        <translation>filas que repiten un par, que cuenta solo una vez: %1</translation>
    </message>
    <message>
        <source>it names no shape of the level, so pairs with the level were not judged</source>
        <translation>no nombra ninguna forma del nivel, así que no se juzgaron los pares con el nivel</translation>
    </message>
    <message>
        <source>C or C++</source>
        <translation>C o C++</translation>
    </message>
    <message>
        <source>Wrote %1. The lines to add to your game are at its top.</source>
        <translation>Se escribió %1. Las líneas que hay que añadir al juego están al principio.</translation>
    </message>
    <message>
        <source>wrong in %1 of %2 frames, and first in frame %3. %4</source>
        <translation>falla en %1 de %2 fotogramas, y por primera vez en el fotograma %3. %4</translation>
    </message>
    <message>
        <source>it is larger than the limit of %1 GiB</source>
        <translation>supera el límite de %1 GiB</translation>
    </message>
    <message>
        <source>the frame before this one has no shape %1</source>
        <translation>el fotograma anterior no tiene la forma %1</translation>
    </message>
    <message>
        <source>a frame has the unknown key %1</source>
        <translation>un fotograma tiene la clave desconocida %1</translation>
    </message>
    <message>
        <source>shape %1 is given twice in one frame</source>
        <translation>la forma %1 aparece dos veces en un fotograma</translation>
    </message>
    <message>
        <source>an id, and then the shape&apos;s numbers</source>
        <translation>un id, y después los números de la forma</translation>
    </message>
    <message>
        <source>no more than the shape&apos;s numbers, and then its properties</source>
        <translation>solo los números de la forma, y después sus propiedades</translation>
    </message>
    <message>
        <source>the id %1 is in both &quot;shapes&quot; and &quot;frames&quot;</source>
        <translation>el id %1 está tanto en &quot;shapes&quot; como en &quot;frames&quot;</translation>
    </message>
    <message>
        <source>This format holds no recording, so only frame %1 was written</source>
        <translation>Este formato no admite grabaciones, así que solo se escribió el fotograma %1</translation>
    </message>
    <message>
        <source>--ignore takes two layers, as in bullets,walls or bullets,bullets</source>
        <translation>--ignore necesita dos capas, como en balas,muros o balas,balas</translation>
    </message>
    <message>
        <source>In a table, which way y points; on a screen it is down (default up)</source>
        <translation>En una tabla, hacia dónde apunta y; en una pantalla es hacia abajo (por defecto up)</translation>
    </message>
    <message>
        <source>a frame needs a whole number, and %1 is none</source>
        <translation>un fotograma necesita un número entero, y %1 no lo es</translation>
    </message>
    <message>
        <source>a pair needs two ids</source>
        <translation>un par necesita dos ids</translation>
    </message>
    <message>
        <source>no shape has the id or the name %1</source>
        <translation>ninguna forma tiene el id o el nombre %1</translation>
    </message>
    <message>
        <source>%1: a table of pairs needs a row that names its columns: a and b, and for a recording also frame</source>
        <translation>%1: una tabla de pares necesita una fila que nombre sus columnas: a y b, y en una grabación también frame</translation>
    </message>
    <message>
        <source>%1: the pairs of a recording need a column &quot;frame&quot;</source>
        <translation>%1: los pares de una grabación necesitan una columna &quot;frame&quot;</translation>
    </message>
    <message>
        <source>a frame needs a whole number, and %1 is none. If this table is no recording, keep the column as a property (--columns property=frame)</source>
        <translation>un fotograma necesita un número entero, y %1 no lo es. Si esta tabla no es una grabación, conserva la columna como propiedad (--columns property=frame)</translation>
    </message>
    <message>
        <source>the id %1 is repeated in frame %2; it was first used in row %3</source>
        <translation>el id %1 se repite en el fotograma %2; se usó por primera vez en la fila %3</translation>
    </message>
    <message>
        <source>no id is left for this geometry&apos;s further parts</source>
        <translation>no queda ningún id para las demás partes de esta geometría</translation>
    </message>
    <message>
        <source>The last row, %1, is cut off, as a game that crashes leaves it. The recording was read up to there, so its last frame may lack some shapes</source>
        <translation>La última fila, la %1, está cortada, como la deja un juego que se cuelga. La grabación se leyó hasta ahí, así que a su último fotograma pueden faltarle formas</translation>
    </message>
    <message>
        <source>The last row has no line end. If the game was cut off, its last cell may be too</source>
        <translation>La última fila no tiene fin de línea. Si el juego se interrumpió, su última celda puede estar cortada</translation>
    </message>
    <message>
        <source>A table has no level, so the level&apos;s shapes are in every frame</source>
        <translation>Una tabla no tiene nivel, así que las formas del nivel están en todos los fotogramas</translation>
    </message>
    <message>
        <source>The level&apos;s ids were raised by %1, to keep them apart from the recording&apos;s</source>
        <translation>A los ids del nivel se les sumó %1, para distinguirlos de los de la grabación</translation>
    </message>
    <message>
        <source>The recording lies outside the level, but would lie inside it upside down. If the game&apos;s y points down, say so (--y-axis down)</source>
        <translation>La grabación queda fuera del nivel, pero quedaría dentro puesta del revés. Si en el juego y apunta hacia abajo, indícalo (--y-axis down)</translation>
    </message>
    <message>
        <source>Choose the table that the game wrote.</source>
        <translation>Elige la tabla que escribió el juego.</translation>
    </message>
    <message>
        <source>frame %1</source>
        <translation>fotograma %1</translation>
    </message>
    <message>
        <source>This scene has no shapes. Draw some, or choose a generated scene from the list.</source>
        <translation>Esta escena no tiene formas. Dibuja algunas, o elige de la lista una escena generada.</translation>
    </message>
    <message>
        <source>no wrong frame is marked in that direction</source>
        <translation>no hay ningún fotograma erróneo marcado en esa dirección</translation>
    </message>
    <message>
        <source>a recording cannot be edited; choose Motion &gt; Take Frame Out as Scene</source>
        <translation>una grabación no se puede editar; elige Movimiento &gt; Extraer el fotograma como escena</translation>
    </message>
    <message>
        <source>This is a recording. To look for problems in a frame, choose Motion &gt; Take Frame Out as Scene.</source>
        <translation>Esto es una grabación. Para buscar problemas en un fotograma, elige Movimiento &gt; Extraer el fotograma como escena.</translation>
    </message>
    <message>
        <source>shapes that come, go and jump</source>
        <translation>formas que vienen, van y saltan</translation>
    </message>
    <message>
        <source>a tree of boxes round groups of nearby shapes</source>
        <translation>un árbol de cajas que envuelven grupos de formas cercanas</translation>
    </message>
    <message>
        <source>sweep and prune, which keeps the shapes sorted along one axis</source>
        <translation>barrido y poda, que mantiene las formas ordenadas a lo largo de un eje</translation>
    </message>
    <message>
        <source>a grid, which sorts the shapes into square cells</source>
        <translation>una rejilla, que reparte las formas en celdas cuadradas</translation>
    </message>
    <message>
        <source>a quadtree, which splits a square in four wherever it is crowded</source>
        <translation>un quadtree, que divide un cuadrado en cuatro allí donde hay muchas formas</translation>
    </message>
    <message>
        <source>a BSP tree, which splits the shapes by lines at any angle</source>
        <translation>un árbol BSP, que separa las formas con rectas de cualquier ángulo</translation>
    </message>
    <message>
        <source>a test of every pair, with no index</source>
        <translation>una prueba de todos los pares, sin índice</translation>
    </message>
    <message>
        <source>an index from a plugin</source>
        <translation>un índice de un plugin</translation>
    </message>
    <message>
        <source>the shapes are strung out %1 times as far along one axis as along the other, so few overlap along it</source>
        <translation>las formas se extienden %1 veces más a lo largo de un eje que del otro, así que pocas se solapan en él</translation>
    </message>
    <message>
        <source>the shapes are of much the same size, so one size of cell fits them all</source>
        <translation>las formas son de tamaño parecido, así que un solo tamaño de celda sirve para todas</translation>
    </message>
    <message>
        <source>the large shapes are %1 times the size of the small ones, and a tree fits every size</source>
        <translation>las formas grandes miden %1 veces lo que las pequeñas, y un árbol se adapta a todos los tamaños</translation>
    </message>
    <message>
        <source>the shapes crowd into %1% of their space, and a tree spends nothing on the rest</source>
        <translation>las formas se concentran en el %1% de su espacio, y un árbol no gasta nada en el resto</translation>
    </message>
    <message>
        <source>%1% of the shapes move or appear in a frame, and it is quick to build anew</source>
        <translation>el %1% de las formas se mueve o aparece en un fotograma, y se reconstruye deprisa</translation>
    </message>
    <message>
        <source>each shape is near few of the other %1, and it rules out eight groups of them at a time</source>
        <translation>cada forma está cerca de pocas de las otras %1, y descarta ocho grupos de ellas a la vez</translation>
    </message>
    <message>
        <source>it took the least time, though nothing in the layout of the shapes says why</source>
        <translation>fue lo que menos tardó, aunque nada en la disposición de las formas explica por qué</translation>
    </message>
    <message>
        <source>%1 The 99th percentile is %2 ms, and the worst, frame %3, takes %4 ms (%5%).</source>
        <translation>%1 El percentil 99 es %2 ms, y el peor, el fotograma %3, tarda %4 ms (%5%).</translation>
    </message>
    <message>
        <source>Times are for a frame, from %1 frames of the recording.</source>
        <translation>Los tiempos son por fotograma, de %1 fotogramas de la grabación.</translation>
    </message>
    <message>
        <source>%1 is %2. It suits this scene because %3.</source>
        <translation>%1 es %2. Le va bien a esta escena porque %3.</translation>
    </message>
    <message>
        <source>a number above 0</source>
        <translation>un número mayor que 0</translation>
    </message>
    <message>
        <source>%1. A baseline is what compare --json prints</source>
        <translation>%1. Una referencia es lo que imprime compare --json</translation>
    </message>
    <message>
        <source>The picture is of frame %1.</source>
        <translation>La imagen es del fotograma %1.</translation>
    </message>
    <message>
        <source>slower than the baseline</source>
        <translation>más lento que la referencia</translation>
    </message>
    <message>
        <source>99th</source>
        <translation>p99</translation>
    </message>
    <message>
        <source>worst</source>
        <translation>peor</translation>
    </message>
    <message>
        <source>in frame</source>
        <translation>en el fotograma</translation>
    </message>
    <message>
        <source>change</source>
        <translation>cambio</translation>
    </message>
    <message>
        <source>%1 at first, and up to %2</source>
        <translation>%1 al principio, y hasta %2</translation>
    </message>
    <message>
        <source>Frame %1. %2</source>
        <translation>Fotograma %1. %2</translation>
    </message>
    <message>
        <source>From frame %1. %2</source>
        <translation>Desde el fotograma %1. %2</translation>
    </message>
    <message>
        <source>A level goes under a recording, and this scene is no recording</source>
        <translation>Un nivel va bajo una grabación, y esta escena no lo es</translation>
    </message>
    <message>
        <source>The level is itself a recording</source>
        <translation>El nivel es a su vez una grabación</translation>
    </message>
    <message>
        <source>The level&apos;s ids are too large to keep apart from the recording&apos;s</source>
        <translation>Los ids del nivel son demasiado grandes para distinguirlos de los de la grabación</translation>
    </message>
    <message>
        <source>the frame&apos;s number is beyond %1, which is the limit</source>
        <translation>el número del fotograma pasa de %1, que es el límite</translation>
    </message>
    <message>
        <source>frame %1 comes after frame %2, but the numbers must rise</source>
        <translation>el fotograma %1 viene después del fotograma %2, pero los números deben crecer</translation>
    </message>
    <message>
        <source>there are more than %1 frames, which is the limit</source>
        <translation>hay más de %1 fotogramas, que es el límite</translation>
    </message>
    <message>
        <source>A recording of ships whose bullets come and go</source>
        <translation>Una grabación de naves cuyas balas aparecen y desaparecen</translation>
    </message>
    <message>
        <source>It names %1, but no shape is called that.</source>
        <translation>Nombra a %1, pero ninguna forma se llama así.</translation>
    </message>
    <message>
        <source>missed pairs that only touch: %1. If the game counts those as apart, say so (--assume touching=apart)</source>
        <translation>pares perdidos que solo se tocan: %1. Si el juego los cuenta como separados, indícalo (--assume touching=apart)</translation>
    </message>
    <message>
        <source>its last row has no line end. If the game was cut off there, that may be all that is wrong</source>
        <translation>su última fila no tiene fin de línea. Si el juego se interrumpió ahí, puede que ese sea el único fallo</translation>
    </message>
    <message>
        <source>the id %1 is repeated; it was first used in row %2. If the rows are the frames of a game, say which column numbers them (--columns frame=COLUMN)</source>
        <translation>el id %1 se repite; se usó por primera vez en la fila %2. Si las filas son fotogramas de un juego, indica qué columna los numera (--columns frame=COLUMNA)</translation>
    </message>
    <message>
        <source>The level that the recording had was replaced, and so was all its art</source>
        <translation>Se reemplazó el nivel que tenía la grabación, y también todo su arte</translation>
    </message>
    <message>
        <source>%1 %2 (%3)</source>
        <translation>%1 %2 (%3)</translation>
    </message>
    <message>
        <source>Static tiles, and a few actors among them</source>
        <translation>Baldosas estáticas, y unos pocos actores entre ellas</translation>
    </message>
    <message>
        <source>Convex polygons of 3 to 8 points, spread evenly</source>
        <translation>Polígonos convexos de 3 a 8 puntos, repartidos por igual</translation>
    </message>
    <message>
        <source>The two shapes meet at this time, as the scene moves</source>
        <translation>Las dos formas se tocan en este instante, al moverse la escena</translation>
    </message>
    <message>
        <source>They meet and part again between two frames, so a game that tests only frames misses it</source>
        <translation>Se tocan y se separan entre dos fotogramas, así que un juego que solo comprueba fotogramas no lo ve</translation>
    </message>
    <message>
        <source>One shape is clearly inside the other</source>
        <translation>Una forma se mete claramente en la otra</translation>
    </message>
    <message>
        <source>The shapes touch, or overlap only very slightly</source>
        <translation>Las formas se tocan, o se solapan muy poco</translation>
    </message>
    <message>
        <source>One of the two is a sensor, which is meant to be entered</source>
        <translation>Una de las dos es un sensor, hecho para que se entre en él</translation>
    </message>
    <message>
        <source>The shape&apos;s id, and its name or kind</source>
        <translation>El id de la forma, y su nombre o su tipo</translation>
    </message>
    <message>
        <source>The chain that this pair is about, or the scene itself</source>
        <translation>La cadena a la que se refiere este par, o la propia escena</translation>
    </message>
    <message>
        <source>Why the pair is listed. Point at a row&apos;s word for its meaning</source>
        <translation>Por qué aparece el par. Señala la palabra de una fila para ver qué significa</translation>
    </message>
    <message>
        <source>When it happens, in a scene that moves or a recording</source>
        <translation>Cuándo ocurre, en una escena con movimiento o en una grabación</translation>
    </message>
    <message>
        <source>The sort of fault</source>
        <translation>La clase de defecto</translation>
    </message>
    <message>
        <source>How wide, high or deep it is, in the scene&apos;s units. For seams, duplicates and vertices, how many there are</source>
        <translation>Su anchura, altura o profundidad, en las unidades de la escena. En juntas, duplicados y vértices, cuántos hay</translation>
    </message>
    <message>
        <source>fix</source>
        <translation>arreglo</translation>
    </message>
    <message>
        <source>Click to fix it, or press Shift+F3. You can undo that</source>
        <translation>Haz clic para arreglarlo, o pulsa Mayús+F3. Se puede deshacer</translation>
    </message>
    <message>
        <source>Dismiss a problem that is meant to be there, and it is no longer listed</source>
        <translation>Descarta un problema que sea intencionado, y dejará de aparecer</translation>
    </message>
    <message>
        <source>What is wrong. Click a row to go to its place</source>
        <translation>Qué está mal. Haz clic en una fila para ir a su sitio</translation>
    </message>
    <message>
        <source>The name of the student&apos;s file or folder</source>
        <translation>El nombre del archivo o la carpeta del estudiante</translation>
    </message>
    <message>
        <source>From 0 to 100, by the share of cases that it got right. Only a submission with no failure gets 100</source>
        <translation>De 0 a 100, según la parte de los casos que acierta. Solo una entrega sin fallos obtiene 100</translation>
    </message>
    <message>
        <source>Whether the exercise is solved, or else the main thing that is wrong</source>
        <translation>Si el ejercicio está resuelto o, si no, su fallo principal</translation>
    </message>
    <message>
        <source>It passed every case of the exercise</source>
        <translation>Ha superado todos los casos del ejercicio</translation>
    </message>
    <message>
        <source>%1 µs</source>
        <translation>%1 µs</translation>
    </message>
    <message>
        <source>%1 ns</source>
        <translation>%1 ns</translation>
    </message>
    <message>
        <source>How many pairs of shapes the chain reported as colliding</source>
        <translation>Cuántos pares de formas ha dado la cadena por colisionantes</translation>
    </message>
    <message>
        <source>Pairs that collide, but that the chain did not report. This is always a bug</source>
        <translation>Pares que colisionan, pero que la cadena no ha dado. Siempre es un error</translation>
    </message>
    <message>
        <source>Pairs that the chain reported, but that do not collide. That is normal for a simple volume such as a box, and a bug in a chain that claims to be exact</source>
        <translation>Pares que la cadena ha dado, pero que no colisionan. Es normal en un volumen simple, como una caja, y es un error en una cadena que dice ser exacta</translation>
    </message>
    <message>
        <source>Pairs so close to just touching that rounding could go either way. They never count against a chain</source>
        <translation>Pares tan cerca de solo tocarse que el redondeo puede dar cualquiera de las dos respuestas. Nunca cuentan contra una cadena</translation>
    </message>
    <message>
        <source>How many rays, casts, boxes or pairs the chain was asked about</source>
        <translation>Por cuántos rayos, lanzamientos, cajas o pares se ha preguntado a la cadena</translation>
    </message>
    <message>
        <source>Answers that the referee found wrong. Choose the row to read about the first</source>
        <translation>Respuestas que el árbitro considera erróneas. Elige la fila para ver la primera</translation>
    </message>
    <message>
        <source>Questions that the chain has no function for, or that involve a shape which it does not accept</source>
        <translation>Preguntas para las que la cadena no tiene función, o que afectan a una forma que no acepta</translation>
    </message>
    <message>
        <source>Answers that are for a simple volume round the shape, and not for the shape itself. They are not counted as wrong</source>
        <translation>Respuestas sobre un volumen simple que envuelve la forma, y no sobre la propia forma. No cuentan como erróneas</translation>
    </message>
    <message>
        <source>%1, but not comparable: it has extra pairs</source>
        <translation>%1, pero no comparable: da pares de más</translation>
    </message>
    <message>
        <source>%1, but not comparable: it has loose answers</source>
        <translation>%1, pero no comparable: da respuestas holgadas</translation>
    </message>
    <message>
        <source>It only approximates the shapes, so it does less work than an exact chain, and your game would still have to test what it reports. Put +exact after it for a fair race</source>
        <translation>Solo aproxima las formas, así que trabaja menos que una cadena exacta, y tu juego aún tendría que comprobar lo que da. Añádele +exact para una comparación justa</translation>
    </message>
    <message>
        <source>%1 among the exact chains</source>
        <translation>%1 entre las cadenas exactas</translation>
    </message>
    <message>
        <source>It was quicker than the others by more than the times vary from run to run</source>
        <translation>Su ventaja sobre las demás es mayor que la variación de los tiempos entre ejecuciones</translation>
    </message>
    <message>
        <source>These chains differ by less than their times vary from run to run</source>
        <translation>Estas cadenas difieren menos de lo que varían sus tiempos entre ejecuciones</translation>
    </message>
    <message>
        <source>It has slowed down by more than is allowed since the results that you compared it with</source>
        <translation>Se ha vuelto más lenta de lo permitido desde los resultados con los que la comparas</translation>
    </message>
    <message>
        <source>It does not accept some of the shapes, so it did less work than the others, and is not ranked</source>
        <translation>No acepta algunas formas, así que ha trabajado menos que las demás y no se clasifica</translation>
    </message>
    <message>
        <source>It runs in an interpreter, so its time says little about the same algorithm in compiled code</source>
        <translation>Se ejecuta en un intérprete, así que su tiempo dice poco del mismo algoritmo compilado</translation>
    </message>
    <message>
        <source>Usually %1, and mostly from %2 to %3</source>
        <translation>Normalmente %1, y casi siempre de %2 a %3</translation>
    </message>
    <message>
        <source>The usual time for one frame: shorter is better. The thin line shows how it varies. An amber bar is a chain that is not exact, and a red bar one that is wrong</source>
        <translation>El tiempo habitual de un fotograma: cuanto menor, mejor. La línea fina muestra cuánto varía. Una barra ámbar es una cadena que no es exacta, y una roja, una que falla</translation>
    </message>
    <message>
        <source>The 99th percentile: only one frame in a hundred takes longer</source>
        <translation>El percentil 99: solo un fotograma de cada cien tarda más</translation>
    </message>
    <message>
        <source>The time of the slowest frame</source>
        <translation>El tiempo del fotograma más lento</translation>
    </message>
    <message>
        <source>The number of the slowest frame</source>
        <translation>El número del fotograma más lento</translation>
    </message>
    <message>
        <source>The time now, divided by the time in the baseline. Above 1 is slower</source>
        <translation>El tiempo actual dividido por el de la referencia. Más de 1 es más lento</translation>
    </message>
    <message>
        <source>How the time varies from run to run</source>
        <translation>Cuánto varía el tiempo entre ejecuciones</translation>
    </message>
    <message>
        <source>Which chain is fastest, of those that pass</source>
        <translation>Cuál es la cadena más rápida de las que aciertan</translation>
    </message>
    <message>
        <source>One detector, or several joined by +. Each one after the first tests only the pairs that the one before it kept</source>
        <translation>Un detector, o varios unidos con +. Cada uno comprueba solo los pares que ha conservado el anterior</translation>
    </message>
    <message>
        <source>Whether the chain&apos;s answers agree with the referee, which works out the right answer independently</source>
        <translation>Si las respuestas de la cadena coinciden con las del árbitro, que calcula por su cuenta la respuesta correcta</translation>
    </message>
    <message>
        <source>Each chain, and under it the detectors that it is made of, in the order in which they run</source>
        <translation>Cada cadena y, debajo, los detectores que la forman, en el orden en que se ejecutan</translation>
    </message>
    <message>
        <source>fit</source>
        <translation>ajuste</translation>
    </message>
    <message>
        <source>The time spent fitting a simple volume, such as a box, round each shape</source>
        <translation>El tiempo de ajustar a cada forma un volumen simple, como una caja</translation>
    </message>
    <message>
        <source>build</source>
        <translation>construcción</translation>
    </message>
    <message>
        <source>The time spent building an index, such as a tree or a grid</source>
        <translation>El tiempo de construir un índice, como un árbol o una rejilla</translation>
    </message>
    <message>
        <source>How many pairs the detector was given</source>
        <translation>Cuántos pares ha recibido el detector</translation>
    </message>
    <message>
        <source>find</source>
        <translation>búsqueda</translation>
    </message>
    <message>
        <source>The time spent finding or testing pairs</source>
        <translation>El tiempo de buscar o comprobar pares</translation>
    </message>
    <message>
        <source>all</source>
        <translation>total</translation>
    </message>
    <message>
        <source>The whole time</source>
        <translation>El tiempo total</translation>
    </message>
    <message>
        <source>Precision is the share of the chain&apos;s pairs that really collide. The other figures are its memory, and what each detector counts for itself</source>
        <translation>La precisión es la parte de los pares de la cadena que colisiona de verdad. Las demás cifras son su memoria y lo que cuenta cada detector</translation>
    </message>
    <message>
        <source>answer</source>
        <translation>respuesta</translation>
    </message>
    <message>
        <source>The time spent answering all of a frame&apos;s questions</source>
        <translation>El tiempo de responder a todas las preguntas de un fotograma</translation>
    </message>
    <message>
        <source>It was timed briefly and alone, and did not reach the final, so its time is only rough</source>
        <translation>Se midió brevemente y a solas, y no llegó a la final, así que su tiempo es solo aproximado</translation>
    </message>
    <message>
        <source>The referee found nothing wrong in its answers. It may still report extra pairs, if it does not claim to be exact</source>
        <translation>El árbitro no ha encontrado errores en sus respuestas. Aun así puede dar pares de más, si no dice ser exacta</translation>
    </message>
    <message>
        <source>It missed a collision, or gave another answer that the referee found wrong</source>
        <translation>Ha perdido una colisión, o ha dado otra respuesta que el árbitro considera errónea</translation>
    </message>
    <message>
        <source>It crashed, reported an error, could not be loaded, or used too much memory</source>
        <translation>Se ha caído, ha dado un error, no se ha podido cargar o ha usado demasiada memoria</translation>
    </message>
    <message>
        <source>It took longer than the time limit, and was stopped</source>
        <translation>Ha superado el límite de tiempo y se ha detenido</translation>
    </message>
    <message>
        <source>The shapes collide, but the chain did not report them</source>
        <translation>Las formas colisionan, pero la cadena no las ha dado</translation>
    </message>
    <message>
        <source>The shapes are apart, but the chain reported them, though it claims to be exact</source>
        <translation>Las formas están separadas, pero la cadena las ha dado, aunque dice ser exacta</translation>
    </message>
    <message>
        <source>The chain reported this pair more than once</source>
        <translation>La cadena ha dado este par más de una vez</translation>
    </message>
    <message>
        <source>The shapes are apart, but the simple volumes round them meet. This is no bug</source>
        <translation>Las formas están separadas, pero los volúmenes simples que las envuelven se tocan. No es un error</translation>
    </message>
    <message>
        <source>The shapes are so close to just touching that either answer is allowed</source>
        <translation>Las formas están tan cerca de solo tocarse que vale cualquiera de las dos respuestas</translation>
    </message>
    <message>
        <source>The chain does not accept these shapes, so it was not asked</source>
        <translation>La cadena no acepta estas formas, así que no se le ha preguntado</translation>
    </message>
    <message>
        <source>The shapes collide, and the chain reported them</source>
        <translation>Las formas colisionan, y la cadena las ha dado</translation>
    </message>
    <message>
        <source>Commands to edit scenes and levels</source>
        <translation>Órdenes para editar escenas y niveles</translation>
    </message>
    <message>
        <source>Commands to compare detectors</source>
        <translation>Órdenes para comparar detectores</translation>
    </message>
    <message>
        <source>Commands to ask about one scene</source>
        <translation>Órdenes para preguntar por una escena</translation>
    </message>
    <message>
        <source>Commands to write and test plugins</source>
        <translation>Órdenes para escribir y probar plugins</translation>
    </message>
    <message>
        <source>How to read a level or a table</source>
        <translation>Cómo leer un nivel o una tabla</translation>
    </message>
    <message>
        <source>Its answers would be right if each obb were turned the other way. Look for a rotation that is transposed, or has the wrong sign.</source>
        <translation>Sus respuestas serían correctas si cada obb girase al revés. Busca una rotación traspuesta, o con el signo cambiado.</translation>
    </message>
    <message>
        <source>Its answers would be right if angles were in radians, but an obb&apos;s angle is in degrees.</source>
        <translation>Sus respuestas serían correctas si los ángulos fueran radianes, pero el ángulo de un obb está en grados.</translation>
    </message>
    <message>
        <source>Its answers would be right if the obbs were not turned. Look for where it should use their angles.</source>
        <translation>Sus respuestas serían correctas si los obb no estuvieran girados. Busca dónde debería usar sus ángulos.</translation>
    </message>
    <message>
        <source>Its answers would be right for obbs of half the size. An obb&apos;s &quot;half&quot; is half its width and height already, so do not halve it again.</source>
        <translation>Sus respuestas serían correctas para obb de la mitad de tamaño. El &quot;half&quot; de un obb ya es la mitad de su anchura y su altura: no lo dividas otra vez.</translation>
    </message>
    <message>
        <source>It goes wrong when it is run as %1.</source>
        <translation>Falla cuando se ejecuta como %1.</translation>
    </message>
    <message>
        <source>From %1 shapes to %2, its time grows as N^%3, where N is the number of shapes. It must grow more slowly than N^%4. Testing every pair would be N^2.</source>
        <translation>De %1 formas a %2, su tiempo crece como N^%3, siendo N el número de formas. Debe crecer más despacio que N^%4. Probar todos los pares sería N^2.</translation>
    </message>
    <message>
        <source>It also misses shapes that touch exactly. Fix the other failures first, since they may be the cause.</source>
        <translation>También pierde formas que se tocan exactamente. Arregla antes los demás fallos, porque pueden ser la causa.</translation>
    </message>
    <message>
        <source>Find a detector&apos;s bugs, by trying it on thousands of hard cases</source>
        <translation>Encuentra los errores de un detector, probándolo con miles de casos difíciles</translation>
    </message>
    <message>
        <source>What to test: a plugin&apos;s file, a detector&apos;s name, or a chain of those</source>
        <translation>Qué probar: el archivo de un plugin, el nombre de un detector o una cadena de ellos</translation>
    </message>
    <message>
        <source>Judge it as an answer to this exercise</source>
        <translation>Lo juzga como respuesta a este ejercicio</translation>
    </message>
    <message>
        <source>Run detectors on a scene, check their answers, and time them</source>
        <translation>Ejecuta detectores en una escena, comprueba sus respuestas y mide su tiempo</translation>
    </message>
    <message>
        <source>The same seed gives the same random rays, casts, boxes or pairs (default 1)</source>
        <translation>La misma semilla da los mismos rayos, lanzamientos, cajas o pares al azar (por defecto 1)</translation>
    </message>
    <message>
        <source>Compare the times with an earlier --json, and fail if one is clearly slower</source>
        <translation>Compara los tiempos con un --json anterior, y falla si alguno es claramente más lento</translation>
    </message>
    <message>
        <source>How much slower than the baseline is allowed, in percent (default %1)</source>
        <translation>Cuánto más lento que la referencia se permite, en porcentaje (por defecto %1)</translation>
    </message>
    <message>
        <source>Also print the pairs and the times of each detector within a chain</source>
        <translation>Muestra también los pares y los tiempos de cada detector de una cadena</translation>
    </message>
    <message>
        <source>Convert a scene or a level to the format that OUT&apos;s extension names</source>
        <translation>Convierte una escena o un nivel al formato que indica la extensión de OUT</translation>
    </message>
    <message>
        <source>Print the ids of each pair of shapes that collide</source>
        <translation>Muestra los ids de cada par de formas que colisionan</translation>
    </message>
    <message>
        <source>Also print each contact: a point, and the normal and depth that would push the shapes apart</source>
        <translation>Muestra también cada contacto: un punto, y la normal y la profundidad que separarían las formas</translation>
    </message>
    <message>
        <source>Draw where a detector is wrong, as one shape is moved round another</source>
        <translation>Dibuja dónde falla un detector, al mover una forma alrededor de otra</translation>
    </message>
    <message>
        <source>The kind of shape that stands still (default: one that the chain is exact on)</source>
        <translation>El tipo de forma que está quieta (por defecto, uno con el que la cadena es exacta)</translation>
    </message>
    <message>
        <source>The kind of shape that is moved round it (default: one that the chain is exact on)</source>
        <translation>El tipo de forma que se mueve a su alrededor (por defecto, uno con el que la cadena es exacta)</translation>
    </message>
    <message>
        <source>Make a random scene of a standard sort, to time detectors on</source>
        <translation>Crea una escena al azar de un tipo estándar, para medir detectores en ella</translation>
    </message>
    <message>
        <source>Print when moving shapes touch, even between two frames</source>
        <translation>Muestra cuándo se tocan las formas en movimiento, incluso entre dos fotogramas</translation>
    </message>
    <message>
        <source>Build, check and score a folder of students&apos; answers. It runs their code, and is not a sandbox</source>
        <translation>Compila, comprueba y puntúa una carpeta de entregas. Ejecuta su código, sin aislarlo</translation>
    </message>
    <message>
        <source>Wrote %1. It works as it is, and you can change it. To test it, run:</source>
        <translation>Se ha escrito %1. Ya funciona, y puedes cambiarlo. Para probarlo, ejecuta:</translation>
    </message>
    <message>
        <source>Wrote %1. Fill it in. To see whether it is right, run:</source>
        <translation>Se ha escrito %1. Complétalo. Para ver si es correcto, ejecuta:</translation>
    </message>
    <message>
        <source>Start a detector of your own, from a working example</source>
        <translation>Empieza tu propio detector, a partir de un ejemplo que funciona</translation>
    </message>
    <message>
        <source>The folder to make. The plugin is named after it</source>
        <translation>La carpeta que crear. El plugin toma su nombre</translation>
    </message>
    <message>
        <source>Copy a small file into your game, with which it can record its shapes in each frame</source>
        <translation>Copia en tu juego un archivo pequeño con el que puede grabar sus formas en cada fotograma</translation>
    </message>
    <message>
        <source>The file to read: a .colisa scene, a level from Tiled, Godot or LDtk, a table, a recording or WKT</source>
        <translation>El archivo que leer: una escena .colisa, un nivel de Tiled, Godot o LDtk, una tabla, una grabación o WKT</translation>
    </message>
    <message>
        <source>A chain to run. Repeat the option for more. By default: aabb, sphere, obb-sat, capsule, and each broad phase followed by +exact</source>
        <translation>Una cadena que ejecutar. Repite la opción para añadir más. Por defecto: aabb, sphere, obb-sat, capsule y cada fase amplia seguida de +exact</translation>
    </message>
    <message>
        <source>Use the scene as it is after this many seconds of motion (default 0)</source>
        <translation>Usa la escena tal como está tras estos segundos de movimiento (por defecto 0)</translation>
    </message>
    <message>
        <source>Use this frame of a recording, or of a scene that moves (default: the first)</source>
        <translation>Usa este fotograma de una grabación, o de una escena con movimiento (por defecto, el primero)</translation>
    </message>
    <message>
        <source>Judge your plugin by these rules of its own, as if it declared them. For example: touching=apart,convex=true</source>
        <translation>Juzga tu plugin según estas reglas propias, como si las declarase. Por ejemplo: touching=apart,convex=true</translation>
    </message>
    <message>
        <source>A workbench for 2D collision detection. With no command, &quot;colisa [FILE...]&quot; opens the window.</source>
        <translation>Un laboratorio de detección de colisiones en 2D. Sin ninguna orden, &quot;colisa [FILE...]&quot; abre la ventana.</translation>
    </message>
    <message>
        <source>Choose the fastest broad phase and exact test for a scene or a recording, and say why</source>
        <translation>Elige la fase amplia y la prueba exacta más rápidas para una escena o una grabación, y explica por qué</translation>
    </message>
    <message>
        <source>Use a dark background</source>
        <translation>Usa un fondo oscuro</translation>
    </message>
    <message>
        <source>Merge, split, simplify, grow or combine shapes</source>
        <translation>Fusiona, divide, simplifica, agranda o combina formas</translation>
    </message>
    <message>
        <source>Cut these shapes out of the others, and remove them. Several steps are done in the order of this list</source>
        <translation>Recorta estas formas de las demás, y las quita. Varios pasos se hacen en el orden de esta lista</translation>
    </message>
    <message>
        <source>Show how detectors&apos; times change with the number of shapes, or with a parameter</source>
        <translation>Muestra cómo cambian los tiempos de los detectores con el número de formas, o con un parámetro</translation>
    </message>
    <message>
        <source>The same seed gives the same random scenes and questions (default 1)</source>
        <translation>La misma semilla da las mismas escenas y preguntas al azar (por defecto 1)</translation>
    </message>
    <message>
        <source>Save a scene&apos;s edits back into the Tiled map or tileset that it came from</source>
        <translation>Guarda los cambios de una escena en el mapa o el tileset de Tiled del que viene</translation>
    </message>
    <message>
        <source>The baseline is from an older colisa, with no hash of its scene and no yardstick of its machine&apos;s speed, so its times are taken as they stand. Make a new one with --json</source>
        <translation>La referencia es de un colisa anterior, sin hash de su escena ni medida de la velocidad de su máquina, así que sus tiempos se toman tal cual. Haz una nueva con --json</translation>
    </message>
    <message>
        <source>The baseline is from another processor, %1. colisa allows for some of the difference in speed, but not for all</source>
        <translation>La referencia es de otro procesador, %1. colisa compensa parte de la diferencia de velocidad, pero no toda</translation>
    </message>
    <message>
        <source>unanswered, because none of its detectors has a function for this question that accepts those shapes: %1 of %2. It is not ranked</source>
        <translation>sin respuesta, porque ninguno de sus detectores tiene para esta pregunta una función que acepte esas formas: %1 de %2. No se clasifica</translation>
    </message>
    <message>
        <source>answers that were not judged, because it does not claim to be exact on those shapes, and may be answering for a simple volume round them: %1</source>
        <translation>respuestas que no se han juzgado, porque no dice ser exacta con esas formas y quizá responda por un volumen simple que las envuelve: %1</translation>
    </message>
    <message>
        <source>contacts that push the shapes apart by more than is needed, which it never promised to avoid: %1 of %2</source>
        <translation>contactos que separan las formas más de lo necesario, algo que nunca prometió evitar: %1 de %2</translation>
    </message>
    <message>
        <source>pairs that were skipped, because it does not accept their shapes: %1. They are counted as reported, and it is not ranked</source>
        <translation>pares omitidos, porque no acepta sus formas: %1. Cuentan como dados, y no se clasifica</translation>
    </message>
    <message>
        <source>extra pairs that were not judged, because it does not claim to be exact on those kinds of shape: %1</source>
        <translation>pares de más que no se han juzgado, porque no dice ser exacta con esos tipos de forma: %1</translation>
    </message>
    <message>
        <source>The bare volumes (aabb, sphere, obb-sat and capsule) are skipped, since each would test every pair in every frame. To run one, put a broad phase in front of it, as in quadtree+obb-sat.</source>
        <translation>Los volúmenes solos (aabb, sphere, obb-sat y capsule) se omiten, porque cada uno probaría todos los pares en cada fotograma. Para ejecutar uno, ponle delante una fase amplia, como en quadtree+obb-sat.</translation>
    </message>
    <message>
        <source>The bare volumes (aabb, sphere, obb-sat and capsule) are skipped above %1 shapes, since each tests every pair. To run one, put a broad phase in front of it, as in quadtree+obb-sat.</source>
        <translation>Los volúmenes solos (aabb, sphere, obb-sat y capsule) se omiten con más de %1 formas, porque cada uno prueba todos los pares. Para ejecutar uno, ponle delante una fase amplia, como en quadtree+obb-sat.</translation>
    </message>
    <message>
        <source>This would test every pair of %1 shapes. Put a broad phase in front of it, such as bvh</source>
        <translation>Esto probaría todos los pares de %1 formas. Ponle delante una fase amplia, como bvh</translation>
    </message>
    <message>
        <source>a game is expected to report only shapes that really meet. If it means to pair shapes that are only near, say how near (--assume margin=0.5)</source>
        <translation>se espera que un juego dé solo formas que se tocan de verdad. Si empareja a propósito formas que solo están cerca, di a qué distancia (--assume margin=0.5)</translation>
    </message>
    <message>
        <source>Make these two layers never collide with each other</source>
        <translation>Hace que estas dos capas nunca colisionen entre sí</translation>
    </message>
    <message>
        <source>Put this level under a recording. The options for layers then apply to the level</source>
        <translation>Pone este nivel bajo una grabación. Las opciones de capas se aplican entonces al nivel</translation>
    </message>
    <message>
        <source>Make this layer&apos;s shapes static, as walls are. Two static shapes never count as colliding</source>
        <translation>Hace estáticas las formas de esta capa, como las paredes. Dos formas estáticas nunca cuentan como colisión</translation>
    </message>
    <message>
        <source>Guess which layers are walls and which are only art, as the window does</source>
        <translation>Deduce qué capas son paredes y cuáles solo arte, como hace la ventana</translation>
    </message>
    <message>
        <source>Let --solid, --static and --skip match only layers, and never a group of layers</source>
        <translation>Hace que --solid, --static y --skip se refieran solo a capas, y nunca a un grupo de capas</translation>
    </message>
    <message>
        <source>In a table, whether a box&apos;s x and y are its centre or its corner (default centre)</source>
        <translation>En una tabla, si la x y la y de una caja son su centro o su esquina (por defecto centre)</translation>
    </message>
    <message>
        <source>this row&apos;s shape has no use for the cell, so it was kept as a property</source>
        <translation>la forma de esta fila no usa la celda, así que se ha conservado como propiedad</translation>
    </message>
    <message>
        <source>These columns do not describe a shape, so they were kept as properties: %1</source>
        <translation>Estas columnas no describen una forma, así que se han conservado como propiedades: %1</translation>
    </message>
    <message>
        <source>These functions of %1 are taken for its own helpers, and are not asked, since they gave no sensible answer for some plain shapes: %2. If they are meant to answer colisa&apos;s questions, list their names in QUESTIONS.</source>
        <translation>Estas funciones de %1 se toman por auxiliares suyas, y no se les pregunta, porque no dieron una respuesta con sentido para unas formas sencillas: %2. Si deben responder a las preguntas de colisa, pon sus nombres en QUESTIONS.</translation>
    </message>
    <message>
        <source>Its contact for %1 has the point %4, which is not in both shapes, nor where its convention contact_point allows.</source>
        <translation>Su contacto para %1 tiene el punto %4, que no está en ambas formas ni donde permite su convención contact_point.</translation>
    </message>
    <message>
        <source>Its contact for %1 has depth %2, where the least is %5. Moving along %3 does separate them, but there is a shorter way.</source>
        <translation>Su contacto para %1 tiene profundidad %2, y la mínima es %5. Moverse según %3 las separa, pero hay un camino más corto.</translation>
    </message>
    <message>
        <source>The move for %1 %2 separates them, but may not be the least</source>
        <translation>El movimiento para %1 %2 las separa, pero quizá no sea el mínimo</translation>
    </message>
    <message>
        <source>It reports a pair that names no shape, or one shape twice. Name each shape by its index in the list of shapes, counted from 0, and not by its id.</source>
        <translation>Da un par que no nombra ninguna forma, o nombra la misma dos veces. Nombra cada forma por su índice en la lista de formas, desde 0, y no por su id.</translation>
    </message>
    <message>
        <source>It reports %1, which touch exactly, though it declares that touching is apart.</source>
        <translation>Da como colisión %1, que se tocan exactamente, aunque declara que tocarse es estar separados.</translation>
    </message>
    <message>
        <source>pairs that it reported though they are apart, on kinds of shape that it claims to be exact on: %1 (shapes %2)</source>
        <translation>pares que ha dado aunque están separados, con tipos de forma con los que dice ser exacta: %1 (formas %2)</translation>
    </message>
    <message>
        <source>pairs that it got wrong, but that are excused because it works in floats, whose rounding is that large: %1. It is not ranked</source>
        <translation>pares en los que se equivoca, pero que se le perdonan porque trabaja con floats, cuyo redondeo es así de grande: %1. No se clasifica</translation>
    </message>
    <message>
        <source>In the box: %1 reported, %2 really meet it</source>
        <translation>En la caja: %1 dadas, %2 la tocan de verdad</translation>
    </message>
    <message>
        <source>with at most %1 shapes, a cleverer broad phase would cost more than it saves</source>
        <translation>con %1 formas como mucho, una fase amplia más elaborada costaría más de lo que ahorra</translation>
    </message>
    <message>
        <source>only %1% of the shapes move or appear in a frame, and it reuses its work on the rest</source>
        <translation>solo el %1% de las formas se mueve o aparece en un fotograma, y reutiliza su trabajo con el resto</translation>
    </message>
    <message>
        <source>the shapes stay in nearly the same order from frame to frame, so sorting them again is quick</source>
        <translation>las formas mantienen casi el mismo orden de un fotograma a otro, así que volver a ordenarlas es rápido</translation>
    </message>
    <message>
        <source>That is %1% of a frame, at %2 frames a second.</source>
        <translation>Es el %1% de un fotograma, a %2 fotogramas por segundo.</translation>
    </message>
    <message>
        <source>It is exact on this scene&apos;s kinds of shape (%1), and takes %2 ms.</source>
        <translation>Es exacta con los tipos de forma de esta escena (%1), y tarda %2 ms.</translation>
    </message>
    <message>
        <source>If you put one simple volume round each shape, %1 fits best. From the tightest to the loosest, with areas relative to the tightest: %2.</source>
        <translation>Si envuelves cada forma en un volumen simple, %1 es el que mejor ajusta. Del más ajustado al más holgado, con áreas relativas al primero: %2.</translation>
    </message>
    <message>
        <source>Cases not judged, and so not passed: %1. In each, it answered as if for a simple volume round the shapes, which is allowed on kinds of shape that it does not claim to be exact on. To have those judged, declare its pairings, as --assume pairings=circle:aabb would.</source>
        <translation>Casos sin juzgar, y por tanto no superados: %1. En cada uno respondió como por un volumen simple que envuelve las formas, lo que se permite con los tipos de forma con los que no dice ser exacta. Para que se juzguen, declara sus emparejamientos, como haría --assume pairings=circle:aabb.</translation>
    </message>
    <message>
        <source>Cases skipped, and so not passed: %1 or more. A case is skipped if the detector accepts none of its pairs, or if it comes after a hang or a third crash.</source>
        <translation>Casos omitidos, y por tanto no superados: %1 o más. Un caso se omite si el detector no acepta ninguno de sus pares, o si viene tras un bloqueo o una tercera caída.</translation>
    </message>
    <message>
        <source>Cases in which its contact separates the shapes, but is not the least move: %1. That is allowed, since only colisa.contacts/2 promises the least.</source>
        <translation>Casos en los que su contacto separa las formas, pero no es el movimiento mínimo: %1. Se permite, porque solo colisa.contacts/2 promete el mínimo.</translation>
    </message>
    <message>
        <source>These failures may be on purpose. Every one goes away, as a second run confirmed, if the detector has these rules: %1.</source>
        <translation>Puede que estos fallos sean intencionados. Todos desaparecen, como ha confirmado una segunda pasada, si el detector tiene estas reglas: %1.</translation>
    </message>
    <message>
        <source>Failure %2 and any after it may be on purpose. They go away, as a second run confirmed, if the detector has these rules: %1.</source>
        <translation>Puede que el fallo %2 y los siguientes sean intencionados. Desaparecen, como ha confirmado una segunda pasada, si el detector tiene estas reglas: %1.</translation>
    </message>
    <message>
        <source>If you mean those rules, put this at the end of the plugin, in place of any CONVENTIONS that it has:</source>
        <translation>Si esas reglas son intencionadas, pon esto al final del plugin, en lugar de las CONVENTIONS que tenga:</translation>
    </message>
    <message>
        <source>If you mean those rules, put this last in the detector&apos;s description. In C, the text goes in a colisa_conventions table:</source>
        <translation>Si esas reglas son intencionadas, pon esto al final de la descripción del detector. En C, el texto va en una tabla colisa_conventions:</translation>
    </message>
    <message>
        <source>A chain is one detector, or several joined by +. Its pairs are checked by a referee, which works out the right answer independently. A missed pair is always wrong. An extra pair is wrong only if the chain claims to be exact on those kinds of shape. A borderline pair is so close to just touching that either answer is allowed.</source>
        <translation>Una cadena es un detector, o varios unidos con +. Sus pares los comprueba un árbitro, que calcula por su cuenta la respuesta correcta. Un par perdido siempre es un error. Un par de más solo lo es si la cadena dice ser exacta con esos tipos de forma. Un par dudoso está tan cerca de solo tocarse que vale cualquiera de las dos respuestas.</translation>
    </message>
    <message>
        <source>%1: its time grows as the number of shapes to the power %2 (the fitted exponent)</source>
        <translation>%1: su tiempo crece como el número de formas elevado a %2 (el exponente ajustado)</translation>
    </message>
    <message>
        <source>These times come from repeating one frame with warm caches, so a game may be slower.</source>
        <translation>Estos tiempos salen de repetir un fotograma con las cachés calientes: en un juego pueden ser mayores.</translation>
    </message>
    <message>
        <source>Each time is for answering all of a frame&apos;s questions, and leaves out building the index.</source>
        <translation>Cada tiempo es el de responder a todas las preguntas de un fotograma, sin contar la construcción del índice.</translation>
    </message>
    <message>
        <source>Shapes: %1. Colliding pairs: %2 (%3 borderline). Referee: %4 ms.</source>
        <translation>Formas: %1. Pares en colisión: %2 (%3 dudosos). Árbitro: %4 ms.</translation>
    </message>
    <message>
        <source>Shapes: %1. Colliding pairs in %5 frames: %2 (%3 borderline). Referee: %4 ms a frame.</source>
        <translation>Formas: %1. Pares en colisión en %5 fotogramas: %2 (%3 dudosos). Árbitro: %4 ms por fotograma.</translation>
    </message>
    <message>
        <source>when</source>
        <translation>cuándo</translation>
    </message>
    <message>
        <source>Of the 6 pairs among four unrotated boxes that only touch, it finds %1. Touching is colliding.</source>
        <translation>De los 6 pares entre cuatro cajas sin girar que solo se tocan, encuentra %1. Tocarse es colisionar.</translation>
    </message>
    <message>
        <source>These layers were taken as static: %1</source>
        <translation>Estas capas se han tomado como estáticas: %1</translation>
    </message>
    <message>
        <source>Fixed: %1</source>
        <translation>Arreglado: %1</translation>
    </message>
    <message>
        <source>--fix and --dismiss need -o, to name the file that they write</source>
        <translation>--fix y --dismiss necesitan -o, que nombra el archivo que escriben</translation>
    </message>
    <message>
        <source>There is nothing to write to -o without --fix or --dismiss</source>
        <translation>No hay nada que escribir en -o sin --fix o --dismiss</translation>
    </message>
    <message>
        <source>The new map has only the shapes, and no tiles or pictures. To fix your own map, write a .colisa file, and give that to write-back</source>
        <translation>El mapa nuevo solo tiene las formas, sin baldosas ni imágenes. Para arreglar tu propio mapa, escribe un archivo .colisa y pásaselo a write-back</translation>
    </message>
    <message>
        <source>a tile object can be moved, turned and stretched, but only with all its shapes, since they belong to its tileset. It cannot be merged or split, so if you have fixed a seam, undo that</source>
        <translation>un objeto de baldosa se puede mover, girar y estirar, pero solo con todas sus formas, que pertenecen a su tileset. No se puede fusionar ni dividir: si has arreglado una junta, deshazlo</translation>
    </message>
    <message>
        <source>%1: reshaped, from %2 to %3</source>
        <translation>%1: cambia de forma, de %2 a %3</translation>
    </message>
    <message>
        <source>%1 Shape %2 may be only decoration: others on its layer say that they are static, and it does not.</source>
        <translation>%1 Puede que la forma %2 sea solo decoración: otras de su capa dicen ser estáticas, y ella no.</translation>
    </message>
    <message>
        <source>It reports %1, which are apart. On those kinds of shape it is meant to be exact.</source>
        <translation>Da como colisión %1, que están separados. Con esos tipos de forma debe ser exacto.</translation>
    </message>
    <message>
        <source>sweep and prune sorts along one axis, and here many shapes overlap along it that are far apart along the other</source>
        <translation>el barrido y poda ordena según un eje, y aquí se solapan en él muchas formas que están lejos en el otro</translation>
    </message>
    <message>
        <source>sweep and prune must sort the shapes, and then try those that overlap along one axis</source>
        <translation>el barrido y poda debe ordenar las formas, y después probar las que se solapan en un eje</translation>
    </message>
    <message>
        <source>a grid needs cells of several sizes for shapes that differ this much, and fills them again in every frame</source>
        <translation>una rejilla necesita celdas de varios tamaños para formas tan distintas, y las vuelve a llenar en cada fotograma</translation>
    </message>
    <message>
        <source>a grid fills its cells again in every frame, and hashes each one to find it</source>
        <translation>una rejilla vuelve a llenar sus celdas en cada fotograma, y busca cada una con un hash</translation>
    </message>
    <message>
        <source>a quadtree is built again in every frame, and its search opens one cell at a time</source>
        <translation>un quadtree se reconstruye en cada fotograma, y su búsqueda abre las celdas de una en una</translation>
    </message>
    <message>
        <source>a BSP tree is built again in every frame, and tries many lines for each split</source>
        <translation>un árbol BSP se reconstruye en cada fotograma, y prueba muchas rectas para cada división</translation>
    </message>
    <message>
        <source>a tree of boxes must first sort the shapes and be built, which pays only among many</source>
        <translation>un árbol de cajas debe antes ordenar las formas y construirse, lo que solo compensa cuando son muchas</translation>
    </message>
    <message>
        <source>To use it in your game, link the library Colisa::world, or in Python call colisa.find_pairs. The manual&apos;s page library.md shows how.</source>
        <translation>Para usarlo en tu juego, enlaza la biblioteca Colisa::world o, en Python, llama a colisa.find_pairs. La página library.md del manual muestra cómo.</translation>
    </message>
    <message>
        <source>Some other chains that start with the same detector are about as fast.</source>
        <translation>Algunas otras cadenas que empiezan por el mismo detector son casi igual de rápidas.</translation>
    </message>
    <message>
        <source>In the table, a chain that says &quot;first round only&quot; was timed briefly and alone, so its time is rough.</source>
        <translation>En la tabla, una cadena con &quot;solo la primera ronda&quot; se midió brevemente y a solas, así que su tiempo es aproximado.</translation>
    </message>
    <message>
        <source>No shape is static, so most rules could not be checked: mark the level&apos;s walls and floors as static. %1</source>
        <translation>Ninguna forma es estática, así que casi ninguna regla se ha podido comprobar: marca como estáticas las paredes y los suelos. %1</translation>
    </message>
    <message>
        <source>The dashed shape is tried at every place. Its dot says where.</source>
        <translation>La forma discontinua se prueba en cada lugar. Su punto indica dónde.</translation>
    </message>
    <message>
        <source>How many of them it kept. The whole chain may give fewer, since pairs of two static shapes are dropped</source>
        <translation>Cuántos de ellos ha conservado. La cadena entera puede dar menos, porque se descartan los pares de dos formas estáticas</translation>
    </message>
    <message>
        <source>it defines none of a plugin&apos;s functions, such as collide, pairs or ray, so it was not run</source>
        <translation>no define ninguna de las funciones de un plugin, como collide, pairs o ray, así que no se ha ejecutado</translation>
    </message>
    <message>
        <source>It says that it answers another exercise, %1. %2</source>
        <translation>Dice responder a otro ejercicio, %1. %2</translation>
    </message>
    <message>
        <source>Not attempted: it is the skeleton, unchanged. %1</source>
        <translation>Sin intentar: es el esqueleto, sin cambios. %1</translation>
    </message>
    <message>
        <source>Every choice is negligible here, in compiled code: each broad phase takes under %1% of a frame, so use whichever is simplest for you. In a scripting language the same work takes far longer.</source>
        <translation>En código compilado la elección es irrelevante: cada fase amplia tarda menos del %1% de un fotograma, así que usa la más sencilla para ti. En un lenguaje interpretado, el mismo trabajo tarda mucho más.</translation>
    </message>
    <message>
        <source>%1 takes about %2 times as long: %3.</source>
        <translation>%1 tarda unas %2 veces más: %3.</translation>
    </message>
</context>
<context>
    <name>colisa::Opener</name>
    <message>
        <source>Open</source>
        <translation>Abrir</translation>
    </message>
</context>
<context>
    <name>colisa::OutlinerPanel</name>
    <message>
        <source>Id</source>
        <translation>Id</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>Capa</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Renombrar</translation>
    </message>
    <message>
        <source>Move to Layer</source>
        <translation>Mover a la capa</translation>
    </message>
    <message>
        <source>Search by name, class, property, layer or id</source>
        <translation>Buscar por nombre, clase, propiedad, capa o id</translation>
    </message>
    <message>
        <source>The number by which results name the shape. Double-click to zoom to it</source>
        <translation>El número con el que los resultados nombran la forma. Haz doble clic para acercarte a ella</translation>
    </message>
    <message>
        <source>Its name, or else its class or kind. Double-click to rename it</source>
        <translation>Su nombre o, si no tiene, su clase o su tipo. Haz doble clic para cambiarlo</translation>
    </message>
    <message>
        <source>Double-click to put it on another layer</source>
        <translation>Haz doble clic para pasarla a otra capa</translation>
    </message>
    <message>
        <source>Search for shapes</source>
        <translation>Buscar formas</translation>
    </message>
    <message>
        <source>Shapes</source>
        <translation>Formas</translation>
    </message>
    <message>
        <source>Every shape is listed here. This scene has none yet.</source>
        <translation>Aquí aparecen todas las formas. Esta escena aún no tiene ninguna.</translation>
    </message>
    <message>
        <source>Draw a Box</source>
        <translation>Dibujar una caja</translation>
    </message>
</context>
<context>
    <name>colisa::Page</name>
    <message>
        <source>Platform Level</source>
        <translation>Nivel de plataformas</translation>
    </message>
    <message>
        <source>Four Volumes</source>
        <translation>Cuatro volúmenes</translation>
    </message>
    <message>
        <source>In Motion</source>
        <translation>En movimiento</translation>
    </message>
    <message>
        <source>Pouring Bodies</source>
        <translation>Cuerpos que caen</translation>
    </message>
    <message>
        <source>Save to Map</source>
        <translation>Guardar en el mapa</translation>
    </message>
    <message>
        <source>These edits will be written into %1. All else in it stays as it is.</source>
        <translation>Estos cambios se escribirán en %1. Todo lo demás queda como está.</translation>
    </message>
    <message>
        <source>Nothing can be written into %1 until these are undone or fixed.</source>
        <translation>No se puede escribir nada en %1 hasta que esto se deshaga o se corrija.</translation>
    </message>
    <message>
        <source>Open %1</source>
        <translation>Abrir %1</translation>
    </message>
    <message>
        <source>This scene was not opened from a Tiled map or tileset, so it has none to save to. For Godot, use File &gt; Export Shapes.</source>
        <translation>Esta escena no se abrió desde un mapa o un conjunto de baldosas de Tiled, así que no tiene dónde guardarse. Para Godot, usa Archivo &gt; Exportar formas.</translation>
    </message>
    <message>
        <source>There are no edits to write into %1.</source>
        <translation>No hay cambios que escribir en %1.</translation>
    </message>
    <message>
        <source>The edits were written into %1.</source>
        <translation>Los cambios se escribieron en %1.</translation>
    </message>
    <message>
        <source>The file changed on disk, but cannot be read, so the scene here is as it was. %1</source>
        <translation>El archivo cambió en el disco, pero no se puede leer, así que la escena sigue como estaba. %1</translation>
    </message>
    <message>
        <source>Unsaved work is not protected against a crash. %1</source>
        <translation>El trabajo sin guardar no está protegido frente a un cierre inesperado. %1</translation>
    </message>
    <message>
        <source>The game also logged the pairs that it found, in %1.</source>
        <translation>El juego también registró los pares que encontró, en %1.</translation>
    </message>
    <message>
        <source>Audit Them</source>
        <translation>Auditarlos</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>%1 has changed on disk since it was read. Replace it with this scene?</source>
        <translation>%1 ha cambiado en el disco desde que se leyó. ¿Quieres reemplazarlo por esta escena?</translation>
    </message>
    <message>
        <source>Open Level Under Recording</source>
        <translation>Abrir un nivel bajo la grabación</translation>
    </message>
    <message>
        <source>Further notes: %1</source>
        <translation>Notas adicionales: %1</translation>
    </message>
    <message>
        <source>Show All</source>
        <translation>Mostrar todas</translation>
    </message>
    <message>
        <source>%1 is no longer on disk. Save to keep this scene.</source>
        <translation>%1 ya no está en el disco. Guarda para conservar esta escena.</translation>
    </message>
    <message>
        <source>%1 has changed on disk, and you have unsaved changes here.</source>
        <translation>%1 ha cambiado en el disco, y aquí tienes cambios sin guardar.</translation>
    </message>
    <message>
        <source>Reload, and Lose Mine</source>
        <translation>Recargar y perder los míos</translation>
    </message>
    <message>
        <source>Keep Mine</source>
        <translation>Conservar los míos</translation>
    </message>
    <message>
        <source>Add Picture</source>
        <translation>Añadir imagen</translation>
    </message>
    <message>
        <source>Lock or Unlock Art</source>
        <translation>Bloquear o desbloquear el arte</translation>
    </message>
    <message>
        <source>Drag the picture into place, or set it under Art. Reshape &gt; Trace Art gives it shapes.</source>
        <translation>Arrastra la imagen a su sitio, o colócala en Arte. Modelar &gt; Calcar el arte le da formas.</translation>
    </message>
    <message>
        <source>Lock It</source>
        <translation>Bloquearla</translation>
    </message>
    <message>
        <source>Pictures (%1)</source>
        <translation>Imágenes (%1)</translation>
    </message>
    <message>
        <source>Unsaved Changes</source>
        <translation>Cambios sin guardar</translation>
    </message>
    <message>
        <source>Save the changes to %1?</source>
        <translation>¿Quieres guardar los cambios de %1?</translation>
    </message>
    <message>
        <source>Save As</source>
        <translation>Guardar como</translation>
    </message>
    <message>
        <source>colisa scene (*.colisa)</source>
        <translation>Escena de colisa (*.colisa)</translation>
    </message>
    <message>
        <source>%1 was imported, and colisa never writes over a file that it imports. Choose another name, or for a Tiled map use Save to Map.</source>
        <translation>%1 se importó, y colisa nunca sobrescribe un archivo que importa. Elige otro nombre o, si es un mapa de Tiled, usa Guardar en el mapa.</translation>
    </message>
    <message>
        <source>%1 holds what colisa cannot write. If you replace it, it will lose: %2.

The old file will be kept as %3. Replace it?</source>
        <translation>%1 contiene cosas que colisa no puede escribir. Si lo reemplazas, perderá: %2.

El archivo anterior se conservará como %3. ¿Quieres reemplazarlo?</translation>
    </message>
    <message>
        <source>Forest</source>
        <translation>Bosque</translation>
    </message>
    <message>
        <source>A level of a game, with its art</source>
        <translation>Un nivel de un juego, con su arte</translation>
    </message>
    <message>
        <source>Which simple shape fits best</source>
        <translation>Qué forma simple ajusta mejor</translation>
    </message>
    <message>
        <source>Hits that fall between frames</source>
        <translation>Choques entre dos fotogramas</translation>
    </message>
    <message>
        <source>A recording of a running game</source>
        <translation>La grabación de una partida</translation>
    </message>
    <message>
        <source>Every kind of shape</source>
        <translation>Todos los tipos de forma</translation>
    </message>
</context>
<context>
    <name>colisa::PairsPanel</name>
    <message>
        <source>Save Pair as Scene...</source>
        <translation>Guardar el par como escena...</translation>
    </message>
    <message>
        <source>The first %L1 of %L2.</source>
        <translation>Los primeros %L1 de %L2.</translation>
    </message>
    <message>
        <source>Choose a pair first.</source>
        <translation>Elige antes un par.</translation>
    </message>
    <message>
        <source>Save Pair as Scene</source>
        <translation>Guardar el par como escena</translation>
    </message>
    <message>
        <source>colisa scene (*.colisa)</source>
        <translation>Escena de colisa (*.colisa)</translation>
    </message>
    <message>
        <source>All pairs</source>
        <translation>Todos los pares</translation>
    </message>
    <message>
        <source>The scene&apos;s collisions</source>
        <translation>Colisiones de la escena</translation>
    </message>
    <message>
        <source>Only sunk</source>
        <translation>Solo hundidas</translation>
    </message>
    <message>
        <source>Only resting</source>
        <translation>Solo apoyadas</translation>
    </message>
    <message>
        <source>Only results</source>
        <translation>Solo resultados</translation>
    </message>
    <message>
        <source>Which pairs to list</source>
        <translation>Qué pares mostrar</translation>
    </message>
    <message>
        <source>Filter by either shape</source>
        <translation>Filtrar por forma</translation>
    </message>
    <message>
        <source>Nothing to list.</source>
        <translation>No hay nada que mostrar.</translation>
    </message>
    <message>
        <source>The first %L1 of more than %L2.</source>
        <translation>Los primeros %L1 de más de %L2.</translation>
    </message>
    <message>
        <source>updating...</source>
        <translation>actualizando...</translation>
    </message>
    <message>
        <source>This lists the pairs of shapes that collide, and those on which a detector and the referee disagree. There are none to list now. Panes show what two detectors make of this scene.</source>
        <translation>Aquí aparecen los pares de formas que colisionan, y aquellos en los que un detector y el árbitro discrepan. Ahora no hay ninguno. Las vistas muestran qué hacen dos detectores con esta escena.</translation>
    </message>
    <message>
        <source>Add Panes</source>
        <translation>Añadir vistas</translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation>Pares</translation>
    </message>
    <message>
        <source>Choose a pair, and then press W to see why.</source>
        <translation>Elige un par, y pulsa W para ver por qué.</translation>
    </message>
</context>
<context>
    <name>colisa::PaneGrid</name>
    <message>
        <source>Choose this pane&apos;s chain</source>
        <translation>Elegir la cadena de esta vista</translation>
    </message>
    <message>
        <source>Close this pane</source>
        <translation>Cerrar esta vista</translation>
    </message>
    <message>
        <source>Change Panes</source>
        <translation>Cambiar las vistas</translation>
    </message>
    <message>
        <source>updating...</source>
        <translation>actualizando...</translation>
    </message>
    <message>
        <source>Zoom in to see every volume and cell</source>
        <translation>Acércate para ver todos los volúmenes y celdas</translation>
    </message>
    <message>
        <source>%1: pairs %L2, extra %L3, missed %L4, borderline %L5</source>
        <translation>%1: pares %L2, de más %L3, perdidos %L4, dudosos %L5</translation>
    </message>
    <message>
        <source>%1, skipped %L2</source>
        <translation>%1, omitidos %L2</translation>
    </message>
    <message>
        <source>It finds no pairs. Drag out a ray (E), or select two shapes.</source>
        <translation>No busca pares. Traza un rayo (E), o selecciona dos formas.</translation>
    </message>
    <message>
        <source>For colliding pairs only, %1</source>
        <translation>Solo para pares en colisión, %1</translation>
    </message>
    <message>
        <source>It finds no pairs. Its other answers are shown below.</source>
        <translation>No busca pares. Sus otras respuestas se ven abajo.</translation>
    </message>
</context>
<context>
    <name>colisa::Panels</name>
    <message>
        <source>&amp;Panels</source>
        <translation>&amp;Paneles</translation>
    </message>
</context>
<context>
    <name>colisa::PluginBuild</name>
    <message>
        <source>Building needs cmake, which was not found.</source>
        <translation>Para compilar hace falta cmake, que no se encontró.</translation>
    </message>
    <message>
        <source>Built.</source>
        <translation>Compilado.</translation>
    </message>
    <message>
        <source>The build failed.</source>
        <translation>La compilación falló.</translation>
    </message>
    <message>
        <source>Building...</source>
        <translation>Compilando...</translation>
    </message>
</context>
<context>
    <name>colisa::PluginsPanel</name>
    <message>
        <source>Build</source>
        <translation>Compilar</translation>
    </message>
    <message>
        <source>Forget this plugin. Its files stay</source>
        <translation>Olvidar este plugin. Sus archivos se quedan</translation>
    </message>
    <message>
        <source>New...</source>
        <translation>Nuevo...</translation>
    </message>
    <message>
        <source>Add a plugin file...</source>
        <translation>Añadir un archivo de plugin...</translation>
    </message>
    <message>
        <source>%1 (no file yet)</source>
        <translation>%1 (aún sin archivo)</translation>
    </message>
    <message>
        <source>%1
It is loaded as soon as it is there.</source>
        <translation>%1
Se cargará en cuanto exista.</translation>
    </message>
    <message>
        <source>%1 (failed)</source>
        <translation>%1 (falló)</translation>
    </message>
    <message>
        <source>%1
It did not load: %2</source>
        <translation>%1
No se cargó: %2</translation>
    </message>
    <message>
        <source>Edit %1, and press Build. colisa reloads it after each build.</source>
        <translation>Edita %1 y pulsa Compilar. colisa lo recarga tras cada compilación.</translation>
    </message>
    <message>
        <source>Edit %1. colisa reloads it each time that you save it.</source>
        <translation>Edita %1. colisa lo recarga cada vez que lo guardas.</translation>
    </message>
    <message>
        <source>Add Plugin</source>
        <translation>Añadir plugin</translation>
    </message>
    <message>
        <source>Plugins</source>
        <translation>Plugins</translation>
    </message>
    <message>
        <source>&amp;Plugins</source>
        <translation>&amp;Plugins</translation>
    </message>
    <message>
        <source>&amp;New Plugin...</source>
        <translation>&amp;Nuevo plugin...</translation>
    </message>
    <message>
        <source>&amp;Add Plugin File...</source>
        <translation>&amp;Añadir archivo de plugin...</translation>
    </message>
    <message>
        <source>&amp;Check</source>
        <translation>&amp;Comprobar</translation>
    </message>
    <message>
        <source>&amp;Error Map</source>
        <translation>&amp;Mapa de errores</translation>
    </message>
    <message>
        <source>&amp;Reload All</source>
        <translation>&amp;Recargar todos</translation>
    </message>
    <message>
        <source>New Plugin</source>
        <translation>Nuevo plugin</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>&amp;Nombre:</translation>
    </message>
    <message>
        <source>&amp;Language:</source>
        <translation>&amp;Lenguaje:</translation>
    </message>
    <message>
        <source>Make its folder in:</source>
        <translation>Crear su carpeta en:</translation>
    </message>
    <message>
        <source>&amp;Mark a Class&apos;s Work...</source>
        <translation>Corregir los &amp;trabajos de una clase...</translation>
    </message>
    <message>
        <source>Plugins (%1)</source>
        <translation>Plugins (%1)</translation>
    </message>
    <message>
        <source>plugins.md</source>
        <translation>es/inicio.md#escribe-un-detector</translation>
    </message>
    <message>
        <source>Start a detector of your own, in C++, C, Python or JavaScript</source>
        <translation>Empieza tu propio detector, en C++, C, Python o JavaScript</translation>
    </message>
    <message>
        <source>Look for bugs in the chosen detector, with thousands of hard cases</source>
        <translation>Busca errores en el detector elegido, con miles de casos difíciles</translation>
    </message>
    <message>
        <source>See where the chosen detector is wrong, as one shape moves round another</source>
        <translation>Muestra dónde falla el detector elegido, al mover una forma alrededor de otra</translation>
    </message>
    <message>
        <source>Build, check and grade a folder of students&apos; submissions</source>
        <translation>Compila, comprueba y puntúa una carpeta de entregas de estudiantes</translation>
    </message>
    <message>
        <source>Detectors</source>
        <translation>Detectores</translation>
    </message>
    <message>
        <source>What it printed</source>
        <translation>Lo que imprimió</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Carpeta</translation>
    </message>
</context>
<context>
    <name>colisa::ProblemsPanel</name>
    <message>
        <source>All rules</source>
        <translation>Todas las reglas</translation>
    </message>
    <message>
        <source>Which problems to list</source>
        <translation>Qué problemas se muestran</translation>
    </message>
    <message>
        <source>Tolerance</source>
        <translation>Tolerancia</translation>
    </message>
    <message>
        <source>any</source>
        <translation>sin límite</translation>
    </message>
    <message>
        <source>Most vertices</source>
        <translation>Máx. de vértices</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Problemas</translation>
    </message>
    <message>
        <source>Find P&amp;roblems</source>
        <translation>&amp;Buscar problemas</translation>
    </message>
    <message>
        <source>&amp;Fix Chosen Problem</source>
        <translation>&amp;Arreglar el problema elegido</translation>
    </message>
    <message>
        <source>&amp;Dismiss Chosen Problem</source>
        <translation>Descartar el &amp;problema elegido</translation>
    </message>
    <message>
        <source>updating...</source>
        <translation>actualizando...</translation>
    </message>
    <message>
        <source>The first %L1 of %L2.</source>
        <translation>Los primeros %L1 de %L2.</translation>
    </message>
    <message>
        <source>Restore Problem</source>
        <translation>Recuperar problema</translation>
    </message>
    <message>
        <source>Dismiss Problem</source>
        <translation>Descartar problema</translation>
    </message>
    <message>
        <source>Shift+F3</source>
        <translation>Shift+F3</translation>
    </message>
    <message>
        <source>Fix All but Seams</source>
        <translation>Arreglar salvo juntas</translation>
    </message>
    <message>
        <source>Fix All</source>
        <translation>Arreglar todo</translation>
    </message>
    <message>
        <source>shaping.md#finding-faults</source>
        <translation>es/inicio.md#arregla-los-defectos-de-un-nivel</translation>
    </message>
    <message>
        <source>Find and fix the level&apos;s faults, as lint does: gaps, steps, seams and stuck shapes</source>
        <translation>Encuentra y arregla los defectos del nivel, como lint: rendijas, escalones, juntas y formas atascadas</translation>
    </message>
    <message>
        <source>Open a Level...</source>
        <translation>Abrir un nivel...</translation>
    </message>
    <message>
        <source>Gaps up to this wide, and steps up to this high, count as faults. Larger ones are taken to be on purpose</source>
        <translation>Las rendijas hasta esta anchura y los escalones hasta esta altura cuentan como defectos. Los mayores se consideran intencionados</translation>
    </message>
    <message>
        <source>Also find polygons that are concave, or have more vertices than this. Box2D takes up to 8</source>
        <translation>Busca también polígonos cóncavos, o con más vértices que estos. Box2D admite hasta 8</translation>
    </message>
    <message>
        <source>This lists the small faults in a level that make a player snag or fall through: gaps, steps, seams and stuck shapes.</source>
        <translation>Aquí aparecen los pequeños defectos de un nivel que hacen que un jugador se enganche o se cuele: rendijas, escalones, juntas y formas atascadas.</translation>
    </message>
    <message>
        <source>This level has no gaps, steps, seams or stuck shapes. Any that you make will be listed here.</source>
        <translation>Este nivel no tiene rendijas, escalones, juntas ni formas atascadas. Si creas alguno, aparecerá aquí.</translation>
    </message>
    <message>
        <source>Open Another Level...</source>
        <translation>Abrir otro nivel...</translation>
    </message>
    <message>
        <source>Gaps, steps and seams are looked for between static shapes, and this scene has none. Select its walls and floors and press this button, or tick their layer&apos;s box under the anchor in Layers.</source>
        <translation>Las rendijas, los escalones y las juntas se buscan entre formas estáticas, y esta escena no tiene. Selecciona sus paredes y suelos y pulsa este botón, o marca en Capas la casilla de su capa, bajo el ancla.</translation>
    </message>
    <message>
        <source>Make the Selection Static</source>
        <translation>Hacer estática la selección</translation>
    </message>
    <message>
        <source>Merged tiles cannot be saved back into the map. To save your other fixes there, undo this first. To keep the merged shapes, save them as a scene or export them.</source>
        <translation>Las baldosas fusionadas no se pueden guardar en el mapa. Para guardar allí tus otros arreglos, deshaz antes este. Para conservar las formas fusionadas, guárdalas como escena o expórtalas.</translation>
    </message>
</context>
<context>
    <name>colisa::PropertiesPanel</name>
    <message>
        <source>At time 0. %1</source>
        <translation>En el instante 0. %1</translation>
    </message>
    <message>
        <source>Not applied: %1</source>
        <translation>No se aplicó: %1</translation>
    </message>
    <message>
        <source>Shape %1: %2</source>
        <translation>Forma %1: %2</translation>
    </message>
    <message>
        <source>Scene</source>
        <translation>Escena</translation>
    </message>
    <message>
        <source>%L1 shapes: %2</source>
        <translation>%L1 formas: %2</translation>
    </message>
    <message>
        <source>Select a shape to see and change its numbers here.</source>
        <translation>Selecciona una forma para ver y cambiar aquí sus números.</translation>
    </message>
</context>
<context>
    <name>colisa::PropertyForm</name>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Moving shapes bounce in a world</source>
        <translation>Las formas rebotan en un mundo</translation>
    </message>
    <message>
        <source>World</source>
        <translation>Mundo</translation>
    </message>
    <message>
        <source>Min</source>
        <translation>Mín.</translation>
    </message>
    <message>
        <source>Max</source>
        <translation>Máx.</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>Capa</translation>
    </message>
    <message>
        <source>Velocity</source>
        <translation>Velocidad</translation>
    </message>
    <message>
        <source>Spin (°/s)</source>
        <translation>Giro (°/s)</translation>
    </message>
    <message>
        <source>Spin</source>
        <translation>Giro</translation>
    </message>
    <message>
        <source>Static</source>
        <translation>Estática</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Posición</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Tamaño</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>Centro</translation>
    </message>
    <message>
        <source>Half size</source>
        <translation>Semiejes</translation>
    </message>
    <message>
        <source>Angle (°)</source>
        <translation>Ángulo (°)</translation>
    </message>
    <message>
        <source>End A</source>
        <translation>Extremo A</translation>
    </message>
    <message>
        <source>End B</source>
        <translation>Extremo B</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>Radio</translation>
    </message>
    <message>
        <source>%1, x</source>
        <translation>%1, x</translation>
    </message>
    <message>
        <source>%1, y</source>
        <translation>%1, y</translation>
    </message>
    <message>
        <source>Set %1</source>
        <translation>Cambiar %1</translation>
    </message>
    <message>
        <source>Sensor</source>
        <translation>Sensor</translation>
    </message>
    <message>
        <source>One-way platform</source>
        <translation>Plataforma de un sentido</translation>
    </message>
</context>
<context>
    <name>colisa::RecommendPanel</name>
    <message>
        <source>Recommend</source>
        <translation>Recomendar</translation>
    </message>
    <message>
        <source>within </source>
        <translation>en </translation>
    </message>
    <message>
        <source> s</source>
        <translation> s</translation>
    </message>
    <message>
        <source>The scene or a plugin has changed. Ask again.</source>
        <translation>La escena o un plugin ha cambiado. Vuelve a preguntar.</translation>
    </message>
    <message>
        <source>Advice</source>
        <translation>Consejo</translation>
    </message>
    <message>
        <source>Recommend a Chain</source>
        <translation>Recomendar una cadena</translation>
    </message>
    <message>
        <source>Not sure which broad phase to use? This tries each one on the open scene or recording, tunes the best, and says why it wins.</source>
        <translation>¿No sabes qué fase amplia usar? Esto prueba cada una en la escena o la grabación abierta, afina la mejor y explica por qué gana.</translation>
    </message>
    <message>
        <source>How long to spend on trying chains</source>
        <translation>Cuánto tiempo dedicar a probar cadenas</translation>
    </message>
    <message>
        <source>The chains that were tried</source>
        <translation>Las cadenas probadas</translation>
    </message>
    <message>
        <source>This scene has no shapes. Draw some, or open a level or an example.</source>
        <translation>Esta escena no tiene formas. Dibuja algunas, o abre un nivel o un ejemplo.</translation>
    </message>
</context>
<context>
    <name>colisa::ShapeEdits</name>
    <message>
        <source>Delete</source>
        <translation>Eliminar</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Duplicar</translation>
    </message>
    <message>
        <source>Nudge</source>
        <translation>Empujar</translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation>Girar</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>Voltear</translation>
    </message>
    <message>
        <source>Align</source>
        <translation>Alinear</translation>
    </message>
    <message>
        <source>Distribute</source>
        <translation>Distribuir</translation>
    </message>
    <message>
        <source>Convert to %1</source>
        <translation>Convertir en %1</translation>
    </message>
    <message>
        <source>The clipboard</source>
        <translation>El portapapeles</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Pegar</translation>
    </message>
    <message>
        <source>Fill Holes</source>
        <translation>Rellenar agujeros</translation>
    </message>
    <message>
        <source>Scale Scene</source>
        <translation>Escalar la escena</translation>
    </message>
</context>
<context>
    <name>colisa::ShapingBar</name>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>&amp;Union...</source>
        <translation>&amp;Unir...</translation>
    </message>
    <message>
        <source>Shift+U</source>
        <translation>Shift+U</translation>
    </message>
    <message>
        <source>&amp;Subtract...</source>
        <translation>&amp;Restar...</translation>
    </message>
    <message>
        <source>Shift+H</source>
        <translation>Shift+H</translation>
    </message>
    <message>
        <source>&amp;Intersect...</source>
        <translation>&amp;Intersecar...</translation>
    </message>
    <message>
        <source>Shift+I</source>
        <translation>Shift+I</translation>
    </message>
    <message>
        <source>&amp;Grow or Shrink...</source>
        <translation>&amp;Engrosar o encoger...</translation>
    </message>
    <message>
        <source>Shift+W</source>
        <translation>Shift+W</translation>
    </message>
    <message>
        <source>&amp;Merge Tiles...</source>
        <translation>&amp;Fusionar baldosas...</translation>
    </message>
    <message>
        <source>Shift+M</source>
        <translation>Shift+M</translation>
    </message>
    <message>
        <source>Sim&amp;plify...</source>
        <translation>&amp;Simplificar...</translation>
    </message>
    <message>
        <source>Shift+P</source>
        <translation>Shift+P</translation>
    </message>
    <message>
        <source>Split into &amp;Convex Pieces...</source>
        <translation>&amp;Dividir en piezas convexas...</translation>
    </message>
    <message>
        <source>Shift+X</source>
        <translation>Shift+X</translation>
    </message>
    <message>
        <source>&amp;Trace Art...</source>
        <translation>&amp;Calcar el arte...</translation>
    </message>
    <message>
        <source>Shift+T</source>
        <translation>Shift+T</translation>
    </message>
    <message>
        <source>updating...</source>
        <translation>actualizando...</translation>
    </message>
    <message>
        <source>Nothing would change.</source>
        <translation>No cambiaría nada.</translation>
    </message>
    <message>
        <source>Cannot be done: %1.</source>
        <translation>No se puede hacer: %1.</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Aplicar</translation>
    </message>
</context>
<context>
    <name>colisa::ShapingForm</name>
    <message>
        <source>the others from</source>
        <translation>las demás de</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>Distancia</translation>
    </message>
    <message>
        <source>Shrink</source>
        <translation>Encoger</translation>
    </message>
    <message>
        <source>Round corners</source>
        <translation>Esquinas redondas</translation>
    </message>
    <message>
        <source>Tolerance</source>
        <translation>Tolerancia</translation>
    </message>
    <message>
        <source>Box2D takes up to 8</source>
        <translation>Box2D admite hasta 8</translation>
    </message>
    <message>
        <source>Most vertices</source>
        <translation>Máx. de vértices</translation>
    </message>
</context>
<context>
    <name>colisa::StartScreen</name>
    <message>
        <source>Recent files</source>
        <translation>Archivos recientes</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>Ejemplos</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Lecciones</translation>
    </message>
    <message>
        <source>A workbench for 2D collision detection. Fix a level&apos;s shapes under Edit, race algorithms under Compare, and test your own code under Plugins. F1 opens the manual.</source>
        <translation>Un laboratorio de detección de colisiones en 2D. Arregla las formas de un nivel en Editar, enfrenta algoritmos en Comparar y prueba tu propio código en Plugins. F1 abre el manual.</translation>
    </message>
    <message>
        <source>Open a Level...</source>
        <translation>Abrir un nivel...</translation>
    </message>
    <message>
        <source>From Tiled, Godot or LDtk. It also opens scenes, tables and recordings of a game. Or drop a file on this window.</source>
        <translation>De Tiled, Godot o LDtk. También abre escenas, tablas y grabaciones de un juego. O suelta un archivo en esta ventana.</translation>
    </message>
    <message>
        <source>Draw a New Scene</source>
        <translation>Dibujar una escena nueva</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>None yet</source>
        <translation>Aún no hay ninguno</translation>
    </message>
</context>
<context>
    <name>colisa::StatusLine</name>
    <message>
        <source>Shapes: %L1 (%L2 colliding)</source>
        <translation>Formas: %L1 (%L2 en colisión)</translation>
    </message>
    <message>
        <source>Shapes: %L1 (%L2 colliding so far)</source>
        <translation>Formas: %L1 (%L2 en colisión por ahora)</translation>
    </message>
    <message>
        <source>x %1  y %2</source>
        <translation>x %1  y %2</translation>
    </message>
    <message>
        <source>Grid: %1</source>
        <translation>Cuadrícula: %1</translation>
    </message>
</context>
<context>
    <name>colisa::SweepPanel</name>
    <message>
        <source>Sweep</source>
        <translation>Barrido</translation>
    </message>
    <message>
        <source>this scene</source>
        <translation>esta escena</translation>
    </message>
    <message>
        <source>up to </source>
        <translation>hasta </translation>
    </message>
    <message>
        <source>against shapes</source>
        <translation>según las formas</translation>
    </message>
    <message>
        <source>against %1</source>
        <translation>según %1</translation>
    </message>
    <message>
        <source>The scene or a plugin has changed. Sweep again.</source>
        <translation>La escena o un plugin ha cambiado. Repite el barrido.</translation>
    </message>
    <message>
        <source>What to time them on. For more shapes than this scene has, copies of it are laid side by side.</source>
        <translation>Con qué cronometrarlas. Para más formas de las que tiene esta escena, se ponen copias de ella una junto a otra.</translation>
    </message>
    <message>
        <source>What was found</source>
        <translation>Lo que se ha encontrado</translation>
    </message>
    <message>
        <source>What to time them on</source>
        <translation>En qué medirlas</translation>
    </message>
    <message>
        <source>The most shapes to try</source>
        <translation>El máximo de formas que probar</translation>
    </message>
    <message>
        <source>What to vary: the number of shapes, or a detector&apos;s parameter</source>
        <translation>Qué variar: el número de formas o un parámetro de un detector</translation>
    </message>
    <message>
        <source>See how detectors cope as a scene grows. A sweep times the chains that are ticked under Compare on more and more shapes, and draws the times as a chart.</source>
        <translation>Mira cómo responden los detectores cuando la escena crece. Un barrido mide las cadenas marcadas en Comparar con cada vez más formas, y dibuja los tiempos en un gráfico.</translation>
    </message>
    <message>
        <source>Run a Sweep</source>
        <translation>Hacer un barrido</translation>
    </message>
</context>
<context>
    <name>colisa::TableChoices</name>
    <message>
        <source>Column</source>
        <translation>Columna</translation>
    </message>
    <message>
        <source>First value</source>
        <translation>Primer valor</translation>
    </message>
    <message>
        <source>Means</source>
        <translation>Significa</translation>
    </message>
    <message>
        <source>A &amp;box&apos;s x and y are</source>
        <translation>En una &amp;caja, x e y son</translation>
    </message>
    <message>
        <source>its centre</source>
        <translation>su centro</translation>
    </message>
    <message>
        <source>its corner</source>
        <translation>su esquina</translation>
    </message>
    <message>
        <source>&amp;Angles are in</source>
        <translation>Los á&amp;ngulos van en</translation>
    </message>
    <message>
        <source>degrees</source>
        <translation>grados</translation>
    </message>
    <message>
        <source>radians</source>
        <translation>radianes</translation>
    </message>
    <message>
        <source>&amp;Decimal mark</source>
        <translation>Separador &amp;decimal</translation>
    </message>
    <message>
        <source>as the numbers show</source>
        <translation>según los números</translation>
    </message>
    <message>
        <source>point</source>
        <translation>punto</translation>
    </message>
    <message>
        <source>comma</source>
        <translation>coma</translation>
    </message>
    <message>
        <source>(a property)</source>
        <translation>(propiedad)</translation>
    </message>
    <message>
        <source>a box&apos;s corners</source>
        <translation>las esquinas de una caja</translation>
    </message>
    <message>
        <source>a segment&apos;s ends</source>
        <translation>los extremos de un segmento</translation>
    </message>
    <message>
        <source>Choose</source>
        <translation>Elige</translation>
    </message>
    <message>
        <source>x&amp;0, y0, x1 and y1 are</source>
        <translation>x&amp;0, y0, x1 e y1 son</translation>
    </message>
    <message>
        <source>&amp;y points</source>
        <translation>&amp;y apunta</translation>
    </message>
    <message>
        <source>up</source>
        <translation>hacia arriba</translation>
    </message>
    <message>
        <source>down, as on a screen</source>
        <translation>hacia abajo, como en una pantalla</translation>
    </message>
    <message>
        <source>What each column means</source>
        <translation>Qué significa cada columna</translation>
    </message>
    <message>
        <source>The heading of a column in your file</source>
        <translation>El encabezado de una columna de tu archivo</translation>
    </message>
    <message>
        <source>What the first row has in that column</source>
        <translation>Lo que tiene la primera fila en esa columna</translation>
    </message>
    <message>
        <source>What colisa takes the column for. Change it if the guess is wrong</source>
        <translation>Cómo interpreta colisa la columna. Cámbialo si no acierta</translation>
    </message>
</context>
<context>
    <name>colisa::TimelineBar</name>
    <message>
        <source>&amp;Motion</source>
        <translation>&amp;Movimiento</translation>
    </message>
    <message>
        <source> s</source>
        <translation> s</translation>
    </message>
    <message>
        <source>The length of the timeline</source>
        <translation>La duración de la línea de tiempo</translation>
    </message>
    <message>
        <source>frame %1, %2 s</source>
        <translation>fotograma %1, %2 s</translation>
    </message>
    <message>
        <source>&amp;Rewind</source>
        <translation>&amp;Rebobinar</translation>
    </message>
    <message>
        <source>0</source>
        <translation>0</translation>
    </message>
    <message>
        <source>Step &amp;Back</source>
        <translation>Re&amp;troceder</translation>
    </message>
    <message>
        <source>,</source>
        <translation>,</translation>
    </message>
    <message>
        <source>&amp;Play or Pause</source>
        <translation>Reproducir o &amp;pausar</translation>
    </message>
    <message>
        <source>Ctrl+Space</source>
        <translation>Ctrl+Space</translation>
    </message>
    <message>
        <source>Step &amp;On</source>
        <translation>&amp;Avanzar</translation>
    </message>
    <message>
        <source>.</source>
        <translation>.</translation>
    </message>
    <message>
        <source>&amp;Check Every Frame</source>
        <translation>&amp;Comprobar todos los fotogramas</translation>
    </message>
    <message>
        <source> fps</source>
        <translation> fps</translation>
    </message>
    <message>
        <source>Frames a second. The fewer there are, the more touches they miss.</source>
        <translation>Fotogramas por segundo. Cuantos menos haya, más contactos se pierden.</translation>
    </message>
    <message>
        <source>Below the line: frames in which a pane, or the row chosen under Compare, has extra pairs (short) or is wrong (tall).
Above it: touches that fall between two frames.</source>
        <translation>Bajo la línea: fotogramas en los que una vista, o la fila elegida en Comparar, tiene pares de más (corta) o falla (larga).
Encima: toques que caen entre dos fotogramas.</translation>
    </message>
    <message>
        <source>Pre&amp;vious Wrong Frame</source>
        <translation>Fotograma erróneo a&amp;nterior</translation>
    </message>
    <message>
        <source>[</source>
        <translation>[</translation>
    </message>
    <message>
        <source>&amp;Next Wrong Frame</source>
        <translation>&amp;Siguiente fotograma erróneo</translation>
    </message>
    <message>
        <source>]</source>
        <translation>]</translation>
    </message>
    <message>
        <source>Take &amp;Frame Out as Scene</source>
        <translation>&amp;Extraer el fotograma como escena</translation>
    </message>
    <message>
        <source>%1-frame-%2</source>
        <translation>%1-fotograma-%2</translation>
    </message>
    <message>
        <source>Add a pane to check first</source>
        <translation>Añade antes una vista</translation>
    </message>
    <message>
        <source>Wrong frames: %L1 of %L2</source>
        <translation>Erróneos: %L1 de %L2</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Línea de tiempo</translation>
    </message>
    <message>
        <source>Frames a second</source>
        <translation>Fotogramas por segundo</translation>
    </message>
    <message>
        <source>No collision is missed between frames</source>
        <translation>No se pierde ninguna colisión entre fotogramas</translation>
    </message>
    <message>
        <source>Collisions missed between frames: %L1 of %L2</source>
        <translation>Colisiones perdidas entre fotogramas: %L1 de %L2</translation>
    </message>
    <message>
        <source>A game that tests only its frames misses a collision that starts and ends between two of them. Every collision is listed under Pairs.</source>
        <translation>Un juego que solo comprueba sus fotogramas pierde una colisión que empieza y acaba entre dos de ellos. Todas las colisiones aparecen en Pares.</translation>
    </message>
</context>
<context>
    <name>colisa::Tool</name>
    <message>
        <source>Not applied: %1</source>
        <translation>No se aplicó: %1</translation>
    </message>
    <message>
        <source>Draw %1</source>
        <translation>Dibujar %1</translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <translation>%1 × %2</translation>
    </message>
    <message>
        <source>radius %1</source>
        <translation>radio %1</translation>
    </message>
    <message>
        <source>%1 × %2 at %3°</source>
        <translation>%1 × %2 a %3°</translation>
    </message>
    <message>
        <source>length %1, radius %2</source>
        <translation>longitud %1, radio %2</translation>
    </message>
    <message>
        <source>%1° a second</source>
        <translation>%1° por segundo</translation>
    </message>
    <message>
        <source>%1, %2 a second</source>
        <translation>%1, %2 por segundo</translation>
    </message>
    <message>
        <source>Set Spin</source>
        <translation>Cambiar el giro</translation>
    </message>
    <message>
        <source>Set Velocity</source>
        <translation>Cambiar la velocidad</translation>
    </message>
    <message>
        <source>Insert Vertex</source>
        <translation>Insertar vértice</translation>
    </message>
    <message>
        <source>Delete Vertex</source>
        <translation>Eliminar vértice</translation>
    </message>
    <message>
        <source>Resize</source>
        <translation>Redimensionar</translation>
    </message>
    <message>
        <source>Move Vertex</source>
        <translation>Mover vértice</translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation>Girar</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Mover</translation>
    </message>
    <message>
        <source>Click each point. Enter finishes, Backspace steps back, Esc cancels.</source>
        <translation>Haz clic en cada punto. Intro termina, Retroceso quita el último y Esc cancela.</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>Seleccionar</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>Caja</translation>
    </message>
    <message>
        <source>Drag from corner to corner. Shift makes a square.</source>
        <translation>Arrastra de esquina a esquina. Mayús hace un cuadrado.</translation>
    </message>
    <message>
        <source>Oriented Box</source>
        <translation>Caja orientada</translation>
    </message>
    <message>
        <source>Drag along its length. Shift turns in steps of 15°.</source>
        <translation>Arrastra a lo largo. Mayús gira en pasos de 15°.</translation>
    </message>
    <message>
        <source>Circle</source>
        <translation>Círculo</translation>
    </message>
    <message>
        <source>Drag out from the centre. Shift keeps to whole grid steps.</source>
        <translation>Arrastra desde el centro. Mayús se ciñe a pasos enteros de la cuadrícula.</translation>
    </message>
    <message>
        <source>Capsule</source>
        <translation>Cápsula</translation>
    </message>
    <message>
        <source>Polygon</source>
        <translation>Polígono</translation>
    </message>
    <message>
        <source>Polyline</source>
        <translation>Polilínea</translation>
    </message>
    <message>
        <source>Motion</source>
        <translation>Movimiento</translation>
    </message>
    <message>
        <source>Drag from a shape to where it should be in a second. Shift-drag sideways sets its spin.</source>
        <translation>Arrastra desde una forma hasta donde deba estar en un segundo. Con Mayús, hacia un lado, fija su giro.</translation>
    </message>
    <message>
        <source>Probe</source>
        <translation>Sonda</translation>
    </message>
    <message>
        <source>Ray</source>
        <translation>Rayo</translation>
    </message>
    <message>
        <source>Drag out a ray to see what it hits. Shift makes a fan, for line of sight.</source>
        <translation>Traza un rayo para ver con qué choca. Mayús hace un abanico, para la línea de visión.</translation>
    </message>
    <message>
        <source>Cast</source>
        <translation>Lanzamiento</translation>
    </message>
    <message>
        <source>Drag a shape to see how far it can go. Shift turns in steps of 15°.</source>
        <translation>Arrastra una forma para ver hasta dónde llega. Mayús gira en pasos de 15°.</translation>
    </message>
    <message>
        <source>Place Art</source>
        <translation>Colocar el arte</translation>
    </message>
    <message>
        <source>Click or drag to select. Shift adds, Alt reaches covered shapes, Ctrl turns snapping off or on.</source>
        <translation>Haz clic o arrastra para seleccionar. Mayús añade, Alt llega a formas tapadas, Ctrl invierte el ajuste.</translation>
    </message>
    <message>
        <source>Drag out a box to see which shapes meet it. A click removes it.</source>
        <translation>Traza una caja para ver qué formas la tocan. Un clic la quita.</translation>
    </message>
</context>
<context>
    <name>colisa::TraceForm</name>
    <message>
        <source>Art layer</source>
        <translation>Capa de arte</translation>
    </message>
    <message>
        <source>A pixel is opaque if it has at least this alpha</source>
        <translation>Un píxel es opaco si tiene al menos este alfa</translation>
    </message>
    <message>
        <source>For a sheet: the size of each frame, in pixels</source>
        <translation>Para una hoja: el tamaño de cada fotograma, en píxeles</translation>
    </message>
    <message>
        <source>Kind of shape</source>
        <translation>Tipo de forma</translation>
    </message>
    <message>
        <source>Alpha</source>
        <translation>Alfa</translation>
    </message>
    <message>
        <source>Frames</source>
        <translation>Fotogramas</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>Caja</translation>
    </message>
    <message>
        <source>Oriented box</source>
        <translation>Caja orientada</translation>
    </message>
    <message>
        <source>Circle</source>
        <translation>Círculo</translation>
    </message>
    <message>
        <source>Capsule</source>
        <translation>Cápsula</translation>
    </message>
    <message>
        <source>Tolerance</source>
        <translation>Tolerancia</translation>
    </message>
    <message>
        <source>Polygon</source>
        <translation>Polígono</translation>
    </message>
</context>
<context>
    <name>colisa::VertexModel</name>
    <message>
        <source>x</source>
        <translation>x</translation>
    </message>
    <message>
        <source>y</source>
        <translation>y</translation>
    </message>
    <message>
        <source>Move Vertex</source>
        <translation>Mover vértice</translation>
    </message>
    <message>
        <source>Insert Vertex</source>
        <translation>Insertar vértice</translation>
    </message>
    <message>
        <source>Delete Vertex</source>
        <translation>Eliminar vértice</translation>
    </message>
    <message>
        <source>Insert a vertex after this one</source>
        <translation>Insertar un vértice después de este</translation>
    </message>
    <message>
        <source>Delete this vertex</source>
        <translation>Eliminar este vértice</translation>
    </message>
    <message>
        <source>Vertices</source>
        <translation>Vértices</translation>
    </message>
    <message>
        <source>hole %1: %2</source>
        <translation>agujero %1: %2</translation>
    </message>
    <message>
        <source>How far to the right the vertex is</source>
        <translation>Cuánto a la derecha está el vértice</translation>
    </message>
    <message>
        <source>How far up the vertex is</source>
        <translation>A qué altura está el vértice</translation>
    </message>
</context>
<context>
    <name>colisa::WhyPanel</name>
    <message>
        <source>Back</source>
        <translation>Atrás</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Siguiente</translation>
    </message>
    <message>
        <source>Pick a Pair for Me</source>
        <translation>Elegir un par por mí</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Pasos</translation>
    </message>
    <message>
        <source>See, step by step, how each detector decides whether two shapes collide. Select two shapes on the canvas, or choose a pair under Pairs. Or drag out a ray (E), to follow its search.</source>
        <translation>Mira, paso a paso, cómo decide cada detector si dos formas colisionan. Selecciona dos formas en el lienzo, o elige un par en Pares. O traza un rayo (E) para seguir su búsqueda.</translation>
    </message>
    <message>
        <source>A pair needs two shapes. Draw some first, or open an example from the File menu.</source>
        <translation>Un par necesita dos formas. Dibuja algunas, o abre un ejemplo desde el menú Archivo.</translation>
    </message>
    <message>
        <source>Whose steps to show</source>
        <translation>De quién mostrar los pasos</translation>
    </message>
    <message>
        <source>The panes&apos; detectors, or the usual ones</source>
        <translation>Los detectores de las vistas, o los habituales</translation>
    </message>
</context>
<context>
    <name>colisa::WindowParts</name>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
</context>
<context>
    <name>colisa::Workspace</name>
    <message>
        <source>Untitled</source>
        <translation>Sin título</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Open scenes</source>
        <translation>Escenas abiertas</translation>
    </message>
</context>
<context>
    <name>std</name>
    <message>
        <source>Dismissed</source>
        <translation>Descartados</translation>
    </message>
    <message>
        <source>Fix All</source>
        <translation>Arreglar todo</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Problemas</translation>
    </message>
</context>
</TS>
