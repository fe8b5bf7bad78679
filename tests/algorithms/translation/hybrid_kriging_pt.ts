<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<!-- Compile with: lrelease hybrid_kriging_pt.ts -->
<TS version="2.1" language="pt">
<context>
    <name>@default</name>
    <message>
        <source>R² of {n} samples</source>
        <translation>R² de {n} amostras</translation>
    </message>
</context>
</TS>
