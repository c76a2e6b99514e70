<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-colisa-scene">
    <comment>colisa scene</comment>
    <comment xml:lang="es">escena de colisa</comment>
    <sub-class-of type="application/json"/>
    <icon name="colisa"/>
    <glob pattern="*.colisa"/>
  </mime-type>
</mime-info>
