<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de">
<context>
    <name>Text</name>
    <message>
        <source>In all</source>
        <translation>Insgesamt</translation>
    </message>
    <message>
        <source>Line %1 was skipped as a title or a total.</source>
        <translation>Zeile %1 wurde als Titel oder Summe übersprungen.</translation>
    </message>
    <message>
        <source>%1 wins %2 of %3.</source>
        <translation>%1 gewinnt %2 von %3.</translation>
    </message>
    <message>
        <source>Drawn: %1. The median battle ends on move %2.</source>
        <translation>Unentschieden: %1. Im Median endet die Schlacht in Zug %2.</translation>
    </message>
    <message>
        <source>The median winner loses %1 of his men, and the loser %2.</source>
        <translation>Im Median verliert der Sieger %1 seiner Leute, der Verlierer %2.</translation>
    </message>
    <message>
        <source>Seed for the dice. The same seed gives the same dice.</source>
        <translation>Startwert für die Würfel. Derselbe Startwert ergibt dieselben Würfe.</translation>
    </message>
    <message>
        <source>Rule tables to lay over the standard ones.</source>
        <translation>Regeltabellen, die über die Standardtabellen gelegt werden.</translation>
    </message>
    <message>
        <source>The encoding of a roster that is not Unicode, such as windows-1252.</source>
        <translation>Die Kodierung einer Armeeliste, die nicht in Unicode vorliegt, etwa windows-1252.</translation>
    </message>
    <message>
        <source>The save to write.</source>
        <translation>Der zu schreibende Spielstand.</translation>
    </message>
    <message>
        <source>Replace the save if it exists.</source>
        <translation>Den Spielstand ersetzen, falls es ihn schon gibt.</translation>
    </message>
    <message>
        <source>Let the staff play on, saving after each month.</source>
        <translation>Den Stab weiterspielen lassen und nach jedem Monat speichern.</translation>
    </message>
    <message>
        <source>Stop after this many months. Without it, play to the end.</source>
        <translation>Nach so vielen Monaten anhalten. Ohne Angabe wird bis zum Ende gespielt.</translation>
    </message>
    <message>
        <source>Show what the player knows.</source>
        <translation>Zeigen, was der Spieler weiß.</translation>
    </message>
    <message>
        <source>Write the diary of the whole campaign, or a month&apos;s summary, as .pdf, .html or .md.</source>
        <translation>Das Tagebuch des ganzen Feldzugs oder einen Monatsbericht als .pdf, .html oder .md schreiben.</translation>
    </message>
    <message>
        <source>The Nth month, counted from 1.</source>
        <translation>Der N-te Monat, ab 1 gezählt.</translation>
    </message>
    <message>
        <source>The file to write.</source>
        <translation>Die zu schreibende Datei.</translation>
    </message>
    <message>
        <source>a4 or letter.</source>
        <translation>a4 oder letter.</translation>
    </message>
    <message>
        <source>Write the report of the Nth battle instead.</source>
        <translation>Stattdessen den Bericht der N-ten Schlacht schreiben.</translation>
    </message>
    <message>
        <source>Write the briefing for the battle that is waiting instead.</source>
        <translation>Stattdessen die Einweisung für die anstehende Schlacht schreiben.</translation>
    </message>
    <message>
        <source>Settle one procedure alone, and explain it.</source>
        <translation>Ein einzelnes Verfahren auswürfeln und erklären.</translation>
    </message>
    <message>
        <source>The faces of a named roll. Dice that are not given are rolled.</source>
        <translation>Die Augenzahlen eines benannten Wurfs. Nicht angegebene Würfel werden geworfen.</translation>
    </message>
    <message>
        <source>Give the exact odds of a procedure&apos;s headline result.</source>
        <translation>Die genauen Chancen für das Hauptergebnis eines Verfahrens angeben.</translation>
    </message>
    <message>
        <source>How many battles. One by default.</source>
        <translation>Anzahl der Schlachten. Vorgabe ist eine.</translation>
    </message>
    <message>
        <source>The country: open (the default), enclosed, forest, hills, marsh or mountains.</source>
        <translation>Die Landschaft: open (Vorgabe), enclosed, forest, hills, marsh oder mountains.</translation>
    </message>
    <message>
        <source>Play many games, and count how they end.</source>
        <translation>Viele Partien spielen und zählen, wie sie ausgehen.</translation>
    </message>
    <message>
        <source>How many.</source>
        <translation>Wie viele.</translation>
    </message>
    <message>
        <source>How many at once. By default, one for each core.</source>
        <translation>Wie viele zugleich. Vorgabe ist eine je Prozessorkern.</translation>
    </message>
    <message>
        <source>Open the window.</source>
        <translation>Das Fenster öffnen.</translation>
    </message>
    <message>
        <source>Each command has --help and --json, and works without a display.</source>
        <translation>Jeder Befehl kennt --help und --json und läuft ohne Bildschirm.</translation>
    </message>
    <message>
        <source>Print one JSON object.</source>
        <translation>Ein einzelnes JSON-Objekt ausgeben.</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>Diese Hilfe zeigen.</translation>
    </message>
    <message>
        <source>Usage: %1 [options]</source>
        <translation>Aufruf: %1 [Optionen]</translation>
    </message>
    <message>
        <source>%1, %2: %3</source>
        <translation>%1, %2: %3</translation>
    </message>
    <message>
        <source>Months played: %1 of %2. Victory points: %3, of %4 needed.</source>
        <translation>Gespielte Monate: %1 von %2. Siegpunkte: %3 von %4 nötigen.</translation>
    </message>
    <message>
        <source>Warning: %1</source>
        <translation>Warnung: %1</translation>
    </message>
    <message>
        <source>--%1 must be one of: %2.</source>
        <translation>--%1 muss einer dieser Werte sein: %2.</translation>
    </message>
    <message>
        <source>%1: no battle is waiting to be fought.</source>
        <translation>%1: Es steht keine Schlacht an.</translation>
    </message>
    <message>
        <source>%1: no battle has been fought yet.</source>
        <translation>%1: Es wurde noch keine Schlacht geschlagen.</translation>
    </message>
    <message>
        <source>%1 exists already. Give another name, or --force to replace it.</source>
        <translation>%1 gibt es schon. Geben Sie einen anderen Namen an oder --force, um die Datei zu ersetzen.</translation>
    </message>
    <message>
        <source>%1 begins in %2, with seed %3. It is saved as %4.</source>
        <translation>%1 beginnt im %2, mit Startwert %3. Gespeichert als %4.</translation>
    </message>
    <message>
        <source>Play stops here, at a battle. Open %1 in the window to print the briefing and enter the result.</source>
        <translation>Das Spiel hält hier vor einer Schlacht an. Öffnen Sie %1 im Fenster, um die Einweisung zu drucken und das Ergebnis einzutragen.</translation>
    </message>
    <message>
        <source>Nothing was left to play.</source>
        <translation>Es gab nichts mehr zu spielen.</translation>
    </message>
    <message>
        <source>%1: the name of a report must end in .pdf, .html or .md.</source>
        <translation>%1: Der Name eines Berichts muss auf .pdf, .html oder .md enden.</translation>
    </message>
    <message>
        <source>Wrote %1: %2.</source>
        <translation>%1 geschrieben: %2.</translation>
    </message>
    <message>
        <source>%1 is sound: %2.</source>
        <translation>%1 ist in Ordnung: %2.</translation>
    </message>
    <message>
        <source>a game of %1, in %2</source>
        <translation>eine Partie „%1“, im %2</translation>
    </message>
    <message>
        <source>a set of rule tables</source>
        <translation>ein Satz Regeltabellen</translation>
    </message>
    <message>
        <source>the scenario %1 (locations %2, centres %3, hosts %4)</source>
        <translation>das Szenario %1 (Orte: %2, Zentren: %3, Heere: %4)</translation>
    </message>
    <message>
        <source>--dice %1: the rolls of %2 are: %3.</source>
        <translation>--dice %1: Die Würfe von %2 sind: %3.</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keine</translation>
    </message>
    <message>
        <source>--dice %1: give the faces as numbers with commas between them.</source>
        <translation>--dice %1: Geben Sie die Augenzahlen durch Kommas getrennt an.</translation>
    </message>
    <message>
        <source>The roll &quot;%1&quot; is %2D%3 here, and too many faces were given.</source>
        <translation>Der Wurf „%1“ ist hier %2W%3; es wurden zu viele Augenzahlen angegeben.</translation>
    </message>
    <message>
        <source>The roll &quot;%1&quot; was not needed.</source>
        <translation>Der Wurf „%1“ wurde nicht gebraucht.</translation>
    </message>
    <message>
        <source>The exact odds of %1:</source>
        <translation>Die genauen Chancen für %1:</translation>
    </message>
    <message>
        <source>Procedures and their keys (those in brackets may be left out):</source>
        <translation>Verfahren und ihre Schlüssel (die in Klammern dürfen fehlen):</translation>
    </message>
    <message>
        <source>dice: %1</source>
        <translation>Würfel: %1</translation>
    </message>
    <message>
        <source>--%1 is needed.</source>
        <translation>--%1 ist erforderlich.</translation>
    </message>
    <message>
        <source>--%1 must be a whole number from %2 to %3.</source>
        <translation>--%1 muss eine ganze Zahl von %2 bis %3 sein.</translation>
    </message>
    <message>
        <source>--seed must be a whole number, 0 or more.</source>
        <translation>--seed muss eine ganze Zahl ab 0 sein.</translation>
    </message>
    <message>
        <source>%1, played by the %2 policy.</source>
        <translation>%1, gespielt mit der Strategie %2.</translation>
    </message>
    <message>
        <source>%1 is larger than the limit of %2 MB.</source>
        <translation>%1 überschreitet die Grenze von %2 MB.</translation>
    </message>
    <message>
        <source>%1 cannot be read: %2.</source>
        <translation>%1 kann nicht gelesen werden: %2.</translation>
    </message>
    <message>
        <source>it is a folder</source>
        <translation>Es ist ein Ordner</translation>
    </message>
    <message>
        <source>%1 cannot be read: there is no encoding called %2.</source>
        <translation>%1 kann nicht gelesen werden: Es gibt keine Kodierung namens %2.</translation>
    </message>
    <message>
        <source>%1 is not %2 text. Save it again as UTF-8, or for a roster choose its encoding (on the command line, --encoding windows-1252).</source>
        <translation>%1 ist kein Text in %2. Speichern Sie die Datei erneut als UTF-8 oder wählen Sie bei einer Armeeliste die Kodierung (auf der Befehlszeile: --encoding windows-1252).</translation>
    </message>
    <message>
        <source>%1 cannot be written: %2.</source>
        <translation>%1 kann nicht geschrieben werden: %2.</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1, Zeile %2: %3</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1 is neither a file nor a bundled scenario (%2), nor country:SEED.</source>
        <translation>%1 ist weder eine Datei noch ein mitgeliefertes Szenario (%2) noch country:SEED.</translation>
    </message>
    <message>
        <source>%1 cannot be written. %2</source>
        <translation>%1 kann nicht geschrieben werden. %2</translation>
    </message>
    <message>
        <source>%1 is open in another Scoutmaster. Close it there first.</source>
        <translation>%1 ist in einem anderen Scoutmaster geöffnet. Schließen Sie die Datei zuerst dort.</translation>
    </message>
    <message>
        <source>%1

An earlier copy of the game is kept as %2.</source>
        <translation>%1

Eine ältere Kopie des Spiels liegt unter %2.</translation>
    </message>
    <message>
        <source>%1 is not a picture in PNG, JPEG, TIFF or WebP.</source>
        <translation>%1 ist kein Bild im Format PNG, JPEG, TIFF oder WebP.</translation>
    </message>
    <message>
        <source>%1 has more than the limit of %2 million pixels.</source>
        <translation>%1 überschreitet die Grenze von %2 Millionen Pixeln.</translation>
    </message>
    <message>
        <source>The picture was reduced from %1 × %2 to %3 × %4 pixels. Your own file is unchanged.</source>
        <translation>Das Bild wurde von %1 × %2 auf %3 × %4 Pixel verkleinert. Ihre eigene Datei bleibt unverändert.</translation>
    </message>
    <message>
        <source>The map&apos;s picture, %1, is missing or damaged. The map is drawn without it, and plays the same.</source>
        <translation>Das Kartenbild %1 fehlt oder ist beschädigt. Die Karte wird ohne Bild gezeichnet und spielt sich genauso.</translation>
    </message>
    <message>
        <source>%1 into the flank of %2: wins %3, loses %4</source>
        <translation>%1 gegen %2 (in die Flanke): Sieg %3, Niederlage %4</translation>
    </message>
    <message>
        <source>%1 against %2: wins %3, loses %4</source>
        <translation>%1 gegen %2: Sieg %3, Niederlage %4</translation>
    </message>
    <message>
        <source>Your volley by %1 at %2: hits %3, twice %4</source>
        <translation>Ihre Salve (%1) auf %2: Treffer %3, doppelt %4</translation>
    </message>
    <message>
        <source>His volley by %1 at %2: hits %3, twice %4</source>
        <translation>Seine Salve (%1) auf %2: Treffer %3, doppelt %4</translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <translation>%1 × %2</translation>
    </message>
    <message>
        <source>and more</source>
        <translation>und weitere</translation>
    </message>
    <message>
        <source>Captured guns</source>
        <translation>Erbeutete Geschütze</translation>
    </message>
    <message>
        <source>Flankers</source>
        <translation>Umgehungstruppen</translation>
    </message>
    <message>
        <source>%1; %2 men. %3.</source>
        <translation>%1; %2 Mann. %3.</translation>
    </message>
    <message>
        <source>Range %1.</source>
        <translation>Reichweite %1.</translation>
    </message>
    <message>
        <source>The commander is with it.</source>
        <translation>Der Kommandeur ist dabei.</translation>
    </message>
    <message>
        <source>Charge</source>
        <translation>Angreifen</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Wenden</translation>
    </message>
    <message>
        <source>Fall back</source>
        <translation>Zurückweichen</translation>
    </message>
    <message>
        <source>Turn and march</source>
        <translation>Wenden und marschieren</translation>
    </message>
    <message>
        <source>Advance</source>
        <translation>Vorrücken</translation>
    </message>
    <message>
        <source>, if they stand</source>
        <translation>, falls sie standhalten</translation>
    </message>
    <message>
        <source>%1: %2 UD, for one action</source>
        <translation>%1: %2 UD, für eine Aktion</translation>
    </message>
    <message>
        <source>They could fire from there:</source>
        <translation>Von dort könnten sie feuern:</translation>
    </message>
    <message>
        <source>%1: %2 UD, for %3 of %4</source>
        <translation>%1: %2 UD, kostet %3 (verfügbar: %4)</translation>
    </message>
    <message>
        <source>The guns lose their shot.</source>
        <translation>Die Geschütze verlieren ihren Schuss.</translation>
    </message>
    <message>
        <source>It has no action to take just now.</source>
        <translation>Diese Truppe hat gerade keine Aktion.</translation>
    </message>
    <message>
        <source>Your officers command this corps.</source>
        <translation>Ihre Offiziere führen dieses Korps.</translation>
    </message>
    <message>
        <source>It is in melee.</source>
        <translation>Diese Truppe steht im Nahkampf.</translation>
    </message>
    <message>
        <source>It has moved in this bound.</source>
        <translation>Diese Truppe hat in diesem Halbzug schon gezogen.</translation>
    </message>
    <message>
        <source>Its corps has no pips left.</source>
        <translation>Das Korps hat keine Befehlspunkte mehr.</translation>
    </message>
    <message>
        <source>It is too far from its commander for the last pip.</source>
        <translation>Für den letzten Befehlspunkt ist der Kommandeur zu weit weg.</translation>
    </message>
    <message>
        <source>It is hemmed in, or needs more pips than are left.</source>
        <translation>Diese Truppe ist eingekeilt oder braucht mehr Befehlspunkte, als übrig sind.</translation>
    </message>
    <message>
        <source>GBADCR</source>
        <extracomment>The initials of general, brigadier, artillery, detached, command and reinforcement tokens.</extracomment>
        <translation>GBADKV</translation>
    </message>
    <message>
        <source>Temper?</source>
        <translation>Temperament?</translation>
    </message>
    <message>
        <source>No card yet</source>
        <translation>Noch keine Karte</translation>
    </message>
    <message>
        <source>No shot has been fired.</source>
        <translation>Noch ist kein Schuss gefallen.</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Estimate</source>
        <translation>Schätzung</translation>
    </message>
    <message>
        <source>Your men</source>
        <translation>Ihre Stärke</translation>
    </message>
    <message>
        <source>Reports</source>
        <translation>Meldungen</translation>
    </message>
    <message>
        <source>The truth</source>
        <translation>Tatsächlich</translation>
    </message>
    <message>
        <source>%1, as estimated</source>
        <translation>%1, geschätzt</translation>
    </message>
    <message>
        <source>%1, in battle</source>
        <translation>%1, in der Schlacht</translation>
    </message>
    <message>
        <source>My Campaign</source>
        <translation>Mein Feldzug</translation>
    </message>
    <message>
        <source>Enemy General %1</source>
        <translation>Feindgeneral %1</translation>
    </message>
    <message>
        <source>First Horse</source>
        <translation>Erstes Reiterregiment</translation>
    </message>
    <message>
        <source>Second Horse</source>
        <translation>Zweites Reiterregiment</translation>
    </message>
    <message>
        <source>Dragoons</source>
        <translation>Dragoner</translation>
    </message>
    <message>
        <source>First Foot</source>
        <translation>Erstes Fußregiment</translation>
    </message>
    <message>
        <source>Second Foot</source>
        <translation>Zweites Fußregiment</translation>
    </message>
    <message>
        <source>Third Foot</source>
        <translation>Drittes Fußregiment</translation>
    </message>
    <message>
        <source>The Train</source>
        <translation>Der Tross</translation>
    </message>
    <message>
        <source>General %1</source>
        <translation>General %1</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Alle Dateien (*)</translation>
    </message>
    <message>
        <source>disordered</source>
        <translation>ungeordnet</translation>
    </message>
    <message>
        <source>Two armies near Zell</source>
        <translation>Zwei Armeen bei Zell</translation>
    </message>
    <message>
        <source>Press the blue button on the right, “End the marching, and face the enemy”.</source>
        <translation>Drücken Sie rechts den blauen Knopf „Marsch beenden, auf zum Feind“.</translation>
    </message>
    <message>
        <source>The field, and a skirmish</source>
        <translation>Das Feld und ein Scharmützel</translation>
    </message>
    <message>
        <source>This is the ground between you, and any battle will be fought on it. Armies in contact play rounds: a skirmish if you wish, then a manoeuvre each. Only a skirmish brings you more reports.</source>
        <translation>Dies ist das Gelände zwischen Ihnen; hier wird auch eine Schlacht geschlagen. Armeen in Kontakt spielen Runden: auf Wunsch ein Scharmützel, dann je ein Manöver. Nur ein Scharmützel bringt Ihnen neue Meldungen.</translation>
    </message>
    <message>
        <source>The clash, and the estimate</source>
        <translation>Der Zusammenstoß und die Schätzung</translation>
    </message>
    <message>
        <source>Now you manoeuvre. Keilig waits to see what the enemy will do: press “Hold”.</source>
        <translation>Nun manövrieren Sie. Keilig wartet ab, was der Feind tut: Drücken Sie „Halten“.</translation>
    </message>
    <message>
        <source>He seeks better ground</source>
        <translation>Er sucht besseres Gelände</translation>
    </message>
    <message>
        <source>Dice choose for the enemy, by the odds as he sees them. At 1:2 he looked for better ground, and tried five sectors. Three tries passed, and he may keep two: his wood has grown large, and a farm has appeared.</source>
        <translation>Für den Feind entscheiden die Würfel, nach dem Kräfteverhältnis, wie er es sieht. Bei 1:2 suchte er besseres Gelände und versuchte es in fünf Sektoren. Drei Versuche gelangen, zwei darf er behalten: Sein Gehölz ist gewachsen, und ein Gehöft ist hinzugekommen.</translation>
    </message>
    <message>
        <source>The month ends</source>
        <translation>Der Monat endet</translation>
    </message>
    <message>
        <source>Press the blue button to begin the next month.</source>
        <translation>Drücken Sie den blauen Knopf, um den nächsten Monat zu beginnen.</translation>
    </message>
    <message>
        <source>A second skirmish</source>
        <translation>Ein zweites Scharmützel</translation>
    </message>
    <message>
        <source>You have the first turn again, and stay where you are. With only {reports} the estimate is a poor one: the shaded band on the chart is where the truth will lie four times in five. More reports will narrow it.</source>
        <translation>Sie sind wieder zuerst am Zug und bleiben, wo Sie sind. Mit nur {reports} taugt die Schätzung wenig: Im schattierten Band des Diagramms liegt die Wahrheit in vier von fünf Fällen. Weitere Meldungen machen es schmaler.</translation>
    </message>
    <message>
        <source>Beaten, but wiser</source>
        <translation>Geschlagen, aber klüger</translation>
    </message>
    <message>
        <source>A clear defeat, which gives him an edge of {edge}. But eight new reports say 5,000, so you now hold {reports} and the estimate is {estimate}. You still seem the stronger, and only his marsh and wood stand in your way.</source>
        <translation>Eine klare Niederlage, die ihm einen Vorteil von {edge} gibt. Doch acht neue Meldungen nennen 5.000; damit haben Sie nun {reports}, und die Schätzung liegt bei {estimate}. Sie scheinen noch immer stärker zu sein, und nur sein Sumpf und sein Gehölz stehen Ihnen im Weg.</translation>
    </message>
    <message>
        <source>Press “Lever him out”, to turn him out of that ground.</source>
        <translation>Drücken Sie „Ihn verdrängen“, um ihn aus diesem Gelände zu manövrieren.</translation>
    </message>
    <message>
        <source>Name the ground</source>
        <translation>Das Gelände benennen</translation>
    </message>
    <message>
        <source>He has chosen to dig in, but your manoeuvre comes first. Each item that you name gets one try. They are all named to begin with, and a click on the field lets one go or names it again.</source>
        <translation>Er will sich verschanzen, doch Ihr Manöver kommt zuerst. Für jedes Geländestück, das Sie benennen, gibt es einen Versuch. Anfangs sind alle benannt; ein Klick auf dem Feld wählt eines ab oder wieder an.</translation>
    </message>
    <message>
        <source>Click the farm to leave it out, so that the two marshes and two woods are named. Then press “Confirm”.</source>
        <translation>Klicken Sie auf das Gehöft, um es auszulassen, sodass die zwei Sümpfe und die zwei Gehölze benannt sind. Drücken Sie dann „Bestätigen“.</translation>
    </message>
    <message>
        <source>Two tries succeed</source>
        <translation>Zwei Versuche gelingen</translation>
    </message>
    <message>
        <source>Each try rolls a D10 for a target, then another that must not exceed it. His edge made your 1, 7, 4 and 8 each {edge} worse, against targets of 4, 7, 6 and 4. So one marsh and one wood can go.</source>
        <translation>Bei jedem Versuch bestimmt ein W10 den Zielwert, den ein zweiter nicht übertreffen darf. Sein Vorteil hat Ihre 1, 7, 4 und 8 um je {edge} verschlechtert, bei Zielwerten von 4, 7, 6 und 4. Ein Sumpf und ein Gehölz können also weg.</translation>
    </message>
    <message>
        <source>Keep both ticked, and press “Confirm”.</source>
        <translation>Lassen Sie beide angekreuzt und drücken Sie „Bestätigen“.</translation>
    </message>
    <message>
        <source>The armies meet</source>
        <translation>Die Armeen treffen aufeinander</translation>
    </message>
    <message>
        <source>The truth at last</source>
        <translation>Endlich die Wahrheit</translation>
    </message>
    <message>
        <source>Only now is his strength rolled. With {reports}, 6 or less on two dice would have proved the estimate right. An 8 makes it 20% out, and an even die says that he has fewer: {actual} men, and not {estimate}.</source>
        <translation>Erst jetzt wird seine Stärke ausgewürfelt. Bei {reports} hätten 6 oder weniger auf zwei Würfeln die Schätzung bestätigt. Mit einer 8 liegt sie um 20&#xa0;% daneben, und ein gerader Wurf besagt, dass er weniger hat: {actual} Mann statt {estimate}.</translation>
    </message>
    <message>
        <source>Where are the rest?</source>
        <translation>Wo ist der Rest?</translation>
    </message>
    <message>
        <source>The battle is yours to fight</source>
        <translation>Die Schlacht liegt bei Ihnen</translation>
    </message>
    <message>
        <source>There the published example ends, with your {present} men facing his {actual}. From here the dice are free. This game is for practice, and is kept only if you use File ▸ Save As.</source>
        <translation>Hier endet das veröffentlichte Beispiel: Ihre {present} Mann stehen seinen {actual} gegenüber. Von nun an fallen die Würfel frei. Dieses Spiel dient der Übung und bleibt nur mit Datei ▸ Speichern unter erhalten.</translation>
    </message>
    <message>
        <source>The map&apos;s own picture is missing</source>
        <translation>Das Bild der Karte fehlt</translation>
    </message>
    <message>
        <source>Your army, and its men</source>
        <translation>Ihre Armee und ihre Stärke</translation>
    </message>
    <message>
        <source>Scouts, and their squadrons</source>
        <translation>Späher und ihre Schwadronen</translation>
    </message>
    <message>
        <source>Markers: a possible enemy</source>
        <translation>Marker: möglicher Feind</translation>
    </message>
    <message>
        <source>A host: estimate (and reports)</source>
        <translation>Heer: Schätzung (Meldungen)</translation>
    </message>
    <message>
        <source>Your centre, and its loyalty</source>
        <translation>Ihr Zentrum mit Loyalität</translation>
    </message>
    <message>
        <source>A neutral centre</source>
        <translation>Neutrales Zentrum</translation>
    </message>
    <message>
        <source>An enemy centre</source>
        <translation>Feindliches Zentrum</translation>
    </message>
    <message>
        <source>A road</source>
        <translation>Straße</translation>
    </message>
    <message>
        <source>A track</source>
        <translation>Feldweg</translation>
    </message>
    <message>
        <source>A ford</source>
        <translation>Furt</translation>
    </message>
    <message>
        <source>Search from here</source>
        <translation>Von hier aus suchen</translation>
    </message>
    <message>
        <source>They rejoin the army.</source>
        <translation>Die Späher kehren zur Armee zurück.</translation>
    </message>
    <message>
        <source>%1 will give way, and lose his stragglers.</source>
        <translation>%1 wird weichen und seine Nachzügler verlieren.</translation>
    </message>
    <message>
        <source>Comes into contact with %1.</source>
        <translation>Kommt in Kontakt mit %1.</translation>
    </message>
    <message>
        <source>%1&apos;s army</source>
        <translation>Armee %1</translation>
    </message>
    <message>
        <source>Scouts at %1</source>
        <translation>Späher bei %1</translation>
    </message>
    <message>
        <source>%1, %2. Loyalty %3, garrison %4, worth %5.</source>
        <translation>%1, %2. Loyalität %3, Besatzung %4, Wert %5.</translation>
    </message>
    <message>
        <source>Under siege, with %1 to go.</source>
        <translation>Belagert, hält noch %1.</translation>
    </message>
    <message>
        <source>A possible enemy: %1.</source>
        <translation>Möglicher Feind: %1.</translation>
    </message>
    <message>
        <source>%1: %2 men.</source>
        <translation>%1: %2 Mann.</translation>
    </message>
    <message>
        <source>The chance is %1 that he has %2.</source>
        <translation>Mit einer Wahrscheinlichkeit von %1 hat er %2 Mann.</translation>
    </message>
    <message>
        <source>He is badly hurt, and will not fight until he has recruited.</source>
        <translation>Er ist schwer angeschlagen und kämpft erst wieder, wenn er Rekruten geworben hat.</translation>
    </message>
    <message>
        <source>His objective is %1.</source>
        <translation>Sein Ziel ist %1.</translation>
    </message>
    <message>
        <source>Choose one of the lit places.</source>
        <translation>Wählen Sie einen der hervorgehobenen Orte.</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1&#xa0;%</translation>
    </message>
    <message>
        <source>changed</source>
        <translation>geändert</translation>
    </message>
    <message>
        <source>What it costs to enter a location, and whether it is rough country (1) or not (0). Water is closed.</source>
        <translation>Was es kostet, einen Ort zu betreten, und ob er raues Land ist (1) oder nicht (0). Wasser ist gesperrt.</translation>
    </message>
    <message>
        <source>Scouts roll 3D6 at or under their party&apos;s target before they may search. The middle rows are added to the roll.</source>
        <translation>Späher müssen mit 3W6 höchstens den Zielwert ihres Trupps würfeln, bevor sie suchen dürfen. Die mittleren Zeilen werden zum Wurf addiert.</translation>
    </message>
    <message>
        <source>3D6 at or under this finds a host. The chances are for the first host: each one found makes the next harder.</source>
        <translation>Zeigen 3W6 höchstens diesen Wert, ist ein Heer gefunden. Die Chancen gelten für das erste Heer: Jedes gefundene erschwert das nächste.</translation>
    </message>
    <message>
        <source>How hard a host is to find, and how strong it is on paper when found.</source>
        <translation>Wie schwer ein Heer zu finden ist und welche Sollstärke es dann hat.</translation>
    </message>
    <message>
        <source>A host weighs each objective at its worth over the square of its distance. A centre is worth its victory points.</source>
        <translation>Ein Heer gewichtet jedes Ziel mit dessen Wert, geteilt durch das Quadrat der Entfernung. Ein Zentrum ist seine Siegpunkte wert.</translation>
    </message>
    <message>
        <source>What sways a neutral centre toward one side.</source>
        <translation>Was ein neutrales Zentrum auf eine Seite zieht.</translation>
    </message>
    <message>
        <source>The attacker rolls 2D6 and adds the rung of his odds against the garrison times its walls.</source>
        <translation>Der Angreifer wirft 2W6 und addiert die Stufe seines Kräfteverhältnisses zur Besatzung mal ihren Mauern.</translation>
    </message>
    <message>
        <source>Rolled at a month&apos;s end when every host that has appeared is destroyed.</source>
        <translation>Wird am Monatsende gewürfelt, wenn alle erschienenen Heere vernichtet sind.</translation>
    </message>
    <message>
        <source>The men whom the enemy sends to a skirmish.</source>
        <translation>Wie viele Leute der Feind in ein Scharmützel schickt.</translation>
    </message>
    <message>
        <source>Fewer dice are better. The more aggressive side takes one fewer, and the less aggressive one more.</source>
        <translation>Weniger Würfel sind besser. Die angriffslustigere Seite nimmt einen weniger, die andere einen mehr.</translation>
    </message>
    <message>
        <source>Read by the gap between the two margins in the clash.</source>
        <translation>Abzulesen nach dem Abstand der beiden Margen im Zusammenstoß.</translation>
    </message>
    <message>
        <source>A squadron that skirmishes in two rounds running is blown, and rolls 1D6 afterwards.</source>
        <translation>Eine Schwadron, die zwei Runden in Folge scharmützelt, ist erschöpft und wirft danach 1W6.</translation>
    </message>
    <message>
        <source>The strength that a batch of reports gives.</source>
        <translation>Die Stärke, die eine Serie von Meldungen nennt.</translation>
    </message>
    <message>
        <source>Add the rung of the odds as he sees them, and 1 if he is Bold or −1 if Cautious. The chances are before these.</source>
        <translation>Dazu kommen die Stufe des Kräfteverhältnisses, wie er es sieht, und 1 für Kühn oder −1 für Vorsichtig. Die Chancen gelten ohne diese Werte.</translation>
    </message>
    <message>
        <source>Rolled twice for each sector of a new field, but once for the very middle.</source>
        <translation>Wird für jeden Sektor eines neuen Feldes zweimal gewürfelt, für die Mitte nur einmal.</translation>
    </message>
    <message>
        <source>What a general finds when he seeks better ground.</source>
        <translation>Was ein General findet, wenn er besseres Gelände sucht.</translation>
    </message>
    <message>
        <source>The side that closed adds its edge; the chances are for no edge. A side that is dug in is always deployed.</source>
        <translation>Die Seite, die angerückt ist, addiert ihren Vorteil; die Chancen gelten ohne Vorteil. Eine verschanzte Seite ist immer aufgestellt.</translation>
    </message>
    <message>
        <source>On the day of battle, 2D6 at or under the score means that the estimate was right.</source>
        <translation>Zeigen 2W6 am Tag der Schlacht höchstens die Punktzahl, war die Schätzung richtig.</translation>
    </message>
    <message>
        <source>Changes to the chance that the missing men have gone round a flank.</source>
        <translation>Was die Chance verändert, dass die fehlenden Leute eine Flanke umgehen.</translation>
    </message>
    <message>
        <source>Each regiment of a side on the march rolls 1D6 each move.</source>
        <translation>Jedes Regiment einer Seite auf dem Marsch wirft in jedem Zug 1W6.</translation>
    </message>
    <message>
        <source>The men in a base, its protection and cohesion, and its melee factor against each class.</source>
        <translation>Die Mannstärke einer Base, ihr Schutz, ihre Kohäsion und ihr Nahkampffaktor gegen jede Klasse.</translation>
    </message>
    <message>
        <source>In UD, the width of a base. Light guns are the inferior and the fast.</source>
        <translation>In UD, der Breite einer Base. Als leicht gelten minderwertige und schnelle Geschütze.</translation>
    </message>
    <message>
        <source>In UD, by grade. Troops with a range of 0 do not shoot.</source>
        <translation>In UD, nach Güte. Truppen mit Reichweite 0 schießen nicht.</translation>
    </message>
    <message>
        <source>A commander&apos;s pips are half of 1D6 plus his value, rounded up, and one more.</source>
        <translation>Die Befehlspunkte eines Kommandeurs: die Hälfte der Summe aus 1W6 und seinem Wert, aufgerundet, plus eins.</translation>
    </message>
    <message>
        <source>Rolled by troops who evade a charge.</source>
        <translation>Wird für Truppen gewürfelt, die einem Angriff ausweichen.</translation>
    </message>
    <message>
        <source>Cohesion lost, by how much the shooter wins.</source>
        <translation>Verlorene Kohäsion nach dem Vorsprung des Schützen.</translation>
    </message>
    <message>
        <source>Cohesion lost, by the loser&apos;s margin. No base has more than 6.</source>
        <translation>Verlorene Kohäsion nach dem Rückstand des Verlierers. Keine Base hat mehr als 6.</translation>
    </message>
    <message>
        <source>How far hordes, swordsmen, lancers and fast pistols must advance after destroying an opponent.</source>
        <translation>Wie weit Horden, Schwertkämpfer, Lanzierer und schnelle Pistolenreiter nachsetzen müssen, wenn sie einen Gegner vernichtet haben.</translation>
    </message>
    <message>
        <source>Add the rung of the odds, 1 if he is Bold or −1 if Cautious, and −2 on good ground. The chances are before these.</source>
        <translation>Dazu kommen die Stufe des Kräfteverhältnisses, 1 für Kühn oder −1 für Vorsichtig und −2 in gutem Gelände. Die Chancen gelten ohne diese Werte.</translation>
    </message>
    <message>
        <source>Rolled by each regiment of yours that crossed or borders unexplored ground.</source>
        <translation>Wird für jedes Ihrer Regimenter gewürfelt, das unerkundetes Gelände durchquert hat oder daran grenzt.</translation>
    </message>
    <message>
        <source>Ace is 1, jack 11, queen 12 and king 13. The chances are for a full pack, and each suit has a quarter of its row&apos;s.</source>
        <translation>Ass zählt 1, Bube 11, Dame 12 und König 13. Die Chancen gelten für ein volles Deck; auf jede Farbe entfällt ein Viertel ihrer Zeile.</translation>
    </message>
    <message>
        <source>Add or take 1 for being stronger or weaker, and for a Bold or Cautious general, and take 1 if half are disordered or gone. The chances are before these.</source>
        <translation>Je 1 mehr oder weniger für Über- oder Unterlegenheit und für einen kühnen oder vorsichtigen General, 1 weniger, wenn die Hälfte ungeordnet oder verloren ist. Die Chancen gelten ohne diese Werte.</translation>
    </message>
    <message>
        <source>Send nobody</source>
        <translation>Niemanden schicken</translation>
    </message>
    <message>
        <source>Choose none</source>
        <translation>Nichts wählen</translation>
    </message>
    <message>
        <source>Send %1</source>
        <translation>%1 schicken</translation>
    </message>
    <message>
        <source>March %1 to %2</source>
        <translation>Mit %1 nach %2 marschieren</translation>
    </message>
    <message>
        <source>Ride the scouts to %1</source>
        <translation>Die Späher nach %1 schicken</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>%1 ±%2</source>
        <translation>%1 ±%2</translation>
    </message>
    <message>
        <source>Trials: %1. Battles: %2, of which won %3 and drawn %4.
On average you lose %5 men and the enemy %6, and loyalty nearby changes by %7.</source>
        <translation>Durchläufe: %1. Schlachten: %2, davon gewonnen %3 und unentschieden %4.
Im Schnitt verlieren Sie %5 Mann und der Feind %6; die Loyalität in der Nähe ändert sich um %7.</translation>
    </message>
    <message>
        <source>Which troops</source>
        <translation>Welche Truppen</translation>
    </message>
    <message>
        <source>What they are to do</source>
        <translation>Was sie tun sollen</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>Wo</translation>
    </message>
    <message>
        <source>Give this order</source>
        <translation>Befehl erteilen</translation>
    </message>
    <message>
        <source>What you drew</source>
        <translation>Was Sie gezogen haben</translation>
    </message>
    <message>
        <source>I drew this</source>
        <translation>Das habe ich gezogen</translation>
    </message>
    <message>
        <source>Who is exploring</source>
        <translation>Wer erkundet</translation>
    </message>
    <message>
        <source>%1, halted</source>
        <translation>%1, stehend</translation>
    </message>
    <message>
        <source>%1, moving</source>
        <translation>%1, in Bewegung</translation>
    </message>
    <message>
        <source>Exploration test</source>
        <translation>Erkundungstest</translation>
    </message>
    <message>
        <source>Whose formation</source>
        <translation>Wessen Formation</translation>
    </message>
    <message>
        <source>My formation</source>
        <translation>Meine Formation</translation>
    </message>
    <message>
        <source>His formation</source>
        <translation>Seine Formation</translation>
    </message>
    <message>
        <source>Against the enemy in sight</source>
        <translation>Gegenüber dem sichtbaren Feind</translation>
    </message>
    <message>
        <source>Stronger</source>
        <translation>Stärker</translation>
    </message>
    <message>
        <source>Weaker</source>
        <translation>Schwächer</translation>
    </message>
    <message>
        <source>Evenly matched</source>
        <translation>Gleich stark</translation>
    </message>
    <message>
        <source>Its state</source>
        <translation>Zustand</translation>
    </message>
    <message>
        <source>Half disordered</source>
        <translation>Halb ungeordnet</translation>
    </message>
    <message>
        <source>In good order</source>
        <translation>In guter Ordnung</translation>
    </message>
    <message>
        <source>Action table</source>
        <translation>Aktionstabelle</translation>
    </message>
    <message>
        <source>%1 men of %2</source>
        <translation>%1 von %2 Mann</translation>
    </message>
    <message>
        <source>Honour: %1, %2</source>
        <translation>Auszeichnung: %1, %2</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>Halten</translation>
    </message>
    <message>
        <source>Dig in</source>
        <translation>Verschanzen</translation>
    </message>
    <message>
        <source>Seek better ground</source>
        <translation>Gelände suchen</translation>
    </message>
    <message>
        <source>Lever him out</source>
        <translation>Ihn verdrängen</translation>
    </message>
    <message>
        <source>Close the range</source>
        <translation>Distanz verkürzen</translation>
    </message>
    <message>
        <source>The range has closed once this turn, and can close no further. This could only stop him opening it.</source>
        <translation>Die Distanz wurde in diesem Zug schon einmal verkürzt; mehr geht nicht. So können Sie ihn nur daran hindern, sie zu vergrößern.</translation>
    </message>
    <message>
        <source>Open the range</source>
        <translation>Distanz vergrößern</translation>
    </message>
    <message>
        <source>End the marching, and face the enemy</source>
        <translation>Marsch beenden, auf zum Feind</translation>
    </message>
    <message>
        <source>End the turn</source>
        <translation>Zug beenden</translation>
    </message>
    <message>
        <source>Not yet</source>
        <translation>Noch nicht</translation>
    </message>
    <message>
        <source>The battle is over</source>
        <translation>Die Schlacht ist vorbei</translation>
    </message>
    <message>
        <source>Begin the battle</source>
        <translation>Schlacht beginnen</translation>
    </message>
    <message>
        <source>End the bound</source>
        <translation>Halbzug beenden</translation>
    </message>
    <message>
        <source>Done: next token</source>
        <translation>Fertig: nächster Chip</translation>
    </message>
    <message>
        <source>Back to the campaign</source>
        <translation>Zurück zum Feldzug</translation>
    </message>
    <message>
        <source>Go on without a search</source>
        <translation>Ohne Suche weiter</translation>
    </message>
    <message>
        <source>Begin %1</source>
        <translation>%1 beginnen</translation>
    </message>
    <message>
        <source>Confirm</source>
        <translation>Bestätigen</translation>
    </message>
    <message>
        <source>Search %1</source>
        <translation>%1 absuchen</translation>
    </message>
    <message>
        <source>Draw for me</source>
        <translation>Für mich ziehen</translation>
    </message>
    <message>
        <source>Let the dice choose</source>
        <translation>Auswürfeln lassen</translation>
    </message>
    <message>
        <source>My skirmishers follow the action table</source>
        <translation>Meine Plänkler folgen der Aktionstabelle</translation>
    </message>
    <message>
        <source>My general comes only by the dice</source>
        <translation>Mein General kommt nur per Würfel</translation>
    </message>
    <message>
        <source>On my table, with an umpire</source>
        <translation>Am Tisch mit Spielleiter</translation>
    </message>
    <message>
        <source>You move the figures. The program rolls for arrivals and exploring, and keeps the cards and the tub.</source>
        <translation>Sie bewegen die Figuren. Das Programm würfelt für Ankunft und Erkundung und verwaltet Karten und Becher.</translation>
    </message>
    <message>
        <source>Draw a token</source>
        <translation>Chip ziehen</translation>
    </message>
    <message>
        <source>Close the move</source>
        <translation>Zug abschließen</translation>
    </message>
    <message>
        <source>Make your exploration tests first. This rolls for arrivals, and begins the next move.</source>
        <translation>Machen Sie zuerst Ihre Erkundungstests. Hiermit wird für die Ankunft gewürfelt, und der nächste Zug beginnt.</translation>
    </message>
    <message>
        <source>A shot is fired</source>
        <translation>Ein Schuss fällt</translation>
    </message>
    <message>
        <source>All is explored</source>
        <translation>Alles ist erkundet</translation>
    </message>
    <message>
        <source>Fall back to %1</source>
        <translation>Zurück nach %1</translation>
    </message>
    <message>
        <source>Send out scouts…</source>
        <translation>Späher aussenden…</translation>
    </message>
    <message>
        <source>Rejoin the army</source>
        <translation>Zurück zur Armee</translation>
    </message>
    <message>
        <source>Split the army…</source>
        <translation>Armee teilen…</translation>
    </message>
    <message>
        <source>Besiege (%1)</source>
        <translation>Belagern (%1)</translation>
    </message>
    <message>
        <source>Assault (%1)</source>
        <translation>Stürmen (%1)</translation>
    </message>
    <message>
        <source>Shelter</source>
        <translation>Schutz suchen</translation>
    </message>
    <message>
        <source>The army joins the garrison, out of contact, and surrenders if the place falls.</source>
        <translation>Die Armee verstärkt die Besatzung, ist außer Kontakt und ergibt sich, wenn der Ort fällt.</translation>
    </message>
    <message>
        <source>Sally out</source>
        <translation>Ausfall machen</translation>
    </message>
    <message>
        <source>Won on my table</source>
        <translation>Am Tisch gewonnen</translation>
    </message>
    <message>
        <source>You fought for %1 with figures in place of the screen test, and won.</source>
        <translation>Sie haben statt des Vorpostentests mit Figuren um %1 gekämpft und gewonnen.</translation>
    </message>
    <message>
        <source>Lost on my table</source>
        <translation>Am Tisch verloren</translation>
    </message>
    <message>
        <source>You fought for %1 with figures in place of the screen test, and lost.</source>
        <translation>Sie haben statt des Vorpostentests mit Figuren um %1 gekämpft und verloren.</translation>
    </message>
    <message>
        <source>Fight it on screen</source>
        <translation>Am Bildschirm kämpfen</translation>
    </message>
    <message>
        <source>Fight it on my own table</source>
        <translation>Am eigenen Tisch kämpfen</translation>
    </message>
    <message>
        <source>Officers: to the end</source>
        <translation>Offiziere: bis zum Ende</translation>
    </message>
    <message>
        <source>Leave it to my officers</source>
        <translation>Offizieren überlassen</translation>
    </message>
    <message>
        <source>They fight the rest of the battle at once, by the same rules.</source>
        <translation>Die Offiziere schlagen den Rest der Schlacht sofort, nach denselben Regeln.</translation>
    </message>
    <message>
        <source>Officers: this move</source>
        <translation>Offiziere: dieser Zug</translation>
    </message>
    <message>
        <source>Your troops follow their orders for the rest of this move.</source>
        <translation>Ihre Truppen folgen für den Rest dieses Zuges ihren Befehlen.</translation>
    </message>
    <message>
        <source>Officers: this bound</source>
        <translation>Offiziere: Halbzug</translation>
    </message>
    <message>
        <source>They spend the pips that are left, and end the bound.</source>
        <translation>Die Offiziere geben die übrigen Befehlspunkte aus und beenden den Halbzug.</translation>
    </message>
    <message>
        <source>Your officers give this corps its orders when you end each bound.</source>
        <translation>Ihre Offiziere erteilen diesem Korps seine Befehle, sobald Sie einen Halbzug beenden.</translation>
    </message>
    <message>
        <source>Withdraw…</source>
        <translation>Abziehen…</translation>
    </message>
    <message>
        <source>You give up the field, but escape pursuit.</source>
        <translation>Sie räumen das Feld, entgehen aber der Verfolgung.</translation>
    </message>
    <message>
        <source>Evade</source>
        <translation>Ausweichen</translation>
    </message>
    <message>
        <source>Evade (unhurt %1)</source>
        <translation>Ausweichen (heil: %1)</translation>
    </message>
    <message>
        <source>Stand</source>
        <translation>Standhalten</translation>
    </message>
    <message>
        <source>Stand and skirmish…</source>
        <translation>Scharmützel annehmen…</translation>
    </message>
    <message>
        <source>%1, %2 men</source>
        <translation>%1, %2 Mann</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Regiment</source>
        <translation>Regiment</translation>
    </message>
    <message>
        <source>Men</source>
        <translation>Mann</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Verloren</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Anteil</translation>
    </message>
    <message>
        <source>What you believed, and what was there</source>
        <translation>Was Sie glaubten und was da war</translation>
    </message>
    <message>
        <source>On paper</source>
        <translation>Sollstärke</translation>
    </message>
    <message>
        <source>Your estimate</source>
        <translation>Ihre Schätzung</translation>
    </message>
    <message>
        <source>Likely (%1)</source>
        <translation>Spanne (%1)</translation>
    </message>
    <message>
        <source>Your error</source>
        <translation>Ihr Irrtum</translation>
    </message>
    <message>
        <source>Against %1</source>
        <translation>Gegen %1</translation>
    </message>
    <message>
        <source>The day</source>
        <translation>Der Verlauf</translation>
    </message>
    <message>
        <source>The losses of %1</source>
        <translation>Verluste: %1</translation>
    </message>
    <message>
        <source>The field is bare.</source>
        <translation>Das Feld ist kahl.</translation>
    </message>
    <message>
        <source>%1 (half of a large feature)</source>
        <translation>%1 (Hälfte eines großen Geländestücks)</translation>
    </message>
    <message>
        <source>Terrain</source>
        <translation>Gelände</translation>
    </message>
    <message>
        <source>Sector</source>
        <translation>Sektor</translation>
    </message>
    <message>
        <source>From your left</source>
        <translation>Von links</translation>
    </message>
    <message>
        <source>From your edge</source>
        <translation>Von Ihrer Kante</translation>
    </message>
    <message>
        <source>Width × depth</source>
        <translation>Breite × Tiefe</translation>
    </message>
    <message>
        <source>Exploring</source>
        <translation>Erkundung</translation>
    </message>
    <message>
        <source>Areas are %1 square, and your own third starts explored. As each move closes, each regiment of yours that crossed or borders unexplored ground rolls 1D12: %2 if light, %3 if it stood still, %4 if cavalry. On %5 or more, draw a card. Then mark what it can see as explored.</source>
        <translation>Die Bereiche messen %1 im Quadrat; Ihr eigenes Drittel ist von Anfang an erkundet. Am Ende jedes Zuges wirft jedes Ihrer Regimenter, das unerkundetes Gelände durchquert hat oder daran grenzt, 1W12: %2 für leichte Truppen, %3 im Stand, %4 für Kavallerie. Ziehen Sie bei %5 oder mehr eine Karte. Markieren Sie dann, was es sehen kann, als erkundet.</translation>
    </message>
    <message>
        <source>Who acts</source>
        <translation>Wer handelt</translation>
    </message>
    <message>
        <source>Rolls to make on each move</source>
        <translation>Würfe in jedem Zug</translation>
    </message>
    <message>
        <source>%1+ on move %2</source>
        <translation>%1+ in Zug %2</translation>
    </message>
    <message>
        <source>Each regiment of a side on the march rolls 1D6, and arrives on %1. One that still fails misses the battle.</source>
        <translation>Jedes Regiment einer Seite auf dem Marsch wirft 1W6 und trifft ein bei %1. Gelingt es auch dann nicht, verpasst es die Schlacht.</translation>
    </message>
    <message>
        <source>None: there is no danger of outflanking.</source>
        <translation>Keine: Es droht keine Umgehung.</translation>
    </message>
    <message>
        <source>On each of moves %1 to %2, until they come, enemy flankers arrive on a D100 of %3 or less. They number 2D6 × %4 men. Roll a die for the flank: 1 to 3 your left, 4 to 6 your right.</source>
        <translation>In jedem der Züge %1 bis %2 treffen feindliche Umgehungstruppen ein, wenn ein W100 höchstens %3 zeigt; danach entfällt der Wurf. Es kommen 2W6 × %4 Mann. Würfeln Sie die Flanke aus: 1 bis 3 Ihre linke, 4 bis 6 Ihre rechte.</translation>
    </message>
    <message>
        <source>Troops</source>
        <translation>Truppen</translation>
    </message>
    <message>
        <source>Bases</source>
        <translation>Basen</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>Figuren</translation>
    </message>
    <message>
        <source>Men lost</source>
        <translation>Verluste</translation>
    </message>
    <message>
        <source>The result</source>
        <translation>Das Ergebnis</translation>
    </message>
    <message>
        <source>The enemy&apos;s edge</source>
        <translation>Tischkante des Feindes</translation>
    </message>
    <message>
        <source>Your edge</source>
        <translation>Ihre Tischkante</translation>
    </message>
    <message>
        <source>The field</source>
        <translation>Das Feld</translation>
    </message>
    <message>
        <source>For bases %1 mm wide, the table is %2 × %3 %4. All measures are in %4.</source>
        <translation>Bei %1 mm breiten Basen misst der Tisch %2 × %3 %4. Alle Maße in %4.</translation>
    </message>
    <message>
        <source>inches</source>
        <translation>Zoll</translation>
    </message>
    <message>
        <source>centimetres</source>
        <translation>Zentimeter</translation>
    </message>
    <message>
        <source>The meeting</source>
        <translation>Das Aufeinandertreffen</translation>
    </message>
    <message>
        <source>You are %1; the enemy is %2.</source>
        <translation>Sie sind %1; der Feind ist %2.</translation>
    </message>
    <message>
        <source>You closed the range.</source>
        <translation>Sie haben die Distanz verkürzt.</translation>
    </message>
    <message>
        <source>He closed the range.</source>
        <translation>Er hat die Distanz verkürzt.</translation>
    </message>
    <message>
        <source>You expected %1 men, on %2.</source>
        <translation>Sie haben %1 Mann erwartet, gestützt auf %2.</translation>
    </message>
    <message>
        <source>Orders of battle</source>
        <translation>Schlachtordnungen</translation>
    </message>
    <message>
        <source>The enemy&apos;s sheet</source>
        <translation>Das Blatt des Feindes</translation>
    </message>
    <message>
        <source>Keep it face down until his troops are found</source>
        <translation>Verdeckt liegen lassen, bis seine Truppen entdeckt sind</translation>
    </message>
    <message>
        <source>Flankers who arrived: %1    Flankers lost: %1</source>
        <translation>Umgehungstruppen eingetroffen: %1    Davon verloren: %1</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>Seite %1 von %2</translation>
    </message>
    <message>
        <source>The army</source>
        <translation>Die Armee</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Änderung</translation>
    </message>
    <message>
        <source>%1, besieged</source>
        <translation>%1, belagert</translation>
    </message>
    <message>
        <source>The centres</source>
        <translation>Die Zentren</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>Zentrum</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>Held</source>
        <translation>Besitz</translation>
    </message>
    <message>
        <source>Loyalty</source>
        <translation>Loyalität</translation>
    </message>
    <message>
        <source>Victory points: %1, of %2 needed.</source>
        <translation>Siegpunkte: %1 (nötig: %2).</translation>
    </message>
    <message>
        <source>Intelligence of %1</source>
        <translation>Feindlage: %1</translation>
    </message>
    <message>
        <source>His host is destroyed.</source>
        <translation>Sein Heer ist vernichtet.</translation>
    </message>
    <message>
        <source>Intelligence</source>
        <translation>Feindlage</translation>
    </message>
    <message>
        <source>No enemy host is known to be in the field.</source>
        <translation>Von einem feindlichen Heer im Feld ist nichts bekannt.</translation>
    </message>
    <message>
        <source>The dice</source>
        <translation>Die Würfel</translation>
    </message>
    <message>
        <source>Roll</source>
        <translation>Wurf</translation>
    </message>
    <message>
        <source>Working</source>
        <translation>Rechnung</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabelle</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>The map of %1</source>
        <translation>Die Karte im %1</translation>
    </message>
    <message>
        <source>What happened</source>
        <translation>Was geschah</translation>
    </message>
    <message>
        <source>A diary of the campaign, from %1</source>
        <translation>Ein Tagebuch des Feldzugs, ab %1</translation>
    </message>
    <message>
        <source>The map at the start</source>
        <translation>Die Karte zu Beginn</translation>
    </message>
    <message>
        <source>The seed of its dice is %1.</source>
        <translation>Der Startwert der Würfel ist %1.</translation>
    </message>
    <message>
        <source>%1, %2 to %3</source>
        <translation>%1, %2 bis %3</translation>
    </message>
    <message>
        <source>Your dice</source>
        <translation>Ihre Würfel</translation>
    </message>
    <message>
        <source>The enemy&apos;s dice</source>
        <translation>Die Würfel des Feindes</translation>
    </message>
    <message>
        <source>The campaign&apos;s marches</source>
        <translation>Die Märsche des Feldzugs</translation>
    </message>
    <message>
        <source>Victory points</source>
        <translation>Siegpunkte</translation>
    </message>
    <message>
        <source>The battles</source>
        <translation>Die Schlachten</translation>
    </message>
    <message>
        <source>Strengths</source>
        <translation>Stärken</translation>
    </message>
    <message>
        <source>The regiments</source>
        <translation>Die Regimenter</translation>
    </message>
    <message>
        <source>Some rolls want low dice and some want high, so neither mean is a measure of luck. The umpire&apos;s dice and sealed dice are not counted.</source>
        <translation>Manche Würfe sollen niedrig ausfallen, andere hoch; keiner der Mittelwerte misst also das Glück. Die Würfe des Spielleiters und verdeckte Würfe zählen nicht mit.</translation>
    </message>
    <message>
        <source>The campaign in review</source>
        <translation>Der Feldzug im Rückblick</translation>
    </message>
    <message>
        <source>expected
%1</source>
        <translation>erwartet
%1</translation>
    </message>
    <message>
        <source>a win takes %1 and a draw %2</source>
        <translation>ein Sieg erfordert %1, ein Unentschieden %2</translation>
    </message>
    <message>
        <source>a win takes %1</source>
        <translation>ein Sieg erfordert %1</translation>
    </message>
    <message>
        <source>★ %1</source>
        <translation>★ %1</translation>
    </message>
    <message>
        <source>The campaign so far</source>
        <translation>Der bisherige Feldzug</translation>
    </message>
    <message>
        <source>This is month %1 of %2. Your victory points stand at %3; at the end, %4.</source>
        <translation>Dies ist Monat %1 von %2. Ihre Siegpunkte stehen bei %3; am Ende gilt: %4.</translation>
    </message>
    <message>
        <source>%1. You have %2, where %3.</source>
        <translation>%1. Sie haben %2; %3.</translation>
    </message>
    <message>
        <source>%1, which ends the campaign whatever the points. You had %2, where %3.</source>
        <translation>%1; damit endet der Feldzug ungeachtet der Punkte. Sie hatten %2; %3.</translation>
    </message>
    <message>
        <source>No D%1 has been thrown.</source>
        <translation>Es wurde kein W%1 geworfen.</translation>
    </message>
    <message>
        <source>%1 D%2 averaged %3. So many fair dice average %4, give or take %5 (one standard error).</source>
        <translation>%1 W%2 ergaben im Mittel %3. So viele faire Würfel ergeben im Mittel %4, plus/minus %5 (ein Standardfehler).</translation>
    </message>
    <message>
        <source>That is too few to judge by.</source>
        <translation>Das sind zu wenige für ein Urteil.</translation>
    </message>
    <message>
        <source>That is within the ordinary run of chance.</source>
        <translation>Das liegt im Rahmen des Zufalls.</translation>
    </message>
    <message>
        <source>That is unusually high: fair dice stray so far %1 of the time.</source>
        <translation>Das ist ungewöhnlich hoch: Faire Würfel weichen in %1 der Fälle so weit ab.</translation>
    </message>
    <message>
        <source>That is unusually low: fair dice stray so far %1 of the time.</source>
        <translation>Das ist ungewöhnlich niedrig: Faire Würfel weichen in %1 der Fälle so weit ab.</translation>
    </message>
    <message>
        <source>gained</source>
        <translation>gewonnen</translation>
    </message>
    <message>
        <source>lost</source>
        <translation>verloren</translation>
    </message>
    <message>
        <source>Battles</source>
        <translation>Schlachten</translation>
    </message>
    <message>
        <source>%1 won, %2 lost</source>
        <translation>%1 gewonnen, %2 verloren</translation>
    </message>
    <message>
        <source>Worth</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>Battle</source>
        <translation>Schlacht</translation>
    </message>
    <message>
        <source>Month</source>
        <translation>Monat</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>Gegner</translation>
    </message>
    <message>
        <source>His men</source>
        <translation>Seine Stärke</translation>
    </message>
    <message>
        <source>At the start</source>
        <translation>Zu Beginn</translation>
    </message>
    <message>
        <source>Recruits</source>
        <translation>Rekruten</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Jetzt</translation>
    </message>
    <message>
        <source>Honours</source>
        <translation>Ehrungen</translation>
    </message>
    <message numerus="yes">
        <source>%Ln regiment(s)</source>
        <translation>
            <numerusform>%Ln Regiment</numerusform>
            <numerusform>%Ln Regimenter</numerusform>
        </translation>
    </message>
    <message>
        <source>Markers in the stack</source>
        <translation>Marker im Stapel</translation>
    </message>
    <message>
        <source>Screen test</source>
        <translation>Vorpostentest</translation>
    </message>
    <message>
        <source>Scouts try to slip through the enemy&apos;s screen to search a stack.</source>
        <translation>Späher versuchen, durch die feindlichen Vorposten zu schlüpfen, um einen Stapel abzusuchen.</translation>
    </message>
    <message>
        <source>Squadrons scouting</source>
        <translation>Spähende Schwadronen</translation>
    </message>
    <message>
        <source>In rough country</source>
        <translation>In rauem Land</translation>
    </message>
    <message>
        <source>In winter</source>
        <translation>Im Winter</translation>
    </message>
    <message>
        <source>In or next to a centre of yours</source>
        <translation>In oder neben einem Ihrer Zentren</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suche</translation>
    </message>
    <message>
        <source>Is there a host behind the rumours?</source>
        <translation>Steckt ein Heer hinter den Gerüchten?</translation>
    </message>
    <message>
        <source>Searched by</source>
        <translation>Suche durch</translation>
    </message>
    <message>
        <source>Hosts already found</source>
        <translation>Schon gefundene Heere</translation>
    </message>
    <message>
        <source>holds back (−SA)</source>
        <translation>hält sie zurück (−SF)</translation>
    </message>
    <message>
        <source>lets it be</source>
        <translation>lässt sie gewähren</translation>
    </message>
    <message>
        <source>urges them on (+SA)</source>
        <translation>treibt sie an (+SF)</translation>
    </message>
    <message>
        <source>The general&apos;s ability (SA)</source>
        <translation>Fähigkeit des Generals (SF)</translation>
    </message>
    <message>
        <source>His strength on paper</source>
        <translation>Seine Sollstärke</translation>
    </message>
    <message>
        <source>Your estimate of him</source>
        <translation>Ihre Schätzung seiner Stärke</translation>
    </message>
    <message>
        <source>Your edge from the last skirmish</source>
        <translation>Ihr Vorteil aus dem letzten Scharmützel</translation>
    </message>
    <message>
        <source>Skirmish</source>
        <translation>Scharmützel</translation>
    </message>
    <message>
        <source>The outposts fight for news of the enemy, and for the upper hand.</source>
        <translation>Die Vorposten kämpfen um Nachricht vom Feind und um die Oberhand.</translation>
    </message>
    <message>
        <source>Horsemen that you send</source>
        <translation>Reiter, die Sie schicken</translation>
    </message>
    <message>
        <source>Musketeers that you send</source>
        <translation>Musketiere, die Sie schicken</translation>
    </message>
    <message>
        <source>Your general&apos;s ability (SA)</source>
        <translation>Fähigkeit Ihres Generals (SF)</translation>
    </message>
    <message>
        <source>Your general</source>
        <translation>Ihr General</translation>
    </message>
    <message>
        <source>His general&apos;s ability (SA)</source>
        <translation>Fähigkeit seines Generals (SF)</translation>
    </message>
    <message>
        <source>His general</source>
        <translation>Sein General</translation>
    </message>
    <message>
        <source>Weighs every batch of reports into one figure. No dice are needed.</source>
        <translation>Verrechnet alle Serien von Meldungen zu einer Zahl. Würfel sind nicht nötig.</translation>
    </message>
    <message>
        <source>Reports, and the strength that they gave</source>
        <translation>Meldungen und die genannte Stärke</translation>
    </message>
    <message>
        <source>Changing the ground</source>
        <translation>Gelände verändern</translation>
    </message>
    <message>
        <source>A general tries to add, move or remove items of terrain.</source>
        <translation>Ein General versucht, Geländestücke hinzuzufügen, zu versetzen oder zu entfernen.</translation>
    </message>
    <message>
        <source>Items tried for</source>
        <translation>Zahl der Versuche</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Distanz</translation>
    </message>
    <message>
        <source>A general tries to close, keep or open the distance between the armies.</source>
        <translation>Ein General versucht, die Distanz zwischen den Armeen zu verkürzen, zu halten oder zu vergrößern.</translation>
    </message>
    <message>
        <source>He means to</source>
        <translation>Er will</translation>
    </message>
    <message>
        <source>close the range</source>
        <translation>die Distanz verkürzen</translation>
    </message>
    <message>
        <source>keep the range</source>
        <translation>die Distanz halten</translation>
    </message>
    <message>
        <source>open the range</source>
        <translation>die Distanz vergrößern</translation>
    </message>
    <message>
        <source>Actual strength</source>
        <translation>Tatsächliche Stärke</translation>
    </message>
    <message>
        <source>On the day of battle, how many men has he really?</source>
        <translation>Wie viele Leute hat er am Tag der Schlacht wirklich?</translation>
    </message>
    <message>
        <source>Reports behind it</source>
        <translation>Meldungen dahinter</translation>
    </message>
    <message>
        <source>Men that he has lost</source>
        <translation>Seine bisherigen Verluste</translation>
    </message>
    <message>
        <source>Most that he sent to a skirmish</source>
        <translation>Sein größter Einsatz im Scharmützel</translation>
    </message>
    <message>
        <source>Outflanking</source>
        <translation>Umgehung</translation>
    </message>
    <message>
        <source>He shows fewer men than you expected. Are the rest going round?</source>
        <translation>Er zeigt weniger Leute als erwartet. Umgeht Sie der Rest?</translation>
    </message>
    <message>
        <source>Men that he shows</source>
        <translation>Seine sichtbare Stärke</translation>
    </message>
    <message>
        <source>Your own men</source>
        <translation>Ihre eigene Stärke</translation>
    </message>
    <message>
        <source>His general is Cautious</source>
        <translation>Sein General ist vorsichtig</translation>
    </message>
    <message>
        <source>Arrival</source>
        <translation>Ankunft</translation>
    </message>
    <message>
        <source>When does one regiment of an army on the march reach the field?</source>
        <translation>Wann erreicht ein Regiment einer marschierenden Armee das Feld?</translation>
    </message>
    <message>
        <source>Friends alongside</source>
        <translation>Nachbarn</translation>
    </message>
    <message>
        <source>Ranks behind</source>
        <translation>Glieder dahinter</translation>
    </message>
    <message>
        <source>Overlaps in its favour</source>
        <translation>Überlappungen</translation>
    </message>
    <message>
        <source>Cohesion already lost</source>
        <translation>Kohäsionsverlust</translation>
    </message>
    <message>
        <source>Shooting</source>
        <translation>Beschuss</translation>
    </message>
    <message>
        <source>One volley, from one base or several, at one target.</source>
        <translation>Eine Salve von einer oder mehreren Basen auf ein Ziel.</translation>
    </message>
    <message>
        <source>Shooter</source>
        <translation>Schütze</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>Range in UD</source>
        <translation>Abstand (UD)</translation>
    </message>
    <message>
        <source>Bases shooting</source>
        <translation>Schützenbasen</translation>
    </message>
    <message>
        <source>The leading shooter is disordered</source>
        <translation>Der Hauptschütze ist ungeordnet</translation>
    </message>
    <message>
        <source>The target is in cover</source>
        <translation>Das Ziel ist in Deckung</translation>
    </message>
    <message>
        <source>Melee</source>
        <translation>Nahkampf</translation>
    </message>
    <message>
        <source>One round between two bases.</source>
        <translation>Eine Runde zwischen zwei Basen.</translation>
    </message>
    <message>
        <source>Attacker</source>
        <translation>Angreifer</translation>
    </message>
    <message>
        <source>Defender</source>
        <translation>Verteidiger</translation>
    </message>
    <message>
        <source>Charging</source>
        <translation>Im Ansturm</translation>
    </message>
    <message>
        <source>the attacker</source>
        <translation>der Angreifer</translation>
    </message>
    <message>
        <source>the defender</source>
        <translation>der Verteidiger</translation>
    </message>
    <message>
        <source>neither</source>
        <translation>keiner</translation>
    </message>
    <message>
        <source>Follow-up</source>
        <translation>Nachsetzen</translation>
    </message>
    <message>
        <source>How far must a base go on after destroying its opponent?</source>
        <translation>Wie weit muss eine Base nachsetzen, die ihren Gegner vernichtet hat?</translation>
    </message>
    <message>
        <source>Exploration</source>
        <translation>Erkundung</translation>
    </message>
    <message>
        <source>A regiment comes to unexplored ground. Does anything happen?</source>
        <translation>Ein Regiment erreicht unerkundetes Gelände. Geschieht etwas?</translation>
    </message>
    <message>
        <source>line infantry</source>
        <translation>Linieninfanterie</translation>
    </message>
    <message>
        <source>light infantry</source>
        <translation>leichte Infanterie</translation>
    </message>
    <message>
        <source>cavalry</source>
        <translation>Kavallerie</translation>
    </message>
    <message>
        <source>light cavalry</source>
        <translation>leichte Kavallerie</translation>
    </message>
    <message>
        <source>It stood still</source>
        <translation>Es blieb stehen</translation>
    </message>
    <message>
        <source>He sent %1 men. You lose %2, and he loses %3.</source>
        <translation>Er hat %1 Mann geschickt. Sie verlieren %2, er verliert %3.</translation>
    </message>
    <message>
        <source>You gain %1 of a strength of %2.</source>
        <translation>Sie erhalten %1 über eine Stärke von %2.</translation>
    </message>
    <message>
        <source>Your edge is %1, and your control points %2.</source>
        <translation>Ihr Vorteil: %1. Ihre Kontrollpunkte: %2.</translation>
    </message>
    <message>
        <source>Neither side has the edge</source>
        <translation>Keine Seite ist im Vorteil</translation>
    </message>
    <message>
        <source>You win: %1</source>
        <translation>Sie siegen: %1</translation>
    </message>
    <message>
        <source>You lose: %1</source>
        <translation>Sie unterliegen: %1</translation>
    </message>
    <message>
        <source>The range closes</source>
        <translation>Die Distanz verkürzt sich</translation>
    </message>
    <message>
        <source>The range opens</source>
        <translation>Die Distanz vergrößert sich</translation>
    </message>
    <message>
        <source>The range holds</source>
        <translation>Die Distanz bleibt</translation>
    </message>
    <message>
        <source>The scouts get through</source>
        <translation>Die Späher kommen durch</translation>
    </message>
    <message>
        <source>They may search the stack.</source>
        <translation>Die Späher dürfen den Stapel absuchen.</translation>
    </message>
    <message>
        <source>The scouts are driven off</source>
        <translation>Die Späher werden vertrieben</translation>
    </message>
    <message>
        <source>Strength points lost: %1.</source>
        <translation>Verlorene Stärkepunkte: %1.</translation>
    </message>
    <message>
        <source>A host is found</source>
        <translation>Ein Heer ist gefunden</translation>
    </message>
    <message>
        <source>Nothing is there</source>
        <translation>Dort ist nichts</translation>
    </message>
    <message>
        <source>The search needed %1 or less.</source>
        <translation>Die Suche erforderte %1 oder weniger.</translation>
    </message>
    <message>
        <source>The estimate is %1 men</source>
        <translation>Die Schätzung liegt bei %1 Mann</translation>
    </message>
    <message>
        <source>It rests on %1.</source>
        <translation>Grundlage: %1.</translation>
    </message>
    <message>
        <source>He may change %1</source>
        <translation>Er darf %1 ändern</translation>
    </message>
    <message>
        <source>The tries that succeed: %1. Those that stand: %2.</source>
        <translation>Es gelingen die Versuche Nr. %1. Es gelten Nr. %2.</translation>
    </message>
    <message>
        <source>He has %1 men</source>
        <translation>Er hat %1 Mann</translation>
    </message>
    <message>
        <source>The scouts blundered, and the estimate counts for nothing.</source>
        <translation>Die Späher haben sich grob geirrt; die Schätzung ist wertlos.</translation>
    </message>
    <message>
        <source>Nobody comes round the flank</source>
        <translation>Niemand umgeht die Flanke</translation>
    </message>
    <message>
        <source>%1 men come round a flank on move %2</source>
        <translation>%1 Mann kommen in Zug %2 um eine Flanke</translation>
    </message>
    <message>
        <source>The signs gave %1%, which is %2 or less on D100 each move.</source>
        <translation>Die Anzeichen ergaben %1&#xa0;%, also in jedem Zug %2 oder weniger mit W100.</translation>
    </message>
    <message>
        <source>The regiment misses the battle</source>
        <translation>Das Regiment verpasst die Schlacht</translation>
    </message>
    <message>
        <source>The regiment arrives on move %1</source>
        <translation>Das Regiment trifft in Zug %1 ein</translation>
    </message>
    <message>
        <source>The round is drawn</source>
        <translation>Die Runde endet unentschieden</translation>
    </message>
    <message>
        <source>The attacker wins the round</source>
        <translation>Der Angreifer gewinnt die Runde</translation>
    </message>
    <message>
        <source>The defender wins the round</source>
        <translation>Der Verteidiger gewinnt die Runde</translation>
    </message>
    <message>
        <source>The scores are %1 to %2. The attacker loses %3 cohesion, and the defender %4.</source>
        <translation>Es steht %1 zu %2. Der Angreifer verliert %3 Kohäsion, der Verteidiger %4.</translation>
    </message>
    <message>
        <source>%1 changed</source>
        <translation>%1 geändert</translation>
    </message>
    <message>
        <source>As estimated</source>
        <translation>Wie geschätzt</translation>
    </message>
    <message>
        <source>Over 25% fewer</source>
        <translation>Über 25&#xa0;% weniger</translation>
    </message>
    <message>
        <source>Fewer</source>
        <translation>Weniger</translation>
    </message>
    <message>
        <source>Over 25% more</source>
        <translation>Über 25&#xa0;% mehr</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Mehr</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Nie</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>Zug %1</translation>
    </message>
    <message>
        <source>No effect</source>
        <translation>Keine Wirkung</translation>
    </message>
    <message>
        <source>%1 cohesion lost</source>
        <translation>%1 Kohäsion verloren</translation>
    </message>
    <message>
        <source>Even</source>
        <translation>Unentschieden</translation>
    </message>
    <message>
        <source>Attacker %1</source>
        <translation>Angreifer %1</translation>
    </message>
    <message>
        <source>Defender %1</source>
        <translation>Verteidiger %1</translation>
    </message>
    <message>
        <source>It need not</source>
        <translation>Nicht nötig</translation>
    </message>
    <message>
        <source>%1 UD</source>
        <translation>%1 UD</translation>
    </message>
    <message>
        <source>An event</source>
        <translation>Ein Ereignis</translation>
    </message>
    <message>
        <source>All is quiet</source>
        <translation>Alles ruhig</translation>
    </message>
    <message>
        <source>The target is out of range</source>
        <translation>Das Ziel ist außer Reichweite</translation>
    </message>
    <message>
        <source>The volley has no effect</source>
        <translation>Die Salve bleibt ohne Wirkung</translation>
    </message>
    <message>
        <source>The target loses %1 cohesion</source>
        <translation>Das Ziel verliert %1 Kohäsion</translation>
    </message>
    <message>
        <source>It need not follow up</source>
        <translation>Die Base muss nicht nachsetzen</translation>
    </message>
    <message>
        <source>It must advance %1 UD</source>
        <translation>Die Base muss %1 UD vorrücken</translation>
    </message>
    <message>
        <source>Draw a card from the events pack.</source>
        <translation>Ziehen Sie eine Karte vom Ereignisdeck.</translation>
    </message>
    <message>
        <source>Won %1, drawn %2, lost %3.</source>
        <translation>Gewonnen %1, unentschieden %2, verloren %3.</translation>
    </message>
    <message>
        <source>Games with a battle: %1. Median skirmishes before the first: %2.</source>
        <translation>Partien mit Schlacht: %1. Scharmützel vor der ersten (Median): %2.</translation>
    </message>
    <message>
        <source>Battles: %1, of which won %2, encounters %3, easy rematches %4.</source>
        <translation>Schlachten: %1, davon gewonnen %2, Begegnungsgefechte %3, leichte Revanchen %4.</translation>
    </message>
    <message>
        <source>the army at %1</source>
        <translation>die Armee bei %1</translation>
    </message>
    <message>
        <source>&lt;1%</source>
        <translation>&lt;1&#xa0;%</translation>
    </message>
    <message>
        <source>&gt;99%</source>
        <translation>&gt;99&#xa0;%</translation>
    </message>
    <message numerus="yes">
        <source>%Ln marker(s)</source>
        <translation>
            <numerusform>%Ln Marker</numerusform>
            <numerusform>%Ln Marker</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln report(s)</source>
        <translation>
            <numerusform>%Ln Meldung</numerusform>
            <numerusform>%Ln Meldungen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln squadron(s)</source>
        <translation>
            <numerusform>%Ln Schwadron</numerusform>
            <numerusform>%Ln Schwadronen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln point(s)</source>
        <translation>
            <numerusform>%Ln Punkt</numerusform>
            <numerusform>%Ln Punkte</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln month(s)</source>
        <translation>
            <numerusform>%Ln Monat</numerusform>
            <numerusform>%Ln Monate</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln figure(s)</source>
        <translation>
            <numerusform>%Ln Figur</numerusform>
            <numerusform>%Ln Figuren</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln item(s)</source>
        <translation>
            <numerusform>%Ln Geländestück</numerusform>
            <numerusform>%Ln Geländestücke</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln base(s)</source>
        <translation>
            <numerusform>%Ln Base</numerusform>
            <numerusform>%Ln Basen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln melee(s)</source>
        <translation>
            <numerusform>%Ln Nahkampf</numerusform>
            <numerusform>%Ln Nahkämpfe</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln pip(s)</source>
        <translation>
            <numerusform>%Ln Befehlspunkt</numerusform>
            <numerusform>%Ln Befehlspunkte</numerusform>
        </translation>
    </message>
    <message>
        <source>AJQK</source>
        <extracomment>The initials of ace, jack, queen and king.</extracomment>
        <translation>ABDK</translation>
    </message>
    <message>
        <source>exactly %1</source>
        <translation>genau %1</translation>
    </message>
    <message>
        <source>from %1 to %2</source>
        <translation>%1 bis %2</translation>
    </message>
    <message>
        <source>%1 on D%2</source>
        <translation>%1 mit W%2</translation>
    </message>
    <message>
        <source>%1, row “%2”</source>
        <translation>%1, Zeile „%2“</translation>
    </message>
    <message>
        <source>%1 or less</source>
        <translation>%1 oder weniger</translation>
    </message>
    <message>
        <source>%1 or more</source>
        <translation>%1 oder mehr</translation>
    </message>
    <message>
        <source>About Scoutmaster</source>
        <translation>Über Scoutmaster</translation>
    </message>
    <message>
        <source>&lt;p&gt;It joins four published sets of rules, and fills their gaps with house rules of its own.&lt;/p&gt;&lt;ul&gt;&lt;li&gt;Contact: Dave Woollcombe-Gosson, “First Find Your Enemy” (additional rules), &lt;i&gt;Lone Warrior&lt;/i&gt; 140, 2002.&lt;/li&gt;&lt;li&gt;Markers and scouting: the campaign bot posts of the Royalist Roundhead blog, February 2021.&lt;/li&gt;&lt;li&gt;Encounters: the blog post “The Battle of Kerriman&apos;s Valley”.&lt;/li&gt;&lt;li&gt;Troops and combat factors: the Despertaferres blog&apos;s seventeenth-century variant (1.1) for &lt;i&gt;L&apos;Art de la Guerre&lt;/i&gt;.&lt;/li&gt;&lt;/ul&gt;&lt;p&gt;The project is not affiliated with any of them. It is built with Qt and QCustomPlot, whose licence, the GNU GPL version 3, binds any build that is passed on.&lt;/p&gt;</source>
        <translation>&lt;p&gt;Das Programm verbindet vier veröffentlichte Regelwerke und füllt ihre Lücken mit eigenen Hausregeln.&lt;/p&gt;&lt;ul&gt;&lt;li&gt;Kontakt: Dave Woollcombe-Gosson, „First Find Your Enemy“ (Zusatzregeln), &lt;i&gt;Lone Warrior&lt;/i&gt; 140, 2002.&lt;/li&gt;&lt;li&gt;Marker und Aufklärung: die Beiträge zum Kampagnen-Bot im Blog Royalist Roundhead, Februar 2021.&lt;/li&gt;&lt;li&gt;Begegnungsgefechte: der Blogbeitrag „The Battle of Kerriman&apos;s Valley“.&lt;/li&gt;&lt;li&gt;Truppen und Kampffaktoren: die Variante (1.1) des Blogs Despertaferres für das 17. Jahrhundert zu &lt;i&gt;L&apos;Art de la Guerre&lt;/i&gt;.&lt;/li&gt;&lt;/ul&gt;&lt;p&gt;Das Projekt ist mit keinem von ihnen verbunden. Es ist mit Qt und QCustomPlot erstellt, dessen Lizenz, die GNU GPL Version 3, für jeden weitergegebenen Build gilt.&lt;/p&gt;</translation>
    </message>
    <message>
        <source>The map</source>
        <translation>Die Karte</translation>
    </message>
    <message>
        <source>The field against %1</source>
        <translation>Das Feld gegen %1</translation>
    </message>
    <message>
        <source>The battle</source>
        <translation>Die Schlacht</translation>
    </message>
    <message>
        <source>Each side&apos;s turn has two rounds, and nothing happens in the other three. Press “Send nobody”, and they all pass at once.</source>
        <translation>Der Zug jeder Seite hat zwei Runden, und in den übrigen drei geschieht nichts. Drücken Sie „Niemanden schicken“, dann vergehen alle auf einmal.</translation>
    </message>
    <message>
        <source>The answer could not be written to standard output.</source>
        <translation>Die Antwort konnte nicht auf die Standardausgabe geschrieben werden.</translation>
    </message>
    <message>
        <source>The seed was %1.</source>
        <translation>Der Startwert war %1.</translation>
    </message>
    <message>
        <source>the game has grown past the limit of %1 MB</source>
        <translation>das Spiel ist über die Grenze von %1 MB hinausgewachsen</translation>
    </message>
    <message>
        <source>Forage and court the townsfolk: a %1 chance of %2 of loyalty.</source>
        <translation>Fouragieren und um die Bürger werben: %1 Chance auf %2 Loyalität.</translation>
    </message>
    <message>
        <source>Until the first shot, dice for who goes first and move formations by turns. After it, put in a tub a token for each general, brigadier and battery, and a command token for every two brigades of a side. Draw until the tub is down to %1. A leader&apos;s regiments take two actions each: move, fire, reload or rally. For arrivals, roll a die for each road and use the highest.</source>
        <translation>Bis zum ersten Schuss würfeln Sie aus, wer beginnt, und bewegen die Formationen abwechselnd. Danach kommt für jeden General, jeden Brigadier und jede Batterie ein Chip in einen Becher, dazu ein Kommandochip für je zwei Brigaden einer Seite. Ziehen Sie bis auf einen Rest von %1. Die Regimenter eines Anführers haben je zwei Aktionen: bewegen, feuern, nachladen oder sammeln. Für die Ankunft werfen Sie je Straße einen Würfel; der höchste zählt.</translation>
    </message>
    <message>
        <source>Roll 1D6 for formations without orders: +1 if stronger than the enemy in sight, −1 if weaker, −1 if half disordered, +1 under a Bold general, −1 under a Cautious one, %1 for an enemy who was deployed when the armies met.</source>
        <translation>Werfen Sie 1W6 für Formationen ohne Befehl: +1, wenn stärker als der sichtbare Feind, −1, wenn schwächer, −1, wenn halb ungeordnet, +1 unter einem kühnen General, −1 unter einem vorsichtigen, %1 für einen Feind, der beim Zusammentreffen aufgestellt war.</translation>
    </message>
    <message>
        <source>They get through</source>
        <translation>Sie kommen durch</translation>
    </message>
    <message>
        <source>Driven off, %1 SP lost</source>
        <translation>Vertrieben, −%1 SP</translation>
    </message>
    <message>
        <source>In all, %1: on average you win %2 and lose %3</source>
        <translation>Insgesamt %1: Im Mittel gewinnen Sie %2 und verlieren %3</translation>
    </message>
    <message>
        <source>That is their whole move. To turn and march, drag them that way.</source>
        <translation>Das ist ihre ganze Bewegung. Zum Wenden und Marschieren ziehen Sie sie in diese Richtung.</translation>
    </message>
    <message>
        <source>The army halts, and the place is yours if it stays there so long. No men are lost.</source>
        <translation>Die Armee hält an, und der Ort fällt an Sie, wenn sie so lange bleibt. Das kostet keine Leute.</translation>
    </message>
    <message>
        <source>Storm the place now. You lose %1% of your men if it falls, and %2% if it does not.</source>
        <translation>Den Ort sofort stürmen. Sie verlieren %1 % Ihrer Leute, wenn er fällt, und sonst %2 %.</translation>
    </message>
    <message>
        <source>The likely strength and your error allow for %1 men that he had lost in skirmishes.</source>
        <translation>Bei der wahrscheinlichen Stärke und Ihrem Fehler sind seine Verluste in Scharmützeln (%1 Mann) abgezogen.</translation>
    </message>
    <message>
        <source>Estimate %1, on %2.</source>
        <translation>Schätzung %1; Grundlage: %2.</translation>
    </message>
    <message>
        <source>Estimate %1, on %2, less %3 lost in skirmishes.</source>
        <translation>Schätzung %1 (%2), abzüglich %3 Mann Scharmützelverluste.</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 bis %2</translation>
    </message>
    <message>
        <source>Move %1. %2</source>
        <translation>Zug %1. %2</translation>
    </message>
    <message>
        <source>The first blow is struck. Tokens are drawn from the next move.</source>
        <translation>Der erste Schlag ist gefallen. Ab dem nächsten Zug werden Marken gezogen.</translation>
    </message>
    <message>
        <source>He took the field with %1 men. You expected %2.</source>
        <translation>Er ist mit %1 Mann angetreten. Sie haben %2 erwartet.</translation>
    </message>
    <message>
        <source>Estimate %1, from the count of his men after the battle.</source>
        <translation>Schätzung %1, nach der Zählung seiner Leute nach der Schlacht.</translation>
    </message>
    <message>
        <source>There is already a file called “%1”.</source>
        <translation>Es gibt schon eine Datei namens „%1“.</translation>
    </message>
    <message>
        <source>Replace it</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>of %1</source>
        <translation>bei %1</translation>
    </message>
    <message>
        <source>The battle %1</source>
        <translation>Die Schlacht %1</translation>
    </message>
    <message>
        <source>The second battle %1</source>
        <translation>Die zweite Schlacht %1</translation>
    </message>
    <message>
        <source>The third battle %1</source>
        <translation>Die dritte Schlacht %1</translation>
    </message>
    <message>
        <source>The battle %1, no. %2</source>
        <translation>Die Schlacht %1, Nr. %2</translation>
    </message>
    <message>
        <source>Won by destroying every host: %1; by a peace: %2. Games with a second host: %3.</source>
        <translation>Gewonnen durch Vernichtung aller Heere: %1; durch Frieden: %2. Partien mit einem zweiten Heer: %3.</translation>
    </message>
    <message>
        <source>Dice to roll, by the skirmish&apos;s intensity. Every 1 costs a figure of %1 men.</source>
        <translation>Zahl der Würfel nach der Heftigkeit des Scharmützels. Jede 1 kostet eine Figur zu %1 Mann.</translation>
    </message>
    <message>
        <source>His first %1 decisions score −1 (open, dig in), +1 (close, lever out) or 0.</source>
        <translation>Seine ersten %1 Entscheidungen zählen −1 (Distanz vergrößern, verschanzen), +1 (Distanz verkürzen, verdrängen) oder 0.</translation>
    </message>
    <message>
        <source>From the chance of outflanking to the D100 needed on each of moves %1 to %2.</source>
        <translation>Von der Chance einer Umgehung zum nötigen W100-Wurf in jedem der Züge %1 bis %2.</translation>
    </message>
    <message>
        <source>1 where troops of the type have the trait, and 0 where they do not.</source>
        <translation>1, wo Truppen dieses Typs die Eigenschaft haben, sonst 0.</translation>
    </message>
    <message>
        <source>The drawing that stands for each type, on screen and on paper.</source>
        <translation>Die Zeichnung, die auf dem Bildschirm und auf Papier für jeden Typ steht.</translation>
    </message>
    <message>
        <source>The optional chapters, in place of the scenario&apos;s: %1, or none.</source>
        <translation>Die Wahlkapitel anstelle derer des Szenarios: %1 oder none.</translation>
    </message>
    <message>
        <source>Write a row for each game, with its seed.</source>
        <translation>Für jede Partie eine Zeile mit ihrem Startwert schreiben.</translation>
    </message>
    <message>
        <source>%1: the name must end in .csv.</source>
        <translation>%1: Der Name muss auf .csv enden.</translation>
    </message>
    <message>
        <source>Draft</source>
        <translation>Zuzug</translation>
    </message>
    <message>
        <source>A rumour in the rear</source>
        <translation>Ein Gerücht im Rücken</translation>
    </message>
    <message>
        <source>Keilig has pushed on to Zell with {own} men. His bread comes up the road from Gustavburg, along the string of gold dots. But a stack of two markers, a possible enemy, sits on the bridge and cuts it. He must forage, and will lose about {wastage}% of his men a month.</source>
        <translation>Keilig ist mit {own} Mann bis Zell vorgerückt. Sein Brot kommt die Straße von Gustavburg herauf, entlang der goldenen Punkte. Doch ein Stapel aus zwei Markern, ein möglicher Feind, sitzt an der Brücke und schneidet sie ab. Er muss fouragieren und verliert monatlich etwa {wastage} % seiner Leute.</translation>
    </message>
    <message>
        <source>Press “Send out scouts…”.</source>
        <translation>Drücken Sie „Späher aussenden…“.</translation>
    </message>
    <message>
        <source>A strong party</source>
        <translation>Ein starker Trupp</translation>
    </message>
    <message>
        <source>Tick three squadrons, and press “Send them out”.</source>
        <translation>Wählen Sie drei Schwadronen und drücken Sie „Aussenden“.</translation>
    </message>
    <message>
        <source>Ride for the bridge</source>
        <translation>Zur Brücke</translation>
    </message>
    <message>
        <source>While you drag a force, a card shows what the move will cost and what may come of it. Scouts halt beside a stack, never on it.</source>
        <translation>Während Sie eine Truppe ziehen, zeigt eine Karte, was der Zug kostet und was daraus werden kann. Späher halten neben einem Stapel, nie darauf.</translation>
    </message>
    <message>
        <source>Drag the scouts onto the stack at the bridge, west of Zell.</source>
        <translation>Ziehen Sie die Späher auf den Stapel an der Brücke, westlich von Zell.</translation>
    </message>
    <message>
        <source>The line is open</source>
        <translation>Die Linie ist frei</translation>
    </message>
    <message>
        <source>A stack with scouts beside it cuts nothing, so the bread is moving already. To learn what is there they must pass the enemy&apos;s screen, and then search. The bar on the right gives the odds.</source>
        <translation>Ein Stapel mit Spähern daneben schneidet nichts ab, also rollt das Brot schon wieder. Um zu erfahren, was dort ist, müssen sie die Vorposten passieren und dann suchen. Der Balken rechts zeigt die Aussichten.</translation>
    </message>
    <message>
        <source>Press the blue button to search.</source>
        <translation>Drücken Sie den blauen Knopf, um zu suchen.</translation>
    </message>
    <message>
        <source>They have done their work. Press “Evade”.</source>
        <translation>Sie haben ihr Werk getan. Drücken Sie „Ausweichen“.</translation>
    </message>
    <message>
        <source>What a month costs</source>
        <translation>Was ein Monat kostet</translation>
    </message>
    <message>
        <source>The scouts got clean away. You could march on him now, but you know almost nothing: he probably has {band}. Keilig waits, to see what that costs.</source>
        <translation>Die Späher sind heil davongekommen. Sie könnten jetzt gegen ihn marschieren, wissen aber fast nichts: Er hat wohl {band}. Keilig wartet ab, um zu sehen, was das kostet.</translation>
    </message>
    <message>
        <source>Press “End the turn”.</source>
        <translation>Drücken Sie „Zug beenden“.</translation>
    </message>
    <message>
        <source>He grows, and you shrink</source>
        <translation>Er wächst, Sie schwinden</translation>
    </message>
    <message>
        <source>Sickness and desertion took {wasted} of your men. He lost some too, but a draft of {draft} joined him: see the red triangle on the chart. Each draft also halves your reports, since they describe a smaller army.</source>
        <translation>Krankheit und Fahnenflucht nahmen Ihnen {wasted} Mann. Auch er verlor einige, doch ein Zuzug von {draft} stieß zu ihm: das rote Dreieck im Diagramm. Jeder Zuzug halbiert zudem Ihre Meldungen, denn sie beschreiben eine kleinere Armee.</translation>
    </message>
    <message>
        <source>Strike now, or learn more?</source>
        <translation>Zuschlagen oder weiter aufklären?</translation>
    </message>
    <message>
        <source>Press “Play on”, and the choice is yours. This game is kept only if you use File ▸ Save As.</source>
        <translation>Drücken Sie „Weiterspielen“, dann liegt die Wahl bei Ihnen. Diese Partie bleibt nur mit Datei ▸ Speichern unter erhalten.</translation>
    </message>
    <message>
        <source>A supply line, and where it is cut</source>
        <translation>Nachschub, und wo er stockt</translation>
    </message>
    <message>
        <source>Eaten country</source>
        <translation>Ausgezehrtes Land</translation>
    </message>
    <message>
        <source>The country is eaten, and feeds only %1 men until the harvest.</source>
        <translation>Das Land ist ausgezehrt und ernährt bis zur Ernte nur %1 Mann.</translation>
    </message>
    <message>
        <source>Supplied from %1.</source>
        <translation>Versorgt aus %1.</translation>
    </message>
    <message>
        <source>%1: the line is cut at %2.</source>
        <translation>%1: Die Linie ist bei %2 abgeschnitten.</translation>
    </message>
    <message>
        <source>%1: no friendly centre is in reach.</source>
        <translation>%1: Kein eigenes Zentrum ist in Reichweite.</translation>
    </message>
    <message>
        <source>about %1 men</source>
        <translation>etwa %1 Mann</translation>
    </message>
    <message>
        <source>A month costs %1.</source>
        <translation>Ein Monat kostet %1.</translation>
    </message>
    <message>
        <source>%1 hurt have still to rejoin.</source>
        <translation>%1 Verwundete sollen noch zurückkehren.</translation>
    </message>
    <message>
        <source>A draft of %1 is due at the month&apos;s end.</source>
        <translation>Am Monatsende ist Zuzug fällig: %1.</translation>
    </message>
    <message>
        <source>No draft is due.</source>
        <translation>Kein Zuzug ist fällig.</translation>
    </message>
    <message>
        <source>You will have the points to fall on him.</source>
        <translation>Ihre Punkte reichen für einen Überfall.</translation>
    </message>
    <message>
        <source>To fall on him, order a forced march first.</source>
        <translation>Für einen Überfall befehlen Sie zuerst einen Gewaltmarsch.</translation>
    </message>
    <message>
        <source>A forced march would reach it, and cost %1.</source>
        <translation>Ein Gewaltmarsch käme hin und kostete %1.</translation>
    </message>
    <message>
        <source>An army that leaves the roads loses %1.</source>
        <translation>Eine Armee, die die Straßen verlässt, verliert %1.</translation>
    </message>
    <message>
        <source>Rivers can be crossed only by bridges.</source>
        <translation>Flüsse sind nur auf Brücken zu überqueren.</translation>
    </message>
    <message>
        <source>The screen test is harder by %1.</source>
        <translation>Der Vorpostentest ist um %1 schwerer.</translation>
    </message>
    <message>
        <source>Wastage in the field is %1% more.</source>
        <translation>Der Schwund im Feld ist um %1 % höher.</translation>
    </message>
    <message>
        <source>The contact begins at Close range, so that battle can come this very turn.</source>
        <translation>Der Kontakt beginnt auf Distanz „Dicht“, sodass es noch in diesem Zug zur Schlacht kommen kann.</translation>
    </message>
    <message>
        <source>Fall on him</source>
        <translation>Über ihn herfallen</translation>
    </message>
    <message>
        <source>Leave nobody, and give it up</source>
        <translation>Niemanden lassen und den Ort aufgeben</translation>
    </message>
    <message>
        <source>Leave nobody</source>
        <translation>Niemanden lassen</translation>
    </message>
    <message>
        <source>Leave %1 men</source>
        <translation>%1 Mann lassen</translation>
    </message>
    <message>
        <source>Approach as usual</source>
        <translation>Wie üblich anrücken</translation>
    </message>
    <message>
        <source>Forced march</source>
        <translation>Gewaltmarsch</translation>
    </message>
    <message>
        <source>Break off</source>
        <translation>Abziehen</translation>
    </message>
    <message>
        <source>The army falls back at once, and the contact ends. The rearguard costs %1, and you lose %2 of loyalty.</source>
        <translation>Die Armee weicht sofort zurück, und der Kontakt endet. Die Nachhut kostet %1, und Sie verlieren %2 Loyalität.</translation>
    </message>
    <message>
        <source>Garrison…</source>
        <translation>Besatzung…</translation>
    </message>
    <message>
        <source>Leave men here, or draw out those whom you left.</source>
        <translation>Leute hierlassen oder die zurückgelassenen wieder abziehen.</translation>
    </message>
    <message>
        <source>Wait a month</source>
        <translation>Einen Monat warten</translation>
    </message>
    <message>
        <source>It had</source>
        <translation>Vorher</translation>
    </message>
    <message>
        <source>It has</source>
        <translation>Jetzt</translation>
    </message>
    <message>
        <source>The return of the army</source>
        <translation>Der Stand der Armee</translation>
    </message>
    <message>
        <source>Rolled as each month opens. Winter is November to March, and summer June to August.</source>
        <translation>Zu Beginn jedes Monats gewürfelt. Winter ist von November bis März, Sommer von Juni bis August.</translation>
    </message>
    <message>
        <source>Mud does not slow scouts. Floods (1) close every river that has no bridge.</source>
        <translation>Schlamm hält Späher nicht auf. Hochwasser (1) sperrt jeden Fluss ohne Brücke.</translation>
    </message>
    <message>
        <source>An army is supplied if a route leads to a friendly centre that is not besieged. Scouts beside a stack keep it from cutting the line.</source>
        <translation>Eine Armee ist versorgt, wenn ein Weg zu einem eigenen, nicht belagerten Zentrum führt. Späher neben einem Stapel hindern ihn, die Linie abzuschneiden.</translation>
    </message>
    <message>
        <source>The men whom a location feeds for a month. If more are foraging there, they go hungry.</source>
        <translation>So viele Mann ernährt ein Ort einen Monat lang. Fouragieren dort mehr, so hungern sie.</translation>
    </message>
    <message>
        <source>The percent of an army or a host that is usually lost at a month&apos;s end.</source>
        <translation>So viel Prozent einer Armee oder eines Heeres gehen am Monatsende gewöhnlich verloren.</translation>
    </message>
    <message>
        <source>Each army and host rolls at the month&apos;s end for how much of its usual wastage it suffers.</source>
        <translation>Jede Armee und jedes Heer würfelt am Monatsende, wie viel des üblichen Schwunds eintritt.</translation>
    </message>
    <message>
        <source>A host that is supplied, and did not lose its last battle, rolls 1D6 for a draft at each month&apos;s end. A draft halves your reports.</source>
        <translation>Ein versorgtes Heer, das seine letzte Schlacht nicht verloren hat, würfelt an jedem Monatsende 1W6 für Zuzug. Zuzug halbiert Ihre Meldungen.</translation>
    </message>
    <message>
        <source>The hurt rejoin only while their army is supplied. The news sways every other town and city in reach.</source>
        <translation>Verwundete kehren nur zurück, solange ihre Armee versorgt ist. Die Kunde wirkt auf jede andere Stadt in Reichweite.</translation>
    </message>
    <message>
        <source>The men that a centre needs once it has been taken by force. With fewer, it turns neutral.</source>
        <translation>So viele Mann braucht ein mit Gewalt genommenes Zentrum. Mit weniger wird es neutral.</translation>
    </message>
    <message>
        <source>Won after winning the first battle: %1; after losing it: %2.</source>
        <translation>Gewonnen nach gewonnener erster Schlacht: %1; nach verlorener: %2.</translation>
    </message>
    <message>
        <source>Battles on fewer than %1: %2; on %3 or more: %4.</source>
        <translation>Schlachten mit weniger als %1: %2; mit %3 oder mehr: %4.</translation>
    </message>
    <message>
        <source>Share of your losses outside battle: %1.</source>
        <translation>Anteil Ihrer Verluste außerhalb der Schlacht: %1.</translation>
    </message>
    <message>
        <source>Use those ticked below, whatever the scenario lists</source>
        <translation>Die unten gewählten verwenden, gleich was das Szenario nennt</translation>
    </message>
    <message>
        <source>Chapters (yours)</source>
        <translation>Kapitel (eigene)</translation>
    </message>
    <message>
        <source>Chapters</source>
        <translation>Kapitel</translation>
    </message>
    <message>
        <source>Give two rosters, or the scenario of one battle.</source>
        <translation>Geben Sie zwei Truppenlisten oder das Szenario einer Schlacht an.</translation>
    </message>
    <message>
        <source>That battle has its own field, so --terrain and --own-ground do not apply.</source>
        <translation>Diese Schlacht hat ihr eigenes Feld; --terrain und --own-ground gelten daher nicht.</translation>
    </message>
    <message>
        <source>Let two rosters, or the armies of a battle scenario, fight each other, both run by the program.</source>
        <translation>Zwei Truppenlisten oder die Heere eines Schlachtszenarios kämpfen lassen, beide vom Programm geführt.</translation>
    </message>
    <message>
        <source>The first army&apos;s whole row of sectors is hills, enclosures, woods or works.</source>
        <translation>Die ganze Sektorenreihe des ersten Heeres besteht aus hills, enclosures, woods oder works.</translation>
    </message>
    <message>
        <source>Who must attack: own or enemy.</source>
        <translation>Wer angreifen muss: own oder enemy.</translation>
    </message>
    <message>
        <source>Who commands the first army: plain (the default) or cunning.</source>
        <translation>Wer das erste Heer führt: plain (Vorgabe) oder cunning.</translation>
    </message>
    <message>
        <source>Likewise for the second.</source>
        <translation>Ebenso für das zweite.</translation>
    </message>
    <message>
        <source>%1, %2 wide and %3 deep</source>
        <translation>%1, %2 breit und %3 tief</translation>
    </message>
    <message>
        <source>no flanks</source>
        <translation>keine Flanken</translation>
    </message>
    <message>
        <source>cannot shoot</source>
        <translation>kann nicht schießen</translation>
    </message>
    <message>
        <source>cannot move</source>
        <translation>unbeweglich</translation>
    </message>
    <message>
        <source>slow</source>
        <translation>langsam</translation>
    </message>
    <message>
        <source>Cohesion %1 of %2. Tested now, it stands %3, gives ground %4, breaks %5.</source>
        <translation>Zusammenhalt %1 von %2. Ein Test jetzt: steht %3, weicht %4, bricht %5.</translation>
    </message>
    <message>
        <source>This base: %1, cohesion %2 of %3. Moves %4.</source>
        <translation>Diese Basis: %1, Zusammenhalt %2 von %3. Bewegung %4.</translation>
    </message>
    <message>
        <source>If its enemy breaks, it pursues %1 of the time.</source>
        <translation>Bricht sein Gegner, so verfolgt es zu %1.</translation>
    </message>
    <message>
        <source>%1 is with it.</source>
        <translation>%1 ist bei ihm.</translation>
    </message>
    <message>
        <source>Pass through</source>
        <translation>Durchqueren</translation>
    </message>
    <message>
        <source>Wheel</source>
        <translation>Schwenken</translation>
    </message>
    <message>
        <source>Wheel and march</source>
        <translation>Schwenken und marschieren</translation>
    </message>
    <message>
        <source>His fire as you close: hits %1</source>
        <translation>Sein Feuer beim Anlauf: trifft %1</translation>
    </message>
    <message>
        <source>Your objective</source>
        <translation>Ihr Ziel</translation>
    </message>
    <message>
        <source>His first orders show it: +1 to advance, −1 to fall back, else 0.</source>
        <translation>Seine ersten Befehle zeigen es: +1 für Vorrücken, −1 für Zurückweichen, sonst 0.</translation>
    </message>
    <message>
        <source>To win by move %1: break him, or clear the dashed strip and get formed troops into its gold end.</source>
        <translation>Zum Sieg bis Zug %1: ihn brechen, oder den gestrichelten Streifen räumen und geordnete Truppen in sein goldenes Ende bringen.</translation>
    </message>
    <message>
        <source>To win by move %1: find his army, and break it.</source>
        <translation>Zum Sieg bis Zug %1: seine Armee finden und brechen.</translation>
    </message>
    <message>
        <source>%1, in flight</source>
        <translation>%1, auf der Flucht</translation>
    </message>
    <message>
        <source>%1, in pursuit</source>
        <translation>%1, bei der Verfolgung</translation>
    </message>
    <message>
        <source>A small affair</source>
        <translation>Ein kleines Treffen</translation>
    </message>
    <message>
        <source>Keilig has two regiments of foot and his Life Guard, and von Steindorf as many. Any battle can be fought here, left to your officers, or taken to your own table.</source>
        <translation>Keilig hat zwei Regimenter zu Fuß und seine Leibgarde, von Steindorf ebenso viele. Jede Schlacht lässt sich hier schlagen, den Offizieren überlassen oder auf den eigenen Tisch bringen.</translation>
    </message>
    <message>
        <source>Choose to fight it on screen.</source>
        <translation>Wählen Sie den Kampf am Bildschirm.</translation>
    </message>
    <message>
        <source>Drawing up</source>
        <translation>Die Aufstellung</translation>
    </message>
    <message>
        <source>Each block is a regiment: hatched pikes between sleeves of shot, or squadrons of horse. Before the battle you may drag it, turn it and choose its formation. Shallow horse overlap their enemy, but are sooner shaken.</source>
        <translation>Jeder Block ist ein Regiment: schraffierte Piken zwischen Musketierflügeln oder Schwadronen. Vor der Schlacht können Sie es ziehen, drehen und formieren. Flache Reiterei überflügelt den Feind, wankt aber früher.</translation>
    </message>
    <message>
        <source>Click the Life Guard, on the right. Under “Formation”, choose the shallow one.</source>
        <translation>Klicken Sie rechts auf die Life Guard. Wählen Sie unter „Formation“ die flache.</translation>
    </message>
    <message>
        <source>Pips</source>
        <translation>Befehlspunkte</translation>
    </message>
    <message>
        <source>In each of your bounds, each corps rolls a die for pips. An order costs a pip, or more far from the commander, so there are seldom enough for everyone.</source>
        <translation>In jedem Ihrer Halbzüge würfelt jedes Korps um Befehlspunkte. Ein Befehl kostet einen Punkt, fern vom Kommandeur mehr; selten reicht es für alle.</translation>
    </message>
    <message>
        <source>Press the blue button to begin the battle.</source>
        <translation>Beginnen Sie die Schlacht mit der blauen Schaltfläche.</translation>
    </message>
    <message>
        <source>The line advances</source>
        <translation>Die Linie rückt vor</translation>
    </message>
    <message>
        <source>Charge!</source>
        <translation>Zum Angriff!</translation>
    </message>
    <message>
        <source>To charge, drag a regiment onto the enemy. Before you let go, the card gives the exact odds of each melee, with what counts for you and against you.</source>
        <translation>Zum Angriff ziehen Sie ein Regiment auf den Feind. Bevor Sie loslassen, zeigt die Karte die genauen Chancen jedes Nahkampfs und was dafür und dagegen zählt.</translation>
    </message>
    <message>
        <source>Drag the Life Guard onto the enemy&apos;s horse.</source>
        <translation>Ziehen Sie die Life Guard auf die feindliche Reiterei.</translation>
    </message>
    <message>
        <source>Fire and sword</source>
        <translation>Feuer und Schwert</translation>
    </message>
    <message>
        <source>Shooting and melee need no orders. They follow when you end your bound, and then the enemy has his. Every die goes into the journal.</source>
        <translation>Beschuss und Nahkampf brauchen keine Befehle. Sie folgen, wenn Sie Ihren Halbzug beenden; dann ist der Feind am Zug. Jeder Würfel kommt ins Journal.</translation>
    </message>
    <message>
        <source>Press the blue button to end your bound.</source>
        <translation>Beenden Sie Ihren Halbzug mit der blauen Schaltfläche.</translation>
    </message>
    <message>
        <source>Nerve</source>
        <translation>Standhaftigkeit</translation>
    </message>
    <message>
        <source>Ragged ranks show lost cohesion, which “Rally” may restore. A regiment that is worsted, struck in flank or sees a neighbour run must test its morale, and may flee. Horse who break their enemy may chase him off the field, unless the commander is with them. The bars beside the field show how near each army is to breaking.</source>
        <translation>Lose Reihen zeigen verlorenen Zusammenhalt, den „Sammeln“ zurückbringen kann. Ein Regiment, das unterliegt, in der Flanke gefasst wird oder einen Nachbarn laufen sieht, prüft seine Moral und kann fliehen. Siegreiche Reiter jagen dem Feind womöglich vom Feld nach, wenn der Kommandeur nicht bei ihnen ist. Die Balken neben dem Feld zeigen, wie nah jedes Heer am Zerbrechen ist.</translation>
    </message>
    <message>
        <source>Press “Play on”, and finish the battle.</source>
        <translation>Drücken Sie „Weiterspielen“ und schlagen Sie die Schlacht zu Ende.</translation>
    </message>
    <message>
        <source>In move %1</source>
        <translation>Im Zug %1</translation>
    </message>
    <message>
        <source>Moves %1 to %2</source>
        <translation>Züge %1 bis %2</translation>
    </message>
    <message>
        <source>How each is drawn up, what it may do (1) or not (0), and what it adds to its dice.</source>
        <translation>Wie jede steht, was sie darf (1) oder nicht (0) und was sie zu ihren Würfeln addiert.</translation>
    </message>
    <message>
        <source>A regiment tests at most once in a bound: for its losses, a blow in the flank, a lost round of melee, or on seeing a neighbour or its commander go.</source>
        <translation>Ein Regiment testet höchstens einmal je Halbzug: wegen Verlusten, eines Flankenstoßes, einer verlorenen Nahkampfrunde oder wenn es einen Nachbarn oder seinen Befehlshaber verliert.</translation>
    </message>
    <message>
        <source>Horse whose enemy breaks roll 1D6, and then again in each of their bounds until they come back.</source>
        <translation>Reiter, deren Gegner bricht, würfeln 1W6, und dann in jedem ihrer Halbzüge erneut, bis sie zurückkehren.</translation>
    </message>
    <message>
        <source>What a field has besides its items. No general can add or remove these.</source>
        <translation>Was ein Feld außer seinen Geländestücken hat. Kein General kann dies hinzufügen oder entfernen.</translation>
    </message>
    <message>
        <source>staff (the default), passive, random, or the staff with a bad habit: no-scouts, charge, all-horse, dawdle, shirk, storm, blockade or plunder.</source>
        <translation>staff (Vorgabe), passive, random oder der Stab mit einer Unart: no-scouts, charge, all-horse, dawdle, shirk, storm, blockade oder plunder.</translation>
    </message>
    <message>
        <source>First carry a finished campaign into another year.</source>
        <translation>Einen beendeten Feldzug zuerst ins nächste Jahr führen.</translation>
    </message>
    <message>
        <source>%1: only a campaign that has ended, with an army and its capital, can go into another year.</source>
        <translation>%1: Nur ein beendeter Feldzug mit Armee und Hauptstadt kann ins nächste Jahr gehen.</translation>
    </message>
    <message>
        <source>It is one of your objectives.</source>
        <translation>Er gehört zu Ihren Zielen.</translation>
    </message>
    <message>
        <source>Under siege. The walls are %1, and there are victuals for %2.</source>
        <translation>Belagert. Die Mauern sind %1, der Proviant reicht für %2.</translation>
    </message>
    <message>
        <source>Objectives held: %1 of %2.</source>
        <translation>Gehaltene Ziele: %1 von %2.</translation>
    </message>
    <message>
        <source>Roll for it (%1)</source>
        <translation>Auswürfeln (%1)</translation>
    </message>
    <message>
        <source>The place was carried</source>
        <translation>Der Ort wurde genommen</translation>
    </message>
    <message>
        <source>The storm was repulsed</source>
        <translation>Der Sturm wurde abgeschlagen</translation>
    </message>
    <message>
        <source>Keep the lines</source>
        <translation>Die Linien halten</translation>
    </message>
    <message>
        <source>The garrison goes on eating its victuals while you face him.</source>
        <translation>Die Besatzung zehrt weiter von ihrem Proviant, während Sie ihm gegenüberstehen.</translation>
    </message>
    <message>
        <source>Raise the siege</source>
        <translation>Belagerung aufheben</translation>
    </message>
    <message>
        <source>Every man is free for the battle.</source>
        <translation>Jeder Mann ist frei für die Schlacht.</translation>
    </message>
    <message>
        <source>Winter quarters</source>
        <translation>Winterquartiere</translation>
    </message>
    <message>
        <source>Bread…</source>
        <translation>Brot…</translation>
    </message>
    <message>
        <source>Pay your way, levy contributions or plunder.</source>
        <translation>Bezahlen, Kontributionen erheben oder plündern.</translation>
    </message>
    <message>
        <source>Week by week: %1.</source>
        <translation>Woche für Woche: %1.</translation>
    </message>
    <message>
        <source>Walls: %1</source>
        <translation>Mauern: %1</translation>
    </message>
    <message>
        <source>Victuals: %1</source>
        <translation>Proviant: %1</translation>
    </message>
    <message>
        <source>2D6</source>
        <translation>2W6</translation>
    </message>
    <message>
        <source>%1; it needs %2.</source>
        <translation>%1; nötig sind %2.</translation>
    </message>
    <message>
        <source>Blockade</source>
        <translation>Blockade</translation>
    </message>
    <message>
        <source>Weeks of his victuals eaten: %1. Deserters bring reports.</source>
        <translation>Verzehrte Wochen seines Proviants: %1. Überläufer bringen Meldungen.</translation>
    </message>
    <message>
        <source>Batter (breach %1)</source>
        <translation>Beschießen (Bresche %1)</translation>
    </message>
    <message>
        <source>Damage to the walls: %1.</source>
        <translation>Schaden an den Mauern: %1.</translation>
    </message>
    <message>
        <source>Summon</source>
        <translation>Auffordern</translation>
    </message>
    <message>
        <source>His men are prisoners. A refusal hardens him.</source>
        <translation>Seine Leute sind gefangen. Eine Weigerung bestärkt ihn.</translation>
    </message>
    <message>
        <source>Offer terms</source>
        <translation>Abzug anbieten</translation>
    </message>
    <message>
        <source>His men march out to fight again.</source>
        <translation>Seine Leute ziehen ab und kämpfen weiter.</translation>
    </message>
    <message>
        <source>Storm</source>
        <translation>Sturm</translation>
    </message>
    <message>
        <source>He will revictual at once, and mend his walls within two months.</source>
        <translation>Er versorgt sich sofort neu und bessert binnen zwei Monaten die Mauern aus.</translation>
    </message>
    <message>
        <source>Hold out</source>
        <translation>Ausharren</translation>
    </message>
    <message>
        <source>If he storms this week, he gets in %1 of the time. If he offers terms, your governor takes them %2 of the time.</source>
        <translation>Stürmt er diese Woche, gelingt es in %1 der Fälle. Bietet er freien Abzug, nimmt Ihr Kommandant in %2 der Fälle an.</translation>
    </message>
    <message>
        <source>Sally</source>
        <translation>Ausfall</translation>
    </message>
    <message>
        <source>It spoils his week if it succeeds, and costs %1% of the garrison if it fails.</source>
        <translation>Gelingt er, ist seine Woche verdorben; sonst kostet er %1 % der Besatzung.</translation>
    </message>
    <message>
        <source>Ask for terms</source>
        <translation>Kapitulieren</translation>
    </message>
    <message>
        <source>The place is his, and the garrison marches out to your nearest army.</source>
        <translation>Der Ort ist sein, und die Besatzung zieht zu Ihrer nächsten Armee ab.</translation>
    </message>
    <message>
        <source>Pay your way</source>
        <translation>Alles bezahlen</translation>
    </message>
    <message>
        <source>Levy contributions</source>
        <translation>Kontributionen erheben</translation>
    </message>
    <message>
        <source>Plunder</source>
        <translation>Plündern</translation>
    </message>
    <message>
        <source>Loyalty %1 a month, and %2 to a summons.</source>
        <translation>Gunst %1 im Monat und %2 auf eine Aufforderung.</translation>
    </message>
    <message>
        <source>As things stand, the country about %1 rises on your line in %2 of months.</source>
        <translation>Wie die Dinge stehen, erhebt sich das Land um %1 an Ihrer Linie in %2 der Monate.</translation>
    </message>
    <message>
        <source>%1 (loyalty %2)</source>
        <translation>%1 (Gunst %2)</translation>
    </message>
    <message>
        <source>The siege of %1</source>
        <translation>Die Belagerung von %1</translation>
    </message>
    <message>
        <source>The governor: %1.</source>
        <translation>Der Kommandant: %1.</translation>
    </message>
    <message>
        <source>The governor, %1: %2.</source>
        <translation>Der Kommandant, %1: %2.</translation>
    </message>
    <message>
        <source>After %1, %2. Your loss was %3 men, and his %4.</source>
        <translation>Dauer: %1; %2. Sie verloren %3 Mann, er %4.</translation>
    </message>
    <message>
        <source>The garrison is %1 men.</source>
        <translation>Die Besatzung zählt %1 Mann.</translation>
    </message>
    <message>
        <source>It hopes for relief from %1.</source>
        <translation>Sie hofft auf Entsatz durch %1.</translation>
    </message>
    <message>
        <source>It has no hope of relief.</source>
        <translation>Sie hat keine Hoffnung auf Entsatz.</translation>
    </message>
    <message>
        <source>A scenario may give a centre walls and victuals of its own.</source>
        <translation>Ein Szenario kann einem Ort eigene Mauern und Vorräte geben.</translation>
    </message>
    <message>
        <source>Add the weight of the train. An army must be supplied to batter. The chances are before this.</source>
        <translation>Das Gewicht des Trains kommt hinzu. Nur eine versorgte Armee kann beschießen. Die Chancen gelten davor.</translation>
    </message>
    <message>
        <source>2D6, plus the rung of the besiegers to the garrison times its walls, the governor&apos;s pride and temper, and these.</source>
        <translation>2W6, dazu die Stufe der Belagerer zur Besatzung mal ihren Mauern, Stolz und Wesen des Kommandanten und diese Werte.</translation>
    </message>
    <message>
        <source>Rolled when he is first summoned. Bold takes 1 from a summons, and Cautious adds 1.</source>
        <translation>Wird bei der ersten Aufforderung gewürfelt. Kühn zieht 1 ab, vorsichtig gibt 1 dazu.</translation>
    </message>
    <message>
        <source>2D6, plus the rung of the besiegers to the true garrison times its walls.</source>
        <translation>2W6, dazu die Stufe der Belagerer zur wahren Besatzung mal ihren Mauern.</translation>
    </message>
    <message>
        <source>2D6, less the besiegers&apos; rung. A sally that succeeds undoes the week&apos;s work.</source>
        <translation>2W6, abzüglich der Stufe der Belagerer. Ein gelungener Ausfall verdirbt die Arbeit der Woche.</translation>
    </message>
    <message>
        <source>How an invader&apos;s army gets its bread, in the district where it ends the month.</source>
        <translation>Wie die Armee eines Angreifers zu Brot kommt, im Bezirk, in dem sie den Monat beendet.</translation>
    </message>
    <message>
        <source>Quarters may be taken from November to February. Spring comes in March.</source>
        <translation>Quartiere gibt es von November bis Februar. Der Frühling kommt im März.</translation>
    </message>
    <message>
        <source>Places taken by siege: %1, of which within a month %2, by storm %3.</source>
        <translation>Durch Belagerung genommen: %1, davon binnen eines Monats %2, im Sturm %3.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln week(s)</source>
        <translation>
            <numerusform>%Ln Woche</numerusform>
            <numerusform>%Ln Wochen</numerusform>
        </translation>
    </message>
    <message>
        <source>--%1 needs an equals sign, as in --column men=Figures or --word Lobsters=pistols:superior.</source>
        <translation>--%1 braucht ein Gleichheitszeichen, wie in --column men=Figures oder --word Lobsters=pistols:superior.</translation>
    </message>
    <message>
        <source>%1 is no workbook, so it has no sheets.</source>
        <translation>%1 ist keine Arbeitsmappe und hat keine Blätter.</translation>
    </message>
    <message>
        <source>%1: choose one of its sheets with --sheet: %2.</source>
        <translation>%1: Wählen Sie mit --sheet eines der Blätter: %2.</translation>
    </message>
    <message>
        <source>Columns left out: %1.</source>
        <translation>Weggelassene Spalten: %1.</translation>
    </message>
    <message>
        <source>What a word of yours means.</source>
        <translation>Was eines Ihrer Wörter bedeutet.</translation>
    </message>
    <message>
        <source>The men to a figure or a base.</source>
        <translation>Mann je Figur oder Basis.</translation>
    </message>
    <message>
        <source>The sheet of a workbook.</source>
        <translation>Das Blatt einer Arbeitsmappe.</translation>
    </message>
    <message>
        <source>The period whose words the roster uses: a bundled name, or a file.</source>
        <translation>Die Epoche, deren Wörter die Liste verwendet: ein mitgelieferter Name oder eine Datei.</translation>
    </message>
    <message>
        <source>For a briefing, the profile of your table: a bundled name, or a file.</source>
        <translation>Für eine Einweisung das Profil Ihres Tischs: ein mitgelieferter Name oder eine Datei.</translation>
    </message>
    <message>
        <source>Read a roster from a .csv, .xlsx or .ods file.</source>
        <translation>Eine Liste aus einer .csv-, .xlsx- oder .ods-Datei lesen.</translation>
    </message>
    <message>
        <source>%1 is in Excel&apos;s old format. Save it as .xlsx, or copy and paste its cells.</source>
        <translation>%1 hat Excels altes Format. Speichern Sie die Datei als .xlsx, oder kopieren Sie die Zellen und fügen Sie sie ein.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>No tile</source>
        <translation>Keine Kachel</translation>
    </message>
    <message>
        <source>Tile %1</source>
        <translation>Kachel %1</translation>
    </message>
    <message>
        <source>%1 (hexes: %2)</source>
        <translation>%1 (Felder: %2)</translation>
    </message>
    <message>
        <source>%1 has more than %2 different tiles.</source>
        <translation>%1 hat mehr als %2 verschiedene Kacheln.</translation>
    </message>
    <message>
        <source>What terrain is each tile?</source>
        <translation>Welches Gelände ist jede Kachel?</translation>
    </message>
    <message>
        <source>Won: %1</source>
        <translation>Gewonnen: %1</translation>
    </message>
    <message>
        <source>Lost: %1</source>
        <translation>Verloren: %1</translation>
    </message>
    <message>
        <source>Your table is %1 × %2 %3, and all measures are in those.</source>
        <translation>Ihr Tisch misst %1 × %2 %3; alle Maße sind so angegeben.</translation>
    </message>
    <message>
        <source>Labels to cut out</source>
        <translation>Schilder zum Ausschneiden</translation>
    </message>
    <message>
        <source>Corps</source>
        <translation>Korps</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>At the end</source>
        <translation>Am Ende</translation>
    </message>
    <message>
        <source>Whoever holds the field gains %1 of loyalty in %2, which stands at %3.</source>
        <translation>Wer das Feld behauptet, gewinnt %1 Gunst in %2 (jetzt %3).</translation>
    </message>
    <message>
        <source>The siege ends if the besieger is beaten.</source>
        <translation>Die Belagerung endet, wenn der Belagerer geschlagen wird.</translation>
    </message>
    <message>
        <source>If you lose, you must fall back.</source>
        <translation>Verlieren Sie, müssen Sie zurückweichen.</translation>
    </message>
    <message>
        <source>If you lose, you have nowhere to fall back to.</source>
        <translation>Verlieren Sie, haben Sie keinen Rückzugsweg.</translation>
    </message>
    <message>
        <source>His host is destroyed if it is left with less than %1% of its greatest strength.</source>
        <translation>Sein Heer ist vernichtet, wenn ihm weniger als %1 % seiner größten Stärke bleiben.</translation>
    </message>
    <message>
        <source>A defeat costs you a victory point.</source>
        <translation>Eine Niederlage kostet Sie einen Siegpunkt.</translation>
    </message>
    <message>
        <source>What is at stake</source>
        <translation>Was auf dem Spiel steht</translation>
    </message>
    <message>
        <source>The orders of %1</source>
        <translation>Die Befehle von %1</translation>
    </message>
    <message>
        <source>His temper: %1</source>
        <translation>Sein Wesen: %1</translation>
    </message>
    <message>
        <source>His temper is not yet known</source>
        <translation>Sein Wesen ist noch unbekannt</translation>
    </message>
    <message>
        <source>His plan</source>
        <translation>Sein Plan</translation>
    </message>
    <message>
        <source>When you have deployed, roll 1D6 and add %1 for the odds and his temper. On one wing, he attacks with the stronger, and the other corps hold.</source>
        <translation>Würfeln Sie nach Ihrer Aufstellung 1W6 und addieren Sie %1 für Kräfteverhältnis und Wesen. Greift er auf einem Flügel an, so mit dem stärkeren; die anderen Korps halten.</translation>
    </message>
    <message>
        <source>Each corps, each turn</source>
        <translation>Jedes Korps, jeden Zug</translation>
    </message>
    <message>
        <source>The battle is too large for your units, so both sides are scaled down: %1 men stand where %2 usually do.</source>
        <translation>Die Schlacht ist zu groß für Ihre Einheiten, daher sind beide Seiten verkleinert: %1 Mann stehen, wo sonst %2 stehen.</translation>
    </message>
    <message>
        <source>Even so there are more kinds of troops than you have units, and you will need stand-ins.</source>
        <translation>Auch so gibt es mehr Truppenarten, als Sie Einheiten haben; Sie brauchen Ersatzfiguren.</translation>
    </message>
    <message>
        <source>From a file…</source>
        <translation>Aus einer Datei…</translation>
    </message>
    <message>
        <source>A period</source>
        <translation>Eine Epoche</translation>
    </message>
    <message>
        <source>Periods (*.toml)</source>
        <translation>Epochen (*.toml)</translation>
    </message>
    <message>
        <source>Start a game. SCENARIO is a bundled name, such as zell, a file, or a generated country, such as country:7 or country:7:invasion:horse-and-musket.</source>
        <translation>Ein Spiel beginnen. SCENARIO ist ein mitgelieferter Name wie zell, eine Datei oder ein erzeugtes Land wie country:7 oder country:7:invasion:horse-and-musket.</translation>
    </message>
    <message>
        <source>Write the diary as a web site, into the folder that -o names.</source>
        <translation>Das Tagebuch als Website in den Ordner schreiben, den -o nennt.</translation>
    </message>
    <message>
        <source>--site is for the diary of a whole campaign.</source>
        <translation>--site gilt dem Tagebuch eines ganzen Feldzugs.</translation>
    </message>
    <message>
        <source>a Tiled map of %1 by %2 hexes</source>
        <translation>eine Tiled-Karte von %1 mal %2 Hexfeldern</translation>
    </message>
    <message numerus="yes">
        <source>%Ln event(s)</source>
        <translation>
            <numerusform>%Ln Ereignis</numerusform>
            <numerusform>%Ln Ereignisse</numerusform>
        </translation>
    </message>
    <message>
        <source>Close it, and lose what you have typed?</source>
        <translation>Schließen und das Eingegebene verwerfen?</translation>
    </message>
    <message>
        <source>Lose the changes</source>
        <translation>Änderungen verwerfen</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Zeile %1: %2</translation>
    </message>
    <message>
        <source>%1 men</source>
        <translation>%1 Mann</translation>
    </message>
    <message>
        <source>%1 loyalty in %2</source>
        <translation>%1 Treue in %2</translation>
    </message>
    <message>
        <source>%1 damage to the walls</source>
        <translation>%1 Schaden an den Mauern</translation>
    </message>
    <message>
        <source>%1 seasoning for %2</source>
        <translation>%1 Erfahrung für %2</translation>
    </message>
    <message>
        <source>%1 is wounded</source>
        <translation>%1 wird verwundet</translation>
    </message>
    <message>
        <source>no effect</source>
        <translation>keine Wirkung</translation>
    </message>
    <message>
        <source>Seasoning: %1</source>
        <translation>Erfahrung: %1</translation>
    </message>
    <message>
        <source>near %1</source>
        <translation>unweit von %1</translation>
    </message>
    <message>
        <source>Roll 1D6.</source>
        <translation>Würfeln Sie 1W6.</translation>
    </message>
    <message>
        <source>Roll 1D6, %1 for his temper.</source>
        <translation>Würfeln Sie 1W6, %1 für sein Temperament.</translation>
    </message>
    <message>
        <source>Where an order leaves you a choice, take the one that is best for him.</source>
        <translation>Wo ein Befehl Ihnen die Wahl lässt, nehmen Sie, was für ihn am besten ist.</translation>
    </message>
    <message>
        <source>%1 against %2, %3</source>
        <translation>%1 gegen %2, %3</translation>
    </message>
    <message>
        <source>The field at the end of the day. %1&apos;s army is in blue, and began at the bottom.</source>
        <translation>Das Feld am Ende des Tages. Das Heer von %1 ist blau und begann unten.</translation>
    </message>
    <message>
        <source>The army of %1</source>
        <translation>Das Heer von %1</translation>
    </message>
    <message>
        <source>Appendix: the full record</source>
        <translation>Anhang: das vollständige Protokoll</translation>
    </message>
    <message>
        <source>Governor of %1</source>
        <translation>Kommandant von %1</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>Fought a drawn battle %1</source>
        <translation>Schlug sich unentschieden %1</translation>
    </message>
    <message>
        <source>Won a battle %1</source>
        <translation>Siegte %1</translation>
    </message>
    <message>
        <source>Was beaten %1</source>
        <translation>Unterlag %1</translation>
    </message>
    <message>
        <source>Took %1</source>
        <translation>Nahm %1</translation>
    </message>
    <message>
        <source>Wounded %1</source>
        <translation>Verwundet %1</translation>
    </message>
    <message>
        <source>Taken prisoner %1</source>
        <translation>Gefangen %1</translation>
    </message>
    <message>
        <source>Killed %1</source>
        <translation>Gefallen %1</translation>
    </message>
    <message>
        <source>Gave up %1 on terms</source>
        <translation>Übergab %1 auf Akkord</translation>
    </message>
    <message>
        <source>Exchanged for %1</source>
        <translation>Ausgetauscht gegen %1</translation>
    </message>
    <message>
        <source>Ransomed</source>
        <translation>Freigekauft</translation>
    </message>
    <message>
        <source>Promoted</source>
        <translation>Befördert</translation>
    </message>
    <message>
        <source>Succeeded %1</source>
        <translation>Folgte %1 nach</translation>
    </message>
    <message>
        <source>His character is not yet known</source>
        <translation>Sein Wesen ist noch unbekannt</translation>
    </message>
    <message>
        <source>Now %1</source>
        <translation>Derzeit %1</translation>
    </message>
    <message>
        <source>The arms of %1</source>
        <translation>Das Wappen von %1</translation>
    </message>
    <message>
        <source>Colonels</source>
        <translation>Obersten</translation>
    </message>
    <message>
        <source>Colours taken</source>
        <translation>Fahnen erbeutet</translation>
    </message>
    <message>
        <source>and lost</source>
        <translation>und verloren</translation>
    </message>
    <message>
        <source>Officers and regiments</source>
        <translation>Offiziere und Regimenter</translation>
    </message>
    <message>
        <source>With the army</source>
        <translation>Beim Heer</translation>
    </message>
    <message>
        <source>With the enemy</source>
        <translation>Beim Feind</translation>
    </message>
    <message>
        <source>The map in a past month</source>
        <translation>Die Karte in einem früheren Monat</translation>
    </message>
    <message numerus="yes">
        <source>%Ln man/men</source>
        <translation>
            <numerusform>%Ln Mann</numerusform>
            <numerusform>%Ln Mann</numerusform>
        </translation>
    </message>
    <message>
        <source>north of %1</source>
        <translation>nördlich von %1</translation>
    </message>
    <message>
        <source>north-east of %1</source>
        <translation>nordöstlich von %1</translation>
    </message>
    <message>
        <source>east of %1</source>
        <translation>östlich von %1</translation>
    </message>
    <message>
        <source>south-east of %1</source>
        <translation>südöstlich von %1</translation>
    </message>
    <message>
        <source>south of %1</source>
        <translation>südlich von %1</translation>
    </message>
    <message>
        <source>south-west of %1</source>
        <translation>südwestlich von %1</translation>
    </message>
    <message>
        <source>west of %1</source>
        <translation>westlich von %1</translation>
    </message>
    <message>
        <source>north-west of %1</source>
        <translation>nordwestlich von %1</translation>
    </message>
    <message>
        <source>among the hedges %1</source>
        <translation>zwischen den Hecken %1</translation>
    </message>
    <message>
        <source>into the farmland %1</source>
        <translation>in das Heckenland %1</translation>
    </message>
    <message>
        <source>in the woods %1</source>
        <translation>in den Wäldern %1</translation>
    </message>
    <message>
        <source>into the woods %1</source>
        <translation>in die Wälder %1</translation>
    </message>
    <message>
        <source>in the hills %1</source>
        <translation>in den Hügeln %1</translation>
    </message>
    <message>
        <source>into the hills %1</source>
        <translation>in die Hügel %1</translation>
    </message>
    <message>
        <source>in the marshes %1</source>
        <translation>in den Sümpfen %1</translation>
    </message>
    <message>
        <source>into the marshes %1</source>
        <translation>in die Sümpfe %1</translation>
    </message>
    <message>
        <source>in the mountains %1</source>
        <translation>in den Bergen %1</translation>
    </message>
    <message>
        <source>into the mountains %1</source>
        <translation>in die Berge %1</translation>
    </message>
    <message>
        <source>in the open country %1</source>
        <translation>im offenen Land %1</translation>
    </message>
    <message>
        <source>into the open country %1</source>
        <translation>in das offene Land %1</translation>
    </message>
    <message>
        <source>to %1</source>
        <comment>of a march</comment>
        <translation>nach %1</translation>
    </message>
    <message>
        <source>at %1</source>
        <translation>bei %1</translation>
    </message>
    <message>
        <source>Rash and cool count for pursuit, loved and timid for morale, careful and careless for sickness, stubborn, venal and persuasive for a summons, lucky and reckless for his own fortune, and punctual and dilatory for orders from afar. A 1 says who may have the trait.</source>
        <translation>Ungestüm und kaltblütig zählen bei der Verfolgung, beliebt und zaghaft bei der Moral, besorgt und achtlos bei Krankheit, starrsinnig, käuflich und beredt bei einer Aufforderung, Glück und Tollkühnheit beim eigenen Los, pünktlich und saumselig bei Befehlen aus der Ferne. Eine 1 sagt, wer die Eigenschaft haben kann.</translation>
    </message>
    <message>
        <source>Only the beaten are taken. On the other side, that is a wound.</source>
        <translation>Nur Geschlagene geraten in Gefangenschaft. Auf der anderen Seite ist das eine Wunde.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln model(s)</source>
        <translation>
            <numerusform>%Ln Modell</numerusform>
            <numerusform>%Ln Modelle</numerusform>
        </translation>
    </message>
    <message>
        <source>On the table you have %1 men to every 100 of his, where the truth is %2. Horse are %3 of your army and %4 of his, with the true shares in brackets.</source>
        <translation>Auf dem Tisch haben Sie %1 Mann auf je 100 der seinen, in Wahrheit %2. Die Reiterei macht %3 Ihres Heeres und %4 des seinen aus, die wahren Anteile in Klammern.</translation>
    </message>
    <message numerus="yes">
        <source>Led his men in %Ln battle(s)</source>
        <translation>
            <numerusform>Führte seine Leute in %Ln Schlacht</numerusform>
            <numerusform>Führte seine Leute in %Ln Schlachten</numerusform>
        </translation>
    </message>
    <message>
        <source>his own regiment</source>
        <translation>sein eigenes Regiment</translation>
    </message>
    <message>
        <source>Colonel %1</source>
        <translation>Oberst %1</translation>
    </message>
    <message>
        <source>An enemy centre. ★ is an objective</source>
        <translation>Feindzentrum. ★ ist ein Ziel</translation>
    </message>
    <message>
        <source>It is wintering here.</source>
        <translation>Hier wird überwintert.</translation>
    </message>
    <message>
        <source>Recruits fill %1% of the gaps each month. As soon as every army is in quarters, the months pass until something happens.</source>
        <translation>Rekruten füllen jeden Monat %1 % der Lücken. Sobald jede Armee im Quartier liegt, vergehen die Monate, bis etwas geschieht.</translation>
    </message>
    <message>
        <source>Your armies march in blue, scouts dotted, and hosts in red. A large burst is a battle.</source>
        <translation>Ihre Armeen marschieren blau, Späher gepunktet und feindliche Heere rot. Ein großer Zackenkranz ist eine Schlacht.</translation>
    </message>
    <message>
        <source>You cannot batter without guns and a line of supply.</source>
        <translation>Ohne Geschütze und Nachschublinie können Sie nicht beschießen.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln battle(s)</source>
        <translation>
            <numerusform>%Ln Schlacht</numerusform>
            <numerusform>%Ln Schlachten</numerusform>
        </translation>
    </message>
    <message>
        <source>If it is a regiment, give it a type and men.</source>
        <translation>Falls es ein Regiment ist, tragen Sie Typ und Stärke ein.</translation>
    </message>
    <message>
        <source>Line %1 heads a corps: %2.</source>
        <translation>Zeile %1 ist die Überschrift eines Korps: %2.</translation>
    </message>
    <message>
        <source>Line %1 was skipped, because it is hidden: %2.</source>
        <translation>Zeile %1 wurde übersprungen, weil sie ausgeblendet ist: %2.</translation>
    </message>
    <message>
        <source>Line %1 was skipped, because it has only one text: %2.</source>
        <translation>Zeile %1 wurde übersprungen, weil sie nur einen Text enthält: %2.</translation>
    </message>
    <message>
        <source>A hidden column was read: %1.</source>
        <translation>Eine ausgeblendete Spalte wurde gelesen: %1.</translation>
    </message>
    <message>
        <source>Its strengths were multiplied by %1.</source>
        <translation>Die Stärken wurden mit %1 multipliziert.</translation>
    </message>
    <message>
        <source>%1 is no longer part of the site, but cannot be removed: %2.</source>
        <translation>%1 gehört nicht mehr zur Website, lässt sich aber nicht entfernen: %2.</translation>
    </message>
    <message>
        <source>it is read-only</source>
        <translation>Die Datei ist schreibgeschützt</translation>
    </message>
    <message>
        <source>There is no display for the window. %1 --help lists what works without one.</source>
        <translation>Es gibt keinen Bildschirm für das Fenster. %1 --help zeigt, was auch ohne geht.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is neither a command nor a saved game. %2 --help lists the commands.</source>
        <translation>„%1“ ist weder ein Befehl noch ein Spielstand. %2 --help listet die Befehle auf.</translation>
    </message>
    <message>
        <source>%1 holds files that are not a site of Scoutmaster&apos;s. Name another folder, or add --force to write among them.</source>
        <translation>%1 enthält Dateien, die keine Website von Scoutmaster sind. Nennen Sie einen anderen Ordner, oder fügen Sie --force hinzu, um dazwischen zu schreiben.</translation>
    </message>
    <message>
        <source>%1 is a picture in %2, which this build cannot read. Save it as PNG or JPEG.</source>
        <translation>%1 ist ein Bild im Format %2, das diese Ausgabe nicht lesen kann. Speichern Sie es als PNG oder JPEG.</translation>
    </message>
    <message>
        <source>another program has it open</source>
        <translation>ein anderes Programm hat die Datei geöffnet</translation>
    </message>
    <message>
        <source>%1 has joined %2.</source>
        <translation>%1 ist zu %2 gestoßen.</translation>
    </message>
    <message>
        <source>%1: destroyed.</source>
        <translation>%1: vernichtet.</translation>
    </message>
    <message>
        <source>Write the site even into a folder that holds other files.</source>
        <translation>Die Website auch in einen Ordner schreiben, der andere Dateien enthält.</translation>
    </message>
    <message>
        <source>While a host is on its way, a search does not add for earlier hosts.</source>
        <translation>Solange ein Heer im Anmarsch ist, gibt es bei der Suche keinen Zuschlag für frühere Heere.</translation>
    </message>
    <message>
        <source>A host that ends its march in a centre that is not its own is always seen.</source>
        <translation>Ein Heer, das seinen Marsch in einem fremden Zentrum beendet, wird immer gesehen.</translation>
    </message>
    <message>
        <source>Hosts: %1, of which found by a search %2. Searches: %3, of which found a host %4. Times that touch was lost: %5.</source>
        <translation>Heere: %1, davon durch Suche gefunden %2. Suchen: %3, davon mit Fund eines Heeres %4. Fühlung verloren: %5-mal.</translation>
    </message>
    <message>
        <source>%1: %2 was at %3, where the chance was %4.</source>
        <translation>%1: %2 stand bei %3, wo die Chance %4 betrug.</translation>
    </message>
    <message>
        <source>What you believed, and where he was</source>
        <translation>Was Sie glaubten, und wo er war</translation>
    </message>
    <message>
        <source>The shields are where he might have been. The purple arrow and ring are the truth.</source>
        <translation>Die Schilde zeigen, wo er hätte sein können. Der violette Pfeil und Ring zeigen die Wahrheit.</translation>
    </message>
    <message>
        <source>The marches that you did not see are in purple.</source>
        <translation>Die Märsche, die Sie nicht sahen, sind violett.</translation>
    </message>
    <message>
        <source>The sealed dice</source>
        <translation>Die verdeckten Würfel</translation>
    </message>
    <message>
        <source>What the enemy thought, and where he went</source>
        <translation>Was der Feind dachte, und wohin er zog</translation>
    </message>
    <message>
        <source>Nothing has been sealed.</source>
        <translation>Nichts wurde verdeckt.</translation>
    </message>
    <message>
        <source>A trail</source>
        <translation>Eine Spur</translation>
    </message>
    <message>
        <source>Only a rumour: the bridge is clear, and the army will lose only about {wastage}% a month. But the red arrow says that a host is on its way, and markers gather along its road. Unless you find it, it strikes in {due}, whole and by surprise.</source>
        <translation>Nur ein Gerücht: Die Brücke ist frei, und die Armee verliert monatlich nur etwa {wastage} %. Doch der rote Pfeil zeigt ein Heer im Anmarsch, und an seinem Weg sammeln sich Marker. Finden Sie es nicht, schlägt es im {due} zu, vollzählig und überraschend.</translation>
    </message>
    <message>
        <source>The scouts still have points. Drag them onto the stack in the forest.</source>
        <translation>Die Späher haben noch Punkte. Ziehen Sie sie auf den Stapel im Wald.</translation>
    </message>
    <message>
        <source>Found early</source>
        <translation>Früh gefunden</translation>
    </message>
    <message>
        <source>It is von Steindorf, and your scouts have caught him still mustering, with only {datum} men on paper. They put him at {estimate}, on {reports}. Now he turns on them.</source>
        <translation>Es ist von Steindorf, und Ihre Späher haben ihn noch bei der Musterung ertappt, mit einer Sollstärke von nur {datum} Mann. Sie schätzen ihn auf {estimate} ({reports}). Nun wendet er sich gegen sie.</translation>
    </message>
    <message>
        <source>Touch is lost</source>
        <translation>Die Fühlung geht verloren</translation>
    </message>
    <message>
        <source>He moved first, and has slipped out of sight. His faded counter is where you last saw him. He is behind one of the shields, and each shows its true chance. Left alone, he may come out of the fog where you least want him.</source>
        <translation>Er zog zuerst und ist außer Sicht geraten. Sein blasser Spielstein steht, wo Sie ihn zuletzt sahen. Er steckt hinter einem der Schilde, und jeder zeigt seine wahre Chance. Lässt man ihn gewähren, kommt er aus dem Nebel, wo Sie ihn am wenigsten brauchen.</translation>
    </message>
    <message>
        <source>Drag the scouts onto the shield with the best chance.</source>
        <translation>Ziehen Sie die Späher auf den Schild mit der besten Chance.</translation>
    </message>
    <message>
        <source>There he is again. You have {own} men, and he has {band}. Reach him with two points unspent, and you may fall on him before the next draft. Or approach as usual, and skirmish for reports while he grows. The council of war will give the chance of each.</source>
        <translation>Da ist er wieder. Sie haben {own} Mann, und er hat {band}. Erreichen Sie ihn mit zwei übrigen Punkten, so dürfen Sie vor dem nächsten Zuzug über ihn herfallen. Oder Sie rücken wie üblich an und sammeln im Scharmützel Meldungen, während er wächst. Der Kriegsrat nennt für beides die Aussichten.</translation>
    </message>
    <message>
        <source>Clear %1</source>
        <translation>%1 räumen</translation>
    </message>
    <message>
        <source>%1 clears %2</source>
        <translation>%1 räumt %2</translation>
    </message>
    <message>
        <source>A host, by %1</source>
        <translation>Ein Heer, bis %1</translation>
    </message>
    <message>
        <source>raiders</source>
        <translation>Freischärler</translation>
    </message>
    <message>
        <source>%1?</source>
        <translation>%1?</translation>
    </message>
    <message>
        <source>Raiders: %1. There is no host behind them, and a search clears them.</source>
        <translation>Freischärler: %1. Hinter ihnen steht kein Heer, und eine Suche vertreibt sie.</translation>
    </message>
    <message>
        <source>The chance is %1 that the host of %2 is here.</source>
        <translation>Mit %1 Wahrscheinlichkeit steht hier das Heer von %2.</translation>
    </message>
    <message>
        <source>%1 was last seen at %2, in %3.</source>
        <translation>%1 wurde zuletzt im %3 bei %2 gesehen.</translation>
    </message>
    <message>
        <source>He can only be at %1.</source>
        <translation>Er kann nur bei %1 sein.</translation>
    </message>
    <message>
        <source>A host is on its way from %1 toward %2. Unless it is found, it will strike in %3.</source>
        <translation>Ein Heer ist von %1 gegen %2 im Anmarsch. Wird es nicht gefunden, schlägt es im %3 zu.</translation>
    </message>
    <message>
        <source>Where a lost host may be</source>
        <translation>Mögliches Versteck eines Heeres</translation>
    </message>
    <message>
        <source>Raiders</source>
        <translation>Freischärler</translation>
    </message>
    <message>
        <source>Prisoners say that he is making for %1.</source>
        <translation>Gefangene sagen, er ziehe auf %1.</translation>
    </message>
    <message>
        <source>Raiders prey on the line.</source>
        <translation>Freischärler lauern an der Linie.</translation>
    </message>
    <message>
        <source>A decisive victory also needs more points than your own and the neutral centres are worth.</source>
        <translation>Ein entscheidender Sieg verlangt zudem mehr Punkte, als Ihre eigenen und die neutralen Zentren wert sind.</translation>
    </message>
    <message>
        <source>%1 centres</source>
        <translation>%1 Zentren</translation>
    </message>
    <message>
        <source>It is %1.</source>
        <translation>Es ist %1.</translation>
    </message>
    <message>
        <source>Your general %1 has %2 men at %3.</source>
        <translation>Ihr General %1 steht mit %2 Mann bei %3.</translation>
    </message>
    <message>
        <source>Your %1 armies have %2 men.</source>
        <translation>Ihre %1 Armeen zählen %2 Mann.</translation>
    </message>
    <message>
        <source>You hold %1.</source>
        <translation>Sie halten %1.</translation>
    </message>
    <message>
        <source>The enemy holds %1.</source>
        <translation>Der Feind hält %1.</translation>
    </message>
    <message>
        <source>Neither side holds %1.</source>
        <translation>Keine Seite hält %1.</translation>
    </message>
    <message>
        <source>No host of his has yet been found.</source>
        <translation>Noch ist keines seiner Heere gefunden.</translation>
    </message>
    <message>
        <source>He has %1 hosts in the field.</source>
        <translation>Er hat %1 Heere im Feld.</translation>
    </message>
    <message>
        <source>His general %1 is at %2.</source>
        <translation>Sein General %1 steht bei %2.</translation>
    </message>
    <message>
        <source>Hold %1 at the end of %2. The map marks each objective with a star.</source>
        <translation>Halten Sie Ende %2 %1. Die Karte zeigt jedes Ziel mit einem Stern.</translation>
    </message>
    <message>
        <source>Hold centres worth %1 at the end of %2. You begin with %3. Destroying every host that he sends wins at once.</source>
        <translation>Halten Sie Ende %2 Zentren, die %1 wert sind. Sie beginnen mit %3. Wer alle Heere des Feindes vernichtet, siegt sofort.</translation>
    </message>
    <message>
        <source>The victory is decisive if every host in the field has lost its last battle.</source>
        <translation>Der Sieg ist entscheidend, wenn jedes Heer im Feld seine letzte Schlacht verloren hat.</translation>
    </message>
    <message>
        <source>A decisive victory takes %1.</source>
        <translation>Ein entscheidender Sieg verlangt %1.</translation>
    </message>
    <message>
        <source>All but one of the objectives is a draw.</source>
        <translation>Alle Ziele bis auf eines ergeben ein Unentschieden.</translation>
    </message>
    <message>
        <source>A draw takes %1.</source>
        <translation>Ein Unentschieden verlangt %1.</translation>
    </message>
    <message>
        <source>With no more than %1, the defeat is decisive.</source>
        <translation>Mit höchstens %1 ist die Niederlage entscheidend.</translation>
    </message>
    <message>
        <source>Each battle lost costs a point.</source>
        <translation>Jede verlorene Schlacht kostet einen Punkt.</translation>
    </message>
    <message>
        <source>You lose at once with your last army.</source>
        <translation>Mit Ihrer letzten Armee verlieren Sie sofort.</translation>
    </message>
    <message>
        <source>You lose at once with your last army, or with a capital (%1).</source>
        <translation>Mit Ihrer letzten Armee oder einer Hauptstadt (%1) verlieren Sie sofort.</translation>
    </message>
    <message>
        <source>The situation</source>
        <translation>Die Lage</translation>
    </message>
    <message>
        <source>The aim</source>
        <translation>Der Auftrag</translation>
    </message>
    <message>
        <source>The terms</source>
        <translation>Die Wertung</translation>
    </message>
    <message>
        <source>Let him pass</source>
        <translation>Ziehen lassen</translation>
    </message>
    <message>
        <source>Intercept (%1)</source>
        <translation>Abfangen (%1)</translation>
    </message>
    <message>
        <source>If you are in time, he must give way, and lose his stragglers.</source>
        <translation>Kommen Sie rechtzeitig, muss er weichen und verliert seine Nachzügler.</translation>
    </message>
    <message>
        <source>If you are in time, his march ends there, in contact at Near range.</source>
        <translation>Kommen Sie rechtzeitig, endet sein Marsch dort, in Fühlung auf Distanz „Nah“.</translation>
    </message>
    <message>
        <source>%1 may try to intercept you at %2, with a chance of %3.</source>
        <translation>%1 kann versuchen, Sie bei %2 abzufangen, mit einer Chance von %3.</translation>
    </message>
    <message>
        <source>%1 sick cannot be replaced until it has rested a month in quarters.</source>
        <translation>%1 Kranke lassen sich erst nach einem Monat Rast im Quartier ersetzen.</translation>
    </message>
    <message>
        <source>If you draw off from %1 this month, you lose up to %2 of loyalty in %3.</source>
        <translation>Wenn Sie sich diesen Monat von %1 absetzen, verlieren Sie bis zu %2 Loyalität in %3.</translation>
    </message>
    <message>
        <source>Add the full record as an appendix.</source>
        <translation>Das vollständige Protokoll als Anhang beifügen.</translation>
    </message>
    <message>
        <source>Add the full record and the dice as an appendix.</source>
        <translation>Das vollständige Protokoll und die Würfe als Anhang beifügen.</translation>
    </message>
    <message>
        <source>It has, with %1 in garrisons</source>
        <translation>Jetzt, davon %1 in Garnisonen</translation>
    </message>
    <message>
        <source>The full record</source>
        <translation>Das vollständige Protokoll</translation>
    </message>
    <message>
        <source>Month %1 of %2</source>
        <translation>Monat %1 von %2</translation>
    </message>
    <message>
        <source>The month so far</source>
        <translation>Der Monat bisher</translation>
    </message>
    <message>
        <source>A true relation of the war</source>
        <translation>Wahrhaftige Relation vom Kriege</translation>
    </message>
    <message>
        <source>now %1</source>
        <translation>jetzt %1</translation>
    </message>
    <message>
        <source>None has changed.</source>
        <translation>Keines hat sich verändert.</translation>
    </message>
    <message>
        <source>The centres that changed</source>
        <translation>Die Zentren, die sich verändert haben</translation>
    </message>
    <message>
        <source>Both armies held their ground, and his choices have shown him to be Steady. Reports, ground and range all carry over to next month. Press “All of it, with the dice”, under the news, to see every roll.</source>
        <translation>Beide Armeen haben ihre Stellung gehalten, und seine Entscheidungen zeigen sein Temperament: Besonnen. Meldungen, Gelände und Distanz gelten im nächsten Monat weiter. Drücken Sie unter den Nachrichten „Alles, mit den Würfeln“, um jeden Wurf zu sehen.</translation>
    </message>
    <message>
        <source>the bridge|at the bridge|to the bridge|from the bridge</source>
        <translation>die Brücke|an der Brücke|zur Brücke|von der Brücke</translation>
    </message>
    <message>
        <source>the woods|in the woods|into the woods|from the woods</source>
        <translation>die Wälder|in den Wäldern|in die Wälder|aus den Wäldern</translation>
    </message>
    <message>
        <source>the hills|in the hills|into the hills|from the hills</source>
        <translation>die Hügel|in den Hügeln|in die Hügel|aus den Hügeln</translation>
    </message>
    <message>
        <source>the marshes|in the marshes|into the marshes|from the marshes</source>
        <translation>das Moor|im Moor|ins Moor|aus dem Moor</translation>
    </message>
    <message>
        <source>the mountains|in the mountains|into the mountains|from the mountains</source>
        <translation>das Gebirge|im Gebirge|ins Gebirge|aus dem Gebirge</translation>
    </message>
    <message>
        <source>the road|on the road|to the road|from the road</source>
        <translation>die Straße|an der Straße|zur Straße|von der Straße</translation>
    </message>
    <message>
        <source>the fields|in the fields|into the fields|from the fields</source>
        <translation>die Felder|auf den Feldern|auf die Felder|von den Feldern</translation>
    </message>
    <message>
        <source>His strength is not known</source>
        <translation>Seine Stärke ist unbekannt</translation>
    </message>
    <message>
        <source>Fresh</source>
        <translation>Frisch</translation>
    </message>
    <message>
        <source>Broken</source>
        <translation>Geschlagen</translation>
    </message>
    <message>
        <source>In good heart</source>
        <translation>Guten Mutes</translation>
    </message>
    <message>
        <source>Holding firm</source>
        <translation>Hält stand</translation>
    </message>
    <message>
        <source>Hard pressed</source>
        <translation>Hart bedrängt</translation>
    </message>
    <message>
        <source>Wavering</source>
        <translation>Wankt</translation>
    </message>
    <message>
        <source>About to break</source>
        <translation>Kurz vor der Flucht</translation>
    </message>
    <message>
        <source>%1: %2 of %3.</source>
        <translation>%1: %2 von %3.</translation>
    </message>
    <message>
        <source>Regiments that stand shoulder to shoulder go together for one order. Yellow squares show where they can get to. In your own battles you may drag further, and they will keep on toward that goal in later bounds.</source>
        <translation>Regimenter, die Schulter an Schulter stehen, gehen auf einen Befehl gemeinsam vor. Gelbe Felder zeigen, wohin sie kommen. In Ihren eigenen Schlachten dürfen Sie weiter ziehen: Dann halten sie in späteren Halbzügen auf dieses Ziel zu.</translation>
    </message>
    <message>
        <source>Double-click the Blue Foot to take the whole line, and drag it forward to a yellow square.</source>
        <translation>Doppelklicken Sie auf Blue Foot, um die ganze Linie zu fassen, und ziehen Sie sie vorwärts auf ein gelbes Feld.</translation>
    </message>
    <message>
        <source>End the move</source>
        <translation>Zug beenden</translation>
    </message>
    <message>
        <source>Until something happens</source>
        <translation>Bis etwas geschieht</translation>
    </message>
    <message>
        <source>Your troops keep on toward their goals, move after move, until there is musketry, a charge or a choice to make. The key is U.</source>
        <translation>Ihre Truppen halten Zug um Zug auf ihre Ziele zu, bis Musketen feuern, jemand angreift oder etwas zu entscheiden ist. Die Taste ist U.</translation>
    </message>
    <message>
        <source>March there</source>
        <translation>Dorthin marschieren</translation>
    </message>
    <message>
        <source>They go as far as they can now, and keep on in later moves.</source>
        <translation>Sie gehen jetzt, so weit sie können, und in späteren Zügen weiter.</translation>
    </message>
    <message>
        <source>Attack %1</source>
        <translation>%1 angreifen</translation>
    </message>
    <message>
        <source>They go on until they bear on him.</source>
        <translation>Sie rücken vor, bis sie ihn im Schussfeld haben.</translation>
    </message>
    <message>
        <source>They follow him, and charge as soon as they can.</source>
        <translation>Sie folgen ihm und greifen an, sobald sie können.</translation>
    </message>
    <message>
        <source>One regiment goes at him. The rest keep their places beside it, and charge when the odds are good.</source>
        <translation>Ein Regiment geht auf ihn los. Die übrigen bleiben an seiner Seite und greifen an, wenn die Chancen gut stehen.</translation>
    </message>
    <message>
        <source>%1 charges at once.</source>
        <translation>%1 greift sofort an.</translation>
    </message>
    <message>
        <source>The dice can play only the scenario&apos;s enemy.</source>
        <translation>Die Würfel können nur den Feind des Szenarios spielen.</translation>
    </message>
    <message>
        <source>--own and --enemy are for campaigns.</source>
        <translation>--own und --enemy gelten für Feldzüge.</translation>
    </message>
    <message>
        <source>No person can play in a simulation.</source>
        <translation>In einer Simulation kann kein Mensch mitspielen.</translation>
    </message>
    <message>
        <source>Only in a game between two generals.</source>
        <translation>Nur in einem Spiel zwischen zwei Generalen.</translation>
    </message>
    <message>
        <source>%1 (ability %2), %3</source>
        <translation>%1 (Fähigkeit %2), %3</translation>
    </message>
    <message>
        <source>%2 gains %1% more men</source>
        <translation>%2 gewinnt %1&#xa0;% mehr Leute</translation>
    </message>
    <message>
        <source>%2 loses %1% of his men</source>
        <translation>%2 verliert %1&#xa0;% seiner Leute</translation>
    </message>
    <message>
        <source>you gain %1 on the strength of %2</source>
        <translation>Sie erhalten %1 über die Stärke von %2</translation>
    </message>
    <message>
        <source>you lose %1 on the strength of %2</source>
        <translation>Sie verlieren %1 über die Stärke von %2</translation>
    </message>
    <message>
        <source>the nearest stack grows by %1</source>
        <translation>der nächste Stapel wächst um %1</translation>
    </message>
    <message>
        <source>the nearest stack shrinks by %1</source>
        <translation>der nächste Stapel schrumpft um %1</translation>
    </message>
    <message>
        <source>the garrison&apos;s food lasts %1 longer</source>
        <translation>der Proviant der Besatzung reicht %1 länger</translation>
    </message>
    <message>
        <source>the garrison&apos;s food runs out %1 sooner</source>
        <translation>der Proviant der Besatzung geht %1 früher aus</translation>
    </message>
    <message>
        <source>the garrison of %2 grows by %1%</source>
        <translation>die Besatzung von %2 wächst um %1&#xa0;%</translation>
    </message>
    <message>
        <source>the garrison of %2 shrinks by %1%</source>
        <translation>die Besatzung von %2 schrumpft um %1&#xa0;%</translation>
    </message>
    <message>
        <source>He does not expect you, and is likelier to be caught on the march (+%1 on that die).</source>
        <translation>Er rechnet nicht mit Ihnen und wird eher auf dem Marsch überrascht (+%1 auf diesen Würfel).</translation>
    </message>
    <message>
        <source>A general may first choose to add or subtract his ability. The chances are for one who does neither.</source>
        <translation>Ein General darf vorher wählen, ob er seine Fähigkeit addiert oder abzieht. Die Chancen gelten, wenn er keins von beidem tut.</translation>
    </message>
    <message>
        <source>edge|</source>
        <translation>Vorteil|</translation>
    </message>
    <message>
        <source>Edge: the upper hand, from −3 to +3, that the last skirmish left you. It helps your manoeuvres and hinders his, and counts in who is ready when the armies meet. Each round sets it afresh.</source>
        <translation>Vorteil: die Oberhand, von −3 bis +3, die Ihnen das letzte Scharmützel ließ. Er hilft Ihren Manövern, hemmt seine und entscheidet mit, wer beim Treffen bereit ist. Jede Runde setzt ihn neu.</translation>
    </message>
    <message>
        <source>report|reports|</source>
        <translation>Meldung|Meldungen|</translation>
    </message>
    <message>
        <source>Reports: pieces of news about a host&apos;s strength. The more you hold, the nearer your estimate is likely to be.</source>
        <translation>Meldungen: Nachrichten über die Stärke eines Heeres. Je mehr Sie haben, desto eher trifft Ihre Schätzung.</translation>
    </message>
    <message>
        <source>estimate|</source>
        <translation>Schätzung|</translation>
    </message>
    <message>
        <source>host|hosts|</source>
        <translation>Heer|Heere|Heeres|</translation>
    </message>
    <message>
        <source>Host: an enemy army.</source>
        <translation>Heer: eine feindliche Armee.</translation>
    </message>
    <message>
        <source>marker|markers|stack|stacks|</source>
        <translation>Marker|Markern|Stapel|</translation>
    </message>
    <message>
        <source>loyalty|</source>
        <translation>Loyalität|Gunst|</translation>
    </message>
    <message>
        <source>Loyalty: how far a centre leans to you (up to +6) or to the enemy (down to −6). Its flag shows it. Swayed far enough, a centre changes sides.</source>
        <translation>Loyalität: wie weit ein Zentrum Ihnen (bis +6) oder dem Feind (bis −6) zuneigt. Seine Fahne zeigt sie. Neigt es weit genug, wechselt es die Seite.</translation>
    </message>
    <message>
        <source>centre|centres|</source>
        <translation>Zentrum|Zentren|Zentrums|</translation>
    </message>
    <message>
        <source>Centre: a town, city, fortress or capital.</source>
        <translation>Zentrum: eine Kleinstadt, Stadt, Festung oder Hauptstadt.</translation>
    </message>
    <message>
        <source>ability|</source>
        <translation>Fähigkeit|</translation>
    </message>
    <message>
        <source>on paper|</source>
        <translation>Sollstärke|</translation>
    </message>
    <message>
        <source>On paper: the figure round which reports of a host scatter, and of which he sends a share to a skirmish. It is not his true strength.</source>
        <translation>Sollstärke: die Zahl, um die die Meldungen über ein Heer streuen und von der es einen Teil ins Scharmützel schickt. Sie ist nicht seine wahre Stärke.</translation>
    </message>
    <message>
        <source>range|</source>
        <translation>Distanz|</translation>
    </message>
    <message>
        <source>Range: how near two armies in contact are: Distant, Near, Close and then Battle. It closes by one step a turn at most.</source>
        <translation>Distanz: wie nah zwei Armeen in Fühlung einander sind: Fern, Nah, Dicht und dann Schlacht. Sie schrumpft je Zug um höchstens eine Stufe.</translation>
    </message>
    <message>
        <source>enemy&apos;s screen|</source>
        <translation>Vorposten|</translation>
    </message>
    <message>
        <source>Screen: the enemy&apos;s outposts, which scouts must slip past before they can search.</source>
        <translation>Vorposten: die Wachen des Feindes, an denen Späher vorbei müssen, ehe sie suchen können.</translation>
    </message>
    <message>
        <source>victory point|victory points|</source>
        <translation>Siegpunkt|Siegpunkte|Siegpunkten|</translation>
    </message>
    <message>
        <source>supply line|</source>
        <translation>Nachschub|</translation>
    </message>
    <message>
        <source>Supply line: the way from an army to a friendly centre. If it is cut the army must forage, and loses more men each month.</source>
        <translation>Nachschub: der Weg von einer Armee zu einem eigenen Zentrum. Ist er abgeschnitten, muss sie fouragieren und verliert jeden Monat mehr Leute.</translation>
    </message>
    <message>
        <source>blown|</source>
        <translation>erschöpft|erschöpfte|</translation>
    </message>
    <message>
        <source>Blown: tired by the last round&apos;s skirmish. A blown squadron that goes out again may lose men.</source>
        <translation>Erschöpft: müde vom Scharmützel der letzten Runde. Reitet eine solche Schwadron wieder aus, kann sie Leute verlieren.</translation>
    </message>
    <message>
        <source>draft|drafts|</source>
        <translation>Zuzug|</translation>
    </message>
    <message>
        <source>Draft: fresh men who join an army at a month&apos;s end.</source>
        <translation>Zuzug: frische Leute, die am Monatsende zu einer Armee stoßen.</translation>
    </message>
    <message>
        <source>victuals|</source>
        <translation>Proviant|</translation>
    </message>
    <message>
        <source>Victuals: a garrison&apos;s food. When it is gone, the place opens its gates.</source>
        <translation>Proviant: die Vorräte einer Besatzung. Sind sie aufgezehrt, öffnet der Ort die Tore.</translation>
    </message>
    <message>
        <source>seasoning|</source>
        <translation>Erfahrung|</translation>
    </message>
    <message>
        <source>Seasoning: a regiment&apos;s experience. Enough of it raises its quality.</source>
        <translation>Erfahrung: was ein Regiment im Dienst gelernt hat. Genug davon hebt seine Qualität.</translation>
    </message>
    <message>
        <source>pip|pips|</source>
        <translation>Befehlspunkt|Befehlspunkte|</translation>
    </message>
    <message>
        <source>Pips: the orders that a corps may give in its bound. A die and its commander decide how many.</source>
        <translation>Befehlspunkte: die Befehle, die ein Korps in seinem Halbzug geben darf. Ein Würfel und sein Befehlshaber bestimmen, wie viele.</translation>
    </message>
    <message>
        <source>bound|bounds|</source>
        <translation>Halbzug|</translation>
    </message>
    <message>
        <source>Bound: one side&apos;s half of a move in a battle.</source>
        <translation>Halbzug: der Anteil einer Seite an einem Zug der Schlacht.</translation>
    </message>
    <message>
        <source>cohesion|</source>
        <translation>Kohäsion|</translation>
    </message>
    <message>
        <source>Cohesion: how much more a base can bear. Shooting and melee wear it down, and with none left the base routs.</source>
        <translation>Kohäsion: wie viel eine Base noch erträgt. Beschuss und Nahkampf zehren daran, und ohne sie flieht die Base.</translation>
    </message>
    <message>
        <source>at in|to into|from</source>
        <extracomment>The prepositions that sentences put before a place: for where, whither and whence.</extracomment>
        <translation>bei in vor|nach|von aus</translation>
    </message>
    <message>
        <source>No enemy is found in searching %1.</source>
        <translation>Kein Feind findet sich, als man %1 absucht.</translation>
    </message>
    <message>
        <source>Rumours point to these places: %1.</source>
        <translation>Die Gerüchte nennen diese Orte: %1.</translation>
    </message>
    <message>
        <source>You are Keilig, with {own} men and an ability of 4. In the same hex stands von Steindorf, who has {datum} on paper. Nobody knows his true strength, not even the program: dice decide it on the day of battle. Your one report says {estimate}.</source>
        <translation>Sie sind Keilig, mit {own} Mann und einer Fähigkeit von 4. Im selben Hexfeld steht von Steindorf mit einer Sollstärke von {datum}. Seine wahre Stärke kennt niemand, nicht einmal das Programm: Die Würfel bestimmen sie am Tag der Schlacht. Ihre einzige Meldung nennt {estimate}.</translation>
    </message>
    <message>
        <source>Press the blue button, choose “Urge them on”, and skirmish with two squadrons (400 men).</source>
        <translation>Drücken Sie den blauen Knopf, wählen Sie „Antreiben“ und schicken Sie zwei Schwadronen (400 Mann) ins Scharmützel.</translation>
    </message>
    <message>
        <source>Skirmish again with two squadrons (400 men), urged on.</source>
        <translation>Schicken Sie wieder zwei Schwadronen (400 Mann) ins Scharmützel, angetrieben.</translation>
    </message>
    <message>
        <source>Scouts are squadrons of your own horse, and are missed if a battle comes while they are away. The more that go, the likelier they are to get through. A party of three may even ride on to a second stack. In your own game, one drag from the horse&apos;s head beside the army sends it.</source>
        <translation>Späher sind Schwadronen Ihrer eigenen Reiterei und fehlen, wenn es in ihrer Abwesenheit zur Schlacht kommt. Je mehr reiten, desto eher kommen sie durch. Ein Trupp von dreien darf sogar zu einem zweiten Stapel weiterreiten. In Ihrem eigenen Spiel genügt es, den Pferdekopf neben der Armee zu ziehen.</translation>
    </message>
    <message>
        <source>Dig a stretch of earthworks on your side of the field. A side that is dug in is never caught on the march.</source>
        <translation>Werfen Sie auf Ihrer Seite des Feldes Schanzen auf. Wer verschanzt ist, wird nie auf dem Marsch überrascht.</translation>
    </message>
    <message>
        <source>Look for hills, woods or other cover to fight from. The dice try %2 sectors of the field, and you may keep up to %1 of terrain.</source>
        <translation>Suchen Sie Hügel, Wälder oder andere Deckung. Die Würfel versuchen es in %2 Sektoren des Feldes, und Sie dürfen bis zu %1 behalten.</translation>
    </message>
    <message>
        <source>Turn him out of his ground, by taking up to %1 of terrain off the field. In doing so you may come closer than you meant (%2), or draw further off (%3).</source>
        <translation>Verdrängen Sie ihn aus seiner Stellung, indem Sie bis zu %1 vom Feld nehmen. Dabei können Sie ihm ungewollt näher kommen (%2) oder von ihm abkommen (%3).</translation>
    </message>
    <message>
        <source>You come one step nearer to battle %1 of the time, unless he draws back. You leave any works behind.</source>
        <translation>In %1 der Fälle kommen Sie der Schlacht eine Stufe näher, wenn er nicht weicht. Schanzen lassen Sie zurück.</translation>
    </message>
    <message>
        <source>You draw one step back from battle %1 of the time, unless he follows. It brings a new field, and costs you %2 of loyalty.</source>
        <translation>In %1 der Fälle weichen Sie um eine Stufe, wenn er nicht folgt. Das bringt ein neues Feld und kostet Sie %2 Loyalität.</translation>
    </message>
    <message>
        <source>%1 searches %2: %3 to find a host</source>
        <translation>%1 sucht %2 ab: zu %3 ein Heer</translation>
    </message>
    <message>
        <source>Choose the squadrons yourself. A drag from the horse&apos;s head beside the army sends the best party.</source>
        <translation>Wählen Sie die Schwadronen selbst. Wer den Pferdekopf neben der Armee zieht, schickt den besten Trupp.</translation>
    </message>
    <message>
        <source>Likely strength</source>
        <translation>Wahrscheinlich</translation>
    </message>
    <message>
        <source>He may be at %1, or at %2.</source>
        <translation>Er kann bei %1 oder bei %2 sein.</translation>
    </message>
    <message>
        <source>, at </source>
        <translation>, bei </translation>
    </message>
    <message>
        <source>To %1: %2 of %3 of march</source>
        <translation>Nach %1: kostet %2 (verfügbar: %3)</translation>
    </message>
    <message>
        <source>Clears %1.</source>
        <translation>Räumt %1.</translation>
    </message>
    <message>
        <source>Searches %1: %2 to find a host.</source>
        <translation>Sucht %1 ab: findet zu %2 ein Heer.</translation>
    </message>
    <message>
        <source>The scouts are driven off first %1 of the time.</source>
        <translation>In %1 der Fälle werden die Späher vorher vertrieben.</translation>
    </message>
    <message>
        <source>The host of %1 (ability %2).</source>
        <translation>Das Heer von %1 (Fähigkeit %2).</translation>
    </message>
    <message>
        <source>Reports of him scatter round %1 men, his strength on paper.</source>
        <translation>Die Meldungen über ihn streuen um %1 Mann, seine Sollstärke.</translation>
    </message>
    <message>
        <source>Your scouts</source>
        <translation>Ihre Späher</translation>
    </message>
    <message>
        <source>The armies as drawn up, with you at the bottom. On the plans that follow, an outline is where a regiment stood on the plan before, and a hollow arrow is a flight.</source>
        <translation>Die Heere in Schlachtordnung; Sie stehen unten. Auf den folgenden Plänen zeigt ein Umriss, wo ein Regiment auf dem vorigen Plan stand, und ein hohler Pfeil eine Flucht.</translation>
    </message>
    <message>
        <source>The plan shows the field at the end, with you at the bottom. An outline is where a regiment began, and a hollow arrow is a flight.</source>
        <translation>Die Skizze zeigt das Feld am Ende, Ihre Seite unten. Ein Umriss zeigt, wo ein Regiment anfangs stand, und ein hohler Pfeil eine Flucht.</translation>
    </message>
    <message>
        <source>An army breaks when its bar is empty. It counts %1 for each base that is destroyed or has fled, and %2 for each in disorder. Horse count %3% of that.</source>
        <translation>Eine Armee bricht, wenn ihr Balken leer ist. Sie zählt %1 für jede vernichtete oder geflohene Basis und %2 für jede in Unordnung. Reiterei zählt %3 % davon.</translation>
    </message>
    <message>
        <source>%1, fled</source>
        <translation>%1, geflohen</translation>
    </message>
    <message>
        <source>%1, destroyed</source>
        <translation>%1, vernichtet</translation>
    </message>
    <message>
        <source>By post, up to three people, among whom the first side&apos;s generals are dealt.</source>
        <translation>Per Post: bis zu drei Personen, auf die die Generäle der ersten Seite verteilt werden.</translation>
    </message>
    <message>
        <source>By post: seal the keeper&apos;s own orders, and write a dispatch for each other player.</source>
        <translation>Per Post: die eigenen Befehle des Spielleiters versiegeln und für jeden anderen Spieler eine Depesche schreiben.</translation>
    </message>
    <message>
        <source>The folder to write them into.</source>
        <translation>Der Ordner, in den sie geschrieben werden.</translation>
    </message>
    <message>
        <source>By post: let the staff write the orders that a dispatch asks for.</source>
        <translation>Per Post: den Stab die Befehle schreiben lassen, die eine Depesche verlangt.</translation>
    </message>
    <message>
        <source>A letter to all the players.</source>
        <translation>Ein Brief an alle Spieler.</translation>
    </message>
    <message>
        <source>By post: take orders, and play the month when all are in.</source>
        <translation>Per Post: Befehle annehmen und den Monat spielen, sobald alle da sind.</translation>
    </message>
    <message>
        <source>Play the month now. The staff act for whoever is still awaited.</source>
        <translation>Den Monat jetzt spielen. Für jeden, der noch fehlt, handelt sein Stab.</translation>
    </message>
    <message>
        <source>Take a player&apos;s second set of orders in place of his first.</source>
        <translation>Die zweiten Befehle eines Spielers anstelle der ersten annehmen.</translation>
    </message>
    <message>
        <source>Check a scenario, a period, a profile, a file of events or tables, a Tiled map, a save, a dispatch or orders. The last dispatch of a game is played again, and compared with any dispatches and orders that you have kept.</source>
        <translation>Ein Szenario, eine Epoche, ein Profil, eine Ereignis- oder Tabellendatei, eine Tiled-Karte, einen Spielstand, eine Depesche oder Befehle prüfen. Die letzte Depesche eines Spiels wird nachgespielt und mit den Depeschen und Befehlen verglichen, die Sie aufbewahrt haben.</translation>
    </message>
    <message>
        <source>%1 is played by post: its months are played by dispatch, orders and receive.</source>
        <translation>%1 wird per Post gespielt: Die Monate werden mit dispatch, orders und receive gespielt.</translation>
    </message>
    <message>
        <source>orders for month %1 of a game by post</source>
        <translation>Befehle für Monat %1 eines Spiels per Post</translation>
    </message>
    <message>
        <source>%1 is a dispatch. This command needs the keeper&apos;s save.</source>
        <translation>%1 ist eine Depesche. Dieser Befehl braucht den Spielstand des Spielleiters.</translation>
    </message>
    <message>
        <source>%1 is not a game by post. To begin one, give new the option --enemy post.</source>
        <translation>%1 ist kein Spiel per Post. Um eines zu beginnen, geben Sie bei new die Option --enemy post an.</translation>
    </message>
    <message>
        <source>Received the orders of %1.</source>
        <translation>Die Befehle von %1 sind eingegangen.</translation>
    </message>
    <message>
        <source>--replace takes them in place of the first.</source>
        <translation>Mit --replace ersetzen sie die ersten.</translation>
    </message>
    <message>
        <source>Nothing was received.</source>
        <translation>Nichts wurde angenommen.</translation>
    </message>
    <message>
        <source>--%1 is for a side that people play, in a game by post.</source>
        <translation>--%1 gilt für eine Seite, die Menschen spielen, in einem Spiel per Post.</translation>
    </message>
    <message>
        <source>This is a dispatch for %1.</source>
        <translation>Dies ist eine Depesche für %1.</translation>
    </message>
    <message>
        <source>Still awaited: %1.</source>
        <translation>Es fehlen noch: %1.</translation>
    </message>
    <message>
        <source>Only the last dispatch of a game by post is checked against other files.</source>
        <translation>Nur die letzte Depesche eines Spiels per Post wird mit anderen Dateien verglichen.</translation>
    </message>
    <message>
        <source>Your own orders for %1 are sealed as they stand. Where they are silent, your staff will act.</source>
        <translation>Ihre eigenen Befehle für %1 sind versiegelt, wie sie stehen. Wo sie schweigen, handelt Ihr Stab.</translation>
    </message>
    <message>
        <source>Wrote %1, for %2.</source>
        <translation>%1 geschrieben, für %2.</translation>
    </message>
    <message>
        <source>%1 is not a dispatch.</source>
        <translation>%1 ist keine Depesche.</translation>
    </message>
    <message>
        <source>%1 asks for no orders: the campaign is over, or a battle waits.</source>
        <translation>%1 verlangt keine Befehle: Der Feldzug ist zu Ende, oder eine Schlacht wartet.</translation>
    </message>
    <message>
        <source>%1 exists already, and is not a file of orders. Give another name.</source>
        <translation>%1 gibt es schon, und es ist keine Befehlsdatei. Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>Wrote %1: the staff&apos;s orders for %2.</source>
        <translation>%1 geschrieben: die Befehle des Stabs für %2.</translation>
    </message>
    <message>
        <source>%1 has been played.</source>
        <translation>%1 ist gespielt.</translation>
    </message>
    <message>
        <source>A battle waits for the table. Enter its result in the window, or leave it to the officers with --without-the-rest.</source>
        <translation>Eine Schlacht wartet auf den Tisch. Tragen Sie ihr Ergebnis im Fenster ein, oder überlassen Sie sie mit --without-the-rest den Offizieren.</translation>
    </message>
    <message>
        <source>The campaign is over. The last dispatches hold its whole record.</source>
        <translation>Der Feldzug ist zu Ende. Die letzten Depeschen enthalten sein ganzes Protokoll.</translation>
    </message>
    <message>
        <source>The dispatches for %1 are still to be written.</source>
        <translation>Die Depeschen für %1 sind noch zu schreiben.</translation>
    </message>
    <message>
        <source>%1 is a dispatch, or some other packed file. Only orders can be received.</source>
        <translation>%1 ist eine Depesche oder eine andere gepackte Datei. Nur Befehle können angenommen werden.</translation>
    </message>
    <message>
        <source>%1 is neither a dispatch nor orders of the game that is being checked.</source>
        <translation>%1 enthält weder eine Depesche noch Befehle des geprüften Spiels.</translation>
    </message>
    <message>
        <source>Another version of Scoutmaster made this record, and this one plays %1 differently. Version %2 can say whether it is true.</source>
        <translation>Dieses Protokoll stammt von einer anderen Version von Scoutmaster, und diese hier spielt %1 anders. Version %2 kann sagen, ob es wahr ist.</translation>
    </message>
    <message>
        <source>The record is false in %1: %2.</source>
        <translation>Das Protokoll ist im %1 falsch: %2.</translation>
    </message>
    <message>
        <source>The record is true: played again from its seed and orders, it gives the same campaign.</source>
        <translation>Das Protokoll ist wahr: Aus Startwert und Befehlen nachgespielt, ergibt es denselben Feldzug.</translation>
    </message>
    <message>
        <source>It agrees with what you kept (dispatches: %1, orders: %2).</source>
        <translation>Es stimmt mit dem überein, was Sie aufbewahrt haben (Depeschen: %1, Befehle: %2).</translation>
    </message>
    <message>
        <source>Who plays the first side: here (the default), post, plain or cunning.</source>
        <translation>Wer die erste Seite spielt: here (Vorgabe), post, plain oder cunning.</translation>
    </message>
    <message>
        <source>Who plays the second: dice (the default), here, post, plain or cunning.</source>
        <translation>Wer die zweite spielt: dice (Vorgabe), here, post, plain oder cunning.</translation>
    </message>
    <message>
        <source>How long a cunning general thinks: captain, colonel (the default) or marshal.</source>
        <translation>Wie lange ein listiger General nachdenkt: captain, colonel (Vorgabe) oder marshal.</translation>
    </message>
    <message>
        <source>Who plays the first side: plain (the default) or cunning.</source>
        <translation>Wer die erste Seite spielt: plain (Vorgabe) oder cunning.</translation>
    </message>
    <message>
        <source>Who plays the second: dice (the default), plain or cunning.</source>
        <translation>Wer die zweite spielt: dice (Vorgabe), plain oder cunning.</translation>
    </message>
    <message>
        <source>--rank is for a cunning general.</source>
        <translation>--rank gilt für einen listigen General.</translation>
    </message>
    <message>
        <source>%1: strike at %2</source>
        <translation>%1: %2 angreifen</translation>
    </message>
    <message>
        <source>%1: drive %2 from his siege</source>
        <translation>%1: %2 von seiner Belagerung vertreiben</translation>
    </message>
    <message>
        <source>%1: shadow %2, without a battle</source>
        <translation>%1: %2 folgen, ohne Schlacht</translation>
    </message>
    <message>
        <source>%1: take %2</source>
        <translation>%1: %2 nehmen</translation>
    </message>
    <message>
        <source>%1: raid %2, in his rear</source>
        <translation>%1: auf %2 streifen, in seinem Rücken</translation>
    </message>
    <message>
        <source>%1: stand fast near %2</source>
        <translation>%1: bei %2 standhalten</translation>
    </message>
    <message>
        <source>%1: go into quarters at %2</source>
        <translation>%1: in %2 Quartier beziehen</translation>
    </message>
    <message>
        <source>It should leave your score at about %1 in %2, where %3 will win. The chance of an early battle is %4.</source>
        <translation>Damit dürften Sie im %2 bei etwa %1 stehen, und %3 gewinnen. Die Aussicht auf eine baldige Schlacht beträgt %4.</translation>
    </message>
    <message>
        <source>Where it turned</source>
        <translation>Wo es sich wendete</translation>
    </message>
    <message>
        <source>As a cunning general judges it, from what you knew at the time.</source>
        <translation>Nach dem Urteil eines listigen Generals, aus dem, was Sie damals wussten.</translation>
    </message>
    <message>
        <source>His general %1, said to have %2 men, was last seen at %3.</source>
        <translation>Sein General %1 wurde mit angeblich %2 Mann zuletzt bei %3 gesehen.</translation>
    </message>
    <message>
        <source>His general %1, said to have %2 men, is at %3.</source>
        <translation>Sein General %1 steht mit angeblich %2 Mann bei %3.</translation>
    </message>
    <message>
        <source>More will join him later.</source>
        <translation>Später stoßen weitere zu ihm.</translation>
    </message>
    <message>
        <source>%1 will join you in %2, with %3 men.</source>
        <translation>%1 stößt im %2 mit %3 Mann zu Ihnen.</translation>
    </message>
    <message>
        <source>The size of each army is diced in secret.</source>
        <translation>Die Größe jeder Armee wird geheim ausgewürfelt.</translation>
    </message>
    <message>
        <source>At the end of %1, hold %2 of these: %3. The map marks each with a star.</source>
        <translation>Halten Sie Ende %1 %2 dieser Orte: %3. Die Karte zeigt jeden mit einem Stern.</translation>
    </message>
    <message>
        <source>At the end of %1, %2 of these must be out of his hands: %3. The map marks each with a star.</source>
        <translation>Ende %1 müssen ihm %2 dieser Orte fehlen: %3. Die Karte zeigt jeden mit einem Stern.</translation>
    </message>
    <message>
        <source>At the end of %2, centres worth %1 must be out of his hands: yours, or neutral. You begin with %3.</source>
        <translation>Ende %2 müssen Zentren, die %1 wert sind, Ihnen gehören oder neutral sein. Sie beginnen mit %3.</translation>
    </message>
    <message>
        <source>Hold centres worth %1 at the end of %2. You begin with %3.</source>
        <translation>Halten Sie Ende %2 Zentren, die %1 wert sind. Sie beginnen mit %3.</translation>
    </message>
    <message>
        <source>He has a mark of his own. If both of you reach yours, or neither does, it is a draw.</source>
        <translation>Er hat sein eigenes Soll. Erreichen beide das ihre oder keiner, endet es unentschieden.</translation>
    </message>
    <message>
        <source>Each battle that he loses gives you a point.</source>
        <translation>Jede Schlacht, die er verliert, bringt Ihnen einen Punkt.</translation>
    </message>
    <message>
        <source>You win at once if he loses his last army.</source>
        <translation>Sie siegen sofort, wenn er seine letzte Armee verliert.</translation>
    </message>
    <message>
        <source>You win at once if he loses his last army, or a capital (%1).</source>
        <translation>Sie siegen sofort, wenn er seine letzte Armee oder eine Hauptstadt (%1) verliert.</translation>
    </message>
    <message>
        <source>Estimate: the mean of your reports. You learn his true strength only when battle is joined.</source>
        <translation>Schätzung: das Mittel Ihrer Meldungen. Seine wahre Stärke erfahren Sie erst, wenn es zur Schlacht kommt.</translation>
    </message>
    <message>
        <source>Victory points: the worth of the centres that count for you, as the briefing says. They decide the campaign when its last month ends.</source>
        <translation>Siegpunkte: der Wert der Zentren, die laut Einweisung für Sie zählen. Sie entscheiden den Feldzug am Ende seines letzten Monats.</translation>
    </message>
    <message>
        <source>A side on the march begins with its largest regiment. Each of the others rolls 1D6 out of the enemy&apos;s sight, and comes on at its own edge on %1. One that still fails misses the battle.</source>
        <translation>Eine Seite auf dem Marsch beginnt mit ihrem größten Regiment. Jedes andere wirft verdeckt 1W6 und trifft am eigenen Rand ein bei %1. Gelingt es auch dann nicht, verpasst es die Schlacht.</translation>
    </message>
    <message>
        <source>%1. For %2 alone</source>
        <translation>%1. Nur für %2</translation>
    </message>
    <message>
        <source>He is on the march. You will learn his strength as his regiments come on.</source>
        <translation>Er ist auf dem Marsch. Seine Stärke erfahren Sie, wenn seine Regimenter eintreffen.</translation>
    </message>
    <message>
        <source>Keep it face down until you have deployed</source>
        <translation>Verdeckt liegen lassen, bis Sie aufgestellt haben</translation>
    </message>
    <message>
        <source>%1 lay unseen at %2. He had %3 men, and was thought to have %4.</source>
        <translation>%1 stand ungesehen bei %2. Er hatte %3 Mann und wurde auf %4 geschätzt.</translation>
    </message>
    <message>
        <source>%1 was in sight at %2. He had %3 men, and was thought to have %4.</source>
        <translation>%1 stand in Sicht bei %2. Er hatte %3 Mann und wurde auf %4 geschätzt.</translation>
    </message>
    <message>
        <source>What each general believed, and the truth</source>
        <translation>Was jeder General glaubte, und die Wahrheit</translation>
    </message>
    <message>
        <source>Each map is a general&apos;s own at the month&apos;s end, with his side in blue. Over it, in purple, are the other&apos;s true marches, his armies in large rings and his scouts in small.</source>
        <translation>Jede Karte ist die eines Generals am Monatsende, mit seiner Seite in Blau. Darüber liegen in Violett die wahren Märsche des anderen, seine Armeen in großen Ringen und seine Späher in kleinen.</translation>
    </message>
    <message>
        <source>%1: %2&apos;s map</source>
        <translation>%1: die Karte von %2</translation>
    </message>
    <message>
        <source>What %1 made of %2</source>
        <translation>Wie %1 %2 einschätzte</translation>
    </message>
    <message>
        <source>Both charts, against the truth</source>
        <translation>Beide Diagramme und die Wahrheit</translation>
    </message>
    <message>
        <source>What lay behind your reports</source>
        <translation>Was hinter Ihren Meldungen steckte</translation>
    </message>
    <message>
        <source>a win takes %1, with the other general short of his own mark</source>
        <translation>ein Sieg %1 verlangt, sofern der andere General sein Soll verfehlt</translation>
    </message>
    <message>
        <source>His true men</source>
        <translation>Wahre Stärke</translation>
    </message>
    <message>
        <source>In battle</source>
        <translation>In der Schlacht</translation>
    </message>
    <message>
        <source>A feint of yours</source>
        <translation>Eine Ihrer Finten</translation>
    </message>
    <message>
        <source>It is one of his objectives.</source>
        <translation>Es ist eines seiner Ziele.</translation>
    </message>
    <message>
        <source>He has left men there besides, and you do not know how many.</source>
        <translation>Er hat dort außerdem Leute gelassen; wie viele, wissen Sie nicht.</translation>
    </message>
    <message>
        <source>A feint of yours: the enemy thinks that your army may be here.</source>
        <translation>Eine Ihrer Finten: Der Feind glaubt, Ihre Armee könnte hier sein.</translation>
    </message>
    <message>
        <source>Objectives held: %1, of %2 needed.</source>
        <translation>Gehaltene Ziele: %1 von %2 nötigen.</translation>
    </message>
    <message>
        <source>Objectives kept from him: %1, of %2 needed.</source>
        <translation>Ihm verwehrte Ziele: %1 von %2 nötigen.</translation>
    </message>
    <message>
        <source>As they tell it in the camp of %1: “%2”</source>
        <translation>Im Lager von %1 heißt es: „%2“</translation>
    </message>
    <message>
        <source>Write a dispatch for a player who has no computer instead, with a form for his orders.</source>
        <translation>Stattdessen eine Depesche für einen Spieler ohne Computer schreiben, mit einem Formular für seine Befehle.</translation>
    </message>
    <message>
        <source>Give only one of --month, --battle, --briefing and --form.</source>
        <translation>Geben Sie nur eines von --month, --battle, --briefing und --form an.</translation>
    </message>
    <message>
        <source>--form is for a dispatch that asks for orders.</source>
        <translation>--form gilt für eine Depesche, die Befehle verlangt.</translation>
    </message>
    <message>
        <source>%1, wherever he goes</source>
        <translation>%1, wohin er auch zieht</translation>
    </message>
    <message>
        <source>Within the month, if nothing hinders.</source>
        <translation>Noch in diesem Monat, wenn nichts dazwischenkommt.</translation>
    </message>
    <message>
        <source>More than a month&apos;s march: the route will stand.</source>
        <translation>Mehr als ein Monatsmarsch: Die Route bleibt bestehen.</translation>
    </message>
    <message>
        <source>Scouts</source>
        <translation>Späher</translation>
    </message>
    <message>
        <source>Squadrons, and their route:</source>
        <translation>Schwadronen und ihre Route:</translation>
    </message>
    <message>
        <source>A wing</source>
        <translation>Ein Flügel</translation>
    </message>
    <message>
        <source>Regiments, and their route:</source>
        <translation>Regimenter und ihre Route:</translation>
    </message>
    <message>
        <source>Feints</source>
        <translation>Finten</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1: %2.</translation>
    </message>
    <message>
        <source>Orders for %1</source>
        <translation>Befehle für %1</translation>
    </message>
    <message>
        <source>Name places, or give the numbers of their hexes. What is ticked stands unless you change it. Return this form to the keeper.</source>
        <translation>Nennen Sie Orte oder die Nummern ihrer Felder. Was angekreuzt ist, gilt weiter, wenn Sie es nicht ändern. Geben Sie das Formular dem Spielleiter zurück.</translation>
    </message>
    <message>
        <source>The side of %1</source>
        <translation>Die Seite von %1</translation>
    </message>
    <message>
        <source>Nobody</source>
        <translation>Niemand</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Sie</translation>
    </message>
    <message>
        <source>In chief</source>
        <translation>Oberbefehl</translation>
    </message>
    <message>
        <source>With him</source>
        <translation>Mit ihm</translation>
    </message>
    <message>
        <source>The orders of %1 for %2</source>
        <translation>Die Befehle von %1 für %2</translation>
    </message>
    <message>
        <source>Hand them in</source>
        <translation>Abgeben</translation>
    </message>
    <message>
        <source>The players</source>
        <translation>Die Spieler</translation>
    </message>
    <message>
        <source>Up to three people may share a side. They all know what it knows, and each orders the armies and scouts of his own generals.</source>
        <translation>Bis zu drei Personen können sich eine Seite teilen. Alle wissen, was sie weiß, und jeder befehligt die Armeen und Späher seiner eigenen Generäle.</translation>
    </message>
    <message>
        <source>Seat them</source>
        <translation>Plätze vergeben</translation>
    </message>
    <message>
        <source>Who takes the seat of %1?</source>
        <translation>Wer übernimmt den Platz von %1?</translation>
    </message>
    <message>
        <source>He will need a new dispatch, and the old one will no longer serve. All the players are told.</source>
        <translation>Er braucht eine neue Depesche, und die alte gilt nicht mehr. Alle Spieler erfahren es.</translation>
    </message>
    <message>
        <source>Give him the seat</source>
        <translation>Ihm den Platz geben</translation>
    </message>
    <message>
        <source>Who acts for a side from which no orders have come: plain (the default) or cunning.</source>
        <translation>Wer für eine Seite handelt, von der keine Befehle kamen: plain (die Vorgabe) oder cunning.</translation>
    </message>
    <message>
        <source>Centres: %1.</source>
        <translation>Zentren: %1.</translation>
    </message>
    <message>
        <source>Rivers: %1.</source>
        <translation>Flüsse: %1.</translation>
    </message>
    <message>
        <source>Make a campaign in a real place. PLACE is a region, a town, or LATITUDE,LONGITUDE.</source>
        <translation>Erstellt einen Feldzug an einem wirklichen Ort. PLACE ist eine Gegend, eine Stadt oder BREITE,LÄNGE.</translation>
    </message>
    <message>
        <source>The scenario to write.</source>
        <translation>Das Szenario, das geschrieben wird.</translation>
    </message>
    <message>
        <source>The width of the map, from west to east.</source>
        <translation>Die Breite der Karte, von West nach Ost.</translation>
    </message>
    <message>
        <source>By default, that of a war in those parts.</source>
        <translation>Ohne Angabe das eines Krieges in jener Gegend.</translation>
    </message>
    <message>
        <source>A bundled period&apos;s name, or a file.</source>
        <translation>Der Name einer mitgelieferten Epoche oder eine Datei.</translation>
    </message>
    <message>
        <source>Boxes and lines, in place of hexes.</source>
        <translation>Kästchen und Linien statt Hexfeldern.</translation>
    </message>
    <message>
        <source>Seed for the woods and the generals&apos; names. 0 by default.</source>
        <translation>Startwert für die Wälder und die Namen der Generäle. Ohne Angabe 0.</translation>
    </message>
    <message>
        <source>A corrected copy of the gazetteer, to use in its place.</source>
        <translation>Eine berichtigte Kopie des Ortsverzeichnisses, die an seine Stelle tritt.</translation>
    </message>
    <message>
        <source>A region or a town</source>
        <translation>Eine Gegend oder eine Stadt</translation>
    </message>
    <message>
        <source>Name a place: Yorkshire, Saxony…</source>
        <translation>Ein Ort: Sachsen, Böhmen…</translation>
    </message>
    <message>
        <source>%1 km, or %2 miles</source>
        <translation>%1 km oder %2 engl. Meilen</translation>
    </message>
    <message>
        <source>Replace the file even if the atlas did not write it, or it has been changed.</source>
        <translation>Ersetzt die Datei auch dann, wenn sie nicht vom Atlas stammt oder geändert wurde.</translation>
    </message>
    <message>
        <source>Give %1 a wing, and send him against %2</source>
        <translation>%1 ein Korps geben und ihn gegen %2 schicken</translation>
    </message>
    <message>
        <source>With luck (%1), %2; otherwise %3.</source>
        <translation>Mit Glück (%1): %2; sonst: %3.</translation>
    </message>
    <message>
        <source>Fresh rumours of the enemy come from %1 places.</source>
        <translation>Neue Gerüchte über den Feind kommen von %1 Orten.</translation>
    </message>
    <message>
        <source>Markers: rumours of the enemy, drawn as red question marks. Those in one place make a stack, and the larger it is, the likelier a search is to find a host there.</source>
        <translation>Marker: Gerüchte vom Feind, gezeichnet als rote Fragezeichen. Die an einem Ort bilden einen Stapel; je größer er ist, desto eher findet eine Suche dort ein Heer.</translation>
    </message>
    <message>
        <source>With so many reports, the chance is %1 that you have him right.</source>
        <translation>Bei so vielen Meldungen liegen Sie mit %1 Wahrscheinlichkeit richtig.</translation>
    </message>
    <message>
        <source>Solid lines are your armies, dotted your scouts, and dashed the enemy. Beads are lines of supply. A square flag is yours, and a forked one his.</source>
        <translation>Durchgezogen: Ihre Armeen; gepunktet: Ihre Späher; gestrichelt: der Feind. Perlenketten sind Nachschublinien. Ihre Fahnen sind eckig, seine gespalten.</translation>
    </message>
    <message>
        <source>Your officer %1</source>
        <translation>Ihr Offizier %1</translation>
    </message>
    <message>
        <source>The enemy&apos;s officer %1</source>
        <translation>Der feindliche Offizier %1</translation>
    </message>
    <message>
        <source>%1 (now %2)</source>
        <translation>%1 (jetzt %2)</translation>
    </message>
    <message>
        <source>You gain loyalty for %1, in %2.</source>
        <translation>Sie erhalten Loyalität für %1, in %2.</translation>
    </message>
    <message>
        <source>The enemy gains loyalty for %1, in %2.</source>
        <translation>Der Feind erhält Loyalität für %1, in %2.</translation>
    </message>
    <message>
        <source>Press on (no nearer this turn)</source>
        <translation>Nachsetzen (in diesem Zug nicht näher)</translation>
    </message>
    <message>
        <source>said to be %1</source>
        <translation>angeblich %1</translation>
    </message>
    <message>
        <source>Unless an army (not scouts) skirmishes with %1 or closes on him this month, you lose up to %2 of loyalty in each town near him: at present %3.</source>
        <translation>Wenn diesen Monat keine Armee (Späher zählen nicht) mit %1 plänkelt oder gegen ihn vorrückt, verlieren Sie bis zu %2 Loyalität in jeder Stadt nahe bei ihm: zurzeit %3.</translation>
    </message>
    <message>
        <source>The storm itself costs about %1 men. A sack turns the country round against you.</source>
        <translation>Der Sturm selbst kostet etwa %1 Mann. Eine Plünderung bringt das Umland gegen Sie auf.</translation>
    </message>
    <message>
        <source>%1 is saved as %2.</source>
        <translation>%1 ist als %2 gespeichert.</translation>
    </message>
    <message>
        <source>The army halts, and spends what is left of its turn before the walls.</source>
        <translation>Die Armee hält und verbringt den Rest ihres Zuges vor den Mauern.</translation>
    </message>
    <message>
        <source>the army may march %1 further this turn</source>
        <translation>die Armee darf in diesem Zug %1 weiter marschieren</translation>
    </message>
    <message>
        <source>the army loses %1 of this turn&apos;s march</source>
        <translation>die Armee verliert %1 vom Marsch dieses Zuges</translation>
    </message>
    <message>
        <source>%1 comes over to you</source>
        <translation>%1 tritt zu Ihnen über</translation>
    </message>
    <message>
        <source>%1 goes over to the enemy</source>
        <translation>%1 tritt zum Feind über</translation>
    </message>
    <message>
        <source>%1 more this turn. It costs %2, all of the foot.</source>
        <translation>%1 mehr in diesem Zug. Das kostet %2, alle vom Fußvolk.</translation>
    </message>
    <message>
        <source>Falling on begins the contact at Close range. Surprise is added to the meeting die, if the host was found this turn or last.</source>
        <translation>Ein Überfall beginnt den Kontakt auf Distanz „Dicht“. Die Überraschung zählt zum Würfel für das Treffen, wenn das Heer in diesem oder im letzten Zug gefunden wurde.</translation>
    </message>
    <message>
        <source>An army has as many points a turn as its general&apos;s ability.</source>
        <translation>Eine Armee hat je Zug so viele Punkte, wie die Fähigkeit ihres Generals beträgt.</translation>
    </message>
    <message>
        <source>An army may try, once a turn, to stop one that passes beside it. It rolls 2D6. Rough country and a river count only off the road.</source>
        <translation>Eine Armee darf einmal je Zug versuchen, eine vorbeiziehende aufzuhalten. Sie wirft 2W6. Schwieriges Gelände und ein Fluss zählen nur abseits der Straße.</translation>
    </message>
    <message>
        <source>Each month has %1.</source>
        <translation>Jeder Monat hat %1.</translation>
    </message>
    <message>
        <source>You command the sea.</source>
        <translation>Sie beherrschen die See.</translation>
    </message>
    <message>
        <source>He commands the sea.</source>
        <translation>Er beherrscht die See.</translation>
    </message>
    <message>
        <source>A step is %1 km, and a month has %2: about %3 km.</source>
        <translation>Ein Schritt misst %1 km, und ein Monat hat %2: etwa %3 km.</translation>
    </message>
    <message>
        <source>Is yours</source>
        <translation>Gehört Ihnen</translation>
    </message>
    <message>
        <source>Is the enemy&apos;s</source>
        <translation>Gehört dem Feind</translation>
    </message>
    <message>
        <source>Is nobody&apos;s</source>
        <translation>Gehört niemandem</translation>
    </message>
    <message>
        <source>The ports of the side that commands the sea always give supply, and cannot be starved.</source>
        <translation>Die Häfen der Seite, die die See beherrscht, geben stets Nachschub und lassen sich nicht aushungern.</translation>
    </message>
    <message>
        <source>%1, with a chance of %2 a month</source>
        <translation>%1, mit einer Chance von %2 im Monat</translation>
    </message>
    <message>
        <source>Ability: a general&apos;s strategic ability (SA in the rules), from 2 to 6. His army has as many points of march a turn, and it counts in skirmishes and manoeuvres.</source>
        <translation>Fähigkeit: die strategische Fähigkeit eines Generals (SF in den Regeln), von 2 bis 6. So viele Marschpunkte hat seine Armee je Zug, und sie zählt in Scharmützeln und Manövern.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln march(es)</source>
        <translation>
            <numerusform>%Ln Marsch</numerusform>
            <numerusform>%Ln Märsche</numerusform>
        </translation>
    </message>
    <message>
        <source>Left to the dice</source>
        <translation>Die Würfel entscheiden</translation>
    </message>
    <message>
        <source>Pikes: %1</source>
        <translation>Piken: %1</translation>
    </message>
    <message>
        <source>An army may try once a turn, and it costs none of its own march.</source>
        <translation>Eine Armee darf es einmal je Zug versuchen, und es kostet sie keine Marschpunkte.</translation>
    </message>
    <message>
        <source>Besiege</source>
        <translation>Belagern</translation>
    </message>
    <message>
        <source>It is fed by sea, so only an assault can take it.</source>
        <translation>Der Ort wird über See versorgt; nur ein Sturm kann ihn nehmen.</translation>
    </message>
    <message>
        <source>Stand fast this month</source>
        <translation>Diesen Monat stehen bleiben</translation>
    </message>
    <message>
        <source>Ends the turn, and lets the month&apos;s other marches pass, unless something happens.</source>
        <translation>Beendet den Zug und lässt die übrigen Märsche des Monats verstreichen, wenn nichts geschieht.</translation>
    </message>
    <message>
        <source>A port</source>
        <translation>Ein Hafen</translation>
    </message>
    <message>
        <source>Its walls bar the road, so this march ends there.</source>
        <translation>Die Mauern sperren die Straße; dieser Marsch endet dort.</translation>
    </message>
    <message>
        <source>It brings you %1 men.</source>
        <translation>Das bringt Ihnen %1 Mann.</translation>
    </message>
    <message>
        <source>It brings the enemy %1 men.</source>
        <translation>Das bringt dem Feind %1 Mann.</translation>
    </message>
    <message>
        <source>It is fed by sea, and cannot be starved.</source>
        <translation>Der Ort wird über See versorgt und lässt sich nicht aushungern.</translation>
    </message>
    <message>
        <source>It is a port, but has no help from the sea.</source>
        <translation>Ein Hafen, doch ohne Hilfe von der See.</translation>
    </message>
    <message>
        <source>Under siege. The walls are %1.</source>
        <translation>Belagert. Die Mauern sind %1.</translation>
    </message>
    <message>
        <source>%1 march of %2</source>
        <translation>%1 Marsch von %2</translation>
    </message>
    <message>
        <source>Victuals: by sea</source>
        <translation>Proviant: über See</translation>
    </message>
    <message>
        <source>He is fed by sea, and eats none of his victuals. Deserters bring reports.</source>
        <translation>Er wird über See versorgt und zehrt nicht von seinem Proviant. Überläufer bringen Meldungen.</translation>
    </message>
    <message>
        <source>%1: your chances fell from %2 to %3. His order would have been “%4”.</source>
        <translation>%1: Ihre Aussichten fielen von %2 auf %3. Sein Befehl wäre gewesen: „%4“.</translation>
    </message>
    <message>
        <source>%1: your chances rose from %2 to %3. His order would have been “%4”.</source>
        <translation>%1: Ihre Aussichten stiegen von %2 auf %3. Sein Befehl wäre gewesen: „%4“.</translation>
    </message>
    <message>
        <source>What a column holds, by its heading or letter: %1.</source>
        <translation>Was eine Spalte enthält, nach Überschrift oder Buchstabe: %1.</translation>
    </message>
    <message>
        <source>Scoutmaster: umpire and opponent for a seventeenth-century campaign.</source>
        <translation>Scoutmaster: Spielleiter und Gegner für einen Feldzug im 17. Jahrhundert.</translation>
    </message>
    <message>
        <source>More troops are promised you, at %1.</source>
        <translation>Weitere Truppen sind Ihnen versprochen: %1.</translation>
    </message>
    <message>
        <source>He sent {sent} men. Each side threw three dice, wanting them low: your 14 against his 11 is a marginal defeat, and gives him an edge of {edge} for this round. Even so you learn something: dice give you six new reports, which say 3,250. Weighed with your old one, they move the estimate to {estimate}.</source>
        <translation>Er hat {sent} Mann geschickt. Jede Seite warf drei Würfel, je niedriger, desto besser: Ihre 14 gegen seine 11 ist eine knappe Niederlage und gibt ihm für diese Runde einen Vorteil von {edge}. Dennoch erfahren Sie etwas: Die Würfel bringen sechs neue Meldungen, die 3.250 nennen. Mit Ihrer alten verrechnet, bringen sie die Schätzung auf {estimate}.</translation>
    </message>
    <message>
        <source>An army that levers may blunder nearer than it meant to, and yours has: the range is now Battle. A die says how the armies meet. It was a 5, less his edge of {edge}, so both have time to deploy. Lower, and you would have been caught on the march.</source>
        <translation>Wer verdrängt, kann näher geraten, als er wollte, und so ist es Ihnen ergangen: Die Distanz ist nun „Schlacht“. Ein Würfel bestimmt, wie die Armeen aufeinandertreffen. Es war eine 5, abzüglich seines Vorteils von {edge}: Beide haben Zeit, sich aufzustellen. Bei weniger wären Sie auf dem Marsch überrascht worden.</translation>
    </message>
    <message>
        <source>The missing men may be marching round your flank. The chance starts at 20%, falls by 10 as you expected the smaller army, and rises by 10 for his clear win: {chance}%. That is {each_move}% a move from the third to the seventh, and two dice would give their number, at {flankers} men a pip.</source>
        <translation>Die fehlenden Leute umgehen vielleicht Ihre Flanke. Die Chance beginnt bei 20&#xa0;%, sinkt um 10, weil Sie die kleinere Armee erwartet haben, und steigt um 10 für seinen klaren Sieg: {chance}&#xa0;%. Das sind {each_move}&#xa0;% je Zug vom dritten bis zum siebten, und zwei Würfel ergäben ihre Zahl, zu {flankers} Mann je Auge.</translation>
    </message>
    <message>
        <source>Play on and fight the battle, or go to the start page (later, by File ▸ New Game) and begin a campaign. There you must first find the enemy: drag the horse&apos;s head beside your army onto the red markers, or ask your staff.</source>
        <translation>Spielen Sie weiter und schlagen Sie die Schlacht, oder beginnen Sie auf der Startseite (später über Datei ▸ Neues Spiel) einen Feldzug. Dort müssen Sie den Feind erst finden: Ziehen Sie den Pferdekopf neben Ihrer Armee auf die roten Marker, oder fragen Sie Ihren Stab.</translation>
    </message>
    <message>
        <source>temper unknown</source>
        <translation>Temperament unbekannt</translation>
    </message>
    <message>
        <source>After %1, %2. The besiegers lost %3 men, and the whole garrison was killed or taken.</source>
        <translation>Dauer: %1; %2. Die Belagerer verloren %3 Mann, und die ganze Besatzung fiel oder geriet in Gefangenschaft.</translation>
    </message>
    <message>
        <source>After %1, %2.</source>
        <translation>Dauer: %1; %2.</translation>
    </message>
</context>
<context>
    <name>Tool</name>
    <message>
        <source>Choose a terrain on the right, then click or drag to paint it.</source>
        <translation>Wählen Sie rechts ein Gelände und malen Sie es durch Klicken oder Ziehen.</translation>
    </message>
    <message>
        <source>Drag from hex to hex. A road over a river makes a bridge. The right button rubs out.</source>
        <translation>Ziehen Sie von Hexfeld zu Hexfeld. Eine Straße über einen Fluss ergibt eine Brücke. Die rechte Maustaste radiert.</translation>
    </message>
    <message>
        <source>Drag along the sides of hexes. The right button rubs out.</source>
        <translation>Ziehen Sie an den Seiten der Hexfelder entlang. Die rechte Maustaste radiert.</translation>
    </message>
    <message>
        <source>Drag from one box to another to join them by road. The right button rubs out.</source>
        <translation>Ziehen Sie von einem Kästchen zum anderen, um sie mit einer Straße zu verbinden. Die rechte Maustaste radiert.</translation>
    </message>
    <message>
        <source>Drag from one box to another to join them by a track, which is as slow as the terrain.</source>
        <translation>Ziehen Sie von einem Kästchen zum anderen, um sie mit einem Feldweg zu verbinden, der so langsam ist wie das Gelände.</translation>
    </message>
    <message>
        <source>Click anything to take it away, or drag along a road or a river.</source>
        <translation>Klicken Sie auf etwas, um es zu entfernen, oder ziehen Sie an einer Straße oder einem Fluss entlang.</translation>
    </message>
    <message>
        <source>Choose a picture of your map, or set the grid and go on to paint one here.</source>
        <translation>Wählen Sie ein Bild Ihrer Karte oder legen Sie das Raster fest und malen Sie hier eine.</translation>
    </message>
    <message>
        <source>Choose a picture of your map, or go straight on to drop boxes.</source>
        <translation>Wählen Sie ein Bild Ihrer Karte oder setzen Sie gleich Kästchen.</translation>
    </message>
    <message>
        <source>Now take the Box tool, and drop a box on each town.</source>
        <translation>Nehmen Sie nun das Werkzeug „Kästchen“ und setzen Sie eines auf jede Stadt.</translation>
    </message>
    <message>
        <source>If the grid lies on your hexes, go on to Terrain. If not, check the columns, rows and layout.</source>
        <translation>Liegt das Raster auf Ihren Hexfeldern, geht es mit „Gelände“ weiter. Wenn nicht, prüfen Sie Spalten, Reihen und Anordnung.</translation>
    </message>
    <message>
        <source>the first hex of the top row</source>
        <translation>des ersten Hexfelds der obersten Reihe</translation>
    </message>
    <message>
        <source>the last hex of the top row</source>
        <translation>des letzten Hexfelds der obersten Reihe</translation>
    </message>
    <message>
        <source>the first hex of the bottom row</source>
        <translation>des ersten Hexfelds der untersten Reihe</translation>
    </message>
    <message>
        <source>the hex in column %1, row %2</source>
        <translation>des Hexfelds in Spalte %1, Reihe %2</translation>
    </message>
    <message>
        <source>That cannot be the one. Click the middle of %1.</source>
        <translation>Das kann es nicht sein. Klicken Sie in die Mitte %1.</translation>
    </message>
    <message>
        <source>Set the columns, rows and layout. Then click the middle of %1.</source>
        <translation>Legen Sie Spalten, Reihen und Anordnung fest. Klicken Sie dann in die Mitte %1.</translation>
    </message>
    <message>
        <source>Now click the middle of %1.</source>
        <translation>Klicken Sie nun in die Mitte %1.</translation>
    </message>
    <message>
        <source>If the grid drifts lower down, click the middle of %1.</source>
        <translation>Weicht das Raster weiter unten ab, klicken Sie in die Mitte %1.</translation>
    </message>
    <message>
        <source>Click anything to change it, or drag it to move it. The wheel zooms.</source>
        <translation>Klicken Sie auf etwas, um es zu ändern, oder ziehen Sie es, um es zu verschieben. Das Mausrad zoomt.</translation>
    </message>
    <message>
        <source>Click to drop a box on a town, and type its name. Drag a box to move it.</source>
        <translation>Klicken Sie, um ein Kästchen auf eine Stadt zu setzen, und geben Sie den Namen ein. Zum Verschieben ziehen Sie es.</translation>
    </message>
    <message>
        <source>Place %1</source>
        <translation>Ort %1</translation>
    </message>
    <message>
        <source>Click where a town, city or fortress stands. Centres are what the campaign is fought for.</source>
        <translation>Klicken Sie dorthin, wo eine Kleinstadt, Stadt oder Festung liegt. Um die Zentren wird der Feldzug geführt.</translation>
    </message>
    <message>
        <source>Click where an army of yours starts. Its regiments are under Your armies.</source>
        <translation>Klicken Sie dorthin, wo eine Ihrer Armeen beginnt. Die Regimenter finden Sie unter „Ihre Armeen“.</translation>
    </message>
    <message>
        <source>Click to start the enemy&apos;s next host in plain sight. Most campaigns leave them all to be found.</source>
        <translation>Klicken Sie, um das nächste feindliche Heer offen aufzustellen. In den meisten Feldzügen müssen alle erst gefunden werden.</translation>
    </message>
    <message>
        <source>Click where the enemy comes on to the map, usually on a road at his edge.</source>
        <translation>Klicken Sie dorthin, wo der Feind die Karte betritt, meist auf einer Straße an seinem Rand.</translation>
    </message>
    <message>
        <source>Click where the enemy is rumoured to be at the start. Click again for more markers.</source>
        <translation>Klicken Sie dorthin, wo Gerüchte zu Beginn den Feind vermuten. Weitere Klicks setzen mehr Marker.</translation>
    </message>
    <message>
        <source>Click to name a river, a forest or a province. Lettering has no effect on play.</source>
        <translation>Klicken Sie, um einen Fluss, einen Wald oder eine Provinz zu benennen. Beschriftungen wirken sich nicht auf das Spiel aus.</translation>
    </message>
    <message>
        <source>Lettering</source>
        <translation>Beschriftung</translation>
    </message>
    <message>
        <source>Drag right round the shore of a sea or a lake. It is only for looks. The right button rubs out.</source>
        <translation>Ziehen Sie rund um das Ufer eines Meers oder Sees. Es dient nur dem Aussehen. Die rechte Taste radiert.</translation>
    </message>
    <message>
        <source>Drag from the source to the mouth. Lines that it crosses then cross a river. The right button rubs out.</source>
        <translation>Ziehen Sie von der Quelle zur Mündung. Gekreuzte Linien führen dann über einen Fluss. Die rechte Taste radiert.</translation>
    </message>
    <message>
        <source>First paint two or three hexes of each terrain, open country too.</source>
        <translation>Malen Sie zuerst zwei oder drei Felder jedes Geländes, auch offenes Land.</translation>
    </message>
</context>
<context>
    <name>scoutmaster</name>
    <message>
        <source>&quot;{text}&quot; is not a troop type. The types are: {choices}.</source>
        <translation>„{text}“ ist kein Truppentyp. Die Typen sind: {choices}.</translation>
    </message>
    <message>
        <source>&quot;{text}&quot; is neither a grade ({grades}) nor a quality ({qualities}).</source>
        <translation>„{text}“ ist weder eine Güte ({grades}) noch eine Qualität ({qualities}).</translation>
    </message>
    <message>
        <source>{place} is water, so nothing can stand there.</source>
        <translation>{place} ist Wasser; dort kann nichts stehen.</translation>
    </message>
    <message>
        <source>Two hosts cannot both start at {place}.</source>
        <translation>Zwei Heere können nicht beide bei {place} beginnen.</translation>
    </message>
    <message>
        <source>Markers cannot start at {place}, which has a centre, an army or a host.</source>
        <translation>Bei {place} können keine Marker beginnen: Dort ist ein Zentrum, eine Armee oder ein Heer.</translation>
    </message>
    <message>
        <source>You have no army on the map.</source>
        <translation>Sie haben keine Armee auf der Karte.</translation>
    </message>
    <message>
        <source>The army of {general} has no regiments.</source>
        <translation>Die Armee unter {general} hat keine Regimenter.</translation>
    </message>
    <message>
        <source>The armies together may have {regiments_limit} regiments and {limit} men at most.</source>
        <translation>Die Armeen dürfen zusammen höchstens {regiments_limit} Regimenter und {limit} Mann haben.</translation>
    </message>
    <message>
        <source>The enemy has no host.</source>
        <translation>Der Feind hat kein Heer.</translation>
    </message>
    <message>
        <source>The host of {general} has no regiments.</source>
        <translation>Das Heer unter {general} hat keine Regimenter.</translation>
    </message>
    <message>
        <source>The regiments of {general} may have {limit} men at most.</source>
        <translation>Die Regimenter unter {general} dürfen höchstens {limit} Mann haben.</translation>
    </message>
    <message>
        <source>Hosts that start on the map must be listed first.</source>
        <translation>Heere, die auf der Karte beginnen, müssen zuerst aufgeführt werden.</translation>
    </message>
    <message>
        <source>A draw cannot need more points than a win.</source>
        <translation>Ein Unentschieden darf nicht mehr Punkte erfordern als ein Sieg.</translation>
    </message>
    <message>
        <source>You hold no centre.</source>
        <translation>Sie halten kein Zentrum.</translation>
    </message>
    <message>
        <source>The enemy has no entry to come in by.</source>
        <translation>Der Feind hat keinen Zugang zur Karte.</translation>
    </message>
    <message>
        <source>No army of yours can reach {place}.</source>
        <translation>Keine Ihrer Armeen kann {place} erreichen.</translation>
    </message>
    <message>
        <source>The entry at {place} is cut off from your armies.</source>
        <translation>Der Zugang bei {place} ist von Ihren Armeen abgeschnitten.</translation>
    </message>
    <message>
        <source>The enemy at {place} is cut off from your armies.</source>
        <translation>Der Feind bei {place} ist von Ihren Armeen abgeschnitten.</translation>
    </message>
    <message>
        <source>Victory is out of reach: it needs {needed}, and the centres in reach are worth {have}.</source>
        <translation>Der Sieg ist unerreichbar: Er erfordert {needed}, die erreichbaren Zentren bringen {have}.</translation>
    </message>
    <message>
        <source>Victory needs fewer points ({needed}) than you hold at the start ({have}).</source>
        <translation>Der Sieg erfordert weniger Punkte ({needed}), als Sie zu Beginn haben ({have}).</translation>
    </message>
    <message>
        <source>A country&apos;s seed must be a whole number of up to 19 digits, as in country:1631.</source>
        <translation>Der Startwert eines Landes muss eine ganze Zahl mit bis zu 19 Stellen sein, wie in country:1631.</translation>
    </message>
    <message>
        <source>A base of a regiment of foot is either pikes or shot. Say which.</source>
        <translation>Eine Base eines Fußregiments besteht aus Pikenieren (pikes) oder Musketieren (shot). Geben Sie eines davon an.</translation>
    </message>
    <message>
        <source>A base has only two sides, so {key} takes two friends at most.</source>
        <translation>Eine Base hat nur zwei Seiten; {key} erlaubt daher höchstens zwei Nachbarn.</translation>
    </message>
    <message>
        <source>&quot;{text}&quot; is not a batch of reports, such as 6x3250.</source>
        <translation>„{text}“ ist keine Serie von Meldungen wie 6x3250.</translation>
    </message>
    <message>
        <source>{key} is missing.</source>
        <translation>{key} fehlt.</translation>
    </message>
    <message>
        <source>&quot;{text}&quot; is not key=value with one of these keys: {choices}.</source>
        <translation>„{text}“ hat nicht die Form Schlüssel=Wert mit einem dieser Schlüssel: {choices}.</translation>
    </message>
    <message>
        <source>{key} is given twice.</source>
        <translation>{key} ist doppelt angegeben.</translation>
    </message>
    <message>
        <source>{key} must be a whole number from {least} to {most}.</source>
        <translation>{key} muss eine ganze Zahl von {least} bis {most} sein.</translation>
    </message>
    <message>
        <source>&quot;{text}&quot; will not do for {key}. The choices are: {choices}.</source>
        <translation>{key} darf nicht „{text}“ sein. Zur Wahl stehen: {choices}.</translation>
    </message>
    <message>
        <source>There is no procedure &quot;{text}&quot;. The procedures are: {choices}.</source>
        <translation>Es gibt kein Verfahren „{text}“. Die Verfahren sind: {choices}.</translation>
    </message>
    <message>
        <source>The procedure {name} has no single result to give odds for.</source>
        <translation>Das Verfahren {name} hat kein einzelnes Ergebnis, für das sich Chancen angeben ließen.</translation>
    </message>
    <message>
        <source>This roll is {count}D{sides}. Type each die&apos;s face, from 1 to {sides}.</source>
        <translation>Dieser Wurf ist {count}W{sides}. Geben Sie für jeden Würfel die Augenzahl ein, von 1 bis {sides}.</translation>
    </message>
    <message>
        <source>The save is damaged: {key} is missing or impossible.</source>
        <translation>Der Spielstand ist beschädigt: {key} fehlt oder ist unmöglich.</translation>
    </message>
    <message>
        <source>{one} and {other} are not neighbours.</source>
        <translation>{one} und {other} sind nicht benachbart.</translation>
    </message>
    <message>
        <source>A row of terrain may hold only . (open), e (enclosed), f (forest), h (hills), m (marsh), ^ (mountains) and ~ (water).</source>
        <translation>Eine Geländereihe darf nur . (offen), e (Heckenland), f (Wald), h (Hügelland), m (Sumpf), ^ (Gebirge) und ~ (Wasser) enthalten.</translation>
    </message>
    <message>
        <source>A row of terrain must have from 1 to {limit} hexes.</source>
        <translation>Eine Geländereihe muss 1 bis {limit} Hexfelder haben.</translation>
    </message>
    <message>
        <source>This row of terrain has {count} hexes, but the first has {first}.</source>
        <translation>Diese Geländereihe hat {count} Hexfelder, die erste aber {first}.</translation>
    </message>
    <message>
        <source>Give a stretch of river as the hexes on its two banks, such as &quot;7,2|8,2&quot;.</source>
        <translation>Geben Sie einen Flussabschnitt durch die Hexfelder an seinen beiden Ufern an, etwa &quot;7,2|8,2&quot;.</translation>
    </message>
    <message>
        <source>Give a point as its x and y, such as [3.5, 12].</source>
        <translation>Geben Sie einen Punkt durch x und y an, etwa [3.5, 12].</translation>
    </message>
    <message>
        <source>Keep the picture in the scenario&apos;s own folder, and give only its name.</source>
        <translation>Legen Sie das Bild in den Ordner des Szenarios und geben Sie nur seinen Namen an.</translation>
    </message>
    <message>
        <source>The picture&apos;s corners are in a line, or would mirror it.</source>
        <translation>Die Ecken des Bildes liegen auf einer Linie oder würden es spiegeln.</translation>
    </message>
    <message>
        <source>Each of the {key} needs at least {least} points.</source>
        <translation>Jeder Eintrag in {key} braucht mindestens {least} Punkte.</translation>
    </message>
    <message>
        <source>A line must join two different boxes.</source>
        <translation>Eine Linie muss zwei verschiedene Kästchen verbinden.</translation>
    </message>
    <message>
        <source>More than one centre is called &quot;{text}&quot;. Give the hex as &quot;column,row&quot;.</source>
        <translation>Mehrere Zentren heißen „{text}“. Geben Sie das Hexfeld als &quot;Spalte,Reihe&quot; an.</translation>
    </message>
    <message>
        <source>&quot;{text}&quot; is not on the map. Give a hex as &quot;column,row&quot;, counted from 0, or a centre by its name.</source>
        <translation>„{text}“ liegt nicht auf der Karte. Geben Sie ein Hexfeld als &quot;Spalte,Reihe&quot; an, ab 0 gezählt, oder ein Zentrum mit seinem Namen.</translation>
    </message>
    <message>
        <source>There is no box called &quot;{text}&quot;.</source>
        <translation>Es gibt kein Kästchen namens „{text}“.</translation>
    </message>
    <message>
        <source>The columns &quot;{one}&quot; and &quot;{other}&quot; mean the same. Rename one of them.</source>
        <translation>Die Spalten „{one}“ und „{other}“ bedeuten dasselbe. Benennen Sie eine davon um.</translation>
    </message>
    <message>
        <source>A column is missing. It needs one of these headings: {choices}.</source>
        <translation>Eine Spalte fehlt. Sie braucht eine dieser Überschriften: {choices}.</translation>
    </message>
    <message>
        <source>This row has no troop type. Give it one, or leave the row out.</source>
        <translation>Diese Zeile hat keinen Truppentyp. Tragen Sie einen ein oder lassen Sie die Zeile weg.</translation>
    </message>
    <message>
        <source>&quot;{text}&quot; is not a number of men. It must be a whole number from 1 to {most}.</source>
        <translation>„{text}“ ist keine Mannstärke. Nötig ist eine ganze Zahl von 1 bis {most}.</translation>
    </message>
    <message>
        <source>{key} must have from 1 to {limit} characters.</source>
        <translation>{key} muss 1 bis {limit} Zeichen haben.</translation>
    </message>
    <message>
        <source>There is no row of headings, and columns {one} and {other} cannot be told apart. Put the headings Regiment, Type and Men above their columns.</source>
        <translation>Es gibt keine Kopfzeile, und die Spalten {one} und {other} sind nicht zu unterscheiden. Setzen Sie die Überschriften Regiment, Type und Men über ihre Spalten.</translation>
    </message>
    <message>
        <source>There is no row of headings, and no column holds troop types. A roster needs the columns Regiment, Type and Men.</source>
        <translation>Es gibt keine Kopfzeile, und keine Spalte enthält Truppentypen. Eine Armeeliste braucht die Spalten Regiment, Type und Men.</translation>
    </message>
    <message>
        <source>There is no row of headings, and no column holds numbers of men. A roster needs the columns Regiment, Type and Men.</source>
        <translation>Es gibt keine Kopfzeile, und keine Spalte enthält Mannstärken. Eine Armeeliste braucht die Spalten Regiment, Type und Men.</translation>
    </message>
    <message>
        <source>There is no row of headings, and no column holds names. A roster needs the columns Regiment, Type and Men.</source>
        <translation>Es gibt keine Kopfzeile, und keine Spalte enthält Namen. Eine Armeeliste braucht die Spalten Regiment, Type und Men.</translation>
    </message>
    <message>
        <source>There is no row of headings. A roster needs the columns Regiment, Type and Men, separated by commas, semicolons or tabs.</source>
        <translation>Es gibt keine Kopfzeile. Eine Armeeliste braucht die Spalten Regiment, Type und Men, getrennt durch Kommas, Semikolons oder Tabulatoren.</translation>
    </message>
    <message>
        <source>The file is larger than the limit of {limit} MB.</source>
        <translation>Die Datei überschreitet die Grenze von {limit} MB.</translation>
    </message>
    <message>
        <source>This row has more cells than there are headings. A name or number with a comma in it needs quotation marks.</source>
        <translation>Diese Zeile hat mehr Zellen, als es Überschriften gibt. Namen oder Zahlen mit Komma brauchen Anführungszeichen.</translation>
    </message>
    <message>
        <source>This row has more cells than the first. Put a row of headings above them all.</source>
        <translation>Diese Zeile hat mehr Zellen als die erste. Setzen Sie eine Kopfzeile über alle Zeilen.</translation>
    </message>
    <message>
        <source>There are no regiments under the headings.</source>
        <translation>Unter den Überschriften stehen keine Regimenter.</translation>
    </message>
    <message>
        <source>An army may have {regiments_limit} regiments and {limit} men at most.</source>
        <translation>Eine Armee darf höchstens {regiments_limit} Regimenter und {limit} Mann haben.</translation>
    </message>
    <message>
        <source>The table {table} needs all of these columns: {choices}.</source>
        <translation>Die Tabelle {table} braucht alle diese Spalten: {choices}.</translation>
    </message>
    <message>
        <source>The table {table} has no rows.</source>
        <translation>Die Tabelle {table} hat keine Zeilen.</translation>
    </message>
    <message>
        <source>The table {table} has a gap between the rows {low} and {high}.</source>
        <translation>Die Tabelle {table} hat eine Lücke zwischen den Zeilen {low} und {high}.</translation>
    </message>
    <message>
        <source>In the table {table}, the rows {low} and {high} overlap.</source>
        <translation>In der Tabelle {table} überschneiden sich die Zeilen {low} und {high}.</translation>
    </message>
    <message>
        <source>The table {table} must cover every roll from {least} to {most}.</source>
        <translation>Die Tabelle {table} muss jeden Wurf von {least} bis {most} abdecken.</translation>
    </message>
    <message>
        <source>&quot;{text}&quot; is not a roll or a span of rolls, such as 7, &quot;2-3&quot; or &quot;5 or more&quot;.</source>
        <translation>„{text}“ ist weder ein Wurf noch eine Spanne von Würfen wie 7, &quot;2-3&quot; oder &quot;5 or more&quot;.</translation>
    </message>
    <message>
        <source>Each row of the table {table} needs {count} entries.</source>
        <translation>Jede Zeile der Tabelle {table} braucht {count} Einträge.</translation>
    </message>
    <message>
        <source>The file holds no tables.</source>
        <translation>Die Datei enthält keine Tabellen.</translation>
    </message>
    <message>
        <source>This is not a Scoutmaster save.</source>
        <translation>Dies ist kein Scoutmaster-Spielstand.</translation>
    </message>
    <message>
        <source>The save is damaged: it is cut short or is no longer valid JSON.</source>
        <translation>Der Spielstand ist beschädigt: Er ist abgeschnitten oder kein gültiges JSON mehr.</translation>
    </message>
    <message>
        <source>The save is damaged in its {key}: {cause}</source>
        <translation>Der Spielstand ist im Teil {key} beschädigt: {cause}</translation>
    </message>
    <message>
        <source>The file has format {found}, but this Scoutmaster reads only up to format {known}. It needs a newer version.</source>
        <translation>Die Datei hat Format {found}, dieser Scoutmaster liest aber nur bis Format {known}. Eine neuere Version ist nötig.</translation>
    </message>
    <message>
        <source>An army must have from 1 to {limit} men.</source>
        <translation>Eine Armee muss 1 bis {limit} Mann haben.</translation>
    </message>
    <message>
        <source>&quot;{text}&quot; is already taken.</source>
        <translation>„{text}“ ist schon vergeben.</translation>
    </message>
    <message>
        <source>A location holds {limit} markers at most.</source>
        <translation>Ein Ort fasst höchstens {limit} Marker.</translation>
    </message>
    <message>
        <source>The item does not fit there. It must lie inside one sector, with one other at most, clear of it or, if they are alike, against it.</source>
        <translation>Das Geländestück passt dort nicht hin. Es muss ganz in einem Sektor liegen, mit höchstens einem weiteren: getrennt davon oder, wenn beide gleichartig sind, direkt daran.</translation>
    </message>
    <message>
        <source>In the scenario&apos;s tables: {cause}</source>
        <translation>In den Tabellen des Szenarios: {cause}</translation>
    </message>
    <message>
        <source>{cause}</source>
        <translation>{cause}</translation>
    </message>
    <message>
        <source>The lines end in the old Macintosh way (CR). Save the file with Unix or Windows line endings.</source>
        <translation>Die Zeilen enden nach alter Macintosh-Art (CR). Speichern Sie die Datei mit Unix- oder Windows-Zeilenenden.</translation>
    </message>
    <message>
        <source>The line is longer than the limit of {limit} characters.</source>
        <translation>Die Zeile überschreitet die Grenze von {limit} Zeichen.</translation>
    </message>
    <message>
        <source>This is not valid TOML: {cause}</source>
        <translation>Dies ist kein gültiges TOML: {cause}</translation>
    </message>
    <message>
        <source>{key} must be a number from {least} to {most}.</source>
        <translation>{key} muss eine Zahl von {least} bis {most} sein.</translation>
    </message>
    <message>
        <source>{key} must be true or false.</source>
        <translation>{key} muss true oder false sein.</translation>
    </message>
    <message>
        <source>{key} must be text in quotation marks.</source>
        <translation>{key} muss Text in Anführungszeichen sein.</translation>
    </message>
    <message>
        <source>{key} must be a list in square brackets.</source>
        <translation>{key} muss eine Liste in eckigen Klammern sein.</translation>
    </message>
    <message>
        <source>{key} has more than the limit of {limit} entries.</source>
        <translation>{key} hat mehr als die erlaubten {limit} Einträge.</translation>
    </message>
    <message>
        <source>{key} must be a table of keys and values.</source>
        <translation>{key} muss eine Tabelle aus Schlüsseln und Werten sein.</translation>
    </message>
    <message>
        <source>&quot;{key}&quot; is not known here. The keys are: {choices}.</source>
        <translation>„{key}“ ist hier unbekannt. Die Schlüssel sind: {choices}.</translation>
    </message>
    <message>
        <source>The roll &quot;{name}&quot; is {count}D{sides} here, and too few faces were given.</source>
        <translation>Der Wurf „{name}“ ist hier {count}W{sides}; es wurden zu wenige Augenzahlen angegeben.</translation>
    </message>
    <message>
        <source>The roll &quot;{name}&quot; uses a D{sides}, which cannot show {face}.</source>
        <translation>Der Wurf „{name}“ verwendet einen W{sides}, der keine {face} zeigen kann.</translation>
    </message>
    <message>
        <source>{month}</source>
        <translation>{month}</translation>
    </message>
    <message>
        <source>You have the first turn.</source>
        <translation>Sie sind zuerst am Zug.</translation>
    </message>
    <message>
        <source>The enemy has the first turn.</source>
        <translation>Der Feind ist zuerst am Zug.</translation>
    </message>
    <message>
        <source>The campaign ends in {verdict}: {cause}.</source>
        <translation>Der Feldzug ist zu Ende – {verdict}: {cause}.</translation>
    </message>
    <message>
        <source>{text}</source>
        <translation>{text}</translation>
    </message>
    <message>
        <source>A roll was taken back.</source>
        <translation>Ein Wurf wurde zurückgenommen.</translation>
    </message>
    <message>
        <source>House rule: from here on, the table “{table}” is changed.</source>
        <translation>Hausregel: Von hier an ist die Tabelle „{table}“ geändert.</translation>
    </message>
    <message>
        <source>Umpire: {general} is moved from {from} to {place}.</source>
        <translation>Spielleiter: {general} wird von {from} nach {place} versetzt.</translation>
    </message>
    <message>
        <source>Umpire: the scouts are moved from {from} to {place}.</source>
        <translation>Spielleiter: Die Späher werden von {from} nach {place} versetzt.</translation>
    </message>
    <message>
        <source>Umpire: the stack of {markers} is moved from {from} to {place}.</source>
        <translation>Spielleiter: Der Stapel ({markers}) wird von {from} nach {place} versetzt.</translation>
    </message>
    <message>
        <source>Umpire: the markers at {place} go from {before} to {after}.</source>
        <translation>Spielleiter: Die Zahl der Marker bei {place} ändert sich von {before} auf {after}.</translation>
    </message>
    <message>
        <source>Umpire: {regiment} goes from {before} men to {after}.</source>
        <translation>Spielleiter: Die Stärke von {regiment} ändert sich von {before} auf {after} Mann.</translation>
    </message>
    <message>
        <source>Umpire: {general} goes from {before} men on paper to {after}.</source>
        <translation>Spielleiter: {general} hat nun eine Sollstärke von {after} statt {before} Mann.</translation>
    </message>
    <message>
        <source>Umpire: the batch that gave {general} {before} men is now {reports} of {men}. The estimate is {after}.</source>
        <translation>Spielleiter: Die Serie, die für {general} {before} Mann nannte, umfasst nun {reports} über {men} Mann. Die Schätzung liegt bei {after}.</translation>
    </message>
    <message>
        <source>Umpire: a new batch on {general}, {reports} of {men} men. The estimate is {after}.</source>
        <translation>Spielleiter: Neue Serie zu {general}, {reports} über {men} Mann. Die Schätzung liegt bei {after}.</translation>
    </message>
    <message>
        <source>Umpire: a batch on {general} is struck out, {reports} of {before} men. The estimate is {after}.</source>
        <translation>Spielleiter: Eine Serie zu {general} wird gestrichen, {reports} über {before} Mann. Die Schätzung liegt bei {after}.</translation>
    </message>
    <message>
        <source>Umpire: the loyalty of {place} goes from {change} to {balance}.</source>
        <translation>Spielleiter: Die Loyalität von {place} ändert sich von {change} auf {balance}.</translation>
    </message>
    <message>
        <source>Umpire: {place} is now {owner}.</source>
        <translation>Spielleiter: {place} ist jetzt {owner}.</translation>
    </message>
    <message>
        <source>Rumours thicken near {centre}: {markers} at {place}.</source>
        <translation>Die Gerüchte um {centre} verdichten sich: {markers} bei {place}.</translation>
    </message>
    <message>
        <source>Enemy troops are rumoured at {place}.</source>
        <translation>Gerüchte melden feindliche Truppen bei {place}.</translation>
    </message>
    <message>
        <source>The rumours at {place} were only {general}&apos;s outriders.</source>
        <translation>Hinter den Gerüchten bei {place} steckten nur Vorreiter des Heeres unter {general}.</translation>
    </message>
    <message>
        <source>{centre} takes alarm, and searches {place}.</source>
        <translation>{centre} schlägt Alarm und sucht {place} ab.</translation>
    </message>
    <message>
        <source>The enemy can hide no longer.</source>
        <translation>Der Feind kann sich nicht länger verbergen.</translation>
    </message>
    <message>
        <source>{general} sends out {squadrons} from {place}.</source>
        <translation>{general} sendet von {place} {squadrons} aus.</translation>
    </message>
    <message>
        <source>{men} scouts rejoin {general} at {place}.</source>
        <translation>{men} Späher stoßen bei {place} wieder zu {general}.</translation>
    </message>
    <message>
        <source>The scouts slip past the enemy&apos;s screen at {place}.</source>
        <translation>Die Späher schlüpfen bei {place} durch die feindlichen Vorposten.</translation>
    </message>
    <message>
        <source>The enemy&apos;s screen at {place} drives the scouts off.</source>
        <translation>Die feindlichen Vorposten bei {place} vertreiben die Späher.</translation>
    </message>
    <message>
        <source>The scouts ride into an ambush at {place}.</source>
        <translation>Die Späher reiten bei {place} in einen Hinterhalt.</translation>
    </message>
    <message>
        <source>On your table, the scouts fight their way through to {place}.</source>
        <translation>Auf Ihrem Tisch schlagen sich die Späher nach {place} durch.</translation>
    </message>
    <message>
        <source>On your table, the scouts are beaten before {place} and lose {men} men.</source>
        <translation>Auf Ihrem Tisch werden die Späher vor {place} geschlagen und verlieren {men} Mann.</translation>
    </message>
    <message>
        <source>{searcher} searching {place} ({markers}) can find no enemy.</source>
        <translation>Suche bei {place} ({markers}) durch {searcher}: kein Feind zu finden.</translation>
    </message>
    <message>
        <source>{searcher} searching {place} ({markers}) can see an army there.</source>
        <translation>Suche bei {place} ({markers}) durch {searcher}: Dort steht ein Heer.</translation>
    </message>
    <message>
        <source>The enemy has no more hosts to send: the rumour at {place} is false.</source>
        <translation>Der Feind hat keine Heere mehr: Das Gerücht bei {place} ist falsch.</translation>
    </message>
    <message>
        <source>So strong a party catches the enemy still mustering, {percent}% short of his numbers.</source>
        <translation>Ein so starker Trupp überrascht den Feind noch bei der Musterung; ihm fehlen {percent}&#xa0;% seiner Stärke.</translation>
    </message>
    <message>
        <source>{general} comes straight on.</source>
        <translation>{general} rückt geradewegs an.</translation>
    </message>
    <message>
        <source>{general} stands his ground.</source>
        <translation>{general} hält seine Stellung.</translation>
    </message>
    <message>
        <source>The party at {place} is strong enough to ride on.</source>
        <translation>Der Trupp bei {place} ist stark genug, um weiterzureiten.</translation>
    </message>
    <message>
        <source>{general} falls on the scouts at {place}.</source>
        <translation>{general} fällt bei {place} über die Späher her.</translation>
    </message>
    <message>
        <source>The scouts get clean away.</source>
        <translation>Die Späher entkommen unbehelligt.</translation>
    </message>
    <message>
        <source>The scouts are caught as they go.</source>
        <translation>Die Späher werden beim Abzug gestellt.</translation>
    </message>
    <message>
        <source>The scouts at {place} are lost.</source>
        <translation>Die Späher bei {place} sind verloren.</translation>
    </message>
    <message>
        <source>{regiment}: {men} men lost.</source>
        <translation>{regiment}: {men} Mann verloren.</translation>
    </message>
    <message>
        <source>Nobody is watching {general}, and your news of him fades to {reports}.</source>
        <translation>Niemand beobachtet {general}; Ihr Wissen über ihn schrumpft auf {reports}.</translation>
    </message>
    <message>
        <source>{general} marches from {from} to {place}.</source>
        <translation>{general} marschiert von {from} nach {place}.</translation>
    </message>
    <message>
        <source>Scouts ride from {from} to {place}.</source>
        <translation>Späher reiten von {from} nach {place}.</translation>
    </message>
    <message>
        <source>{general} marches to {place}.</source>
        <translation>{general} marschiert nach {place}.</translation>
    </message>
    <message>
        <source>{general} puts his odds against {other} at {rung}.</source>
        <translation>{general} schätzt das Kräfteverhältnis gegen {other} auf {rung}.</translation>
    </message>
    <message>
        <source>{general} finds nothing worth marching for.</source>
        <translation>{general} findet nichts, was den Marsch lohnt.</translation>
    </message>
    <message>
        <source>{general} makes {place} his objective.</source>
        <translation>{general} wählt {place} als Ziel.</translation>
    </message>
    <message>
        <source>{general} means to attack your army at {place}.</source>
        <translation>{general} will Ihre Armee bei {place} angreifen.</translation>
    </message>
    <message>
        <source>{general} seeks refuge at {place}.</source>
        <translation>{general} sucht Zuflucht in {place}.</translation>
    </message>
    <message>
        <source>{general} falls back to {place}.</source>
        <translation>{general} weicht nach {place} zurück.</translation>
    </message>
    <message>
        <source>The scouts fall back to {place}.</source>
        <translation>Die Späher weichen nach {place} zurück.</translation>
    </message>
    <message>
        <source>{general} is in no state to fight at {place}, and leaves {men} stragglers behind.</source>
        <translation>{general} ist bei {place} nicht kampffähig und lässt {men} Nachzügler zurück.</translation>
    </message>
    <message>
        <source>With no host in the field, the enemy {resolve}.</source>
        <translation>Der Feind hat kein Heer im Feld und {resolve}.</translation>
    </message>
    <message>
        <source>{general} has nowhere to go, and stays.</source>
        <translation>{general} kann nirgendwohin und bleibt.</translation>
    </message>
    <message>
        <source>{other} joins {general} at {place}.</source>
        <translation>{other} stößt bei {place} zu {general}.</translation>
    </message>
    <message>
        <source>{general} takes {men} men as an army of his own.</source>
        <translation>{general} übernimmt {men} Mann als eigene Armee.</translation>
    </message>
    <message>
        <source>Nothing is left of {general}&apos;s army.</source>
        <translation>Von der Armee unter {general} ist nichts mehr übrig.</translation>
    </message>
    <message>
        <source>{general} surrenders at {place}.</source>
        <translation>{general} ergibt sich bei {place}.</translation>
    </message>
    <message>
        <source>{general} shelters behind the walls of {place}.</source>
        <translation>{general} sucht Schutz hinter den Mauern von {place}.</translation>
    </message>
    <message>
        <source>{general} comes out of {place}.</source>
        <translation>{general} rückt aus {place} aus.</translation>
    </message>
    <message>
        <source>{general} and {other} are in contact at {place}, at {range} range.</source>
        <translation>{general} und {other} sind bei {place} in Kontakt, auf Distanz „{range}“.</translation>
    </message>
    <message>
        <source>The ground between them holds {items} of terrain.</source>
        <translation>Das Feld zwischen ihnen enthält {items}.</translation>
    </message>
    <message>
        <source>Round {round} of {count} against {general}, at {range} range.</source>
        <translation>Runde {round} von {count} gegen {general}, auf Distanz „{range}“.</translation>
    </message>
    <message>
        <source>You send {own} men to skirmish, and the enemy {enemy}.</source>
        <translation>Sie schicken {own} Mann ins Scharmützel, der Feind {enemy}.</translation>
    </message>
    <message>
        <source>Your men are {own}; his are {enemy}.</source>
        <translation>Ihre Leute sind {own}, seine {enemy}.</translation>
    </message>
    <message>
        <source>The skirmish is inconclusive.</source>
        <translation>Das Scharmützel bleibt ergebnislos.</translation>
    </message>
    <message>
        <source>Your men bring in {reports} of {men} men.</source>
        <translation>Ihre Leute bringen {reports}. Gemeldete Stärke: {men} Mann.</translation>
    </message>
    <message>
        <source>Neither side has losses to speak of.</source>
        <translation>Keine Seite hat nennenswerte Verluste.</translation>
    </message>
    <message>
        <source>You lose {own} men, and the enemy {enemy}.</source>
        <translation>Sie verlieren {own} Mann, der Feind {enemy}.</translation>
    </message>
    <message>
        <source>{regiment}: blown horses founder, and {men} men are lost.</source>
        <translation>{regiment}: Erschöpfte Pferde brechen zusammen, {men} Mann gehen verloren.</translation>
    </message>
    <message>
        <source>{regiment}: a blown squadron lasts the day.</source>
        <translation>{regiment}: Eine erschöpfte Schwadron hält den Tag durch.</translation>
    </message>
    <message>
        <source>Your estimate of {general} moves from {before} to {after}, on {reports}.</source>
        <translation>Ihre Schätzung für {general} ändert sich von {before} auf {after}, gestützt auf {reports}.</translation>
    </message>
    <message>
        <source>Your estimate of {general} stays at {after}, on {reports}.</source>
        <translation>Ihre Schätzung für {general} bleibt bei {after}, gestützt auf {reports}.</translation>
    </message>
    <message>
        <source>{general} chooses to {choice}.</source>
        <translation>{general} wählt: {choice}.</translation>
    </message>
    <message>
        <source>{general} puts his odds at {rung}, and chooses to {choice}.</source>
        <translation>{general} schätzt das Kräfteverhältnis auf {rung} und wählt: {choice}.</translation>
    </message>
    <message>
        <source>{general} has shown himself {temper}.</source>
        <translation>{general} hat sein Temperament gezeigt: {temper}.</translation>
    </message>
    <message>
        <source>{general} forages and courts the country, to some effect.</source>
        <translation>{general} fouragiert und umwirbt die Bevölkerung, mit einigem Erfolg.</translation>
    </message>
    <message>
        <source>{general} forages and courts the country, in vain.</source>
        <translation>{general} fouragiert und umwirbt die Bevölkerung, doch vergebens.</translation>
    </message>
    <message>
        <source>{general} digs in on {sector}.</source>
        <translation>{general} verschanzt sich ({sector}).</translation>
    </message>
    <message>
        <source>{general} has dug all the works that he can man.</source>
        <translation>{general} hat schon so viele Schanzen, wie er besetzen kann.</translation>
    </message>
    <message>
        <source>{general} leaves his works behind.</source>
        <translation>{general} lässt seine Schanzen zurück.</translation>
    </message>
    <message>
        <source>{general} seeks better ground: {passed} of {count} tries succeed.</source>
        <translation>{general} sucht besseres Gelände. Gelungene Versuche: {passed} von {count}.</translation>
    </message>
    <message>
        <source>{sector}: it needs {target} or less, gets {roll}, and {result}.</source>
        <translation>{sector}: Nötig ist höchstens {target}, das Ergebnis ist {roll}, der Versuch {result}.</translation>
    </message>
    <message>
        <source>{sector} has no room for more.</source>
        <translation>{sector}: Hier ist kein Platz mehr.</translation>
    </message>
    <message>
        <source>{item} on {sector}: it needs {target} or less, gets {roll}, and {result}.</source>
        <translation>{item} ({sector}): Nötig ist höchstens {target}, das Ergebnis ist {roll}, der Versuch {result}.</translation>
    </message>
    <message>
        <source>New ground on {sector}: {item}.</source>
        <translation>Neues Gelände ({sector}): {item}.</translation>
    </message>
    <message>
        <source>A large feature forms on {sector}: {item}.</source>
        <translation>Ein großes Geländestück entsteht ({sector}): {item}.</translation>
    </message>
    <message>
        <source>Gone from {sector}: {item}.</source>
        <translation>Entfernt ({sector}): {item}.</translation>
    </message>
    <message>
        <source>The range has closed once this turn, and stays {range}.</source>
        <translation>Die Distanz wurde in diesem Zug schon einmal verkürzt und bleibt „{range}“.</translation>
    </message>
    <message>
        <source>The range stays {range}.</source>
        <translation>Die Distanz bleibt „{range}“.</translation>
    </message>
    <message>
        <source>{general} breaks off the contact.</source>
        <translation>{general} bricht den Kontakt ab.</translation>
    </message>
    <message>
        <source>{place} has been swayed as far as it can be this month.</source>
        <translation>{place} lässt sich in diesem Monat nicht weiter beeinflussen.</translation>
    </message>
    <message>
        <source>{place} declares for you.</source>
        <translation>{place} erklärt sich für Sie.</translation>
    </message>
    <message>
        <source>{place} declares for the enemy.</source>
        <translation>{place} erklärt sich für den Feind.</translation>
    </message>
    <message>
        <source>{general} lays siege to {place}, which can hold out for {months}.</source>
        <translation>{general} belagert {place}; der Ort kann sich {months} halten.</translation>
    </message>
    <message>
        <source>{place} can hold out for {months} more.</source>
        <translation>{place} kann sich noch {months} halten.</translation>
    </message>
    <message>
        <source>The siege of {place} makes no progress.</source>
        <translation>Die Belagerung von {place} kommt nicht voran.</translation>
    </message>
    <message>
        <source>The siege of {place} is lifted.</source>
        <translation>Die Belagerung von {place} wird aufgehoben.</translation>
    </message>
    <message>
        <source>{general} storms {place}, losing {men} men.</source>
        <translation>{general} erstürmt {place} und verliert {men} Mann.</translation>
    </message>
    <message>
        <source>{general} is thrown back from the walls of {place}, losing {men} men.</source>
        <translation>{general} wird vor den Mauern von {place} zurückgeworfen und verliert {men} Mann.</translation>
    </message>
    <message>
        <source>{place} is yours.</source>
        <translation>{place} gehört Ihnen.</translation>
    </message>
    <message>
        <source>{place} falls to the enemy.</source>
        <translation>{place} fällt an den Feind.</translation>
    </message>
    <message>
        <source>{place} sends {general} {men} recruits.</source>
        <translation>{place} schickt {men} Rekruten an {general}.</translation>
    </message>
    <message>
        <source>{regiment}: {men} men regained by resting at {place}.</source>
        <translation>{regiment}: {men} Mann durch Rast in {place} zurückgewonnen.</translation>
    </message>
    <message>
        <source>The armies meet at {place}. You are {own}; the enemy is {enemy}.</source>
        <translation>Die Armeen treffen bei {place} aufeinander. Sie sind {own}; der Feind ist {enemy}.</translation>
    </message>
    <message>
        <source>{regiment}: {men} men are not back from the skirmish.</source>
        <translation>{regiment}: {men} Mann sind nicht vom Scharmützel zurück.</translation>
    </message>
    <message>
        <source>All your skirmishers are back in time.</source>
        <translation>Alle Ihre Plänkler sind rechtzeitig zurück.</translation>
    </message>
    <message>
        <source>In all, {men} men will miss the battle.</source>
        <translation>Insgesamt verpassen {men} Mann die Schlacht.</translation>
    </message>
    <message>
        <source>{general} has {men} men on the field. You expected {estimate}.</source>
        <translation>{general} hat {men} Mann auf dem Feld. Sie haben {estimate} erwartet.</translation>
    </message>
    <message>
        <source>Your scoutmaster has blundered: {general} has {men} men, where you expected {estimate}.</source>
        <translation>Ihr Kundschaftermeister hat sich grob geirrt: {general} hat {men} Mann, Sie haben {estimate} erwartet.</translation>
    </message>
    <message>
        <source>The enemy&apos;s true strength is sealed until the battle ends.</source>
        <translation>Die wahre Stärke des Feindes bleibt bis zum Ende der Schlacht verdeckt.</translation>
    </message>
    <message>
        <source>No men are missing who could be marching round a flank.</source>
        <translation>Es fehlen keine Leute, die eine Flanke umgehen könnten.</translation>
    </message>
    <message>
        <source>{men} of the men you expected are not in sight: about {percent}%.</source>
        <translation>Von der erwarteten Stärke sind {men} Mann nicht zu sehen: etwa {percent}&#xa0;%.</translation>
    </message>
    <message>
        <source>Change to the chance of outflanking: {change} ({cause}).</source>
        <translation>Änderung der Chance einer Umgehung: {change} ({cause}).</translation>
    </message>
    <message>
        <source>Move {move}: the flanks are quiet.</source>
        <translation>Zug {move}: An den Flanken ist es ruhig.</translation>
    </message>
    <message>
        <source>Move {move}: {men} of the enemy appear on a flank.</source>
        <translation>Zug {move}: {men} Feinde erscheinen an einer Flanke.</translation>
    </message>
    <message>
        <source>The host of {general} is no more.</source>
        <translation>Das Heer unter {general} besteht nicht mehr.</translation>
    </message>
    <message>
        <source>The armies are so large that each base stands for {scale} times its men.</source>
        <translation>Die Armeen sind so groß, dass jede Base für das {scale}-Fache ihrer Leute steht.</translation>
    </message>
    <message>
        <source>{general}&apos;s plan was to {plan}.</source>
        <translation>{general} hatte diesen Plan: {plan}.</translation>
    </message>
    <message>
        <source>Your officers mean to {plan}.</source>
        <translation>Ihre Offiziere wollen {plan}.</translation>
    </message>
    <message>
        <source>You leave the battle to your officers.</source>
        <translation>Sie überlassen die Schlacht Ihren Offizieren.</translation>
    </message>
    <message>
        <source>A charge: {regiment} against {other}.</source>
        <translation>Ein Angriff: {regiment} gegen {other}.</translation>
    </message>
    <message>
        <source>{regiment} will not wait for it.</source>
        <translation>{regiment}: Die Truppe weicht aus.</translation>
    </message>
    <message>
        <source>{regiment}: a base rallies.</source>
        <translation>{regiment}: Eine Base sammelt sich.</translation>
    </message>
    <message>
        <source>{regiment}: a base will not rally.</source>
        <translation>{regiment}: Eine Base lässt sich nicht sammeln.</translation>
    </message>
    <message>
        <source>{general}&apos;s officers try to rally {bases}.</source>
        <translation>Die Offiziere unter {general} versuchen, {bases} zu sammeln.</translation>
    </message>
    <message>
        <source>Shooting costs you {own} cohesion, and the enemy {enemy}.</source>
        <translation>Der Beschuss kostet Sie {own} Kohäsion, den Feind {enemy}.</translation>
    </message>
    <message>
        <source>Shooting costs you {own} cohesion, and the enemy {enemy}. Bases routed: yours {own_routed}, his {enemy_routed}.</source>
        <translation>Der Beschuss kostet Sie {own} Kohäsion, den Feind {enemy}. Zerschlagene Basen: bei Ihnen {own_routed}, bei ihm {enemy_routed}.</translation>
    </message>
    <message>
        <source>The shooting does no harm.</source>
        <translation>Der Beschuss richtet keinen Schaden an.</translation>
    </message>
    <message>
        <source>In {melees} you lose {own} cohesion, and the enemy {enemy}.</source>
        <translation>{melees}: Sie verlieren {own} Kohäsion, der Feind {enemy}.</translation>
    </message>
    <message>
        <source>In {melees} you lose {own} cohesion, and the enemy {enemy}. Bases routed: yours {own_routed}, his {enemy_routed}.</source>
        <translation>{melees}: Sie verlieren {own} Kohäsion, der Feind {enemy}. Zerschlagene Basen: bei Ihnen {own_routed}, bei ihm {enemy_routed}.</translation>
    </message>
    <message>
        <source>The victors follow up with {bases}.</source>
        <translation>Die Sieger setzen mit {bases} nach.</translation>
    </message>
    <message>
        <source>{general}&apos;s foot capture a battery.</source>
        <translation>Das Fußvolk unter {general} erobert eine Batterie.</translation>
    </message>
    <message>
        <source>They are on your left.</source>
        <translation>Der Feind steht an Ihrer linken Flanke.</translation>
    </message>
    <message>
        <source>They are on your right.</source>
        <translation>Der Feind steht an Ihrer rechten Flanke.</translation>
    </message>
    <message>
        <source>On move {move}, {general} withdraws in good order.</source>
        <translation>In Zug {move} zieht {general} in guter Ordnung ab.</translation>
    </message>
    <message>
        <source>Night falls, with your count at {own}% of your bases and the enemy&apos;s at {enemy}%.</source>
        <translation>Die Nacht bricht herein. Ihr Verlustwert liegt bei {own}&#xa0;% Ihrer Basen, der des Feindes bei {enemy}&#xa0;%.</translation>
    </message>
    <message>
        <source>The pursuit, by {bases} of horse, takes {men} more men.</source>
        <translation>Die Verfolgung durch {bases} Reiterei kostet weitere {men} Mann.</translation>
    </message>
    <message>
        <source>No horse are in order to pursue.</source>
        <translation>Keine Reiterei ist geordnet genug für die Verfolgung.</translation>
    </message>
    <message>
        <source>Move {move}: you go first.</source>
        <translation>Zug {move}: Sie beginnen.</translation>
    </message>
    <message>
        <source>Move {move}: the enemy goes first.</source>
        <translation>Zug {move}: Der Feind beginnt.</translation>
    </message>
    <message>
        <source>Move {move}. Tokens in the tub: {count}.</source>
        <translation>Zug {move}. Chips im Becher: {count}.</translation>
    </message>
    <message>
        <source>Out of the tub: {token} ({name}).</source>
        <translation>Aus dem Becher: {token} ({name}).</translation>
    </message>
    <message>
        <source>The tub is done. Loaded troops who have not acted may fire at close range.</source>
        <translation>Es wird kein Chip mehr gezogen. Truppen, die geladen und noch nicht gehandelt haben, dürfen auf kurze Entfernung feuern.</translation>
    </message>
    <message>
        <source>The first blow is struck on move {move}.</source>
        <translation>Der erste Schlag fällt in Zug {move}.</translation>
    </message>
    <message>
        <source>Fire from {regiment}.</source>
        <translation>Es feuert: {regiment}.</translation>
    </message>
    <message>
        <source>The closing volley. Regiments that fire: {count}.</source>
        <translation>Die Schlusssalve. Feuernde Regimenter: {count}.</translation>
    </message>
    <message>
        <source>Struck out for {regiment}: {why}.</source>
        <translation>Gestrichen für {regiment}: {why}.</translation>
    </message>
    <message>
        <source>The troops with {regiment} will {action}.</source>
        <translation>Die Truppen um {regiment} werden {action}.</translation>
    </message>
    <message>
        <source>The troops with {name} are ordered to {action} on {sector}.</source>
        <translation>Die Truppen um {name} erhalten den Befehl: {action} ({sector}).</translation>
    </message>
    <message>
        <source>Joining the brigade of {name}: {regiment}.</source>
        <translation>Zur Brigade {name} stößt: {regiment}.</translation>
    </message>
    <message>
        <source>All is quiet ahead.</source>
        <translation>Voraus ist alles ruhig.</translation>
    </message>
    <message>
        <source>Something stirs ahead of {regiment}.</source>
        <translation>{regiment}: Voraus regt sich etwas.</translation>
    </message>
    <message>
        <source>There is an event.</source>
        <translation>Es gibt ein Ereignis.</translation>
    </message>
    <message>
        <source>The card is {card}: {event}.</source>
        <translation>Die Karte ist {card}: {event}.</translation>
    </message>
    <message>
        <source>The card is {card}, but nobody is left in hiding: {event}.</source>
        <translation>Die Karte ist {card}, doch niemand ist mehr versteckt: {event}.</translation>
    </message>
    <message>
        <source>The one found in hiding was {regiment}.</source>
        <translation>Im Versteck entdeckt wurde: {regiment}.</translation>
    </message>
    <message>
        <source>The enemy is found: {regiment}, {men} men.</source>
        <translation>Der Feind ist entdeckt: {regiment}, {men} Mann.</translation>
    </message>
    <message>
        <source>He says that about {men} men are still in hiding.</source>
        <translation>Er sagt, etwa {men} Mann hielten sich noch versteckt.</translation>
    </message>
    <message>
        <source>He says that the whole country is up, and nobody has counted them.</source>
        <translation>Er sagt, das ganze Land sei in Waffen, und niemand habe sie gezählt.</translation>
    </message>
    <message>
        <source>Hidden regiments that showed themselves on move {move}: {count}.</source>
        <translation>Versteckte Regimenter, die sich in Zug {move} gezeigt haben: {count}.</translation>
    </message>
    <message>
        <source>Out of hiding: {regiment}, {men} men.</source>
        <translation>Aus dem Versteck: {regiment}, {men} Mann.</translation>
    </message>
    <message>
        <source>{general}&apos;s regiments that come up on move {move}: {count}.</source>
        <translation>Regimenter unter {general}, die in Zug {move} eintreffen: {count}.</translation>
    </message>
    <message>
        <source>Too far behind to fight today: {regiment}.</source>
        <translation>Zu weit zurück, um heute zu kämpfen: {regiment}.</translation>
    </message>
    <message>
        <source>Your {road} brings {regiment}, {men} men.</source>
        <translation>Über Ihre {road} kommt: {regiment}, {men} Mann.</translation>
    </message>
    <message>
        <source>The enemy&apos;s column on the {road}: {regiment}, {men} men.</source>
        <translation>Feindliche Kolonne über die {road}: {regiment}, {men} Mann.</translation>
    </message>
    <message>
        <source>A brigade of yours comes up the {road}.</source>
        <translation>Eine Ihrer Brigaden kommt über die {road}.</translation>
    </message>
    <message>
        <source>An enemy brigade comes down the {road}.</source>
        <translation>Eine feindliche Brigade kommt über die {road}.</translation>
    </message>
    <message>
        <source>No brigade comes for {general}.</source>
        <translation>Für {general} kommt keine Brigade.</translation>
    </message>
    <message>
        <source>{general} is on the field.</source>
        <translation>{general} ist auf dem Feld.</translation>
    </message>
    <message>
        <source>A rider goes back to your general, and will reach him on move {move}.</source>
        <translation>Ein Meldereiter kehrt zu Ihrem General zurück und erreicht ihn in Zug {move}.</translation>
    </message>
    <message>
        <source>{general} gets his troops moving.</source>
        <translation>{general} setzt seine Truppen in Marsch.</translation>
    </message>
    <message>
        <source>{general}&apos;s orders go astray.</source>
        <translation>{general} schickt Befehle, doch sie gehen verloren.</translation>
    </message>
    <message>
        <source>On move {move} the through road is clear.</source>
        <translation>In Zug {move} ist die Durchgangsstraße frei.</translation>
    </message>
    <message>
        <source>The through road is still barred.</source>
        <translation>Die Durchgangsstraße ist noch versperrt.</translation>
    </message>
    <message>
        <source>{roll}: roll {count}D{sides}.</source>
        <translation>{roll}: Werfen Sie {count}W{sides}.</translation>
    </message>
    <message>
        <source>A new marker arrives. Drag it to one of the lit places.</source>
        <translation>Ein neuer Marker kommt hinzu. Ziehen Sie ihn auf einen der hervorgehobenen Orte.</translation>
    </message>
    <message>
        <source>Which squadrons shall {general} send out?</source>
        <translation>Welche Schwadronen soll {general} aussenden?</translation>
    </message>
    <message>
        <source>Which squadron loses {men} men?</source>
        <translation>Welche Schwadron verliert {men} Mann?</translation>
    </message>
    <message>
        <source>What did the skirmish cost your scouts?</source>
        <translation>Was hat das Scharmützel Ihre Späher gekostet?</translation>
    </message>
    <message>
        <source>{regiment}</source>
        <translation>{regiment}</translation>
    </message>
    <message>
        <source>{general} attacks your scouts. Either way, they will then fall back.</source>
        <translation>{general} greift Ihre Späher an. Danach weichen sie in jedem Fall zurück.</translation>
    </message>
    <message>
        <source>Will you skirmish with {general}? It brings reports, and the winner gains an edge.</source>
        <translation>Wollen Sie ein Scharmützel mit {general}? Es bringt Meldungen und dem Sieger einen Vorteil.</translation>
    </message>
    <message>
        <source>Aggression</source>
        <translation>Angriffslust</translation>
    </message>
    <message>
        <source>The range is {range}, and your edge is {edge}. Choose your manoeuvre.</source>
        <translation>Die Distanz ist „{range}“, Ihr Vorteil {edge}. Wählen Sie Ihr Manöver.</translation>
    </message>
    <message>
        <source>Choose where to add terrain ({most} at most).</source>
        <translation>Wählen Sie, wo Gelände hinzukommt (höchstens {most}).</translation>
    </message>
    <message>
        <source>Drag the new {item} into place on {sector}.</source>
        <translation>Ziehen Sie das neue Geländestück ({item}) im Sektor „{sector}“ an seinen Platz.</translation>
    </message>
    <message>
        <source>Drag your works into place in your own row.</source>
        <translation>Ziehen Sie Ihre Schanzen in Ihrer eigenen Reihe an ihren Platz.</translation>
    </message>
    <message>
        <source>Flankers who arrived</source>
        <translation>Eingetroffene Umgehungstruppen</translation>
    </message>
    <message>
        <source>Flankers lost</source>
        <translation>Verlorene Umgehungstruppen</translation>
    </message>
    <message>
        <source>{month} is over.</source>
        <translation>Der {month} ist vorbei.</translation>
    </message>
    <message>
        <source>Both armies are deployed. How will you fight?</source>
        <translation>Beide Armeen sind aufgestellt. Wie wollen Sie kämpfen?</translation>
    </message>
    <message>
        <source>The battle is over: {outcome}.</source>
        <translation>Die Schlacht ist vorbei: {outcome}.</translation>
    </message>
    <message>
        <source>{roll} ({regiment}): roll {count}D{sides}.</source>
        <translation>{roll} ({regiment}): Werfen Sie {count}W{sides}.</translation>
    </message>
    <message>
        <source>This is an encounter: the enemy may be anywhere. How will you fight?</source>
        <translation>Dies ist ein Begegnungsgefecht: Der Feind kann überall sein. Wie wollen Sie kämpfen?</translation>
    </message>
    <message>
        <source>Tick any of the strict, published rules that you want.</source>
        <translation>Kreuzen Sie an, welche der strengen, veröffentlichten Regeln gelten sollen.</translation>
    </message>
    <message>
        <source>Draw a card from your pack.</source>
        <translation>Ziehen Sie eine Karte von Ihrem Deck.</translation>
    </message>
    <message>
        <source>Draw a token from your tub.</source>
        <translation>Ziehen Sie einen Chip aus Ihrem Becher.</translation>
    </message>
    <message>
        <source>{general} has your message. On which road shall he try to bring troops up?</source>
        <translation>{general} hat Ihre Nachricht. Auf welcher Straße soll er versuchen, Truppen heranzuführen?</translation>
    </message>
    <message>
        <source>Move {move} of {count}. Move your figures, and ask the umpire for what you need.</source>
        <translation>Zug {move} von {count}. Bewegen Sie Ihre Figuren und fragen Sie den Spielleiter nach dem, was Sie brauchen.</translation>
    </message>
    <message>
        <source>Your staff have no strong view of this.</source>
        <translation>Ihr Stab hat dazu keine feste Meinung.</translation>
    </message>
    <message>
        <source>Your officers will fight it by the same rules.</source>
        <translation>Ihre Offiziere kämpfen nach denselben Regeln.</translation>
    </message>
    <message>
        <source>A search by the townsfolk costs their goodwill, and scouts do it better.</source>
        <translation>Eine Suche durch die Bürger kostet deren Wohlwollen, und Späher können es besser.</translation>
    </message>
    <message>
        <source>The rumours at {place} are in reach, and will grow if they are left.</source>
        <translation>Die Gerüchte bei {place} sind in Reichweite und wachsen, wenn niemand nachsieht.</translation>
    </message>
    <message>
        <source>A strong party passes the screen more often, and three squadrons may ride on to another stack.</source>
        <translation>Ein starker Trupp kommt öfter an den Vorposten vorbei, und drei Schwadronen dürfen zu einem weiteren Stapel reiten.</translation>
    </message>
    <message>
        <source>Of the stacks in reach, {place} ({markers}) is the greatest danger to a centre.</source>
        <translation>Von den erreichbaren Stapeln ist der bei {place} ({markers}) die größte Gefahr für ein Zentrum.</translation>
    </message>
    <message>
        <source>Scouts are too few to stand against a host.</source>
        <translation>Späher sind zu wenige, um einem Heer standzuhalten.</translation>
    </message>
    <message>
        <source>They are more use with {general} now.</source>
        <translation>Bei {general} nützen sie jetzt mehr.</translation>
    </message>
    <message>
        <source>It is the shortest way toward your centres.</source>
        <translation>Es ist der kürzeste Weg zu Ihren Zentren.</translation>
    </message>
    <message>
        <source>{general} can take no town while you are in contact with him. You have {own} men to his {enemy} or so.</source>
        <translation>{general} kann keine Stadt nehmen, solange Sie mit ihm in Kontakt sind. Sie haben {own} Mann gegen seine rund {enemy}.</translation>
    </message>
    <message>
        <source>{general} is badly hurt. Each time that you overtake him he loses men, and left alone he will recruit.</source>
        <translation>{general} ist schwer angeschlagen. Sooft Sie ihn einholen, verliert er Leute; in Ruhe gelassen, wirbt er Rekruten.</translation>
    </message>
    <message>
        <source>{centre} is worth {points}, the most that you can win in the time.</source>
        <translation>{centre} bringt {points}; mehr können Sie in der Zeit nicht gewinnen.</translation>
    </message>
    <message>
        <source>{place} must yield in {months}, at no cost in men.</source>
        <translation>{place} hält sich nur noch {months}, und es kostet Sie keinen Mann.</translation>
    </message>
    <message>
        <source>An assault carries {place} {percent}% of the time, and a siege would be slow.</source>
        <translation>Ein Sturm nimmt {place} in {percent}&#xa0;% der Fälle, und eine Belagerung würde lange dauern.</translation>
    </message>
    <message>
        <source>There is nothing outside that you cannot face.</source>
        <translation>Draußen ist nichts, dem Sie nicht gewachsen wären.</translation>
    </message>
    <message>
        <source>With {squadrons} urged on you win {percent}% of the time, and the rest stay fresh for the next round.</source>
        <translation>Wenn Sie {squadrons} antreiben, siegen Sie in {percent}&#xa0;% der Fälle, und der Rest bleibt frisch für die nächste Runde.</translation>
    </message>
    <message>
        <source>You would be clearly beaten {percent}% of the time, and have reports enough.</source>
        <translation>Sie würden in {percent}&#xa0;% der Fälle klar geschlagen und haben genug Meldungen.</translation>
    </message>
    <message>
        <source>Every squadron is blown. A round&apos;s rest will mend them.</source>
        <translation>Alle Schwadronen sind erschöpft. Nach einer Runde Rast sind sie wieder frisch.</translation>
    </message>
    <message>
        <source>You have about {own} men to his {enemy}, and are unlikely to get better odds in time.</source>
        <translation>Sie haben etwa {own} Mann gegen seine {enemy}; ein besseres Verhältnis bekommen Sie kaum noch rechtzeitig.</translation>
    </message>
    <message>
        <source>On {reports} your estimate may be far out. Skirmish again before you fight.</source>
        <translation>Bei nur {reports} kann Ihre Schätzung weit danebenliegen. Suchen Sie vor der Schlacht noch ein Scharmützel.</translation>
    </message>
    <message>
        <source>He has the edge, so closing now could catch you on the march.</source>
        <translation>Er ist im Vorteil; wenn Sie jetzt anrücken, könnte er Sie auf dem Marsch überraschen.</translation>
    </message>
    <message>
        <source>The nearest centre&apos;s loyalty is worth more just now than anything else that you can do.</source>
        <translation>Die Loyalität des nächsten Zentrums ist gerade mehr wert als alles andere, was Sie tun können.</translation>
    </message>
    <message>
        <source>The range can close no further this turn, so spoil his ground.</source>
        <translation>Die Distanz lässt sich in diesem Zug nicht weiter verkürzen; nehmen Sie ihm also sein Gelände.</translation>
    </message>
    <message>
        <source>With about {own} men to his {enemy}, let him come at you behind works.</source>
        <translation>Mit etwa {own} Mann gegen seine {enemy} erwarten Sie ihn besser hinter Schanzen.</translation>
    </message>
    <message>
        <source>Your works are finished, and with about {own} men to his {enemy} you need good ground.</source>
        <translation>Ihre Schanzen sind fertig, und mit etwa {own} Mann gegen seine {enemy} brauchen Sie gutes Gelände.</translation>
    </message>
    <message>
        <source>With about {own} men to his {enemy}, a battle would be lost.</source>
        <translation>Mit etwa {own} Mann gegen seine {enemy} ginge eine Schlacht verloren.</translation>
    </message>
    <message>
        <source>Every success is worth using.</source>
        <translation>Es lohnt sich, jeden Erfolg zu nutzen.</translation>
    </message>
    <message>
        <source>at or under {target}</source>
        <translation>höchstens {target}</translation>
    </message>
    <message>
        <source>over {target}</source>
        <translation>über {target}</translation>
    </message>
    <message>
        <source>{target} or more</source>
        <translation>{target} oder mehr</translation>
    </message>
    <message>
        <source>under {target}</source>
        <translation>unter {target}</translation>
    </message>
    <message>
        <source>number {pick} of {count} equal choices</source>
        <translation>Nummer {pick} von {count} gleichwertigen Möglichkeiten</translation>
    </message>
    <message>
        <source>a tie, rolled again</source>
        <translation>Gleichstand, neu gewürfelt</translation>
    </message>
    <message>
        <source>the higher</source>
        <translation>der höhere Wurf</translation>
    </message>
    <message>
        <source>the lower</source>
        <translation>der niedrigere Wurf</translation>
    </message>
    <message>
        <source>a 1, so it misses the battle</source>
        <translation>eine 1, verpasst also die Schlacht</translation>
    </message>
    <message>
        <source>not a 1, so it is back in time</source>
        <translation>keine 1, also rechtzeitig zurück</translation>
    </message>
    <message>
        <source>a natural 12 is a blunder</source>
        <translation>eine natürliche 12 ist ein grober Irrtum</translation>
    </message>
    <message>
        <source>even, so {percent}% smaller than the estimate</source>
        <translation>gerade, also {percent}&#xa0;% weniger als geschätzt</translation>
    </message>
    <message>
        <source>odd, so {percent}% larger than the estimate</source>
        <translation>ungerade, also {percent}&#xa0;% mehr als geschätzt</translation>
    </message>
    <message>
        <source>{reports}</source>
        <translation>{reports}</translation>
    </message>
    <message>
        <source>the best two make {reports}</source>
        <translation>die zwei besten ergeben {reports}</translation>
    </message>
    <message>
        <source>the worst two make {reports}</source>
        <translation>die zwei schlechtesten ergeben {reports}</translation>
    </message>
    <message>
        <source>{low} or less closes the range</source>
        <translation>{low} oder weniger verkürzt die Distanz</translation>
    </message>
    <message>
        <source>{high} or more opens the range</source>
        <translation>{high} oder mehr vergrößert die Distanz</translation>
    </message>
    <message>
        <source>between {low} and {high}, no change</source>
        <translation>zwischen {low} und {high}, keine Änderung</translation>
    </message>
    <message>
        <source>at intensity {intensity}, each 1 is a loss: {figures}</source>
        <translation>bei Heftigkeit {intensity} ist jede 1 ein Verlust: {figures}</translation>
    </message>
    <message>
        <source>a natural {natural} is a heavy loss</source>
        <translation>eine natürliche {natural} ist ein schwerer Verlust</translation>
    </message>
    <message>
        <source>one target for each try</source>
        <translation>ein Zielwert je Versuch</translation>
    </message>
    <message>
        <source>tenths of the {men} missing men</source>
        <translation>Zehntel der fehlenden {men} Mann</translation>
    </message>
    <message>
        <source>{regiment}, unhurt</source>
        <translation>{regiment}, unversehrt</translation>
    </message>
    <message>
        <source>{regiment}, struck in the flank but unhurt</source>
        <translation>{regiment}, in der Flanke gefasst, aber unversehrt</translation>
    </message>
    <message>
        <source>{regiment}, {loss} cohesion lost</source>
        <translation>{regiment}, {loss} Kohäsion verloren</translation>
    </message>
    <message>
        <source>{regiment}, struck in the flank, {loss} cohesion lost</source>
        <translation>{regiment}, in der Flanke gefasst, {loss} Kohäsion verloren</translation>
    </message>
    <message>
        <source>{regiment}, {loss} cohesion lost to a furious charge</source>
        <translation>{regiment}, {loss} Kohäsion durch wilden Angriff verloren</translation>
    </message>
    <message>
        <source>halved, and one more: {pips} for the {corps}</source>
        <translation>halbiert, plus eins: {pips} ({corps})</translation>
    </message>
    <message>
        <source>{regiment}, under {target}</source>
        <translation>{regiment}, unter {target}</translation>
    </message>
    <message>
        <source>{percent}% of its listed size</source>
        <translation>{percent} % der Listenstärke</translation>
    </message>
    <message>
        <source>that many</source>
        <translation>so viele</translation>
    </message>
    <message>
        <source>left, centre and right; the highest is used</source>
        <translation>links, Mitte und rechts; der höchste zählt</translation>
    </message>
    <message>
        <source>you</source>
        <translation>Sie</translation>
    </message>
    <message>
        <source>the enemy</source>
        <translation>der Feind</translation>
    </message>
    <message>
        <source>published</source>
        <translation>veröffentlicht</translation>
    </message>
    <message>
        <source>house rule</source>
        <translation>Hausregel</translation>
    </message>
    <message>
        <source>January</source>
        <translation>Januar</translation>
    </message>
    <message>
        <source>February</source>
        <translation>Februar</translation>
    </message>
    <message>
        <source>March</source>
        <translation>März</translation>
    </message>
    <message>
        <source>April</source>
        <translation>April</translation>
    </message>
    <message>
        <source>May</source>
        <translation>Mai</translation>
    </message>
    <message>
        <source>June</source>
        <translation>Juni</translation>
    </message>
    <message>
        <source>July</source>
        <translation>Juli</translation>
    </message>
    <message>
        <source>August</source>
        <translation>August</translation>
    </message>
    <message>
        <source>September</source>
        <translation>September</translation>
    </message>
    <message>
        <source>October</source>
        <translation>Oktober</translation>
    </message>
    <message>
        <source>November</source>
        <translation>November</translation>
    </message>
    <message>
        <source>December</source>
        <translation>Dezember</translation>
    </message>
    <message>
        <source>Sightings</source>
        <translation>Sichtungen</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>Ihr Zug</translation>
    </message>
    <message>
        <source>Enemy&apos;s turn</source>
        <translation>Feindzug</translation>
    </message>
    <message>
        <source>Month&apos;s end</source>
        <translation>Monatsende</translation>
    </message>
    <message>
        <source>open country</source>
        <translation>offenes Land</translation>
    </message>
    <message>
        <source>enclosed country</source>
        <translation>Heckenland</translation>
    </message>
    <message>
        <source>forest</source>
        <translation>Wald</translation>
    </message>
    <message>
        <source>hills</source>
        <translation>Hügelland</translation>
    </message>
    <message>
        <source>marsh</source>
        <translation>Sumpf</translation>
    </message>
    <message>
        <source>mountains</source>
        <translation>Gebirge</translation>
    </message>
    <message>
        <source>water</source>
        <translation>Wasser</translation>
    </message>
    <message>
        <source>town</source>
        <translation>Kleinstadt</translation>
    </message>
    <message>
        <source>city</source>
        <translation>Stadt</translation>
    </message>
    <message>
        <source>fortress</source>
        <translation>Festung</translation>
    </message>
    <message>
        <source>capital</source>
        <translation>Hauptstadt</translation>
    </message>
    <message>
        <source>yours</source>
        <translation>in Ihrer Hand</translation>
    </message>
    <message>
        <source>the enemy&apos;s</source>
        <translation>in Feindeshand</translation>
    </message>
    <message>
        <source>neutral</source>
        <translation>neutral</translation>
    </message>
    <message>
        <source>lancers</source>
        <translation>Lanzierer</translation>
    </message>
    <message>
        <source>pistols</source>
        <translation>Pistolenreiter</translation>
    </message>
    <message>
        <source>horse</source>
        <translation>Reiter</translation>
    </message>
    <message>
        <source>light horse</source>
        <translation>leichte Reiter</translation>
    </message>
    <message>
        <source>camelry</source>
        <translation>Kamelreiter</translation>
    </message>
    <message>
        <source>dragoons</source>
        <translation>Dragoner</translation>
    </message>
    <message>
        <source>pikes</source>
        <translation>Pikeniere</translation>
    </message>
    <message>
        <source>shot</source>
        <translation>Musketiere</translation>
    </message>
    <message>
        <source>swordsmen</source>
        <translation>Schwertkämpfer</translation>
    </message>
    <message>
        <source>bows</source>
        <translation>Bogenschützen</translation>
    </message>
    <message>
        <source>skirmishers</source>
        <translation>Plänkler</translation>
    </message>
    <message>
        <source>horde</source>
        <translation>Horde</translation>
    </message>
    <message>
        <source>guns</source>
        <translation>Geschütze</translation>
    </message>
    <message>
        <source>war wagons</source>
        <translation>Kriegswagen</translation>
    </message>
    <message>
        <source>elephants</source>
        <translation>Elefanten</translation>
    </message>
    <message>
        <source>baggage</source>
        <translation>Bagage</translation>
    </message>
    <message>
        <source>foot</source>
        <translation>Fußvolk</translation>
    </message>
    <message>
        <source>mounted</source>
        <translation>Berittene</translation>
    </message>
    <message>
        <source>train</source>
        <translation>Tross</translation>
    </message>
    <message>
        <source>ordinary</source>
        <translation>gewöhnlich</translation>
    </message>
    <message>
        <source>superior</source>
        <translation>überlegen</translation>
    </message>
    <message>
        <source>inferior</source>
        <translation>minderwertig</translation>
    </message>
    <message>
        <source>fast</source>
        <translation>schnell</translation>
    </message>
    <message>
        <source>normal</source>
        <translation>normal</translation>
    </message>
    <message>
        <source>elite</source>
        <translation>Elite</translation>
    </message>
    <message>
        <source>mediocre</source>
        <translation>mäßig</translation>
    </message>
    <message>
        <source>Cautious</source>
        <translation>Vorsichtig</translation>
    </message>
    <message>
        <source>Steady</source>
        <translation>Besonnen</translation>
    </message>
    <message>
        <source>Bold</source>
        <translation>Kühn</translation>
    </message>
    <message>
        <source>one squadron</source>
        <translation>eine Schwadron</translation>
    </message>
    <message>
        <source>two squadrons</source>
        <translation>zwei Schwadronen</translation>
    </message>
    <message>
        <source>three squadrons</source>
        <translation>drei Schwadronen</translation>
    </message>
    <message>
        <source>the army</source>
        <translation>die Armee</translation>
    </message>
    <message>
        <source>the town&apos;s watch</source>
        <translation>die Wache der Kleinstadt</translation>
    </message>
    <message>
        <source>the city&apos;s watch</source>
        <translation>die Stadtwache</translation>
    </message>
    <message>
        <source>the fortress&apos;s patrols</source>
        <translation>die Streifen der Festung</translation>
    </message>
    <message>
        <source>the capital&apos;s patrols</source>
        <translation>die Streifen der Hauptstadt</translation>
    </message>
    <message>
        <source>1 squadron</source>
        <translation>1 Schwadron</translation>
    </message>
    <message>
        <source>2 squadrons</source>
        <translation>2 Schwadronen</translation>
    </message>
    <message>
        <source>3 squadrons</source>
        <translation>3 Schwadronen</translation>
    </message>
    <message>
        <source>army</source>
        <translation>Armee</translation>
    </message>
    <message>
        <source>timid</source>
        <translation>zaghaft</translation>
    </message>
    <message>
        <source>cautious</source>
        <translation>vorsichtig</translation>
    </message>
    <message>
        <source>deliberate</source>
        <translation>bedächtig</translation>
    </message>
    <message>
        <source>bold</source>
        <translation>kühn</translation>
    </message>
    <message>
        <source>aggressive</source>
        <translation>angriffslustig</translation>
    </message>
    <message>
        <source>rash</source>
        <translation>ungestüm</translation>
    </message>
    <message>
        <source>inconclusive</source>
        <translation>ergebnislos</translation>
    </message>
    <message>
        <source>marginal</source>
        <translation>knapp</translation>
    </message>
    <message>
        <source>clear</source>
        <translation>klar</translation>
    </message>
    <message>
        <source>decisive</source>
        <translation>entscheidend</translation>
    </message>
    <message>
        <source>hold</source>
        <translation>halten</translation>
    </message>
    <message>
        <source>dig in</source>
        <translation>sich verschanzen</translation>
    </message>
    <message>
        <source>seek better ground</source>
        <translation>besseres Gelände suchen</translation>
    </message>
    <message>
        <source>lever the other out</source>
        <translation>den Gegner verdrängen</translation>
    </message>
    <message>
        <source>close the range</source>
        <translation>Distanz verkürzen</translation>
    </message>
    <message>
        <source>open the range</source>
        <translation>Distanz vergrößern</translation>
    </message>
    <message>
        <source>Battle</source>
        <translation>Schlacht</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Dicht</translation>
    </message>
    <message>
        <source>Near</source>
        <translation>Nah</translation>
    </message>
    <message>
        <source>Distant</source>
        <translation>Fern</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>nichts</translation>
    </message>
    <message>
        <source>wood</source>
        <translation>Gehölz</translation>
    </message>
    <message>
        <source>farm</source>
        <translation>Gehöft</translation>
    </message>
    <message>
        <source>hill</source>
        <translation>Hügel</translation>
    </message>
    <message>
        <source>enclosures</source>
        <translation>Hecken</translation>
    </message>
    <message>
        <source>village</source>
        <translation>Dorf</translation>
    </message>
    <message>
        <source>stream</source>
        <translation>Bach</translation>
    </message>
    <message>
        <source>works</source>
        <translation>Schanzen</translation>
    </message>
    <message>
        <source>rough ground</source>
        <translation>unebenes Gelände</translation>
    </message>
    <message>
        <source>the far left</source>
        <translation>Feindseite links</translation>
    </message>
    <message>
        <source>the far centre</source>
        <translation>Feindseite Mitte</translation>
    </message>
    <message>
        <source>the far right</source>
        <translation>Feindseite rechts</translation>
    </message>
    <message>
        <source>the left of no-man&apos;s-land</source>
        <translation>Niemandsland links</translation>
    </message>
    <message>
        <source>the middle of no-man&apos;s-land</source>
        <translation>Niemandsland Mitte</translation>
    </message>
    <message>
        <source>the right of no-man&apos;s-land</source>
        <translation>Niemandsland rechts</translation>
    </message>
    <message>
        <source>your left</source>
        <translation>Ihre Seite links</translation>
    </message>
    <message>
        <source>your centre</source>
        <translation>Ihre Seite Mitte</translation>
    </message>
    <message>
        <source>your right</source>
        <translation>Ihre Seite rechts</translation>
    </message>
    <message>
        <source>succeeds</source>
        <translation>gelingt</translation>
    </message>
    <message>
        <source>fails</source>
        <translation>misslingt</translation>
    </message>
    <message>
        <source>deployed</source>
        <translation>aufgestellt</translation>
    </message>
    <message>
        <source>on the march</source>
        <translation>auf dem Marsch</translation>
    </message>
    <message>
        <source>the skirmish</source>
        <translation>das Scharmützel</translation>
    </message>
    <message>
        <source>an Action</source>
        <translation>eine Aktion</translation>
    </message>
    <message>
        <source>the ground given up</source>
        <translation>das preisgegebene Gelände</translation>
    </message>
    <message>
        <source>holding the field</source>
        <translation>das Behaupten des Feldes</translation>
    </message>
    <message>
        <source>sweeping the country</source>
        <translation>das Durchstreifen des Landes</translation>
    </message>
    <message>
        <source>a stack cleared by a party that rides on</source>
        <translation>Stapel von einem weiterreitenden Trupp geräumt</translation>
    </message>
    <message>
        <source>the rumours at its gates</source>
        <translation>die Gerüchte vor den Toren</translation>
    </message>
    <message>
        <source>the enemy broke</source>
        <translation>Das Heer des Feindes zerbrach</translation>
    </message>
    <message>
        <source>the enemy withdrew</source>
        <translation>Der Feind zog ab</translation>
    </message>
    <message>
        <source>neither side gave way</source>
        <translation>Keine Seite wich</translation>
    </message>
    <message>
        <source>you withdrew</source>
        <translation>Sie zogen ab</translation>
    </message>
    <message>
        <source>your army broke</source>
        <translation>Ihre Armee zerbrach</translation>
    </message>
    <message>
        <source>victory</source>
        <translation>Sieg</translation>
    </message>
    <message>
        <source>a draw</source>
        <translation>Unentschieden</translation>
    </message>
    <message>
        <source>defeat</source>
        <translation>Niederlage</translation>
    </message>
    <message>
        <source>time is up, and the victory points decide</source>
        <translation>Die Zeit ist um, und die Siegpunkte entscheiden</translation>
    </message>
    <message>
        <source>your capital has fallen</source>
        <translation>Ihre Hauptstadt ist gefallen</translation>
    </message>
    <message>
        <source>your last army is gone</source>
        <translation>Ihre letzte Armee ist verloren</translation>
    </message>
    <message>
        <source>every host that the enemy sent is destroyed</source>
        <translation>Alle Heere, die der Feind geschickt hat, sind vernichtet</translation>
    </message>
    <message>
        <source>That is not possible.</source>
        <translation>Das ist nicht möglich.</translation>
    </message>
    <message>
        <source>That is water.</source>
        <translation>Dort ist Wasser.</translation>
    </message>
    <message>
        <source>A host is there already.</source>
        <translation>Dort steht schon ein Heer.</translation>
    </message>
    <message>
        <source>Scouts are there. Move them first.</source>
        <translation>Dort stehen Späher. Versetzen Sie diese zuerst.</translation>
    </message>
    <message>
        <source>Markers are there. Move or remove them first.</source>
        <translation>Dort liegen Marker. Versetzen oder entfernen Sie diese zuerst.</translation>
    </message>
    <message>
        <source>Markers cannot stand with a centre, a force or a host.</source>
        <translation>Marker können nicht bei einem Zentrum, einem Verband oder einem Heer liegen.</translation>
    </message>
    <message>
        <source>A host must keep at least one report.</source>
        <translation>Zu einem Heer muss mindestens eine Meldung bleiben.</translation>
    </message>
    <message>
        <source>raises another</source>
        <translation>stellt ein neues auf</translation>
    </message>
    <message>
        <source>bides his time</source>
        <translation>wartet ab</translation>
    </message>
    <message>
        <source>sues for peace</source>
        <translation>bittet um Frieden</translation>
    </message>
    <message>
        <source>the battle is over</source>
        <translation>Die Schlacht ist vorbei</translation>
    </message>
    <message>
        <source>It is behind walls, and must sally out first.</source>
        <translation>Der Verband steht hinter Mauern und muss erst einen Ausfall machen.</translation>
    </message>
    <message>
        <source>It is in contact, and can march away only at Distant range.</source>
        <translation>Der Verband ist in Kontakt und kann nur auf Distanz „Fern“ abmarschieren.</translation>
    </message>
    <message>
        <source>Nobody can march over water.</source>
        <translation>Niemand kann über Wasser marschieren.</translation>
    </message>
    <message>
        <source>Scouts cannot ride into a host.</source>
        <translation>Späher können nicht in ein Heer hineinreiten.</translation>
    </message>
    <message>
        <source>Scouts cannot enter an enemy centre.</source>
        <translation>Späher können kein feindliches Zentrum betreten.</translation>
    </message>
    <message>
        <source>Scouts halt beside a stack, never on it.</source>
        <translation>Späher halten neben einem Stapel, nie darauf.</translation>
    </message>
    <message>
        <source>The scouts would have to halt beside a stack on the way.</source>
        <translation>Die Späher müssten unterwegs neben einem Stapel halten.</translation>
    </message>
    <message>
        <source>Your die for first turn</source>
        <translation>Ihr Wurf um den ersten Zug</translation>
    </message>
    <message>
        <source>His die for first turn</source>
        <translation>Sein Wurf um den ersten Zug</translation>
    </message>
    <message>
        <source>The marker&apos;s place</source>
        <translation>Ort des Markers</translation>
    </message>
    <message>
        <source>The host&apos;s place</source>
        <translation>Ort des Heeres</translation>
    </message>
    <message>
        <source>Screen test</source>
        <translation>Vorpostentest</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suche</translation>
    </message>
    <message>
        <source>Who takes the loss</source>
        <translation>Wen der Verlust trifft</translation>
    </message>
    <message>
        <source>Reported strength</source>
        <translation>Gemeldete Stärke</translation>
    </message>
    <message>
        <source>His objective</source>
        <translation>Sein Ziel</translation>
    </message>
    <message>
        <source>His view of the odds</source>
        <translation>Seine Sicht der Kräfte</translation>
    </message>
    <message>
        <source>Assault</source>
        <translation>Sturm</translation>
    </message>
    <message>
        <source>Terrain</source>
        <translation>Gelände</translation>
    </message>
    <message>
        <source>The item&apos;s place</source>
        <translation>Lage des Geländestücks</translation>
    </message>
    <message>
        <source>The item&apos;s kind</source>
        <translation>Art des Geländestücks</translation>
    </message>
    <message>
        <source>His commitment</source>
        <translation>Sein Einsatz</translation>
    </message>
    <message>
        <source>Your aggression</source>
        <translation>Ihre Angriffslust</translation>
    </message>
    <message>
        <source>His aggression</source>
        <translation>Seine Angriffslust</translation>
    </message>
    <message>
        <source>Your clash</source>
        <translation>Ihr Zusammenstoß</translation>
    </message>
    <message>
        <source>His clash</source>
        <translation>Sein Zusammenstoß</translation>
    </message>
    <message>
        <source>Reports</source>
        <translation>Meldungen</translation>
    </message>
    <message>
        <source>Your losses</source>
        <translation>Ihre Verluste</translation>
    </message>
    <message>
        <source>His losses</source>
        <translation>Seine Verluste</translation>
    </message>
    <message>
        <source>His choice</source>
        <translation>Seine Wahl</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>Aktion</translation>
    </message>
    <message>
        <source>Targets</source>
        <translation>Zielwerte</translation>
    </message>
    <message>
        <source>Tries</source>
        <translation>Versuche</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Distanz</translation>
    </message>
    <message>
        <source>His resolve</source>
        <translation>Sein Kampfwille</translation>
    </message>
    <message>
        <source>Blown horses</source>
        <translation>Erschöpfte Pferde</translation>
    </message>
    <message>
        <source>The meeting</source>
        <translation>Das Aufeinandertreffen</translation>
    </message>
    <message>
        <source>Absence</source>
        <translation>Abwesenheit</translation>
    </message>
    <message>
        <source>Accuracy of the estimate</source>
        <translation>Genauigkeit der Schätzung</translation>
    </message>
    <message>
        <source>Direction of the error</source>
        <translation>Richtung des Irrtums</translation>
    </message>
    <message>
        <source>Number of flankers</source>
        <translation>Stärke der Umgehungstruppen</translation>
    </message>
    <message>
        <source>Move 1</source>
        <translation>Zug 1</translation>
    </message>
    <message>
        <source>Move 2</source>
        <translation>Zug 2</translation>
    </message>
    <message>
        <source>Move 3</source>
        <translation>Zug 3</translation>
    </message>
    <message>
        <source>Move 4</source>
        <translation>Zug 4</translation>
    </message>
    <message>
        <source>Move 5</source>
        <translation>Zug 5</translation>
    </message>
    <message>
        <source>Move 6</source>
        <translation>Zug 6</translation>
    </message>
    <message>
        <source>Move 7</source>
        <translation>Zug 7</translation>
    </message>
    <message>
        <source>The plan</source>
        <translation>Der Plan</translation>
    </message>
    <message>
        <source>Pips</source>
        <translation>Befehlspunkte</translation>
    </message>
    <message>
        <source>Rally</source>
        <translation>Sammeln</translation>
    </message>
    <message>
        <source>Evasion</source>
        <translation>Ausweichen</translation>
    </message>
    <message>
        <source>Shooter</source>
        <translation>Schütze</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>Attacker</source>
        <translation>Angreifer</translation>
    </message>
    <message>
        <source>Defender</source>
        <translation>Verteidiger</translation>
    </message>
    <message>
        <source>Follow-up</source>
        <translation>Nachsetzen</translation>
    </message>
    <message>
        <source>The commander&apos;s fate</source>
        <translation>Schicksal des Kommandeurs</translation>
    </message>
    <message>
        <source>Which flank</source>
        <translation>Welche Flanke</translation>
    </message>
    <message>
        <source>Card</source>
        <translation>Karte</translation>
    </message>
    <message>
        <source>Token</source>
        <translation>Chip</translation>
    </message>
    <message>
        <source>Exploration</source>
        <translation>Erkundung</translation>
    </message>
    <message>
        <source>The action table</source>
        <translation>Die Aktionstabelle</translation>
    </message>
    <message>
        <source>Holding fire</source>
        <translation>Feuer zurückhalten</translation>
    </message>
    <message>
        <source>Roads</source>
        <translation>Straßen</translation>
    </message>
    <message>
        <source>Showing itself</source>
        <translation>Sich zeigen</translation>
    </message>
    <message>
        <source>Who is found</source>
        <translation>Wer entdeckt wird</translation>
    </message>
    <message>
        <source>The message&apos;s delay</source>
        <translation>Laufzeit der Nachricht</translation>
    </message>
    <message>
        <source>The general&apos;s attempt</source>
        <translation>Versuch des Generals</translation>
    </message>
    <message>
        <source>A brigade</source>
        <translation>Eine Brigade</translation>
    </message>
    <message>
        <source>Bases</source>
        <translation>Basen</translation>
    </message>
    <message>
        <source>Guns</source>
        <translation>Geschütze</translation>
    </message>
    <message>
        <source>Regiments</source>
        <translation>Regimenter</translation>
    </message>
    <message>
        <source>Picked troops</source>
        <translation>Ausgesuchte Truppen</translation>
    </message>
    <message>
        <source>British brigade</source>
        <translation>Britische Brigade</translation>
    </message>
    <message>
        <source>British regiment</source>
        <translation>Britisches Regiment</translation>
    </message>
    <message>
        <source>Special troops</source>
        <translation>Sondertruppen</translation>
    </message>
    <message>
        <source>American brigade</source>
        <translation>Amerikanische Brigade</translation>
    </message>
    <message>
        <source>American regiment</source>
        <translation>Amerikanisches Regiment</translation>
    </message>
    <message>
        <source>American unit</source>
        <translation>Amerikanische Einheit</translation>
    </message>
    <message>
        <source>A second headquarters</source>
        <translation>Ein zweites Hauptquartier</translation>
    </message>
    <message>
        <source>Marching</source>
        <translation>Marsch</translation>
    </message>
    <message>
        <source>The screen test</source>
        <translation>Der Vorpostentest</translation>
    </message>
    <message>
        <source>The search</source>
        <translation>Die Suche</translation>
    </message>
    <message>
        <source>A new host</source>
        <translation>Ein neues Heer</translation>
    </message>
    <message>
        <source>A host&apos;s objectives</source>
        <translation>Ziele eines Heeres</translation>
    </message>
    <message>
        <source>Control points</source>
        <translation>Kontrollpunkte</translation>
    </message>
    <message>
        <source>Centres</source>
        <translation>Zentren</translation>
    </message>
    <message>
        <source>Assaults</source>
        <translation>Sturmangriffe</translation>
    </message>
    <message>
        <source>Recovery</source>
        <translation>Erholung</translation>
    </message>
    <message>
        <source>The enemy&apos;s commitment</source>
        <translation>Einsatz des Feindes</translation>
    </message>
    <message>
        <source>Dice in the clash</source>
        <translation>Würfel im Zusammenstoß</translation>
    </message>
    <message>
        <source>Skirmish outcome</source>
        <translation>Ausgang des Scharmützels</translation>
    </message>
    <message>
        <source>The winner&apos;s losses</source>
        <translation>Verluste des Siegers</translation>
    </message>
    <message>
        <source>The loser&apos;s losses</source>
        <translation>Verluste des Verlierers</translation>
    </message>
    <message>
        <source>Manoeuvres</source>
        <translation>Manöver</translation>
    </message>
    <message>
        <source>The enemy&apos;s choice</source>
        <translation>Wahl des Feindes</translation>
    </message>
    <message>
        <source>Temper</source>
        <translation>Temperament</translation>
    </message>
    <message>
        <source>Terrain of a new field</source>
        <translation>Gelände eines neuen Feldes</translation>
    </message>
    <message>
        <source>Better ground</source>
        <translation>Besseres Gelände</translation>
    </message>
    <message>
        <source>The enemy&apos;s resolve</source>
        <translation>Kampfwille des Feindes</translation>
    </message>
    <message>
        <source>Blown horse</source>
        <translation>Erschöpfte Reiterei</translation>
    </message>
    <message>
        <source>Actual strength</source>
        <translation>Tatsächliche Stärke</translation>
    </message>
    <message>
        <source>Outflanking</source>
        <translation>Umgehung</translation>
    </message>
    <message>
        <source>The flankers&apos; arrival</source>
        <translation>Ankunft der Umgehungstruppen</translation>
    </message>
    <message>
        <source>Arriving from the march</source>
        <translation>Ankunft vom Marsch</translation>
    </message>
    <message>
        <source>Troop types</source>
        <translation>Truppentypen</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Bewegung</translation>
    </message>
    <message>
        <source>Ranges</source>
        <translation>Reichweiten</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Führung</translation>
    </message>
    <message>
        <source>Commanders</source>
        <translation>Kommandeure</translation>
    </message>
    <message>
        <source>Evading</source>
        <translation>Ausweichen</translation>
    </message>
    <message>
        <source>Shooting</source>
        <translation>Beschuss</translation>
    </message>
    <message>
        <source>Losses to shooting</source>
        <translation>Verluste durch Beschuss</translation>
    </message>
    <message>
        <source>Support in melee</source>
        <translation>Unterstützung im Nahkampf</translation>
    </message>
    <message>
        <source>Circumstances in melee</source>
        <translation>Umstände im Nahkampf</translation>
    </message>
    <message>
        <source>Losses in melee</source>
        <translation>Verluste im Nahkampf</translation>
    </message>
    <message>
        <source>Battle plans</source>
        <translation>Schlachtpläne</translation>
    </message>
    <message>
        <source>The end of a battle</source>
        <translation>Das Ende einer Schlacht</translation>
    </message>
    <message>
        <source>Exploring</source>
        <translation>Erkundung</translation>
    </message>
    <message>
        <source>The events pack</source>
        <translation>Das Ereignisdeck</translation>
    </message>
    <message>
        <source>Encounters</source>
        <translation>Begegnungsgefechte</translation>
    </message>
    <message>
        <source>Kerriman&apos;s Valley</source>
        <translation>Kerriman&apos;s Valley</translation>
    </message>
    <message>
        <source>A British brigade</source>
        <translation>Eine britische Brigade</translation>
    </message>
    <message>
        <source>A British regiment</source>
        <translation>Ein britisches Regiment</translation>
    </message>
    <message>
        <source>British special troops</source>
        <translation>Britische Sondertruppen</translation>
    </message>
    <message>
        <source>An American brigade</source>
        <translation>Eine amerikanische Brigade</translation>
    </message>
    <message>
        <source>An American regiment</source>
        <translation>Ein amerikanisches Regiment</translation>
    </message>
    <message>
        <source>A single American unit</source>
        <translation>Eine einzelne amerikanische Einheit</translation>
    </message>
    <message>
        <source>rule</source>
        <translation>Regel</translation>
    </message>
    <message>
        <source>value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>roll</source>
        <translation>Wurf</translation>
    </message>
    <message>
        <source>terrain</source>
        <translation>Gelände</translation>
    </message>
    <message>
        <source>cost</source>
        <translation>Kosten</translation>
    </message>
    <message>
        <source>rough country</source>
        <translation>raues Land</translation>
    </message>
    <message>
        <source>step along a road</source>
        <translation>Schritt auf einer Straße</translation>
    </message>
    <message>
        <source>river without a bridge</source>
        <translation>Fluss ohne Brücke</translation>
    </message>
    <message>
        <source>scouts&apos; points</source>
        <translation>Punkte der Späher</translation>
    </message>
    <message>
        <source>least men in a scouting squadron</source>
        <translation>Mindeststärke einer Spähschwadron</translation>
    </message>
    <message>
        <source>markers after the first</source>
        <translation>Marker nach dem ersten</translation>
    </message>
    <message>
        <source>winter</source>
        <translation>Winter</translation>
    </message>
    <message>
        <source>near your centre</source>
        <translation>nahe Ihrem Zentrum</translation>
    </message>
    <message>
        <source>SP lost to the screen</source>
        <translation>SP-Verlust durch Vorposten</translation>
    </message>
    <message>
        <source>SP lost on a natural 17</source>
        <translation>SP-Verlust bei natürlicher 17</translation>
    </message>
    <message>
        <source>SP lost on a natural 18</source>
        <translation>SP-Verlust bei natürlicher 18</translation>
    </message>
    <message>
        <source>markers</source>
        <translation>Marker</translation>
    </message>
    <message>
        <source>hosts already found</source>
        <translation>schon gefundene Heere</translation>
    </message>
    <message>
        <source>datum, percent of listed size</source>
        <translation>Sollstärke in Prozent der Listenstärke</translation>
    </message>
    <message>
        <source>percent for each marker</source>
        <translation>Prozent je Marker</translation>
    </message>
    <message>
        <source>worth of your army</source>
        <translation>Wert Ihrer Armee</translation>
    </message>
    <message>
        <source>or this, after a defeat</source>
        <translation>oder dies, nach einer Niederlage</translation>
    </message>
    <message>
        <source>squadrons that may ride on</source>
        <translation>Schwadronen, die weiterreiten dürfen</translation>
    </message>
    <message>
        <source>percent less if surprised</source>
        <translation>Prozent weniger bei Überraschung</translation>
    </message>
    <message>
        <source>or this, in a centre of its own</source>
        <translation>oder dies, in einem eigenen Zentrum</translation>
    </message>
    <message>
        <source>percent that straggle, for each pip</source>
        <translation>Prozent Nachzügler je Würfelauge</translation>
    </message>
    <message>
        <source>horses founder at</source>
        <translation>Pferde brechen zusammen ab</translation>
    </message>
    <message>
        <source>urged on</source>
        <translation>angetrieben</translation>
    </message>
    <message>
        <source>strength points lost</source>
        <translation>verlorene Stärkepunkte</translation>
    </message>
    <message>
        <source>badly hurt below this percent</source>
        <translation>schwer angeschlagen unter (Prozent)</translation>
    </message>
    <message>
        <source>action</source>
        <translation>Aktion</translation>
    </message>
    <message>
        <source>the other side opens the range</source>
        <translation>Gegenseite vergrößert die Distanz</translation>
    </message>
    <message>
        <source>alone in a neutral centre</source>
        <translation>allein in einem neutralen Zentrum</translation>
    </message>
    <message>
        <source>adjacent stack of two or more</source>
        <translation>benachbarter Stapel ab zwei Markern</translation>
    </message>
    <message>
        <source>cost of an ordered search</source>
        <translation>Kosten einer befohlenen Suche</translation>
    </message>
    <message>
        <source>most in a month</source>
        <translation>höchstens je Monat</translation>
    </message>
    <message>
        <source>reach in steps</source>
        <translation>Reichweite in Schritten</translation>
    </message>
    <message>
        <source>declares at</source>
        <translation>erklärt sich ab</translation>
    </message>
    <message>
        <source>greatest balance</source>
        <translation>höchste Loyalität</translation>
    </message>
    <message>
        <source>centre</source>
        <translation>Zentrum</translation>
    </message>
    <message>
        <source>months of siege</source>
        <translation>Belagerungsmonate</translation>
    </message>
    <message>
        <source>walls</source>
        <translation>Mauern</translation>
    </message>
    <message>
        <source>recruits</source>
        <translation>Rekruten</translation>
    </message>
    <message>
        <source>victory points</source>
        <translation>Siegpunkte</translation>
    </message>
    <message>
        <source>carried at</source>
        <translation>erstürmt ab</translation>
    </message>
    <message>
        <source>percent lost if carried</source>
        <translation>Prozent Verlust bei Erfolg</translation>
    </message>
    <message>
        <source>percent lost if repulsed</source>
        <translation>Prozent Verlust bei Abwehr</translation>
    </message>
    <message>
        <source>rung at which a host assaults</source>
        <translation>Stufe, ab der ein Heer stürmt</translation>
    </message>
    <message>
        <source>reach of recruits in steps</source>
        <translation>Reichweite der Rekruten in Schritten</translation>
    </message>
    <message>
        <source>SP regained by resting</source>
        <translation>durch Rast zurückgewonnene SP</translation>
    </message>
    <message>
        <source>percent that a host regains</source>
        <translation>Prozent, die ein Heer zurückgewinnt</translation>
    </message>
    <message>
        <source>host destroyed below this percent</source>
        <translation>Heer vernichtet unter (Prozent)</translation>
    </message>
    <message>
        <source>reports after a battle</source>
        <translation>Meldungen nach einer Schlacht</translation>
    </message>
    <message>
        <source>men</source>
        <translation>Mann</translation>
    </message>
    <message>
        <source>aggression</source>
        <translation>Angriffslust</translation>
    </message>
    <message>
        <source>odds</source>
        <translation>Verhältnis</translation>
    </message>
    <message>
        <source>dice</source>
        <translation>Würfel</translation>
    </message>
    <message>
        <source>gap</source>
        <translation>Abstand</translation>
    </message>
    <message>
        <source>outcome</source>
        <translation>Ausgang</translation>
    </message>
    <message>
        <source>report dice</source>
        <translation>Meldewürfel</translation>
    </message>
    <message>
        <source>edge</source>
        <translation>Vorteil</translation>
    </message>
    <message>
        <source>control points</source>
        <translation>Kontrollpunkte</translation>
    </message>
    <message>
        <source>percent of his strength on paper</source>
        <translation>Prozent seiner Sollstärke</translation>
    </message>
    <message>
        <source>to close or open</source>
        <translation>zum Verkürzen oder Vergrößern</translation>
    </message>
    <message>
        <source>closes at</source>
        <translation>verkürzt bei</translation>
    </message>
    <message>
        <source>opens at</source>
        <translation>vergrößert bei</translation>
    </message>
    <message>
        <source>points of error to a rung</source>
        <translation>Irrtumspunkte je Stufe</translation>
    </message>
    <message>
        <source>choice</source>
        <translation>Wahl</translation>
    </message>
    <message>
        <source>score</source>
        <translation>Punktzahl</translation>
    </message>
    <message>
        <source>temper</source>
        <translation>Temperament</translation>
    </message>
    <message>
        <source>item</source>
        <translation>Geländestück</translation>
    </message>
    <message>
        <source>side that closed</source>
        <translation>anrückende Seite</translation>
    </message>
    <message>
        <source>other side</source>
        <translation>andere Seite</translation>
    </message>
    <message>
        <source>reports</source>
        <translation>Meldungen</translation>
    </message>
    <message>
        <source>a Cautious enemy</source>
        <translation>vorsichtiger Feind</translation>
    </message>
    <message>
        <source>estimate less than your men</source>
        <translation>Schätzung unter Ihrer Stärke</translation>
    </message>
    <message>
        <source>visible host as large as yours</source>
        <translation>sichtbares Heer so groß wie Ihre Armee</translation>
    </message>
    <message>
        <source>last skirmish clearly won</source>
        <translation>letztes Scharmützel klar gewonnen</translation>
    </message>
    <message>
        <source>last skirmish clearly lost</source>
        <translation>letztes Scharmützel klar verloren</translation>
    </message>
    <message>
        <source>chance</source>
        <translation>Chance</translation>
    </message>
    <message>
        <source>each move</source>
        <translation>je Zug</translation>
    </message>
    <message>
        <source>arrives at</source>
        <translation>trifft ein ab</translation>
    </message>
    <message>
        <source>moves after the first</source>
        <translation>für Züge nach dem ersten</translation>
    </message>
    <message>
        <source>last move</source>
        <translation>letzter Zug</translation>
    </message>
    <message>
        <source>type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>class</source>
        <translation>Klasse</translation>
    </message>
    <message>
        <source>closing</source>
        <translation>Verkürzen</translation>
    </message>
    <message>
        <source>opening</source>
        <translation>Vergrößern</translation>
    </message>
    <message>
        <source>keeping the range</source>
        <translation>Halten der Distanz</translation>
    </message>
    <message>
        <source>to centre it on 0</source>
        <translation>zum Zentrieren auf 0</translation>
    </message>
    <message>
        <source>perceived odds</source>
        <translation>vermutetes Kräfteverhältnis</translation>
    </message>
    <message>
        <source>protection</source>
        <translation>Schutz</translation>
    </message>
    <message>
        <source>if superior</source>
        <translation>wenn überlegen</translation>
    </message>
    <message>
        <source>cohesion</source>
        <translation>Kohäsion</translation>
    </message>
    <message>
        <source>v mounted</source>
        <translation>gg. Berittene</translation>
    </message>
    <message>
        <source>v foot</source>
        <translation>gg. Fußvolk</translation>
    </message>
    <message>
        <source>v train</source>
        <translation>gg. Tross</translation>
    </message>
    <message>
        <source>move</source>
        <translation>Bewegung</translation>
    </message>
    <message>
        <source>light guns</source>
        <translation>leichte Geschütze</translation>
    </message>
    <message>
        <source>target&apos;s protection (−1: its own)</source>
        <translation>Schutz des Ziels (−1: sein eigener)</translation>
    </message>
    <message>
        <source>a commander&apos;s reach</source>
        <translation>Reichweite eines Kommandeurs</translation>
    </message>
    <message>
        <source>turn, mounted and light troops</source>
        <translation>Wenden, berittene und leichte Truppen</translation>
    </message>
    <message>
        <source>turn, others</source>
        <translation>Wenden, übrige</translation>
    </message>
    <message>
        <source>near the enemy within</source>
        <translation>feindnah innerhalb von</translation>
    </message>
    <message>
        <source>rally, far from the enemy</source>
        <translation>Sammeln, feindfern</translation>
    </message>
    <message>
        <source>rally, near the enemy</source>
        <translation>Sammeln, feindnah</translation>
    </message>
    <message>
        <source>rally, in melee</source>
        <translation>Sammeln, im Nahkampf</translation>
    </message>
    <message>
        <source>added to the move</source>
        <translation>Zuschlag zur Bewegung</translation>
    </message>
    <message>
        <source>other shooters</source>
        <translation>weitere Schützen</translation>
    </message>
    <message>
        <source>most other shooters</source>
        <translation>Höchstzahl weiterer Schützen</translation>
    </message>
    <message>
        <source>disordered</source>
        <translation>ungeordnet</translation>
    </message>
    <message>
        <source>cover</source>
        <translation>Deckung</translation>
    </message>
    <message>
        <source>margin</source>
        <translation>Vorsprung</translation>
    </message>
    <message>
        <source>pikes or pistols alongside</source>
        <translation>Pikeniere oder Pistolenreiter daneben</translation>
    </message>
    <message>
        <source>his shot alongside</source>
        <translation>seine Musketiere daneben</translation>
    </message>
    <message>
        <source>second rank of pikes</source>
        <translation>zweites Glied Pikeniere</translation>
    </message>
    <message>
        <source>his third rank of pikes</source>
        <translation>sein drittes Glied Pikeniere</translation>
    </message>
    <message>
        <source>rear rank</source>
        <translation>hinteres Glied</translation>
    </message>
    <message>
        <source>factor of captured guns</source>
        <translation>Faktor erbeuteter Geschütze</translation>
    </message>
    <message>
        <source>overlap</source>
        <translation>Überlappung</translation>
    </message>
    <message>
        <source>most overlaps</source>
        <translation>Höchstzahl der Überlappungen</translation>
    </message>
    <message>
        <source>commander</source>
        <translation>Kommandeur</translation>
    </message>
    <message>
        <source>flank attack</source>
        <translation>Flankenangriff</translation>
    </message>
    <message>
        <source>rough going</source>
        <translation>unebenes Gelände</translation>
    </message>
    <message>
        <source>difficult going</source>
        <translation>schwieriges Gelände</translation>
    </message>
    <message>
        <source>furious charge</source>
        <translation>wilder Angriff</translation>
    </message>
    <message>
        <source>plan</source>
        <translation>Plan</translation>
    </message>
    <message>
        <source>may withdraw from move</source>
        <translation>Abzug erlaubt ab Zug</translation>
    </message>
    <message>
        <source>night falls after move</source>
        <translation>Einbruch der Nacht nach Zug</translation>
    </message>
    <message>
        <source>margin that decides at night</source>
        <translation>Vorsprung, der bei Nacht entscheidet</translation>
    </message>
    <message>
        <source>percent lost for a point of cohesion</source>
        <translation>Prozent Verlust je Punkt Kohäsion</translation>
    </message>
    <message>
        <source>percent of a routed base, loser</source>
        <translation>Prozent einer zerschlagenen Base, Verlierer</translation>
    </message>
    <message>
        <source>percent of a routed base, otherwise</source>
        <translation>Prozent einer zerschlagenen Base, sonst</translation>
    </message>
    <message>
        <source>men to each pursuing base</source>
        <translation>Mann je verfolgende Base</translation>
    </message>
    <message>
        <source>most bases a side</source>
        <translation>Höchstzahl der Basen je Seite</translation>
    </message>
    <message>
        <source>factor</source>
        <translation>Faktor</translation>
    </message>
    <message>
        <source>good ground</source>
        <translation>gutes Gelände</translation>
    </message>
    <message>
        <source>weight of an army&apos;s own size in its breaking point, percent</source>
        <translation>Gewicht der eigenen Größe für die Bruchgrenze einer Armee, Prozent</translation>
    </message>
    <message>
        <source>men for each 1,000 on paper</source>
        <translation>Mann je 1.000 Sollstärke</translation>
    </message>
    <message>
        <source>an event at</source>
        <translation>Ereignis ab</translation>
    </message>
    <message>
        <source>light troops</source>
        <translation>leichte Truppen</translation>
    </message>
    <message>
        <source>standing still</source>
        <translation>im Stand</translation>
    </message>
    <message>
        <source>cavalry</source>
        <translation>Kavallerie</translation>
    </message>
    <message>
        <source>card</source>
        <translation>Karte</translation>
    </message>
    <message>
        <source>spades</source>
        <translation>Pik</translation>
    </message>
    <message>
        <source>clubs</source>
        <translation>Kreuz</translation>
    </message>
    <message>
        <source>diamonds</source>
        <translation>Karo</translation>
    </message>
    <message>
        <source>hearts</source>
        <translation>Herz</translation>
    </message>
    <message>
        <source>sight</source>
        <translation>Sicht</translation>
    </message>
    <message>
        <source>sight in woods</source>
        <translation>Sicht im Gehölz</translation>
    </message>
    <message>
        <source>gain from a track</source>
        <translation>Gewinn durch einen Feldweg</translation>
    </message>
    <message>
        <source>the general&apos;s attempt works at</source>
        <translation>Versuch des Generals gelingt ab</translation>
    </message>
    <message>
        <source>a general comes by move</source>
        <translation>ein General kommt bis Zug</translation>
    </message>
    <message>
        <source>a hidden regiment shows at</source>
        <translation>verstecktes Regiment zeigt sich ab</translation>
    </message>
    <message>
        <source>one of a deployed army shows at</source>
        <translation>bei aufgestellter Armee ab</translation>
    </message>
    <message>
        <source>they may show from move</source>
        <translation>sie können sich zeigen ab Zug</translation>
    </message>
    <message>
        <source>tokens left in the tub</source>
        <translation>im Becher verbleibende Chips</translation>
    </message>
    <message>
        <source>close range</source>
        <translation>kurze Entfernung</translation>
    </message>
    <message>
        <source>a brigadier&apos;s sight</source>
        <translation>Sicht eines Brigadiers</translation>
    </message>
    <message>
        <source>a brigade comes at</source>
        <translation>eine Brigade kommt ab</translation>
    </message>
    <message>
        <source>the general comes with brigade</source>
        <translation>der General kommt mit Brigade</translation>
    </message>
    <message>
        <source>or on move</source>
        <translation>oder in Zug</translation>
    </message>
    <message>
        <source>least bases counted</source>
        <translation>Mindestzahl gezählter Basen</translation>
    </message>
    <message>
        <source>cleared either side of the road</source>
        <translation>frei beiderseits der Straße</translation>
    </message>
    <message>
        <source>regiments</source>
        <translation>Regimenter</translation>
    </message>
    <message>
        <source>troops</source>
        <translation>Truppen</translation>
    </message>
    <message>
        <source>stronger</source>
        <translation>stärker</translation>
    </message>
    <message>
        <source>weaker</source>
        <translation>schwächer</translation>
    </message>
    <message>
        <source>half disordered or gone</source>
        <translation>zur Hälfte ungeordnet oder verloren</translation>
    </message>
    <message>
        <source>deployed against a march</source>
        <translation>aufgestellt gegen Marschierende</translation>
    </message>
    <message>
        <source>left wing</source>
        <translation>linker Flügel</translation>
    </message>
    <message>
        <source>right wing</source>
        <translation>rechter Flügel</translation>
    </message>
    <message>
        <source>flanking force</source>
        <translation>Umgehungskorps</translation>
    </message>
    <message>
        <source>hold the ground</source>
        <translation>die Stellung halten</translation>
    </message>
    <message>
        <source>attack on one wing</source>
        <translation>auf einem Flügel angreifen</translation>
    </message>
    <message>
        <source>attack with the left wing</source>
        <translation>mit dem linken Flügel angreifen</translation>
    </message>
    <message>
        <source>attack with the right wing</source>
        <translation>mit dem rechten Flügel angreifen</translation>
    </message>
    <message>
        <source>attack all along the line</source>
        <translation>auf ganzer Linie angreifen</translation>
    </message>
    <message>
        <source>left road</source>
        <translation>linke Straße</translation>
    </message>
    <message>
        <source>centre road</source>
        <translation>mittlere Straße</translation>
    </message>
    <message>
        <source>right road</source>
        <translation>rechte Straße</translation>
    </message>
    <message>
        <source>fall back</source>
        <translation>zurückweichen</translation>
    </message>
    <message>
        <source>take cover</source>
        <translation>in Deckung gehen</translation>
    </message>
    <message>
        <source>follow their last order</source>
        <translation>dem letzten Befehl folgen</translation>
    </message>
    <message>
        <source>advance</source>
        <translation>vorrücken</translation>
    </message>
    <message>
        <source>falling back, holding and taking cover, since no enemy is in sight</source>
        <translation>Zurückweichen, Halten und Deckung, da kein Feind in Sicht ist</translation>
    </message>
    <message>
        <source>falling back, since that would leave the field</source>
        <translation>Zurückweichen, da es vom Feld führen würde</translation>
    </message>
    <message>
        <source>advancing, since guns do not attack</source>
        <translation>Vorrücken, da Geschütze nicht angreifen</translation>
    </message>
    <message>
        <source>the general</source>
        <translation>der General</translation>
    </message>
    <message>
        <source>a brigadier</source>
        <translation>ein Brigadier</translation>
    </message>
    <message>
        <source>a battery</source>
        <translation>eine Batterie</translation>
    </message>
    <message>
        <source>detached regiments</source>
        <translation>detachierte Regimenter</translation>
    </message>
    <message>
        <source>a command token</source>
        <translation>ein Kommandochip</translation>
    </message>
    <message>
        <source>reinforcements</source>
        <translation>Verstärkungen</translation>
    </message>
    <message>
        <source>an enemy regiment is seen</source>
        <translation>Ein feindliches Regiment wird gesichtet</translation>
    </message>
    <message>
        <source>an enemy regiment opens fire</source>
        <translation>Ein feindliches Regiment eröffnet das Feuer</translation>
    </message>
    <message>
        <source>an ambush</source>
        <translation>ein Hinterhalt</translation>
    </message>
    <message>
        <source>an enemy brigade is seen</source>
        <translation>Eine feindliche Brigade wird gesichtet</translation>
    </message>
    <message>
        <source>a false alarm, and the regiment halts next move</source>
        <translation>falscher Alarm, das Regiment hält im nächsten Zug</translation>
    </message>
    <message>
        <source>a patch of rough ground</source>
        <translation>ein Stück unebenes Gelände</translation>
    </message>
    <message>
        <source>a track, which speeds the regiment&apos;s next move</source>
        <translation>ein Feldweg, der den nächsten Zug des Regiments beschleunigt</translation>
    </message>
    <message>
        <source>a guide, who shows one more area</source>
        <translation>ein Ortskundiger, der einen weiteren Bereich zeigt</translation>
    </message>
    <message>
        <source>a deserter</source>
        <translation>ein Überläufer</translation>
    </message>
    <message>
        <source>light foot</source>
        <translation>leichtes Fußvolk</translation>
    </message>
    <message>
        <source>regulars</source>
        <translation>Reguläre</translation>
    </message>
    <message>
        <source>special troops</source>
        <translation>Sondertruppen</translation>
    </message>
    <message>
        <source>picked troops</source>
        <translation>ausgesuchte Truppen</translation>
    </message>
    <message>
        <source>headquarters</source>
        <translation>Hauptquartier</translation>
    </message>
    <message>
        <source>infantry</source>
        <translation>Infanterie</translation>
    </message>
    <message>
        <source>one unit</source>
        <translation>eine Einheit</translation>
    </message>
    <message>
        <source>Continentals</source>
        <translation>Kontinentaltruppen</translation>
    </message>
    <message>
        <source>militia</source>
        <translation>Miliz</translation>
    </message>
    <message>
        <source>riflemen</source>
        <translation>Büchsenschützen</translation>
    </message>
    <message>
        <source>America, 1777. Your British skirmishers feel their way west to clear the valley road. Nobody knows who is hiding there, or who is marching to the sound of the guns.</source>
        <translation>Amerika, 1777. Ihre britischen Plänkler tasten sich nach Westen vor, um die Talstraße zu räumen. Niemand weiß, wer sich dort verbirgt oder wer auf den Kanonendonner zumarschiert.</translation>
    </message>
    <message>
        <source>The West, 1643</source>
        <translation>Westengland, 1643</translation>
    </message>
    <message>
        <source>Hopton&apos;s Cornishmen have won the west for the King as far as Exeter. Now his old friend Waller is raising an army for Parliament about Bath, and Somerset waits to see who is the stronger.</source>
        <translation>Hoptons Männer aus Cornwall haben den Westen bis Exeter für den König gewonnen. Nun stellt sein alter Freund Waller bei Bath eine Armee für das Parlament auf, und Somerset wartet ab, wer der Stärkere ist.</translation>
    </message>
    <message>
        <source>The Zell Campaign</source>
        <translation>Der Feldzug um Zell</translation>
    </message>
    <message>
        <source>The League has given Keilig six thousand men and one summer. Somewhere beyond the Aller, von Steindorf is gathering an army, and the free town of Zell will side with whoever looks like winning.</source>
        <translation>Die Liga hat Keilig sechstausend Mann und einen Sommer gegeben. Irgendwo jenseits der Aller sammelt von Steindorf ein Heer, und die freie Stadt Zell wird sich auf die Seite dessen schlagen, der zu siegen scheint.</translation>
    </message>
    <message>
        <source>The enemy would sue for peace, if you held {target} victory points.</source>
        <translation>Der Feind bäte um Frieden, wenn Sie {target} Siegpunkte hielten.</translation>
    </message>
    <message>
        <source>That is where your first line will stand.</source>
        <translation>Dort wird Ihr erstes Treffen stehen.</translation>
    </message>
    <message>
        <source>The army of {general} has no horse or dragoons, so it can neither scout nor skirmish.</source>
        <translation>Ohne Reiter oder Dragoner kann {general} weder spähen noch scharmützeln.</translation>
    </message>
    <message>
        <source>The armies draw nearer: the range is now {range}.</source>
        <translation>Die Armeen rücken näher: Die Distanz ist jetzt „{range}“.</translation>
    </message>
    <message>
        <source>The armies draw apart: the range is now {range}.</source>
        <translation>Die Armeen rücken auseinander: Die Distanz ist jetzt „{range}“.</translation>
    </message>
    <message>
        <source>At the month&apos;s end you hold {score} victory points. A win takes {target} when the campaign ends.</source>
        <translation>Ihre Siegpunkte am Monatsende: {score}. Zum Sieg brauchen Sie am Ende des Feldzugs {target}.</translation>
    </message>
    <message>
        <source>You order {centre} to search {place}, at a cost of {points} of loyalty there (now {balance}).</source>
        <translation>Sie befehlen {centre}, {place} abzusuchen; das kostet dort {points} Loyalität (jetzt {balance}).</translation>
    </message>
    <message>
        <source>You gain {points} of loyalty in {place} for {cause} (now {balance}).</source>
        <translation>Sie erhalten in {place} {points} Loyalität für {cause} (jetzt {balance}).</translation>
    </message>
    <message>
        <source>The enemy gains {points} of loyalty in {place} for {cause} (now {balance}).</source>
        <translation>Der Feind erhält in {place} {points} Loyalität für {cause} (jetzt {balance}).</translation>
    </message>
    <message>
        <source>The battle at {place}: {outcome}. You lose {own} men, and the enemy {enemy}.</source>
        <translation>Die Schlacht bei {place}: {outcome}. Sie verlieren {own} Mann, der Feind {enemy}.</translation>
    </message>
    <message>
        <source>The defeat costs you a victory point.</source>
        <translation>Die Niederlage kostet Sie einen Siegpunkt.</translation>
    </message>
    <message>
        <source>The battle at {place} waits on your table. Print the briefing, fight it when you like, then enter the result.</source>
        <translation>Die Schlacht bei {place} wartet auf Ihrem Tisch. Drucken Sie die Einweisung, schlagen Sie die Schlacht, wann Sie wollen, und tragen Sie dann das Ergebnis ein.</translation>
    </message>
    <message>
        <source>he misjudges the odds by {sum} so far</source>
        <translation>er verschätzt sich beim Kräfteverhältnis bisher um {sum}</translation>
    </message>
    <message>
        <source>each, less an edge of {edge}, must not exceed its target. Successes: {passed}</source>
        <translation>jeder Wurf darf, abzüglich eines Vorteils von {edge}, seinen Zielwert nicht übersteigen. Erfolge: {passed}</translation>
    </message>
    <message>
        <source>Keilig at Zell</source>
        <translation>Keilig bei Zell</translation>
    </message>
    <message>
        <source>Keilig feels out an enemy of unknown strength near Zell, as in the published example.</source>
        <translation>Keilig fühlt bei Zell gegen einen Feind unbekannter Stärke vor, wie im veröffentlichten Beispiel.</translation>
    </message>
    <message>
        <source>The game cannot be saved, because its {key} has passed the limit for a save.</source>
        <translation>Das Spiel lässt sich nicht speichern, weil sein Wert {key} die Grenze für einen Spielstand überschritten hat.</translation>
    </message>
    <message>
        <source>A quotation mark in this row is out of place, or is never closed. Put the whole cell in quotation marks, and write each one inside it twice: &quot;The &quot;&quot;Blue&quot;&quot; Regiment&quot;.</source>
        <translation>Ein Anführungszeichen in dieser Zeile steht falsch oder wird nie geschlossen. Setzen Sie die ganze Zelle in Anführungszeichen und schreiben Sie jedes darin doppelt: &quot;Das &quot;&quot;Blaue&quot;&quot; Regiment&quot;.</translation>
    </message>
    <message>
        <source>Keys, tables and lists are nested more deeply than the limit of {limit} levels.</source>
        <translation>Schlüssel, Tabellen und Listen sind tiefer verschachtelt als die erlaubten {limit} Ebenen.</translation>
    </message>
    <message>
        <source>Bases of skirmishers caught and destroyed: yours {own}, his {enemy}.</source>
        <translation>Eingeholte und vernichtete Plänklerbasen: eigene {own}, feindliche {enemy}.</translation>
    </message>
    <message>
        <source>the enemy has sued for peace</source>
        <translation>Der Feind hat um Frieden gebeten</translation>
    </message>
    <message>
        <source>The chance that you are outflanked is {chance}%, or {each_move}% on each of moves {first_flank_move} to {last_flank_move}.</source>
        <translation>Die Chance, dass Sie umgangen werden, beträgt {chance}&#xa0;%, also {each_move}&#xa0;% in jedem der Züge {first_flank_move} bis {last_flank_move}.</translation>
    </message>
    <message>
        <source>Move {move} of {count}. Each bright regiment has {actions} actions: move, fire, reload or rally.</source>
        <translation>Zug {move} von {count}. Jedes helle Regiment hat {actions} Aktionen: bewegen, feuern, nachladen oder sammeln.</translation>
    </message>
    <message>
        <source>Move {move} of {count}. Your command token gives one regiment {actions} actions, or carries one order.</source>
        <translation>Zug {move} von {count}. Ihr Kommandochip gibt einem Regiment {actions} Aktionen oder überbringt einen Befehl.</translation>
    </message>
    <message>
        <source>A location holds at most {full_stack} markers.</source>
        <translation>Ein Ort fasst höchstens {full_stack} Marker.</translation>
    </message>
    <message>
        <source>What troops do</source>
        <translation>Was Truppen tun</translation>
    </message>
    <message>
        <source>How troops are drawn</source>
        <translation>Wie Truppen gezeichnet werden</translation>
    </message>
    <message>
        <source>symbol</source>
        <translation>Symbol</translation>
    </message>
    <message>
        <source>line infantry</source>
        <translation>Linieninfanterie</translation>
    </message>
    <message>
        <source>evades</source>
        <translation>weicht aus</translation>
    </message>
    <message>
        <source>mounted foot</source>
        <translation>berittenes Fußvolk</translation>
    </message>
    <message>
        <source>close order</source>
        <translation>geschlossene Ordnung</translation>
    </message>
    <message>
        <source>open order</source>
        <translation>offene Ordnung</translation>
    </message>
    <message>
        <source>artillery</source>
        <translation>Artillerie</translation>
    </message>
    <message>
        <source>musketeers</source>
        <translation>Musketiere</translation>
    </message>
    <message>
        <source>furious against foot</source>
        <translation>ungestüm gegen Fußvolk</translation>
    </message>
    <message>
        <source>follows up</source>
        <translation>setzt nach</translation>
    </message>
    <message>
        <source>follows up if fast</source>
        <translation>setzt nach, wenn schnell</translation>
    </message>
    <message>
        <source>The weather is {weather}.</source>
        <translation>Das Wetter ist {weather}.</translation>
    </message>
    <message>
        <source>The harvest is in, and the eaten country can feed an army again.</source>
        <translation>Die Ernte ist eingebracht, und das ausgezehrte Land kann wieder eine Armee ernähren.</translation>
    </message>
    <message>
        <source>{general}&apos;s supply line is cut at {place}.</source>
        <translation>Der Nachschub von {general} ist bei {place} abgeschnitten.</translation>
    </message>
    <message>
        <source>{general} is {fare} at {place}, and loses {men} men to sickness and desertion (usually {percent}%).</source>
        <translation>{general} ist bei {place} {fare} und verliert {men} Mann durch Krankheit und Fahnenflucht (üblich: {percent} %).</translation>
    </message>
    <message>
        <source>A draft of {men} men joins {general}. Your estimate rises to {after}, and your news of him now counts as {reports}.</source>
        <translation>Ein Zuzug von {men} Mann stößt zu {general}. Ihre Schätzung steigt auf {after}, und Ihre Kunde von ihm zählt nur noch als {reports}.</translation>
    </message>
    <message>
        <source>Of {general}&apos;s losses, {men} men are stragglers or lightly hurt, and will rejoin while he is supplied.</source>
        <translation>Von den Verlusten von {general} sind {men} Mann versprengt oder leicht verwundet. Sie kehren zurück, solange er versorgt ist.</translation>
    </message>
    <message>
        <source>{men} stragglers and lightly hurt rejoin {general}.</source>
        <translation>{men} Versprengte und Leichtverwundete kehren zu {general} zurück.</translation>
    </message>
    <message>
        <source>{men} prisoners take service with {general}.</source>
        <translation>{men} Gefangene treten in den Dienst von {general}.</translation>
    </message>
    <message>
        <source>On news of the defeat, {place} raises a levy of {men} men for {general}.</source>
        <translation>Auf die Kunde von der Niederlage stellt {place} für {general} ein Aufgebot von {men} Mann.</translation>
    </message>
    <message>
        <source>The enemy has sent for his next host, and it is ready.</source>
        <translation>Der Feind hat nach seinem nächsten Heer geschickt, und es steht bereit.</translation>
    </message>
    <message>
        <source>The enemy has sent for his next host, but it is not ready yet.</source>
        <translation>Der Feind hat nach seinem nächsten Heer geschickt, doch es steht noch nicht bereit.</translation>
    </message>
    <message>
        <source>{other} joins {general} at {place}. Together they have about {men} men.</source>
        <translation>{other} stößt bei {place} zu {general}. Zusammen haben sie etwa {men} Mann.</translation>
    </message>
    <message>
        <source>{general} forces the march, and {men} of his foot fall out.</source>
        <translation>{general} befiehlt einen Gewaltmarsch, und {men} Mann seines Fußvolks bleiben zurück.</translation>
    </message>
    <message>
        <source>{general} slips away from {place} by night, at the cost of a rearguard of {men} men.</source>
        <translation>{general} zieht bei Nacht von {place} ab und opfert eine Nachhut von {men} Mann.</translation>
    </message>
    <message>
        <source>{general} falls on {other}: the range is Close at once.</source>
        <translation>{general} fällt über {other} her: Die Distanz ist sofort „Dicht“.</translation>
    </message>
    <message>
        <source>{general} falls on {other}, and takes him unawares: the range is Close at once.</source>
        <translation>{general} fällt über {other} her und überrascht ihn: Die Distanz ist sofort „Dicht“.</translation>
    </message>
    <message>
        <source>{general} leaves {men} men to hold {place}.</source>
        <translation>{general} lässt {men} Mann als Besatzung in {place}.</translation>
    </message>
    <message>
        <source>{general} draws {men} men out of {place}.</source>
        <translation>{general} zieht {men} Mann aus {place} ab.</translation>
    </message>
    <message>
        <source>Too few are left to hold {place}, and it turns neutral.</source>
        <translation>Zu wenige bleiben, um {place} zu halten, und es wird neutral.</translation>
    </message>
    <message>
        <source>{general} thinks himself too weak alone, and makes for the other host.</source>
        <translation>{general} hält sich allein für zu schwach und zieht zum anderen Heer.</translation>
    </message>
    <message>
        <source>{general} means to cut your supply line at {place}.</source>
        <translation>{general} will Ihren Nachschub bei {place} abschneiden.</translation>
    </message>
    <message>
        <source>{general} could cut your supply line at {place}, but lets the chance go.</source>
        <translation>{general} könnte Ihren Nachschub bei {place} abschneiden, lässt es aber bleiben.</translation>
    </message>
    <message>
        <source>{general} stays where he is, to wait for his drafts.</source>
        <translation>{general} bleibt, wo er ist, und wartet auf Zuzug.</translation>
    </message>
    <message>
        <source>{general} will not wait for his drafts.</source>
        <translation>{general} will nicht auf Zuzug warten.</translation>
    </message>
    <message>
        <source>You have come up with {general}, with points to spare. Will you fall on him at once?</source>
        <translation>Sie haben {general} erreicht und noch Punkte übrig. Wollen Sie sofort über ihn herfallen?</translation>
    </message>
    <message>
        <source>How many of your men shall stay in {place}?</source>
        <translation>Wie viele Ihrer Leute sollen in {place} bleiben?</translation>
    </message>
    <message>
        <source>{place} needs {men} men to hold it, or it will turn neutral. How many shall stay?</source>
        <translation>{place} braucht {men} Mann Besatzung, sonst wird es neutral. Wie viele sollen bleiben?</translation>
    </message>
    <message>
        <source>The season is running out, and you are short of points. Fight on the {reports} that you have.</source>
        <translation>Die Jahreszeit geht zu Ende, und Ihnen fehlen Punkte. Schlagen Sie sich mit dem, was Sie haben: {reports}.</translation>
    </message>
    <message>
        <source>You cannot be supplied there. You have {now} men to every 100 of his, and in a month would have {later}.</source>
        <translation>Dort sind Sie ohne Nachschub. Auf 100 seiner Leute kommen {now} der Ihren, in einem Monat wären es {later}.</translation>
    </message>
    <message>
        <source>About {men} men will join him this month. You have {now} to every 100 of his, and would then have {later}. Strike on {reports}.</source>
        <translation>Etwa {men} Mann stoßen diesen Monat zu ihm. Auf 100 der Seinen kommen {now} der Ihren, danach wären es {later}. Schlagen Sie zu, auch mit nur {reports}.</translation>
    </message>
    <message>
        <source>The odds will not be so good again: {now} men to every 100 of his, and likely {later} in a month.</source>
        <translation>So gut steht es nicht wieder: {now} Mann auf 100 der Seinen, in einem Monat wohl {later}.</translation>
    </message>
    <message>
        <source>On {reports} he may have as many as {most} men. Waiting costs little ({now} to every 100 of his now, {later} in a month), so learn more.</source>
        <translation>Bei nur {reports} kann er bis zu {most} Mann haben. Warten kostet wenig (jetzt {now} auf 100 der Seinen, in einem Monat {later}), also klären Sie weiter auf.</translation>
    </message>
    <message>
        <source>With about {own} men to his {enemy} a battle would be lost, and staying costs men too. A rearguard is the lesser price.</source>
        <translation>Mit etwa {own} Mann gegen seine {enemy} ginge eine Schlacht verloren, und auch das Bleiben kostet Leute. Eine Nachhut ist der kleinere Preis.</translation>
    </message>
    <message>
        <source>With about {own} men to his {enemy}, you should not rush into a battle.</source>
        <translation>Mit etwa {own} Mann gegen seine {enemy} sollten Sie keine Schlacht überstürzen.</translation>
    </message>
    <message>
        <source>That is enough to hold the place, and every man more is one fewer in the field.</source>
        <translation>Das genügt, um den Ort zu halten, und jeder weitere Mann fehlt im Feld.</translation>
    </message>
    <message>
        <source>He is making for {centre}, and is too strong to meet in the field. Get there first.</source>
        <translation>Er zieht auf {centre} und ist zu stark für ein Treffen im Feld. Seien Sie vor ihm dort.</translation>
    </message>
    <message>
        <source>Nothing is in reach that you can win. In quarters at {centre} the army does not waste.</source>
        <translation>Nichts in Reichweite ist zu gewinnen. Im Quartier in {centre} schwindet die Armee nicht.</translation>
    </message>
    <message>
        <source>{percent}% fall out</source>
        <translation>{percent} % bleiben zurück</translation>
    </message>
    <message>
        <source>Stragglers</source>
        <translation>Nachzügler</translation>
    </message>
    <message>
        <source>The war: weather, supply and the muster</source>
        <translation>Der Krieg: Wetter, Nachschub und Zuzug</translation>
    </message>
    <message>
        <source>fair</source>
        <translation>schön</translation>
    </message>
    <message>
        <source>wet</source>
        <translation>nass</translation>
    </message>
    <message>
        <source>foul</source>
        <translation>abscheulich</translation>
    </message>
    <message>
        <source>in quarters</source>
        <translation>im Quartier</translation>
    </message>
    <message>
        <source>supplied</source>
        <translation>versorgt</translation>
    </message>
    <message>
        <source>foraging</source>
        <translation>auf Fourage angewiesen</translation>
    </message>
    <message>
        <source>hungry</source>
        <translation>ohne Brot</translation>
    </message>
    <message>
        <source>battle</source>
        <translation>Schlacht</translation>
    </message>
    <message>
        <source>skirmishes</source>
        <translation>Scharmützel</translation>
    </message>
    <message>
        <source>scouting</source>
        <translation>Aufklärung</translation>
    </message>
    <message>
        <source>assaults</source>
        <translation>Stürme</translation>
    </message>
    <message>
        <source>sick and deserted</source>
        <translation>krank und entlaufen</translation>
    </message>
    <message>
        <source>fell out</source>
        <translation>zurückgeblieben</translation>
    </message>
    <message>
        <source>surrendered</source>
        <translation>kapituliert</translation>
    </message>
    <message>
        <source>struck off</source>
        <translation>gestrichen</translation>
    </message>
    <message>
        <source>rejoined</source>
        <translation>zurückgekehrt</translation>
    </message>
    <message>
        <source>prisoners enlisted</source>
        <translation>Gefangene eingereiht</translation>
    </message>
    <message>
        <source>levy</source>
        <translation>Aufgebot</translation>
    </message>
    <message>
        <source>added</source>
        <translation>hinzugefügt</translation>
    </message>
    <message>
        <source>the other side&apos;s foraging</source>
        <translation>die Fourage der Gegenseite</translation>
    </message>
    <message>
        <source>the news of the battle</source>
        <translation>die Kunde von der Schlacht</translation>
    </message>
    <message>
        <source>The river is in flood. This month it can be crossed only by a bridge.</source>
        <translation>Der Fluss führt Hochwasser. Diesen Monat kommt man nur über eine Brücke hinüber.</translation>
    </message>
    <message>
        <source>The weather</source>
        <translation>Das Wetter</translation>
    </message>
    <message>
        <source>Sickness and desertion</source>
        <translation>Krankheit und Fahnenflucht</translation>
    </message>
    <message>
        <source>His draft</source>
        <translation>Sein Zuzug</translation>
    </message>
    <message>
        <source>His next host</source>
        <translation>Sein nächstes Heer</translation>
    </message>
    <message>
        <source>His raid on your line</source>
        <translation>Sein Vorstoß gegen Ihren Nachschub</translation>
    </message>
    <message>
        <source>His patience</source>
        <translation>Seine Geduld</translation>
    </message>
    <message>
        <source>What weather does</source>
        <translation>Folgen des Wetters</translation>
    </message>
    <message>
        <source>Supply</source>
        <translation>Nachschub</translation>
    </message>
    <message>
        <source>Forage</source>
        <translation>Fourage</translation>
    </message>
    <message>
        <source>Wastage</source>
        <translation>Schwund</translation>
    </message>
    <message>
        <source>The muster</source>
        <translation>Der Zuzug</translation>
    </message>
    <message>
        <source>Forced marches and falling on</source>
        <translation>Gewaltmarsch und Überfall</translation>
    </message>
    <message>
        <source>After a battle</source>
        <translation>Nach der Schlacht</translation>
    </message>
    <message>
        <source>Garrisons</source>
        <translation>Besatzungen</translation>
    </message>
    <message>
        <source>spring</source>
        <translation>Frühling</translation>
    </message>
    <message>
        <source>summer</source>
        <translation>Sommer</translation>
    </message>
    <message>
        <source>autumn</source>
        <translation>Herbst</translation>
    </message>
    <message>
        <source>weather</source>
        <translation>Wetter</translation>
    </message>
    <message>
        <source>points lost off the roads</source>
        <translation>Punktverlust abseits der Straßen</translation>
    </message>
    <message>
        <source>floods</source>
        <translation>Hochwasser</translation>
    </message>
    <message>
        <source>added to the screen test</source>
        <translation>Zuschlag zum Vorpostentest</translation>
    </message>
    <message>
        <source>added to wastage</source>
        <translation>Zuschlag zum Schwund</translation>
    </message>
    <message>
        <source>greatest cost of a line</source>
        <translation>höchste Kosten einer Linie</translation>
    </message>
    <message>
        <source>markers that cut it</source>
        <translation>Marker, die sie abschneiden</translation>
    </message>
    <message>
        <source>percent of forage in winter</source>
        <translation>Prozent der Fourage im Winter</translation>
    </message>
    <message>
        <source>percent of forage once eaten</source>
        <translation>Prozent der Fourage in ausgezehrtem Land</translation>
    </message>
    <message>
        <source>month of the harvest</source>
        <translation>Monat der Ernte</translation>
    </message>
    <message>
        <source>loyalty lost by foraging</source>
        <translation>Loyalitätsverlust durch Fourage</translation>
    </message>
    <message>
        <source>more, in contact or in siege lines</source>
        <translation>mehr bei Kontakt oder Belagerung</translation>
    </message>
    <message>
        <source>times as much in winter, outside a centre</source>
        <translation>so viel mal mehr im Winter, außerhalb eines Zentrums</translation>
    </message>
    <message>
        <source>percent of the usual</source>
        <translation>Prozent des Üblichen</translation>
    </message>
    <message>
        <source>draft, percent for each pip</source>
        <translation>Zuzug, Prozent je Würfelauge</translation>
    </message>
    <message>
        <source>up to this percent of its listed size</source>
        <translation>bis zu so viel Prozent der Listenstärke</translation>
    </message>
    <message>
        <source>fully mustered within this percent</source>
        <translation>vollzählig, wenn weniger Prozent fehlen</translation>
    </message>
    <message>
        <source>waiting for drafts</source>
        <translation>wartet auf Zuzug</translation>
    </message>
    <message>
        <source>hungry, fully mustered or falling on</source>
        <translation>hungrig, vollzählig oder im Überfall</translation>
    </message>
    <message>
        <source>stays for his drafts at or under</source>
        <translation>wartet auf Zuzug bei höchstens</translation>
    </message>
    <message>
        <source>months until the next host is sent for</source>
        <translation>Monate, bis das nächste Heer gerufen wird</translation>
    </message>
    <message>
        <source>marches to cut a line at</source>
        <translation>zieht gegen den Nachschub ab</translation>
    </message>
    <message>
        <source>points from a forced march</source>
        <translation>Punkte durch Gewaltmarsch</translation>
    </message>
    <message>
        <source>percent of the foot lost, for each pip</source>
        <translation>Prozent des Fußvolks verloren, je Würfelauge</translation>
    </message>
    <message>
        <source>points needed to fall on</source>
        <translation>nötige Punkte für den Überfall</translation>
    </message>
    <message>
        <source>surprise</source>
        <translation>Überraschung</translation>
    </message>
    <message>
        <source>rung at which a host falls on</source>
        <translation>Stufe, ab der ein Heer überfällt</translation>
    </message>
    <message>
        <source>rearguard at Near, percent for each pip</source>
        <translation>Nachhut bei „Nah“, Prozent je Würfelauge</translation>
    </message>
    <message>
        <source>rearguard at Close, percent for each pip</source>
        <translation>Nachhut bei „Dicht“, Prozent je Würfelauge</translation>
    </message>
    <message>
        <source>percent of losses who rejoin</source>
        <translation>Prozent der Verluste, die zurückkehren</translation>
    </message>
    <message>
        <source>the same, for the loser</source>
        <translation>dasselbe für den Verlierer</translation>
    </message>
    <message>
        <source>months that they take</source>
        <translation>Monate, die sie brauchen</translation>
    </message>
    <message>
        <source>percent of the loser&apos;s losses who change sides</source>
        <translation>Prozent der Verluste des Verlierers, die überlaufen</translation>
    </message>
    <message>
        <source>loyalty won by the news</source>
        <translation>Loyalität durch die Siegeskunde</translation>
    </message>
    <message>
        <source>reach of the news in steps</source>
        <translation>Reichweite der Kunde in Schritten</translation>
    </message>
    <message>
        <source>the levy, percent of your starting men</source>
        <translation>Aufgebot, Prozent Ihrer Anfangsstärke</translation>
    </message>
    <message>
        <source>reports on the survivors</source>
        <translation>Meldungen über die Überlebenden</translation>
    </message>
    <message>
        <source>months within which the next host comes</source>
        <translation>Monate, binnen derer das nächste Heer kommt</translation>
    </message>
    <message>
        <source>Bread for Zell</source>
        <translation>Brot für Zell</translation>
    </message>
    <message>
        <source>Keilig clears his supply line, finds the enemy, and learns what waiting costs.</source>
        <translation>Keilig macht seinen Nachschub frei, findet den Feind und erfährt, was Warten kostet.</translation>
    </message>
    <message>
        <source>At the top of the band he has {most} men to your {own}, which you can still fight. More reports would only give him time.</source>
        <translation>Am oberen Rand des Bandes hat er {most} Mann gegen Ihre {own}, und auch das ist zu schaffen. Weitere Meldungen schenkten ihm nur Zeit.</translation>
    </message>
    <message>
        <source>its reach in steps</source>
        <translation>ihre Reichweite in Schritten</translation>
    </message>
    <message>
        <source>&quot;{text}&quot; is no formation for {type}. The choices are: {choices}.</source>
        <translation>„{text}“ ist keine Formation für {type}. Möglich sind: {choices}.</translation>
    </message>
    <message>
        <source>Give x and y for every regiment of an army, or for none.</source>
        <translation>Geben Sie x und y für jedes Regiment einer Armee an oder für keines.</translation>
    </message>
    <message>
        <source>The field takes its shape from the country round it: {terrain}.</source>
        <translation>Das Feld nimmt seine Gestalt vom Land ringsum: {terrain}.</translation>
    </message>
    <message>
        <source>No ridge, hedge or ditch crosses the field.</source>
        <translation>Kein Höhenzug, keine Hecke und kein Graben quert das Feld.</translation>
    </message>
    <message>
        <source>The charge is met with fire from {regiment}.</source>
        <translation>Der Angriff wird mit Feuer empfangen: {regiment}.</translation>
    </message>
    <message>
        <source>With no friend near, the crews of {regiment} run from {other}.</source>
        <translation>Ohne Freund in der Nähe flieht die Bedienung von {regiment} vor {other}.</translation>
    </message>
    <message>
        <source>{regiment}: the ranks are restored.</source>
        <translation>{regiment}: Die Glieder sind wieder geordnet.</translation>
    </message>
    <message>
        <source>{regiment}: the men will not rally.</source>
        <translation>{regiment}: Die Leute lassen sich nicht sammeln.</translation>
    </message>
    <message>
        <source>{regiment}, {why}, stands firm.</source>
        <translation>{regiment} hält stand, {why}.</translation>
    </message>
    <message>
        <source>{regiment}, {why}, has no ground to give, and loses a point of cohesion.</source>
        <translation>{regiment} kann nicht weichen, {why}, und verliert einen Punkt Zusammenhalt.</translation>
    </message>
    <message>
        <source>{regiment}, {why}, breaks and runs.</source>
        <translation>{regiment} bricht und flieht, {why}.</translation>
    </message>
    <message>
        <source>What is left of {general}&apos;s command ({corps}) gives way.</source>
        <translation>Was von diesem Korps ({corps}) unter {general} übrig ist, weicht.</translation>
    </message>
    <message>
        <source>{regiment} gallops off in pursuit.</source>
        <translation>{regiment} jagt den Fliehenden nach.</translation>
    </message>
    <message>
        <source>{regiment} is held back from the pursuit.</source>
        <translation>{regiment} wird von der Verfolgung zurückgehalten.</translation>
    </message>
    <message>
        <source>There is no sign yet of {regiment}.</source>
        <translation>Von {regiment} ist noch nichts zu sehen.</translation>
    </message>
    <message>
        <source>{regiment} comes back from the pursuit.</source>
        <translation>{regiment} kehrt von der Verfolgung zurück.</translation>
    </message>
    <message>
        <source>The sound of the guns brings the country out.</source>
        <translation>Der Kanonendonner ruft das Land zu den Waffen.</translation>
    </message>
    <message>
        <source>Accept this deployment, or drag your regiments to change it. Click one to set its facing, formation and corps.</source>
        <translation>Übernehmen Sie diese Aufstellung oder ziehen Sie Ihre Regimenter an andere Stellen. Ein Klick auf eines erlaubt Richtung, Formation und Korps.</translation>
    </message>
    <message>
        <source>{other} charges {regiment}, who may evade. If they do, they lose their shot.</source>
        <translation>{other} greift {regiment} an, das ausweichen darf. Dann verliert es seinen Schuss.</translation>
    </message>
    <message>
        <source>{regiment}, {target} or more, so every base gets a point of cohesion back</source>
        <translation>{regiment}, {target} oder mehr, also erhält jede Basis einen Punkt Zusammenhalt zurück</translation>
    </message>
    <message>
        <source>higher ground, works or the edge of cover</source>
        <translation>Höhe, Schanzen oder Rand der Deckung</translation>
    </message>
    <message>
        <source>battalion</source>
        <translation>Bataillon</translation>
    </message>
    <message>
        <source>Swedish brigade</source>
        <translation>schwedische Brigade</translation>
    </message>
    <message>
        <source>tercio</source>
        <translation>Terzio</translation>
    </message>
    <message>
        <source>keil</source>
        <translation>Keil</translation>
    </message>
    <message>
        <source>stand of pikes</source>
        <translation>Igel</translation>
    </message>
    <message>
        <source>deep</source>
        <translation>tief</translation>
    </message>
    <message>
        <source>shallow</source>
        <translation>flach</translation>
    </message>
    <message>
        <source>unlimbered</source>
        <translation>abgeprotzt</translation>
    </message>
    <message>
        <source>limbered</source>
        <translation>aufgeprotzt</translation>
    </message>
    <message>
        <source>breaks</source>
        <translation>bricht</translation>
    </message>
    <message>
        <source>gives ground</source>
        <translation>weicht</translation>
    </message>
    <message>
        <source>stands</source>
        <translation>steht</translation>
    </message>
    <message>
        <source>seeing a neighbour run</source>
        <translation>da ein Nachbar flieht</translation>
    </message>
    <message>
        <source>seeing its commander fall</source>
        <translation>da sein Befehlshaber fällt</translation>
    </message>
    <message>
        <source>much cut up</source>
        <translation>nach schweren Verlusten</translation>
    </message>
    <message>
        <source>worsted in the melee</source>
        <translation>im Nahkampf unterlegen</translation>
    </message>
    <message>
        <source>struck in the flank</source>
        <translation>in der Flanke gefasst</translation>
    </message>
    <message>
        <source>Troops go forward, with one sidestep for each square, or straight back. To go there they must wheel first.</source>
        <translation>Truppen gehen vorwärts, mit einem Seitenschritt je Feld, oder gerade zurück. Dorthin müssen sie erst schwenken.</translation>
    </message>
    <message>
        <source>A line cannot wheel. Its regiments do so one by one.</source>
        <translation>Eine Linie kann nicht schwenken. Ihre Regimenter tun es einzeln.</translation>
    </message>
    <message>
        <source>In this formation they cannot move.</source>
        <translation>In dieser Formation können sie sich nicht bewegen.</translation>
    </message>
    <message>
        <source>That would take them off the field.</source>
        <translation>Das führte sie vom Feld.</translation>
    </message>
    <message>
        <source>Friends are in the way. They can be passed only straight through, to the first clear ground, and not while they fight.</source>
        <translation>Eigene Truppen stehen im Weg. Man durchquert sie nur geradeaus, bis zum ersten freien Platz, und nicht während sie kämpfen.</translation>
    </message>
    <message>
        <source>The enemy is in the way.</source>
        <translation>Der Feind steht im Weg.</translation>
    </message>
    <message>
        <source>So close to the enemy, they may only charge straight on or fall back.</source>
        <translation>So dicht am Feind dürfen sie nur geradeaus angreifen oder zurückweichen.</translation>
    </message>
    <message>
        <source>That is too far for one move.</source>
        <translation>Das ist zu weit für einen Zug.</translation>
    </message>
    <message>
        <source>Guns and baggage never charge, and nor do troops who are passing through friends.</source>
        <translation>Geschütze und Tross greifen nie an, ebenso wenig Truppen, die gerade eigene durchqueren.</translation>
    </message>
    <message>
        <source>To wheel into his flank, they must begin wholly behind his front.</source>
        <translation>Um in seine Flanke zu schwenken, müssen sie ganz hinter seiner Front beginnen.</translation>
    </message>
    <message>
        <source>Their corps has too few pips left for that.</source>
        <translation>Dafür hat ihr Korps zu wenige Punkte übrig.</translation>
    </message>
    <message>
        <source>hedge</source>
        <translation>Hecke</translation>
    </message>
    <message>
        <source>ditch</source>
        <translation>Graben</translation>
    </message>
    <message>
        <source>river</source>
        <translation>Fluss</translation>
    </message>
    <message>
        <source>ford</source>
        <translation>Furt</translation>
    </message>
    <message>
        <source>road</source>
        <translation>Straße</translation>
    </message>
    <message>
        <source>Morale</source>
        <translation>Moral</translation>
    </message>
    <message>
        <source>Pursuit</source>
        <translation>Verfolgung</translation>
    </message>
    <message>
        <source>Return from the pursuit</source>
        <translation>Rückkehr von der Verfolgung</translation>
    </message>
    <message>
        <source>The lie of the land</source>
        <translation>Die Gestalt des Geländes</translation>
    </message>
    <message>
        <source>Formations</source>
        <translation>Formationen</translation>
    </message>
    <message>
        <source>Regiments as bodies</source>
        <translation>Regimenter als Körper</translation>
    </message>
    <message>
        <source>The morale test</source>
        <translation>Der Moraltest</translation>
    </message>
    <message>
        <source>What steadies and shakes</source>
        <translation>Was festigt und erschüttert</translation>
    </message>
    <message>
        <source>formation</source>
        <translation>Formation</translation>
    </message>
    <message>
        <source>ranks</source>
        <translation>Glieder</translation>
    </message>
    <message>
        <source>ranks of shot</source>
        <translation>Glieder der Schützen</translation>
    </message>
    <message>
        <source>most bases</source>
        <translation>höchstens Basen</translation>
    </message>
    <message>
        <source>taken in battle</source>
        <translation>im Gefecht einnehmbar</translation>
    </message>
    <message>
        <source>moves</source>
        <translation>beweglich</translation>
    </message>
    <message>
        <source>marches</source>
        <translation>marschiert</translation>
    </message>
    <message>
        <source>shoots</source>
        <translation>schießt</translation>
    </message>
    <message>
        <source>has flanks</source>
        <translation>hat Flanken</translation>
    </message>
    <message>
        <source>more move</source>
        <translation>mehr Bewegung</translation>
    </message>
    <message>
        <source>shooting</source>
        <translation>Schießen</translation>
    </message>
    <message>
        <source>a mark for guns</source>
        <translation>Ziel für Geschütze</translation>
    </message>
    <message>
        <source>when charging</source>
        <translation>im Angriff</translation>
    </message>
    <message>
        <source>morale</source>
        <translation>Moral</translation>
    </message>
    <message>
        <source>result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>fewest bases, unless brigaded</source>
        <translation>mindestens Basen, sonst zusammengelegt</translation>
    </message>
    <message>
        <source>under strength below this percent</source>
        <translation>unterbesetzt unter so viel Prozent</translation>
    </message>
    <message>
        <source>weight of a mounted base, percent</source>
        <translation>Gewicht einer berittenen Basis, Prozent</translation>
    </message>
    <message>
        <source>what evaders add to the breaking point, percent</source>
        <translation>Beitrag Ausweichender zur Bruchgrenze, Prozent</translation>
    </message>
    <message>
        <source>other bases for each of the train</source>
        <translation>andere Basen je Basis des Trains</translation>
    </message>
    <message>
        <source>beyond the first so many</source>
        <translation>über die ersten so vielen hinaus</translation>
    </message>
    <message>
        <source>a crew needs a friend within</source>
        <translation>eine Bedienung braucht einen Freund binnen</translation>
    </message>
    <message>
        <source>files that add 1 UD to a wheel</source>
        <translation>Rotten, die 1 UD zur Schwenkung addieren</translation>
    </message>
    <message>
        <source>added for a march</source>
        <translation>Zuschlag für den Marsch</translation>
    </message>
    <message>
        <source>if no enemy is within</source>
        <translation>wenn kein Feind näher ist als</translation>
    </message>
    <message>
        <source>added to pass through a friend</source>
        <translation>Zuschlag zum Durchqueren eigener Truppen</translation>
    </message>
    <message>
        <source>a formed friend near</source>
        <translation>ein geordneter Freund in der Nähe</translation>
    </message>
    <message>
        <source>foot alone with his horse</source>
        <translation>Fußvolk allein mit seiner Reiterei</translation>
    </message>
    <message>
        <source>a friend is near within</source>
        <translation>ein Freund ist nah binnen</translation>
    </message>
    <message>
        <source>tests on losing this percent of its bases</source>
        <translation>testet beim Verlust von so viel Prozent der Basen</translation>
    </message>
    <message>
        <source>tests when worsted by</source>
        <translation>testet, wenn unterlegen um</translation>
    </message>
    <message>
        <source>a corps breaks beyond this percent</source>
        <translation>ein Korps bricht über so viel Prozent</translation>
    </message>
    <message>
        <source>pursues at</source>
        <translation>verfolgt ab</translation>
    </message>
    <message>
        <source>gallopers</source>
        <translation>Galoppreiter</translation>
    </message>
    <message>
        <source>held by their commander</source>
        <translation>vom Befehlshaber gehalten</translation>
    </message>
    <message>
        <source>comes back at</source>
        <translation>kehrt zurück ab</translation>
    </message>
    <message>
        <source>flight in a bound</source>
        <translation>Flucht je Halbzug</translation>
    </message>
    <message>
        <source>blocks of fields</source>
        <translation>Blöcke von Feldern</translation>
    </message>
    <message>
        <source>hedges</source>
        <translation>Hecken</translation>
    </message>
    <message>
        <source>a ridge, chance in 6</source>
        <translation>Höhenzug, Chance von 6</translation>
    </message>
    <message>
        <source>a ditch, chance in 6</source>
        <translation>Graben, Chance von 6</translation>
    </message>
    <message>
        <source>the map shows</source>
        <translation>die Karte wirkt</translation>
    </message>
    <message>
        <source>long range</source>
        <translation>weite Entfernung</translation>
    </message>
    <message>
        <source>loose order</source>
        <translation>lockere Ordnung</translation>
    </message>
    <message>
        <source>under strength</source>
        <translation>unterbesetzt</translation>
    </message>
    <message>
        <source>a train too large to serve</source>
        <translation>ein zu großer Train</translation>
    </message>
    <message>
        <source>better armour</source>
        <translation>bessere Rüstung</translation>
    </message>
    <message>
        <source>horse against foot in cover</source>
        <translation>Reiter gegen Fußvolk in Deckung</translation>
    </message>
    <message>
        <source>percent of that at which it breaks</source>
        <translation>Prozent davon, bei denen sie bricht</translation>
    </message>
    <message>
        <source>percent of a base that fled, loser</source>
        <translation>Prozent einer geflohenen Basis, Verlierer</translation>
    </message>
    <message>
        <source>percent of a base that fled, otherwise</source>
        <translation>Prozent einer geflohenen Basis, sonst</translation>
    </message>
    <message>
        <source>the country rises under this percent of your men</source>
        <translation>das Land erhebt sich unter so viel Prozent Ihrer Leute</translation>
    </message>
    <message>
        <source>Weidach Common</source>
        <translation>Weidacher Anger</translation>
    </message>
    <message>
        <source>Keilig, with two regiments of foot and one of horse, learns to give orders.</source>
        <translation>Keilig lernt mit zwei Regimentern zu Fuß und einem zu Pferd das Befehlen.</translation>
    </message>
    <message>
        <source>Breitenfeld</source>
        <translation>Breitenfeld</translation>
    </message>
    <message>
        <source>17 September 1631. Tilly&apos;s tercios have never been beaten. Gustavus Adolphus meets them with shallow brigades, and with Saxon allies who have never been tried.</source>
        <translation>17. September 1631. Tillys Terzios wurden nie geschlagen. Gustav Adolf tritt ihnen mit flachen Brigaden entgegen, und mit sächsischen Verbündeten, die nie erprobt wurden.</translation>
    </message>
    <message>
        <source>Edgehill</source>
        <translation>Edgehill</translation>
    </message>
    <message>
        <source>23 October 1642. The King has come down off the ridge to fight Essex in the vale. Rupert&apos;s horse can sweep the field, if only they will come back.</source>
        <translation>23. Oktober 1642. Der König ist vom Höhenrücken herabgekommen, um Essex im Tal zu schlagen. Ruperts Reiter können das Feld leerfegen, wenn sie nur wiederkommen.</translation>
    </message>
    <message>
        <source>Naseby</source>
        <translation>Naseby</translation>
    </message>
    <message>
        <source>14 June 1645. The New Model Army waits on Mill Hill, and the King&apos;s veterans, badly outnumbered, are coming across Broad Moor all the same.</source>
        <translation>14. Juni 1645. Die New Model Army wartet auf Mill Hill, und die weit unterlegenen Veteranen des Königs rücken dennoch über Broad Moor an.</translation>
    </message>
    <message>
        <source>No regiment is in the corps “{name}”.</source>
        <translation>Kein Regiment gehört zum Korps „{name}“.</translation>
    </message>
    <message>
        <source>its army is outnumbered</source>
        <translation>sein Heer ist in der Unterzahl</translation>
    </message>
    <message>
        <source>the odds that count as that, in percent</source>
        <translation>das dafür nötige Verhältnis in Prozent</translation>
    </message>
    <message>
        <source>range within which hedges give no cover</source>
        <translation>Entfernung, bis zu der Hecken nicht decken</translation>
    </message>
    <message>
        <source>cohesion lost, by the fifth</source>
        <translation>Zusammenhalt verloren, je Fünftel</translation>
    </message>
    <message>
        <source>a body of flankers</source>
        <translation>ein Trupp Flankenreiter</translation>
    </message>
    <message>
        <source>The invasion has no objective. Select a centre, and tick it as one.</source>
        <translation>Der Einfall hat kein Ziel. Wählen Sie einen Ort und haken Sie ihn als Ziel an.</translation>
    </message>
    <message>
        <source>A campaign with objectives is won by holding them. Leave out [victory], or the objectives.</source>
        <translation>Einen Feldzug mit Zielen gewinnt, wer sie hält. Lassen Sie [victory] oder die Ziele weg.</translation>
    </message>
    <message>
        <source>{general} sits down before {place}, which has victuals for {weeks}.</source>
        <translation>{general} legt sich vor {place}, das Proviant für {weeks} hat.</translation>
    </message>
    <message>
        <source>You put the garrison of {place} at {men} men, on {reports}.</source>
        <translation>Sie schätzen die Besatzung von {place} auf {men} Mann ({reports}).</translation>
    </message>
    <message>
        <source>The garrison of {place} proves to be {men} men. You expected {estimate}.</source>
        <translation>Die Besatzung von {place} zählt in Wahrheit {men} Mann. Sie erwarteten {estimate}.</translation>
    </message>
    <message>
        <source>The breach at {place} is practicable.</source>
        <translation>Die Bresche in {place} ist gangbar.</translation>
    </message>
    <message>
        <source>{place} is blockaded, and has victuals for {weeks}.</source>
        <translation>{place} ist eingeschlossen und hat Proviant für {weeks}.</translation>
    </message>
    <message>
        <source>Victuals run short in {place}: {weeks} more.</source>
        <translation>In {place} wird der Proviant knapp: noch {weeks}.</translation>
    </message>
    <message>
        <source>{place} has eaten its last bread, and opens its gates.</source>
        <translation>{place} hat sein letztes Brot gegessen und öffnet die Tore.</translation>
    </message>
    <message>
        <source>{place} surrenders to {general} after {weeks}, and its garrison are prisoners.</source>
        <translation>{place} ergibt sich {general} (Dauer: {weeks}); die Besatzung ist gefangen.</translation>
    </message>
    <message>
        <source>{place} yields to {general} after {weeks}, with the honours of war.</source>
        <translation>{place} ergibt sich {general} gegen freien Abzug (Dauer: {weeks}).</translation>
    </message>
    <message>
        <source>You give up {place}, with the honours of war.</source>
        <translation>Sie übergeben {place} gegen freien Abzug.</translation>
    </message>
    <message>
        <source>Nobody is left to man the walls of {place}.</source>
        <translation>Niemand ist mehr da, die Mauern von {place} zu besetzen.</translation>
    </message>
    <message>
        <source>The governor of {place} has shown himself {temper}.</source>
        <translation>Der Kommandant von {place} hat sich gezeigt: {temper}.</translation>
    </message>
    <message>
        <source>{men} men march out to join {general}.</source>
        <translation>{men} Mann ziehen ab und stoßen zu {general}.</translation>
    </message>
    <message>
        <source>{men} men march out to {place}.</source>
        <translation>{men} Mann ziehen nach {place} ab.</translation>
    </message>
    <message>
        <source>{place} is sacked, and the country round hears of it.</source>
        <translation>{place} wird geplündert, und das Umland hört davon.</translation>
    </message>
    <message>
        <source>The garrison of {place} sallies, kills {men} men and spoils the week&apos;s work.</source>
        <translation>Die Besatzung von {place} fällt aus, tötet {men} Mann und verdirbt die Arbeit der Woche.</translation>
    </message>
    <message>
        <source>The garrison of {place} sallies, and is beaten back with the loss of {men} men.</source>
        <translation>Die Besatzung von {place} fällt aus und wird mit {men} Mann Verlust zurückgeworfen.</translation>
    </message>
    <message>
        <source>{general} marches to relieve {place}.</source>
        <translation>{general} marschiert zum Entsatz von {place}.</translation>
    </message>
    <message>
        <source>{general} keeps up the siege of {place}, which takes {men} men from any battle.</source>
        <translation>{general} hält die Belagerung von {place} aufrecht; {men} Mann fehlen dafür in einer Schlacht.</translation>
    </message>
    <message>
        <source>{men} men stay in the lines before {place}.</source>
        <translation>{men} Mann bleiben in den Linien vor {place}.</translation>
    </message>
    <message>
        <source>{alarm}</source>
        <translation>{alarm}</translation>
    </message>
    <message>
        <source>{general} goes into winter quarters at {place}.</source>
        <translation>{general} bezieht Winterquartiere in {place}.</translation>
    </message>
    <message>
        <source>{general} makes for winter quarters at {place}.</source>
        <translation>{general} zieht zu den Winterquartieren in {place}.</translation>
    </message>
    <message>
        <source>{general} keeps the field, winter or no.</source>
        <translation>{general} bleibt trotz des Winters im Feld.</translation>
    </message>
    <message>
        <source>{general} beats up {other}&apos;s quarters at {place}, and takes or scatters {men} men.</source>
        <translation>{general} überfällt die Quartiere von {other} in {place} und fängt oder zersprengt {men} Mann.</translation>
    </message>
    <message>
        <source>The spring brings {general} {men} men.</source>
        <translation>Der Frühling bringt {general} {men} Mann.</translation>
    </message>
    <message>
        <source>The war goes on, until {month}. A win now takes {target}.</source>
        <translation>Der Krieg geht weiter, bis {month}. Für den Sieg braucht es nun {target}.</translation>
    </message>
    <message>
        <source>From now on, {general} will {living}.</source>
        <translation>{general} will von nun an {living}.</translation>
    </message>
    <message>
        <source>{general}&apos;s men plunder the country round {place}.</source>
        <translation>Die Leute von {general} plündern das Land um {place}.</translation>
    </message>
    <message>
        <source>The country about {centre} rises, and gathers at {place}.</source>
        <translation>Das Land um {centre} erhebt sich und sammelt sich bei {place}.</translation>
    </message>
    <message>
        <source>The country about {centre} stays quiet.</source>
        <translation>Das Land um {centre} bleibt ruhig.</translation>
    </message>
    <message>
        <source>{general}&apos;s convoys are raided, and no draft gets through.</source>
        <translation>Die Transporte von {general} werden überfallen, und kein Zuzug kommt durch.</translation>
    </message>
    <message>
        <source>A draft of {men} men comes up the line to {general}.</source>
        <translation>Ein Zuzug von {men} Mann erreicht {general}.</translation>
    </message>
    <message>
        <source>{general} hears that {other} is hungry, and marches to attack him.</source>
        <translation>{general} hört, dass {other} hungert, und marschiert zum Angriff.</translation>
    </message>
    <message>
        <source>{general} has all the men that he will get, and marches to attack {other}.</source>
        <translation>{general} hat alle Leute beisammen und marschiert gegen {other}.</translation>
    </message>
    <message>
        <source>{general} keeps {other} in sight, and plays for time.</source>
        <translation>{general} behält {other} im Auge und spielt auf Zeit.</translation>
    </message>
    <message>
        <source>{general} throws {men} men into {place}.</source>
        <translation>{general} wirft {men} Mann nach {place}.</translation>
    </message>
    <message>
        <source>Week {week} of the siege of {place}. What shall the garrison do?</source>
        <translation>Woche {week} der Belagerung von {place}. Was soll die Besatzung tun?</translation>
    </message>
    <message>
        <source>{general} storms {place}, where {men} men hold the walls.</source>
        <translation>{general} stürmt {place}, wo {men} Mann die Mauern halten.</translation>
    </message>
    <message>
        <source>The storm of {place} waits on your table: {men} defenders, and the walls are {breach}.</source>
        <translation>Der Sturm auf {place} wartet auf Ihrem Tisch: {men} Verteidiger, die Mauern sind {breach}.</translation>
    </message>
    <message>
        <source>The stormers</source>
        <translation>Die Stürmenden</translation>
    </message>
    <message>
        <source>The garrison</source>
        <translation>Die Besatzung</translation>
    </message>
    <message>
        <source>{general} has come to relieve {place}. To keep up the siege, {men} men must stay out of the battle.</source>
        <translation>{general} kommt zum Entsatz von {place}. Soll die Belagerung weitergehen, fehlen {men} Mann in der Schlacht.</translation>
    </message>
    <message>
        <source>How shall {general}&apos;s army get its bread?</source>
        <translation>Wie soll die Armee von {general} zu ihrem Brot kommen?</translation>
    </message>
    <message>
        <source>He yields outright {percent}% of the time, and then his men are prisoners.</source>
        <translation>Er ergibt sich in {percent} % der Fälle ohne Bedingungen, und seine Leute sind gefangen.</translation>
    </message>
    <message>
        <source>He takes good terms {percent}% of the time, and your weeks are worth more than his men.</source>
        <translation>Er nimmt gute Bedingungen in {percent} % der Fälle an, und Ihre Wochen sind mehr wert als seine Leute.</translation>
    </message>
    <message>
        <source>A storm carries it {percent}% of the time, at a price that you can pay.</source>
        <translation>Ein Sturm gelingt in {percent} % der Fälle, zu einem tragbaren Preis.</translation>
    </message>
    <message>
        <source>Waiting will not mend the odds. A storm carries it {percent}% of the time.</source>
        <translation>Warten bessert die Aussichten nicht. Ein Sturm gelingt in {percent} % der Fälle.</translation>
    </message>
    <message>
        <source>He will not yield behind whole walls, and a breach makes a storm cheaper too.</source>
        <translation>Hinter heilen Mauern ergibt er sich nicht, und eine Bresche macht auch den Sturm billiger.</translation>
    </message>
    <message>
        <source>He has victuals for {weeks}. Hunger will do it more cheaply than a storm.</source>
        <translation>Er hat Proviant für {weeks}. Der Hunger ist billiger als ein Sturm.</translation>
    </message>
    <message>
        <source>You have too few men left to shut him in.</source>
        <translation>Sie haben zu wenige Leute übrig, um ihn einzuschließen.</translation>
    </message>
    <message>
        <source>You have {own} men, and {place} {enemy} on paper.</source>
        <translation>Sie haben {own} Mann, {place} auf dem Papier {enemy}.</translation>
    </message>
    <message>
        <source>Every week that he spends here is a week gained.</source>
        <translation>Jede Woche, die er hier verbringt, ist eine gewonnene Woche.</translation>
    </message>
    <message>
        <source>A sally spoils his week {percent}% of the time.</source>
        <translation>Ein Ausfall verdirbt ihm in {percent} % der Fälle die Woche.</translation>
    </message>
    <message>
        <source>The bread is almost gone, and no help is near. On terms, your men go free.</source>
        <translation>Das Brot ist fast aus, und Hilfe ist fern. Bei Übergabe ziehen Ihre Leute frei ab.</translation>
    </message>
    <message>
        <source>You would still have {own} men to his {enemy} or so.</source>
        <translation>Sie hätten noch {own} Mann gegen seine etwa {enemy}.</translation>
    </message>
    <message>
        <source>You would have only {own} men to his {enemy} or so.</source>
        <translation>Sie hätten nur {own} Mann gegen seine etwa {enemy}.</translation>
    </message>
    <message>
        <source>{centre} is the next objective on the shortest way round them all.</source>
        <translation>{centre} ist das nächste Ziel auf dem kürzesten Weg zu allen.</translation>
    </message>
    <message>
        <source>With a garrison in {centre}, your line will reach further.</source>
        <translation>Mit einer Besatzung in {centre} reicht Ihre Versorgung weiter.</translation>
    </message>
    <message>
        <source>What is left can wait for the spring. At {centre} the army does not waste, and fills its ranks.</source>
        <translation>Der Rest kann bis zum Frühling warten. In {centre} schwindet die Armee nicht und füllt ihre Reihen.</translation>
    </message>
    <message>
        <source>One army cannot take every objective in time, and half of yours is a match for any host.</source>
        <translation>Eine Armee kann nicht alle Ziele rechtzeitig nehmen, und die Hälfte der Ihren ist jedem Heer gewachsen.</translation>
    </message>
    <message>
        <source>Each army should have half of every arm.</source>
        <translation>Jede Armee sollte die Hälfte jeder Waffe haben.</translation>
    </message>
    <message>
        <source>You can afford it here. A country that is paid stays quiet, and its towns yield sooner.</source>
        <translation>Hier können Sie es sich leisten. Ein bezahltes Land bleibt ruhig, und seine Städte ergeben sich eher.</translation>
    </message>
    <message>
        <source>Paying would gain you nothing here, or leave the men hungry.</source>
        <translation>Zahlen brächte hier nichts oder ließe die Leute hungern.</translation>
    </message>
    <message>
        <source>Nothing else will feed the army here.</source>
        <translation>Nichts anderes ernährt die Armee hier.</translation>
    </message>
    <message>
        <source>Sieges, week by week</source>
        <translation>Belagerungen, Woche für Woche</translation>
    </message>
    <message>
        <source>defender</source>
        <translation>Verteidiger</translation>
    </message>
    <message>
        <source>invader</source>
        <translation>Angreifer</translation>
    </message>
    <message>
        <source>time is up, and the objectives decide</source>
        <translation>die Zeit ist um, und die Ziele entscheiden</translation>
    </message>
    <message>
        <source>sallies</source>
        <translation>Ausfälle</translation>
    </message>
    <message>
        <source>the sack</source>
        <translation>die Plünderung</translation>
    </message>
    <message>
        <source>the way that the army lives</source>
        <translation>das Betragen der Armee</translation>
    </message>
    <message>
        <source>pay his way</source>
        <translation>alles bezahlen</translation>
    </message>
    <message>
        <source>levy contributions</source>
        <translation>Kontributionen erheben</translation>
    </message>
    <message>
        <source>plunder</source>
        <translation>plündern</translation>
    </message>
    <message>
        <source>whole</source>
        <translation>heil</translation>
    </message>
    <message>
        <source>shaken</source>
        <translation>erschüttert</translation>
    </message>
    <message>
        <source>breached</source>
        <translation>gebrochen</translation>
    </message>
    <message>
        <source>blockade</source>
        <translation>Blockade</translation>
    </message>
    <message>
        <source>battery</source>
        <translation>Beschuss</translation>
    </message>
    <message>
        <source>summons</source>
        <translation>Aufforderung</translation>
    </message>
    <message>
        <source>terms offered</source>
        <translation>Angebot</translation>
    </message>
    <message>
        <source>storm</source>
        <translation>Sturm</translation>
    </message>
    <message>
        <source>raised</source>
        <translation>aufgehoben</translation>
    </message>
    <message>
        <source>the siege was raised</source>
        <translation>die Belagerung wurde aufgehoben</translation>
    </message>
    <message>
        <source>it surrendered</source>
        <translation>die Stadt ergab sich</translation>
    </message>
    <message>
        <source>it yielded on terms</source>
        <translation>die Stadt kapitulierte gegen freien Abzug</translation>
    </message>
    <message>
        <source>it was starved out</source>
        <translation>die Stadt wurde ausgehungert</translation>
    </message>
    <message>
        <source>it was stormed</source>
        <translation>die Stadt wurde erstürmt</translation>
    </message>
    <message>
        <source>it changed sides</source>
        <translation>die Stadt wechselte die Seite</translation>
    </message>
    <message>
        <source>The wait is over: a new host is in the field.</source>
        <translation>Das Warten ist vorbei: Ein neues Heer steht im Feld.</translation>
    </message>
    <message>
        <source>The wait is over: a centre has changed hands.</source>
        <translation>Das Warten ist vorbei: Ein Ort hat den Herrn gewechselt.</translation>
    </message>
    <message>
        <source>The wait is over: the enemy has begun a siege.</source>
        <translation>Das Warten ist vorbei: Der Feind hat eine Belagerung begonnen.</translation>
    </message>
    <message>
        <source>The wait is over: an army has lost its supply.</source>
        <translation>Das Warten ist vorbei: Eine Armee ist ohne Versorgung.</translation>
    </message>
    <message>
        <source>The wait is over: this is the last month.</source>
        <translation>Das Warten ist vorbei: Dies ist der letzte Monat.</translation>
    </message>
    <message>
        <source>Battery</source>
        <translation>Beschuss</translation>
    </message>
    <message>
        <source>Blockade</source>
        <translation>Blockade</translation>
    </message>
    <message>
        <source>The governor&apos;s temper</source>
        <translation>Das Wesen des Kommandanten</translation>
    </message>
    <message>
        <source>Summons</source>
        <translation>Aufforderung</translation>
    </message>
    <message>
        <source>Storm</source>
        <translation>Sturm</translation>
    </message>
    <message>
        <source>Sally</source>
        <translation>Ausfall</translation>
    </message>
    <message>
        <source>His will to sally</source>
        <translation>Seine Lust zum Ausfall</translation>
    </message>
    <message>
        <source>Keeping the field</source>
        <translation>Im Feld bleiben</translation>
    </message>
    <message>
        <source>A rising</source>
        <translation>Ein Aufstand</translation>
    </message>
    <message>
        <source>Strong places</source>
        <translation>Feste Plätze</translation>
    </message>
    <message>
        <source>Sieges</source>
        <translation>Belagerungen</translation>
    </message>
    <message>
        <source>A week&apos;s battering</source>
        <translation>Eine Woche Beschuss</translation>
    </message>
    <message>
        <source>A week&apos;s blockade</source>
        <translation>Eine Woche Blockade</translation>
    </message>
    <message>
        <source>The summons</source>
        <translation>Die Aufforderung</translation>
    </message>
    <message>
        <source>The governor</source>
        <translation>Der Kommandant</translation>
    </message>
    <message>
        <source>The storm</source>
        <translation>Der Sturm</translation>
    </message>
    <message>
        <source>Sallies</source>
        <translation>Ausfälle</translation>
    </message>
    <message>
        <source>The invader</source>
        <translation>Der Angreifer</translation>
    </message>
    <message>
        <source>Living off the country</source>
        <translation>Vom Lande leben</translation>
    </message>
    <message>
        <source>Winter and spring</source>
        <translation>Winter und Frühling</translation>
    </message>
    <message>
        <source>damage that makes a breach</source>
        <translation>Schaden für eine Bresche</translation>
    </message>
    <message>
        <source>weeks of victuals</source>
        <translation>Wochen Proviant</translation>
    </message>
    <message>
        <source>the governor&apos;s pride</source>
        <translation>Stolz des Kommandanten</translation>
    </message>
    <message>
        <source>weeks in a month</source>
        <translation>Wochen im Monat</translation>
    </message>
    <message>
        <source>first reports on a garrison</source>
        <translation>erste Meldungen über eine Besatzung</translation>
    </message>
    <message>
        <source>weight of a heavy piece</source>
        <translation>Gewicht eines schweren Stücks</translation>
    </message>
    <message>
        <source>weight of an ordinary piece</source>
        <translation>Gewicht eines gewöhnlichen Stücks</translation>
    </message>
    <message>
        <source>weight of a light piece</source>
        <translation>Gewicht eines leichten Stücks</translation>
    </message>
    <message>
        <source>weight that adds 1</source>
        <translation>Gewicht für +1</translation>
    </message>
    <message>
        <source>most that it adds</source>
        <translation>höchster Zuschlag</translation>
    </message>
    <message>
        <source>weight of the train</source>
        <translation>Gewicht des Trains</translation>
    </message>
    <message>
        <source>steps within which an army gives hope</source>
        <translation>Schritte, in denen eine Armee Hoffnung gibt</translation>
    </message>
    <message>
        <source>worth of a place that he relieves</source>
        <translation>Wert eines Orts, den er entsetzt</translation>
    </message>
    <message>
        <source>rung at which he marches to relieve</source>
        <translation>Stufe, ab der er zum Entsatz zieht</translation>
    </message>
    <message>
        <source>come to the relief</source>
        <translation>zum Entsatz gekommen</translation>
    </message>
    <message>
        <source>left in the lines, percent of the garrison</source>
        <translation>in den Linien, Prozent der Besatzung</translation>
    </message>
    <message>
        <source>weeks of victuals eaten meanwhile</source>
        <translation>derweil verzehrte Wochen Proviant</translation>
    </message>
    <message>
        <source>damage</source>
        <translation>Schaden</translation>
    </message>
    <message>
        <source>weeks of victuals eaten</source>
        <translation>verzehrte Wochen Proviant</translation>
    </message>
    <message>
        <source>percent who desert</source>
        <translation>Prozent Überläufer</translation>
    </message>
    <message>
        <source>their reports</source>
        <translation>ihre Meldungen</translation>
    </message>
    <message>
        <source>yields at</source>
        <translation>ergibt sich ab</translation>
    </message>
    <message>
        <source>generous terms</source>
        <translation>gute Bedingungen</translation>
    </message>
    <message>
        <source>walls shaken</source>
        <translation>Mauern erschüttert</translation>
    </message>
    <message>
        <source>a practicable breach</source>
        <translation>eine gangbare Bresche</translation>
    </message>
    <message>
        <source>victuals short</source>
        <translation>Proviant knapp</translation>
    </message>
    <message>
        <source>short at so many weeks</source>
        <translation>knapp bei so vielen Wochen</translation>
    </message>
    <message>
        <source>hope of relief</source>
        <translation>Hoffnung auf Entsatz</translation>
    </message>
    <message>
        <source>the relief is beaten</source>
        <translation>der Entsatz ist geschlagen</translation>
    </message>
    <message>
        <source>earlier refusals</source>
        <translation>frühere Weigerungen</translation>
    </message>
    <message>
        <source>the townsmen&apos;s loyalty</source>
        <translation>Gesinnung der Bürger</translation>
    </message>
    <message>
        <source>stormers lost if carried, percent of the garrison</source>
        <translation>Verlust bei Erfolg, Prozent der Besatzung</translation>
    </message>
    <message>
        <source>the same, if repulsed</source>
        <translation>dasselbe, wenn abgeschlagen</translation>
    </message>
    <message>
        <source>percent of either, by a breach</source>
        <translation>Prozent davon, durch eine Bresche</translation>
    </message>
    <message>
        <source>most lost, percent of the stormers</source>
        <translation>Höchstverlust, Prozent der Stürmenden</translation>
    </message>
    <message>
        <source>percent of the garrison lost in a repulse</source>
        <translation>Prozent Verlust der Besatzung bei Abwehr</translation>
    </message>
    <message>
        <source>loyalty lost by a sack</source>
        <translation>Gunstverlust durch Plünderung</translation>
    </message>
    <message>
        <source>reach of the tale, in steps</source>
        <translation>Reichweite der Kunde in Schritten</translation>
    </message>
    <message>
        <source>a governor sallies at</source>
        <translation>ein Kommandant fällt aus ab</translation>
    </message>
    <message>
        <source>succeeds at</source>
        <translation>gelingt ab</translation>
    </message>
    <message>
        <source>besiegers lost, percent of the garrison</source>
        <translation>Verlust der Belagerer, Prozent der Besatzung</translation>
    </message>
    <message>
        <source>percent of the garrison lost if it fails</source>
        <translation>Prozent Verlust der Besatzung bei Fehlschlag</translation>
    </message>
    <message>
        <source>reports from a sally</source>
        <translation>Meldungen aus einem Ausfall</translation>
    </message>
    <message>
        <source>added to an objective&apos;s worth</source>
        <translation>Zuschlag auf den Wert eines Ziels</translation>
    </message>
    <message>
        <source>a district rises at</source>
        <translation>ein Bezirk erhebt sich ab</translation>
    </message>
    <message>
        <source>ill will that adds 1</source>
        <translation>Unwille für +1</translation>
    </message>
    <message>
        <source>ill will</source>
        <translation>Unwille</translation>
    </message>
    <message>
        <source>markers of a rising</source>
        <translation>Marker eines Aufstands</translation>
    </message>
    <message>
        <source>wastage for each stack by the line</source>
        <translation>Schwund je Stapel an der Linie</translation>
    </message>
    <message>
        <source>your draft, percent of full strength</source>
        <translation>Ihr Zuzug, Prozent der Sollstärke</translation>
    </message>
    <message>
        <source>percent that a beaten host must regain</source>
        <translation>Prozent, die ein geschlagenes Heer wieder erreichen muss</translation>
    </message>
    <message>
        <source>steps at which he shadows you</source>
        <translation>Schritte Abstand, wenn er Ihnen folgt</translation>
    </message>
    <message>
        <source>rung at which he attacks</source>
        <translation>Stufe, ab der er angreift</translation>
    </message>
    <message>
        <source>percent of a host thrown into a place</source>
        <translation>Prozent eines Heers, die in einen Ort gehen</translation>
    </message>
    <message>
        <source>the army will</source>
        <translation>die Armee will</translation>
    </message>
    <message>
        <source>percent of the forage</source>
        <translation>Prozent der Furage</translation>
    </message>
    <message>
        <source>loyalty</source>
        <translation>Gunst</translation>
    </message>
    <message>
        <source>the army&apos;s repute</source>
        <translation>Ruf der Armee</translation>
    </message>
    <message>
        <source>percent of the gaps filled each month</source>
        <translation>Prozent der Lücken, monatlich gefüllt</translation>
    </message>
    <message>
        <source>a host keeps the field at</source>
        <translation>ein Heer bleibt im Feld ab</translation>
    </message>
    <message>
        <source>markers in winter, percent</source>
        <translation>Marker im Winter, Prozent</translation>
    </message>
    <message>
        <source>caught in quarters, percent for each pip</source>
        <translation>im Quartier überfallen, Prozent je Auge</translation>
    </message>
    <message>
        <source>the spring&apos;s draft, percent</source>
        <translation>Zuzug im Frühling, Prozent</translation>
    </message>
    <message>
        <source>markers in March, percent</source>
        <translation>Marker im März, Prozent</translation>
    </message>
    <message>
        <source>Fairfax in the West, 1645-46</source>
        <translation>Fairfax im Westen, 1645–46</translation>
    </message>
    <message>
        <source>&quot;{text}&quot; will not do. After its seed a country may have one size ({sizes}), one difficulty ({difficulties}), the word invasion, and one period ({periods}, or a .toml file).</source>
        <translation>„{text}“ geht nicht. Nach dem Startwert kann ein Land eine Größe ({sizes}), eine Schwierigkeit ({difficulties}), das Wort invasion und eine Epoche haben ({periods} oder eine .toml-Datei).</translation>
    </message>
    <message>
        <source>This is not a Tiled map, or it is damaged.</source>
        <translation>Das ist keine Tiled-Karte, oder sie ist beschädigt.</translation>
    </message>
    <message>
        <source>A map may have from 1 to {limit} hexes each way, in {most} layers at most.</source>
        <translation>Eine Karte darf 1 bis {limit} Felder in jeder Richtung haben, in höchstens {most} Ebenen.</translation>
    </message>
    <message>
        <source>This Tiled map is not hexagonal.</source>
        <translation>Diese Tiled-Karte ist keine Sechseckkarte.</translation>
    </message>
    <message>
        <source>Unpacked, the file is larger than the limit of {limit} MB.</source>
        <translation>Entpackt ist die Datei größer als die Grenze von {limit} MB.</translation>
    </message>
    <message>
        <source>The workbook is empty.</source>
        <translation>Die Arbeitsmappe ist leer.</translation>
    </message>
    <message>
        <source>{key} needs at least {least} different entries.</source>
        <translation>{key} braucht mindestens {least} verschiedene Einträge.</translation>
    </message>
    <message>
        <source>Units must come in at least one size.</source>
        <translation>Einheiten brauchen mindestens eine Größe.</translation>
    </message>
    <message>
        <source>There is no column &quot;{text}&quot;.</source>
        <translation>Eine Spalte „{text}“ gibt es nicht.</translation>
    </message>
    <message>
        <source>A roster may have {limit} columns at most.</source>
        <translation>Eine Liste darf höchstens {limit} Spalten haben.</translation>
    </message>
    <message>
        <source>The strengths are figures or bases. Say how many men each stands for (on the command line, --men-per 20).</source>
        <translation>Die Stärken sind Figuren oder Basen. Geben Sie an, für wie viele Mann jede steht (in der Befehlszeile --men-per 20).</translation>
    </message>
    <message>
        <source>This army would have only {men} men. If those are figures or bases, say how many men each stands for (on the command line, --men-per 20, or 1 if they are men).</source>
        <translation>Diese Armee hätte nur {men} Mann. Sind das Figuren oder Basen, geben Sie an, für wie viele Mann jede steht (in der Befehlszeile --men-per 20, oder 1 für Mann).</translation>
    </message>
    <message>
        <source>In the scenario&apos;s period: {cause}</source>
        <translation>In der Epoche des Szenarios: {cause}</translation>
    </message>
    <message>
        <source>On your table you win a {outcome} victory: your edge is {edge}.</source>
        <translation>Auf Ihrem Tisch siegen Sie ({outcome}): Ihr Vorteil ist {edge}.</translation>
    </message>
    <message>
        <source>On your table you suffer a {outcome} defeat: his edge is {edge}.</source>
        <translation>Auf Ihrem Tisch unterliegen Sie ({outcome}): Sein Vorteil ist {edge}.</translation>
    </message>
    <message>
        <source>The skirmish waits on your table: {own} of your men against {enemy} of his horse.</source>
        <translation>Das Scharmützel wartet auf Ihrem Tisch: {own} Ihrer Leute gegen {enemy} seiner Reiter.</translation>
    </message>
    <message>
        <source>The skirmishers</source>
        <translation>Die Plänkler</translation>
    </message>
    <message>
        <source>sixths of the {bases} of horse pursue</source>
        <translation>Sechstel der Reiterei ({bases}) verfolgen</translation>
    </message>
    <message>
        <source>engines</source>
        <translation>Wurfmaschinen</translation>
    </message>
    <message>
        <source>The enemy&apos;s corps, on your table</source>
        <translation>Die Korps des Feindes auf Ihrem Tisch</translation>
    </message>
    <message>
        <source>if it attacks</source>
        <translation>wenn es angreift</translation>
    </message>
    <message>
        <source>if it holds</source>
        <translation>wenn es hält</translation>
    </message>
    <message>
        <source>with a third lost</source>
        <translation>nach einem Drittel Verlust</translation>
    </message>
    <message>
        <source>advance, and charge what it can</source>
        <translation>vorrücken und angreifen, was erreichbar ist</translation>
    </message>
    <message>
        <source>stand and rally</source>
        <translation>stehen und sammeln</translation>
    </message>
    <message>
        <source>draw back to better ground</source>
        <translation>auf besseres Gelände zurückgehen</translation>
    </message>
    <message>
        <source>go round the nearest flank</source>
        <translation>die nächste Flanke umgehen</translation>
    </message>
    <message>
        <source>throw in the second line</source>
        <translation>das zweite Treffen einsetzen</translation>
    </message>
    <message>
        <source>come into range and shoot</source>
        <translation>auf Schussweite gehen und schießen</translation>
    </message>
    <message>
        <source>centimetres</source>
        <translation>Zentimeter</translation>
    </message>
    <message>
        <source>inches</source>
        <translation>Zoll</translation>
    </message>
    <message>
        <source>squares</source>
        <translation>Felder</translation>
    </message>
    <message>
        <source>figures</source>
        <translation>Figuren</translation>
    </message>
    <message>
        <source>bases</source>
        <translation>Basen</translation>
    </message>
    <message>
        <source>units</source>
        <translation>Einheiten</translation>
    </message>
    <message>
        <source>name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>grade</source>
        <translation>Stufe</translation>
    </message>
    <message>
        <source>quality</source>
        <translation>Qualität</translation>
    </message>
    <message>
        <source>corps</source>
        <translation>Korps</translation>
    </message>
    <message>
        <source>colonel</source>
        <translation>Oberst</translation>
    </message>
    <message>
        <source>notes</source>
        <translation>Notizen</translation>
    </message>
    <message>
        <source>left out</source>
        <translation>weggelassen</translation>
    </message>
    <message>
        <source>An army broke, and lost next to nobody. Is that right?</source>
        <translation>Eine Armee ist geflohen und hat fast niemanden verloren. Stimmt das?</translation>
    </message>
    <message>
        <source>An army has lost every man, and was not beaten. Is that right?</source>
        <translation>Eine Armee hat jeden Mann verloren und ist nicht geschlagen. Stimmt das?</translation>
    </message>
    <message>
        <source>The winner has lost a far greater share of his men than the loser. Is that right?</source>
        <translation>Der Sieger hat einen weit größeren Teil seiner Leute verloren als der Verlierer. Stimmt das?</translation>
    </message>
    <message>
        <source>Ancient and medieval</source>
        <translation>Antike und Mittelalter</translation>
    </message>
    <message>
        <source>Horse and musket</source>
        <translation>Zeit der Lineartaktik</translation>
    </message>
    <message>
        <source>Pike and shot</source>
        <translation>Pike und Muskete</translation>
    </message>
    <message>
        <source>A gridded table, 12 squares by 8</source>
        <translation>Ein Tisch mit 12 mal 8 Feldern</translation>
    </message>
    <message>
        <source>half</source>
        <translation>halb</translation>
    </message>
    <message>
        <source>full</source>
        <translation>ganz</translation>
    </message>
    <message>
        <source>steady</source>
        <translation>fest</translation>
    </message>
    <message>
        <source>in disorder</source>
        <translation>in Unordnung</translation>
    </message>
    <message>
        <source>gone</source>
        <translation>fort</translation>
    </message>
    <message>
        <source>The bases of Scoutmaster&apos;s own battle</source>
        <translation>Die Basen von Scoutmasters eigener Schlacht</translation>
    </message>
    <message>
        <source>small</source>
        <translation>klein</translation>
    </message>
    <message>
        <source>middling</source>
        <translation>mittel</translation>
    </message>
    <message>
        <source>standard</source>
        <translation>normal</translation>
    </message>
    <message>
        <source>large</source>
        <translation>groß</translation>
    </message>
    <message>
        <source>very large</source>
        <translation>sehr groß</translation>
    </message>
    <message>
        <source>Six units, on three feet square</source>
        <translation>Sechs Einheiten, auf drei Fuß im Quadrat</translation>
    </message>
    <message>
        <source>unit</source>
        <translation>Einheit</translation>
    </message>
    <message>
        <source>fresh</source>
        <translation>frisch</translation>
    </message>
    <message>
        <source>worn</source>
        <translation>angeschlagen</translation>
    </message>
    <message>
        <source>spent</source>
        <translation>erschöpft</translation>
    </message>
    <message>
        <source>destroyed</source>
        <translation>vernichtet</translation>
    </message>
    <message>
        <source>Units in three sizes, on 6 by 4 feet</source>
        <translation>Einheiten in drei Größen, auf 6 mal 4 Fuß</translation>
    </message>
    <message>
        <source>wavering</source>
        <translation>wankend</translation>
    </message>
    <message>
        <source>routed</source>
        <translation>geflohen</translation>
    </message>
    <message>
        <source>veteran</source>
        <translation>Veteranen</translation>
    </message>
    <message>
        <source>trained</source>
        <translation>geübt</translation>
    </message>
    <message>
        <source>raw</source>
        <translation>Rekruten</translation>
    </message>
    <message>
        <source>Twelve elements, on two feet square</source>
        <translation>Zwölf Elemente, auf zwei Fuß im Quadrat</translation>
    </message>
    <message>
        <source>element</source>
        <translation>Element</translation>
    </message>
    <message>
        <source>standing</source>
        <translation>steht</translation>
    </message>
    <message>
        <source>fled</source>
        <translation>geflohen</translation>
    </message>
    <message>
        <source>In the scenario&apos;s events: {cause}</source>
        <translation>In den Ereignissen des Szenarios: {cause}</translation>
    </message>
    <message>
        <source>Victory {near}</source>
        <translation>Sieg {near}</translation>
    </message>
    <message>
        <source>{general} beats {other}</source>
        <translation>{general} schlägt {other}</translation>
    </message>
    <message>
        <source>{other} is driven from the field</source>
        <translation>{other} muss das Feld räumen</translation>
    </message>
    <message>
        <source>A good day {near}</source>
        <translation>Ein guter Tag {near}</translation>
    </message>
    <message>
        <source>The undoing of {other}</source>
        <translation>Das Unglück von {other}</translation>
    </message>
    <message>
        <source>Defeat {near}</source>
        <translation>Niederlage {near}</translation>
    </message>
    <message>
        <source>{other} has the better of it</source>
        <translation>{other} behält die Oberhand</translation>
    </message>
    <message>
        <source>A black day for {general}</source>
        <translation>Ein schwarzer Tag für {general}</translation>
    </message>
    <message>
        <source>The field is lost {near}</source>
        <translation>Das Feld geht {near} verloren</translation>
    </message>
    <message>
        <source>Neither side gives way {near}</source>
        <translation>Keine Seite weicht {near}</translation>
    </message>
    <message>
        <source>Blood spent for nothing</source>
        <translation>Vergeblich vergossenes Blut</translation>
    </message>
    <message>
        <source>{general} and {other} fight it out</source>
        <translation>{general} und {other} messen sich</translation>
    </message>
    <message>
        <source>{place} is taken</source>
        <translation>{place} ist gefallen</translation>
    </message>
    <message>
        <source>{general} enters {place}</source>
        <translation>{general} zieht in {place} ein</translation>
    </message>
    <message>
        <source>The keys of {place}</source>
        <translation>Die Schlüssel von {place}</translation>
    </message>
    <message>
        <source>{place} changes masters</source>
        <translation>{place} wechselt den Herrn</translation>
    </message>
    <message>
        <source>A new flag over {place}</source>
        <translation>Eine neue Fahne über {place}</translation>
    </message>
    <message>
        <source>The end at {place}</source>
        <translation>Das Ende in {place}</translation>
    </message>
    <message>
        <source>The loss of {place}</source>
        <translation>Der Verlust von {place}</translation>
    </message>
    <message>
        <source>{place} falls</source>
        <translation>{place} fällt</translation>
    </message>
    <message>
        <source>The enemy in {place}</source>
        <translation>Der Feind in {place}</translation>
    </message>
    <message>
        <source>Bad news from {place}</source>
        <translation>Schlechte Kunde aus {place}</translation>
    </message>
    <message>
        <source>The siege of {place}</source>
        <translation>Die Belagerung von {place}</translation>
    </message>
    <message>
        <source>{general} before {place}</source>
        <translation>{general} vor {place}</translation>
    </message>
    <message>
        <source>{place} holds out</source>
        <translation>{place} hält stand</translation>
    </message>
    <message>
        <source>Under the walls of {place}</source>
        <translation>Unter den Mauern von {place}</translation>
    </message>
    <message>
        <source>Slow work at {place}</source>
        <translation>Zähe Arbeit vor {place}</translation>
    </message>
    <message>
        <source>The gates of {place} stay shut</source>
        <translation>Die Tore von {place} bleiben zu</translation>
    </message>
    <message>
        <source>{other} takes the field</source>
        <translation>{other} zieht ins Feld</translation>
    </message>
    <message>
        <source>An army {near}</source>
        <translation>Ein Heer {near}</translation>
    </message>
    <message>
        <source>Enter {other}</source>
        <translation>Auftritt {other}</translation>
    </message>
    <message>
        <source>The rumours come true</source>
        <translation>Die Gerüchte bewahrheiten sich</translation>
    </message>
    <message>
        <source>Face to face with {other}</source>
        <translation>Auge in Auge mit {other}</translation>
    </message>
    <message>
        <source>Sparring {near}</source>
        <translation>Geplänkel {near}</translation>
    </message>
    <message>
        <source>{general} and {other} watch each other</source>
        <translation>{general} und {other} belauern einander</translation>
    </message>
    <message>
        <source>Two camps {near}</source>
        <translation>Zwei Lager {near}</translation>
    </message>
    <message>
        <source>{place} comes over</source>
        <translation>{place} tritt über</translation>
    </message>
    <message>
        <source>A friend in {place}</source>
        <translation>Ein Freund in {place}</translation>
    </message>
    <message>
        <source>{place} makes up its mind</source>
        <translation>{place} entscheidet sich</translation>
    </message>
    <message>
        <source>{place} goes over to the enemy</source>
        <translation>{place} geht zum Feind über</translation>
    </message>
    <message>
        <source>{place} picks the other side</source>
        <translation>{place} wählt die andere Seite</translation>
    </message>
    <message>
        <source>On the road</source>
        <translation>Unterwegs</translation>
    </message>
    <message>
        <source>{general} moves</source>
        <translation>{general} rückt</translation>
    </message>
    <message>
        <source>A change of ground</source>
        <translation>Ortswechsel</translation>
    </message>
    <message>
        <source>Boots and wagons</source>
        <translation>Stiefel und Wagen</translation>
    </message>
    <message>
        <source>Marching days</source>
        <translation>Marschtage</translation>
    </message>
    <message>
        <source>Winter</source>
        <translation>Winter</translation>
    </message>
    <message>
        <source>Short days</source>
        <translation>Kurze Tage</translation>
    </message>
    <message>
        <source>The dead of the year</source>
        <translation>Die tote Jahreszeit</translation>
    </message>
    <message>
        <source>Waiting for spring</source>
        <translation>Warten auf den Frühling</translation>
    </message>
    <message>
        <source>By the fire</source>
        <translation>Am Herd</translation>
    </message>
    <message>
        <source>A quiet month</source>
        <translation>Ein ruhiger Monat</translation>
    </message>
    <message>
        <source>Watching and waiting</source>
        <translation>Wachen und warten</translation>
    </message>
    <message>
        <source>A lull</source>
        <translation>Eine Atempause</translation>
    </message>
    <message>
        <source>Nothing decided</source>
        <translation>Nichts ist entschieden</translation>
    </message>
    <message>
        <source>Time goes by</source>
        <translation>Die Zeit vergeht</translation>
    </message>
    <message>
        <source>Camp life</source>
        <translation>Lagerleben</translation>
    </message>
    <message>
        <source>The campaign opened in {month}, with {general} {where} at the head of {men}.</source>
        <translation>Der Feldzug begann im {month}; {general} stand mit {men} {where}.</translation>
    </message>
    <message>
        <source>He had until {month} to keep his towns, win over what others he could, and find out who was coming against him.</source>
        <translation>Bis zum {month} sollte er seine Städte halten, andere gewinnen, wo es ging, und herausfinden, wer gegen ihn zog.</translation>
    </message>
    <message>
        <source>He had until {month} to make himself master of {places}.</source>
        <translation>Bis zum {month} sollte er sich zum Herrn von {places} machen.</translation>
    </message>
    <message>
        <source>So the campaign ended, and {general} had done what he was sent to do.</source>
        <translation>So endete der Feldzug, und {general} hatte getan, wozu man ihn geschickt hatte.</translation>
    </message>
    <message>
        <source>Once more a year&apos;s campaign closed in {general}&apos;s favour.</source>
        <translation>Wieder schloss ein Feldzugsjahr zugunsten von {general}.</translation>
    </message>
    <message>
        <source>There the campaign ended, with {general} a little short of what he had been sent for, but not beaten.</source>
        <translation>Damit endete der Feldzug: {general} hatte sein Ziel knapp verfehlt, war aber nicht besiegt.</translation>
    </message>
    <message>
        <source>Time had run out, and {general} held too little of the country to call it anything but a failure.</source>
        <translation>Die Zeit war um, und {general} hielt zu wenig vom Land, um es anders als einen Fehlschlag zu nennen.</translation>
    </message>
    <message>
        <source>With the capital gone there was nothing left to defend, and the war was lost.</source>
        <translation>Mit der Hauptstadt war nichts mehr zu verteidigen, und der Krieg war verloren.</translation>
    </message>
    <message>
        <source>There was no army left, and so no war.</source>
        <translation>Es gab kein Heer mehr und also keinen Krieg.</translation>
    </message>
    <message>
        <source>The enemy had not another army to send, and {general} had won the war.</source>
        <translation>Der Feind hatte kein Heer mehr zu schicken, und {general} hatte den Krieg gewonnen.</translation>
    </message>
    <message>
        <source>With nobody left in the field, the enemy asked for peace, and {general} had won.</source>
        <translation>Da niemand mehr im Feld stand, bat der Feind um Frieden, und {general} hatte gesiegt.</translation>
    </message>
    <message>
        <source>But the war went on, and would now last until {month}.</source>
        <translation>Doch der Krieg ging weiter und sollte nun bis zum {month} dauern.</translation>
    </message>
    <message>
        <source>An enemy army was found {where}: it was {other}&apos;s, and the first reports gave him {men}.</source>
        <translation>Ein feindliches Heer unter {other} wurde {where} entdeckt, und die ersten Meldungen bezifferten es auf {men}.</translation>
    </message>
    <message>
        <source>A second danger now showed itself {where}, where {other} was said to have gathered {men} for the enemy.</source>
        <translation>Eine weitere Gefahr zeigte sich nun {where}, wo {other} {men} für den Feind gesammelt haben sollte.</translation>
    </message>
    <message>
        <source>The enemy was not done: {other} appeared {where}, with {men} by report.</source>
        <translation>Der Feind war noch nicht am Ende: {other} erschien {where}, dem Vernehmen nach mit {men}.</translation>
    </message>
    <message>
        <source>Yet another army came into view {where}, under {other}, and was put at {men}.</source>
        <translation>Noch ein Heer kam {where} in Sicht, unter {other}, und wurde auf {men} geschätzt.</translation>
    </message>
    <message>
        <source>{other} fell on the scouts who had come to look at him.</source>
        <translation>{other} fiel über die Späher her, die ihn auskundschaften wollten.</translation>
    </message>
    <message>
        <source>The scouts went too near {other}, and had to deal with his horse.</source>
        <translation>Die Späher kamen {other} zu nahe und bekamen es mit seiner Reiterei zu tun.</translation>
    </message>
    <message>
        <source>A party of scouts rode out and was lost {where}.</source>
        <translation>Ein Spähtrupp ritt aus und ging {where} verloren.</translation>
    </message>
    <message>
        <source>Of the scouts who were {where}, none came back.</source>
        <translation>Von den Spähern, die {where} waren, kam keiner zurück.</translation>
    </message>
    <message>
        <source>More horsemen were thrown away {where}.</source>
        <translation>Weitere Reiter gingen {where} zugrunde.</translation>
    </message>
    <message>
        <source>The scouts rode into an ambush {where}.</source>
        <translation>Die Späher ritten {where} in einen Hinterhalt.</translation>
    </message>
    <message>
        <source>Somebody was waiting for the patrols {where}, and emptied some saddles.</source>
        <translation>Jemand wartete {where} auf die Streifen und leerte einige Sättel.</translation>
    </message>
    <message>
        <source>The country was full of rumours, but a search {where} found nothing behind them.</source>
        <translation>Das Land war voller Gerüchte, doch eine Erkundung {where} ergab nichts.</translation>
    </message>
    <message>
        <source>Another tale of soldiers, this time {where}, was run down and proved false.</source>
        <translation>Einem weiteren Gerücht von Soldaten, diesmal {where}, ging man nach; es erwies sich als falsch.</translation>
    </message>
    <message>
        <source>Horses were worn out looking for an enemy who was not {where}.</source>
        <translation>Man ritt Pferde müde auf der Suche nach einem Feind, der nicht {where} war.</translation>
    </message>
    <message>
        <source>{general} marched {whither}.</source>
        <translation>{general} marschierte {whither}.</translation>
    </message>
    <message>
        <source>{general} broke camp, and took the army {whither}.</source>
        <translation>{general} brach das Lager ab und führte das Heer {whither}.</translation>
    </message>
    <message>
        <source>The month&apos;s march brought {general} {whither}.</source>
        <translation>Der Marsch des Monats brachte {general} {whither}.</translation>
    </message>
    <message>
        <source>{general} set his columns moving again, {whither}.</source>
        <translation>{general} setzte seine Kolonnen wieder in Bewegung, {whither}.</translation>
    </message>
    <message>
        <source>Next {general} turned his face {whither}.</source>
        <translation>Dann wandte sich {general} {whither}.</translation>
    </message>
    <message>
        <source>{general}&apos;s wagons rolled {whither}.</source>
        <translation>Die Wagen von {general} rollten {whither}.</translation>
    </message>
    <message>
        <source>{general} shifted his camp {whither}.</source>
        <translation>{general} verlegte sein Lager {whither}.</translation>
    </message>
    <message>
        <source>The drums beat, and {general}&apos;s men trudged {whither}.</source>
        <translation>Die Trommeln schlugen, und die Leute von {general} stapften {whither}.</translation>
    </message>
    <message>
        <source>{other} moved {whither}.</source>
        <translation>{other} zog {whither}.</translation>
    </message>
    <message>
        <source>On the enemy&apos;s side, {other} made his way {whither}.</source>
        <translation>Auf Seiten des Feindes nahm {other} seinen Weg {whither}.</translation>
    </message>
    <message>
        <source>Word came that {other} had gone {whither}.</source>
        <translation>Es hieß, {other} sei {whither} gezogen.</translation>
    </message>
    <message>
        <source>{other}, meanwhile, led his men {whither}.</source>
        <translation>{other} führte seine Leute indessen {whither}.</translation>
    </message>
    <message>
        <source>The dust of {other}&apos;s march was followed {whither}.</source>
        <translation>Dem Staub von {other} konnte man {whither} folgen.</translation>
    </message>
    <message>
        <source>{other} had his eye on {place}.</source>
        <translation>{other} hatte es auf {place} abgesehen.</translation>
    </message>
    <message>
        <source>It was plain that {other} wanted {place}.</source>
        <translation>Es war offenbar, dass {other} {place} wollte.</translation>
    </message>
    <message>
        <source>{other} set out to relieve {place}.</source>
        <translation>{other} brach auf, um {place} zu entsetzen.</translation>
    </message>
    <message>
        <source>{other} would not see {place} lost without an effort, and marched to its help.</source>
        <translation>{other} wollte {place} nicht kampflos verloren geben und zog zu Hilfe.</translation>
    </message>
    <message>
        <source>Once again there was a relief on the road to {place}, under {other}.</source>
        <translation>Wieder war ein Entsatz nach {place} unterwegs, unter {other}.</translation>
    </message>
    <message>
        <source>{other} joined {general} {where}, and together they were thought to have {men}.</source>
        <translation>{other} stieß {where} zu {general}, und zusammen schätzte man sie auf {men}.</translation>
    </message>
    <message>
        <source>The enemy put two armies together {where}, {other}&apos;s and {general}&apos;s, making perhaps {men}.</source>
        <translation>Der Feind vereinigte {where} die Heere von {other} und {general}, zusammen etwa {men}.</translation>
    </message>
    <message>
        <source>{general} was sent off with {men}, as an army of his own.</source>
        <translation>{general} wurde mit {men} als eigenes Heer abgesandt.</translation>
    </message>
    <message>
        <source>The army divided again, and {general} took {men}.</source>
        <translation>Das Heer teilte sich erneut, und {general} übernahm {men}.</translation>
    </message>
    <message>
        <source>{other} brought his men back to {general} {where}.</source>
        <translation>{other} führte seine Leute {where} wieder zu {general}.</translation>
    </message>
    <message>
        <source>{general} misread his orders, and lost some days.</source>
        <translation>{general} missverstand seine Befehle und verlor einige Tage.</translation>
    </message>
    <message>
        <source>The courier found {general} late, and puzzled him.</source>
        <translation>Der Kurier fand {general} spät und verwirrte ihn.</translation>
    </message>
    <message>
        <source>{general} went into winter quarters {where}.</source>
        <translation>{general} bezog {where} Winterquartiere.</translation>
    </message>
    <message>
        <source>{general} put his men under roofs {where} until the spring.</source>
        <translation>{general} brachte seine Leute bis zum Frühjahr {where} unter Dach.</translation>
    </message>
    <message>
        <source>The cold sent {general} into billets {where}.</source>
        <translation>Die Kälte trieb {general} {where} in die Quartiere.</translation>
    </message>
    <message>
        <source>{general} shut himself up in {place}.</source>
        <translation>{general} schloss sich in {place} ein.</translation>
    </message>
    <message>
        <source>{general} put the walls of {place} between himself and the enemy.</source>
        <translation>{general} brachte die Mauern von {place} zwischen sich und den Feind.</translation>
    </message>
    <message>
        <source>{general} went after {other}, and came up with him {where}.</source>
        <translation>{general} zog {other} nach und holte ihn {where} ein.</translation>
    </message>
    <message>
        <source>{general} marched straight at {other}, who was {where}.</source>
        <translation>{general} marschierte geradewegs auf {other} los, der {where} stand.</translation>
    </message>
    <message>
        <source>It was {general} who sought the meeting, and he found {other} {where}.</source>
        <translation>Es war {general}, der die Begegnung suchte, und er fand {other} {where}.</translation>
    </message>
    <message>
        <source>{general} ran {other} to earth {where}.</source>
        <translation>{general} stellte {other} {where}.</translation>
    </message>
    <message>
        <source>{general} would not leave {other} in peace, and was soon on his heels {where}.</source>
        <translation>{general} ließ {other} keine Ruhe und war ihm {where} bald auf den Fersen.</translation>
    </message>
    <message>
        <source>{other} came on, and found {general} {where}.</source>
        <translation>{other} rückte an und fand {general} {where}.</translation>
    </message>
    <message>
        <source>{other} brought his army up against {general}&apos;s {where}.</source>
        <translation>{other} führte sein Heer {where} gegen das von {general}.</translation>
    </message>
    <message>
        <source>This time it was {other} who came looking for {general}, {where}.</source>
        <translation>Diesmal war es {other}, der {general} {where} aufsuchte.</translation>
    </message>
    <message>
        <source>{general}&apos;s outposts {where} saw {other} coming.</source>
        <translation>Die Vorposten von {general} sahen {other} {where} heranziehen.</translation>
    </message>
    <message>
        <source>{general} and {other} lay in sight of each other {where}.</source>
        <translation>{general} und {other} lagen einander {where} gegenüber.</translation>
    </message>
    <message>
        <source>The camps of {general} and {other} were still within a morning&apos;s ride {where}.</source>
        <translation>Die Lager von {general} und {other} lagen {where} noch immer einen Morgenritt auseinander.</translation>
    </message>
    <message>
        <source>{general} had {other} before him yet, {where}.</source>
        <translation>{general} hatte {other} weiterhin vor sich, {where}.</translation>
    </message>
    <message>
        <source>Neither {general} nor {other} had left his ground {where}.</source>
        <translation>Weder {general} noch {other} hatte seinen Platz {where} verlassen.</translation>
    </message>
    <message>
        <source>{other} was not expecting {general} for days.</source>
        <translation>{other} hatte {general} erst Tage später erwartet.</translation>
    </message>
    <message>
        <source>{general} surprised {other}&apos;s men in their billets, and took or scattered {men}.</source>
        <translation>{general} überraschte die Leute von {other} in ihren Quartieren und fing oder zersprengte {men}.</translation>
    </message>
    <message>
        <source>{general}&apos;s horse had the better of the skirmishing, and what they saw put the enemy at {estimate}.</source>
        <translation>Die Reiter von {general} behielten im Geplänkel die Oberhand, und nach dem, was sie sahen, hatte der Feind {estimate}.</translation>
    </message>
    <message>
        <source>After some lively days between the camps, which went his way, {general} reckoned on facing {estimate}.</source>
        <translation>Nach einigen lebhaften Tagen zwischen den Lagern, die zu seinen Gunsten ausgingen, rechnete {general} mit {estimate}.</translation>
    </message>
    <message>
        <source>The skirmishing went badly, and {general} could only guess at {estimate}.</source>
        <translation>Das Geplänkel ging schlecht aus, und {general} konnte den Feind nur grob auf {estimate} schätzen.</translation>
    </message>
    <message>
        <source>{general}&apos;s patrols were roughly handled, and brought back a doubtful count of {estimate}.</source>
        <translation>Die Streifen von {general} wurden übel zugerichtet und brachten eine zweifelhafte Zählung von {estimate} heim.</translation>
    </message>
    <message>
        <source>The enemy&apos;s horse ruled the ground between, so that {general}&apos;s figure of {estimate} was worth little.</source>
        <translation>Die feindliche Reiterei beherrschte das Vorfeld, sodass die Zahl von {estimate}, die {general} hatte, wenig wert war.</translation>
    </message>
    <message>
        <source>{general} set his men to digging.</source>
        <translation>{general} ließ seine Leute schanzen.</translation>
    </message>
    <message>
        <source>Earthworks began to rise along {general}&apos;s front.</source>
        <translation>Vor der Front von {general} wuchsen Schanzen empor.</translation>
    </message>
    <message>
        <source>It did not come to a battle.</source>
        <translation>Zur Schlacht kam es nicht.</translation>
    </message>
    <message>
        <source>For all that, the month ended without a general action.</source>
        <translation>Bei alledem endete der Monat ohne ein Haupttreffen.</translation>
    </message>
    <message>
        <source>The two armies manoeuvred, and did no more.</source>
        <translation>Die beiden Heere manövrierten, und dabei blieb es.</translation>
    </message>
    <message>
        <source>{general} would not stay to fight, and drew off.</source>
        <translation>{general} wollte sich nicht schlagen und zog ab.</translation>
    </message>
    <message>
        <source>{general} thought better of it, and got away.</source>
        <translation>{general} besann sich und machte sich davon.</translation>
    </message>
    <message>
        <source>One morning {general}&apos;s camp was empty.</source>
        <translation>Eines Morgens war das Lager von {general} leer.</translation>
    </message>
    <message>
        <source>{general} declined the battle, and left.</source>
        <translation>{general} schlug die Schlacht aus und ging.</translation>
    </message>
    <message>
        <source>{general} slipped away by night, and it cost him a rearguard of {men}.</source>
        <translation>{general} entwich bei Nacht, und es kostete ihn eine Nachhut von {men}.</translation>
    </message>
    <message>
        <source>{general} bought his escape with {men}, left behind to hold the road.</source>
        <translation>{general} erkaufte sein Entkommen mit {men}, die zurückblieben, um die Straße zu halten.</translation>
    </message>
    <message>
        <source>{other}, in no state to fight, was hustled out of his camp {where}, and left {men} behind.</source>
        <translation>{other}, außerstande zu kämpfen, wurde {where} aus seinem Lager gedrängt und ließ {men} zurück.</translation>
    </message>
    <message>
        <source>{other} did not wait to be attacked {where}, and shed {men} as he went.</source>
        <translation>{other} wartete den Angriff {where} nicht ab und verlor unterwegs {men}.</translation>
    </message>
    <message>
        <source>Driven on again from his resting place {where}, {other} was the poorer by {men}.</source>
        <translation>Wieder von seinem Rastplatz {where} vertrieben, war {other} um {men} ärmer.</translation>
    </message>
    <message>
        <source>Both armies drew up in order, and {general} had {own} on the field.</source>
        <translation>Beide Heere stellten sich in Schlachtordnung, und {general} hatte {own} im Feld.</translation>
    </message>
    <message>
        <source>It came to a pitched battle, to which {general} brought {own}.</source>
        <translation>Es kam zur offenen Feldschlacht, in die {general} {own} führte.</translation>
    </message>
    <message>
        <source>On the day, {general} set out {own} in line of battle.</source>
        <translation>Am Tag der Schlacht stellte {general} {own} in Linie.</translation>
    </message>
    <message>
        <source>{general} counted {own} in the ranks on the morning of the battle.</source>
        <translation>{general} zählte am Morgen der Schlacht {own} in Reih und Glied.</translation>
    </message>
    <message>
        <source>{general}, with {own}, caught {other} strung out on the march.</source>
        <translation>Mit {own} überraschte {general} die weit auseinandergezogene Marschkolonne von {other}.</translation>
    </message>
    <message>
        <source>{other}&apos;s column was still on the road when {general} attacked it with {own}.</source>
        <translation>Die Kolonne von {other} war noch auf der Straße, als {general} sie mit {own} angriff.</translation>
    </message>
    <message>
        <source>{other} had no time to form a line before {general}&apos;s {own} were on him.</source>
        <translation>{other} hatte keine Zeit, sich aufzustellen, ehe {general} mit {own} über ihm war.</translation>
    </message>
    <message>
        <source>{general}&apos;s {own} were on the march when they ran into the enemy, and came into action piecemeal.</source>
        <translation>{general} war mit {own} auf dem Marsch, als er auf den Feind stieß, und kam nur stückweise ins Gefecht.</translation>
    </message>
    <message>
        <source>The battle began by accident, with {general}&apos;s {own} spread along the road.</source>
        <translation>Die Schlacht begann zufällig, während {general} seine {own} über die Straße verteilt hatte.</translation>
    </message>
    <message>
        <source>{general} had to feed his {own} into the fight as they came up.</source>
        <translation>{general} musste seine {own} ins Gefecht werfen, wie sie eintrafen.</translation>
    </message>
    <message>
        <source>{other} turned out to have {men}, where the scouts had promised {estimate}.</source>
        <translation>{other} hatte, wie sich zeigte, {men}, wo die Späher {estimate} versprochen hatten.</translation>
    </message>
    <message>
        <source>The estimate of {estimate} was too low, for {other} brought {men}.</source>
        <translation>Die Schätzung von {estimate} war zu niedrig, denn {other} brachte {men}.</translation>
    </message>
    <message>
        <source>The reports had flattered {other}, who had {men} and not {estimate}.</source>
        <translation>Die Meldungen hatten {other} geschmeichelt, der {men} hatte und nicht {estimate}.</translation>
    </message>
    <message>
        <source>Of the {estimate} that {other} was credited with, only {men} were there.</source>
        <translation>Von den {estimate}, die man {other} zuschrieb, waren nur {men} da.</translation>
    </message>
    <message>
        <source>{other} had {men}, much as had been expected.</source>
        <translation>{other} hatte {men}, ungefähr wie erwartet.</translation>
    </message>
    <message>
        <source>The scouts had counted well, for there were {men} with {other}.</source>
        <translation>Die Späher hatten gut gezählt, denn bei {other} standen {men}.</translation>
    </message>
    <message>
        <source>Against him stood {other} with {men}, which was no surprise.</source>
        <translation>Ihm gegenüber stand {other} mit {men}, was niemanden überraschte.</translation>
    </message>
    <message>
        <source>{other}&apos;s strength, {men}, was near enough what the reports had said.</source>
        <translation>Die Stärke von {other}, {men}, entsprach leidlich den Meldungen.</translation>
    </message>
    <message>
        <source>{officer} could not hold {regiment}, which broke and ran.</source>
        <translation>{officer} konnte {regiment} nicht halten: Alles lief davon.</translation>
    </message>
    <message>
        <source>There was a bad moment when {regiment} gave way, carrying {officer} along.</source>
        <translation>Es gab einen bösen Augenblick, als {regiment} wich und {officer} mitriss.</translation>
    </message>
    <message>
        <source>A gap opened in {general}&apos;s line when {regiment} fled.</source>
        <translation>In der Linie von {general} klaffte eine Lücke, als {regiment} floh.</translation>
    </message>
    <message>
        <source>On {general}&apos;s side, {regiment} took to flight.</source>
        <translation>Bei {general} ergriff {regiment} die Flucht.</translation>
    </message>
    <message>
        <source>On the enemy&apos;s side {regiment}, taken in the flank, went to pieces.</source>
        <translation>Beim Feind brach {regiment}, in der Flanke gefasst, auseinander.</translation>
    </message>
    <message>
        <source>A blow in the flank finished {regiment} on {other}&apos;s side.</source>
        <translation>Beim Heer von {other} gab ein Stoß in die Flanke {regiment} den Rest.</translation>
    </message>
    <message>
        <source>{other} saw {regiment} break before his eyes.</source>
        <translation>{other} sah {regiment} vor seinen Augen auseinanderlaufen.</translation>
    </message>
    <message>
        <source>{officer}&apos;s troopers sent {other} flying, and re-formed.</source>
        <translation>Die Reiter von {officer} schlugen {other} in die Flucht und sammelten sich wieder.</translation>
    </message>
    <message>
        <source>{officer} routed {other}, and then galloped clean off the field after them.</source>
        <translation>{officer} warf {other} und jagte den Fliehenden weit über das Schlachtfeld hinaus nach.</translation>
    </message>
    <message>
        <source>{officer}&apos;s horse beat {other}, and could not be called back from the chase.</source>
        <translation>Die Reiter von {officer} schlugen {other} und ließen sich von der Jagd nicht zurückrufen.</translation>
    </message>
    <message>
        <source>Then {men} of the enemy&apos;s horse, whom nobody had seen go, appeared on the flank.</source>
        <translation>Da erschien feindliche Reiterei, {men}, die niemand hatte abziehen sehen, in der Flanke.</translation>
    </message>
    <message>
        <source>In the thick of it {men} came round the flank.</source>
        <translation>Mitten im Gefecht kamen {men} um die Flanke.</translation>
    </message>
    <message>
        <source>After that a whole part of {general}&apos;s army gave way together.</source>
        <translation>Danach wich ein ganzer Teil des Heeres von {general} auf einmal.</translation>
    </message>
    <message>
        <source>The panic spread, until one of {general}&apos;s commands had melted away.</source>
        <translation>Die Panik griff um sich, bis ein Korps von {general} zerronnen war.</translation>
    </message>
    <message>
        <source>{general} lost a whole command in a few minutes.</source>
        <translation>{general} verlor in wenigen Minuten ein ganzes Korps.</translation>
    </message>
    <message>
        <source>{other}&apos;s army broke, with the loss of {enemy}; {general} lost {own}.</source>
        <translation>Das Heer von {other} wurde zersprengt und verlor {enemy}; {general} verlor {own}.</translation>
    </message>
    <message>
        <source>It ended in a rout, which cost {other} {enemy} to {general}&apos;s {own}.</source>
        <translation>Es endete in wilder Flucht, die {other} {enemy} kostete, {general} dagegen {own}.</translation>
    </message>
    <message>
        <source>By evening {other} was in full flight, short of {enemy}, and {general} had paid {own} for it.</source>
        <translation>Am Abend war {other} auf der Flucht, um {enemy} ärmer, und {general} hatte mit {own} dafür bezahlt.</translation>
    </message>
    <message>
        <source>{general} swept the field, at a price of {own} against {enemy} of {other}&apos;s.</source>
        <translation>{general} fegte das Feld leer, um den Preis von {own} gegen {enemy} bei {other}.</translation>
    </message>
    <message>
        <source>{general}&apos;s army broke and ran, with the loss of {own}; {other} lost {enemy}.</source>
        <translation>Das Heer von {general} wurde zersprengt, mit einem Verlust von {own}; {other} verlor {enemy}.</translation>
    </message>
    <message>
        <source>Nothing that {general} could do would stop the rout, in which he lost {own} to {other}&apos;s {enemy}.</source>
        <translation>Nichts, was {general} tat, hielt die Flucht auf, in der er {own} verlor und {other} {enemy}.</translation>
    </message>
    <message>
        <source>{other} was left master of the field for {enemy}, and {general} fled from it with {own} fewer.</source>
        <translation>{other} blieb für {enemy} Herr des Feldes, und {general} floh mit {own} weniger.</translation>
    </message>
    <message>
        <source>{other} gave up the field in good order, having lost {enemy} to {general}&apos;s {own}.</source>
        <translation>{other} räumte das Feld in guter Ordnung, nachdem er {enemy} verloren hatte und {general} {own}.</translation>
    </message>
    <message>
        <source>{general} had the best of it, for {own} against {enemy}, but {other} got his army away.</source>
        <translation>{general} behielt die Oberhand, mit {own} Verlust gegen {enemy}, doch {other} brachte sein Heer davon.</translation>
    </message>
    <message>
        <source>{general} had the worst of it and drew off unbroken, having lost {own} to {other}&apos;s {enemy}.</source>
        <translation>{general} zog den Kürzeren und ging ungebrochen zurück, mit {own} Verlust gegen {enemy} bei {other}.</translation>
    </message>
    <message>
        <source>{general} left the field to {other} before worse came, with {own} down against {enemy}.</source>
        <translation>{general} überließ {other} das Feld, ehe es schlimmer kam, mit {own} Verlust gegen {enemy}.</translation>
    </message>
    <message>
        <source>Neither could claim the day, which cost {general} {own} and {other} {enemy}.</source>
        <translation>Keiner konnte den Tag für sich beanspruchen, der {general} {own} und {other} {enemy} kostete.</translation>
    </message>
    <message>
        <source>When it was over {general} had lost {own}, {other} had lost {enemy}, and nothing was settled.</source>
        <translation>Am Ende hatte {general} {own} verloren und {other} {enemy}, und nichts war entschieden.</translation>
    </message>
    <message>
        <source>{regiment} brought in the colours of {other}.</source>
        <translation>{regiment} brachte die Fahne von {other} ein.</translation>
    </message>
    <message>
        <source>A standard of {other} was carried back in triumph by {regiment}.</source>
        <translation>Ein Feldzeichen von {other} wurde von {regiment} im Triumph heimgetragen.</translation>
    </message>
    <message>
        <source>{regiment} had a trophy to hang up, taken from {other}.</source>
        <translation>{regiment} hatte eine Trophäe aufzuhängen, erbeutet von {other}.</translation>
    </message>
    <message>
        <source>{other} came away without its colours.</source>
        <translation>{other} kam ohne seine Fahne davon.</translation>
    </message>
    <message>
        <source>To the shame of {other}, its standard stayed with the enemy.</source>
        <translation>Zur Schande von {other} blieb das Feldzeichen beim Feind.</translation>
    </message>
    <message>
        <source>{officer} was killed at the head of {regiment}.</source>
        <translation>{officer} fiel an der Spitze von {regiment}.</translation>
    </message>
    <message>
        <source>Among the dead was {officer}, who had led {regiment}.</source>
        <translation>Unter den Toten war {officer}, der {regiment} geführt hatte.</translation>
    </message>
    <message>
        <source>{officer} of {regiment} was carried off wounded.</source>
        <translation>{officer} von {regiment} wurde verwundet weggetragen.</translation>
    </message>
    <message>
        <source>{regiment} would have to do without {officer} until his wound healed.</source>
        <translation>{regiment} musste ohne {officer} auskommen, bis seine Wunde heilte.</translation>
    </message>
    <message>
        <source>The surgeons had {officer}, of {regiment}, on their hands.</source>
        <translation>Die Wundärzte hatten {officer} von {regiment} in Arbeit.</translation>
    </message>
    <message>
        <source>{officer} of {regiment} was left in the enemy&apos;s hands.</source>
        <translation>{officer} von {regiment} blieb in der Hand des Feindes.</translation>
    </message>
    <message>
        <source>The enemy left {officer}, one of his colonels, dead on the field.</source>
        <translation>Der Feind ließ {officer}, einen seiner Obersten, tot auf dem Feld zurück.</translation>
    </message>
    <message>
        <source>The body of {officer}, who had led {regiment} for the enemy, was found among his men.</source>
        <translation>Die Leiche von {officer}, der beim Feind {regiment} geführt hatte, fand man unter seinen Leuten.</translation>
    </message>
    <message>
        <source>Among the prisoners was {officer}, who had led {regiment} for the enemy.</source>
        <translation>Unter den Gefangenen war {officer}, der beim Feind {regiment} geführt hatte.</translation>
    </message>
    <message>
        <source>{officer}, an enemy colonel, dined that night with his captors.</source>
        <translation>{officer}, ein feindlicher Oberst, speiste an jenem Abend bei denen, die ihn gefangen genommen hatten.</translation>
    </message>
    <message>
        <source>{officer} himself was killed.</source>
        <translation>{officer} selbst fiel.</translation>
    </message>
    <message>
        <source>The day was {officer}&apos;s last.</source>
        <translation>Es war der letzte Tag von {officer}.</translation>
    </message>
    <message>
        <source>{officer} himself was wounded, but kept the command.</source>
        <translation>{officer} selbst wurde verwundet, behielt aber den Befehl.</translation>
    </message>
    <message>
        <source>{officer} had to give his orders from a litter after it.</source>
        <translation>{officer} musste seine Befehle danach von einer Bahre aus geben.</translation>
    </message>
    <message>
        <source>{officer} himself was made prisoner.</source>
        <translation>{officer} selbst wurde gefangen.</translation>
    </message>
    <message>
        <source>{officer} stayed too long, and was taken.</source>
        <translation>{officer} blieb zu lange und geriet in Gefangenschaft.</translation>
    </message>
    <message>
        <source>The command passed from {other} to {officer}.</source>
        <translation>Der Befehl ging von {other} auf {officer} über.</translation>
    </message>
    <message>
        <source>{officer} took over what {other} had left.</source>
        <translation>{officer} übernahm, was {other} hinterlassen hatte.</translation>
    </message>
    <message>
        <source>{regiment} was given to {officer}.</source>
        <translation>{regiment} wurde {officer} übertragen.</translation>
    </message>
    <message>
        <source>{officer} stepped up to lead {regiment}.</source>
        <translation>{officer} rückte an die Spitze von {regiment}.</translation>
    </message>
    <message>
        <source>{general} fell back {whither}.</source>
        <translation>{general} wich {whither} zurück.</translation>
    </message>
    <message>
        <source>{general} took what he had left {whither}.</source>
        <translation>{general} führte die Reste seines Heeres {whither}.</translation>
    </message>
    <message>
        <source>{general}&apos;s retreat lay {whither}.</source>
        <translation>Der Rückzug von {general} ging {whither}.</translation>
    </message>
    <message>
        <source>That was the end of {other}&apos;s army.</source>
        <translation>Das war das Ende des Heeres von {other}.</translation>
    </message>
    <message>
        <source>What was left of {other}&apos;s men went home.</source>
        <translation>Was von den Leuten von {other} übrig war, ging heim.</translation>
    </message>
    <message>
        <source>{other} no longer had an army.</source>
        <translation>{other} hatte kein Heer mehr.</translation>
    </message>
    <message>
        <source>Nothing more was heard of {other}&apos;s regiments.</source>
        <translation>Von den Truppen von {other} hörte man nichts mehr.</translation>
    </message>
    <message>
        <source>Nothing was left of {general}&apos;s army.</source>
        <translation>Vom Heer von {general} blieb nichts übrig.</translation>
    </message>
    <message>
        <source>{general}, with no way out, laid down his arms {where}.</source>
        <translation>{general} streckte, da kein Ausweg blieb, {where} die Waffen.</translation>
    </message>
    <message>
        <source>{general} was cornered {where}, and surrendered with all his men.</source>
        <translation>{general} wurde {where} in die Enge getrieben und ergab sich mit allen seinen Leuten.</translation>
    </message>
    <message>
        <source>{general} sat down before {place}.</source>
        <translation>{general} legte sich vor {place}.</translation>
    </message>
    <message>
        <source>{general} drew his lines round {place}.</source>
        <translation>{general} zog seine Linien um {place}.</translation>
    </message>
    <message>
        <source>It was the turn of {place} to see {general} at its gates.</source>
        <translation>Nun war es an {place}, {general} vor den Toren zu sehen.</translation>
    </message>
    <message>
        <source>{general} closed the roads into {place}.</source>
        <translation>{general} sperrte die Straßen nach {place}.</translation>
    </message>
    <message>
        <source>{place} woke to find {general}&apos;s tents all round it.</source>
        <translation>{place} erwachte und sah ringsum die Zelte von {general}.</translation>
    </message>
    <message>
        <source>{general} next laid siege to {place}.</source>
        <translation>Als Nächstes belagerte {general} {place}.</translation>
    </message>
    <message>
        <source>{general} brought his army up to the walls of {place}.</source>
        <translation>{general} führte sein Heer vor die Mauern von {place}.</translation>
    </message>
    <message>
        <source>{officer}, the governor of {place}, shut his gates as {general} came up.</source>
        <translation>{officer}, der Kommandant von {place}, schloss die Tore, als {general} heranzog.</translation>
    </message>
    <message>
        <source>{general} invested {place}, where {officer} commanded.</source>
        <translation>{general} schloss {place} ein, wo {officer} befahl.</translation>
    </message>
    <message>
        <source>From the walls of {place}, {officer} watched {general} open his trenches.</source>
        <translation>Von den Mauern von {place} sah {officer} zu, wie {general} seine Gräben eröffnete.</translation>
    </message>
    <message>
        <source>{general} now had {officer} to deal with, behind the walls of {place}.</source>
        <translation>{general} hatte es nun mit {officer} zu tun, hinter den Mauern von {place}.</translation>
    </message>
    <message>
        <source>The siege of {place} went on.</source>
        <translation>Die Belagerung von {place} ging weiter.</translation>
    </message>
    <message>
        <source>{general} was still before {place}.</source>
        <translation>{general} lag noch immer vor {place}.</translation>
    </message>
    <message>
        <source>At {place}, {general}&apos;s men began another month in the trenches.</source>
        <translation>Vor {place} begann für die Leute von {general} ein weiterer Monat in den Gräben.</translation>
    </message>
    <message>
        <source>{general} kept his grip on {place}.</source>
        <translation>{general} lockerte seinen Griff um {place} nicht.</translation>
    </message>
    <message>
        <source>A summons was sent in, and sent back.</source>
        <translation>Eine Aufforderung zur Übergabe wurde abgewiesen.</translation>
    </message>
    <message>
        <source>The garrison would not hear of surrender.</source>
        <translation>Die Besatzung wollte von Übergabe nichts hören.</translation>
    </message>
    <message>
        <source>The trumpeter who went to ask for the keys came back without them.</source>
        <translation>Der Trompeter, der um die Schlüssel bat, kam ohne sie zurück.</translation>
    </message>
    <message>
        <source>The walls began to crumble under the battering.</source>
        <translation>Die Mauern begannen unter der Beschießung zu bröckeln.</translation>
    </message>
    <message>
        <source>Day by day the stonework was knocked about.</source>
        <translation>Tag um Tag litt das Mauerwerk.</translation>
    </message>
    <message>
        <source>At length there was a breach that men could climb.</source>
        <translation>Endlich gab es eine Bresche, die man ersteigen konnte.</translation>
    </message>
    <message>
        <source>A stretch of the wall came down.</source>
        <translation>Ein Stück der Mauer stürzte ein.</translation>
    </message>
    <message>
        <source>The battering opened a way in.</source>
        <translation>Die Beschießung öffnete einen Weg hinein.</translation>
    </message>
    <message>
        <source>Soon the besiegers could see into the streets.</source>
        <translation>Bald konnten die Belagerer in die Gassen sehen.</translation>
    </message>
    <message>
        <source>Inside, the bread was running out.</source>
        <translation>Drinnen ging das Brot zur Neige.</translation>
    </message>
    <message>
        <source>The defenders were down to their last sacks of flour.</source>
        <translation>Die Verteidiger waren bei den letzten Säcken Mehl.</translation>
    </message>
    <message>
        <source>The garrison came out one night, killed {men} and wrecked a week&apos;s work.</source>
        <translation>Eines Nachts fiel die Besatzung aus, tötete {men} und zerstörte die Arbeit einer Woche.</translation>
    </message>
    <message>
        <source>A sally caught the trenches asleep, and cost the besiegers {men}.</source>
        <translation>Ein Ausfall traf die Gräben im Schlaf und kostete die Belagerer {men}.</translation>
    </message>
    <message>
        <source>The defenders tried a sally, and left {men} outside.</source>
        <translation>Die Verteidiger wagten einen Ausfall und ließen {men} draußen.</translation>
    </message>
    <message>
        <source>A sortie was beaten back with the loss of {men}.</source>
        <translation>Ein Ausfall wurde mit einem Verlust von {men} abgeschlagen.</translation>
    </message>
    <message>
        <source>{general} tried a storm, and was thrown back from {place} with the loss of {men}.</source>
        <translation>{general} wagte einen Sturm und wurde vor {place} mit einem Verlust von {men} zurückgeworfen.</translation>
    </message>
    <message>
        <source>The ladders went up at {place} and came down again, and {general} was the poorer by {men}.</source>
        <translation>Vor {place} gingen die Leitern hinauf und wieder herunter, und {general} war um {men} ärmer.</translation>
    </message>
    <message>
        <source>{general} left {men} in the ditch of {place}, to no purpose.</source>
        <translation>{general} ließ {men} im Graben von {place}, für nichts.</translation>
    </message>
    <message>
        <source>{general} stormed {place}, at a cost of {men}.</source>
        <translation>{general} erstürmte {place}, um den Preis von {men}.</translation>
    </message>
    <message>
        <source>{general}&apos;s men went over the walls of {place}, losing {men} on the way.</source>
        <translation>Die Leute von {general} stiegen über die Mauern von {place} und verloren dabei {men}.</translation>
    </message>
    <message>
        <source>{place} was carried sword in hand, and {general} paid {men} for it.</source>
        <translation>{place} wurde mit stürmender Hand genommen, und {general} zahlte mit {men} dafür.</translation>
    </message>
    <message>
        <source>An assault, which cost {men}, gave {place} to {general}.</source>
        <translation>Ein Sturm, der {men} kostete, brachte {place} an {general}.</translation>
    </message>
    <message>
        <source>The sack that followed was talked of in every town round.</source>
        <translation>Von der Plünderung danach sprach man in jeder Stadt ringsum.</translation>
    </message>
    <message>
        <source>Nobody could stop the plundering.</source>
        <translation>Niemand konnte dem Plündern Einhalt tun.</translation>
    </message>
    <message>
        <source>After {weeks}, {place} yielded to {general}, and its garrison marched out with the honours of war.</source>
        <translation>{place} hielt {weeks} und ergab sich dann {general}; die Besatzung zog mit allen Ehren ab.</translation>
    </message>
    <message>
        <source>{general} offered good terms, and {place} took them.</source>
        <translation>{general} bot gute Bedingungen, und {place} nahm sie an.</translation>
    </message>
    <message>
        <source>{place} held for {weeks}, until {general} agreed to let the defenders go free.</source>
        <translation>{place} hielt {weeks}, bis {general} den Verteidigern freien Abzug gewährte.</translation>
    </message>
    <message>
        <source>Articles were signed, and {general} rode into {place} as its garrison filed out.</source>
        <translation>Der Akkord wurde unterzeichnet, und {general} ritt in {place} ein, während die Besatzung abzog.</translation>
    </message>
    <message>
        <source>{general} had {place} for the price of a safe conduct.</source>
        <translation>{general} bekam {place} um den Preis eines freien Geleits.</translation>
    </message>
    <message>
        <source>A parley did the rest, and gave {place} to {general} in {weeks}.</source>
        <translation>Eine Unterhandlung tat das Übrige: {weeks}, und {place} gehörte {general}.</translation>
    </message>
    <message>
        <source>{place} surrendered to {general} after {weeks}, garrison and all.</source>
        <translation>{place} hielt {weeks} und ergab sich dann {general}, samt der Besatzung.</translation>
    </message>
    <message>
        <source>{general} demanded {place} without conditions, and got it.</source>
        <translation>{general} forderte {place} ohne Bedingungen und bekam es.</translation>
    </message>
    <message>
        <source>The defenders of {place} lost heart, and became {general}&apos;s prisoners.</source>
        <translation>Die Verteidiger von {place} verloren den Mut und wurden Gefangene von {general}.</translation>
    </message>
    <message>
        <source>It took {general} {weeks} to have {place} at his mercy.</source>
        <translation>{general} brauchte {weeks}, bis {place} sich auf Gnade und Ungnade ergab.</translation>
    </message>
    <message>
        <source>The gates of {place} were opened to {general}, and its arms piled in the square.</source>
        <translation>Die Tore von {place} öffneten sich {general}, und die Waffen wurden auf dem Markt gestapelt.</translation>
    </message>
    <message>
        <source>When the last bread was eaten, {place} opened its gates.</source>
        <translation>Als das letzte Brot gegessen war, öffnete {place} die Tore.</translation>
    </message>
    <message>
        <source>Hunger did what was needed, and {place} gave in.</source>
        <translation>Der Hunger tat das Seine, und {place} gab auf.</translation>
    </message>
    <message>
        <source>{place} was starved into surrender.</source>
        <translation>{place} wurde ausgehungert.</translation>
    </message>
    <message>
        <source>{place} was given up to {general}.</source>
        <translation>{place} wurde {general} übergeben.</translation>
    </message>
    <message>
        <source>{place} passed into {general}&apos;s hands.</source>
        <translation>{place} fiel {general} in die Hände.</translation>
    </message>
    <message>
        <source>{general} became master of {place}.</source>
        <translation>{general} wurde Herr von {place}.</translation>
    </message>
    <message>
        <source>There had been {men} inside, and not the {estimate} that the besiegers supposed.</source>
        <translation>Drinnen waren {men} gewesen und nicht die {estimate}, die die Belagerer annahmen.</translation>
    </message>
    <message>
        <source>The garrison, put at {estimate}, proved to be {men}.</source>
        <translation>Die Besatzung, auf {estimate} geschätzt, zählte {men}.</translation>
    </message>
    <message>
        <source>{officer}, its governor, went into captivity.</source>
        <translation>{officer}, der Kommandant, ging in Gefangenschaft.</translation>
    </message>
    <message>
        <source>{officer} was led out under guard.</source>
        <translation>{officer} wurde unter Bewachung hinausgeführt.</translation>
    </message>
    <message>
        <source>The siege of {place} was raised.</source>
        <translation>Die Belagerung von {place} wurde aufgehoben.</translation>
    </message>
    <message>
        <source>{place} saw the besiegers go.</source>
        <translation>{place} sah die Belagerer abziehen.</translation>
    </message>
    <message>
        <source>The lines before {place} were abandoned.</source>
        <translation>Die Linien vor {place} wurden aufgegeben.</translation>
    </message>
    <message>
        <source>{place} declared for {general}.</source>
        <translation>{place} erklärte sich für {general}.</translation>
    </message>
    <message>
        <source>The people of {place} judged that {general} was winning, and joined him.</source>
        <translation>Die Leute von {place} glaubten, {general} werde siegen, und schlossen sich ihm an.</translation>
    </message>
    <message>
        <source>{place} sent its keys to {general} unasked.</source>
        <translation>{place} schickte {general} ungefragt die Schlüssel.</translation>
    </message>
    <message>
        <source>{general} gained {place} without a blow.</source>
        <translation>{general} gewann {place} ohne Schwertstreich.</translation>
    </message>
    <message>
        <source>{place} declared for the enemy.</source>
        <translation>{place} erklärte sich für den Feind.</translation>
    </message>
    <message>
        <source>{place} lost faith in {general}, and went over.</source>
        <translation>{place} verlor den Glauben an {general} und ging über.</translation>
    </message>
    <message>
        <source>The enemy&apos;s friends got the upper hand in {place}.</source>
        <translation>In {place} gewannen die Freunde des Feindes die Oberhand.</translation>
    </message>
    <message>
        <source>Too few were left to hold {place}, and it went its own way.</source>
        <translation>Zu wenige blieben, um {place} zu halten, und es ging eigene Wege.</translation>
    </message>
    <message>
        <source>On the news of the defeat, {place} raised {men} for {general}.</source>
        <translation>Auf die Kunde von der Niederlage hob {place} {men} für {general} aus.</translation>
    </message>
    <message>
        <source>{other} was growing stronger, by {men} that month.</source>
        <translation>{other} wurde stärker, in jenem Monat um {men}.</translation>
    </message>
    <message>
        <source>Time was on the side of {other}, whom {men} had just joined.</source>
        <translation>Die Zeit arbeitete für {other}, zu dem eben {men} gestoßen waren.</translation>
    </message>
    <message>
        <source>A fresh draft of {men} was seen going in to {other}.</source>
        <translation>Man sah einen frischen Zuzug von {men} zu {other} marschieren.</translation>
    </message>
    <message>
        <source>{general} was glad of {men} who came up from home.</source>
        <translation>{general} war froh über {men}, die aus der Heimat nachkamen.</translation>
    </message>
    <message>
        <source>A draft of {men} filled some of the gaps in {general}&apos;s ranks.</source>
        <translation>Ein Zuzug von {men} füllte einige Lücken bei {general}.</translation>
    </message>
    <message>
        <source>{general} had no line of supply, and lost {men} to want and desertion.</source>
        <translation>{general} hatte keinen Nachschub und verlor {men} durch Not und Fahnenflucht.</translation>
    </message>
    <message>
        <source>Living off the country cost {general} {men}.</source>
        <translation>Vom Land zu leben kostete {general} {men}.</translation>
    </message>
    <message>
        <source>No convoy reached {general}, and {men} fell sick or went looking for bread.</source>
        <translation>Kein Wagenzug erreichte {general}, und {men} erkrankten oder gingen Brot suchen.</translation>
    </message>
    <message>
        <source>Sickness and desertion took {men} from {general}.</source>
        <translation>Krankheit und Fahnenflucht kosteten {general} {men}.</translation>
    </message>
    <message>
        <source>Merely keeping the field cost {general} {men}.</source>
        <translation>Schon der Aufenthalt im Feld kostete {general} {men}.</translation>
    </message>
    <message>
        <source>At the month&apos;s muster, {men} of {general}&apos;s were sick or gone.</source>
        <translation>Bei der Musterung waren bei {general} {men} krank oder fort.</translation>
    </message>
    <message>
        <source>The weather was foul, and the roads were worse.</source>
        <translation>Das Wetter war übel, und die Straßen waren schlimmer.</translation>
    </message>
    <message>
        <source>It hardly stopped raining.</source>
        <translation>Es hörte kaum auf zu regnen.</translation>
    </message>
    <message>
        <source>{officer} was by now known to be {bent}.</source>
        <translation>Von {officer} wusste man inzwischen, dass er {bent} war.</translation>
    </message>
    <message>
        <source>Those who had dealt with {officer} called him {bent}.</source>
        <translation>Wer mit {officer} zu tun gehabt hatte, nannte ihn {bent}.</translation>
    </message>
    <message>
        <source>{officer} had the name of being {bent}.</source>
        <translation>{officer} stand im Ruf, {bent} zu sein.</translation>
    </message>
    <message>
        <source>{officer}, it appeared, was {bent}.</source>
        <translation>{officer} war, wie sich zeigte, {bent}.</translation>
    </message>
    <message>
        <source>{officer} was back on his feet.</source>
        <translation>{officer} war wieder auf den Beinen.</translation>
    </message>
    <message>
        <source>{officer} returned to duty, a little thinner.</source>
        <translation>{officer} kehrte zum Dienst zurück, ein wenig magerer.</translation>
    </message>
    <message>
        <source>The surgeons let {officer} go.</source>
        <translation>Die Wundärzte entließen {officer}.</translation>
    </message>
    <message>
        <source>{officer} came home, in exchange for {other}.</source>
        <translation>{officer} kam heim, im Tausch gegen {other}.</translation>
    </message>
    <message>
        <source>{other} was handed back to the enemy to buy {officer}&apos;s freedom.</source>
        <translation>{other} wurde dem Feind zurückgegeben, um {officer} freizubekommen.</translation>
    </message>
    <message>
        <source>{officer}&apos;s family found his ransom.</source>
        <translation>Die Familie von {officer} brachte sein Lösegeld auf.</translation>
    </message>
    <message>
        <source>{officer} was bought out of prison.</source>
        <translation>{officer} wurde aus der Haft freigekauft.</translation>
    </message>
    <message>
        <source>Hard service had made better soldiers of {regiments}.</source>
        <translation>Der harte Dienst hatte {regiments} zu besseren Soldaten gemacht.</translation>
    </message>
    <message>
        <source>By now there was a new steadiness about {regiments}.</source>
        <translation>Inzwischen lag eine neue Festigkeit über {regiments}.</translation>
    </message>
    <message>
        <source>There were more new faces than was good for {regiments}.</source>
        <translation>Es gab mehr neue Gesichter, als für {regiments} gut war.</translation>
    </message>
    <message>
        <source>{general} stayed {where}, and nothing happened that is worth the telling.</source>
        <translation>{general} blieb {where}, und nichts geschah, was des Erzählens wert wäre.</translation>
    </message>
    <message>
        <source>The army lay {where}, mending its boots.</source>
        <translation>Das Heer lag {where} und flickte seine Stiefel.</translation>
    </message>
    <message>
        <source>{general} did not stir from his camp {where}.</source>
        <translation>{general} rührte sich nicht aus seinem Lager {where}.</translation>
    </message>
    <message>
        <source>One day {where} was much like the next.</source>
        <translation>Ein Tag {where} glich dem anderen.</translation>
    </message>
    <message>
        <source>{general} wrote letters, and waited {where}.</source>
        <translation>{general} schrieb Briefe und wartete {where}.</translation>
    </message>
    <message>
        <source>The sentries {where} had nothing to report.</source>
        <translation>Die Wachen {where} hatten nichts zu melden.</translation>
    </message>
    <message>
        <source>{officer} is {bent}.</source>
        <translation>{officer} ist {bent}.</translation>
    </message>
    <message>
        <source>{officer} proves to be {bent}.</source>
        <translation>{officer} erweist sich als {bent}.</translation>
    </message>
    <message>
        <source>{officer} commands {regiment}.</source>
        <translation>{officer} führt {regiment}.</translation>
    </message>
    <message>
        <source>{officer} is given the command of {regiment}.</source>
        <translation>{officer} erhält den Befehl über {regiment}.</translation>
    </message>
    <message>
        <source>{officer} is governor of {place}.</source>
        <translation>{officer} ist Kommandant von {place}.</translation>
    </message>
    <message>
        <source>{officer} comes through unhurt.</source>
        <translation>{officer} bleibt unverletzt.</translation>
    </message>
    <message>
        <source>{officer} is wounded at {place}.</source>
        <translation>{officer} wird bei {place} verwundet.</translation>
    </message>
    <message>
        <source>{officer} is taken prisoner at {place}.</source>
        <translation>{officer} gerät bei {place} in Gefangenschaft.</translation>
    </message>
    <message>
        <source>{officer} is killed at {place}.</source>
        <translation>{officer} fällt bei {place}.</translation>
    </message>
    <message>
        <source>{officer} hands over the keys of {place}, and goes free.</source>
        <translation>{officer} übergibt die Schlüssel von {place} und zieht frei ab.</translation>
    </message>
    <message>
        <source>{officer} is fit for duty again.</source>
        <translation>{officer} ist wieder dienstfähig.</translation>
    </message>
    <message>
        <source>{officer} is not yet mended.</source>
        <translation>{officer} ist noch nicht genesen.</translation>
    </message>
    <message>
        <source>{officer} is exchanged for {other}.</source>
        <translation>{officer} wird gegen {other} ausgetauscht.</translation>
    </message>
    <message>
        <source>{officer} is ransomed.</source>
        <translation>{officer} wird freigekauft.</translation>
    </message>
    <message>
        <source>{officer} is still a prisoner.</source>
        <translation>{officer} ist noch gefangen.</translation>
    </message>
    <message>
        <source>{general} misreads his orders, and loses {points} of march.</source>
        <translation>{general} missversteht seine Befehle und verliert {points} Marsch.</translation>
    </message>
    <message>
        <source>{general} has his orders in good time.</source>
        <translation>{general} erhält seine Befehle rechtzeitig.</translation>
    </message>
    <message>
        <source>{general}&apos;s scoutmaster adds {reports}.</source>
        <translation>Der Kundschaftermeister von {general} bringt {reports} dazu.</translation>
    </message>
    <message>
        <source>{regiment} takes a colour from {other}.</source>
        <translation>{regiment} erbeutet eine Fahne von {other}.</translation>
    </message>
    <message>
        <source>{other} loses a colour to {regiment}.</source>
        <translation>{other} verliert eine Fahne an {regiment}.</translation>
    </message>
    <message>
        <source>Service has told on {regiment}, whose quality is now {quality}.</source>
        <translation>Der Dienst hat {regiment} gestählt: Die Qualität ist nun {quality}.</translation>
    </message>
    <message>
        <source>{regiment} is so full of recruits that its quality is now {quality}.</source>
        <translation>{regiment} hat so viele Rekruten, dass die Qualität nun {quality} ist.</translation>
    </message>
    <message>
        <source>There is no event this month.</source>
        <translation>In diesem Monat gibt es kein Ereignis.</translation>
    </message>
    <message>
        <source>{title}: {tale}</source>
        <translation>{title}: {tale}</translation>
    </message>
    <message>
        <source>{tale}</source>
        <translation>{tale}</translation>
    </message>
    <message>
        <source>{general} loses {men} men by it.</source>
        <translation>{general} verliert dadurch {men} Mann.</translation>
    </message>
    <message>
        <source>{general} gains {men} men by it.</source>
        <translation>{general} gewinnt dadurch {men} Mann.</translation>
    </message>
    <message>
        <source>Your estimate of {general} is now {after}, on {reports}.</source>
        <translation>Ihre Schätzung für {general} liegt nun bei {after} ({reports}).</translation>
    </message>
    <message>
        <source>That leaves {markers} at {place}.</source>
        <translation>Damit bleiben {markers} bei {place}.</translation>
    </message>
    <message>
        <source>The garrison of {place} changes by {change}%.</source>
        <translation>Die Besatzung von {place} ändert sich um {change} %.</translation>
    </message>
    <message>
        <source>{regiment}: seasoning {change}.</source>
        <translation>{regiment}: Erfahrung {change}.</translation>
    </message>
    <message>
        <source>{officer} is laid up.</source>
        <translation>{officer} liegt darnieder.</translation>
    </message>
    <message>
        <source>{regiment} cannot get away, and {men} more men are lost with it.</source>
        <translation>{regiment} kommt nicht davon, und weitere {men} Mann gehen damit verloren.</translation>
    </message>
    <message>
        <source>On average, this costs least or gains most.</source>
        <translation>Im Mittel kostet das am wenigsten oder bringt am meisten.</translation>
    </message>
    <message>
        <source>cool-headed</source>
        <translation>kaltblütig</translation>
    </message>
    <message>
        <source>loved by his men</source>
        <translation>bei seinen Leuten beliebt</translation>
    </message>
    <message>
        <source>careful of his men</source>
        <translation>um seine Leute besorgt</translation>
    </message>
    <message>
        <source>careless of his men</source>
        <translation>achtlos gegen seine Leute</translation>
    </message>
    <message>
        <source>stubborn</source>
        <translation>starrsinnig</translation>
    </message>
    <message>
        <source>venal</source>
        <translation>käuflich</translation>
    </message>
    <message>
        <source>lucky</source>
        <translation>vom Glück begünstigt</translation>
    </message>
    <message>
        <source>reckless of his life</source>
        <translation>tollkühn</translation>
    </message>
    <message>
        <source>punctual</source>
        <translation>pünktlich</translation>
    </message>
    <message>
        <source>dilatory</source>
        <translation>saumselig</translation>
    </message>
    <message>
        <source>well served by his scouts</source>
        <translation>von seinen Spähern gut bedient</translation>
    </message>
    <message>
        <source>skilled in sieges</source>
        <translation>belagerungskundig</translation>
    </message>
    <message>
        <source>persuasive</source>
        <translation>beredt</translation>
    </message>
    <message>
        <source>The story: officers and events</source>
        <translation>Die Geschichte: Offiziere und Ereignisse</translation>
    </message>
    <message>
        <source>general</source>
        <translation>General</translation>
    </message>
    <message>
        <source>governor</source>
        <translation>Kommandant</translation>
    </message>
    <message>
        <source>unhurt</source>
        <translation>unversehrt</translation>
    </message>
    <message>
        <source>wounded</source>
        <translation>verwundet</translation>
    </message>
    <message>
        <source>a prisoner</source>
        <translation>gefangen</translation>
    </message>
    <message>
        <source>killed</source>
        <translation>gefallen</translation>
    </message>
    <message>
        <source>without a command</source>
        <translation>ohne Kommando</translation>
    </message>
    <message>
        <source>events</source>
        <translation>Ereignisse</translation>
    </message>
    <message>
        <source>what has happened</source>
        <translation>das Geschehene</translation>
    </message>
    <message>
        <source>Officers&apos; traits</source>
        <translation>Eigenschaften der Offiziere</translation>
    </message>
    <message>
        <source>Officers and events</source>
        <translation>Offiziere und Ereignisse</translation>
    </message>
    <message>
        <source>An officer&apos;s fortune</source>
        <translation>Das Los eines Offiziers</translation>
    </message>
    <message>
        <source>A regiment&apos;s service</source>
        <translation>Der Dienst eines Regiments</translation>
    </message>
    <message>
        <source>Trait</source>
        <translation>Eigenschaft</translation>
    </message>
    <message>
        <source>A second trait</source>
        <translation>Eine zweite Eigenschaft</translation>
    </message>
    <message>
        <source>Mending</source>
        <translation>Genesung</translation>
    </message>
    <message>
        <source>Ransom</source>
        <translation>Lösegeld</translation>
    </message>
    <message>
        <source>Orders from afar</source>
        <translation>Befehle aus der Ferne</translation>
    </message>
    <message>
        <source>The month&apos;s event</source>
        <translation>Das Ereignis des Monats</translation>
    </message>
    <message>
        <source>How it turns out</source>
        <translation>Wie es ausgeht</translation>
    </message>
    <message>
        <source>trait</source>
        <translation>Eigenschaft</translation>
    </message>
    <message>
        <source>modifier</source>
        <translation>Modifikator</translation>
    </message>
    <message>
        <source>your generals</source>
        <translation>Ihre Generäle</translation>
    </message>
    <message>
        <source>his generals</source>
        <translation>seine Generäle</translation>
    </message>
    <message>
        <source>colonels of horse</source>
        <translation>Obersten der Reiterei</translation>
    </message>
    <message>
        <source>colonels of foot</source>
        <translation>Obersten des Fußvolks</translation>
    </message>
    <message>
        <source>governors</source>
        <translation>Kommandanten</translation>
    </message>
    <message>
        <source>a second trait at</source>
        <translation>eine zweite Eigenschaft ab</translation>
    </message>
    <message>
        <source>an order is misread at</source>
        <translation>ein Befehl wird missverstanden ab</translation>
    </message>
    <message>
        <source>points of march that it costs</source>
        <translation>Marschpunkte, die das kostet</translation>
    </message>
    <message>
        <source>percent of loss that puts an officer at risk</source>
        <translation>Prozent Verlust, ab denen ein Offizier in Gefahr ist</translation>
    </message>
    <message>
        <source>men lost, by the fifth</source>
        <translation>verlorene Leute, je Fünftel</translation>
    </message>
    <message>
        <source>defeated</source>
        <translation>geschlagen</translation>
    </message>
    <message>
        <source>a general&apos;s place</source>
        <translation>der Platz eines Generals</translation>
    </message>
    <message>
        <source>a wound mends at</source>
        <translation>eine Wunde heilt ab</translation>
    </message>
    <message>
        <source>a prisoner is ransomed at</source>
        <translation>ein Gefangener wird freigekauft ab</translation>
    </message>
    <message>
        <source>rungs for his last battle</source>
        <translation>Sprossen für seine letzte Schlacht</translation>
    </message>
    <message>
        <source>seasoning for a battle</source>
        <translation>Erfahrung für eine Schlacht</translation>
    </message>
    <message>
        <source>or for a victory</source>
        <translation>oder für einen Sieg</translation>
    </message>
    <message>
        <source>for a hard month</source>
        <translation>für einen harten Monat</translation>
    </message>
    <message>
        <source>needed to become normal</source>
        <translation>nötig, um normal zu werden</translation>
    </message>
    <message>
        <source>needed to become elite</source>
        <translation>nötig, um Elite zu werden</translation>
    </message>
    <message>
        <source>percent of recruits that lowers it</source>
        <translation>Prozent Rekruten, die es herabsetzen</translation>
    </message>
    <message>
        <source>percent of loss that costs a colour</source>
        <translation>Prozent Verlust, die eine Fahne kosten</translation>
    </message>
    <message>
        <source>an event is drawn at</source>
        <translation>ein Ereignis wird gezogen ab</translation>
    </message>
    <message>
        <source>Arrears of pay</source>
        <translation>Rückständiger Sold</translation>
    </message>
    <message>
        <source>The pay of {general}&apos;s army was months behind, and the men refused to fall in.</source>
        <translation>Der Sold war seit Monaten ausgeblieben, und die Leute von {general} weigerten sich anzutreten.</translation>
    </message>
    <message>
        <source>{town} was made to find the money, and did not forget it.</source>
        <translation>{town} musste das Geld aufbringen und vergaß es nicht.</translation>
    </message>
    <message>
        <source>Make {town} find the money</source>
        <translation>{town} soll das Geld aufbringen</translation>
    </message>
    <message>
        <source>Give them promises</source>
        <translation>Sie mit Versprechen abspeisen</translation>
    </message>
    <message>
        <source>He rode down the ranks with nothing but promises, and they cheered him.</source>
        <translation>Er ritt mit nichts als Versprechen die Reihen ab, und sie ließen ihn hochleben.</translation>
    </message>
    <message>
        <source>He offered promises, and many went home to think them over.</source>
        <translation>Er bot Versprechen, und viele gingen heim, um sie zu überdenken.</translation>
    </message>
    <message>
        <source>Camp fever</source>
        <translation>Lagerfieber</translation>
    </message>
    <message>
        <source>Fever broke out in the lines of {regiment}, and began to spread.</source>
        <translation>Bei {regiment} brach das Fieber aus und griff um sich.</translation>
    </message>
    <message>
        <source>{general} spent a week moving to clean ground, and it died down.</source>
        <translation>{general} verlegte das Lager, was eine Woche kostete, und das Fieber klang ab.</translation>
    </message>
    <message>
        <source>Shift the camp</source>
        <translation>Das Lager verlegen</translation>
    </message>
    <message>
        <source>Carry on</source>
        <translation>Weitermachen</translation>
    </message>
    <message>
        <source>{general} took no notice, and was lucky: it burnt itself out.</source>
        <translation>{general} achtete nicht darauf und hatte Glück: Es brannte von selbst aus.</translation>
    </message>
    <message>
        <source>{general} took no notice until it was in every tent.</source>
        <translation>{general} achtete nicht darauf, bis es in jedem Zelt war.</translation>
    </message>
    <message>
        <source>An intercepted letter</source>
        <translation>Ein abgefangener Brief</translation>
    </message>
    <message>
        <source>A deserter</source>
        <translation>Ein Überläufer</translation>
    </message>
    <message>
        <source>A sergeant came over from {foe}, with a great deal to say about his numbers.</source>
        <translation>Ein Feldwebel lief von {foe} über und wusste viel über dessen Stärke zu sagen.</translation>
    </message>
    <message>
        <source>{general} had him locked up unheard.</source>
        <translation>{general} ließ ihn ungehört einsperren.</translation>
    </message>
    <message>
        <source>Lock him up</source>
        <translation>Ihn einsperren</translation>
    </message>
    <message>
        <source>Believe him</source>
        <translation>Ihm glauben</translation>
    </message>
    <message>
        <source>{general} believed him, and every word was borne out.</source>
        <translation>{general} glaubte ihm, und jedes Wort bestätigte sich.</translation>
    </message>
    <message>
        <source>He was believed, and gone by morning. He had been sent, and now no report could be trusted.</source>
        <translation>Man glaubte ihm, und am Morgen war er fort. Er war geschickt worden, und nun war keiner Meldung mehr zu trauen.</translation>
    </message>
    <message>
        <source>A governor with a price</source>
        <translation>Ein käuflicher Kommandant</translation>
    </message>
    <message>
        <source>{governor}, who held {town}, let it be known that he had debts.</source>
        <translation>{governor}, der {town} hielt, ließ wissen, dass er Schulden habe.</translation>
    </message>
    <message>
        <source>{general} sent back that he was sorry to hear it.</source>
        <translation>{general} ließ antworten, das tue ihm leid.</translation>
    </message>
    <message>
        <source>Have nothing to do with it</source>
        <translation>Sich nicht darauf einlassen</translation>
    </message>
    <message>
        <source>Pay him from the men&apos;s chest</source>
        <translation>Ihn aus der Soldkasse bezahlen</translation>
    </message>
    <message>
        <source>The money went in by night, and the next night the town&apos;s granary burnt down.</source>
        <translation>Das Geld ging nachts hinein, und in der Nacht darauf brannte das Kornhaus der Stadt ab.</translation>
    </message>
    <message>
        <source>He kept the money, and the town too.</source>
        <translation>Er behielt das Geld und die Stadt dazu.</translation>
    </message>
    <message>
        <source>Clubmen</source>
        <translation>Bauern mit Knüppeln</translation>
    </message>
    <message>
        <source>The farmers about {town} gathered with clubs and scythes, swearing to keep out both armies.</source>
        <translation>Die Bauern um {town} rotteten sich mit Knüppeln und Sensen zusammen und schworen, beide Heere fernzuhalten.</translation>
    </message>
    <message>
        <source>{general} sat three days in a barn listening to them, and they went home half persuaded.</source>
        <translation>{general} hörte ihnen drei Tage lang in einer Scheune zu, und sie gingen halb überzeugt heim.</translation>
    </message>
    <message>
        <source>Hear their grievances</source>
        <translation>Ihre Klagen anhören</translation>
    </message>
    <message>
        <source>{officer} scattered them in an afternoon, and was cursed for it in every village.</source>
        <translation>{officer} trieb sie an einem Nachmittag auseinander und wurde dafür in jedem Dorf verflucht.</translation>
    </message>
    <message>
        <source>Scatter them</source>
        <translation>Sie auseinandertreiben</translation>
    </message>
    <message>
        <source>The river in flood</source>
        <translation>Hochwasser</translation>
    </message>
    <message>
        <source>The river rose in the night, and took the only bridge that would bear {general}&apos;s wagons.</source>
        <translation>Der Fluss stieg über Nacht und riss die einzige Brücke fort, die die Wagen von {general} getragen hätte.</translation>
    </message>
    <message>
        <source>The army sat on the bank until the water fell.</source>
        <translation>Das Heer saß am Ufer, bis das Wasser fiel.</translation>
    </message>
    <message>
        <source>Wait for it to fall</source>
        <translation>Warten, bis es fällt</translation>
    </message>
    <message>
        <source>Ford it</source>
        <translation>Hindurchwaten</translation>
    </message>
    <message>
        <source>The men crossed on a rope, up to their chins, and all came out.</source>
        <translation>Die Leute gingen bis zum Kinn an einem Seil hinüber, und alle kamen heraus.</translation>
    </message>
    <message>
        <source>They crossed on a rope, and the rope broke.</source>
        <translation>Sie gingen an einem Seil hinüber, und das Seil riss.</translation>
    </message>
    <message>
        <source>An order from the court</source>
        <translation>Ein Befehl vom Hof</translation>
    </message>
    <message>
        <source>An order came for {general} to give up some of his best men to another army.</source>
        <translation>An {general} erging der Befehl, einige seiner besten Leute an ein anderes Heer abzugeben.</translation>
    </message>
    <message>
        <source>He sent them, with a letter that was not answered.</source>
        <translation>Er schickte sie, mit einem Brief, der ohne Antwort blieb.</translation>
    </message>
    <message>
        <source>Obey</source>
        <translation>Gehorchen</translation>
    </message>
    <message>
        <source>Mislay the order</source>
        <translation>Den Befehl verlegen</translation>
    </message>
    <message>
        <source>He mislaid it, and the court forgot.</source>
        <translation>Er verlegte ihn, und der Hof vergaß die Sache.</translation>
    </message>
    <message>
        <source>He mislaid it. A second came, for twice as many, with an officer to see it done.</source>
        <translation>Er verlegte ihn. Ein zweiter kam, über doppelt so viele, samt einem Offizier, der darüber wachte.</translation>
    </message>
    <message>
        <source>A quarrel at supper</source>
        <translation>Streit beim Abendessen</translation>
    </message>
    <message>
        <source>Leave was refused, and {regiment} sulked for a month.</source>
        <translation>Es wurde ihm abgeschlagen, und bei {regiment} schmollte man einen Monat lang.</translation>
    </message>
    <message>
        <source>Forbid it</source>
        <translation>Es verbieten</translation>
    </message>
    <message>
        <source>Look the other way</source>
        <translation>Wegsehen</translation>
    </message>
    <message>
        <source>He disarmed his man behind the horse lines, and his soldiers talked of nothing else.</source>
        <translation>Er entwaffnete seinen Mann hinter den Pferdeleinen, und seine Soldaten sprachen von nichts anderem.</translation>
    </message>
    <message>
        <source>A convoy in the open</source>
        <translation>Ein ungedeckter Wagenzug</translation>
    </message>
    <message>
        <source>{officer} heard of a convoy on its way to {foe}, and begged to be let loose on it.</source>
        <translation>{officer} hörte von einem Wagenzug auf dem Weg zu {foe} und bat, darauf losgelassen zu werden.</translation>
    </message>
    <message>
        <source>{general} would not risk the horses.</source>
        <translation>{general} wollte die Pferde nicht aufs Spiel setzen.</translation>
    </message>
    <message>
        <source>Keep him in hand</source>
        <translation>Ihn zurückhalten</translation>
    </message>
    <message>
        <source>Let him go</source>
        <translation>Ihn reiten lassen</translation>
    </message>
    <message>
        <source>He was back in four days, with the wagons and their escort.</source>
        <translation>Nach vier Tagen war er zurück, mit den Wagen und ihrer Bedeckung.</translation>
    </message>
    <message>
        <source>The wagons were full of soldiers, and he was carried home.</source>
        <translation>Die Wagen steckten voller Soldaten, und man trug ihn heim.</translation>
    </message>
    <message>
        <source>A hanging matter</source>
        <translation>Ein Fall für den Galgen</translation>
    </message>
    <message>
        <source>Men of {regiment} robbed a shrine in {town}, and the townspeople wanted them hanged.</source>
        <translation>Leute von {regiment} beraubten ein Heiligtum in {town}, und die Bürger wollten sie hängen sehen.</translation>
    </message>
    <message>
        <source>{general} hanged two at the gate, and their friends deserted.</source>
        <translation>{general} ließ zwei am Tor hängen, und ihre Freunde liefen davon.</translation>
    </message>
    <message>
        <source>Hang them</source>
        <translation>Sie hängen</translation>
    </message>
    <message>
        <source>{officer} begged them off. His men loved him for it, and the town did not.</source>
        <translation>{officer} bat sie frei. Seine Leute liebten ihn dafür, die Stadt nicht.</translation>
    </message>
    <message>
        <source>Pardon them</source>
        <translation>Sie begnadigen</translation>
    </message>
    <message>
        <source>Swords for hire</source>
        <translation>Klingen zu vermieten</translation>
    </message>
    <message>
        <source>A band of foreigners, whom nobody had paid since the last war, offered themselves to {general}.</source>
        <translation>Eine Schar Fremder, die seit dem letzten Krieg niemand bezahlt hatte, bot sich {general} an.</translation>
    </message>
    <message>
        <source>He looked them over, and sent them on their way.</source>
        <translation>Er besah sie sich und schickte sie weiter.</translation>
    </message>
    <message>
        <source>Send them away</source>
        <translation>Sie fortschicken</translation>
    </message>
    <message>
        <source>He took them on, and {town} had to house them.</source>
        <translation>Er nahm sie an, und {town} musste sie beherbergen.</translation>
    </message>
    <message>
        <source>Billet them on {town}</source>
        <translation>Sie in {town} einquartieren</translation>
    </message>
    <message>
        <source>Friends behind the walls</source>
        <translation>Freunde hinter den Mauern</translation>
    </message>
    <message>
        <source>Some of the leading men of {town} wrote secretly to {general}, asking for a sign of his favour.</source>
        <translation>Einige der ersten Männer von {town} schrieben heimlich an {general} und baten um ein Zeichen seiner Gunst.</translation>
    </message>
    <message>
        <source>They got a civil answer, and nothing else.</source>
        <translation>Sie bekamen eine höfliche Antwort und sonst nichts.</translation>
    </message>
    <message>
        <source>Send a civil answer</source>
        <translation>Höflich antworten</translation>
    </message>
    <message>
        <source>Promise them the council</source>
        <translation>Ihnen den Rat versprechen</translation>
    </message>
    <message>
        <source>He promised them the town&apos;s offices, and they set to work on their neighbours.</source>
        <translation>Er versprach ihnen die Ämter der Stadt, und sie nahmen sich ihre Nachbarn vor.</translation>
    </message>
    <message>
        <source>His answer was found, and read aloud in the market place.</source>
        <translation>Seine Antwort wurde gefunden und auf dem Markt verlesen.</translation>
    </message>
    <message>
        <source>The miners&apos; offer</source>
        <translation>Das Angebot der Bergleute</translation>
    </message>
    <message>
        <source>Some miners in the ranks offered to dig under the walls of {town}.</source>
        <translation>Einige Bergleute unter den Soldaten erboten sich, die Mauern von {town} zu untergraben.</translation>
    </message>
    <message>
        <source>{general} did not like the look of the ground, and said no.</source>
        <translation>{general} traute dem Boden nicht und sagte nein.</translation>
    </message>
    <message>
        <source>It is too dangerous</source>
        <translation>Das ist zu gefährlich</translation>
    </message>
    <message>
        <source>Let them dig</source>
        <translation>Sie graben lassen</translation>
    </message>
    <message>
        <source>On the ninth night a tower sat down in the ditch.</source>
        <translation>In der neunten Nacht sank ein Turm in den Graben.</translation>
    </message>
    <message>
        <source>The garrison heard the picks, and let the moat in on them.</source>
        <translation>Die Besatzung hörte die Hacken und ließ das Grabenwasser auf sie ein.</translation>
    </message>
    <message>
        <source>Useless mouths</source>
        <translation>Unnütze Esser</translation>
    </message>
    <message>
        <source>{governor} turned the old and the poor out of {town}, to save bread, and they came to the lines.</source>
        <translation>{governor} wies die Alten und Armen aus {town}, um Brot zu sparen, und sie kamen an die Linien.</translation>
    </message>
    <message>
        <source>{general} fed them and let them through.</source>
        <translation>{general} gab ihnen zu essen und ließ sie durch.</translation>
    </message>
    <message>
        <source>Let them through</source>
        <translation>Sie durchlassen</translation>
    </message>
    <message>
        <source>{general} drove them back, and after two days in the ditch they were taken in again.</source>
        <translation>{general} trieb sie zurück, und nach zwei Tagen im Graben ließ man sie wieder ein.</translation>
    </message>
    <message>
        <source>Send them back</source>
        <translation>Sie zurückschicken</translation>
    </message>
    <message>
        <source>A shepherd&apos;s path</source>
        <translation>Der Pfad eines Schäfers</translation>
    </message>
    <message>
        <source>A shepherd told {general} that he knew a shorter way.</source>
        <translation>Ein Schäfer sagte {general}, er kenne einen kürzeren Weg.</translation>
    </message>
    <message>
        <source>He was thanked, and the army kept to the road.</source>
        <translation>Man dankte ihm, und das Heer blieb auf der Straße.</translation>
    </message>
    <message>
        <source>Keep to the road</source>
        <translation>Auf der Straße bleiben</translation>
    </message>
    <message>
        <source>Follow him</source>
        <translation>Ihm folgen</translation>
    </message>
    <message>
        <source>So he did, and it was fit for wagons.</source>
        <translation>So war es auch, und er taugte für Wagen.</translation>
    </message>
    <message>
        <source>It was an excellent way for sheep.</source>
        <translation>Für Schafe war es ein ausgezeichneter Weg.</translation>
    </message>
    <message>
        <source>A spy for sale</source>
        <translation>Ein Spion bietet sich an</translation>
    </message>
    <message>
        <source>An innkeeper offered to find out what lay behind the rumours of the enemy.</source>
        <translation>Ein Wirt erbot sich herauszufinden, was hinter den Gerüchten vom Feind steckte.</translation>
    </message>
    <message>
        <source>{general} thought that he asked too many questions himself.</source>
        <translation>{general} fand, er stelle selbst zu viele Fragen.</translation>
    </message>
    <message>
        <source>Show him out</source>
        <translation>Ihn hinauswerfen</translation>
    </message>
    <message>
        <source>Hire him</source>
        <translation>Ihn anwerben</translation>
    </message>
    <message>
        <source>He came back to say that the nearest army was a drove of cattle.</source>
        <translation>Er kam mit der Nachricht zurück, das nächste Heer sei eine Viehherde.</translation>
    </message>
    <message>
        <source>He took the money to the enemy, with all that he had seen in the camp.</source>
        <translation>Er trug das Geld zum Feind, samt allem, was er im Lager gesehen hatte.</translation>
    </message>
    <message>
        <source>The harvest calls</source>
        <translation>Die Ernte ruft</translation>
    </message>
    <message>
        <source>The men from about {town} asked leave to go home and get the harvest in.</source>
        <translation>Die Leute aus der Gegend von {town} baten um Urlaub, um die Ernte einzubringen.</translation>
    </message>
    <message>
        <source>{general} let them go. Few came back, but their fathers spoke well of him.</source>
        <translation>{general} ließ sie gehen. Wenige kamen wieder, aber ihre Väter sprachen gut von ihm.</translation>
    </message>
    <message>
        <source>Let them go</source>
        <translation>Sie gehen lassen</translation>
    </message>
    <message>
        <source>Refuse</source>
        <translation>Ablehnen</translation>
    </message>
    <message>
        <source>{general} refused, and they stayed, grumbling.</source>
        <translation>{general} lehnte ab, und sie blieben murrend.</translation>
    </message>
    <message>
        <source>{general} refused, and they went all the same.</source>
        <translation>{general} lehnte ab, und sie gingen trotzdem.</translation>
    </message>
    <message>
        <source>Damp powder</source>
        <translation>Feuchtes Pulver</translation>
    </message>
    <message>
        <source>The rain got into {general}&apos;s powder wagons.</source>
        <translation>Der Regen drang in die Pulverwagen von {general}.</translation>
    </message>
    <message>
        <source>The army waited while it was spread out on sheets in a barn.</source>
        <translation>Das Heer wartete, während es in einer Scheune auf Laken ausgebreitet lag.</translation>
    </message>
    <message>
        <source>Halt and dry it</source>
        <translation>Halten und es trocknen</translation>
    </message>
    <message>
        <source>Dry it by the fire</source>
        <translation>Es am Feuer trocknen</translation>
    </message>
    <message>
        <source>It was dried by the camp fires, by men who did not breathe.</source>
        <translation>Es wurde an den Lagerfeuern getrocknet, von Männern, die nicht atmeten.</translation>
    </message>
    <message>
        <source>It was dried by the camp fires, and the noise was heard ten miles off.</source>
        <translation>Es wurde an den Lagerfeuern getrocknet, und man hörte es zehn Meilen weit.</translation>
    </message>
    <message>
        <source>A challenge</source>
        <translation>Eine Herausforderung</translation>
    </message>
    <message>
        <source>A champion rode out from {foe}&apos;s camp and called for any man who dared, and {officer} reached for his helmet.</source>
        <translation>Ein Kämpe ritt aus dem Lager von {foe} und rief nach einem, der es wage, und {officer} griff nach seinem Helm.</translation>
    </message>
    <message>
        <source>{general} held him back, and the fellow jeered until dusk.</source>
        <translation>{general} hielt ihn zurück, und der Kerl höhnte bis zur Dämmerung.</translation>
    </message>
    <message>
        <source>Hold him back</source>
        <translation>Ihn zurückhalten</translation>
    </message>
    <message>
        <source>Let him fight</source>
        <translation>Ihn kämpfen lassen</translation>
    </message>
    <message>
        <source>He came back leading the other man&apos;s horse.</source>
        <translation>Er kam zurück und führte das Pferd des anderen am Zügel.</translation>
    </message>
    <message>
        <source>His horse came back first.</source>
        <translation>Sein Pferd kam als Erstes zurück.</translation>
    </message>
    <message>
        <source>The goods of the beaten</source>
        <translation>Die Habe der Geschlagenen</translation>
    </message>
    <message>
        <source>After the battle {general}&apos;s men had more booty than they could march with.</source>
        <translation>Nach der Schlacht hatten die Leute von {general} mehr Beute, als sie tragen konnten.</translation>
    </message>
    <message>
        <source>He gave them three days to sell it.</source>
        <translation>Er gab ihnen drei Tage, sie zu verkaufen.</translation>
    </message>
    <message>
        <source>Hold a fair</source>
        <translation>Einen Markt abhalten</translation>
    </message>
    <message>
        <source>He had it burnt, and some who had hidden theirs slipped off home with it.</source>
        <translation>Er ließ sie verbrennen, und manche, die ihren Teil versteckt hatten, stahlen sich damit heim.</translation>
    </message>
    <message>
        <source>Burn it</source>
        <translation>Sie verbrennen</translation>
    </message>
    <message>
        <source>Volunteers</source>
        <translation>Freiwillige</translation>
    </message>
    <message>
        <source>News of the victory brought younger sons riding in to {general} from all sides.</source>
        <translation>Die Kunde vom Sieg ließ jüngere Söhne von allen Seiten zu {general} reiten.</translation>
    </message>
    <message>
        <source>A preacher</source>
        <translation>Ein Prediger</translation>
    </message>
    <message>
        <source>A wandering preacher told {town} that heaven was with {general}, and was believed.</source>
        <translation>Ein Wanderprediger verkündete in {town}, der Himmel sei mit {general}, und man glaubte ihm.</translation>
    </message>
    <message>
        <source>A drillmaster</source>
        <translation>Ein Exerziermeister</translation>
    </message>
    <message>
        <source>{officer} found an old soldier of the foreign wars, who drilled {regiment} from dawn to dark.</source>
        <translation>{officer} fand einen alten Soldaten aus fremden Kriegen, der {regiment} von früh bis spät exerzieren ließ.</translation>
    </message>
    <message>
        <source>A thousand pairs of shoes</source>
        <translation>Tausend Paar Schuhe</translation>
    </message>
    <message>
        <source>The shoes that {general} had asked for in every letter came at last, and most were pairs.</source>
        <translation>Die Schuhe, um die {general} in jedem Brief gebeten hatte, kamen endlich, und die meisten waren Paare.</translation>
    </message>
    <message>
        <source>A fall from a horse</source>
        <translation>Ein Sturz vom Pferd</translation>
    </message>
    <message>
        <source>{officer} wagered that his mare could clear a mill race, and was carried home on a gate.</source>
        <translation>{officer} wettete, seine Stute setze über einen Mühlgraben, und wurde auf einem Gatter heimgetragen.</translation>
    </message>
    <message>
        <source>A hidden granary</source>
        <translation>Ein verstecktes Kornlager</translation>
    </message>
    <message>
        <source>Foragers of {regiment} found a year&apos;s corn walled up in a cellar, and men who had left the army came back to eat it.</source>
        <translation>Furiere von {regiment} fanden das Korn eines Jahres in einem Keller vermauert, und Entlaufene kamen zurück, um mitzuessen.</translation>
    </message>
    <message>
        <source>A hard frost</source>
        <translation>Strenger Frost</translation>
    </message>
    <message>
        <source>It froze so hard that {general}&apos;s sentries were found dead at their posts.</source>
        <translation>Es fror so hart, dass man die Wachen von {general} tot auf ihren Posten fand.</translation>
    </message>
    <message>
        <source>A lampoon</source>
        <translation>Eine Schmähschrift</translation>
    </message>
    <message>
        <source>A ballad about {general} and a miller&apos;s wife was printed in {town}, and sung everywhere.</source>
        <translation>In {town} wurde ein Lied über {general} und eine Müllersfrau gedruckt und überall gesungen.</translation>
    </message>
    <message>
        <source>A hairy star</source>
        <translation>Ein Haarstern</translation>
    </message>
    <message>
        <source>A comet stood over {town} for nine nights, and the people there took it for a warning against {general}.</source>
        <translation>Neun Nächte stand ein Komet über {town}, und die Leute dort nahmen ihn als Warnung vor {general}.</translation>
    </message>
    <message>
        <source>A surveyor&apos;s map</source>
        <translation>Die Karte eines Landmessers</translation>
    </message>
    <message>
        <source>A surveyor brought {general} a true map of the district, which showed that no army could be where one was said to be.</source>
        <translation>Ein Landmesser brachte {general} eine genaue Karte der Gegend, nach der kein Heer dort stehen konnte, wo eines stehen sollte.</translation>
    </message>
    <message>
        <source>Bread by night</source>
        <translation>Brot bei Nacht</translation>
    </message>
    <message>
        <source>On a dark night a string of mules got through the lines into {town}.</source>
        <translation>In einer dunklen Nacht kam ein Zug Maultiere durch die Linien nach {town}.</translation>
    </message>
    <message>
        <source>Faint hearts</source>
        <translation>Verzagte Herzen</translation>
    </message>
    <message>
        <source>After the defeat, the best families of {town} remembered that they had cousins on the other side.</source>
        <translation>Nach der Niederlage besannen sich die ersten Familien von {town} auf ihre Vettern auf der anderen Seite.</translation>
    </message>
    <message>
        <source>Mutiny in the other camp</source>
        <translation>Meuterei im anderen Lager</translation>
    </message>
    <message>
        <source>Word came that {general}&apos;s men had mutinied for their pay, and that he had not got them all back.</source>
        <translation>Es kam die Nachricht, die Leute von {general} hätten um ihren Sold gemeutert, und er habe nicht alle wiederbekommen.</translation>
    </message>
    <message>
        <source>The flux</source>
        <translation>Die Ruhr</translation>
    </message>
    <message>
        <source>Green apples and bad water did {general} more harm that month than any patrol.</source>
        <translation>Grüne Äpfel und schlechtes Wasser schadeten {general} in jenem Monat mehr als jede Streife.</translation>
    </message>
    <message>
        <source>Foreign gold</source>
        <translation>Fremdes Gold</translation>
    </message>
    <message>
        <source>A chest of foreign gold reached {general}, and his drums were soon beating for recruits.</source>
        <translation>Eine Truhe fremden Goldes erreichte {general}, und bald ließ er die Werbetrommel rühren.</translation>
    </message>
    <message>
        <source>A village burnt</source>
        <translation>Ein Dorf in Flammen</translation>
    </message>
    <message>
        <source>{general}&apos;s foragers burnt a village for hiding its pigs, and the smoke was seen from {town}.</source>
        <translation>Die Furiere von {general} brannten ein Dorf nieder, weil es seine Schweine versteckt hatte, und in {town} sah man den Rauch.</translation>
    </message>
    <message>
        <source>Fair words</source>
        <translation>Schöne Worte</translation>
    </message>
    <message>
        <source>A grand review</source>
        <translation>Eine große Heerschau</translation>
    </message>
    <message>
        <source>{general} drew up his whole army for a visitor to admire, and one of the crowd was counting for {foe}.</source>
        <translation>{general} ließ sein ganzes Heer für einen Gast aufmarschieren, und einer in der Menge zählte für {foe} mit.</translation>
    </message>
    <message>
        <source>False camp fires</source>
        <translation>Falsche Lagerfeuer</translation>
    </message>
    <message>
        <source>{general} had men marched round and round a hill, until {foe}&apos;s scouts no longer knew what they had seen.</source>
        <translation>{general} ließ Leute wieder und wieder um einen Hügel marschieren, bis die Späher von {foe} nicht mehr wussten, was sie gesehen hatten.</translation>
    </message>
    <message>
        <source>A raid on the horse lines</source>
        <translation>Überfall auf die Pferdeleinen</translation>
    </message>
    <message>
        <source>A party of {general}&apos;s rode all night, fell on an outpost of {foe}&apos;s at dawn, and was gone before the alarm.</source>
        <translation>Ein Trupp von {general} ritt die ganze Nacht, überfiel im Morgengrauen einen Vorposten von {foe} und war vor dem Alarm fort.</translation>
    </message>
    <message>
        <source>Men for the walls</source>
        <translation>Männer für die Mauern</translation>
    </message>
    <message>
        <source>{general} pressed every apprentice in {town} into its garrison.</source>
        <translation>{general} presste jeden Lehrjungen von {town} in die Besatzung.</translation>
    </message>
    <message>
        <source>{general} lost no time, and was on {other} before he knew it.</source>
        <translation>{general} verlor keine Zeit und fiel über {other} her, ehe dieser sich&apos;s versah.</translation>
    </message>
    <message>
        <source>{place} is added to the list</source>
        <translation>Auch {place} ist gewonnen</translation>
    </message>
    <message>
        <source>Neither will strike</source>
        <translation>Keiner schlägt zu</translation>
    </message>
    <message>
        <source>He had gained {places}.</source>
        <translation>Gewonnen hatte er {places}.</translation>
    </message>
    <message>
        <source>He had lost {places}.</source>
        <translation>Verloren hatte er {places}.</translation>
    </message>
    <message>
        <source>Without a battle, it had cost {men}.</source>
        <translation>Ohne eine Schlacht hatte es {men} gekostet.</translation>
    </message>
    <message>
        <source>{general} found himself face to face with {other} {where}.</source>
        <translation>{general} sah sich {where} {other} gegenüber.</translation>
    </message>
    <message>
        <source>The armies of {general} and {other} met {where}.</source>
        <translation>Die Heere von {general} und {other} trafen {where} aufeinander.</translation>
    </message>
    <message>
        <source>The enemy&apos;s outposts were chased home, and {general} now put the enemy&apos;s strength at {estimate}.</source>
        <translation>Die Vorposten des Feindes wurden zurückgeworfen, und {general} schätzte ihn nun auf {estimate}.</translation>
    </message>
    <message>
        <source>{general} won the little war of patrols, and put the enemy at {estimate}.</source>
        <translation>{general} gewann den Kleinkrieg der Patrouillen und schätzte den Feind nun auf {estimate}.</translation>
    </message>
    <message>
        <source>{general} saw {regiment} run, for all that {officer} could do.</source>
        <translation>{general} sah {regiment} davonlaufen, was immer {officer} auch tat.</translation>
    </message>
    <message>
        <source>{other}&apos;s line cracked when {regiment} ran.</source>
        <translation>Die Linie von {other} bekam einen Riss, als {regiment} davonlief.</translation>
    </message>
    <message>
        <source>Among the enemy, {regiment} had soon had enough.</source>
        <translation>Beim Feind hatte {regiment} bald genug.</translation>
    </message>
    <message>
        <source>{officer} broke {other} with his troopers, and kept them in hand for more.</source>
        <translation>{officer} warf {other} und hielt seine Reiter für den nächsten Angriff beisammen.</translation>
    </message>
    <message>
        <source>The men of {regiment} buried {officer} the next day.</source>
        <translation>{regiment} begrub {officer} am nächsten Tag.</translation>
    </message>
    <message>
        <source>{officer} gave up his sword, and {regiment} came back without him.</source>
        <translation>{officer} gab seinen Degen ab, und {regiment} kehrte ohne ihn heim.</translation>
    </message>
    <message>
        <source>{general} came before {place}, whose governor, {officer}, held it against him.</source>
        <translation>{general} erschien vor {place}, das {officer} gegen ihn hielt.</translation>
    </message>
    <message>
        <source>The country about {place} rose against {general}.</source>
        <translation>Das Land um {place} erhob sich gegen {general}.</translation>
    </message>
    <message>
        <source>Round {place} the villagers were taking up arms against {general}.</source>
        <translation>Um {place} griffen die Dörfler gegen {general} zu den Waffen.</translation>
    </message>
    <message>
        <source>events before one comes again</source>
        <translation>Ereignisse, bis eines wiederkehrt</translation>
    </message>
    <message>
        <source>steps to an event&apos;s town</source>
        <translation>Schritte bis zur Stadt eines Ereignisses</translation>
    </message>
    <message>
        <source>months that are long in the field</source>
        <translation>Monate, die als lang im Feld gelten</translation>
    </message>
    <message>
        <source>A patrol under {officer} stopped a pedlar, and found in his boot a letter from {foe}, with a list of his regiments.</source>
        <translation>Eine Streife von {officer} hielt einen Hausierer an und fand in seinem Stiefel einen Brief von {foe} mit einer Liste seiner Truppen.</translation>
    </message>
    <message>
        <source>{officer} was called a coward by a brother officer at {general}&apos;s own table, and asked leave to settle it.</source>
        <translation>{officer} wurde an der Tafel von {general} ein Feigling genannt und bat, die Sache austragen zu dürfen.</translation>
    </message>
    <message>
        <source>{officer} was run through the thigh at the second pass.</source>
        <translation>Beim zweiten Gang wurde {officer} der Schenkel durchstoßen.</translation>
    </message>
    <message>
        <source>{general} courted {town} with talk of old liberties and a new market, and found listeners.</source>
        <translation>{general} versprach {town} die alten Freiheiten und einen neuen Markt, und er fand Gehör.</translation>
    </message>
    <message>
        <source>The end of the campaign</source>
        <translation>Das Ende des Feldzugs</translation>
    </message>
    <message>
        <source>His army had fought {battles} and won {won}, and the war had cost it {men}.</source>
        <translation>Sein Heer hatte {battles} geschlagen und {won} gewonnen, und der Krieg hatte es {men} gekostet.</translation>
    </message>
    <message>
        <source>In {general}&apos;s army, a commander ({corps}) escapes the rout.</source>
        <translation>Im Heer von {general}: Ein Befehlshaber ({corps}) entkommt der Flucht.</translation>
    </message>
    <message>
        <source>In {general}&apos;s army, a commander ({corps}) falls.</source>
        <translation>Im Heer von {general}: Ein Befehlshaber ({corps}) fällt.</translation>
    </message>
    <message>
        <source>from the saddle</source>
        <translation>aus dem Sattel</translation>
    </message>
    <message>
        <source>the enemy has far more horse</source>
        <translation>der Feind hat weit mehr Reiterei</translation>
    </message>
    <message>
        <source>his lead in horse that counts as that, in percent of the army</source>
        <translation>sein dafür nötiger Vorsprung an Reitern, in Prozent des Heeres</translation>
    </message>
    <message>
        <source>no foot to rally behind</source>
        <translation>kein Fußvolk als Rückhalt</translation>
    </message>
    <message>
        <source>the foot that horse need, in percent of the army</source>
        <translation>das Fußvolk, das Reiter brauchen, in Prozent des Heeres</translation>
    </message>
    <message>
        <source>The workbook is damaged, or was cut short. Save it again from your spreadsheet.</source>
        <translation>Die Arbeitsmappe ist beschädigt oder unvollständig. Speichern Sie sie in Ihrer Tabellenkalkulation erneut.</translation>
    </message>
    <message>
        <source>The workbook is locked with a password. Save a copy without one, or copy and paste its cells.</source>
        <translation>Die Arbeitsmappe ist mit einem Passwort geschützt. Speichern Sie eine Kopie ohne Passwort, oder kopieren Sie die Zellen und fügen Sie sie ein.</translation>
    </message>
    <message>
        <source>This is not a workbook in the format .xlsx or .ods. Save it as one, or copy and paste its cells.</source>
        <translation>Dies ist keine Arbeitsmappe im Format .xlsx oder .ods. Speichern Sie die Datei in einem davon, oder kopieren Sie die Zellen und fügen Sie sie ein.</translation>
    </message>
    <message>
        <source>This is in Excel&apos;s old format. Save it as .xlsx, or copy and paste its cells.</source>
        <translation>Die Datei hat Excels altes Format. Speichern Sie sie als .xlsx, oder kopieren Sie die Zellen und fügen Sie sie ein.</translation>
    </message>
    <message>
        <source>A workbook may have {most} sheets and {limit} cells at most. Copy and paste the roster&apos;s cells.</source>
        <translation>Eine Arbeitsmappe darf höchstens {most} Blätter und {limit} Zellen haben. Kopieren Sie die Zellen der Armeeliste und fügen Sie sie ein.</translation>
    </message>
    <message>
        <source>The sheet is too large. The limit is {rows_limit} rows, {columns_limit} columns, {most} cells and {limit} MB of text.</source>
        <translation>Das Blatt ist zu groß. Die Grenze liegt bei {rows_limit} Zeilen, {columns_limit} Spalten, {most} Zellen und {limit} MB Text.</translation>
    </message>
    <message>
        <source>There is no row of headings. A roster needs the columns Regiment, Type and Men.</source>
        <translation>Es gibt keine Kopfzeile. Eine Armeeliste braucht die Spalten Regiment, Type und Men.</translation>
    </message>
    <message>
        <source>A formula in this row gives the error {text}</source>
        <translation>Eine Formel in dieser Zeile ergibt den Fehler {text}</translation>
    </message>
    <message>
        <source>The formula {text} has no saved value. Open the workbook in a spreadsheet, recalculate it, and save it.</source>
        <translation>Für die Formel {text} ist kein Wert gespeichert. Öffnen Sie die Arbeitsmappe in einer Tabellenkalkulation, berechnen Sie sie neu und speichern Sie sie.</translation>
    </message>
    <message>
        <source>This row has only the name &quot;{text}&quot;. If it is a regiment, give it a type and men. If it heads a corps, put a colon after it.</source>
        <translation>Diese Zeile enthält nur den Namen „{text}“. Falls es ein Regiment ist, tragen Sie Typ und Stärke ein. Falls es die Überschrift eines Korps ist, setzen Sie einen Doppelpunkt dahinter.</translation>
    </message>
    <message>
        <source>{general} has mustered the army of {invader} at {camp}. Beyond the {river} lies {capital}, where {foe} is raising the country. It must fall, with every strong place that guards it.</source>
        <translation>{general} hat das Heer {invader} bei {camp} gemustert. Jenseits der {river} liegt {capital}, wo {foe} das Land aufbietet. Die Stadt muss fallen, und mit ihr jeder feste Platz, der sie deckt.</translation>
    </message>
    <message>
        <source>{general} has mustered the army at {camp}. Somewhere beyond the {river}, {foe} is raising men for {invader}, and the free towns of {town} and {other} have yet to choose a side.</source>
        <translation>{general} hat das Heer bei {camp} gemustert. Irgendwo jenseits der {river} wirbt {foe} im Namen {invader} Truppen an, und die freien Städte {town} und {other} haben sich noch für keine Seite entschieden.</translation>
    </message>
    <message>
        <source>The {river}</source>
        <translation>Die {river}</translation>
    </message>
    <message>
        <source>{name} Forest</source>
        <translation>Forst von {name}</translation>
    </message>
    <message>
        <source>{name} Wood</source>
        <translation>Wald von {name}</translation>
    </message>
    <message>
        <source>{name} Chase</source>
        <translation>Wildbann {name}</translation>
    </message>
    <message>
        <source>{name} Moss</source>
        <translation>Moor von {name}</translation>
    </message>
    <message>
        <source>{name} Fen</source>
        <translation>Bruch von {name}</translation>
    </message>
    <message>
        <source>{name} Mere</source>
        <translation>Weiher von {name}</translation>
    </message>
    <message>
        <source>Lake {name}</source>
        <translation>See von {name}</translation>
    </message>
    <message>
        <source>{name} Heights</source>
        <translation>Höhen von {name}</translation>
    </message>
    <message>
        <source>{name} Hills</source>
        <translation>Hügel von {name}</translation>
    </message>
    <message>
        <source>{name} Fells</source>
        <translation>Berge von {name}</translation>
    </message>
    <message>
        <source>The Gulf of {name}</source>
        <translation>Golf von {name}</translation>
    </message>
    <message>
        <source>{name} Bay</source>
        <translation>Bucht von {name}</translation>
    </message>
    <message>
        <source>{name} Sound</source>
        <translation>Sund von {name}</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Blau</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>Gelb</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Grün</translation>
    </message>
    <message>
        <source>White</source>
        <translation>Weiß</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Rot</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>Schwarz</translation>
    </message>
    <message>
        <source>Grey</source>
        <translation>Grau</translation>
    </message>
    <message>
        <source>Tawny</source>
        <translation>Braun</translation>
    </message>
    <message>
        <source>{general}&apos;s Household</source>
        <translation>Gefolge {general}</translation>
    </message>
    <message>
        <source>{second}&apos;s Knights</source>
        <translation>Ritter {second}</translation>
    </message>
    <message>
        <source>{town} Sergeants</source>
        <translation>Knechte {town}</translation>
    </message>
    <message>
        <source>The {colour} Company</source>
        <translation>Fähnlein {colour}</translation>
    </message>
    <message>
        <source>{town} Spears</source>
        <translation>Spießer {town}</translation>
    </message>
    <message>
        <source>{town} Levy</source>
        <translation>Aufgebot {town}</translation>
    </message>
    <message>
        <source>{town} Archers</source>
        <translation>Bogenschützen {town}</translation>
    </message>
    <message>
        <source>The Engines</source>
        <translation>Das Wurfzeug</translation>
    </message>
    <message>
        <source>{general}&apos;s Knights</source>
        <translation>Ritter {general}</translation>
    </message>
    <message>
        <source>The {colour} Riders</source>
        <translation>Reiterbanner {colour}</translation>
    </message>
    <message>
        <source>Border Riders</source>
        <translation>Grenzreiter</translation>
    </message>
    <message>
        <source>The Old {colour} Guard</source>
        <translation>Garde Alt-{colour}</translation>
    </message>
    <message>
        <source>{second}&apos;s Archers</source>
        <translation>Bogenschützen {second}</translation>
    </message>
    <message>
        <source>{general}&apos;s Engines</source>
        <translation>Wurfzeug {general}</translation>
    </message>
    <message>
        <source>{general}&apos;s Riders</source>
        <translation>Reisige {general}</translation>
    </message>
    <message>
        <source>{general}&apos;s Spears</source>
        <translation>Spießer {general}</translation>
    </message>
    <message>
        <source>The Duchy of {town}</source>
        <translation>Das Herzogtum {town}</translation>
    </message>
    <message>
        <source>The County of {town}</source>
        <translation>Die Grafschaft {town}</translation>
    </message>
    <message>
        <source>The Earldom of {town}</source>
        <translation>Die Landgrafschaft {town}</translation>
    </message>
    <message>
        <source>The Kingdom of {town}</source>
        <translation>Das Königreich {town}</translation>
    </message>
    <message>
        <source>The March of {town}</source>
        <translation>Die Mark {town}</translation>
    </message>
    <message>
        <source>the Emperor</source>
        <translation>des Kaisers</translation>
    </message>
    <message>
        <source>the Pretender</source>
        <translation>des Prätendenten</translation>
    </message>
    <message>
        <source>the King</source>
        <translation>des Königs</translation>
    </message>
    <message>
        <source>the rebel barons</source>
        <translation>der aufständischen Barone</translation>
    </message>
    <message>
        <source>{general}&apos;s Cuirassiers</source>
        <translation>Kürassiere {general}</translation>
    </message>
    <message>
        <source>{second}&apos;s Horse</source>
        <translation>Reiterregiment {second}</translation>
    </message>
    <message>
        <source>{town} Hussars</source>
        <translation>Husaren {town}</translation>
    </message>
    <message>
        <source>The Grenadiers</source>
        <translation>Die Grenadiere</translation>
    </message>
    <message>
        <source>The {colour} Regiment</source>
        <translation>Regiment {colour}</translation>
    </message>
    <message>
        <source>{town} Fusiliers</source>
        <translation>Füsiliere {town}</translation>
    </message>
    <message>
        <source>{town} Militia</source>
        <translation>Miliz {town}</translation>
    </message>
    <message>
        <source>{town} Light Infantry</source>
        <translation>Jäger {town}</translation>
    </message>
    <message>
        <source>The Artillery</source>
        <translation>Die Artillerie</translation>
    </message>
    <message>
        <source>The {colour} Horse</source>
        <translation>Reiterregiment {colour}</translation>
    </message>
    <message>
        <source>Border Hussars</source>
        <translation>Grenzhusaren</translation>
    </message>
    <message>
        <source>The Guard</source>
        <translation>Die Garde</translation>
    </message>
    <message>
        <source>{town} Regiment</source>
        <translation>Regiment {town}</translation>
    </message>
    <message>
        <source>{second}&apos;s Fusiliers</source>
        <translation>Füsiliere {second}</translation>
    </message>
    <message>
        <source>The Free Corps</source>
        <translation>Das Freikorps</translation>
    </message>
    <message>
        <source>{general}&apos;s Artillery</source>
        <translation>Artillerie {general}</translation>
    </message>
    <message>
        <source>{general}&apos;s Horse</source>
        <translation>Reiterregiment {general}</translation>
    </message>
    <message>
        <source>{general}&apos;s Fusiliers</source>
        <translation>Füsiliere {general}</translation>
    </message>
    <message>
        <source>The Electorate of {town}</source>
        <translation>Das Kurfürstentum {town}</translation>
    </message>
    <message>
        <source>The Principality of {town}</source>
        <translation>Das Fürstentum {town}</translation>
    </message>
    <message>
        <source>The Margraviate of {town}</source>
        <translation>Die Markgrafschaft {town}</translation>
    </message>
    <message>
        <source>The Province of {town}</source>
        <translation>Die Provinz {town}</translation>
    </message>
    <message>
        <source>the Coalition</source>
        <translation>der Koalition</translation>
    </message>
    <message>
        <source>the Empress</source>
        <translation>der Kaiserin</translation>
    </message>
    <message>
        <source>the Elector</source>
        <translation>des Kurfürsten</translation>
    </message>
    <message>
        <source>{general}&apos;s Lifeguard</source>
        <translation>Leibgarde {general}</translation>
    </message>
    <message>
        <source>{town} Harquebusiers</source>
        <translation>Arkebusiere {town}</translation>
    </message>
    <message>
        <source>{town} Dragoons</source>
        <translation>Dragoner {town}</translation>
    </message>
    <message>
        <source>Commanded Shot</source>
        <translation>Kommandierte Musketiere</translation>
    </message>
    <message>
        <source>The Train</source>
        <translation>Die Artillerie</translation>
    </message>
    <message>
        <source>The Old {colour} Foot</source>
        <translation>Regiment Alt-{colour}</translation>
    </message>
    <message>
        <source>{second}&apos;s Foot</source>
        <translation>Fußregiment {second}</translation>
    </message>
    <message>
        <source>{general}&apos;s Guns</source>
        <translation>Geschütze {general}</translation>
    </message>
    <message>
        <source>{general}&apos;s Dragoons</source>
        <translation>Dragoner {general}</translation>
    </message>
    <message>
        <source>{general}&apos;s Foot</source>
        <translation>Fußregiment {general}</translation>
    </message>
    <message>
        <source>The Bishopric of {town}</source>
        <translation>Das Bistum {town}</translation>
    </message>
    <message>
        <source>the League</source>
        <translation>der Liga</translation>
    </message>
    <message>
        <source>the Confederates</source>
        <translation>der Konföderierten</translation>
    </message>
    <message>
        <source>A host is said to be on its way from {from} toward {place}.</source>
        <translation>Ein Heer soll von {from} gegen {place} im Anmarsch sein.</translation>
    </message>
    <message>
        <source>The other rumours die away.</source>
        <translation>Die übrigen Gerüchte verstummen.</translation>
    </message>
    <message>
        <source>Nobody has found the enemy, and he comes down on {place} from {from} with every man.</source>
        <translation>Niemand hat den Feind gefunden, und er stößt mit allen Mann von {from} auf {place} herab.</translation>
    </message>
    <message>
        <source>You have lost touch with {general}, who was last seen at {place}.</source>
        <translation>Sie haben die Fühlung mit {general} verloren; zuletzt stand er bei {place}.</translation>
    </message>
    <message>
        <source>{general} may be at {place}: {percent}%.</source>
        <translation>{general} kann bei {place} sein: {percent} %.</translation>
    </message>
    <message>
        <source>There is no sign of {general} at {place}.</source>
        <translation>Bei {place} fehlt von {general} jede Spur.</translation>
    </message>
    <message>
        <source>{general} is seen again, at {place}.</source>
        <translation>{general} wird wieder gesehen, bei {place}.</translation>
    </message>
    <message>
        <source>{general} is truly at {place}.</source>
        <translation>{general} steht in Wahrheit bei {place}.</translation>
    </message>
    <message>
        <source>For a false trail, suppose that {general} were at {place}.</source>
        <translation>Für eine falsche Spur sei angenommen, {general} stünde bei {place}.</translation>
    </message>
    <message>
        <source>That brings {general} to {place}, unseen.</source>
        <translation>Das bringt {general} ungesehen nach {place}.</translation>
    </message>
    <message>
        <source>Prisoners say that {general} is making for {place}.</source>
        <translation>Gefangene sagen, {general} ziehe auf {place}.</translation>
    </message>
    <message>
        <source>Prisoners say that {general} has come for your army.</source>
        <translation>Gefangene sagen, {general} habe es auf Ihre Armee abgesehen.</translation>
    </message>
    <message>
        <source>A host is on its way, and {place} ({markers}) is the best place in reach to look. Found early, it is weaker.</source>
        <translation>Ein Heer ist im Anmarsch, und in Reichweite sucht man am besten bei {place} ({markers}). Früh gefunden ist es schwächer.</translation>
    </message>
    <message>
        <source>{place} is the best place in reach to look for {general}.</source>
        <translation>In Reichweite sucht man {general} am besten bei {place}.</translation>
    </message>
    <message>
        <source>The raiders at {place} will prey on your line until they are cleared.</source>
        <translation>Die Freischärler bei {place} lauern an Ihrer Linie, bis sie vertrieben sind.</translation>
    </message>
    <message>
        <source>The fog: finding the enemy, and losing him</source>
        <translation>Der Nebel: den Feind finden und verlieren</translation>
    </message>
    <message>
        <source>A host on its way</source>
        <translation>Ein Heer im Anmarsch</translation>
    </message>
    <message>
        <source>Losing touch</source>
        <translation>Verlust der Fühlung</translation>
    </message>
    <message>
        <source>The host&apos;s way in</source>
        <translation>Der Anmarschweg des Heeres</translation>
    </message>
    <message>
        <source>What the host wants</source>
        <translation>Was das Heer will</translation>
    </message>
    <message>
        <source>The true march</source>
        <translation>Der wahre Marsch</translation>
    </message>
    <message>
        <source>months until a later host is due</source>
        <translation>Monate, bis ein späteres Heer fällig ist</translation>
    </message>
    <message>
        <source>most stacks on its trail</source>
        <translation>höchstens Stapel auf seiner Spur</translation>
    </message>
    <message>
        <source>the trail begins, steps from its goal</source>
        <translation>Beginn der Spur, Schritte vom Ziel</translation>
    </message>
    <message>
        <source>the trail ends, steps from its goal</source>
        <translation>Ende der Spur, Schritte vom Ziel</translation>
    </message>
    <message>
        <source>found early, percent fewer for each month</source>
        <translation>früh gefunden, Prozent weniger je Monat</translation>
    </message>
    <message>
        <source>not found by scouts, percent of its listed size</source>
        <translation>nicht von Spähern gefunden, Prozent der Listenstärke</translation>
    </message>
    <message>
        <source>victuals of a surprised place, percent</source>
        <translation>Vorräte eines überraschten Ortes, Prozent</translation>
    </message>
    <message>
        <source>an army or a centre sees, steps</source>
        <translation>Sicht einer Armee oder eines Zentrums, Schritte</translation>
    </message>
    <message>
        <source>scouts see, steps</source>
        <translation>Sicht der Späher, Schritte</translation>
    </message>
    <message>
        <source>most stacks of a lost host</source>
        <translation>höchstens Stapel eines verlorenen Heeres</translation>
    </message>
    <message>
        <source>markers in each</source>
        <translation>Marker in jedem</translation>
    </message>
    <message>
        <source>chances of its first choice of march</source>
        <translation>Chancen seiner ersten Marschwahl</translation>
    </message>
    <message>
        <source>{general} is supplied, and loses {men} men to sickness and desertion (usually {percent}%).</source>
        <translation>{general} ist versorgt und verliert {men} Mann durch Krankheit und Fahnenflucht (üblich: {percent} %).</translation>
    </message>
    <message>
        <source>Umpire: the sealed dice were read.</source>
        <translation>Spielleiter: Die verdeckten Würfel wurden gelesen.</translation>
    </message>
    <message>
        <source>More troops are rumoured at {place}: {markers}.</source>
        <translation>Gerüchte von weiteren Truppen bei {place}: {markers}.</translation>
    </message>
    <message>
        <source>You have found him early, with {percent}% of his men still to come in.</source>
        <translation>Sie haben ihn früh gefunden: {percent} % seiner Leute stehen noch aus.</translation>
    </message>
    <message>
        <source>Only scouts could have caught him mustering. He has had warning, and every man is in.</source>
        <translation>Nur Späher hätten ihn bei der Musterung ertappen können. Er war gewarnt, und alle Mann sind beisammen.</translation>
    </message>
    <message>
        <source>{searcher} searching {place} can see the host of {general} again: about {men} men.</source>
        <translation>Suche bei {place} durch {searcher}: Das Heer von {general} ist wiedergefunden, etwa {men} Mann.</translation>
    </message>
    <message>
        <source>{searcher} searching {place} can find only outriders. {general} is elsewhere.</source>
        <translation>Suche bei {place} durch {searcher}: nur Vorreiter. {general} ist anderswo.</translation>
    </message>
    <message>
        <source>The raiders at {place} are scattered by {searcher}.</source>
        <translation>Die Freischärler bei {place} werden durch {searcher} zersprengt.</translation>
    </message>
    <message>
        <source>The enemy makes up his mind.</source>
        <translation>Der Feind fasst seinen Entschluss.</translation>
    </message>
    <message>
        <source>A lost host and its stacks cannot be changed until it is found.</source>
        <translation>Ein verlorenes Heer und seine Stapel lassen sich erst ändern, wenn es gefunden ist.</translation>
    </message>
    <message>
        <source>Rumours of an army</source>
        <translation>Gerüchte von einem Heer</translation>
    </message>
    <message>
        <source>Somebody is coming</source>
        <translation>Es zieht jemand heran</translation>
    </message>
    <message>
        <source>Dust on the roads</source>
        <translation>Staub auf den Straßen</translation>
    </message>
    <message>
        <source>{other} strikes first</source>
        <translation>{other} schlägt zuerst zu</translation>
    </message>
    <message>
        <source>Out of nowhere</source>
        <translation>Aus dem Nichts</translation>
    </message>
    <message>
        <source>Where is {other}?</source>
        <translation>Wo ist {other}?</translation>
    </message>
    <message>
        <source>{other} vanishes</source>
        <translation>{other} verschwindet</translation>
    </message>
    <message>
        <source>In the dark</source>
        <translation>Im Dunkeln</translation>
    </message>
    <message>
        <source>The trail is lost</source>
        <translation>Die Spur ist verloren</translation>
    </message>
    <message>
        <source>News of {other}</source>
        <translation>Nachricht von {other}</translation>
    </message>
    <message>
        <source>{other} is seen again</source>
        <translation>{other} zeigt sich wieder</translation>
    </message>
    <message>
        <source>The fog lifts {near}</source>
        <translation>Der Nebel lichtet sich {near}</translation>
    </message>
    <message>
        <source>It was said that an army was on its way, and had designs on {place}.</source>
        <translation>Es hieß, ein Heer sei im Anmarsch und habe es auf {place} abgesehen.</translation>
    </message>
    <message>
        <source>Carriers and pedlars brought talk of a host gathering to march on {place}.</source>
        <translation>Fuhrleute und Hausierer erzählten von einem Heer, das sich gegen {place} sammle.</translation>
    </message>
    <message>
        <source>The enemy was raising men, and the name on every tongue was {place}.</source>
        <translation>Der Feind warb Truppen, und in aller Munde war der Name {place}.</translation>
    </message>
    <message>
        <source>He had been found early, with part of his men still to come in.</source>
        <translation>Man hatte ihn früh gefunden, als ein Teil seiner Leute noch ausstand.</translation>
    </message>
    <message>
        <source>His muster was not yet complete.</source>
        <translation>Seine Musterung war noch nicht beendet.</translation>
    </message>
    <message>
        <source>He had not meant to be seen so soon.</source>
        <translation>So früh hatte er sich nicht zeigen wollen.</translation>
    </message>
    <message>
        <source>Nobody had found the enemy, and the first sure news of him was his whole army coming down on {place}.</source>
        <translation>Niemand hatte den Feind gefunden, und die erste sichere Nachricht von ihm war sein ganzes Heer, das auf {place} herabstieß.</translation>
    </message>
    <message>
        <source>The rumours had been left too long, and an army burst out of them upon {place}.</source>
        <translation>Man hatte die Gerüchte zu lange ruhen lassen, und aus ihnen brach ein Heer gegen {place} hervor.</translation>
    </message>
    <message>
        <source>It was {other}, with {men} by report.</source>
        <translation>Es war {other}; die Meldungen gaben ihm {men}.</translation>
    </message>
    <message>
        <source>{other} led it, and was put at {men}.</source>
        <translation>{other} führte es, und man schätzte ihn auf {men}.</translation>
    </message>
    <message>
        <source>{other} was last seen {where}, and then not at all.</source>
        <translation>{other} wurde zuletzt {where} gesehen, und dann gar nicht mehr.</translation>
    </message>
    <message>
        <source>{other} had been {where}, but nobody could say where he had gone.</source>
        <translation>{other} hatte {where} gestanden, doch niemand wusste, wohin er gezogen war.</translation>
    </message>
    <message>
        <source>All word of {other} ceased {near}.</source>
        <translation>Jede Kunde von {other} verlor sich {near}.</translation>
    </message>
    <message>
        <source>{other} slipped out of sight {where}.</source>
        <translation>{other} geriet {where} außer Sicht.</translation>
    </message>
    <message>
        <source>The fires of {other} went cold {where}, and the reports began to disagree.</source>
        <translation>Die Feuer von {other} erloschen {where}, und die Meldungen begannen einander zu widersprechen.</translation>
    </message>
    <message>
        <source>Of {other} there was still no certain news.</source>
        <translation>Von {other} fehlte noch immer jede sichere Nachricht.</translation>
    </message>
    <message>
        <source>Every traveller had seen {other}, and each in another place.</source>
        <translation>Jeder Reisende hatte {other} gesehen, und jeder an einem anderen Ort.</translation>
    </message>
    <message>
        <source>{other} was looked for {where}, but there were only outriders.</source>
        <translation>Man suchte {other} {where}, fand aber nur Vorreiter.</translation>
    </message>
    <message>
        <source>A search {where} showed only that {other} was somewhere else.</source>
        <translation>Eine Suche {where} ergab nur, dass {other} anderswo war.</translation>
    </message>
    <message>
        <source>The tracks {where} proved not to be those of {other}.</source>
        <translation>Die Spuren {where} stammten nicht von {other}.</translation>
    </message>
    <message>
        <source>A search {where} found {other} again, with about {men}.</source>
        <translation>Eine Suche {where} fand {other} wieder; man gab ihm etwa {men}.</translation>
    </message>
    <message>
        <source>{other} was run to earth {where}.</source>
        <translation>{other} wurde {where} aufgespürt.</translation>
    </message>
    <message>
        <source>The guess was a good one: {other} lay {where}.</source>
        <translation>Man hatte richtig geraten: {other} lag {where}.</translation>
    </message>
    <message>
        <source>The patrols picked up {other} once more, {where}.</source>
        <translation>Die Streifen stießen {where} wieder auf {other}.</translation>
    </message>
    <message>
        <source>{other} came to light again {where}.</source>
        <translation>{other} tauchte {where} wieder auf.</translation>
    </message>
    <message>
        <source>It turned out that {other} had been {where}.</source>
        <translation>Es stellte sich heraus, dass {other} {where} gestanden hatte.</translation>
    </message>
    <message>
        <source>The next that was seen of {other} was {where}.</source>
        <translation>Das nächste Mal sah man {other} {where}.</translation>
    </message>
    <message>
        <source>{other} showed himself at last, {where}.</source>
        <translation>Endlich zeigte sich {other}, {where}.</translation>
    </message>
    <message>
        <source>A band of raiders was scattered {where}.</source>
        <translation>Eine Bande von Freischärlern wurde {where} zersprengt.</translation>
    </message>
    <message>
        <source>The countrymen who were out {where} were chased home.</source>
        <translation>Die Bauern, die sich {where} zusammengerottet hatten, wurden heimgejagt.</translation>
    </message>
    <message>
        <source>Prisoners let out that {other} was making for {place}.</source>
        <translation>Gefangene verrieten, dass {other} auf {place} ziehe.</translation>
    </message>
    <message>
        <source>A captured cornet said that {other} had his eye on {place}.</source>
        <translation>Ein gefangener Kornett sagte, {other} habe ein Auge auf {place} geworfen.</translation>
    </message>
    <message>
        <source>Colonels&apos; traits, by quality</source>
        <translation>Eigenschaften der Obristen, nach Güte</translation>
    </message>
    <message>
        <source>percent of the lost not replaced in the field</source>
        <translation>Prozent der Verluste, die im Feld nicht ersetzt werden</translation>
    </message>
    <message>
        <source>loyalty to a host left alone</source>
        <translation>Loyalität für ein unbehelligtes Heer</translation>
    </message>
    <message>
        <source>It is {standing}.</source>
        <translation>Es ist {standing}.</translation>
    </message>
    <message>
        <source>{general} intercepts {other} at {place}.</source>
        <translation>{general} fängt {other} bei {place} ab.</translation>
    </message>
    <message>
        <source>{general} tries to intercept {other} at {place}, but comes too late.</source>
        <translation>{general} will {other} bei {place} abfangen, kommt aber zu spät.</translation>
    </message>
    <message>
        <source>{general} lets {other} pass at {place}.</source>
        <translation>{general} lässt {other} bei {place} vorbeiziehen.</translation>
    </message>
    <message>
        <source>{place} bars the road, and {general} must halt before it.</source>
        <translation>{place} sperrt die Straße, und {general} muss davor halten.</translation>
    </message>
    <message>
        <source>{other} is marching past you at {place}. Shall {general} try to intercept him?</source>
        <translation>{other} zieht bei {place} an Ihnen vorbei. Soll {general} versuchen, ihn abzufangen?</translation>
    </message>
    <message>
        <source>With about {own} men to his {enemy}, you are better off where you are.</source>
        <translation>Mit etwa {own} Mann gegen seine {enemy} bleiben Sie besser, wo Sie sind.</translation>
    </message>
    <message>
        <source>a decisive victory</source>
        <translation>ein entscheidender Sieg</translation>
    </message>
    <message>
        <source>a narrow victory</source>
        <translation>ein knapper Sieg</translation>
    </message>
    <message>
        <source>a narrow defeat</source>
        <translation>eine knappe Niederlage</translation>
    </message>
    <message>
        <source>a decisive defeat</source>
        <translation>eine entscheidende Niederlage</translation>
    </message>
    <message>
        <source>An enemy city, fortress or capital bars the road: a march that enters it ends there.</source>
        <translation>Eine feindliche Stadt, Festung oder Hauptstadt sperrt die Straße: Ein Marsch, der sie erreicht, endet dort.</translation>
    </message>
    <message>
        <source>Interception</source>
        <translation>Abfangen</translation>
    </message>
    <message>
        <source>Decisive results</source>
        <translation>Entscheidende Ergebnisse</translation>
    </message>
    <message>
        <source>rung at which a host tries</source>
        <translation>Stufe, ab der ein Heer es versucht</translation>
    </message>
    <message>
        <source>points beyond those that win</source>
        <translation>Punkte über denen zum Sieg</translation>
    </message>
    <message>
        <source>points short of a draw</source>
        <translation>Punkte unter einem Unentschieden</translation>
    </message>
    <message>
        <source>an unbreached fortress</source>
        <translation>eine Festung ohne Bresche</translation>
    </message>
    <message>
        <source>an unbreached city or capital</source>
        <translation>eine Stadt oder Hauptstadt ohne Bresche</translation>
    </message>
    <message>
        <source>Naseby is won, but the King still has an army in the west, and strong towns from Bristol to Truro. Taunton has held out for Parliament. Take the King&apos;s towns, and end the war before another summer.</source>
        <translation>Naseby ist gewonnen, doch der König hat im Westen noch ein Heer und feste Städte von Bristol bis Truro. Taunton hat sich für das Parlament gehalten. Nehmen Sie die Städte des Königs und beenden Sie den Krieg vor dem nächsten Sommer.</translation>
    </message>
    <message>
        <source>Prisoners know nothing of {general}&apos;s designs.</source>
        <translation>Die Gefangenen wissen nichts von dem, was {general} vorhat.</translation>
    </message>
    <message>
        <source>months from one host to the next</source>
        <translation>Monate von einem Heer zum nächsten</translation>
    </message>
    <message>
        <source>loyalty lost when no scouts search</source>
        <translation>Verlust an Treue, wenn keine Späher suchen</translation>
    </message>
    <message>
        <source>steps from the largest stack</source>
        <translation>Schritte vom größten Stapel</translation>
    </message>
    <message>
        <source>Wherever {general} is, sickness costs him about {men} men.</source>
        <translation>Wo {general} auch steht, Krankheit kostet ihn etwa {men} Mann.</translation>
    </message>
    <message>
        <source>{general} left his fires burning and drew off in the dark, short of {men}.</source>
        <translation>{general} ließ die Wachtfeuer brennen und zog im Dunkeln ab, um {men} ärmer.</translation>
    </message>
    <message>
        <source>{general} would not stay to be beaten, and lost {men} in getting clear.</source>
        <translation>{general} wartete die Niederlage nicht ab und verlor beim Abzug {men}.</translation>
    </message>
    <message>
        <source>The army&apos;s road lay through {place}.</source>
        <translation>Der Weg der Armee führte durch {place}.</translation>
    </message>
    <message>
        <source>The people of {place} turned out to see the army go by.</source>
        <translation>Die Leute von {place} liefen zusammen, um die Armee vorbeiziehen zu sehen.</translation>
    </message>
    <message>
        <source>On the way, the regiments tramped through the streets of {place}.</source>
        <translation>Unterwegs zogen die Regimenter durch die Gassen von {place}.</translation>
    </message>
    <message>
        <source>An enemy army came to the very gates of {place}.</source>
        <translation>Ein feindliches Heer kam bis vor die Tore von {place}.</translation>
    </message>
    <message>
        <source>The enemy&apos;s colours were seen from the walls of {place}.</source>
        <translation>Von den Mauern von {place} sah man die Fahnen des Feindes.</translation>
    </message>
    <message>
        <source>There was alarm in {place}, for the enemy&apos;s march led right by it.</source>
        <translation>In {place} schlug man Alarm, denn der Feind zog dicht daran vorbei.</translation>
    </message>
    <message>
        <source>{general} had expected {estimate}, and was wrong: {other} had {men}.</source>
        <translation>{general} hatte mit {estimate} gerechnet und sich geirrt: {other} hatte {men}.</translation>
    </message>
    <message>
        <source>{general} had feared {estimate}, but {other} had only {men}.</source>
        <translation>{general} hatte {estimate} befürchtet, doch {other} hatte nur {men}.</translation>
    </message>
    <message>
        <source>It was {officer} who rode over {other}, and his troopers rallied at the trumpet.</source>
        <translation>Es war {officer}, der {other} überritt, und seine Reiter sammelten sich auf das Signal.</translation>
    </message>
    <message>
        <source>Its council had been leaning that way for some time.</source>
        <translation>Der Rat der Stadt neigte schon länger dorthin.</translation>
    </message>
    <message>
        <source>Those who knew the place had seen it coming.</source>
        <translation>Wer den Ort kannte, hatte es kommen sehen.</translation>
    </message>
    <message>
        <source>A month before, nobody there would have dared to propose it.</source>
        <translation>Einen Monat zuvor hätte dort niemand gewagt, das vorzuschlagen.</translation>
    </message>
    <message>
        <source>It had taken only a few weeks to turn the citizens round.</source>
        <translation>Wenige Wochen hatten genügt, die Bürger umzustimmen.</translation>
    </message>
    <message>
        <source>It was one of the great places of the country, and worth more to {general} than many a battle.</source>
        <translation>Es war einer der großen Plätze des Landes und für {general} mehr wert als manche Schlacht.</translation>
    </message>
    <message>
        <source>It was one of the great places of the country, and {general} would feel the want of it.</source>
        <translation>Es war einer der großen Plätze des Landes, und {general} sollte ihn noch vermissen.</translation>
    </message>
    <message>
        <source>{regiment} fires at {other}, and does no harm.</source>
        <translation>{regiment} feuert ohne Wirkung auf {other}.</translation>
    </message>
    <message>
        <source>{other} is galled by the fire of {regiment}.</source>
        <translation>{other} leidet unter dem Feuer von {regiment}.</translation>
    </message>
    <message>
        <source>{other} loses {bases} to the fire of {regiment}.</source>
        <translation>{other} verliert {bases} im Feuer von {regiment}.</translation>
    </message>
    <message>
        <source>{regiment} and {other} are locked in melee.</source>
        <translation>{regiment} und {other} sind ineinander verbissen.</translation>
    </message>
    <message>
        <source>{regiment} has the better of {other}.</source>
        <translation>{regiment} behält gegen {other} die Oberhand.</translation>
    </message>
    <message>
        <source>{regiment} cuts into {other}, and destroys {bases}.</source>
        <translation>{regiment} bricht in {other} ein und vernichtet {bases}.</translation>
    </message>
    <message>
        <source>It costs {regiment} {bases}.</source>
        <translation>Das kostet {regiment} {bases}.</translation>
    </message>
    <message>
        <source>{regiment} catches {other}, and destroys {bases}.</source>
        <translation>{regiment} holt {other} ein und vernichtet {bases}.</translation>
    </message>
    <message>
        <source>{regiment} follows up.</source>
        <translation>{regiment} setzt nach.</translation>
    </message>
    <message>
        <source>{regiment} has reached its goal.</source>
        <translation>{regiment} ist am Ziel.</translation>
    </message>
    <message>
        <source>{regiment} is near enough to charge.</source>
        <translation>{regiment} ist nah genug zum Angriff.</translation>
    </message>
    <message>
        <source>Neither army stirs.</source>
        <translation>Keine der Armeen rührt sich.</translation>
    </message>
    <message>
        <source>On move {move}, {general}&apos;s army breaks.</source>
        <translation>Im Zug {move} bricht die Armee von {general}.</translation>
    </message>
    <message>
        <source>{regiment}, {why}, is thrown back.</source>
        <translation>{regiment}, {why}, wird zurückgeworfen.</translation>
    </message>
    <message>
        <source>Move {move} of {count}. Drag your troops as far as you like, or onto an enemy to attack him.</source>
        <translation>Zug {move} von {count}. Ziehen Sie Ihre Truppen, so weit Sie wollen, oder zum Angriff auf einen Feind.</translation>
    </message>
    <message>
        <source>Move {move} of {count}. Drag your troops forward, as far as you like, to explore.</source>
        <translation>Zug {move} von {count}. Ziehen Sie Ihre Truppen zum Erkunden vorwärts, so weit Sie wollen.</translation>
    </message>
    <message>
        <source>rallied</source>
        <translation>gesammelt</translation>
    </message>
    <message>
        <source>under fire</source>
        <translation>unter Feuer</translation>
    </message>
    <message>
        <source>locked in melee</source>
        <translation>im Handgemenge</translation>
    </message>
    <message>
        <source>gaining</source>
        <translation>im Vorteil</translation>
    </message>
    <message>
        <source>worsted</source>
        <translation>im Nachteil</translation>
    </message>
    <message>
        <source>stands firm</source>
        <translation>hält stand</translation>
    </message>
    <message>
        <source>slips away</source>
        <translation>weicht aus</translation>
    </message>
    <message>
        <source>cut up</source>
        <translation>zerschlagen</translation>
    </message>
    <message>
        <source>thrown back</source>
        <translation>zurückgeworfen</translation>
    </message>
    <message>
        <source>back from the pursuit</source>
        <translation>von der Verfolgung zurück</translation>
    </message>
    <message>
        <source>in pursuit</source>
        <translation>auf Verfolgung</translation>
    </message>
    <message>
        <source>{general} musters {men} men at {place}.</source>
        <translation>{general} mustert {men} Mann bei {place}.</translation>
    </message>
    <message>
        <source>{general} will join the campaign in {month}, with {men} men.</source>
        <translation>{general} stößt im {month} mit {men} Mann zum Feldzug.</translation>
    </message>
    <message>
        <source>A new army has come on at {place}: {general}, said to have {men} men.</source>
        <translation>Eine neue Armee ist bei {place} eingerückt: {general}, angeblich mit {men} Mann.</translation>
    </message>
    <message>
        <source>The enemy has divided his army, and given part of it to {general}.</source>
        <translation>Der Feind hat seine Armee geteilt und einen Teil {general} gegeben.</translation>
    </message>
    <message>
        <source>{other} is said to have joined {general}.</source>
        <translation>{other} soll sich mit {general} vereinigt haben.</translation>
    </message>
    <message>
        <source>The enemy has {general} in sight.</source>
        <translation>Der Feind hat {general} im Blick.</translation>
    </message>
    <message>
        <source>The enemy cannot see {general}. Feints that still cover him: {feints}.</source>
        <translation>Der Feind kann {general} nicht sehen. Finten, die ihn noch decken: {feints}.</translation>
    </message>
    <message>
        <source>{general} comes upon the enemy&apos;s scouts at {place}.</source>
        <translation>{general} stößt bei {place} auf feindliche Späher.</translation>
    </message>
    <message>
        <source>{general} slips away from {place}, at the cost of his rearguard.</source>
        <translation>{general} entweicht von {place} und opfert seine Nachhut.</translation>
    </message>
    <message>
        <source>The other general has corrected the strength of one of his regiments.</source>
        <translation>Der andere General hat die Stärke eines seiner Regimenter berichtigt.</translation>
    </message>
    <message>
        <source>{month} waits for the generals&apos; orders.</source>
        <translation>{month} wartet auf die Befehle der Generale.</translation>
    </message>
    <message>
        <source>These look as purposeful as the true march, and lie too far apart for one search.</source>
        <translation>Diese wirken so zielstrebig wie der wahre Marsch und liegen für eine Suche zu weit auseinander.</translation>
    </message>
    <message>
        <source>{percent}% of what was expected</source>
        <translation>{percent} % des Erwarteten</translation>
    </message>
    <message>
        <source>Two generals</source>
        <translation>Zwei Generale</translation>
    </message>
    <message>
        <source>a person at this computer</source>
        <translation>ein Mensch an diesem Rechner</translation>
    </message>
    <message>
        <source>a person by post</source>
        <translation>ein Mensch per Post</translation>
    </message>
    <message>
        <source>the staff</source>
        <translation>der Stab</translation>
    </message>
    <message>
        <source>the dice</source>
        <translation>die Würfel</translation>
    </message>
    <message>
        <source>The army&apos;s size</source>
        <translation>Die Größe der Armee</translation>
    </message>
    <message>
        <source>The month in which it comes</source>
        <translation>Der Monat, in dem sie kommt</translation>
    </message>
    <message>
        <source>his capital has fallen</source>
        <translation>seine Hauptstadt ist gefallen</translation>
    </message>
    <message>
        <source>Between two generals, only loyalty and your own regiments can be corrected.</source>
        <translation>Zwischen zwei Generalen lassen sich nur die Treue und die eigenen Regimenter berichtigen.</translation>
    </message>
    <message>
        <source>size, percent for each pip from 7</source>
        <translation>Größe, Prozent je Auge Abstand von 7</translation>
    </message>
    <message>
        <source>the second general&apos;s first army, percent of its listed size</source>
        <translation>erste Armee des zweiten Generals, Prozent ihrer Listenstärke</translation>
    </message>
    <message>
        <source>his later armies, percent of their listed size</source>
        <translation>seine späteren Armeen, Prozent ihrer Listenstärke</translation>
    </message>
    <message>
        <source>months sooner or later</source>
        <translation>Monate früher oder später</translation>
    </message>
    <message>
        <source>more markers for a screened army</source>
        <translation>mehr Marker für eine abgeschirmte Armee</translation>
    </message>
    <message>
        <source>He sends nobody out, so you have an edge of {forfeited_edge}.</source>
        <translation>Er schickt niemanden aus, also haben Sie einen Vorteil von {forfeited_edge}.</translation>
    </message>
    <message>
        <source>Neither side sends anybody out.</source>
        <translation>Keine Seite schickt jemanden aus.</translation>
    </message>
    <message>
        <source>The report of {men} men was of {truth}.</source>
        <translation>Die gemeldeten {men} Mann waren {truth}.</translation>
    </message>
    <message>
        <source>{regiment} come up to join {general}, with {men} men.</source>
        <translation>{regiment} stoßen mit {men} Mann zu {general}.</translation>
    </message>
    <message>
        <source>a general who thinks ahead</source>
        <translation>ein General, der vorausdenkt</translation>
    </message>
    <message>
        <source>a captain, who is hasty</source>
        <translation>ein Hauptmann, der vorschnell ist</translation>
    </message>
    <message>
        <source>a colonel, who is sound</source>
        <translation>ein Oberst, der besonnen ist</translation>
    </message>
    <message>
        <source>a marshal, who weighs everything</source>
        <translation>ein Feldmarschall, der alles abwägt</translation>
    </message>
    <message>
        <source>strike at the enemy</source>
        <translation>den Feind schlagen</translation>
    </message>
    <message>
        <source>raise the enemy&apos;s siege</source>
        <translation>die Belagerung des Feindes aufheben</translation>
    </message>
    <message>
        <source>shadow the enemy without a battle</source>
        <translation>dem Feind ohne Schlacht folgen</translation>
    </message>
    <message>
        <source>take the place</source>
        <translation>den Platz nehmen</translation>
    </message>
    <message>
        <source>raid the enemy&apos;s rear</source>
        <translation>in den Rücken des Feindes streifen</translation>
    </message>
    <message>
        <source>draw the enemy off with a wing</source>
        <translation>den Feind mit einem Korps ablenken</translation>
    </message>
    <message>
        <source>stand on the defensive</source>
        <translation>in der Verteidigung bleiben</translation>
    </message>
    <message>
        <source>go into quarters</source>
        <translation>Quartiere beziehen</translation>
    </message>
    <message>
        <source>or, if he defends objectives, percent of its listed size</source>
        <translation>oder, wenn er Ziele verteidigt, Prozent der angegebenen Stärke</translation>
    </message>
    <message>
        <source>more points that the first general needs</source>
        <translation>Punkte, die der erste General mehr braucht</translation>
    </message>
    <message>
        <source>objectives that he need not hold</source>
        <translation>Ziele, die er nicht halten muss</translation>
    </message>
    <message>
        <source>edge that decides between closing and opening</source>
        <translation>Vorteil, der zwischen Annähern und Ausweichen entscheidet</translation>
    </message>
    <message>
        <source>{general} means to {aim}, at {place}.</source>
        <translation>{general} will {aim}, bei {place}.</translation>
    </message>
    <message>
        <source>The horse of {general} hold the field, so he has his way with the range.</source>
        <translation>Die Reiter von {general} behaupten das Feld, und so bestimmt er den Abstand.</translation>
    </message>
    <message>
        <source>{officer} (ability {ability}) takes over the army of {other}.</source>
        <translation>{officer} (Fähigkeit {ability}) übernimmt das Heer von {other}.</translation>
    </message>
    <message>
        <source>a promoted successor&apos;s ability</source>
        <translation>Fähigkeit eines beförderten Nachfolgers</translation>
    </message>
    <message>
        <source>It is the host of {general} (ability {ability}), at {place}. You put him at {men} men, on {reports}.</source>
        <translation>Es ist das Heer unter {general} (Fähigkeit {ability}) bei {place}. Sie schätzen es auf {men} Mann, gestützt auf {reports}.</translation>
    </message>
    <message>
        <source>You send nobody out, so your edge is now −{forfeited_edge}.</source>
        <translation>Sie schicken niemanden; Ihr Vorteil ist daher nun −{forfeited_edge}.</translation>
    </message>
    <message>
        <source>{general} gathers about {men} more men.</source>
        <translation>{general} sammelt etwa {men} Mann mehr.</translation>
    </message>
    <message>
        <source>{general} is counted as he leaves the field: {men} men, which is as sure as {reports}.</source>
        <translation>Beim Abzug von {general} zählt man {men} Mann; das ist so sicher wie {reports}.</translation>
    </message>
    <message>
        <source>{general} remembers the battle at {place}: {change} to how he rates his odds.</source>
        <translation>{general} denkt an die Schlacht bei {place}: {change} darauf, wie er seine Aussichten einschätzt.</translation>
    </message>
    <message>
        <source>{general} tries to clear the ground: {passed} of {count} tries succeed.</source>
        <translation>{general} will den Gegner verdrängen. Gelungene Versuche: {passed} von {count}.</translation>
    </message>
    <message>
        <source>{general} finds no terrain to clear.</source>
        <translation>{general} findet kein Gelände, aus dem er den Gegner verdrängen könnte.</translation>
    </message>
    <message>
        <source>Click a lit stack to have the centre beside it search, at a cost of {points} of loyalty there.</source>
        <translation>Klicken Sie auf einen hellen Stapel, damit das Zentrum daneben ihn absucht; das kostet dort {points} Loyalität.</translation>
    </message>
    <message>
        <source>Which regiments go with {general} (ability {ability})?</source>
        <translation>Welche Regimenter gehen mit {general} (Fähigkeit {ability})?</translation>
    </message>
    <message>
        <source>Your scouts ({squadrons}) halt at {place}. Click a lit stack to search it, if they can pass the enemy&apos;s screen.</source>
        <translation>Ihre Späher ({squadrons}) halten bei {place}. Klicken Sie auf einen hellen Stapel: Sie suchen ihn ab, wenn sie an den Vorposten vorbeikommen.</translation>
    </message>
    <message>
        <source>Click the terrain that you will try to turn him out of.</source>
        <translation>Klicken Sie auf die Geländestücke, aus denen Sie ihn verdrängen wollen.</translation>
    </message>
    <message>
        <source>Choose which terrain to remove ({most} at most).</source>
        <translation>Wählen Sie, welche Geländestücke entfernt werden (höchstens {most}).</translation>
    </message>
    <message>
        <source>taken from {limit} (3 × ability), a margin of {margin}</source>
        <translation>von {limit} (3 × Fähigkeit) abgezogen, Marge {margin}</translation>
    </message>
    <message>
        <source>one die fewer for the more aggressive; taken from {limit} (3 × ability), a margin of {margin}</source>
        <translation>ein Würfel weniger für die angriffslustigere Seite; von {limit} (3 × Fähigkeit) abgezogen, Marge {margin}</translation>
    </message>
    <message>
        <source>one die more for the less aggressive; taken from {limit} (3 × ability), a margin of {margin}</source>
        <translation>ein Würfel mehr für die zaghaftere Seite; von {limit} (3 × Fähigkeit) abgezogen, Marge {margin}</translation>
    </message>
    <message>
        <source>difference in ability</source>
        <translation>Unterschied in der Fähigkeit</translation>
    </message>
    <message>
        <source>added to ability for an Action</source>
        <translation>Zuschlag zur Fähigkeit für eine Aktion</translation>
    </message>
    <message>
        <source>ability</source>
        <translation>Fähigkeit</translation>
    </message>
    <message>
        <source>half ability</source>
        <translation>halbe Fähigkeit</translation>
    </message>
    <message>
        <source>{general} must fall back. Click one of the lit places.</source>
        <translation>{general} muss zurückweichen. Klicken Sie auf einen der hellen Orte.</translation>
    </message>
    <message>
        <source>The scouts must fall back. Click one of the lit places.</source>
        <translation>Die Späher müssen zurückweichen. Klicken Sie auf einen der hellen Orte.</translation>
    </message>
    <message>
        <source>These orders are illegal: a wing is given a regiment that {general} does not have.</source>
        <translation>Diese Befehle sind unzulässig: Ein Flügel erhält ein Regiment, das {general} nicht hat.</translation>
    </message>
    <message>
        <source>These orders are illegal: the limits are {places} places in a route, and {parties} parties and {feints} feints from an army.</source>
        <translation>Diese Befehle sind unzulässig: Erlaubt sind {places} Orte je Route sowie {parties} Abteilungen und {feints} Finten je Armee.</translation>
    </message>
    <message>
        <source>These orders are illegal: {general} is to follow an enemy who is not there.</source>
        <translation>Diese Befehle sind unzulässig: {general} soll einem Feind folgen, den es nicht gibt.</translation>
    </message>
    <message>
        <source>These orders are illegal: an army has an order that is for scouts, or scouts one that is for an army.</source>
        <translation>Diese Befehle sind unzulässig: Eine Armee hat einen Befehl für Späher, oder Späher haben einen für eine Armee.</translation>
    </message>
    <message>
        <source>These orders are illegal: the letter is longer than the limit of {limit} characters.</source>
        <translation>Diese Befehle sind unzulässig: Der Brief ist länger als die erlaubten {limit} Zeichen.</translation>
    </message>
    <message>
        <source>These orders are illegal: a route leads into water, or off the map.</source>
        <translation>Diese Befehle sind unzulässig: Eine Route führt ins Wasser oder von der Karte.</translation>
    </message>
    <message>
        <source>These orders are illegal: they name a force that the side does not have, or name one twice.</source>
        <translation>Diese Befehle sind unzulässig: Sie nennen eine Truppe, die die Seite nicht hat, oder eine zweimal.</translation>
    </message>
    <message>
        <source>A player needs a name, on one line, of up to {limit} characters.</source>
        <translation>Ein Spieler braucht einen Namen, in einer Zeile und mit höchstens {limit} Zeichen.</translation>
    </message>
    <message>
        <source>A side may be dealt among 1 to {limit} people.</source>
        <translation>Eine Seite lässt sich auf 1 bis {limit} Personen verteilen.</translation>
    </message>
    <message>
        <source>These orders are for another seat, which nobody holds by post.</source>
        <translation>Diese Befehle sind für einen anderen Platz, den niemand per Post innehat.</translation>
    </message>
    <message>
        <source>These orders answer another dispatch than the one that this save has sent for the month.</source>
        <translation>Diese Befehle antworten auf eine andere Depesche als die, die dieser Spielstand für den Monat verschickt hat.</translation>
    </message>
    <message>
        <source>These orders are for a seat that has since been given to {name}.</source>
        <translation>Diese Befehle sind für einen Platz, den inzwischen {name} erhalten hat.</translation>
    </message>
    <message>
        <source>These orders claim the seat of {name}, but were written for another seat, or altered.</source>
        <translation>Diese Befehle beanspruchen den Platz von {name}, wurden aber für einen anderen geschrieben oder verändert.</translation>
    </message>
    <message>
        <source>These orders are illegal: they name a force that is for {name} to order.</source>
        <translation>Diese Befehle sind unzulässig: Sie nennen eine Truppe, die {name} befehligt.</translation>
    </message>
    <message>
        <source>These orders are for another game.</source>
        <translation>Diese Befehle sind für ein anderes Spiel.</translation>
    </message>
    <message>
        <source>These orders are for another month: month {month} of the campaign, which this save has not reached.</source>
        <translation>Diese Befehle sind für einen anderen Monat: Monat {month} des Feldzugs, den dieser Spielstand nicht erreicht hat.</translation>
    </message>
    <message>
        <source>These orders are for another month: month {month} of the campaign has been played already.</source>
        <translation>Diese Befehle sind für einen anderen Monat: Monat {month} des Feldzugs ist schon gespielt.</translation>
    </message>
    <message>
        <source>These orders were sent twice: {name}&apos;s have been received already.</source>
        <translation>Diese Befehle wurden zweimal geschickt: Die von {name} sind schon eingegangen.</translation>
    </message>
    <message>
        <source>These are a second set of orders: {name}&apos;s have been received already.</source>
        <translation>Dies ist ein zweiter Satz Befehle: Die von {name} sind schon eingegangen.</translation>
    </message>
    <message>
        <source>These orders have been altered since they were written.</source>
        <translation>Diese Befehle wurden verändert, seit sie geschrieben wurden.</translation>
    </message>
    <message>
        <source>Unpacked, the dispatch is larger than the limit of {limit} MB.</source>
        <translation>Entpackt ist die Depesche größer als die erlaubten {limit} MB.</translation>
    </message>
    <message>
        <source>The dispatch is cut short or damaged. Ask its sender for it again.</source>
        <translation>Die Depesche ist unvollständig oder beschädigt. Bitten Sie den Absender, sie noch einmal zu schicken.</translation>
    </message>
    <message>
        <source>These orders are broken: the file is cut short, or is no longer valid JSON.</source>
        <translation>Diese Befehle sind beschädigt: Die Datei ist unvollständig oder kein gültiges JSON mehr.</translation>
    </message>
    <message>
        <source>This is not a file of Scoutmaster&apos;s orders.</source>
        <translation>Dies ist keine Befehlsdatei von Scoutmaster.</translation>
    </message>
    <message>
        <source>These orders are broken: {key} is missing or impossible.</source>
        <translation>Diese Befehle sind beschädigt: {key} fehlt oder ist unmöglich.</translation>
    </message>
    <message>
        <source>These are orders, for the keeper of a game by post to receive. They are not a game.</source>
        <translation>Dies sind Befehle, die der Spielleiter eines Spiels per Post annimmt. Sie sind kein Spiel.</translation>
    </message>
    <message>
        <source>{name} writes: “{text}”</source>
        <translation>{name} schreibt: „{text}“</translation>
    </message>
    <message>
        <source>The month was played without orders from {name}, whose staff acted.</source>
        <translation>Der Monat wurde ohne Befehle von {name} gespielt; es handelte der Stab.</translation>
    </message>
    <message>
        <source>The keeper took a second set of orders from {name}, in place of the first.</source>
        <translation>Der Spielleiter hat von {name} einen zweiten Satz Befehle anstelle des ersten angenommen.</translation>
    </message>
    <message>
        <source>The keeper has given the seat of {name} to {other}.</source>
        <translation>Der Spielleiter hat den Platz von {name} an {other} vergeben.</translation>
    </message>
    <message>
        <source>The keeper has left the battle at {place} to the officers.</source>
        <translation>Der Spielleiter hat die Schlacht bei {place} den Offizieren überlassen.</translation>
    </message>
    <message>
        <source>as the staff think best</source>
        <translation>wie der Stab meint</translation>
    </message>
    <message>
        <source>seek it</source>
        <translation>sie suchen</translation>
    </message>
    <message>
        <source>accept it at these odds</source>
        <translation>ab diesem Verhältnis annehmen</translation>
    </message>
    <message>
        <source>avoid it</source>
        <translation>sie meiden</translation>
    </message>
    <message>
        <source>send nobody</source>
        <translation>niemanden schicken</translation>
    </message>
    <message>
        <source>send one squadron</source>
        <translation>eine Schwadron schicken</translation>
    </message>
    <message>
        <source>send all the horse</source>
        <translation>alle Reiter schicken</translation>
    </message>
    <message>
        <source>keep to the route</source>
        <translation>auf der Route bleiben</translation>
    </message>
    <message>
        <source>halt</source>
        <translation>halten</translation>
    </message>
    <message>
        <source>march on him</source>
        <translation>auf ihn losgehen</translation>
    </message>
    <message>
        <source>starve them out</source>
        <translation>aushungern</translation>
    </message>
    <message>
        <source>batter a breach</source>
        <translation>Bresche schießen</translation>
    </message>
    <message>
        <source>storm at once</source>
        <translation>sofort stürmen</translation>
    </message>
    <message>
        <source>lay no siege</source>
        <translation>nicht belagern</translation>
    </message>
    <message>
        <source>for so many weeks</source>
        <translation>so viele Wochen</translation>
    </message>
    <message>
        <source>to the last</source>
        <translation>bis zuletzt</translation>
    </message>
    <message>
        <source>stay there</source>
        <translation>dort bleiben</translation>
    </message>
    <message>
        <source>leave a garrison</source>
        <translation>eine Besatzung zurücklassen</translation>
    </message>
    <message>
        <source>shelter in the walls</source>
        <translation>hinter den Mauern bleiben</translation>
    </message>
    <message>
        <source>take winter quarters</source>
        <translation>Winterquartier beziehen</translation>
    </message>
    <message>
        <source>rejoin the army</source>
        <translation>zur Armee zurückkehren</translation>
    </message>
    <message>
        <source>the seed, the scenario or the first tables are not those that the keeper pledged</source>
        <translation>Startwert, Szenario oder erste Tabellen sind nicht die, auf die sich der Spielleiter festgelegt hat</translation>
    </message>
    <message>
        <source>the keeper&apos;s orders, the tables or the record so far are not those that the dispatches pledged</source>
        <translation>Die Befehle des Spielleiters, die Tabellen oder das bisherige Protokoll sind nicht die, für die die Depeschen bürgten</translation>
    </message>
    <message>
        <source>it holds orders that are altered, illegal, or not that player&apos;s</source>
        <translation>Es enthält Befehle, die verändert, unzulässig oder nicht von diesem Spieler sind</translation>
    </message>
    <message>
        <source>the keeper did something that the rules of the post do not allow</source>
        <translation>Der Spielleiter hat etwas getan, was die Regeln der Post nicht erlauben</translation>
    </message>
    <message>
        <source>the journal is not what the orders and the dice give</source>
        <translation>Das Journal ist nicht das, was Befehle und Würfel ergeben</translation>
    </message>
    <message>
        <source>the armies or the centres are not what the orders and the dice give</source>
        <translation>Die Armeen oder die Zentren sind nicht das, was Befehle und Würfel ergeben</translation>
    </message>
    <message>
        <source>a dispatch that you kept is not the one that this record would have sent</source>
        <translation>Eine Depesche, die Sie aufbewahrt haben, ist nicht die, die nach diesem Protokoll verschickt worden wäre</translation>
    </message>
    <message>
        <source>the orders that were played for you are none of those that you kept</source>
        <translation>Die Befehle, die für Sie gespielt wurden, sind keine von denen, die Sie aufbewahrt haben</translation>
    </message>
    <message>
        <source>The enemy cannot see {general}. Click lit places to move the feints that cover him ({most} at most).</source>
        <translation>Der Feind kann {general} nicht sehen. Klicken Sie auf helle Orte, um die Finten zu versetzen, die ihn decken (höchstens {most}).</translation>
    </message>
    <message>
        <source>Not all are deployed. An army on the march comes on regiment by regiment. How will you fight?</source>
        <translation>Nicht alle sind aufgestellt. Eine Armee auf dem Marsch trifft Regiment für Regiment ein. Wie wollen Sie kämpfen?</translation>
    </message>
    <message>
        <source>Objectives that count for you at the month&apos;s end: {score}. A win takes {target} when the campaign ends.</source>
        <translation>Ziele, die am Monatsende für Sie zählen: {score}. Zum Sieg braucht es am Ende des Feldzugs {target}.</translation>
    </message>
    <message>
        <source>He had until {month} to dispute the country with {other}.</source>
        <translation>Bis zum {month} sollte er mit {other} um das Land ringen.</translation>
    </message>
    <message>
        <source>He had until {month} to take from {other} what he could of {places}.</source>
        <translation>Bis zum {month} sollte er {other} von {places} nehmen, was er konnte.</translation>
    </message>
    <message>
        <source>He had to keep {other} out of {places} until {month}.</source>
        <translation>Bis zum {month} sollte er {places} gegen {other} behaupten.</translation>
    </message>
    <message>
        <source>{other} lay {where}, with {men} by report.</source>
        <translation>{other} lag {where}, dem Vernehmen nach mit {men}.</translation>
    </message>
    <message>
        <source>With the enemy&apos;s capital taken, {general} had won the war.</source>
        <translation>Mit der Einnahme der feindlichen Hauptstadt hatte {general} den Krieg gewonnen.</translation>
    </message>
    <message>
        <source>{general} brings help</source>
        <translation>{general} bringt Hilfe</translation>
    </message>
    <message>
        <source>Fresh colours in the field</source>
        <translation>Neue Fahnen im Feld</translation>
    </message>
    <message>
        <source>{general} took the field {where}, with {men}.</source>
        <translation>{general} zog {where} mit {men} ins Feld.</translation>
    </message>
    <message>
        <source>Help came with {general}, who mustered {men} {where}.</source>
        <translation>Hilfe kam mit {general}, der {where} {men} musterte.</translation>
    </message>
    <message>
        <source>{other} joins the enemy</source>
        <translation>{other} stößt zum Feind</translation>
    </message>
    <message>
        <source>Another army to reckon with</source>
        <translation>Noch eine Armee, mit der zu rechnen ist</translation>
    </message>
    <message>
        <source>{other} brought a new army into the field for the enemy {where}, and it was put at {men}.</source>
        <translation>{other} führte {where} eine neue Armee für den Feind ins Feld, die auf {men} geschätzt wurde.</translation>
    </message>
    <message>
        <source>The enemy was reinforced {where}, by {other} with a reported {men}.</source>
        <translation>Der Feind erhielt {where} Verstärkung durch {other}, dem man {men} zuschrieb.</translation>
    </message>
    <message>
        <source>It was heard that the enemy had divided his army, and that {general} led a part of it.</source>
        <translation>Es hieß, der Feind habe seine Armee geteilt, und {general} führe einen Teil davon.</translation>
    </message>
    <message>
        <source>The enemy sent {general} off with a force of his own.</source>
        <translation>Der Feind schickte {general} mit einer eigenen Truppe aus.</translation>
    </message>
    <message>
        <source>{other} was said to have joined {general}.</source>
        <translation>Es hieß, {other} sei zu {general} gestoßen.</translation>
    </message>
    <message>
        <source>{general} kept out of sight, and had fires lit where he was not.</source>
        <translation>{general} hielt sich verborgen und ließ Feuer anzünden, wo er nicht war.</translation>
    </message>
    <message>
        <source>{general} sent drummers down the wrong roads, to keep the enemy guessing.</source>
        <translation>{general} schickte Trommler auf falsche Straßen, um den Feind im Ungewissen zu lassen.</translation>
    </message>
    <message>
        <source>{general} has {men} men in reserve, and will come only if you lose your last army.</source>
        <translation>{general} hält {men} Mann in Reserve und kommt nur, wenn Sie Ihre letzte Armee verlieren.</translation>
    </message>
    <message>
        <source>The month was played without orders from {name}, for whom a cunning general acted.</source>
        <translation>Der Monat wurde ohne Befehle von {name} gespielt; es handelte ein listiger General.</translation>
    </message>
    <message>
        <source>Give a region or a town, such as Yorkshire or Leipzig, or a latitude and a longitude, such as 53.9,-1.1.</source>
        <translation>Nennen Sie eine Gegend oder eine Stadt wie Sachsen oder Leipzig, oder Breite und Länge wie 53.9,-1.1.</translation>
    </message>
    <message>
        <source>The atlas has no &quot;{text}&quot;. Try a larger town nearby, a region, or a latitude and a longitude, such as 53.9,-1.1.</source>
        <translation>„{text}“ steht nicht im Atlas. Versuchen Sie eine größere Stadt in der Nähe, eine Gegend oder Breite und Länge wie 53.9,-1.1.</translation>
    </message>
    <message>
        <source>The atlas has no &quot;{text}&quot;. Did you mean: {choices}?</source>
        <translation>„{text}“ steht nicht im Atlas. Meinten Sie: {choices}?</translation>
    </message>
    <message>
        <source>&quot;{text}&quot; fits several places. Choose one: {choices}.</source>
        <translation>„{text}“ passt auf mehrere Orte. Wählen Sie einen: {choices}.</translation>
    </message>
    <message>
        <source>A name in the gazetteer may have {limit} characters at most.</source>
        <translation>Ein Name im Ortsverzeichnis darf höchstens {limit} Zeichen haben.</translation>
    </message>
    <message>
        <source>&quot;{latitude}&quot; and &quot;{longitude}&quot; are not a latitude and a longitude, such as 53.96 and -1.08.</source>
        <translation>„{latitude}“ und „{longitude}“ sind nicht Breite und Länge wie 53.96 und -1.08.</translation>
    </message>
    <message>
        <source>A quotation mark in this row is out of place.</source>
        <translation>In dieser Zeile steht ein Anführungszeichen an falscher Stelle.</translation>
    </message>
    <message>
        <source>Each side needs a town of its own.</source>
        <translation>Jede Seite braucht eine eigene Stadt.</translation>
    </message>
    <message>
        <source>{general} has mustered the army at {camp}. {foe} holds {seat}, and is raising men to take the rest of the country.</source>
        <translation>{general} hat die Armee bei {camp} gemustert. {foe} hält {seat} und wirbt Truppen an, um das übrige Land zu nehmen.</translation>
    </message>
    <message>
        <source>That lies outside the atlas, which has Europe with the shores of the Mediterranean, and eastern North America. Latitude comes first, and west of Greenwich is negative.</source>
        <translation>Das liegt außerhalb des Atlas, der Europa mit den Küsten des Mittelmeers und das östliche Nordamerika umfasst. Die Breite kommt zuerst, und westlich von Greenwich ist negativ.</translation>
    </message>
    <message>
        <source>A frame must be from {least} to {most} km across.</source>
        <translation>Ein Ausschnitt muss {least} bis {most} km breit sein.</translation>
    </message>
    <message>
        <source>{name} Plain</source>
        <translation>Ebene von {name}</translation>
    </message>
    <message>
        <source>That is all sea. Choose a place on land.</source>
        <translation>Dort ist nur Meer. Wählen Sie einen Ort an Land.</translation>
    </message>
    <message>
        <source>About {town}</source>
        <translation>Rund um {town}</translation>
    </message>
    <message>
        <source>In {year} there are too few towns there that an army could march between. A campaign needs {least}. Take a wider frame, a later year or another place.</source>
        <translation>Im Jahr {year} gibt es dort zu wenige Städte, zwischen denen eine Armee marschieren könnte. Ein Feldzug braucht {least}. Wählen Sie einen größeren Ausschnitt, ein späteres Jahr oder einen anderen Ort.</translation>
    </message>
    <message>
        <source>charging horse who stand to shoot</source>
        <translation>Attacke auf Reiter, die stehend feuern</translation>
    </message>
    <message>
        <source>holding good ground near the commander</source>
        <translation>in guter Stellung nahe dem Befehlshaber</translation>
    </message>
    <message>
        <source>and the months from one of his armies to the next</source>
        <translation>und die Monate von einer seiner Armeen zur nächsten</translation>
    </message>
    <message>
        <source>The walls of {place} are battered: damage {damage}, and {walls} makes a breach.</source>
        <translation>Die Mauern von {place} werden beschossen: Schaden {damage}, und {walls} ergibt eine Bresche.</translation>
    </message>
    <message>
        <source>The walls of {place} are shaken: damage {damage}, and {walls} makes a breach.</source>
        <translation>Die Mauern von {place} wanken: Schaden {damage}, und {walls} ergibt eine Bresche.</translation>
    </message>
    <message>
        <source>{general} calls on {place} to yield, and is refused.</source>
        <translation>{general} fordert {place} zur Übergabe auf und wird abgewiesen.</translation>
    </message>
    <message>
        <source>{place} has victuals for {weeks}. Its walls have damage {damage}, and {walls} makes a breach.</source>
        <translation>{place} hat Proviant für {weeks}. Die Mauern haben Schaden {damage}, und {walls} ergibt eine Bresche.</translation>
    </message>
    <message>
        <source>a host that no army has checked</source>
        <translation>ein Heer, das keine Armee aufhält</translation>
    </message>
    <message>
        <source>The skirmish is a {outcome} victory, by {gap} on the dice: your edge is {edge}, for this round only.</source>
        <translation>Sie siegen im Scharmützel {outcome}, mit {gap} Abstand bei den Würfeln: Ihr Vorteil ist {edge}, nur für diese Runde.</translation>
    </message>
    <message>
        <source>The skirmish is a {outcome} defeat, by {gap} on the dice: his edge is {edge}, for this round only.</source>
        <translation>Sie werden im Scharmützel {outcome} geschlagen, mit {gap} Abstand bei den Würfeln: Sein Vorteil ist {edge}, nur für diese Runde.</translation>
    </message>
    <message>
        <source>Drag an army to march it. To send scouts, drag a horse&apos;s head onto a stack (a red question mark).</source>
        <translation>Ziehen Sie eine Armee, damit sie marschiert. Um Späher auszusenden, ziehen Sie einen Pferdekopf auf einen Stapel (ein rotes Fragezeichen).</translation>
    </message>
    <message>
        <source>an army at its gates</source>
        <translation>eine Armee vor den Toren</translation>
    </message>
    <message>
        <source>The scouts stood their ground, and beat the horse of {other}.</source>
        <translation>Die Späher hielten stand und schlugen die Reiter von {other}.</translation>
    </message>
    <message>
        <source>{other} had the worst of a skirmish with the scouts.</source>
        <translation>{other} zog im Scharmützel mit den Spähern den Kürzeren.</translation>
    </message>
    <message>
        <source>The scouts stood to fight, and were beaten by the horse of {other}.</source>
        <translation>Die Späher stellten sich zum Kampf und wurden von den Reitern von {other} geschlagen.</translation>
    </message>
    <message>
        <source>{other} had the better of a skirmish with the scouts.</source>
        <translation>{other} behielt im Scharmützel mit den Spähern die Oberhand.</translation>
    </message>
    <message>
        <source>The plan needs a wing, of about one regiment in four.</source>
        <translation>Der Plan braucht ein Korps, aus etwa jedem vierten Regiment.</translation>
    </message>
    <message>
        <source>The traits &quot;{text}&quot; contradict each other.</source>
        <translation>Die Eigenschaften „{text}“ widersprechen einander.</translation>
    </message>
    <message>
        <source>The event “{title}” has “{text}” in braces, which stands for nothing.</source>
        <translation>Im Ereignis „{title}“ steht „{text}“ in geschweiften Klammern, was nichts bedeutet.</translation>
    </message>
    <message>
        <source>A text of the event “{title}” is missing, or too long.</source>
        <translation>Ein Text des Ereignisses „{title}“ fehlt oder ist zu lang.</translation>
    </message>
    <message>
        <source>The event “{title}” needs a place on land.</source>
        <translation>Das Ereignis „{title}“ braucht einen Ort an Land.</translation>
    </message>
    <message>
        <source>The army of the event “{title}” must have from 1 to {limit} men.</source>
        <translation>Die Armee des Ereignisses „{title}“ muss 1 bis {limit} Mann haben.</translation>
    </message>
    <message>
        <source>The event “{title}” is dated outside the campaign.</source>
        <translation>Das Datum des Ereignisses „{title}“ liegt außerhalb des Feldzugs.</translation>
    </message>
    <message>
        <source>A side commands the sea, but no centre is a port.</source>
        <translation>Eine Seite beherrscht die See, doch kein Zentrum ist ein Hafen.</translation>
    </message>
    <message>
        <source>The pikes &quot;{text}&quot; may be a number or a share. Write a share, such as 40% or 1:2.</source>
        <translation>Die Piken „{text}“ können eine Zahl oder ein Anteil sein. Schreiben Sie einen Anteil, etwa 40% oder 1:2.</translation>
    </message>
    <message>
        <source>&quot;{text}&quot; is no share of pikes. Write one such as 40% or 1:2.</source>
        <translation>„{text}“ ist kein Anteil an Piken. Schreiben Sie etwa 40% oder 1:2.</translation>
    </message>
    <message>
        <source>Only a regiment of foot has a share of pikes.</source>
        <translation>Nur ein Regiment zu Fuß hat einen Anteil an Piken.</translation>
    </message>
    <message>
        <source>turns in which an army cannot break off again</source>
        <translation>Züge, in denen sich eine Armee nicht wieder lösen kann</translation>
    </message>
    <message>
        <source>Ships bring {place} all that it eats.</source>
        <translation>Schiffe bringen {place} alles, was es verzehrt.</translation>
    </message>
    <message>
        <source>Week {week} before {place}, with {weeks} left this turn. What shall the army do?</source>
        <translation>Woche {week} vor {place}; in diesem Zug noch {weeks}. Was soll die Armee tun?</translation>
    </message>
    <message>
        <source>He is fed by sea, so waiting gains nothing. A storm carries it {percent}% of the time.</source>
        <translation>Er wird über See versorgt; Warten bringt nichts. Ein Sturm gelingt in {percent}&#xa0;% der Fälle.</translation>
    </message>
    <message>
        <source>He is fed by sea, and you have not the means to storm him.</source>
        <translation>Er wird über See versorgt, und zum Sturm fehlen Ihnen die Mittel.</translation>
    </message>
    <message>
        <source>The ships will feed you for as long as the walls stand.</source>
        <translation>Die Schiffe versorgen Sie, solange die Mauern stehen.</translation>
    </message>
    <message>
        <source>fed by sea</source>
        <translation>über See versorgt</translation>
    </message>
    <message>
        <source>{title}: it comes to nothing.</source>
        <translation>{title}: Daraus wird nichts.</translation>
    </message>
    <message>
        <source>{general} has {points} of march this turn.</source>
        <translation>{general} hat in diesem Zug {points} Marsch.</translation>
    </message>
    <message>
        <source>the army is supplied</source>
        <translation>die Armee ist versorgt</translation>
    </message>
    <message>
        <source>the army is not supplied</source>
        <translation>die Armee ist nicht versorgt</translation>
    </message>
    <message>
        <source>the army is in its own centre</source>
        <translation>die Armee steht in einem eigenen Zentrum</translation>
    </message>
    <message>
        <source>the army is in the field</source>
        <translation>die Armee steht im Feld</translation>
    </message>
    <message>
        <source>the army is in contact</source>
        <translation>die Armee hat Kontakt</translation>
    </message>
    <message>
        <source>the army is not in contact</source>
        <translation>die Armee hat keinen Kontakt</translation>
    </message>
    <message>
        <source>the army is at a siege</source>
        <translation>die Armee liegt vor einer Festung</translation>
    </message>
    <message>
        <source>it is winter</source>
        <translation>es ist Winter</translation>
    </message>
    <message>
        <source>it is summer</source>
        <translation>es ist Sommer</translation>
    </message>
    <message>
        <source>the weather is bad</source>
        <translation>das Wetter ist schlecht</translation>
    </message>
    <message>
        <source>the army has just won</source>
        <translation>die Armee hat eben gesiegt</translation>
    </message>
    <message>
        <source>the army has just lost</source>
        <translation>die Armee hat eben verloren</translation>
    </message>
    <message>
        <source>an opposing army is known</source>
        <translation>eine gegnerische Armee ist bekannt</translation>
    </message>
    <message>
        <source>there are markers</source>
        <translation>es liegen Marker</translation>
    </message>
    <message>
        <source>the town is friendly</source>
        <translation>die Stadt ist freundlich</translation>
    </message>
    <message>
        <source>the town is neutral</source>
        <translation>die Stadt ist neutral</translation>
    </message>
    <message>
        <source>the town is hostile</source>
        <translation>die Stadt ist feindlich</translation>
    </message>
    <message>
        <source>the governor is venal</source>
        <translation>der Kommandant ist käuflich</translation>
    </message>
    <message>
        <source>the army is invading</source>
        <translation>die Armee fällt ins Land ein</translation>
    </message>
    <message>
        <source>the army is defending</source>
        <translation>die Armee verteidigt</translation>
    </message>
    <message>
        <source>the army has horse</source>
        <translation>die Armee hat Reiterei</translation>
    </message>
    <message>
        <source>the army has guns</source>
        <translation>die Armee hat Geschütze</translation>
    </message>
    <message>
        <source>the army is by a river</source>
        <translation>die Armee steht an einem Fluss</translation>
    </message>
    <message>
        <source>the army is in rough country</source>
        <translation>die Armee steht in rauem Land</translation>
    </message>
    <message>
        <source>the army has been long in the field</source>
        <translation>die Armee steht schon lange im Feld</translation>
    </message>
    <message>
        <source>the period has gunpowder</source>
        <translation>die Epoche kennt Schießpulver</translation>
    </message>
    <message>
        <source>the period has no gunpowder</source>
        <translation>die Epoche kennt kein Schießpulver</translation>
    </message>
    <message>
        <source>the army&apos;s men, %</source>
        <translation>Mannschaft der Armee, %</translation>
    </message>
    <message>
        <source>the foe&apos;s men, %</source>
        <translation>Mannschaft des Gegners, %</translation>
    </message>
    <message>
        <source>the town&apos;s loyalty</source>
        <translation>Loyalität der Stadt</translation>
    </message>
    <message>
        <source>points of march</source>
        <translation>Marschpunkte</translation>
    </message>
    <message>
        <source>your reports</source>
        <translation>Ihre Meldungen</translation>
    </message>
    <message>
        <source>markers in the nearest stack</source>
        <translation>Marker im nächsten Stapel</translation>
    </message>
    <message>
        <source>damage to the walls</source>
        <translation>Schaden an den Mauern</translation>
    </message>
    <message>
        <source>the town&apos;s garrison, %</source>
        <translation>Besatzung der Stadt, %</translation>
    </message>
    <message>
        <source>the regiment&apos;s seasoning</source>
        <translation>Erfahrung des Regiments</translation>
    </message>
    <message>
        <source>the officer is wounded</source>
        <translation>der Offizier wird verwundet</translation>
    </message>
    <message>
        <source>the town turns its coat</source>
        <translation>die Stadt wechselt die Seite</translation>
    </message>
    <message>
        <source>Whether it comes</source>
        <translation>Ob es eintritt</translation>
    </message>
    <message>
        <source>The {march} march of {count} begins.</source>
        <translation>Es beginnt: {march} Marsch von {count}.</translation>
    </message>
    <message>
        <source>You stand fast for the rest of the month.</source>
        <translation>Sie bleiben für den Rest des Monats stehen.</translation>
    </message>
    <message>
        <source>They are too few to do much alone, and the main army is at {centre}.</source>
        <translation>Allein sind sie zu wenige, und die Hauptarmee steht bei {centre}.</translation>
    </message>
    <message>
        <source>Nothing more is worth doing this turn.</source>
        <translation>In diesem Zug lohnt sich nichts mehr.</translation>
    </message>
    <message>
        <source>The wait is over: a host is within one march.</source>
        <translation>Das Warten ist vorbei: Ein Heer steht nur einen Marsch entfernt.</translation>
    </message>
    <message>
        <source>first</source>
        <translation>erster</translation>
    </message>
    <message>
        <source>second</source>
        <translation>zweiter</translation>
    </message>
    <message>
        <source>third</source>
        <translation>dritter</translation>
    </message>
    <message>
        <source>fourth</source>
        <translation>vierter</translation>
    </message>
    <message>
        <source>It can go no further this turn.</source>
        <translation>Der Verband kommt in diesem Zug nicht weiter.</translation>
    </message>
    <message>
        <source>That is too far for this turn.</source>
        <translation>Das ist für diesen Zug zu weit.</translation>
    </message>
    <message>
        <source>traits</source>
        <translation>Eigenschaften</translation>
    </message>
    <message>
        <source>share of pikes</source>
        <translation>Anteil der Piken</translation>
    </message>
    <message>
        <source>{general} buries his dead, and rests until the month ends.</source>
        <translation>{general} begräbt seine Toten und rastet bis zum Ende des Monats.</translation>
    </message>
    <message>
        <source>After its battle it rests until the month ends.</source>
        <translation>Nach der Schlacht rastet die Armee bis zum Ende des Monats.</translation>
    </message>
    <message>
        <source>Montrose, 1644-45</source>
        <translation>Montrose, 1644-45</translation>
    </message>
    <message>
        <source>Home with the plunder</source>
        <translation>Heim mit der Beute</translation>
    </message>
    <message>
        <source>The clansmen went home to stow their plunder, and {general} could not hold them.</source>
        <translation>Die Clansleute zogen heim, um ihre Beute zu verstauen, und {general} konnte sie nicht halten.</translation>
    </message>
    <message>
        <source>MacColla brings the clans</source>
        <translation>MacColla bringt die Clans</translation>
    </message>
    <message>
        <source>{general} came back from the west with all Clan Donald, eager to be at the Campbells.</source>
        <translation>{general} kam mit dem ganzen Clan Donald aus dem Westen zurück, begierig auf die Campbells.</translation>
    </message>
    <message>
        <source>The Gordons declare</source>
        <translation>Die Gordons erklären sich</translation>
    </message>
    <message>
        <source>{general} broke with his uncle Argyll, and brought out the Gordons for the King.</source>
        <translation>{general} brach mit seinem Onkel Argyll und führte die Gordons dem König zu.</translation>
    </message>
    <message>
        <source>Veterans from England</source>
        <translation>Veteranen aus England</translation>
    </message>
    <message>
        <source>{general} marched in from the army in England, with a committee to advise him.</source>
        <translation>{general} rückte von der Armee in England ein, mit einem Ausschuss, der ihn beraten sollte.</translation>
    </message>
    <message>
        <source>The plague</source>
        <translation>Die Pest</translation>
    </message>
    <message>
        <source>The plague raged in {town}, and the Estates fled from it.</source>
        <translation>In {town} wütete die Pest, und die Stände flohen vor ihr.</translation>
    </message>
    <message>
        <source>Saxony, 1631-32</source>
        <translation>Sachsen, 1631-32</translation>
    </message>
    <message>
        <source>Tilly has burnt Magdeburg and broken into Saxony, and the Elector has turned to Sweden at last. Gustavus Adolphus is over the Elbe at Wittenberg. In Bohemia, Wallenstein waits to be asked.</source>
        <translation>Tilly hat Magdeburg verbrannt und ist in Sachsen eingefallen, und der Kurfürst hat sich endlich Schweden zugewandt. Gustav Adolf ist bei Wittenberg über die Elbe. In Böhmen wartet Wallenstein darauf, gebeten zu werden.</translation>
    </message>
    <message>
        <source>The Elector&apos;s army</source>
        <translation>Die Armee des Kurfürsten</translation>
    </message>
    <message>
        <source>{general} brought the Saxon army to the muster, in new coats and feathers.</source>
        <translation>{general} führte die sächsische Armee zur Musterung, in neuen Röcken und mit Federbüschen.</translation>
    </message>
    <message>
        <source>Erfurt opens its gates</source>
        <translation>Erfurt öffnet die Tore</translation>
    </message>
    <message>
        <source>The Duke of Weimar stopped his coach in the gate of {town}, and his horse rode in behind it.</source>
        <translation>Der Herzog von Weimar hielt seine Kutsche im Tor von {town} an, und seine Reiter ritten hinter ihr ein.</translation>
    </message>
    <message>
        <source>The call of the Rhine</source>
        <translation>Der Ruf vom Rhein</translation>
    </message>
    <message>
        <source>The princes of the Main and the Rhine begged for help, and {general} sent them part of the army.</source>
        <translation>Die Fürsten an Main und Rhein baten um Hilfe, und {general} schickte ihnen einen Teil der Armee.</translation>
    </message>
    <message>
        <source>Wallenstein returns</source>
        <translation>Wallenstein kehrt zurück</translation>
    </message>
    <message>
        <source>The Emperor had given {general} all that he asked, and a new army came over the mountains.</source>
        <translation>Der Kaiser hatte {general} alles gewährt, was er verlangte, und eine neue Armee kam über das Gebirge.</translation>
    </message>
    <message>
        <source>Bernhard comes north</source>
        <translation>Bernhard zieht nach Norden</translation>
    </message>
    <message>
        <source>{general} came over the Thuringian Forest by forced marches.</source>
        <translation>{general} kam in Eilmärschen über den Thüringer Wald.</translation>
    </message>
    <message>
        <source>Yorkshire, 1643</source>
        <translation>Yorkshire, 1643</translation>
    </message>
    <message>
        <source>Newcastle holds York for the King, and the Queen is at sea with arms from Holland. The Fairfaxes are raising the cloth towns for Parliament, whose ships keep Hull fed.</source>
        <translation>Newcastle hält York für den König, und die Königin ist mit Waffen aus Holland auf See. Die Fairfax bieten die Tuchstädte für das Parlament auf, dessen Schiffe Hull versorgen.</translation>
    </message>
    <message>
        <source>The Queen&apos;s convoy</source>
        <translation>Der Konvoi der Königin</translation>
    </message>
    <message>
        <source>The Queen landed at {town} with arms from Holland, and sheltered in a ditch while Parliament&apos;s ships fired on the quay.</source>
        <translation>Die Königin landete mit Waffen aus Holland in {town} und duckte sich in einen Graben, während die Schiffe des Parlaments den Kai beschossen.</translation>
    </message>
    <message>
        <source>Cholmley turns his coat</source>
        <translation>Cholmley wechselt die Seite</translation>
    </message>
    <message>
        <source>{governor} rode to York in disguise, kissed the Queen&apos;s hand, and declared {town} for the King.</source>
        <translation>{governor} ritt verkleidet nach York, küsste der Königin die Hand und erklärte {town} für den König.</translation>
    </message>
    <message>
        <source>The clubmen rise</source>
        <translation>Die Knüppelmänner stehen auf</translation>
    </message>
    <message>
        <source>The weavers about {town} came in to {general} with scythes and clubs.</source>
        <translation>Die Weber um {town} liefen {general} mit Sensen und Knüppeln zu.</translation>
    </message>
    <message>
        <source>The Queen goes south</source>
        <translation>Die Königin zieht nach Süden</translation>
    </message>
    <message>
        <source>The King sent for the Queen and her arms, and {general} had to find her an escort.</source>
        <translation>Der König rief die Königin mit ihren Waffen zu sich, und {general} musste ihr ein Geleit stellen.</translation>
    </message>
    <message>
        <source>She came safe to Oxford, and the escort never came back.</source>
        <translation>Sie kam wohlbehalten nach Oxford, und das Geleit kehrte nie zurück.</translation>
    </message>
    <message>
        <source>Send a strong one</source>
        <translation>Ein starkes schicken</translation>
    </message>
    <message>
        <source>Send a few troops</source>
        <translation>Ein paar Kompanien schicken</translation>
    </message>
    <message>
        <source>She slipped through, and the army kept its men.</source>
        <translation>Sie schlüpfte durch, und die Armee behielt ihre Leute.</translation>
    </message>
    <message>
        <source>She was stopped at the Trent, and whole regiments had to go after her.</source>
        <translation>Am Trent wurde sie aufgehalten, und ganze Regimenter mussten ihr nachziehen.</translation>
    </message>
    <message>
        <source>The Hothams&apos; plot</source>
        <translation>Die Verschwörung der Hothams</translation>
    </message>
    <message>
        <source>The mayor heard of the plot too late, and {governor} opened the gates of {town} to the King.</source>
        <translation>Der Bürgermeister erfuhr zu spät von dem Plan, und {governor} öffnete dem König die Tore von {town}.</translation>
    </message>
    <message>
        <source>Help from over the Humber</source>
        <translation>Hilfe von jenseits des Humber</translation>
    </message>
    <message>
        <source>{general} landed at {town} with men and powder from the eastern counties.</source>
        <translation>{general} landete mit Männern und Pulver aus den östlichen Grafschaften in {town}.</translation>
    </message>
    <message>
        <source>Montrose has raised the King&apos;s standard in Atholl, with MacColla&apos;s Irish and hardly a horse. The Covenanters hold all the great burghs, but their best regiments are in England.</source>
        <translation>Montrose hat in Atholl die Standarte des Königs erhoben, mit MacCollas Iren und kaum einem Pferd. Die Covenanters halten alle großen Städte, doch ihre besten Regimenter stehen in England.</translation>
    </message>
    <message>
        <source>{general} arrives at {place}, with {men} men.</source>
        <translation>{general} rückt bei {place} mit {men} Mann ein.</translation>
    </message>
    <message>
        <source>{title}: that has not happened this month, but it may yet.</source>
        <translation>{title}: Das ist in diesem Monat nicht geschehen, kann aber noch kommen.</translation>
    </message>
    <message>
        <source>{general} had not yet done with {place}.</source>
        <translation>{general} war mit {place} noch nicht fertig.</translation>
    </message>
    <message>
        <source>Spring has come, and the winter&apos;s reports are stale.</source>
        <translation>Der Frühling ist da, und die Meldungen des Winters sind veraltet.</translation>
    </message>
    <message>
        <source>too few to man the walls</source>
        <translation>zu wenige, um die Mauern zu besetzen</translation>
    </message>
    <message>
        <source>men needed to man the walls</source>
        <translation>Mann, die zum Besetzen der Mauern nötig sind</translation>
    </message>
    <message>
        <source>With such a place behind him, {general} could speak to the lesser towns in another tone.</source>
        <translation>Mit einem solchen Platz im Rücken konnte {general} mit den kleineren Orten in anderem Ton reden.</translation>
    </message>
    <message>
        <source>A market town might have been spared, but such a place was a heavy loss to {general}.</source>
        <translation>Ein Marktflecken wäre zu verschmerzen gewesen, doch ein solcher Platz war für {general} ein schwerer Verlust.</translation>
    </message>
    <message>
        <source>{general} fights for {own}, and {foe} for {enemy}.</source>
        <translation>Die Partei von {general} heißt „{own}“, die von {foe} „{enemy}“.</translation>
    </message>
    <message>
        <source>Move {move}, your bound. By die and commander, your corps have {pips}.</source>
        <translation>Zug {move}, Ihr Halbzug. Nach Würfel und Kommandeur haben Ihre Korps {pips}.</translation>
    </message>
    <message>
        <source>Move {move}, the enemy&apos;s bound. By die and commander, his corps have {pips}.</source>
        <translation>Zug {move}, Halbzug des Feindes. Nach Würfel und Kommandeur haben seine Korps {pips}.</translation>
    </message>
</context>
<context>
    <name>scoutmaster::ArmyBox</name>
    <message>
        <source>Your army</source>
        <translation>Ihre Armee</translation>
    </message>
    <message>
        <source>The enemy</source>
        <translation>Der Feind</translation>
    </message>
    <message>
        <source>Chosen on the day</source>
        <translation>Wird am Tag gewählt</translation>
    </message>
    <message>
        <source>General</source>
        <translation>General</translation>
    </message>
    <message>
        <source>Strategic ability</source>
        <translation>Strategische Fähigkeit</translation>
    </message>
    <message>
        <source>Plan of battle</source>
        <translation>Schlachtplan</translation>
    </message>
    <message>
        <source>Its commander (optional)</source>
        <translation>Sein Kommandeur (wahlweise)</translation>
    </message>
</context>
<context>
    <name>scoutmaster::AtlasDialog</name>
    <message>
        <source>A real place</source>
        <translation>Ein wirklicher Ort</translation>
    </message>
    <message>
        <source>The atlas</source>
        <translation>Der Atlas</translation>
    </message>
    <message>
        <source>The campaign</source>
        <translation>Der Feldzug</translation>
    </message>
    <message>
        <source>km</source>
        <translation>km</translation>
    </message>
    <message>
        <source>Hexes</source>
        <translation>Hexfelder</translation>
    </message>
    <message>
        <source>Boxes</source>
        <translation>Kästchen</translation>
    </message>
    <message>
        <source>P&amp;lace</source>
        <translation>&amp;Ort</translation>
    </message>
    <message>
        <source>&amp;Across</source>
        <translation>&amp;Breite</translation>
    </message>
    <message>
        <source>&amp;Map</source>
        <translation>&amp;Karte</translation>
    </message>
    <message>
        <source>&amp;Year</source>
        <translation>&amp;Jahr</translation>
    </message>
    <message>
        <source>&amp;Period</source>
        <translation>&amp;Epoche</translation>
    </message>
    <message>
        <source>Change sides</source>
        <translation>Seiten tauschen</translation>
    </message>
    <message>
        <source>Your own rosters…</source>
        <translation>Armeelisten…</translation>
    </message>
    <message>
        <source>Begin the campaign</source>
        <translation>Feldzug beginnen</translation>
    </message>
    <message>
        <source>Open in the editor</source>
        <translation>Im Editor öffnen</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Your own rosters</source>
        <translation>Eigene Armeelisten</translation>
    </message>
    <message>
        <source>Your army</source>
        <translation>Ihre Armee</translation>
    </message>
    <message>
        <source>The enemy&apos;s first host</source>
        <translation>Das erste Heer des Feindes</translation>
    </message>
    <message>
        <source>An empty roster leaves that side to the period. The trial games decide how many men the enemy has.</source>
        <translation>Bei leerer Liste stellt die Epoche diese Seite auf. Die Probespiele bestimmen, wie stark der Feind ist.</translation>
    </message>
    <message>
        <source>Type a region or a town and press Enter, or drag a frame over the atlas.</source>
        <translation>Geben Sie eine Gegend oder eine Stadt ein und drücken Sie die Eingabetaste, oder ziehen Sie einen Rahmen über den Atlas.</translation>
    </message>
    <message>
        <source>Your men: %1. Months: %2. Victory points to win: %3.</source>
        <translation>Ihre Stärke: %1. Monate: %2. Nötige Siegpunkte: %3.</translation>
    </message>
    <message>
        <source>The wheel zooms the atlas, and the right button moves it.</source>
        <translation>Das Mausrad vergrößert den Atlas, die rechte Taste verschiebt ihn.</translation>
    </message>
    <message>
        <source>You are blue. Click a town to change its side, or draw the frontier, or a loop round your own towns.</source>
        <translation>Sie sind Blau. Ein Klick auf eine Stadt wechselt ihre Seite. Sie können auch die Grenze ziehen oder Ihre Städte einkreisen.</translation>
    </message>
    <message>
        <source>It will open when the trial games have set its terms.</source>
        <translation>Er öffnet sich, sobald die Probespiele seine Bedingungen festgelegt haben.</translation>
    </message>
    <message>
        <source>The &amp;sea</source>
        <translation>Die &amp;See</translation>
    </message>
    <message>
        <source>Making it a fair fight: %p%</source>
        <translation>Die Chancen werden ausgeglichen: %p&#xa0;%</translation>
    </message>
</context>
<context>
    <name>scoutmaster::AtlasView</name>
    <message>
        <source>The atlas</source>
        <translation>Der Atlas</translation>
    </message>
</context>
<context>
    <name>scoutmaster::BattleHand</name>
    <message>
        <source>Deploy on free ground within %1 UD of your edge, or on a hill or in cover in your own row.</source>
        <translation>Stellen Sie auf freiem Grund binnen %1 UD von Ihrem Rand auf, oder auf einem Hügel oder in Deckung in Ihrer Reihe.</translation>
    </message>
    <message>
        <source>They will set off when they can.</source>
        <translation>Sie brechen auf, sobald sie können.</translation>
    </message>
</context>
<context>
    <name>scoutmaster::BattleMargin</name>
    <message>
        <source>State of the armies</source>
        <translation>Zustand der Armeen</translation>
    </message>
</context>
<context>
    <name>scoutmaster::BattlePanel</name>
    <message>
        <source>&amp;Line</source>
        <translation>&amp;Linie</translation>
    </message>
    <message>
        <source>&amp;Regiment</source>
        <translation>&amp;Regiment</translation>
    </message>
    <message>
        <source>Fire</source>
        <translation>Feuern</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>Nachladen</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Überspringen</translation>
    </message>
    <message>
        <source>Rally (%1+)</source>
        <translation>Sammeln (%1+)</translation>
    </message>
    <message>
        <source>A drag takes one regiment. Shift-click another to add it and all between.</source>
        <translation>Ein Zug nimmt ein Regiment. Umschalt-Klick auf ein anderes nimmt dieses und alle dazwischen hinzu.</translation>
    </message>
    <message>
        <source>A drag takes all who stand shoulder to shoulder. A double click does too.</source>
        <translation>Ein Zug nimmt alle, die Schulter an Schulter stehen. Ein Doppelklick ebenso.</translation>
    </message>
    <message>
        <source>Wheel left</source>
        <translation>Links schwenkt</translation>
    </message>
    <message>
        <source>Wheel right</source>
        <translation>Rechts schwenkt</translation>
    </message>
    <message>
        <source>About</source>
        <translation>Kehrt</translation>
    </message>
    <message>
        <source>In place of its move. On this roll or more, every base gets a point of cohesion back.</source>
        <translation>Statt seiner Bewegung. Ab diesem Wurf erhält jede Basis einen Punkt Zusammenhalt zurück.</translation>
    </message>
    <message>
        <source>He rides to this base. He steadies its regiment, and holds horse back from a pursuit.</source>
        <translation>Er reitet zu dieser Basis. Er festigt ihr Regiment und hält Reiter von der Verfolgung zurück.</translation>
    </message>
    <message>
        <source>Formation</source>
        <translation>Formation</translation>
    </message>
    <message>
        <source>Corps</source>
        <translation>Korps</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Rückblick</translation>
    </message>
    <message>
        <source>Earlier</source>
        <translation>Früher</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>Später</translation>
    </message>
    <message>
        <source>The end</source>
        <translation>Das Ende</translation>
    </message>
    <message>
        <source>As drawn up</source>
        <translation>Die Aufstellung</translation>
    </message>
    <message>
        <source>After move %1</source>
        <translation>Nach Zug %1</translation>
    </message>
    <message>
        <source>General here</source>
        <translation>General hierher</translation>
    </message>
    <message>
        <source>Commander here</source>
        <translation>Befehlshaber hierher</translation>
    </message>
    <message>
        <source>Halt</source>
        <translation>Halt</translation>
    </message>
    <message>
        <source>&amp;Wing</source>
        <translation>Fl&amp;ügel</translation>
    </message>
    <message>
        <source>A drag gives a goal to a whole corps, but for its heavy guns.</source>
        <translation>Ein Ziehen gibt einem ganzen Korps ein Ziel, außer seinen schweren Geschützen.</translation>
    </message>
    <message>
        <source>&amp;Army</source>
        <translation>Ar&amp;mee</translation>
    </message>
    <message>
        <source>A drag gives a goal to the whole army, but for its heavy guns.</source>
        <translation>Ein Ziehen gibt der ganzen Armee ein Ziel, außer ihren schweren Geschützen.</translation>
    </message>
    <message>
        <source>They give up their goal. The key is H.</source>
        <translation>Sie geben ihr Ziel auf. Die Taste ist H.</translation>
    </message>
    <message>
        <source>Rally</source>
        <translation>Sammeln</translation>
    </message>
</context>
<context>
    <name>scoutmaster::BattleSetupDialog</name>
    <message>
        <source>To the field</source>
        <translation>Ins Feld</translation>
    </message>
    <message>
        <source>A battle</source>
        <translation>Eine Schlacht</translation>
    </message>
    <message>
        <source>The battle of</source>
        <translation>Die Schlacht bei</translation>
    </message>
    <message>
        <source>Dice furnish a field in</source>
        <translation>Landschaft des Feldes</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Your army</source>
        <translation>Ihre Armee</translation>
    </message>
    <message>
        <source>The enemy</source>
        <translation>Der Feind</translation>
    </message>
    <message>
        <source>Lose the changes</source>
        <translation>Änderungen verwerfen</translation>
    </message>
    <message>
        <source>Left to the dice</source>
        <translation>Die Würfel entscheiden</translation>
    </message>
    <message>
        <source>The attacker</source>
        <translation>Der Angreifer</translation>
    </message>
    <message>
        <source>Armies</source>
        <translation>Heere</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>Feld</translation>
    </message>
    <message>
        <source>What a drag does</source>
        <translation>Was das Ziehen bewirkt</translation>
    </message>
    <message>
        <source>Regiments</source>
        <translation>Regimenter</translation>
    </message>
    <message>
        <source>Drag to draw ground, or to move a regiment. A right click removes ground, or turns a regiment.</source>
        <translation>Ziehen zeichnet Gelände oder versetzt ein Regiment. Ein Rechtsklick entfernt Gelände oder dreht ein Regiment.</translation>
    </message>
    <message>
        <source>Width in UD</source>
        <translation>Breite in UD</translation>
    </message>
    <message>
        <source>Clear, and leave it to the dice</source>
        <translation>Leeren und auswürfeln lassen</translation>
    </message>
    <message>
        <source>Remove all the ground, and the places of the regiments?</source>
        <translation>Alles Gelände und die Plätze der Regimenter entfernen?</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Geschichte</translation>
    </message>
    <message>
        <source>Scenarios (*.toml)</source>
        <translation>Szenarien (*.toml)</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Öffnen…</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Speichern…</translation>
    </message>
    <message>
        <source>Try it</source>
        <translation>Testen</translation>
    </message>
    <message>
        <source>The ground and the regiments need a width of %1.</source>
        <translation>Gelände und Regimenter brauchen eine Breite von %1.</translation>
    </message>
    <message>
        <source>%1 is not a single battle.</source>
        <translation>%1 ist keine einzelne Schlacht.</translation>
    </message>
    <message>
        <source>Lose your changes to this battle?</source>
        <translation>Ihre Änderungen an dieser Schlacht verwerfen?</translation>
    </message>
    <message>
        <source>The officers are fighting it…</source>
        <translation>Die Offiziere schlagen sie…</translation>
    </message>
    <message>
        <source>Of %1 battles your officers won %2, drew %3 and lost %4.</source>
        <translation>Von %1 Schlachten gewannen Ihre Offiziere %2, %3 blieben unentschieden, %4 gingen verloren.</translation>
    </message>
    <message>
        <source>The field is as drawn: no dice will add to it.</source>
        <translation>Das Feld bleibt wie gezeichnet: Die Würfel fügen nichts hinzu.</translation>
    </message>
</context>
<context>
    <name>scoutmaster::BattleView</name>
    <message>
        <source>Battlefield</source>
        <translation>Schlachtfeld</translation>
    </message>
    <message>
        <source>N selects the next troops. The arrow keys choose where they go, and Space sends them.</source>
        <translation>N wählt die nächste Truppe. Die Pfeiltasten bestimmen das Ziel, die Leertaste schickt sie hin.</translation>
    </message>
</context>
<context>
    <name>scoutmaster::BlanksDialog</name>
    <message>
        <source>The result from your table</source>
        <translation>Das Ergebnis von Ihrem Tisch</translation>
    </message>
    <message>
        <source>How it ended</source>
        <translation>Der Ausgang</translation>
    </message>
    <message>
        <source>How did it end?</source>
        <translation>Wie ging es aus?</translation>
    </message>
    <message>
        <source>Your men lost</source>
        <translation>Ihre Verluste</translation>
    </message>
    <message>
        <source>The enemy&apos;s men lost</source>
        <translation>Verluste des Feindes</translation>
    </message>
    <message>
        <source> of %1</source>
        <translation> von %1</translation>
    </message>
    <message>
        <source>Enter the result</source>
        <translation>Ergebnis eintragen</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Close the form, and lose the figures that you have typed?</source>
        <translation>Das Formular schließen und die eingegebenen Zahlen verwerfen?</translation>
    </message>
    <message>
        <source>Lose the changes</source>
        <translation>Änderungen verwerfen</translation>
    </message>
    <message>
        <source>Roll for the pursuit, and add its losses to these</source>
        <translation>Die Verfolgung auswürfeln und ihre Verluste hinzuzählen</translation>
    </message>
    <message>
        <source>In all %1 men of %2 (%3)</source>
        <translation>Insgesamt %1 von %2 Mann (%3)</translation>
    </message>
    <message>
        <source>Yes, enter it</source>
        <translation>Ja, eintragen</translation>
    </message>
    <message>
        <source>The result from your table, as %1 would tell it</source>
        <translation>Das Ergebnis von Ihrem Tisch, aus der Sicht von %1</translation>
    </message>
    <message>
        <source>Men lost by %1</source>
        <translation>Verluste von %1</translation>
    </message>
    <message>
        <source>The form lists both armies, with the regiments that were on the march. Is the battle over?</source>
        <translation>Das Formular nennt beide Armeen, auch die Regimenter, die auf dem Marsch waren. Ist die Schlacht vorbei?</translation>
    </message>
    <message>
        <source>It is over</source>
        <translation>Sie ist vorbei</translation>
    </message>
</context>
<context>
    <name>scoutmaster::BriefingBanner</name>
    <message>
        <source>The campaign&apos;s briefing</source>
        <translation>Die Einweisung in den Feldzug</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
</context>
<context>
    <name>scoutmaster::CampaignPage</name>
    <message>
        <source>The campaign</source>
        <translation>Der Feldzug</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>Beschreibung</translation>
    </message>
    <message>
        <source>Calendar</source>
        <translation>Kalender</translation>
    </message>
    <message>
        <source>First month</source>
        <translation>Erster Monat</translation>
    </message>
    <message>
        <source>Year</source>
        <translation>Jahr</translation>
    </message>
    <message>
        <source>Months</source>
        <translation>Monate</translation>
    </message>
    <message>
        <source>It ends with %1.</source>
        <translation>Er endet mit dem %1.</translation>
    </message>
    <message>
        <source>New markers a month</source>
        <translation>Neue Marker je Monat</translation>
    </message>
    <message>
        <source>First host by month</source>
        <translation>Erstes Heer bis Monat</translation>
    </message>
    <message>
        <source>If you have found no host by %1, one shows itself.</source>
        <translation>Haben Sie bis %1 kein Heer gefunden, zeigt sich eines.</translation>
    </message>
    <message>
        <source>Victory</source>
        <translation>Sieg</translation>
    </message>
    <message>
        <source>Points to win</source>
        <translation>Punkte für den Sieg</translation>
    </message>
    <message>
        <source>Points to draw</source>
        <translation>Punkte für Unentschieden</translation>
    </message>
    <message>
        <source>Centres give the points. You start with %1 of the %2 in reach. Destroying every host wins too.</source>
        <translation>Zentren bringen die Punkte. Sie beginnen mit %1 von höchstens %2. Auch wer alle Heere vernichtet, siegt.</translation>
    </message>
    <message>
        <source>Draw by holding on, win by gaining a point</source>
        <translation>Unentschieden durch Halten, Sieg mit einem Punkt mehr</translation>
    </message>
    <message>
        <source>House rules</source>
        <translation>Hausregeln</translation>
    </message>
    <message>
        <source>It is played with the standard tables.</source>
        <translation>Gespielt wird mit den Standardtabellen.</translation>
    </message>
    <message>
        <source>It has changed tables of its own, which every game of it begins with.</source>
        <translation>Der Feldzug hat eigene, geänderte Tabellen, mit denen jede Partie beginnt.</translation>
    </message>
    <message>
        <source>Read or change the tables…</source>
        <translation>Tabellen lesen oder ändern…</translation>
    </message>
    <message>
        <source>You are the</source>
        <translation>Sie sind der</translation>
    </message>
    <message>
        <source>Objectives on the map: %1. Holding all of them at the end wins, and all but one draws.</source>
        <translation>Ziele auf der Karte: %1. Wer am Ende alle hält, siegt; alle bis auf eines ergeben ein Unentschieden.</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>Epoche</translation>
    </message>
    <message>
        <source>Copy and change it…</source>
        <translation>Kopieren und ändern…</translation>
    </message>
    <message>
        <source>Officers&apos; names, one to a line</source>
        <translation>Namen der Offiziere, einer je Zeile</translation>
    </message>
    <message>
        <source>Names for your officers…</source>
        <translation>Namen für Ihre Offiziere…</translation>
    </message>
    <message>
        <source>Names for his officers…</source>
        <translation>Namen für seine Offiziere…</translation>
    </message>
    <message>
        <source>A second general&apos;s points to win</source>
        <translation>Siegpunkte eines zweiten Generals</translation>
    </message>
    <message>
        <source>With 0, a friend or the staff who takes the enemy&apos;s side wins whenever you lose.</source>
        <translation>Bei 0 siegt ein Freund oder der Stab auf der Seite des Feindes immer dann, wenn Sie verlieren.</translation>
    </message>
    <message>
        <source>He must hold centres worth so much. If both sides reach their mark, or neither does, it is a draw.</source>
        <translation>Er muss Zentren von diesem Wert halten. Erreichen beide Seiten ihr Soll oder keine, endet es unentschieden.</translation>
    </message>
    <message>
        <source>A step, in km</source>
        <translation>Ein Schritt, in km</translation>
    </message>
    <message>
        <source>No scale</source>
        <translation>Kein Maßstab</translation>
    </message>
    <message>
        <source>Marches a month</source>
        <translation>Märsche im Monat</translation>
    </message>
    <message>
        <source>Real armies came nearer to %1.</source>
        <translation>Wirkliche Armeen kamen eher auf %1.</translation>
    </message>
    <message>
        <source>The enemy&apos;s pace, and the sea</source>
        <translation>Das Tempo des Feindes und die See</translation>
    </message>
    <message>
        <source>The sea</source>
        <translation>Die See</translation>
    </message>
</context>
<context>
    <name>scoutmaster::CorrectionDialog</name>
    <message>
        <source>Correct %1</source>
        <translation>%1 korrigieren</translation>
    </message>
    <message>
        <source>Possible enemy</source>
        <translation>Möglicher Feind</translation>
    </message>
    <message>
        <source>Markers</source>
        <translation>Marker</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Correct</source>
        <translation>Korrigieren</translation>
    </message>
    <message>
        <source>Each figure that you change gets a line in the journal, and can be undone.</source>
        <translation>Jeder geänderte Wert erhält eine Zeile im Journal und lässt sich rückgängig machen.</translation>
    </message>
    <message>
        <source>Loyalty</source>
        <translation>Loyalität</translation>
    </message>
    <message>
        <source>Held as</source>
        <translation>Besitz</translation>
    </message>
    <message>
        <source>The host of %1</source>
        <translation>Das Heer unter %1</translation>
    </message>
    <message>
        <source>Men on paper (rescales the reports)</source>
        <translation>Sollstärke (passt die Meldungen an)</translation>
    </message>
    <message>
        <source>A new batch</source>
        <translation>Neue Serie</translation>
    </message>
    <message>
        <source>Batch %1</source>
        <translation>Serie %1</translation>
    </message>
    <message>
        <source>%1: reports</source>
        <translation>%1: Meldungen</translation>
    </message>
    <message>
        <source>%1: men</source>
        <translation>%1: Mann</translation>
    </message>
    <message>
        <source>reports: </source>
        <translation>Meldungen: </translation>
    </message>
    <message>
        <source>men: </source>
        <translation>Mann: </translation>
    </message>
    <message>
        <source>Not all was corrected</source>
        <translation>Nicht alles wurde korrigiert</translation>
    </message>
</context>
<context>
    <name>scoutmaster::CouncilPanel</name>
    <message>
        <source>Council of war</source>
        <translation>Kriegsrat</translation>
    </message>
    <message>
        <source>Plays each option out many times by the real rules, from what you know and with dice of its own.
A manoeuvre is kept to until a battle, the end of the contact or the end of next month. Your staff skirmish, and your officers fight.</source>
        <translation>Spielt jede Möglichkeit viele Male nach den echten Regeln durch, mit Ihrem Wissen und eigenen Würfeln.
Ein Manöver wird bis zu einer Schlacht, zum Ende des Kontakts oder zum Ende des nächsten Monats beibehalten. Ihr Stab führt die Scharmützel, Ihre Offiziere die Schlacht.</translation>
    </message>
    <message>
        <source>The true chance lies within the ± points 19 times in 20.</source>
        <translation>Die wahre Chance liegt in 19 von 20 Fällen innerhalb der ±-Punkte.</translation>
    </message>
    <message>
        <source>The chance of winning, if there is a battle.</source>
        <translation>Die Chance zu siegen, falls es zur Schlacht kommt.</translation>
    </message>
    <message>
        <source>Sitting…</source>
        <translation>Tagt…</translation>
    </message>
    <message>
        <source>Victory if you fight now: %1. If you wait a month: %2.</source>
        <translation>Sieg, wenn Sie jetzt schlagen: %1. Wenn Sie einen Monat warten: %2.</translation>
    </message>
    <message>
        <source>The chance that the place is yours by the end of next month, if you do this now and then follow your staff.</source>
        <translation>Die Chance, dass der Ort bis Ende nächsten Monats Ihrer ist, wenn Sie jetzt dies tun und dann Ihrem Stab folgen.</translation>
    </message>
    <message>
        <source>Weeks to take</source>
        <translation>Wochen bis dahin</translation>
    </message>
    <message>
        <source>Battle by %1</source>
        <translation>Schlacht bis %1</translation>
    </message>
    <message>
        <source>The chance of a battle by the end of next month, if you keep to this choice.</source>
        <translation>Die Chance auf eine Schlacht bis Ende nächsten Monats, wenn Sie bei dieser Wahl bleiben.</translation>
    </message>
    <message>
        <source>Taken by %1</source>
        <translation>Erobert bis %1</translation>
    </message>
    <message>
        <source>You win it</source>
        <translation>Sie siegen</translation>
    </message>
    <message>
        <source>%1 trials each</source>
        <translation>je %1 Durchläufe</translation>
    </message>
    <message>
        <source>Men lost in all</source>
        <translation>Verluste gesamt</translation>
    </message>
    <message>
        <source>The men that you lose from every cause until the trial ends, on average.</source>
        <translation>Die Männer, die Sie bis zum Ende des Versuchs aus allen Gründen verlieren, im Mittel.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>scoutmaster::CountryDialog</name>
    <message>
        <source>Begin the campaign</source>
        <translation>Feldzug beginnen</translation>
    </message>
    <message>
        <source>A new country</source>
        <translation>Ein neues Land</translation>
    </message>
    <message>
        <source>A number, or a shared name</source>
        <translation>Eine Zahl oder ein geteilter Name</translation>
    </message>
    <message>
        <source>Small</source>
        <translation>Klein</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>Large</source>
        <translation>Groß</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Leicht</translation>
    </message>
    <message>
        <source>Middle</source>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Schwer</translation>
    </message>
    <message>
        <source>The name to share</source>
        <translation>Der Name zum Teilen</translation>
    </message>
    <message>
        <source>Map of the country</source>
        <translation>Karte des Landes</translation>
    </message>
    <message>
        <source>&amp;Seed</source>
        <translation>&amp;Startwert</translation>
    </message>
    <message>
        <source>Si&amp;ze</source>
        <translation>&amp;Größe</translation>
    </message>
    <message>
        <source>&amp;Difficulty</source>
        <translation>S&amp;chwierigkeit</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Another country</source>
        <translation>Anderes Land</translation>
    </message>
    <message>
        <source>Give your readers this name, and they can play the same campaign.</source>
        <translation>Geben Sie Ihren Lesern diesen Namen, dann können sie denselben Feldzug spielen.</translation>
    </message>
    <message>
        <source>Your men: %1. Months: %2. Victory points to win: %3.</source>
        <translation>Ihre Stärke: %1. Monate: %2. Nötige Siegpunkte: %3.</translation>
    </message>
    <message>
        <source>&amp;You are the</source>
        <translation>Sie sind &amp;der</translation>
    </message>
    <message>
        <source>Your men: %1. Months: %2. Objectives: %3.</source>
        <translation>Ihre Leute: %1. Monate: %2. Ziele: %3.</translation>
    </message>
    <message>
        <source>&amp;Period</source>
        <translation>&amp;Epoche</translation>
    </message>
</context>
<context>
    <name>scoutmaster::Curtain</name>
    <message>
        <source>The curtain</source>
        <translation>Der Vorhang</translation>
    </message>
    <message>
        <source>%1&apos;s turn</source>
        <translation>%1 ist am Zug</translation>
    </message>
    <message>
        <source>%1 draws up his army</source>
        <translation>%1 stellt seine Armee auf</translation>
    </message>
    <message>
        <source>Move %1 of %2: %3&apos;s bound</source>
        <translation>Zug %1 von %2: Halbzug von %3</translation>
    </message>
    <message>
        <source>%1 should look away now.</source>
        <translation>%1 sieht jetzt bitte weg.</translation>
    </message>
    <message>
        <source>I am %1: open the curtain</source>
        <translation>Ich bin %1: Vorhang auf</translation>
    </message>
    <message>
        <source>It waits on your table. Each of you prints his own briefing, while the other looks away.</source>
        <translation>Sie wartet auf Ihrem Tisch. Jeder druckt seine eigene Einweisung, während der andere wegsieht.</translation>
    </message>
    <message>
        <source>%1&apos;s briefing…</source>
        <translation>Einweisung für %1…</translation>
    </message>
    <message>
        <source>My table…</source>
        <translation>Mein Tisch…</translation>
    </message>
    <message>
        <source>Enter the result…</source>
        <translation>Ergebnis eingeben…</translation>
    </message>
    <message>
        <source>%1 has won the battle.</source>
        <translation>%1 hat die Schlacht gewonnen.</translation>
    </message>
    <message>
        <source>The battle is drawn.</source>
        <translation>Die Schlacht endet unentschieden.</translation>
    </message>
</context>
<context>
    <name>scoutmaster::DiaryDialog</name>
    <message>
        <source>The diary</source>
        <translation>Das Tagebuch</translation>
    </message>
    <message>
        <source>Month</source>
        <translation>Monat</translation>
    </message>
    <message>
        <source>Type over any paragraph. Your version is kept with the game.</source>
        <translation>Überschreiben Sie jeden Absatz nach Belieben. Ihre Fassung bleibt beim Spiel.</translation>
    </message>
    <message>
        <source>Save as a web site…</source>
        <translation>Als Website speichern…</translation>
    </message>
    <message>
        <source>Print or save the diary…</source>
        <translation>Tagebuch drucken oder speichern…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Anything of your own</source>
        <translation>Eigenes</translation>
    </message>
    <message>
        <source>Your own account of the battle</source>
        <translation>Ihr eigener Bericht von der Schlacht</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Zurücksetzen</translation>
    </message>
    <message>
        <source>Caption</source>
        <translation>Bildunterschrift</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Add a photograph…</source>
        <translation>Ein Foto hinzufügen…</translation>
    </message>
    <message>
        <source>Pictures (*.png *.jpg *.jpeg *.tif *.tiff *.webp)</source>
        <translation>Bilder (*.png *.jpg *.jpeg *.tif *.tiff *.webp)</translation>
    </message>
    <message>
        <source>A diary holds %1 photographs at most.</source>
        <translation>Ein Tagebuch fasst höchstens %1 Fotos.</translation>
    </message>
    <message>
        <source>Writing the file…</source>
        <translation>Die Datei wird geschrieben…</translation>
    </message>
    <message>
        <source>Where to put the folder “%1”</source>
        <translation>Wohin der Ordner „%1“ kommt</translation>
    </message>
    <message>
        <source>%1 holds files that are not a site of Scoutmaster&apos;s. Choose another folder.</source>
        <translation>%1 enthält Dateien, die keine Website von Scoutmaster sind. Wählen Sie einen anderen Ordner.</translation>
    </message>
    <message>
        <source>There is already a site in “%1”.</source>
        <translation>In „%1“ liegt schon eine Website.</translation>
    </message>
    <message>
        <source>Renew it</source>
        <translation>Erneuern</translation>
    </message>
</context>
<context>
    <name>scoutmaster::DiceEntry</name>
    <message>
        <source>The faces that you rolled</source>
        <translation>Ihre gewürfelten Augenzahlen</translation>
    </message>
    <message>
        <source>Your dice, or blank to have them rolled</source>
        <translation>Ihre Würfel; leer: würfeln lassen</translation>
    </message>
    <message>
        <source>%1D%2 cannot show that. Give one face for each die, %1 in all, from 1 to %2.</source>
        <translation>Das geht mit %1W%2 nicht. Geben Sie je Würfel eine Augenzahl von 1 bis %2 an, insgesamt %1.</translation>
    </message>
    <message>
        <source>Roll</source>
        <translation>Würfeln</translation>
    </message>
</context>
<context>
    <name>scoutmaster::EditorView</name>
    <message>
        <source>The map being edited</source>
        <translation>Die bearbeitete Karte</translation>
    </message>
    <message>
        <source>The arrow keys move a pointer, and drag while Shift is held. Space clicks, and Delete rubs out.</source>
        <translation>Die Pfeiltasten bewegen einen Zeiger, mit gedrückter Umschalttaste ziehen sie. Die Leertaste klickt, Entf radiert.</translation>
    </message>
    <message>
        <source>entry</source>
        <translation>Zugang</translation>
    </message>
</context>
<context>
    <name>scoutmaster::EntryView</name>
    <message>
        <source>What has just happened</source>
        <translation>Was gerade geschehen ist</translation>
    </message>
</context>
<context>
    <name>scoutmaster::EventsPage</name>
    <message>
        <source>Needs, on 1D6</source>
        <translation>Nötig mit 1W6</translation>
    </message>
    <message>
        <source>No roll</source>
        <translation>Kein Wurf</translation>
    </message>
    <message>
        <source>Fresh Foot</source>
        <translation>Frisches Fußvolk</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>Ereignisse</translation>
    </message>
    <message>
        <source>Choices</source>
        <translation>Wahlmöglichkeiten</translation>
    </message>
    <message>
        <source>An event comes on a date, or by the draw of a card. It may bring an army, turn a town&apos;s coat, or put a choice.</source>
        <translation>Ein Ereignis kommt zu einem Datum oder mit einer Karte. Es kann eine Armee bringen, eine Stadt die Seite wechseln lassen oder vor eine Wahl stellen.</translation>
    </message>
    <message>
        <source>What it asks</source>
        <translation>Was es fragt</translation>
    </message>
    <message>
        <source>The army that it brings</source>
        <translation>Die Armee, die es bringt</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>Add an army</source>
        <translation>Armee hinzufügen</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Draw the usual events too</source>
        <translation>Auch die üblichen Ereignisse ziehen</translation>
    </message>
    <message>
        <source>Reinforcements</source>
        <translation>Verstärkungen</translation>
    </message>
    <message>
        <source>Event %1</source>
        <translation>Ereignis %1</translation>
    </message>
    <message>
        <source>{general} came in with fresh troops.</source>
        <translation>{general} traf mit frischen Truppen ein.</translation>
    </message>
    <message>
        <source>News came to {general}.</source>
        <translation>{general} erhielt Nachricht.</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titel</translation>
    </message>
    <message>
        <source>It befalls</source>
        <translation>Es trifft</translation>
    </message>
    <message>
        <source>Your side</source>
        <translation>Ihre Seite</translation>
    </message>
    <message>
        <source>The enemy</source>
        <translation>Den Feind</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Ort</translation>
    </message>
    <message>
        <source>Wherever the army is</source>
        <translation>Wo die Armee steht</translation>
    </message>
    <message>
        <source>Month</source>
        <translation>Monat</translation>
    </message>
    <message>
        <source>Any: it is a card</source>
        <translation>Jeder: Es ist eine Karte</translation>
    </message>
    <message>
        <source>Year</source>
        <translation>Jahr</translation>
    </message>
    <message>
        <source>The first</source>
        <translation>Das erste</translation>
    </message>
    <message>
        <source>Months to try</source>
        <translation>Monate für den Versuch</translation>
    </message>
    <message>
        <source>From the year</source>
        <translation>Ab dem Jahr</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>Beliebig</translation>
    </message>
    <message>
        <source>To the year</source>
        <translation>Bis zum Jahr</translation>
    </message>
    <message>
        <source>It is shuffled into the deck.</source>
        <translation>Es wird ins Deck gemischt.</translation>
    </message>
    <message>
        <source>Cards are drawn only with the chapter of the story.</source>
        <translation>Karten werden nur mit dem Kapitel der Geschichte gezogen.</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>Write in the past tense. Any text may name {general}, {foe}, {town}, {governor}, {regiment} and {officer}.</source>
        <translation>Schreiben Sie in der Vergangenheit. Jeder Text darf {general}, {foe}, {town}, {governor}, {regiment} und {officer} nennen.</translation>
    </message>
    <message>
        <source>Only if</source>
        <translation>Nur wenn</translation>
    </message>
    <message>
        <source>No conditions</source>
        <translation>Keine Bedingungen</translation>
    </message>
    <message>
        <source>Effects</source>
        <translation>Wirkungen</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>The town goes</source>
        <translation>Die Stadt geht</translation>
    </message>
    <message>
        <source>To this side</source>
        <translation>Zu dieser Seite</translation>
    </message>
    <message>
        <source>To the other</source>
        <translation>Zur anderen</translation>
    </message>
    <message>
        <source>Choice %1</source>
        <translation>Wahl %1</translation>
    </message>
    <message>
        <source>So it was done.</source>
        <translation>So geschah es.</translation>
    </message>
    <message>
        <source>It miscarried.</source>
        <translation>Es schlug fehl.</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Aufschrift</translation>
    </message>
    <message>
        <source>If it is won</source>
        <translation>Wenn es gelingt</translation>
    </message>
    <message>
        <source>If it is lost</source>
        <translation>Wenn es misslingt</translation>
    </message>
    <message>
        <source>An army comes on at its place</source>
        <translation>An seinem Ort trifft eine Armee ein</translation>
    </message>
    <message>
        <source>It cannot come while the other side holds that place.</source>
        <translation>Sie kann nicht kommen, solange die Gegenseite den Ort hält.</translation>
    </message>
</context>
<context>
    <name>scoutmaster::FieldCanvas</name>
    <message>
        <source>Battlefield</source>
        <translation>Schlachtfeld</translation>
    </message>
</context>
<context>
    <name>scoutmaster::ForcePanel</name>
    <message>
        <source>Selected force</source>
        <translation>Gewählter Verband</translation>
    </message>
    <message>
        <source>Roster</source>
        <translation>Armeeliste</translation>
    </message>
    <message>
        <source>Regiment</source>
        <translation>Regiment</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>Men</source>
        <translation>Mann</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Verloren</translation>
    </message>
    <message>
        <source>Behind walls.</source>
        <translation>Hinter Mauern.</translation>
    </message>
    <message>
        <source>In contact.</source>
        <translation>In Kontakt.</translation>
    </message>
    <message>
        <source>Halted.</source>
        <translation>Angehalten.</translation>
    </message>
    <message>
        <source>%1 left.</source>
        <translation>Noch %1.</translation>
    </message>
    <message>
        <source>%1 men at %2 (ability %3).</source>
        <translation>%1 Mann bei %2 (Fähigkeit %3).</translation>
    </message>
</context>
<context>
    <name>scoutmaster::ForcesPage</name>
    <message>
        <source>Your armies</source>
        <translation>Ihre Armeen</translation>
    </message>
    <message>
        <source>The enemy&apos;s hosts</source>
        <translation>Die Heere des Feindes</translation>
    </message>
    <message>
        <source>You have no army yet. Press Add, and click where it starts on the map.</source>
        <translation>Sie haben noch keine Armee. Drücken Sie „Hinzufügen“ und klicken Sie auf der Karte auf ihren Startort.</translation>
    </message>
    <message>
        <source>The enemy has no host yet. Press Add.</source>
        <translation>Der Feind hat noch kein Heer. Drücken Sie „Hinzufügen“.</translation>
    </message>
    <message>
        <source>Hosts come on in this order, as markers turn out to be real.</source>
        <translation>Die Heere erscheinen in dieser Reihenfolge, wenn sich Marker als echt erweisen.</translation>
    </message>
    <message>
        <source>%1, with %2</source>
        <translation>%1, mit %2 Mann</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>It starts at %1.</source>
        <translation>Startort: %1.</translation>
    </message>
    <message>
        <source>Show it on the map</source>
        <translation>Auf der Karte zeigen</translation>
    </message>
    <message>
        <source>Earlier</source>
        <translation>Früher</translation>
    </message>
    <message>
        <source>Temper</source>
        <translation>Temperament</translation>
    </message>
    <message>
        <source>Left to the dice</source>
        <translation>Die Würfel entscheiden</translation>
    </message>
    <message>
        <source>Men expected</source>
        <translation>Erwartete Stärke</translation>
    </message>
    <message>
        <source>His true strength is not settled until the day of battle, so the regiments below give only the proportions.</source>
        <translation>Seine wahre Stärke steht erst am Tag der Schlacht fest; die Regimenter unten geben daher nur die Anteile an.</translation>
    </message>
    <message>
        <source>Spare generals</source>
        <translation>Freie Generäle</translation>
    </message>
    <message>
        <source>Each can lead a part of an army that you divide.</source>
        <translation>Jeder kann einen Teil einer Armee führen, die Sie aufteilen.</translation>
    </message>
</context>
<context>
    <name>scoutmaster::Form</name>
    <message>
        <source>Traits</source>
        <translation>Eigenschaften</translation>
    </message>
    <message>
        <source>General</source>
        <translation>General</translation>
    </message>
    <message>
        <source>Ability (SA)</source>
        <translation>Fähigkeit (SF)</translation>
    </message>
    <message>
        <source>Strategic ability, from 2 for a blunderer to 6 for a great captain.</source>
        <translation>Strategische Fähigkeit, von 2 für einen Stümper bis 6 für einen großen Feldherrn.</translation>
    </message>
</context>
<context>
    <name>scoutmaster::GameDocument</name>
    <message>
        <source>Finish the step that is open first. The umpire steps in between steps, and never in a battle.</source>
        <translation>Schließen Sie zuerst den offenen Schritt ab. Der Spielleiter greift zwischen den Schritten ein, nie in einer Schlacht.</translation>
    </message>
    <message>
        <source>His general is thinking…</source>
        <translation>Sein General denkt nach…</translation>
    </message>
    <message>
        <source>Going back over the month…</source>
        <translation>Der Monat wird nachgespielt…</translation>
    </message>
    <message>
        <source>By post, the keeper corrects between months, before he writes the dispatches.</source>
        <translation>Per Post korrigiert der Spielleiter zwischen den Monaten, bevor er die Depeschen schreibt.</translation>
    </message>
    <message>
        <source>A cunning general is thinking…</source>
        <translation>Ein listiger General denkt nach…</translation>
    </message>
</context>
<context>
    <name>scoutmaster::GuidedExample</name>
    <message>
        <source>Press “Next” to read on.</source>
        <translation>Drücken Sie „Weiter“, um weiterzulesen.</translation>
    </message>
    <message>
        <source>You could in a game of your own, but the lesson follows Keilig. %1</source>
        <translation>In einem eigenen Spiel könnten Sie das, aber die Lektion folgt Keilig. %1</translation>
    </message>
</context>
<context>
    <name>scoutmaster::HistoryDialog</name>
    <message>
        <source>Battles of History</source>
        <translation>Historische Schlachten</translation>
    </message>
    <message>
        <source>Be %1, with %2 men</source>
        <translation>%1 sein, mit %2 Mann</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
</context>
<context>
    <name>scoutmaster::Inspector</name>
    <message>
        <source>Nothing is selected</source>
        <translation>Nichts ausgewählt</translation>
    </message>
    <message>
        <source>What you put down or click can be changed here.

The right button rubs out, the wheel zooms, and the middle button moves the map.</source>
        <translation>Was Sie setzen oder anklicken, können Sie hier ändern.

Die rechte Maustaste radiert, das Rad zoomt, die mittlere Taste verschiebt die Karte.</translation>
    </message>
    <message>
        <source>Hex %1</source>
        <translation>Hexfeld %1</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>Kästchen</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Terrain</source>
        <translation>Gelände</translation>
    </message>
    <message>
        <source>Markers</source>
        <translation>Marker</translation>
    </message>
    <message>
        <source>The enemy enters here</source>
        <translation>Der Feind rückt hier ein</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>Zentrum</translation>
    </message>
    <message>
        <source>Loyalty</source>
        <translation>Loyalität</translation>
    </message>
    <message>
        <source>Garrison</source>
        <translation>Besatzung</translation>
    </message>
    <message>
        <source>The army of %1</source>
        <translation>Das Heer von %1</translation>
    </message>
    <message>
        <source>Its general and regiments…</source>
        <translation>General und Regimenter…</translation>
    </message>
    <message>
        <source>The host of %1</source>
        <translation>Das Heer unter %1</translation>
    </message>
    <message>
        <source>Estimate</source>
        <translation>Schätzung</translation>
    </message>
    <message>
        <source>Reports</source>
        <translation>Meldungen</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Distanz</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 nach %2</translation>
    </message>
    <message>
        <source>A road</source>
        <translation>Eine Straße</translation>
    </message>
    <message>
        <source>Crosses a river</source>
        <translation>Quert einen Fluss</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Kosten</translation>
    </message>
    <message>
        <source>By the rules</source>
        <translation>Nach den Regeln</translation>
    </message>
    <message>
        <source>Lettering</source>
        <translation>Beschriftung</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>Winkel</translation>
    </message>
    <message>
        <source>In spaced capitals</source>
        <translation>In gesperrten Versalien</translation>
    </message>
    <message>
        <source>An objective</source>
        <translation>Ein Ziel</translation>
    </message>
    <message>
        <source>Governor</source>
        <translation>Kommandant</translation>
    </message>
    <message>
        <source>Walls</source>
        <translation>Mauern</translation>
    </message>
    <message>
        <source>Victuals</source>
        <translation>Proviant</translation>
    </message>
    <message>
        <source>A port</source>
        <translation>Ein Hafen</translation>
    </message>
</context>
<context>
    <name>scoutmaster::IntelligenceChart</name>
    <message>
        <source>Intelligence chart</source>
        <translation>Diagramm der Feindlage</translation>
    </message>
</context>
<context>
    <name>scoutmaster::IntelligencePanel</name>
    <message>
        <source>Host</source>
        <translation>Heer</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1, out of sight</source>
        <translation>%1, außer Sicht</translation>
    </message>
    <message>
        <source>That is only rumour: it may come out of any red question mark on the map.</source>
        <translation>Das ist nur ein Gerücht: Es kann aus jedem roten Fragezeichen der Karte hervorbrechen.</translation>
    </message>
</context>
<context>
    <name>scoutmaster::JournalModel</name>
    <message>
        <source>%1  ·  see its map</source>
        <translation>%1  ·  Karte ansehen</translation>
    </message>
    <message>
        <source>%1 (your dice): %2</source>
        <translation>%1 (Ihre Würfel): %2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>scoutmaster::JournalPanel</name>
    <message>
        <source>Past maps</source>
        <translation>Alte Karten</translation>
    </message>
    <message>
        <source>The map as it stood in the month of the chosen line, or else last month</source>
        <translation>Die Karte im Monat der gewählten Zeile, sonst im letzten Monat</translation>
    </message>
    <message>
        <source>See the map of %1</source>
        <translation>Karte vom %1 ansehen</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Anzeigen</translation>
    </message>
    <message>
        <source>Everything</source>
        <translation>Alles</translation>
    </message>
    <message>
        <source>Scouting</source>
        <translation>Aufklärung</translation>
    </message>
    <message>
        <source>Marches</source>
        <translation>Märsche</translation>
    </message>
    <message>
        <source>Contact</source>
        <translation>Kontakt</translation>
    </message>
    <message>
        <source>Centres</source>
        <translation>Zentren</translation>
    </message>
    <message>
        <source>Battles</source>
        <translation>Schlachten</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notizen</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Search the journal</source>
        <translation>Journal durchsuchen</translation>
    </message>
    <message>
        <source>Write a note, then Enter</source>
        <translation>Notiz schreiben, dann Eingabe</translation>
    </message>
    <message>
        <source>Your own note</source>
        <translation>Ihre eigene Notiz</translation>
    </message>
    <message>
        <source>Supply and muster</source>
        <translation>Nachschub und Zuzug</translation>
    </message>
    <message>
        <source>Officers and events</source>
        <translation>Offiziere und Ereignisse</translation>
    </message>
</context>
<context>
    <name>scoutmaster::JournalTree</name>
    <message>
        <source>Journal</source>
        <translation>Journal</translation>
    </message>
</context>
<context>
    <name>scoutmaster::LessonBanner</name>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Do it for me</source>
        <translation>Für mich ausführen</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Start page</source>
        <translation>Startseite</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Lektion</translation>
    </message>
    <message>
        <source>Lesson %1 of %2</source>
        <translation>Lektion %1 von %2</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>Weiterspielen</translation>
    </message>
</context>
<context>
    <name>scoutmaster::MainWindow</name>
    <message>
        <source>Save a picture</source>
        <translation>Bild speichern</translation>
    </message>
    <message>
        <source>The game cannot be opened</source>
        <translation>Das Spiel lässt sich nicht öffnen</translation>
    </message>
    <message>
        <source>The scenario cannot be read</source>
        <translation>Das Szenario lässt sich nicht lesen</translation>
    </message>
    <message>
        <source>The game cannot begin</source>
        <translation>Das Spiel kann nicht beginnen</translation>
    </message>
    <message>
        <source>Not saved</source>
        <translation>Nicht gespeichert</translation>
    </message>
    <message>
        <source>Play a scenario file</source>
        <translation>Szenariodatei spielen</translation>
    </message>
    <message>
        <source>Scenarios (*.toml)</source>
        <translation>Szenarien (*.toml)</translation>
    </message>
    <message>
        <source>Open a saved game</source>
        <translation>Spielstand öffnen</translation>
    </message>
    <message>
        <source>Scoutmaster games (*.scoutmaster)</source>
        <translation>Scoutmaster-Spiele (*.scoutmaster)</translation>
    </message>
    <message>
        <source>Your latest moves could not be saved. File ▸ Save As can put the game somewhere else.</source>
        <translation>Ihre letzten Züge konnten nicht gespeichert werden. Mit Datei ▸ Speichern unter können Sie das Spiel anderswo ablegen.</translation>
    </message>
    <message>
        <source>Lose them</source>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>That takes back dice that have been rolled, and the journal will say so. The program&apos;s dice will fall the same way again.</source>
        <translation>Damit nehmen Sie gefallene Würfel zurück, und das Journal vermerkt es. Die Würfel des Programms werden wieder genauso fallen.</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>The game is not being saved. %1 Use File ▸ Save As to put it somewhere else.</source>
        <translation>Das Spiel wird nicht gespeichert. %1 Legen Sie es mit Datei ▸ Speichern unter anderswo ab.</translation>
    </message>
    <message>
        <source>%1 (%2) — Scoutmaster</source>
        <translation>%1 (%2) – Scoutmaster</translation>
    </message>
    <message>
        <source>example, not saved</source>
        <translation>Beispiel, nicht gespeichert</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;New Game…</source>
        <translation>&amp;Neues Spiel…</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>Ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Speichern</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Speichern &amp;unter…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+S</source>
        <translation>Ctrl+Shift+S</translation>
    </message>
    <message>
        <source>Save the game</source>
        <translation>Spiel speichern</translation>
    </message>
    <message>
        <source>&amp;Print This Month…</source>
        <translation>Diesen &amp;Monat drucken…</translation>
    </message>
    <message>
        <source>Print an &amp;Earlier Month</source>
        <translation>Früheren Monat &amp;drucken</translation>
    </message>
    <message>
        <source>Print a Battle&apos;s &amp;Report</source>
        <translation>S&amp;chlachtbericht drucken</translation>
    </message>
    <message>
        <source>Print the Campaign&apos;s Re&amp;view…</source>
        <translation>&amp;Rückblick auf den Feldzug drucken…</translation>
    </message>
    <message>
        <source>Print or Save the &amp;Diary…</source>
        <translation>&amp;Tagebuch drucken oder speichern…</translation>
    </message>
    <message>
        <source>Ctrl+D</source>
        <translation>Ctrl+D</translation>
    </message>
    <message>
        <source>Print the &amp;Briefing…</source>
        <translation>&amp;Einweisung drucken…</translation>
    </message>
    <message>
        <source>Save a Pi&amp;cture</source>
        <translation>B&amp;ild speichern</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>Ctrl+Q</source>
        <translation>Ctrl+Q</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>B&amp;earbeiten</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Rückgängig</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Wiederholen</translation>
    </message>
    <message>
        <source>&amp;Copy a Picture</source>
        <translation>Bild &amp;kopieren</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Spiel</translation>
    </message>
    <message>
        <source>The &amp;Program Rolls All the Dice</source>
        <translation>Das &amp;Programm würfelt alles</translation>
    </message>
    <message>
        <source>I Roll for My &amp;Own Side</source>
        <translation>Ich würfle für meine &amp;eigene Seite</translation>
    </message>
    <message>
        <source>I Roll &amp;Everything Not Sealed</source>
        <translation>Ich würfle &amp;alles, was nicht verdeckt ist</translation>
    </message>
    <message>
        <source>I Place New &amp;Markers</source>
        <translation>Ich setze neue &amp;Marker</translation>
    </message>
    <message>
        <source>I &amp;Draw Cards and Tokens</source>
        <translation>Ich ziehe &amp;Karten und Chips</translation>
    </message>
    <message>
        <source>&amp;Umpire Mode</source>
        <translation>&amp;Spielleitermodus</translation>
    </message>
    <message>
        <source>Ctrl+U</source>
        <translation>Ctrl+U</translation>
    </message>
    <message>
        <source>Seed of this game: %1</source>
        <translation>Startwert dieses Spiels: %1</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>Ver&amp;größern</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>Ver&amp;kleinern</translation>
    </message>
    <message>
        <source>&amp;Whole Map</source>
        <translation>G&amp;anze Karte</translation>
    </message>
    <message>
        <source>Ctrl+0</source>
        <translation>Ctrl+0</translation>
    </message>
    <message>
        <source>&amp;Dark Theme</source>
        <translation>&amp;Dunkles Design</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>E&amp;xtras</translation>
    </message>
    <message>
        <source>&amp;House Rules…</source>
        <translation>&amp;Hausregeln…</translation>
    </message>
    <message>
        <source>Ctrl+R</source>
        <translation>Ctrl+R</translation>
    </message>
    <message>
        <source>&amp;Umpire&apos;s Table…</source>
        <translation>&amp;Spielleitertisch…</translation>
    </message>
    <message>
        <source>Ctrl+T</source>
        <translation>Ctrl+T</translation>
    </message>
    <message>
        <source>Scenario &amp;Editor…</source>
        <translation>Szenario-&amp;Editor…</translation>
    </message>
    <message>
        <source>Ctrl+E</source>
        <translation>Ctrl+E</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>The &amp;Manual</source>
        <translation>&amp;Handbuch</translation>
    </message>
    <message>
        <source>&amp;About Scoutmaster</source>
        <translation>Über &amp;Scoutmaster</translation>
    </message>
    <message>
        <source>House rules</source>
        <translation>Hausregeln</translation>
    </message>
    <message>
        <source>Your changes take effect when the roll or the battle in hand is over. The journal will say when.</source>
        <translation>Ihre Änderungen gelten, sobald der laufende Wurf oder die laufende Schlacht vorbei ist. Das Journal vermerkt den Zeitpunkt.</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Sprache</translation>
    </message>
    <message>
        <source>As the Desktop</source>
        <translation>Wie das System</translation>
    </message>
    <message>
        <source>%1 (model-translated)</source>
        <translation>%1 (von einem Modell übersetzt)</translation>
    </message>
    <message>
        <source>Your moves since the lessons have not been saved. File ▸ Save As would keep them.</source>
        <translation>Ihre Züge seit den Lektionen sind nicht gespeichert. Mit Datei ▸ Speichern unter können Sie sie behalten.</translation>
    </message>
    <message>
        <source>This game is over. Shall your new games begin with these tables, in place of any house rules that you have set for them?</source>
        <translation>Dieses Spiel ist zu Ende. Sollen Ihre neuen Spiele mit diesen Tabellen beginnen, anstelle der Hausregeln, die Sie dafür festgelegt haben?</translation>
    </message>
    <message>
        <source>Use them for new games</source>
        <translation>Für neue Spiele verwenden</translation>
    </message>
    <message>
        <source>&amp;My Table…</source>
        <translation>&amp;Mein Tisch…</translation>
    </message>
    <message>
        <source>Read and &amp;Write the Diary…</source>
        <translation>Das &amp;Tagebuch lesen und schreiben…</translation>
    </message>
    <message>
        <source>O&amp;fficers and Regiments…</source>
        <translation>&amp;Offiziere und Regimenter…</translation>
    </message>
    <message>
        <source>Open the &amp;Sealed Dice…</source>
        <translation>&amp;Verdeckte Würfel aufdecken…</translation>
    </message>
    <message>
        <source>The Campaign&apos;s &amp;Briefing</source>
        <translation>&amp;Einweisung in den Feldzug</translation>
    </message>
    <message>
        <source>The Map&apos;s &amp;Key</source>
        <translation>&amp;Legende der Karte</translation>
    </message>
    <message>
        <source>Hexes by &amp;Number</source>
        <translation>Hexfelder mit &amp;Nummern</translation>
    </message>
    <message>
        <source>&amp;Animate</source>
        <translation>&amp;Animieren</translation>
    </message>
    <message>
        <source>Draw the &amp;Curtain</source>
        <translation>&amp;Vorhang zuziehen</translation>
    </message>
    <message>
        <source>Ctrl+L</source>
        <translation>Ctrl+L</translation>
    </message>
    <message>
        <source>I Place &amp;My Feints</source>
        <translation>Ich setze &amp;meine Finten</translation>
    </message>
    <message>
        <source>Games, dispatches and orders (*.scoutmaster *.scoutmaster-dispatch *.scoutmaster-orders)</source>
        <translation>Spiele, Depeschen und Befehle (*.scoutmaster *.scoutmaster-dispatch *.scoutmaster-orders)</translation>
    </message>
    <message>
        <source>%1

If the game has a window open, you can drop the orders on that instead.</source>
        <translation>%1

Ist das Spiel in einem Fenster offen, können Sie die Befehle stattdessen darauf ziehen.</translation>
    </message>
    <message>
        <source>%1 holds orders for a game by post. If they are yours, send the file to its keeper. If you keep the game, open it, and drop the file on its window.</source>
        <translation>%1 enthält Befehle für ein Spiel per Post. Sind es Ihre, schicken Sie die Datei dem Spielleiter. Leiten Sie das Spiel, öffnen Sie es und ziehen Sie die Datei auf sein Fenster.</translation>
    </message>
    <message>
        <source>His general is thinking…</source>
        <translation>Sein General denkt nach…</translation>
    </message>
    <message>
        <source>Make him decide now</source>
        <translation>Er soll sich jetzt entscheiden</translation>
    </message>
    <message>
        <source>Only the keeper can change this game&apos;s tables. Shall your new games begin with these, in place of any house rules that you have set for them?</source>
        <translation>Nur der Spielleiter kann die Tabellen dieses Spiels ändern. Sollen Ihre neuen Spiele mit diesen beginnen, anstelle der Hausregeln, die Sie dafür festgelegt haben?</translation>
    </message>
    <message>
        <source>The dispatches have gone, so your changes take effect when this month has been played.</source>
        <translation>Die Depeschen sind abgegangen; Ihre Änderungen gelten daher, sobald dieser Monat gespielt ist.</translation>
    </message>
</context>
<context>
    <name>scoutmaster::Manual</name>
    <message>
        <source>The manual</source>
        <translation>Das Handbuch</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Inhalt</translation>
    </message>
</context>
<context>
    <name>scoutmaster::MapHand</name>
    <message>
        <source>The party is %1, %2 men.</source>
        <translation>Der Trupp: %1, %2 Mann.</translation>
    </message>
    <message>
        <source>Drag this onto a stack, to send scouts to search it.</source>
        <translation>Ziehen Sie dies auf einen Stapel, damit Späher ihn absuchen.</translation>
    </message>
    <message>
        <source>new</source>
        <translation>neu</translation>
    </message>
    <message>
        <source>They go as far as they can this turn. Drag them on in the next.</source>
        <translation>Sie ziehen, so weit sie in diesem Zug kommen. Führen Sie sie im nächsten weiter.</translation>
    </message>
</context>
<context>
    <name>scoutmaster::MapPage</name>
    <message>
        <source>Tools</source>
        <translation>Werkzeuge</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>Auswahl</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Bild</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>Kästchen</translation>
    </message>
    <message>
        <source>Terrain</source>
        <translation>Gelände</translation>
    </message>
    <message>
        <source>Road</source>
        <translation>Straße</translation>
    </message>
    <message>
        <source>River</source>
        <translation>Fluss</translation>
    </message>
    <message>
        <source>Track</source>
        <translation>Feldweg</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>Zentrum</translation>
    </message>
    <message>
        <source>Army</source>
        <translation>Armee</translation>
    </message>
    <message>
        <source>Entry</source>
        <translation>Zugang</translation>
    </message>
    <message>
        <source>Marker</source>
        <translation>Marker</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>Heer</translation>
    </message>
    <message>
        <source>Lettering</source>
        <translation>Schrift</translation>
    </message>
    <message>
        <source>Rub out</source>
        <translation>Radieren</translation>
    </message>
    <message>
        <source>Terrain to paint</source>
        <translation>Gelände zum Malen</translation>
    </message>
    <message>
        <source>Nothing can enter water. Over a picture of your own, the paint shows only here, and not in play.</source>
        <translation>Wasser kann niemand betreten. Über einem eigenen Bild ist die Farbe nur hier zu sehen, nicht im Spiel.</translation>
    </message>
    <message>
        <source>Picture, grid</source>
        <translation>Bild, Raster</translation>
    </message>
    <message>
        <source>Sea</source>
        <translation>Meer</translation>
    </message>
    <message>
        <source>Propose the rest from the picture</source>
        <translation>Den Rest nach dem Bild vorschlagen</translation>
    </message>
    <message>
        <source>Paint a few hexes of each terrain first, open country too. Mend any that are wrong and propose again, or undo it.</source>
        <translation>Malen Sie zuerst einige Felder jedes Geländes, auch offenes Land. Berichtigen Sie falsche und lassen Sie neu vorschlagen, oder nehmen Sie es zurück.</translation>
    </message>
</context>
<context>
    <name>scoutmaster::MapView</name>
    <message>
        <source>Campaign map</source>
        <translation>Feldzugskarte</translation>
    </message>
    <message>
        <source>The arrow keys move a cursor. Space picks up a force and puts it down. S picks up its scouts. N goes to the next force, or the next stack that may be searched.</source>
        <translation>Die Pfeiltasten bewegen einen Cursor. Die Leertaste nimmt einen Verband auf und setzt ihn ab. S nimmt seine Späher auf. N springt zum nächsten Verband oder zum nächsten Stapel, der abgesucht werden darf.</translation>
    </message>
    <message>
        <source>The enemy marches. Escape skips it.</source>
        <translation>Der Feind marschiert. Escape überspringt das.</translation>
    </message>
</context>
<context>
    <name>scoutmaster::MarchesMap</name>
    <message>
        <source>The campaign&apos;s marches</source>
        <translation>Die Märsche des Feldzugs</translation>
    </message>
</context>
<context>
    <name>scoutmaster::NewsPanel</name>
    <message>
        <source>All of it, with the dice</source>
        <translation>Alles, mit den Würfeln</translation>
    </message>
    <message>
        <source>News</source>
        <translation>Nachrichten</translation>
    </message>
    <message>
        <source>There is no news.</source>
        <translation>Es gibt nichts Neues.</translation>
    </message>
</context>
<context>
    <name>scoutmaster::NumberField</name>
    <message>
        <source>“%1” is not a whole number.</source>
        <translation>„%1“ ist keine ganze Zahl.</translation>
    </message>
    <message>
        <source>The number must be from %1 to %2.</source>
        <translation>Die Zahl muss zwischen %1 und %2 liegen.</translation>
    </message>
</context>
<context>
    <name>scoutmaster::OddsBar</name>
    <message>
        <source>Exact odds</source>
        <translation>Genaue Chancen</translation>
    </message>
    <message>
        <source>%1: %2%</source>
        <translation>%1: %2&#xa0;%</translation>
    </message>
    <message>
        <source>Decisive loss</source>
        <translation>Schwere Niederlage</translation>
    </message>
    <message>
        <source>Clear loss</source>
        <translation>Klare Niederlage</translation>
    </message>
    <message>
        <source>Marginal loss</source>
        <translation>Knappe Niederlage</translation>
    </message>
    <message>
        <source>Inconclusive</source>
        <translation>Ergebnislos</translation>
    </message>
    <message>
        <source>Marginal win</source>
        <translation>Knapper Sieg</translation>
    </message>
    <message>
        <source>Clear win</source>
        <translation>Klarer Sieg</translation>
    </message>
    <message>
        <source>Decisive win</source>
        <translation>Großer Sieg</translation>
    </message>
</context>
<context>
    <name>scoutmaster::OrdersForm</name>
    <message>
        <source>Strike it out</source>
        <translation>Streichen</translation>
    </message>
    <message>
        <source>A wing of %1 men: %2</source>
        <translation>Ein Flügel von %1 Mann: %2</translation>
    </message>
    <message>
        <source>Scouts: %1</source>
        <translation>Späher: %1</translation>
    </message>
    <message>
        <source>Battle</source>
        <translation>Schlacht</translation>
    </message>
    <message>
        <source>Skirmishes</source>
        <translation>Scharmützel</translation>
    </message>
    <message>
        <source>Enemy found</source>
        <translation>Feind entdeckt</translation>
    </message>
    <message>
        <source>Sieges</source>
        <translation>Belagerungen</translation>
    </message>
    <message>
        <source>Bread</source>
        <translation>Brot</translation>
    </message>
    <message>
        <source>Hold out</source>
        <translation>Aushalten</translation>
    </message>
    <message>
        <source>Then</source>
        <translation>Danach</translation>
    </message>
    <message>
        <source>Your armies and towns answer by these while the other general has his turn.</source>
        <translation>Danach richten sich Ihre Armeen und Städte, während der andere General am Zug ist.</translation>
    </message>
    <message>
        <source>You have no army in the field this month.</source>
        <translation>Sie haben diesen Monat keine Armee im Feld.</translation>
    </message>
    <message>
        <source>Whose orders</source>
        <translation>Wessen Befehle</translation>
    </message>
    <message>
        <source>No route. Drag its counter on the map to draw one.</source>
        <translation>Keine Route. Ziehen Sie den Spielstein auf der Karte, um eine zu zeichnen.</translation>
    </message>
    <message>
        <source>Where its route ends, or where it is. An army that stays before a place that is not yours besieges it.</source>
        <translation>Am Ende der Route, oder wo die Truppe steht. Eine Armee, die vor einem fremden Ort bleibt, belagert ihn.</translation>
    </message>
    <message>
        <source>By a forced march this month</source>
        <translation>Diesen Monat im Gewaltmarsch</translation>
    </message>
    <message>
        <source>Scouts…</source>
        <translation>Späher…</translation>
    </message>
    <message>
        <source>A wing…</source>
        <translation>Flügel…</translation>
    </message>
    <message>
        <source>A feint…</source>
        <translation>Finte…</translation>
    </message>
    <message>
        <source>Squadrons</source>
        <translation>Schwadronen</translation>
    </message>
    <message>
        <source>A feint: %1</source>
        <translation>Eine Finte: %1</translation>
    </message>
    <message>
        <source>Who goes with the wing?</source>
        <translation>Wer zieht mit dem Flügel?</translation>
    </message>
    <message>
        <source>Choose where it goes</source>
        <translation>Sein Ziel wählen</translation>
    </message>
    <message>
        <source>Standing orders</source>
        <translation>Ständige Befehle</translation>
    </message>
    <message>
        <source>Whether to intercept, fall on and close with an enemy army.</source>
        <translation>Ob eine feindliche Armee abgefangen, überfallen und zur Schlacht gestellt wird.</translation>
    </message>
    <message>
        <source>to his 100</source>
        <translation>gegen seine 100</translation>
    </message>
    <message>
        <source>Odds</source>
        <translation>Verhältnis</translation>
    </message>
    <message>
        <source>Whom to send each round, while in contact.</source>
        <translation>Wer bei Feindberührung in jeder Runde ausrückt.</translation>
    </message>
    <message>
        <source>If an enemy army that you cannot see now comes to light nearby, before this one has marched.</source>
        <translation>Wenn eine feindliche Armee, die Sie jetzt nicht sehen, in der Nähe auftaucht, bevor diese marschiert ist.</translation>
    </message>
    <message>
        <source>Whatever you choose, a place that is ready to yield is summoned.</source>
        <translation>Ein Ort, der zur Übergabe bereit ist, wird bei jeder Art der Belagerung dazu aufgefordert.</translation>
    </message>
    <message>
        <source>The staff may send out scouts</source>
        <translation>Der Stab darf Späher aussenden</translation>
    </message>
    <message>
        <source>Its scouts stand if attacked</source>
        <translation>Angegriffene Späher halten stand</translation>
    </message>
    <message>
        <source>Its battles wait for our table</source>
        <translation>Schlachten warten auf unseren Tisch</translation>
    </message>
    <message>
        <source>Your towns</source>
        <translation>Ihre Städte</translation>
    </message>
    <message>
        <source>How long a governor stands a siege. Your capital never yields by order.</source>
        <translation>Wie lange ein Gouverneur einer Belagerung standhält. Ihre Hauptstadt ergibt sich nie auf Befehl.</translation>
    </message>
    <message>
        <source>Weeks</source>
        <translation>Wochen</translation>
    </message>
    <message>
        <source>A letter</source>
        <translation>Ein Brief</translation>
    </message>
    <message>
        <source>Every player will read it, the enemy too.</source>
        <translation>Jeder Spieler liest ihn, auch der Feind.</translation>
    </message>
    <message>
        <source>A letter may have %1 characters at most.</source>
        <translation>Ein Brief darf höchstens %1 Zeichen haben.</translation>
    </message>
    <message>
        <source>Route</source>
        <translation>Route</translation>
    </message>
</context>
<context>
    <name>scoutmaster::PastMap</name>
    <message>
        <source>The map in a past month</source>
        <translation>Die Karte in einem früheren Monat</translation>
    </message>
    <message>
        <source>The arrow keys pan it when it is zoomed in.</source>
        <translation>Ist sie vergrößert, lässt sie sich mit den Pfeiltasten verschieben.</translation>
    </message>
</context>
<context>
    <name>scoutmaster::PastView</name>
    <message>
        <source>‹ Earlier</source>
        <translation>‹ Früher</translation>
    </message>
    <message>
        <source>Later ›</source>
        <translation>Später ›</translation>
    </message>
    <message>
        <source>Month</source>
        <translation>Monat</translation>
    </message>
    <message>
        <source>Back to the present</source>
        <translation>Zurück zur Gegenwart</translation>
    </message>
    <message>
        <source>The past: as the campaign began</source>
        <translation>Verlauf: zu Beginn des Feldzugs</translation>
    </message>
    <message>
        <source>The past: the end of %1</source>
        <translation>Verlauf: Ende %1</translation>
    </message>
    <message>
        <source>%1, so far</source>
        <translation>%1, bisher</translation>
    </message>
</context>
<context>
    <name>scoutmaster::PhaseBar</name>
    <message>
        <source>Month %1 of %2  ·  victory points %3; end with %4 to win</source>
        <translation>Monat %1 von %2  ·  Siegpunkte: %3 (Endziel %4)</translation>
    </message>
    <message>
        <source>Month %1 of %2  ·  objectives %3 of %4</source>
        <translation>Monat %1 von %2  ·  Ziele %3 von %4</translation>
    </message>
    <message>
        <source>Month %1 of %2  ·  objectives kept %3; end with %4 to win</source>
        <translation>Monat %1 von %2  ·  Ziele verwehrt %3; zum Sieg am Ende %4</translation>
    </message>
    <message>
        <source>Month %1 of %2  ·  points %3, need %4</source>
        <translation>Monat %1 von %2  ·  Punkte %3, nötig %4</translation>
    </message>
</context>
<context>
    <name>scoutmaster::PicturePanel</name>
    <message>
        <source>%1 cannot be laid under this map.</source>
        <translation>%1 lässt sich nicht unter diese Karte legen.</translation>
    </message>
    <message>
        <source>The picture cannot be used</source>
        <translation>Das Bild ist nicht verwendbar</translation>
    </message>
    <message>
        <source>Another…</source>
        <translation>Anderes…</translation>
    </message>
    <message>
        <source>Choose a picture…</source>
        <translation>Bild wählen…</translation>
    </message>
    <message>
        <source>A scan or a photograph, as PNG, JPEG, TIFF or WebP. Without one, Scoutmaster draws the map.</source>
        <translation>Ein Scan oder Foto als PNG, JPEG, TIFF oder WebP. Ohne Bild zeichnet Scoutmaster die Karte.</translation>
    </message>
    <message>
        <source>%1 is missing or damaged. Choose it again, and it will lie where it did.</source>
        <translation>%1 fehlt oder ist beschädigt. Wählen Sie das Bild erneut, dann liegt es wieder wie zuvor.</translation>
    </message>
    <message>
        <source>%1 × %2 pixels.</source>
        <translation>%1 × %2 Pixel.</translation>
    </message>
    <message>
        <source>Your own map</source>
        <translation>Ihre eigene Karte</translation>
    </message>
    <message>
        <source>A picture of your map</source>
        <translation>Ein Bild Ihrer Karte</translation>
    </message>
    <message>
        <source>Pictures (*.png *.jpg *.jpeg *.tif *.tiff *.webp)</source>
        <translation>Bilder (*.png *.jpg *.jpeg *.tif *.tiff *.webp)</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>The grid</source>
        <translation>Das Raster</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Spalten</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Reihen</translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation>Nummern</translation>
    </message>
    <message>
        <source>From 0000</source>
        <translation>Ab 0000</translation>
    </message>
    <message>
        <source>From 0101</source>
        <translation>Ab 0101</translation>
    </message>
    <message>
        <source>From A1</source>
        <translation>Ab A1</translation>
    </message>
    <message>
        <source>Second row set in</source>
        <translation>Zweite Reihe eingerückt</translation>
    </message>
    <message>
        <source>First row set in</source>
        <translation>Erste Reihe eingerückt</translation>
    </message>
    <message>
        <source>Second column set down</source>
        <translation>Zweite Spalte tiefer</translation>
    </message>
    <message>
        <source>First column set down</source>
        <translation>Erste Spalte tiefer</translation>
    </message>
    <message>
        <source>Layout</source>
        <translation>Anordnung</translation>
    </message>
    <message>
        <source>Hexes to click</source>
        <translation>Anzuklickende Hexfelder</translation>
    </message>
    <message>
        <source>Hex %1: %2</source>
        <translation>Hexfeld %1: %2</translation>
    </message>
    <message>
        <source>column</source>
        <translation>Spalte</translation>
    </message>
    <message>
        <source>row</source>
        <translation>Reihe</translation>
    </message>
    <message>
        <source>Line up afresh</source>
        <translation>Neu ausrichten</translation>
    </message>
    <message>
        <source>The size of boxes</source>
        <translation>Größe der Kästchen</translation>
    </message>
    <message>
        <source>Make them smaller if your towns are close together.</source>
        <translation>Verkleinern Sie sie, wenn Ihre Städte dicht beieinanderliegen.</translation>
    </message>
    <message>
        <source>Smaller</source>
        <translation>Kleiner</translation>
    </message>
    <message>
        <source>Larger</source>
        <translation>Größer</translation>
    </message>
    <message>
        <source>File, Open takes a Tiled map.</source>
        <translation>Datei, Öffnen nimmt eine Tiled-Karte.</translation>
    </message>
</context>
<context>
    <name>scoutmaster::PlansPanel</name>
    <message>
        <source>They are playing each plan forward…</source>
        <translation>Der Stab spielt jeden Plan durch…</translation>
    </message>
    <message>
        <source>Show me three plans</source>
        <translation>Drei Pläne zeigen</translation>
    </message>
    <message>
        <source>Each is played forward many times, on guesses that fit what you know.</source>
        <translation>Jeder wird viele Male durchgespielt, mit Annahmen, die zu Ihrem Wissen passen.</translation>
    </message>
    <message>
        <source>The chance is of winning the campaign, with a draw as half.</source>
        <translation>Gemeint ist die Aussicht, den Feldzug zu gewinnen; ein Unentschieden zählt halb.</translation>
    </message>
    <message>
        <source>%1. %2. You win: %3</source>
        <translation>%1. %2. Sie gewinnen: %3</translation>
    </message>
</context>
<context>
    <name>scoutmaster::PlayArea</name>
    <message>
        <source>Map</source>
        <translation>Karte</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>Feld</translation>
    </message>
    <message>
        <source>Battle</source>
        <translation>Schlacht</translation>
    </message>
    <message>
        <source>Journal</source>
        <translation>Journal</translation>
    </message>
    <message>
        <source>Past</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Rückblick</translation>
    </message>
    <message>
        <source>There is a field only while an army is in contact.</source>
        <translation>Ein Feld gibt es nur, solange eine Armee in Kontakt ist.</translation>
    </message>
    <message>
        <source>Siege</source>
        <translation>Belagerung</translation>
    </message>
    <message>
        <source>News</source>
        <translation>Nachrichten</translation>
    </message>
    <message>
        <source>Regiments</source>
        <translation>Regimenter</translation>
    </message>
    <message>
        <source>Orders</source>
        <translation>Befehle</translation>
    </message>
</context>
<context>
    <name>scoutmaster::PostPanel</name>
    <message>
        <source>Scoutmaster orders (*.%1)</source>
        <translation>Scoutmaster-Befehle (*.%1)</translation>
    </message>
    <message>
        <source>You have changed your orders since you saved them.</source>
        <translation>Sie haben Ihre Befehle seit dem Speichern geändert.</translation>
    </message>
    <message>
        <source>The staff&apos;s routes</source>
        <translation>Routen des Stabs</translation>
    </message>
    <message>
        <source>Draws the marches that your staff would make, in place of yours.</source>
        <translation>Zeichnet anstelle Ihrer Märsche die, die Ihr Stab machen würde.</translation>
    </message>
    <message>
        <source>See the side of %1</source>
        <translation>Seite von %1 ansehen</translation>
    </message>
    <message>
        <source>%1, your orders for %2 are awaited.</source>
        <translation>%1, Ihre Befehle für %2 werden erwartet.</translation>
    </message>
    <message>
        <source>Print, with a form…</source>
        <translation>Mit Formular drucken…</translation>
    </message>
    <message>
        <source>Save my orders…</source>
        <translation>Meine Befehle speichern…</translation>
    </message>
    <message>
        <source>A battle waits for your table. The keeper will enter its result.</source>
        <translation>Eine Schlacht wartet auf Ihren Tisch. Der Spielleiter trägt das Ergebnis ein.</translation>
    </message>
    <message>
        <source>Print the briefing…</source>
        <translation>Einweisung drucken…</translation>
    </message>
    <message>
        <source>Write the briefings…</source>
        <translation>Einweisungen schreiben…</translation>
    </message>
    <message>
        <source>Leave it to the officers</source>
        <translation>Den Offizieren überlassen</translation>
    </message>
    <message>
        <source>The officers will fight this battle at once, and all the players will be told.</source>
        <translation>Die Offiziere schlagen diese Schlacht sofort, und alle Spieler erfahren es.</translation>
    </message>
    <message>
        <source>Write the last dispatches…</source>
        <translation>Die letzten Depeschen schreiben…</translation>
    </message>
    <message>
        <source>Write your own orders for %1 first. The dispatches seal them.</source>
        <translation>Schreiben Sie zuerst Ihre eigenen Befehle für %1. Die Depeschen versiegeln sie.</translation>
    </message>
    <message>
        <source>The dispatches for %1 are still to be written.</source>
        <translation>Die Depeschen für %1 sind noch zu schreiben.</translation>
    </message>
    <message>
        <source>The players…</source>
        <translation>Die Spieler…</translation>
    </message>
    <message>
        <source>Write the dispatches…</source>
        <translation>Die Depeschen schreiben…</translation>
    </message>
    <message>
        <source>All the orders for %1 are in.</source>
        <translation>Alle Befehle für %1 sind da.</translation>
    </message>
    <message>
        <source>%1 waits for orders. Drop their files on this window.</source>
        <translation>%1 wartet auf Befehle. Ziehen Sie die Dateien auf dieses Fenster.</translation>
    </message>
    <message>
        <source>Go on without them</source>
        <translation>Ohne sie weiterspielen</translation>
    </message>
    <message>
        <source>The staff will act for %1 this month, and all the players will be told.</source>
        <translation>Für %1 handelt diesen Monat der Stab, und alle Spieler erfahren es.</translation>
    </message>
    <message>
        <source>Play the month</source>
        <translation>Den Monat spielen</translation>
    </message>
    <message>
        <source>Play %1</source>
        <translation>%1 spielen</translation>
    </message>
    <message>
        <source>Receive orders…</source>
        <translation>Befehle annehmen…</translation>
    </message>
    <message>
        <source>Receive orders</source>
        <translation>Befehle annehmen</translation>
    </message>
    <message>
        <source>%1: orders received</source>
        <translation>%1: Befehle eingegangen</translation>
    </message>
    <message>
        <source>%1: awaited</source>
        <translation>%1: steht aus</translation>
    </message>
    <message>
        <source>%1: has no army yet</source>
        <translation>%1: hat noch keine Armee</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Mehr</translation>
    </message>
    <message>
        <source>More for %1</source>
        <translation>Mehr zu %1</translation>
    </message>
    <message>
        <source>&amp;Write His Dispatch Again…</source>
        <translation>Seine Depesche &amp;erneut schreiben…</translation>
    </message>
    <message>
        <source>&amp;Print It, with a Form…</source>
        <translation>Mit Formular &amp;drucken…</translation>
    </message>
    <message>
        <source>&amp;Enter His Orders from Paper…</source>
        <translation>Seine Befehle vom &amp;Papier eintragen…</translation>
    </message>
    <message>
        <source>&amp;Give the Seat to Another…</source>
        <translation>Den Platz neu &amp;vergeben…</translation>
    </message>
    <message>
        <source>The orders cannot be sent</source>
        <translation>Die Befehle können nicht verschickt werden</translation>
    </message>
    <message>
        <source>Save my orders</source>
        <translation>Meine Befehle speichern</translation>
    </message>
    <message>
        <source>The record is being played again, to prove it…</source>
        <translation>Das Protokoll wird zur Probe nachgespielt…</translation>
    </message>
    <message>
        <source>Write the dispatches into a folder</source>
        <translation>Die Depeschen in einen Ordner schreiben</translation>
    </message>
    <message>
        <source>No dispatch was written, because the game itself could not be saved.</source>
        <translation>Keine Depesche wurde geschrieben, weil sich das Spiel selbst nicht speichern ließ.</translation>
    </message>
    <message>
        <source>Not received</source>
        <translation>Nicht angenommen</translation>
    </message>
    <message>
        <source>Take the second set</source>
        <translation>Den zweiten Satz annehmen</translation>
    </message>
    <message>
        <source>Drag a counter on the map to draw its route.</source>
        <translation>Ziehen Sie einen Spielstein auf der Karte, um seine Route zu zeichnen.</translation>
    </message>
    <message>
        <source>Let a cunning general act instead</source>
        <translation>Stattdessen einen listigen General handeln lassen</translation>
    </message>
    <message>
        <source>Show the folder</source>
        <translation>Ordner zeigen</translation>
    </message>
    <message>
        <source>%1, your orders for %2 are saved.</source>
        <translation>%1, Ihre Befehle für %2 sind gespeichert.</translation>
    </message>
    <message>
        <source>A dispatch is a file that you mail to a player. He answers with a file of orders.</source>
        <translation>Eine Depesche ist eine Datei, die Sie einem Spieler schicken. Er antwortet mit einer Datei voller Befehle.</translation>
    </message>
    <message>
        <source>Send the keeper this file: %1</source>
        <translation>Schicken Sie dem Spielleiter diese Datei: %1</translation>
    </message>
    <message>
        <source>Send %1 this file: %2</source>
        <translation>Schicken Sie diese Datei an %1: %2</translation>
    </message>
    <message>
        <source>Send each player the file with his name, from %1.</source>
        <translation>Schicken Sie jedem Spieler die Datei mit seinem Namen aus %1.</translation>
    </message>
</context>
<context>
    <name>scoutmaster::PrintDialog</name>
    <message>
        <source>Print preview</source>
        <translation>Druckvorschau</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Papier</translation>
    </message>
    <message>
        <source>A4</source>
        <translation>A4</translation>
    </message>
    <message>
        <source>Letter</source>
        <translation>Letter</translation>
    </message>
    <message>
        <source>Units</source>
        <translation>Einheiten</translation>
    </message>
    <message>
        <source>Centimetres</source>
        <translation>Zentimeter</translation>
    </message>
    <message>
        <source>Inches</source>
        <translation>Zoll</translation>
    </message>
    <message>
        <source>Width of a base</source>
        <translation>Breite einer Base</translation>
    </message>
    <message>
        <source>Bases </source>
        <translation>Basen </translation>
    </message>
    <message>
        <source> mm wide</source>
        <translation> mm breit</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Save as</source>
        <translation>Speichern unter</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Drucken…</translation>
    </message>
    <message>
        <source>Save as %1</source>
        <translation>Als %1 speichern</translation>
    </message>
    <message>
        <source>Laying out the pages…</source>
        <translation>Die Seiten werden gesetzt…</translation>
    </message>
    <message>
        <source>Writing the file…</source>
        <translation>Die Datei wird geschrieben…</translation>
    </message>
    <message>
        <source>Nothing was printed, because the last page is page %1.</source>
        <translation>Nichts wurde gedruckt, denn die letzte Seite ist Seite %1.</translation>
    </message>
    <message>
        <source>Printing…</source>
        <translation>Es wird gedruckt…</translation>
    </message>
    <message>
        <source>Nothing was printed, because the printer or its file could not be opened.</source>
        <translation>Nichts wurde gedruckt, denn der Drucker oder seine Datei ließ sich nicht öffnen.</translation>
    </message>
    <message>
        <source>Appendix</source>
        <translation>Anhang</translation>
    </message>
    <message>
        <source>No appendix</source>
        <translation>Ohne Anhang</translation>
    </message>
    <message>
        <source>With the full record</source>
        <translation>Mit vollständigem Protokoll</translation>
    </message>
    <message>
        <source>With the full record and the dice</source>
        <translation>Mit Protokoll und Würfen</translation>
    </message>
</context>
<context>
    <name>scoutmaster::ProblemList</name>
    <message>
        <source>What is still to do</source>
        <translation>Was noch zu tun ist</translation>
    </message>
    <message>
        <source>Still to do</source>
        <translation>Noch zu tun</translation>
    </message>
    <message>
        <source>Ready to play</source>
        <translation>Spielbereit</translation>
    </message>
    <message>
        <source>Worth a look</source>
        <translation>Einen Blick wert</translation>
    </message>
    <message>
        <source>Nothing is amiss.</source>
        <translation>Alles in Ordnung.</translation>
    </message>
    <message>
        <source>Click one to go there.</source>
        <translation>Ein Klick führt zur Stelle.</translation>
    </message>
</context>
<context>
    <name>scoutmaster::ProcedureForm</name>
    <message>
        <source>yes</source>
        <translation>ja</translation>
    </message>
    <message>
        <source>nobody</source>
        <translation>niemand</translation>
    </message>
    <message>
        <source>%1: grade</source>
        <translation>%1: Güte</translation>
    </message>
    <message>
        <source>%1: quality</source>
        <translation>%1: Qualität</translation>
    </message>
    <message>
        <source>%1, on one side</source>
        <translation>%1, auf einer Seite</translation>
    </message>
    <message>
        <source>%1, on the other</source>
        <translation>%1, auf der anderen</translation>
    </message>
    <message>
        <source>Another batch</source>
        <translation>Weitere Serie</translation>
    </message>
    <message>
        <source>Reports</source>
        <translation>Meldungen</translation>
    </message>
    <message>
        <source>Reports: </source>
        <translation>Meldungen: </translation>
    </message>
    <message>
        <source>Strength reported</source>
        <translation>Gemeldete Stärke</translation>
    </message>
    <message>
        <source> men</source>
        <translation> Mann</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 über %2</translation>
    </message>
    <message>
        <source>From %1 to %2.</source>
        <translation>Von %1 bis %2.</translation>
    </message>
    <message>
        <source> and </source>
        <translation> und </translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1: %2.</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>„%1“</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>scoutmaster::ProfileDialog</name>
    <message>
        <source>My table</source>
        <translation>Mein Tisch</translation>
    </message>
    <message>
        <source>None: I count in men</source>
        <translation>Keines: Ich zähle in Mann</translation>
    </message>
    <message>
        <source>Profiles (*.toml)</source>
        <translation>Profile (*.toml)</translation>
    </message>
    <message>
        <source>Open a file…</source>
        <translation>Datei öffnen…</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Save as a file…</source>
        <translation>Als Datei speichern…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Confirm</source>
        <translation>Bestätigen</translation>
    </message>
    <message>
        <source>&amp;Start from</source>
        <translation>&amp;Ausgehen von</translation>
    </message>
    <message>
        <source>With a profile, a briefing gives both armies as units of your own rules, and a result is a tick for each unit.</source>
        <translation>Mit einem Profil nennt die Einweisung beide Armeen als Einheiten Ihrer eigenen Regeln, und ein Ergebnis ist ein Haken je Einheit.</translation>
    </message>
    <message>
        <source>Sizes of units</source>
        <translation>Größen der Einheiten</translation>
    </message>
    <message>
        <source>pieces</source>
        <translation>Stück</translation>
    </message>
    <message>
        <source>States after a battle (none: count pieces lost)</source>
        <translation>Zustände nach der Schlacht (keine: Verluste zählen)</translation>
    </message>
    <message>
        <source>% lost</source>
        <translation>% Verlust</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>Unbegrenzt</translation>
    </message>
    <message>
        <source>The table and its scale</source>
        <translation>Der Tisch und sein Maßstab</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Breite</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>Tiefe</translation>
    </message>
    <message>
        <source>Measured in</source>
        <translation>Gemessen in</translation>
    </message>
    <message>
        <source>Pieces are</source>
        <translation>Stücke sind</translation>
    </message>
    <message>
        <source>Most units a side</source>
        <translation>Einheiten je Seite</translation>
    </message>
    <message>
        <source>Units owned: %1</source>
        <translation>Im Besitz: %1</translation>
    </message>
    <message>
        <source>What your rules call them</source>
        <translation>Wie Ihre Regeln sie nennen</translation>
    </message>
    <message>
        <source>Footmen to a piece</source>
        <translation>Fußsoldaten je Stück</translation>
    </message>
</context>
<context>
    <name>scoutmaster::PromptControls</name>
    <message>
        <source>If they stand, each melee:</source>
        <translation>Wenn sie stehen bleiben, je Nahkampf:</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Verloren</translation>
    </message>
    <message>
        <source>Even</source>
        <translation>Unentschieden</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Gewonnen</translation>
    </message>
    <message>
        <source>Face the cunning opponent</source>
        <translation>Gegen den listigen Gegner antreten</translation>
    </message>
    <message>
        <source>He plays his choices out before each bound, and is much harder to beat. He knows no more than you do. The council&apos;s figures are for the plain opponent.</source>
        <translation>Er spielt seine Möglichkeiten vor jedem Halbzug durch und ist viel schwerer zu schlagen. Er weiß nicht mehr als Sie. Die Zahlen des Kriegsrats gelten für den schlichten Gegner.</translation>
    </message>
    <message>
        <source>Withdraw</source>
        <translation>Abziehen</translation>
    </message>
    <message>
        <source>Your officers command:</source>
        <translation>Ihre Offiziere führen:</translation>
    </message>
    <message>
        <source>Print the briefing…</source>
        <translation>Einweisung drucken…</translation>
    </message>
    <message>
        <source>Driven off</source>
        <translation>Vertrieben</translation>
    </message>
    <message>
        <source>Nothing there</source>
        <translation>Nichts da</translation>
    </message>
    <message>
        <source>A host</source>
        <translation>Ein Heer</translation>
    </message>
    <message>
        <source>Cleared</source>
        <translation>Geräumt</translation>
    </message>
    <message>
        <source>Or fight it out with figures, and say how it went:</source>
        <translation>Oder fechten Sie es mit Figuren aus, und sagen Sie, wie es ausging:</translation>
    </message>
    <message>
        <source>Send nobody (your edge will be %1)</source>
        <translation>Niemanden schicken (Ihr Vorteil wird %1)</translation>
    </message>
    <message>
        <source>Choose who goes, and how boldly…</source>
        <translation>Wählen, wer reitet und wie kühn…</translation>
    </message>
    <message>
        <source>Skirmish with %1 men, urged on</source>
        <translation>Scharmützel mit %1 Mann, angetrieben</translation>
    </message>
    <message>
        <source>Skirmish with %1 men, held back</source>
        <translation>Scharmützel mit %1 Mann, zurückgehalten</translation>
    </message>
    <message>
        <source>Skirmish with %1 men</source>
        <translation>Scharmützel mit %1 Mann</translation>
    </message>
    <message>
        <source>Carry on until something happens</source>
        <translation>Weitermachen, bis etwas geschieht</translation>
    </message>
    <message>
        <source>Repeats a blockade, a battering or holding out, week after week.</source>
        <translation>Wiederholt Blockade, Beschuss oder Ausharren Woche um Woche.</translation>
    </message>
    <message>
        <source>Always leave them to my staff</source>
        <translation>Immer meinem Stab überlassen</translation>
    </message>
    <message>
        <source>Make no feint</source>
        <translation>Keine Finte machen</translation>
    </message>
    <message>
        <source>Keep my staff&apos;s feints</source>
        <translation>Die Finten meines Stabs behalten</translation>
    </message>
    <message>
        <source>Make these feints</source>
        <translation>Diese Finten machen</translation>
    </message>
    <message>
        <source>Back to the briefings and the result</source>
        <translation>Zurück zu Einweisungen und Ergebnis</translation>
    </message>
    <message>
        <source>Agree it with %1: your answer stands for both of you.</source>
        <translation>Einigen Sie sich mit %1: Ihre Antwort gilt für beide.</translation>
    </message>
    <message>
        <source>The campaign is over. This is %1&apos;s side of it.</source>
        <translation>Der Feldzug ist vorbei. Dies ist die Seite von %1.</translation>
    </message>
    <message>
        <source>See it all as %1 did</source>
        <translation>Alles aus der Sicht von %1</translation>
    </message>
    <message>
        <source>My table…</source>
        <translation>Mein Tisch…</translation>
    </message>
    <message>
        <source>Enter the result…</source>
        <translation>Ergebnis eintragen…</translation>
    </message>
    <message>
        <source>Read the battle&apos;s report…</source>
        <translation>Schlachtbericht lesen…</translation>
    </message>
    <message>
        <source>Read the diary…</source>
        <translation>Tagebuch lesen…</translation>
    </message>
    <message>
        <source>Print the month…</source>
        <translation>Monat drucken…</translation>
    </message>
    <message>
        <source>Send them out</source>
        <translation>Aussenden</translation>
    </message>
    <message>
        <source>Confirm</source>
        <translation>Bestätigen</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>The campaign is over.</source>
        <translation>Der Feldzug ist vorbei.</translation>
    </message>
    <message>
        <source>Carry the war into another year</source>
        <translation>Den Krieg ein weiteres Jahr führen</translation>
    </message>
    <message>
        <source>Print or save the diary…</source>
        <translation>Tagebuch drucken oder speichern…</translation>
    </message>
</context>
<context>
    <name>scoutmaster::PromptPanel</name>
    <message>
        <source>Make him decide now</source>
        <translation>Er soll sich jetzt entscheiden</translation>
    </message>
    <message>
        <source>Stop, and leave the game as it was</source>
        <translation>Abbrechen und das Spiel lassen, wie es war</translation>
    </message>
</context>
<context>
    <name>scoutmaster::ReviewView</name>
    <message>
        <source>The campaign in review</source>
        <translation>Der Feldzug im Rückblick</translation>
    </message>
    <message>
        <source>The wheel zooms, and a drag pans.</source>
        <translation>Das Mausrad zoomt, Ziehen verschiebt.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Look closer</source>
        <translation>Näher ansehen</translation>
    </message>
    <message>
        <source>Read the sealed dice</source>
        <translation>Die verdeckten Würfel lesen</translation>
    </message>
</context>
<context>
    <name>scoutmaster::RosterEditor</name>
    <message>
        <source>Regiments</source>
        <translation>Regimenter</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>Add a regiment</source>
        <translation>Ein Regiment hinzufügen</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Remove the chosen regiments</source>
        <translation>Die gewählten Regimenter entfernen</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Einfügen</translation>
    </message>
    <message>
        <source>Copy the cells in a spreadsheet first.</source>
        <translation>Kopieren Sie zuerst die Zellen in einer Tabellenkalkulation.</translation>
    </message>
    <message>
        <source>Import a file…</source>
        <translation>Importieren…</translation>
    </message>
    <message>
        <source>Import a roster</source>
        <translation>Armeeliste importieren</translation>
    </message>
    <message>
        <source>Export as CSV…</source>
        <translation>CSV-Export…</translation>
    </message>
    <message>
        <source>Export the roster</source>
        <translation>Armeeliste exportieren</translation>
    </message>
    <message>
        <source>Rosters (*.csv)</source>
        <translation>Armeelisten (*.csv)</translation>
    </message>
    <message>
        <source>roster.csv</source>
        <translation>armeeliste.csv</translation>
    </message>
    <message>
        <source>The clipboard holds no text. Copy the cells in your spreadsheet first.</source>
        <translation>Die Zwischenablage enthält keinen Text. Kopieren Sie zuerst die Zellen in Ihrer Tabellenkalkulation.</translation>
    </message>
    <message>
        <source>Regiment %1</source>
        <translation>Regiment %1</translation>
    </message>
    <message>
        <source>No regiments yet. Add some, or paste them from a spreadsheet.</source>
        <translation>Noch keine Regimenter. Legen Sie welche an oder fügen Sie sie aus einer Tabellenkalkulation ein.</translation>
    </message>
    <message>
        <source>Rosters (*.xlsx *.ods *.csv *.txt *.tsv)</source>
        <translation>Listen (*.xlsx *.ods *.csv *.txt *.tsv)</translation>
    </message>
    <message>
        <source>Pikes, colonels and traits</source>
        <translation>Piken, Obristen und Eigenschaften</translation>
    </message>
</context>
<context>
    <name>scoutmaster::RosterModel</name>
    <message>
        <source>Regiment</source>
        <translation>Regiment</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>Men</source>
        <translation>Mann</translation>
    </message>
    <message>
        <source>Grade</source>
        <translation>Güte</translation>
    </message>
    <message>
        <source>Quality</source>
        <translation>Qualität</translation>
    </message>
    <message>
        <source>Corps</source>
        <translation>Korps</translation>
    </message>
    <message>
        <source>A regiment needs a name.</source>
        <translation>Ein Regiment braucht einen Namen.</translation>
    </message>
    <message>
        <source>That name is too long.</source>
        <translation>Dieser Name ist zu lang.</translation>
    </message>
    <message>
        <source>Formation</source>
        <translation>Formation</translation>
    </message>
    <message>
        <source>Colonel</source>
        <translation>Oberst</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notizen</translation>
    </message>
    <message>
        <source>Pikes</source>
        <translation>Piken</translation>
    </message>
    <message>
        <source>Traits</source>
        <translation>Eigenschaften</translation>
    </message>
</context>
<context>
    <name>scoutmaster::RosterPreview</name>
    <message>
        <source>Add to the army</source>
        <translation>Zur Armee hinzufügen</translation>
    </message>
    <message>
        <source>Take this army</source>
        <translation>Armee übernehmen</translation>
    </message>
    <message>
        <source>Replace the army</source>
        <translation>Armee ersetzen</translation>
    </message>
    <message>
        <source>Import a roster</source>
        <translation>Armeeliste importieren</translation>
    </message>
    <message>
        <source>Paste a roster</source>
        <translation>Armeeliste einfügen</translation>
    </message>
    <message>
        <source>Unicode (UTF-8 or UTF-16)</source>
        <translation>Unicode (UTF-8 oder UTF-16)</translation>
    </message>
    <message>
        <source>Western European</source>
        <translation>Westeuropäisch</translation>
    </message>
    <message>
        <source>Central European</source>
        <translation>Mitteleuropäisch</translation>
    </message>
    <message>
        <source>Cyrillic</source>
        <translation>Kyrillisch</translation>
    </message>
    <message>
        <source>Western, on an old Mac</source>
        <translation>Westlich, auf einem alten Mac</translation>
    </message>
    <message>
        <source>Japanese</source>
        <translation>Japanisch</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>What was read</source>
        <translation>Was gelesen wurde</translation>
    </message>
    <message>
        <source>The file&apos;s &amp;encoding</source>
        <translation>&amp;Kodierung der Datei</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Found: %1.</source>
        <translation>Gefunden: %1.</translation>
    </message>
    <message>
        <source>There are no headings, so each column is known by what it holds.</source>
        <translation>Es gibt keine Überschriften; die Spalten werden daher an ihrem Inhalt erkannt.</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Zeile %1: %2</translation>
    </message>
    <message>
        <source>Nothing can be imported. %1</source>
        <translation>Es lässt sich nichts importieren. %1</translation>
    </message>
    <message>
        <source>Not yet said</source>
        <translation>Noch offen</translation>
    </message>
    <message>
        <source>&amp;Sheet</source>
        <translation>&amp;Blatt</translation>
    </message>
    <message>
        <source>&amp;Men to each figure or base (1 if they are men)</source>
        <translation>&amp;Mann je Figur oder Basis (1, wenn es Mann sind)</translation>
    </message>
    <message>
        <source>Double-click a cell to mend it. Your file is not changed.</source>
        <translation>Ein Doppelklick berichtigt eine Zelle. Ihre Datei bleibt unverändert.</translation>
    </message>
    <message>
        <source>What column %1 holds</source>
        <translation>Was Spalte %1 enthält</translation>
    </message>
    <message>
        <source>Read as</source>
        <translation>Gelesen als</translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation>Übersprungen</translation>
    </message>
    <message>
        <source>Heads a corps</source>
        <translation>Überschrift eines Korps</translation>
    </message>
    <message>
        <source>%1, %2 men</source>
        <translation>%1, %2 Mann</translation>
    </message>
    <message>
        <source>What do these words mean?</source>
        <translation>Was bedeuten diese Wörter?</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Wählen…</translation>
    </message>
    <message numerus="yes">
        <source>%Ln thing(s) to mend.</source>
        <translation>
            <numerusform>%Ln Stelle zu berichtigen.</numerusform>
            <numerusform>%Ln Stellen zu berichtigen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Columns left out: %1.</source>
        <translation>Weggelassene Spalten: %1.</translation>
    </message>
    <message>
        <source>%1 (hidden)</source>
        <translation>%1 (ausgeblendet)</translation>
    </message>
    <message>
        <source>Hidden, so skipped</source>
        <translation>Ausgeblendet, daher übersprungen</translation>
    </message>
    <message>
        <source>Hidden rows left out: %1.</source>
        <translation>Weggelassene ausgeblendete Zeilen: %1.</translation>
    </message>
    <message>
        <source>%1 pikes</source>
        <translation>%1 Piken</translation>
    </message>
</context>
<context>
    <name>scoutmaster::RouteLayer</name>
    <message>
        <source>The route cannot go on to here.</source>
        <translation>Hierher kann die Route nicht weiterführen.</translation>
    </message>
    <message>
        <source>If he is out of sight, a false stack will stand as near here as it can.</source>
        <translation>Ist er außer Sicht, steht ein falscher Stapel so nah hier wie möglich.</translation>
    </message>
    <message>
        <source>Click the place to go to. Escape leaves it as it was.</source>
        <translation>Klicken Sie auf das Ziel. Escape lässt alles, wie es war.</translation>
    </message>
</context>
<context>
    <name>scoutmaster::RuleTableModel</name>
    <message>
        <source>In the table “%1”, row “%2”, the %3</source>
        <translation>Der Eintrag „%3“ (Tabelle „%1“, Zeile „%2“)</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>„%1“</translation>
    </message>
    <message>
        <source>In the table “%1”: %2</source>
        <translation>In der Tabelle „%1“: %2</translation>
    </message>
    <message>
        <source>the new row needs a roll or a span, such as 7 or 2-3.</source>
        <translation>Die neue Zeile braucht einen Wurf oder eine Spanne, etwa 7 oder 2-3.</translation>
    </message>
    <message>
        <source>%1D%2</source>
        <translation>%1W%2</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Quelle</translation>
    </message>
    <message>
        <source>Chance</source>
        <translation>Chance</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>From %1 to %2.</source>
        <translation>Von %1 bis %2.</translation>
    </message>
    <message>
        <source>The standard is %1.</source>
        <translation>Standard ist %1.</translation>
    </message>
    <message>
        <source>only if modified</source>
        <translation>nur mit Modifikator</translation>
    </message>
    <message>
        <source>changed</source>
        <translation>geändert</translation>
    </message>
</context>
<context>
    <name>scoutmaster::RuleTableView</name>
    <message>
        <source>A published table, changed where marked.</source>
        <translation>Eine veröffentlichte Tabelle, an den markierten Stellen geändert.</translation>
    </message>
    <message>
        <source>A house table, changed where marked.</source>
        <translation>Eine Hausregeltabelle, an den markierten Stellen geändert.</translation>
    </message>
    <message>
        <source>A published table, except where marked.</source>
        <translation>Eine veröffentlichte Tabelle, soweit nicht anders vermerkt.</translation>
    </message>
    <message>
        <source>A house table: these numbers are Scoutmaster&apos;s, except where marked.</source>
        <translation>Eine Hausregeltabelle: Die Zahlen stammen von Scoutmaster, soweit nicht anders vermerkt.</translation>
    </message>
</context>
<context>
    <name>scoutmaster::RulesDialog</name>
    <message>
        <source>The rule tables</source>
        <translation>Die Regeltabellen</translation>
    </message>
    <message>
        <source>Add a row</source>
        <translation>Neue Zeile</translation>
    </message>
    <message>
        <source>Remove the row</source>
        <translation>Zeile entfernen</translation>
    </message>
    <message>
        <source>Reset this table</source>
        <translation>Tabelle zurücksetzen</translation>
    </message>
    <message>
        <source>Rule tables (*.toml)</source>
        <translation>Regeltabellen (*.toml)</translation>
    </message>
    <message>
        <source>Import a set…</source>
        <translation>Tabellen importieren…</translation>
    </message>
    <message>
        <source>Import a set of tables</source>
        <translation>Tabellensatz importieren</translation>
    </message>
    <message>
        <source>Export my changes…</source>
        <translation>Änderungen exportieren…</translation>
    </message>
    <message>
        <source>Export the changed tables</source>
        <translation>Geänderte Tabellen exportieren</translation>
    </message>
    <message>
        <source>house-rules.toml</source>
        <translation>hausregeln.toml</translation>
    </message>
    <message>
        <source>Reset all</source>
        <translation>Alle zurücksetzen</translation>
    </message>
    <message>
        <source>Put every table back to the standard?</source>
        <translation>Alle Tabellen auf den Standard zurücksetzen?</translation>
    </message>
    <message>
        <source>Use these tables</source>
        <translation>Tabellen verwenden</translation>
    </message>
    <message>
        <source>To change a cell, double-click it or start typing.</source>
        <translation>Zum Ändern einer Zelle doppelklicken oder einfach lostippen.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Close the tables, and lose the changes that you have just made?</source>
        <translation>Die Tabellen schließen und die eben gemachten Änderungen verwerfen?</translation>
    </message>
    <message>
        <source>Lose the changes</source>
        <translation>Änderungen verwerfen</translation>
    </message>
</context>
<context>
    <name>scoutmaster::ScenarioEditor</name>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>New &amp;Hex Map</source>
        <translation>Neue &amp;Hexkarte</translation>
    </message>
    <message>
        <source>New &amp;Box Map</source>
        <translation>Neue &amp;Kästchenkarte</translation>
    </message>
    <message>
        <source>Ctrl+Shift+N</source>
        <translation>Ctrl+Shift+N</translation>
    </message>
    <message>
        <source>Start &amp;From</source>
        <translation>Aus &amp;Vorlage</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>Ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>Open a scenario</source>
        <translation>Szenario öffnen</translation>
    </message>
    <message>
        <source>Scenarios (*.toml)</source>
        <translation>Szenarien (*.toml)</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Speichern</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Speichern &amp;unter…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+S</source>
        <translation>Ctrl+Shift+S</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>S&amp;chließen</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Rückgängig</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Wiederholen</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>Ver&amp;größern</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>Ver&amp;kleinern</translation>
    </message>
    <message>
        <source>&amp;Whole Map</source>
        <translation>G&amp;anze Karte</translation>
    </message>
    <message>
        <source>Ctrl+0</source>
        <translation>Ctrl+0</translation>
    </message>
    <message>
        <source>The scenario cannot be read</source>
        <translation>Das Szenario lässt sich nicht lesen</translation>
    </message>
    <message>
        <source>Not saved</source>
        <translation>Nicht gespeichert</translation>
    </message>
    <message>
        <source>Save the scenario</source>
        <translation>Szenario speichern</translation>
    </message>
    <message>
        <source>Scenario editor</source>
        <translation>Szenario-Editor</translation>
    </message>
    <message>
        <source>%1 has changes that are not saved.</source>
        <translation>%1 enthält ungespeicherte Änderungen.</translation>
    </message>
    <message>
        <source>Parts of the scenario</source>
        <translation>Teile des Szenarios</translation>
    </message>
    <message>
        <source>The map</source>
        <translation>Die Karte</translation>
    </message>
    <message>
        <source>Your armies</source>
        <translation>Ihre Armeen</translation>
    </message>
    <message>
        <source>The enemy</source>
        <translation>Der Feind</translation>
    </message>
    <message>
        <source>The campaign</source>
        <translation>Der Feldzug</translation>
    </message>
    <message>
        <source>Try it</source>
        <translation>Testen</translation>
    </message>
    <message>
        <source>Your staff plays %1 games, to see whether it is fair.</source>
        <translation>Ihr Stab spielt %1 Partien, um zu sehen, ob es ausgewogen ist.</translation>
    </message>
    <message>
        <source>Play it</source>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>Not a campaign</source>
        <translation>Kein Feldzug</translation>
    </message>
    <message>
        <source>It cannot be played yet</source>
        <translation>Noch nicht spielbar</translation>
    </message>
    <message>
        <source>not saved</source>
        <translation>nicht gespeichert</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>[*] — Scenario editor</source>
        <translation>[*] – Szenario-Editor</translation>
    </message>
    <message>
        <source>%1 is a single battle, and this editor is for campaigns. Open it from “A Battle” on the start page.</source>
        <translation>%1 ist eine einzelne Schlacht, und dieser Editor ist für Feldzüge. Öffnen Sie sie auf der Startseite unter „Eine Schlacht“.</translation>
    </message>
    <message>
        <source>Scenarios and Tiled maps (*.toml *.tmx)</source>
        <translation>Szenarien und Tiled-Karten (*.toml *.tmx)</translation>
    </message>
    <message>
        <source>This file has comments, and the editor cannot keep them. To keep them, cancel and save under another name.</source>
        <translation>Diese Datei hat Kommentare, die der Editor nicht bewahren kann. Um sie zu behalten, brechen Sie ab und speichern unter anderem Namen.</translation>
    </message>
    <message>
        <source>Save without them</source>
        <translation>Ohne sie speichern</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>Ereignisse</translation>
    </message>
</context>
<context>
    <name>scoutmaster::SeatChoice</name>
    <message>
        <source>The dice</source>
        <translation>Die Würfel</translation>
    </message>
    <message>
        <source>The published solo game. Dice decide where he is, and how strong.</source>
        <translation>Das veröffentlichte Solospiel. Würfel entscheiden, wo er steht und wie stark er ist.</translation>
    </message>
    <message>
        <source>The program&apos;s staff</source>
        <translation>Der Stab des Programms</translation>
    </message>
    <message>
        <source>A real, hidden army that must find you too.</source>
        <translation>Eine echte, verborgene Armee, die auch Sie erst finden muss.</translation>
    </message>
    <message>
        <source>A cunning captain</source>
        <translation>Ein listiger Hauptmann</translation>
    </message>
    <message>
        <source>A real, hidden army whose general thinks ahead, but hastily.</source>
        <translation>Eine echte, verborgene Armee, deren General vorausdenkt, wenn auch hastig.</translation>
    </message>
    <message>
        <source>A cunning colonel</source>
        <translation>Ein listiger Oberst</translation>
    </message>
    <message>
        <source>A real, hidden army whose general thinks ahead, and soundly.</source>
        <translation>Eine echte, verborgene Armee, deren General gründlich vorausdenkt.</translation>
    </message>
    <message>
        <source>A cunning marshal</source>
        <translation>Ein listiger Marschall</translation>
    </message>
    <message>
        <source>A real, hidden army whose general weighs everything.</source>
        <translation>Eine echte, verborgene Armee, deren General alles abwägt.</translation>
    </message>
    <message>
        <source>A friend at this computer</source>
        <translation>Ein Freund an diesem Rechner</translation>
    </message>
    <message>
        <source>You take turns, and a curtain hides each side from the other.</source>
        <translation>Sie wechseln sich ab, und ein Vorhang verbirgt jede Seite vor der anderen.</translation>
    </message>
    <message>
        <source>A friend by post</source>
        <translation>Ein Freund per Post</translation>
    </message>
    <message>
        <source>You keep the game, and exchange one file a month.</source>
        <translation>Sie führen das Spiel und tauschen jeden Monat eine Datei aus.</translation>
    </message>
    <message>
        <source>&amp;You are</source>
        <translation>&amp;Sie sind</translation>
    </message>
    <message>
        <source>&amp;Opponent</source>
        <translation>Ge&amp;gner</translation>
    </message>
    <message>
        <source>The first side</source>
        <translation>Die erste Seite</translation>
    </message>
    <message>
        <source>The second side</source>
        <translation>Die zweite Seite</translation>
    </message>
    <message>
        <source>Others by post, with you as umpire</source>
        <translation>Andere per Post, Sie als Spielleiter</translation>
    </message>
    <message>
        <source>You keep the game for two to six players, and see both sides.</source>
        <translation>Sie leiten das Spiel für zwei bis sechs Spieler und sehen beide Seiten.</translation>
    </message>
</context>
<context>
    <name>scoutmaster::SectorView</name>
    <message>
        <source>The field&apos;s sectors</source>
        <translation>Die Sektoren des Feldes</translation>
    </message>
    <message>
        <source>The arrow keys move a new item, and Space puts it down.</source>
        <translation>Die Pfeiltasten bewegen ein neues Geländestück, die Leertaste setzt es ab.</translation>
    </message>
    <message>
        <source>strength unknown</source>
        <translation>Stärke unbekannt</translation>
    </message>
    <message>
        <source>about %1 men</source>
        <translation>etwa %1 Mann</translation>
    </message>
    <message>
        <source>edge %1</source>
        <translation>Vorteil %1</translation>
    </message>
    <message>
        <source>The enemy&apos;s ground</source>
        <translation>Feindseite</translation>
    </message>
    <message>
        <source>No-man&apos;s-land</source>
        <translation>Niemandsland</translation>
    </message>
    <message>
        <source>Your ground</source>
        <translation>Ihre Seite</translation>
    </message>
    <message>
        <source>%1 men on the field</source>
        <translation>%1 Mann auf dem Feld</translation>
    </message>
    <message>
        <source>ability %1, %2</source>
        <translation>Fähigkeit %1, %2</translation>
    </message>
    <message>
        <source>ability %1, temper unknown</source>
        <translation>Fähigkeit %1, Temperament unbekannt</translation>
    </message>
    <message>
        <source>%1 men, ability %2</source>
        <translation>%1 Mann, Fähigkeit %2</translation>
    </message>
    <message>
        <source>ability %1</source>
        <translation>Fähigkeit %1</translation>
    </message>
    <message>
        <source>Cover is found here</source>
        <translation>Hier findet sich Deckung</translation>
    </message>
    <message>
        <source>No cover is found here</source>
        <translation>Hier findet sich keine Deckung</translation>
    </message>
    <message>
        <source>%1: may be removed</source>
        <translation>%1: darf entfernt werden</translation>
    </message>
    <message>
        <source>%1: stays</source>
        <translation>%1: bleibt</translation>
    </message>
</context>
<context>
    <name>scoutmaster::SetPreview</name>
    <message>
        <source>no such row</source>
        <translation>Zeile fehlt</translation>
    </message>
    <message>
        <source>&amp;Keep my changes to the tables that this set leaves standard</source>
        <translation>Meine Änderungen an Tabellen &amp;behalten, die dieser Satz beim Standard lässt</translation>
    </message>
    <message>
        <source>Make these changes</source>
        <translation>Änderungen übernehmen</translation>
    </message>
    <message>
        <source>Import a set of tables</source>
        <translation>Tabellensatz importieren</translation>
    </message>
    <message>
        <source>What will change</source>
        <translation>Was sich ändert</translation>
    </message>
    <message>
        <source>Table and row</source>
        <translation>Tabelle und Zeile</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Jetzt</translation>
    </message>
    <message>
        <source>Will be</source>
        <translation>Danach</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>This set would change nothing.</source>
        <translation>Dieser Satz würde nichts ändern.</translation>
    </message>
    <message>
        <source>These rows will change.</source>
        <translation>Diese Zeilen ändern sich.</translation>
    </message>
</context>
<context>
    <name>scoutmaster::SidesView</name>
    <message>
        <source>Map of the campaign</source>
        <translation>Karte des Feldzugs</translation>
    </message>
</context>
<context>
    <name>scoutmaster::SiegeView</name>
    <message>
        <source>Plan of the siege</source>
        <translation>Plan der Belagerung</translation>
    </message>
    <message>
        <source>The garrison</source>
        <translation>Die Besatzung</translation>
    </message>
</context>
<context>
    <name>scoutmaster::SkirmishDialog</name>
    <message>
        <source>Skirmish</source>
        <translation>Scharmützel</translation>
    </message>
    <message>
        <source>A skirmish with %1 at %2</source>
        <translation>Ein Scharmützel mit %1 bei %2</translation>
    </message>
    <message>
        <source>The example: %1</source>
        <translation>Das Beispiel: %1</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>%1 (musketeers)</source>
        <translation>%1 (Musketiere)</translation>
    </message>
    <message>
        <source>%1 blown</source>
        <translation>%1 erschöpft</translation>
    </message>
    <message>
        <source>%1, %2 men, blown</source>
        <translation>%1, %2 Mann, erschöpft</translation>
    </message>
    <message>
        <source>%1, %2 men</source>
        <translation>%1, %2 Mann</translation>
    </message>
    <message>
        <source>Aggression:</source>
        <translation>Angriffslust:</translation>
    </message>
    <message>
        <source>Hold them back (−%1)</source>
        <translation>Zurückhalten (−%1)</translation>
    </message>
    <message>
        <source>Leave it to them</source>
        <translation>Gewähren lassen</translation>
    </message>
    <message>
        <source>Urge them on (+%1)</source>
        <translation>Antreiben (+%1)</translation>
    </message>
    <message>
        <source>With these %1 men, the exact odds are:</source>
        <translation>Die genauen Chancen mit diesen %1 Mann:</translation>
    </message>
    <message>
        <source>Tick at least one squadron.</source>
        <translation>Kreuzen Sie mindestens eine Schwadron an.</translation>
    </message>
    <message>
        <source>Blown squadrons went out last round too, and will lose about %1 men besides.</source>
        <translation>Erschöpfte Schwadronen waren schon in der letzten Runde draußen und verlieren zusätzlich etwa %1 Mann.</translation>
    </message>
    <message>
        <source>Fight it on my own table</source>
        <translation>Am eigenen Tisch kämpfen</translation>
    </message>
    <message>
        <source>He chooses for himself how many he sends, so the odds below are a guess.</source>
        <translation>Er wählt selbst, wie viele er schickt; die Chancen unten sind daher geschätzt.</translation>
    </message>
    <message>
        <source>His dice decide how many he sends.</source>
        <translation>Seine Würfel entscheiden, wie viele er schickt.</translation>
    </message>
    <message>
        <source>Numbers and boldness help to win; boldness also costs lives, and each squadron sent may miss a battle that follows.</source>
        <translation>Zahl und Kühnheit helfen zum Sieg; Kühnheit kostet aber auch Leben, und jede entsandte Schwadron kann eine folgende Schlacht verpassen.</translation>
    </message>
    <message>
        <source>With these %1 men, the odds are about:</source>
        <translation>Mit diesen %1 Mann stehen die Chancen etwa so:</translation>
    </message>
</context>
<context>
    <name>scoutmaster::StaffPanel</name>
    <message>
        <source>Do it</source>
        <translation>Ausführen</translation>
    </message>
    <message>
        <source>What would my staff do?</source>
        <translation>Was rät mein Stab?</translation>
    </message>
    <message>
        <source>They advise at every step until you press this again. They know only what you know.</source>
        <translation>Der Stab berät Sie bei jedem Schritt, bis Sie erneut drücken. Er weiß nur, was Sie wissen.</translation>
    </message>
    <message>
        <source>Play this month for me</source>
        <translation>Monat für mich spielen</translation>
    </message>
    <message>
        <source>Your staff play to the month&apos;s end with the program&apos;s dice, but stop to let you fight any battle.</source>
        <translation>Ihr Stab spielt mit den Würfeln des Programms bis zum Monatsende, hält aber an, damit Sie jede Schlacht selbst schlagen können.</translation>
    </message>
</context>
<context>
    <name>scoutmaster::StartPage</name>
    <message>
        <source>Begin a new campaign</source>
        <translation>Neuen Feldzug beginnen</translation>
    </message>
    <message>
        <source>Begin the encounter</source>
        <translation>Gefecht beginnen</translation>
    </message>
    <message>
        <source>A New Country</source>
        <translation>Ein neues Land</translation>
    </message>
    <message>
        <source>Choose a country…</source>
        <translation>Land wählen…</translation>
    </message>
    <message>
        <source>A Battle</source>
        <translation>Eine Schlacht</translation>
    </message>
    <message>
        <source>Seed for a new game</source>
        <translation>Startwert für ein neues Spiel</translation>
    </message>
    <message>
        <source>Seed for the dice (optional)</source>
        <translation>Würfel-Startwert (optional)</translation>
    </message>
    <message>
        <source>Open a saved game…</source>
        <translation>Spielstand öffnen…</translation>
    </message>
    <message>
        <source>Play a scenario file…</source>
        <translation>Szenariodatei spielen…</translation>
    </message>
    <message>
        <source>Make your own campaign…</source>
        <translation>Eigenen Feldzug anlegen…</translation>
    </message>
    <message>
        <source>House rules…</source>
        <translation>Hausregeln…</translation>
    </message>
    <message>
        <source>House rules (%1 changed)…</source>
        <translation>Hausregeln (%1 geändert)…</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Fortsetzen</translation>
    </message>
    <message>
        <source>Look back over it</source>
        <translation>Rückblick ansehen</translation>
    </message>
    <message>
        <source>Your game: %1</source>
        <translation>Ihr Spiel: %1</translation>
    </message>
    <message>
        <source>Your last game cannot be opened.
%1</source>
        <translation>Ihr letztes Spiel lässt sich nicht öffnen.
%1</translation>
    </message>
    <message>
        <source>Play the guided example</source>
        <translation>Lehrbeispiel spielen</translation>
    </message>
    <message>
        <source>New here? Learn it in ten minutes</source>
        <translation>Neu hier? In zehn Minuten gelernt</translation>
    </message>
    <message>
        <source>The Guided Example</source>
        <translation>Das Lehrbeispiel</translation>
    </message>
    <message>
        <source>Follow Keilig as he feels out an enemy of unknown strength near Zell. You make his moves, the dice fall as they did in the published example, and each step is explained. Then the battle is yours to fight.</source>
        <translation>Folgen Sie Keilig, der bei Zell einen Feind unbekannter Stärke abtastet. Sie machen seine Züge, die Würfel fallen wie im veröffentlichten Beispiel, und jeder Schritt wird erklärt. Danach liegt die Schlacht bei Ihnen.</translation>
    </message>
    <message>
        <source>The last sitting ended unexpectedly.</source>
        <translation>Die letzte Sitzung endete unerwartet.</translation>
    </message>
    <message>
        <source>The save is damaged, but an earlier copy opens.</source>
        <translation>Der Spielstand ist beschädigt, aber eine frühere Kopie lässt sich öffnen.</translation>
    </message>
    <message>
        <source>Recover the earlier copy</source>
        <translation>Frühere Kopie wiederherstellen</translation>
    </message>
    <message>
        <source>Recover the game as it was</source>
        <translation>Spiel wiederherstellen, wie es war</translation>
    </message>
    <message>
        <source>A seed must be a whole number of up to 19 digits.</source>
        <translation>Ein Startwert muss eine ganze Zahl mit höchstens 19 Ziffern sein.</translation>
    </message>
    <message>
        <source>Next: scouts and supply</source>
        <translation>Danach: Späher und Nachschub</translation>
    </message>
    <message>
        <source>Set one up…</source>
        <translation>Aufstellen…</translation>
    </message>
    <message>
        <source>A campaign from a seed, to defend or to invade. Give the seed to others, and they play the same one.</source>
        <translation>Ein Feldzug aus einem Startwert, als Verteidiger oder Angreifer. Mit demselben Wert spielen andere denselben.</translation>
    </message>
    <message>
        <source>Edgehill, Naseby or Breitenfeld, from either side. Or set up a battle with rosters of your own.</source>
        <translation>Edgehill, Naseby oder Breitenfeld, auf jeder Seite. Oder eine Schlacht mit Ihren eigenen Listen.</translation>
    </message>
    <message>
        <source>Battles of history…</source>
        <translation>Historische Schlachten…</translation>
    </message>
    <message>
        <source>Choose a campaign</source>
        <translation>Einen Feldzug wählen</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>A New Game</source>
        <translation>Ein neues Spiel</translation>
    </message>
    <message>
        <source>Defend a country or invade one, month by month, against an enemy whom you must first find. Or fight a single battle.</source>
        <translation>Verteidigen Sie ein Land oder fallen Sie in eines ein, Monat für Monat, gegen einen Feind, den Sie erst finden müssen. Oder schlagen Sie eine einzelne Schlacht.</translation>
    </message>
    <message>
        <source>A Saved Game</source>
        <translation>Ein gespeichertes Spiel</translation>
    </message>
    <message>
        <source>Every move is saved as you make it. Your last game will wait for you here.</source>
        <translation>Jeder Zug wird sofort gespeichert. Ihr letztes Spiel wird hier auf Sie warten.</translation>
    </message>
    <message>
        <source>Last: a battle</source>
        <translation>Zuletzt: eine Schlacht</translation>
    </message>
    <message>
        <source>%1 against %2. It is %1&apos;s turn.</source>
        <translation>%1 gegen %2. %1 ist am Zug.</translation>
    </message>
    <message>
        <source>A Real Place</source>
        <translation>Ein wirklicher Ort</translation>
    </message>
    <message>
        <source>A campaign in any county or theatre of Europe or eastern North America, with its true coast, rivers and towns.</source>
        <translation>Ein Feldzug in jeder Gegend Europas oder des östlichen Nordamerika, mit ihrer wahren Küste, ihren Flüssen und Städten.</translation>
    </message>
    <message>
        <source>Choose a place…</source>
        <translation>Ort wählen…</translation>
    </message>
    <message>
        <source>Umpire and opponent for a campaign in the age of pike and shot</source>
        <translation>Spielleiter und Gegner für einen Feldzug im Zeitalter von Pike und Muskete</translation>
    </message>
</context>
<context>
    <name>scoutmaster::TableList</name>
    <message>
        <source>The campaign</source>
        <translation>Der Feldzug</translation>
    </message>
    <message>
        <source>Armies in contact</source>
        <translation>Armeen in Kontakt</translation>
    </message>
    <message>
        <source>Troops</source>
        <translation>Truppen</translation>
    </message>
    <message>
        <source>The battle</source>
        <translation>Die Schlacht</translation>
    </message>
    <message>
        <source>The encounter</source>
        <translation>Das Begegnungsgefecht</translation>
    </message>
    <message>
        <source>Kerriman&apos;s Valley</source>
        <translation>Kerriman&apos;s Valley</translation>
    </message>
    <message>
        <source>No table mentions that.</source>
        <translation>Das kommt in keiner Tabelle vor.</translation>
    </message>
    <message>
        <source>Search: winter, pikes, changed…</source>
        <translation>Suche: Winter, Pikeniere, geändert…</translation>
    </message>
    <message>
        <source>Search the tables</source>
        <translation>Tabellen durchsuchen</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>Tabellen</translation>
    </message>
    <message>
        <source>will not do</source>
        <translation>ungültig</translation>
    </message>
    <message>
        <source>The war</source>
        <translation>Der Krieg</translation>
    </message>
    <message>
        <source>Regiments and ground</source>
        <translation>Regimenter und Gelände</translation>
    </message>
    <message>
        <source>Sieges</source>
        <translation>Belagerungen</translation>
    </message>
    <message>
        <source>Invasion and winter</source>
        <translation>Einfall und Winter</translation>
    </message>
    <message>
        <source>Your table</source>
        <translation>Ihr Tisch</translation>
    </message>
    <message>
        <source>The story</source>
        <translation>Die Geschichte</translation>
    </message>
    <message>
        <source>The fog</source>
        <translation>Der Nebel</translation>
    </message>
    <message>
        <source>Two generals</source>
        <translation>Zwei Generale</translation>
    </message>
</context>
<context>
    <name>scoutmaster::TrialDialog</name>
    <message>
        <source>Too few games to tell</source>
        <translation>Zu wenige Partien für ein Urteil</translation>
    </message>
    <message>
        <source>Let it run for longer.</source>
        <translation>Lassen Sie den Test länger laufen.</translation>
    </message>
    <message>
        <source>Most games had no battle: bring the entries nearer, or allow more months.</source>
        <translation>In den meisten Partien gab es keine Schlacht: Rücken Sie die Zugänge näher oder erlauben Sie mehr Monate.</translation>
    </message>
    <message>
        <source>Too easy</source>
        <translation>Zu leicht</translation>
    </message>
    <message>
        <source>Ask for more points, or give the enemy more men or another host.</source>
        <translation>Verlangen Sie mehr Punkte oder geben Sie dem Feind mehr Leute oder ein weiteres Heer.</translation>
    </message>
    <message>
        <source>Too hard</source>
        <translation>Zu schwer</translation>
    </message>
    <message>
        <source>Ask for fewer points, or give the enemy fewer men or fewer markers.</source>
        <translation>Verlangen Sie weniger Punkte oder geben Sie dem Feind weniger Leute oder weniger Marker.</translation>
    </message>
    <message>
        <source>Mostly drawn</source>
        <translation>Meist unentschieden</translation>
    </message>
    <message>
        <source>Put a centre that can be won nearer to your army, or ask more for a draw.</source>
        <translation>Legen Sie ein gewinnbares Zentrum näher an Ihre Armee oder verlangen Sie mehr für ein Unentschieden.</translation>
    </message>
    <message>
        <source>It favours you</source>
        <translation>Sie sind im Vorteil</translation>
    </message>
    <message>
        <source>A good first campaign, which care should win.</source>
        <translation>Ein guter erster Feldzug, mit Umsicht zu gewinnen.</translation>
    </message>
    <message>
        <source>It favours the enemy</source>
        <translation>Der Feind ist im Vorteil</translation>
    </message>
    <message>
        <source>You will have to do better than your staff to win.</source>
        <translation>Um zu siegen, müssen Sie besser spielen als Ihr Stab.</translation>
    </message>
    <message>
        <source>A fair fight</source>
        <translation>Ein fairer Kampf</translation>
    </message>
    <message>
        <source>It could go either way.</source>
        <translation>Der Ausgang ist offen.</translation>
    </message>
    <message>
        <source>Your staff is playing it…</source>
        <translation>Ihr Stab spielt…</translation>
    </message>
    <message>
        <source>Each game has its own dice, and the officers fight the battles.</source>
        <translation>Jede Partie hat eigene Würfel, und die Offiziere schlagen die Schlachten.</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Anhalten</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Try it</source>
        <translation>Testen</translation>
    </message>
    <message>
        <source>Games played</source>
        <translation>Gespielte Partien</translation>
    </message>
    <message>
        <source>%v of %m games</source>
        <translation>%v von %m Partien</translation>
    </message>
    <message>
        <source>Won %1</source>
        <translation>Gewonnen %1</translation>
    </message>
    <message>
        <source>Drawn %1</source>
        <translation>Remis %1</translation>
    </message>
    <message>
        <source>Lost %1</source>
        <translation>Verloren %1</translation>
    </message>
    <message>
        <source>An encounter is a battle in which an army is caught on the march. An easy rematch is one at 3:2 or better against a host that lost its last battle. Your house rules are used, as in play.</source>
        <translation>Ein Begegnungsgefecht ist eine Schlacht, in der eine Armee auf dem Marsch überrascht wird. Ein leichter Rückkampf ist eine Schlacht bei 3:2 oder besser gegen ein Heer, das seine letzte verloren hat. Ihre Hausregeln gelten wie im Spiel.</translation>
    </message>
</context>
<context>
    <name>scoutmaster::UmpireLayer</name>
    <message>
        <source>Umpire mode: drag any counter anywhere. Right-click a place to change its markers and figures.</source>
        <translation>Spielleitermodus: Ziehen Sie jeden Spielstein, wohin Sie wollen. Ein Rechtsklick auf einen Ort ändert seine Marker und Werte.</translation>
    </message>
    <message>
        <source>&amp;Add a Marker</source>
        <translation>Marker &amp;hinzufügen</translation>
    </message>
    <message>
        <source>&amp;Remove a Marker</source>
        <translation>Marker &amp;entfernen</translation>
    </message>
    <message>
        <source>&amp;Correct the Figures Here…</source>
        <translation>Werte hier &amp;korrigieren…</translation>
    </message>
    <message>
        <source>Umpire mode: right-click a place to correct its loyalty, or your regiments there. The other general is told.</source>
        <translation>Spielleitermodus: Ein Rechtsklick auf einen Ort berichtigt seine Loyalität oder Ihre Regimenter dort. Der andere General erfährt es.</translation>
    </message>
</context>
<context>
    <name>scoutmaster::UmpireTable</name>
    <message>
        <source>I roll my &amp;own dice</source>
        <translation>Ich würfle &amp;selbst</translation>
    </message>
    <message>
        <source>The exact odds</source>
        <translation>Die genauen Chancen</translation>
    </message>
    <message>
        <source>Copy the log</source>
        <translation>Protokoll kopieren</translation>
    </message>
    <message>
        <source>The umpire&apos;s table</source>
        <translation>Der Spielleitertisch</translation>
    </message>
    <message>
        <source>What to settle</source>
        <translation>Was zu entscheiden ist</translation>
    </message>
    <message>
        <source>The log</source>
        <translation>Das Protokoll</translation>
    </message>
    <message>
        <source>All that you settle is written here, until this window is closed.</source>
        <translation>Alles, was Sie auswürfeln, steht hier, bis dieses Fenster geschlossen wird.</translation>
    </message>
    <message>
        <source>The faces, or blank to have them rolled</source>
        <translation>Augenzahlen; leer: würfeln lassen</translation>
    </message>
    <message>
        <source>Roll the rest for me</source>
        <translation>Rest für mich würfeln</translation>
    </message>
    <message>
        <source>Not yet worked out</source>
        <translation>Noch nicht berechnet</translation>
    </message>
    <message>
        <source>The dice are not yet cast</source>
        <translation>Die Würfel sind noch nicht gefallen</translation>
    </message>
    <message>
        <source>Waiting for your dice</source>
        <translation>Warten auf Ihre Würfel</translation>
    </message>
    <message>
        <source>Take these dice</source>
        <translation>Würfel übernehmen</translation>
    </message>
    <message>
        <source>Work it out</source>
        <translation>Berechnen</translation>
    </message>
    <message>
        <source>Roll</source>
        <translation>Würfeln</translation>
    </message>
    <message>
        <source>%1: roll %2D%3</source>
        <translation>%1: Werfen Sie %2W%3</translation>
    </message>
    <message>
        <source>%1. %2. %3</source>
        <translation>%1. %2. %3</translation>
    </message>
    <message>
        <source>%1 (your dice): %2.</source>
        <translation>%1 (Ihre Würfel): %2.</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1: %2.</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
</context>
</TS>
