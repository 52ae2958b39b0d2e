## Why a class list cannot be read

list-no-names = No hay nombres en esta lista.
list-too-many = Esta lista es demasiado larga. Un grupo tiene como máximo { $most } alumnos.
list-too-large = Este archivo es demasiado grande. Una lista de clase ocupa como máximo { $megabytes } MB.
list-text-too-long = Este texto es demasiado largo para una lista de clase. Pega solo los nombres.
list-too-wide = La línea { $line } tiene más de { $most } columnas. Copia solo los nombres y pégalos.
list-name-too-long = El nombre de la línea { $line } tiene más de { $most } letras.
list-other-format = No se puede leer este tipo de archivo. Guarda la lista como .xlsx sin contraseña o como CSV, o pega los nombres.
list-damaged = Este libro está dañado. Guárdalo de nuevo o pega los nombres.
list-workbook-too-large = Este libro contiene demasiado para una lista de clase. Copia solo los nombres y pégalos.
list-several-sheets = Varias hojas podrían ser la lista: { $sheets }. Copia los nombres de una de ellas y pégalos.
list-several-classes = Parece que en la línea { $line } empieza otra clase. Usa una clase cada vez, o borra esa línea para hacer un solo grupo.
list-no-name-heading = La línea { $line } parece de encabezados, pero ninguno indica los nombres de los alumnos. Titula sus columnas Nombre y Apellidos, o Alumno.
list-which-column = No está claro qué columnas tienen los nombres de los alumnos. Titula solo esas Nombre y Apellidos, o Alumno.
list-unclear-commas = La línea { $line } podría ser un alumno o varios. Pon a cada alumno en su propia línea, sin comas.
list-more-cells = La línea { $line } tiene más celdas que encabezados. Pon entre comillas las celdas que lleven una coma.
list-open-quote = Unas comillas de la línea { $line } no se cierran.
list-several-lines = El nombre de la línea { $line } contiene un salto de línea. Pon a cada alumno en una sola línea.

## What was understood, and what was left out

list-only-sheet = Solo se lee esta hoja: { $sheet }.
list-title = La línea { $line } se toma como título.
list-header = La línea { $line } se toma como encabezado.
list-columns-left-out = Columnas omitidas: { $columns }
list-lines-left-out = { $count ->
    [one] Se omite la línea { $lines }: no se toma como alumno.
   *[other] Se omiten las líneas { $lines }: no se toman como alumnos.
}
list-trimmed = { $count ->
    [one] De la línea { $lines } solo se guarda el nombre.
   *[other] De las líneas { $lines } solo se guarda el nombre.
}
list-may-be-title = La línea { $line } se toma como alumno. Si es un título, termínala con dos puntos.
list-several-on-a-line = Los nombres de una misma línea se toman como alumnos distintos.
list-two-columns = Cada nombre se forma con dos columnas. Comprueba que ambas son del alumno y que el nombre va antes del apellido.
list-surname-before-comma = Lo que va antes de una coma se toma como apellido.
list-surname-in-capitals = Las palabras en mayúsculas se toman como apellido.
list-surname-guessed = { $count ->
    [one] Revisa la línea { $lines }: nada indica dónde acaban los apellidos.
   *[other] Revisa las líneas { $lines }: nada indica dónde acaban los apellidos.
}
list-mixed-classes = Estos alumnos son de varias clases, y se incluyen todos: { $classes }
list-shared-names = Aparecen más de una vez y se toman como alumnos distintos: { $names }
list-guessed-encoding = El archivo se lee como { $encoding }, que es una suposición. Revisa las letras con tilde.
