<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr">
<context>
    <name>Text</name>
    <message>
        <source>In all</source>
        <translation>Total</translation>
    </message>
    <message>
        <source>Line %1 was skipped as a title or a total.</source>
        <translation>La ligne %1, titre ou total, a été ignorée.</translation>
    </message>
    <message>
        <source>%1 wins %2 of %3.</source>
        <translation>%1 en gagne %2 sur %3.</translation>
    </message>
    <message>
        <source>Drawn: %1. The median battle ends on move %2.</source>
        <translation>Nulles&#xa0;: %1. La bataille médiane s’achève au tour %2.</translation>
    </message>
    <message>
        <source>The median winner loses %1 of his men, and the loser %2.</source>
        <translation>En médiane, le vainqueur perd %1 de ses hommes, et le vaincu %2.</translation>
    </message>
    <message>
        <source>Seed for the dice. The same seed gives the same dice.</source>
        <translation>Graine des dés. La même graine donne les mêmes dés.</translation>
    </message>
    <message>
        <source>Rule tables to lay over the standard ones.</source>
        <translation>Tables de règles à appliquer par-dessus les tables standard.</translation>
    </message>
    <message>
        <source>The encoding of a roster that is not Unicode, such as windows-1252.</source>
        <translation>L’encodage d’une liste d’armée non Unicode, par exemple windows-1252.</translation>
    </message>
    <message>
        <source>The save to write.</source>
        <translation>La sauvegarde à écrire.</translation>
    </message>
    <message>
        <source>Replace the save if it exists.</source>
        <translation>Remplacer la sauvegarde si elle existe.</translation>
    </message>
    <message>
        <source>Let the staff play on, saving after each month.</source>
        <translation>Laisser jouer l’état-major, en enregistrant après chaque mois.</translation>
    </message>
    <message>
        <source>Stop after this many months. Without it, play to the end.</source>
        <translation>S’arrêter après ce nombre de mois. Sinon, jouer jusqu’au bout.</translation>
    </message>
    <message>
        <source>Show what the player knows.</source>
        <translation>Afficher ce que sait le joueur.</translation>
    </message>
    <message>
        <source>Write the diary of the whole campaign, or a month&apos;s summary, as .pdf, .html or .md.</source>
        <translation>Écrire la chronique de toute la campagne, ou le résumé d’un mois, en .pdf, .html ou .md.</translation>
    </message>
    <message>
        <source>The Nth month, counted from 1.</source>
        <translation>Le N-ième mois, à partir de 1.</translation>
    </message>
    <message>
        <source>The file to write.</source>
        <translation>Le fichier à écrire.</translation>
    </message>
    <message>
        <source>a4 or letter.</source>
        <translation>a4 ou letter.</translation>
    </message>
    <message>
        <source>Write the report of the Nth battle instead.</source>
        <translation>Écrire plutôt le compte rendu de la N-ième bataille.</translation>
    </message>
    <message>
        <source>Write the briefing for the battle that is waiting instead.</source>
        <translation>Écrire plutôt le briefing de la bataille en attente.</translation>
    </message>
    <message>
        <source>Settle one procedure alone, and explain it.</source>
        <translation>Résoudre une seule procédure, et l’expliquer.</translation>
    </message>
    <message>
        <source>The faces of a named roll. Dice that are not given are rolled.</source>
        <translation>Les faces d’un jet nommé. Les dés non fournis sont lancés.</translation>
    </message>
    <message>
        <source>Give the exact odds of a procedure&apos;s headline result.</source>
        <translation>Donner les chances exactes du résultat principal d’une procédure.</translation>
    </message>
    <message>
        <source>How many battles. One by default.</source>
        <translation>Nombre de batailles. Une par défaut.</translation>
    </message>
    <message>
        <source>The country: open (the default), enclosed, forest, hills, marsh or mountains.</source>
        <translation>Le pays&#xa0;: open (par défaut), enclosed, forest, hills, marsh ou mountains.</translation>
    </message>
    <message>
        <source>Play many games, and count how they end.</source>
        <translation>Jouer de nombreuses parties, et en compter les issues.</translation>
    </message>
    <message>
        <source>How many.</source>
        <translation>Combien.</translation>
    </message>
    <message>
        <source>How many at once. By default, one for each core.</source>
        <translation>Combien à la fois. Par défaut, une par cœur.</translation>
    </message>
    <message>
        <source>Open the window.</source>
        <translation>Ouvrir la fenêtre.</translation>
    </message>
    <message>
        <source>Each command has --help and --json, and works without a display.</source>
        <translation>Chaque commande accepte --help et --json, et fonctionne sans affichage.</translation>
    </message>
    <message>
        <source>Print one JSON object.</source>
        <translation>Afficher un seul objet JSON.</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>Afficher cette aide.</translation>
    </message>
    <message>
        <source>Usage: %1 [options]</source>
        <translation>Usage&#xa0;: %1 [options]</translation>
    </message>
    <message>
        <source>%1, %2: %3</source>
        <translation>%1, %2&#xa0;: %3</translation>
    </message>
    <message>
        <source>Months played: %1 of %2. Victory points: %3, of %4 needed.</source>
        <translation>Mois joués&#xa0;: %1 sur %2. Points de victoire&#xa0;: %3, sur %4 requis.</translation>
    </message>
    <message>
        <source>Warning: %1</source>
        <translation>Attention&#xa0;: %1</translation>
    </message>
    <message>
        <source>--%1 must be one of: %2.</source>
        <translation>--%1 doit valoir l’un de ces choix&#xa0;: %2.</translation>
    </message>
    <message>
        <source>%1: no battle is waiting to be fought.</source>
        <translation>%1&#xa0;: aucune bataille n’est en attente.</translation>
    </message>
    <message>
        <source>%1: no battle has been fought yet.</source>
        <translation>%1&#xa0;: aucune bataille n’a encore été livrée.</translation>
    </message>
    <message>
        <source>%1 exists already. Give another name, or --force to replace it.</source>
        <translation>%1 existe déjà. Donnez un autre nom, ou --force pour le remplacer.</translation>
    </message>
    <message>
        <source>%1 begins in %2, with seed %3. It is saved as %4.</source>
        <translation>%1 commence (%2), avec la graine %3. La partie est enregistrée sous %4.</translation>
    </message>
    <message>
        <source>Play stops here, at a battle. Open %1 in the window to print the briefing and enter the result.</source>
        <translation>Le jeu s’arrête ici, sur une bataille. Ouvrez %1 dans la fenêtre pour imprimer le briefing et saisir le résultat.</translation>
    </message>
    <message>
        <source>Nothing was left to play.</source>
        <translation>Il ne restait rien à jouer.</translation>
    </message>
    <message>
        <source>%1: the name of a report must end in .pdf, .html or .md.</source>
        <translation>%1&#xa0;: le nom d’un compte rendu doit finir par .pdf, .html ou .md.</translation>
    </message>
    <message>
        <source>Wrote %1: %2.</source>
        <translation>Fichier %1 écrit&#xa0;: %2.</translation>
    </message>
    <message>
        <source>%1 is sound: %2.</source>
        <translation>%1 est valide&#xa0;: %2.</translation>
    </message>
    <message>
        <source>a game of %1, in %2</source>
        <translation>une partie de «&#xa0;%1&#xa0;» (%2)</translation>
    </message>
    <message>
        <source>a set of rule tables</source>
        <translation>un jeu de tables de règles</translation>
    </message>
    <message>
        <source>the scenario %1 (locations %2, centres %3, hosts %4)</source>
        <translation>le scénario %1 (lieux&#xa0;: %2, centres&#xa0;: %3, osts&#xa0;: %4)</translation>
    </message>
    <message>
        <source>--dice %1: the rolls of %2 are: %3.</source>
        <translation>--dice %1&#xa0;: les jets de %2 sont&#xa0;: %3.</translation>
    </message>
    <message>
        <source>none</source>
        <translation>aucun</translation>
    </message>
    <message>
        <source>--dice %1: give the faces as numbers with commas between them.</source>
        <translation>--dice %1&#xa0;: donnez les faces en nombres séparés par des virgules.</translation>
    </message>
    <message>
        <source>The roll &quot;%1&quot; is %2D%3 here, and too many faces were given.</source>
        <translation>Le jet «&#xa0;%1&#xa0;» est ici de %2D%3, et trop de faces ont été données.</translation>
    </message>
    <message>
        <source>The roll &quot;%1&quot; was not needed.</source>
        <translation>Le jet «&#xa0;%1&#xa0;» n’a pas servi.</translation>
    </message>
    <message>
        <source>The exact odds of %1:</source>
        <translation>Les chances exactes de %1&#xa0;:</translation>
    </message>
    <message>
        <source>Procedures and their keys (those in brackets may be left out):</source>
        <translation>Les procédures et leurs clés (celles entre crochets sont facultatives)&#xa0;:</translation>
    </message>
    <message>
        <source>dice: %1</source>
        <translation>dés&#xa0;: %1</translation>
    </message>
    <message>
        <source>--%1 is needed.</source>
        <translation>--%1 est obligatoire.</translation>
    </message>
    <message>
        <source>--%1 must be a whole number from %2 to %3.</source>
        <translation>--%1 doit être un entier de %2 à %3.</translation>
    </message>
    <message>
        <source>--seed must be a whole number, 0 or more.</source>
        <translation>--seed doit être un entier positif ou nul.</translation>
    </message>
    <message>
        <source>%1, played by the %2 policy.</source>
        <translation>%1, avec la stratégie %2.</translation>
    </message>
    <message>
        <source>%1 is larger than the limit of %2 MB.</source>
        <translation>%1 dépasse la limite de %2 Mo.</translation>
    </message>
    <message>
        <source>%1 cannot be read: %2.</source>
        <translation>Impossible de lire %1&#xa0;: %2.</translation>
    </message>
    <message>
        <source>it is a folder</source>
        <translation>c’est un dossier</translation>
    </message>
    <message>
        <source>%1 cannot be read: there is no encoding called %2.</source>
        <translation>Impossible de lire %1&#xa0;: aucun encodage ne s’appelle %2.</translation>
    </message>
    <message>
        <source>%1 is not %2 text. Save it again as UTF-8, or for a roster choose its encoding (on the command line, --encoding windows-1252).</source>
        <translation>%1 n’est pas du texte %2. Réenregistrez-le en UTF-8 ou, pour une liste d’armée, choisissez son encodage (en ligne de commande, --encoding windows-1252).</translation>
    </message>
    <message>
        <source>%1 cannot be written: %2.</source>
        <translation>Impossible d’écrire %1&#xa0;: %2.</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1, ligne %2&#xa0;: %3</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>%1 is neither a file nor a bundled scenario (%2), nor country:SEED.</source>
        <translation>%1 n’est ni un fichier, ni un scénario fourni (%2), ni country:GRAINE.</translation>
    </message>
    <message>
        <source>%1 cannot be written. %2</source>
        <translation>Impossible d’écrire %1. %2</translation>
    </message>
    <message>
        <source>%1 is open in another Scoutmaster. Close it there first.</source>
        <translation>%1 est ouvert dans un autre Scoutmaster. Fermez-le d’abord là-bas.</translation>
    </message>
    <message>
        <source>%1

An earlier copy of the game is kept as %2.</source>
        <translation>%1

Une copie antérieure de la partie est conservée sous %2.</translation>
    </message>
    <message>
        <source>%1 is not a picture in PNG, JPEG, TIFF or WebP.</source>
        <translation>%1 n’est pas une image PNG, JPEG, TIFF ou WebP.</translation>
    </message>
    <message>
        <source>%1 has more than the limit of %2 million pixels.</source>
        <translation>%1 dépasse la limite de %2 millions de pixels.</translation>
    </message>
    <message>
        <source>The picture was reduced from %1 × %2 to %3 × %4 pixels. Your own file is unchanged.</source>
        <translation>L’image a été réduite de %1 × %2 à %3 × %4 pixels. Votre fichier est inchangé.</translation>
    </message>
    <message>
        <source>The map&apos;s picture, %1, is missing or damaged. The map is drawn without it, and plays the same.</source>
        <translation>L’image de la carte, %1, est absente ou endommagée. La carte est dessinée sans elle, et se joue de même.</translation>
    </message>
    <message>
        <source>%1 into the flank of %2: wins %3, loses %4</source>
        <translation>%1 sur le flanc de %2&#xa0;: gagne %3, perd %4</translation>
    </message>
    <message>
        <source>%1 against %2: wins %3, loses %4</source>
        <translation>%1 contre %2&#xa0;: gagne %3, perd %4</translation>
    </message>
    <message>
        <source>Your volley by %1 at %2: hits %3, twice %4</source>
        <translation>Votre salve, %1 sur %2&#xa0;: touche %3, deux fois %4</translation>
    </message>
    <message>
        <source>His volley by %1 at %2: hits %3, twice %4</source>
        <translation>Sa salve, %1 sur %2&#xa0;: touche %3, deux fois %4</translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <translation>%1 × %2</translation>
    </message>
    <message>
        <source>and more</source>
        <translation>et d’autres</translation>
    </message>
    <message>
        <source>Captured guns</source>
        <translation>Canons capturés</translation>
    </message>
    <message>
        <source>Flankers</source>
        <translation>Troupes de flanc</translation>
    </message>
    <message>
        <source>%1; %2 men. %3.</source>
        <translation>%1&#xa0;; %2 hommes. %3.</translation>
    </message>
    <message>
        <source>Range %1.</source>
        <translation>Portée %1.</translation>
    </message>
    <message>
        <source>The commander is with it.</source>
        <translation>Le commandant l’accompagne.</translation>
    </message>
    <message>
        <source>Charge</source>
        <translation>Charger</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Pivoter</translation>
    </message>
    <message>
        <source>Fall back</source>
        <translation>Se replier</translation>
    </message>
    <message>
        <source>Turn and march</source>
        <translation>Pivoter et marcher</translation>
    </message>
    <message>
        <source>Advance</source>
        <translation>Avancer</translation>
    </message>
    <message>
        <source>, if they stand</source>
        <translation>, s’ils font face</translation>
    </message>
    <message>
        <source>%1: %2 UD, for one action</source>
        <translation>%1&#xa0;: %2 UD, pour une action</translation>
    </message>
    <message>
        <source>They could fire from there:</source>
        <translation>Tir possible de là&#xa0;:</translation>
    </message>
    <message>
        <source>%1: %2 UD, for %3 of %4</source>
        <translation>%1&#xa0;: %2 UD, coût %3 (vous avez %4)</translation>
    </message>
    <message>
        <source>The guns lose their shot.</source>
        <translation>Les canons perdent leur tir.</translation>
    </message>
    <message>
        <source>It has no action to take just now.</source>
        <translation>Cette unité ne peut pas agir pour l’instant.</translation>
    </message>
    <message>
        <source>Your officers command this corps.</source>
        <translation>Vos officiers commandent ce corps.</translation>
    </message>
    <message>
        <source>It is in melee.</source>
        <translation>Cette unité est en mêlée.</translation>
    </message>
    <message>
        <source>It has moved in this bound.</source>
        <translation>Cette unité a déjà bougé dans cette séquence.</translation>
    </message>
    <message>
        <source>Its corps has no pips left.</source>
        <translation>Son corps n’a plus de PC.</translation>
    </message>
    <message>
        <source>It is too far from its commander for the last pip.</source>
        <translation>Cette unité est trop loin de son commandant pour le dernier PC.</translation>
    </message>
    <message>
        <source>It is hemmed in, or needs more pips than are left.</source>
        <translation>Cette unité est bloquée, ou demande plus de PC qu’il n’en reste.</translation>
    </message>
    <message>
        <source>GBADCR</source>
        <extracomment>The initials of general, brigadier, artillery, detached, command and reinforcement tokens.</extracomment>
        <translation>GBADCR</translation>
    </message>
    <message>
        <source>Temper?</source>
        <translation>Tempérament&#xa0;?</translation>
    </message>
    <message>
        <source>No card yet</source>
        <translation>Aucune carte</translation>
    </message>
    <message>
        <source>No shot has been fired.</source>
        <translation>Aucun coup n’a été tiré.</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Estimate</source>
        <translation>Estimation</translation>
    </message>
    <message>
        <source>Your men</source>
        <translation>Vos hommes</translation>
    </message>
    <message>
        <source>Reports</source>
        <translation>Rapports</translation>
    </message>
    <message>
        <source>The truth</source>
        <translation>La réalité</translation>
    </message>
    <message>
        <source>%1, as estimated</source>
        <translation>%1, estimation</translation>
    </message>
    <message>
        <source>%1, in battle</source>
        <translation>%1, en bataille</translation>
    </message>
    <message>
        <source>My Campaign</source>
        <translation>Ma campagne</translation>
    </message>
    <message>
        <source>Enemy General %1</source>
        <translation>Général ennemi %1</translation>
    </message>
    <message>
        <source>First Horse</source>
        <translation>1er de cavalerie</translation>
    </message>
    <message>
        <source>Second Horse</source>
        <translation>2e de cavalerie</translation>
    </message>
    <message>
        <source>Dragoons</source>
        <translation>Dragons</translation>
    </message>
    <message>
        <source>First Foot</source>
        <translation>1er d’infanterie</translation>
    </message>
    <message>
        <source>Second Foot</source>
        <translation>2e d’infanterie</translation>
    </message>
    <message>
        <source>Third Foot</source>
        <translation>3e d’infanterie</translation>
    </message>
    <message>
        <source>The Train</source>
        <translation>Le train</translation>
    </message>
    <message>
        <source>General %1</source>
        <translation>Général %1</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Tous les fichiers (*)</translation>
    </message>
    <message>
        <source>disordered</source>
        <translation>en désordre</translation>
    </message>
    <message>
        <source>Two armies near Zell</source>
        <translation>Deux armées près de Zell</translation>
    </message>
    <message>
        <source>Press the blue button on the right, “End the marching, and face the enemy”.</source>
        <translation>Appuyez sur le bouton bleu, à droite&#xa0;: «&#xa0;Finir la marche et faire face&#xa0;».</translation>
    </message>
    <message>
        <source>The field, and a skirmish</source>
        <translation>Le terrain, et une escarmouche</translation>
    </message>
    <message>
        <source>This is the ground between you, and any battle will be fought on it. Armies in contact play rounds: a skirmish if you wish, then a manoeuvre each. Only a skirmish brings you more reports.</source>
        <translation>Voici le terrain qui vous sépare, où se livrera toute bataille. Les armées au contact jouent des manches&#xa0;: une escarmouche si vous le voulez, puis une manœuvre chacune. Seule une escarmouche vous vaut de nouveaux rapports.</translation>
    </message>
    <message>
        <source>The clash, and the estimate</source>
        <translation>Le choc, et l’estimation</translation>
    </message>
    <message>
        <source>Now you manoeuvre. Keilig waits to see what the enemy will do: press “Hold”.</source>
        <translation>À vous de manœuvrer. Keilig attend de voir ce que fera l’ennemi&#xa0;: appuyez sur «&#xa0;Tenir&#xa0;».</translation>
    </message>
    <message>
        <source>He seeks better ground</source>
        <translation>Il cherche un meilleur terrain</translation>
    </message>
    <message>
        <source>Dice choose for the enemy, by the odds as he sees them. At 1:2 he looked for better ground, and tried five sectors. Three tries passed, and he may keep two: his wood has grown large, and a farm has appeared.</source>
        <translation>Les dés choisissent pour l’ennemi, selon le rapport de forces qu’il perçoit. À 1:2, il a cherché un meilleur terrain dans cinq secteurs. Trois essais ont réussi, et il peut en garder deux&#xa0;: son bois s’est agrandi, et une ferme est apparue.</translation>
    </message>
    <message>
        <source>The month ends</source>
        <translation>Le mois s’achève</translation>
    </message>
    <message>
        <source>Press the blue button to begin the next month.</source>
        <translation>Appuyez sur le bouton bleu pour commencer le mois suivant.</translation>
    </message>
    <message>
        <source>A second skirmish</source>
        <translation>Une deuxième escarmouche</translation>
    </message>
    <message>
        <source>You have the first turn again, and stay where you are. With only {reports} the estimate is a poor one: the shaded band on the chart is where the truth will lie four times in five. More reports will narrow it.</source>
        <translation>Vous jouez de nouveau en premier, et restez sur place. Avec seulement {reports}, l’estimation est médiocre&#xa0;: la bande ombrée du graphique indique où se situe la réalité quatre fois sur cinq. D’autres rapports la resserreront.</translation>
    </message>
    <message>
        <source>Beaten, but wiser</source>
        <translation>Battu, mais mieux renseigné</translation>
    </message>
    <message>
        <source>A clear defeat, which gives him an edge of {edge}. But eight new reports say 5,000, so you now hold {reports} and the estimate is {estimate}. You still seem the stronger, and only his marsh and wood stand in your way.</source>
        <translation>Une défaite nette, qui lui donne un avantage de {edge}. Mais huit nouveaux rapports disent 5&#xa0;000&#xa0;: vous avez donc {reports}, et l’estimation est de {estimate}. Vous semblez toujours le plus fort, et seuls son marais et son bois vous font obstacle.</translation>
    </message>
    <message>
        <source>Press “Lever him out”, to turn him out of that ground.</source>
        <translation>Appuyez sur «&#xa0;Le déloger&#xa0;», pour le chasser de ce terrain.</translation>
    </message>
    <message>
        <source>Name the ground</source>
        <translation>Désignez le terrain</translation>
    </message>
    <message>
        <source>He has chosen to dig in, but your manoeuvre comes first. Each item that you name gets one try. They are all named to begin with, and a click on the field lets one go or names it again.</source>
        <translation>Il a choisi de se retrancher, mais votre manœuvre passe d’abord. Chaque élément désigné donne droit à un essai. Tous le sont au départ&#xa0;; un clic sur le terrain en écarte un ou le désigne de nouveau.</translation>
    </message>
    <message>
        <source>Click the farm to leave it out, so that the two marshes and two woods are named. Then press “Confirm”.</source>
        <translation>Cliquez sur la ferme pour l’écarter, et ne garder que les deux marais et les deux bois. Appuyez ensuite sur «&#xa0;Confirmer&#xa0;».</translation>
    </message>
    <message>
        <source>Two tries succeed</source>
        <translation>Deux essais réussissent</translation>
    </message>
    <message>
        <source>Each try rolls a D10 for a target, then another that must not exceed it. His edge made your 1, 7, 4 and 8 each {edge} worse, against targets of 4, 7, 6 and 4. So one marsh and one wood can go.</source>
        <translation>Chaque essai lance un D10 qui fixe un seuil, puis un autre qui ne doit pas le dépasser. Son avantage a aggravé de {edge} chacun de vos 1, 7, 4 et 8, contre des seuils de 4, 7, 6 et 4. Un marais et un bois peuvent donc disparaître.</translation>
    </message>
    <message>
        <source>Keep both ticked, and press “Confirm”.</source>
        <translation>Laissez les deux cochés, et appuyez sur «&#xa0;Confirmer&#xa0;».</translation>
    </message>
    <message>
        <source>The armies meet</source>
        <translation>Les armées face à face</translation>
    </message>
    <message>
        <source>The truth at last</source>
        <translation>Enfin la vérité</translation>
    </message>
    <message>
        <source>Only now is his strength rolled. With {reports}, 6 or less on two dice would have proved the estimate right. An 8 makes it 20% out, and an even die says that he has fewer: {actual} men, and not {estimate}.</source>
        <translation>Son effectif n’est tiré que maintenant. Avec {reports}, 6 ou moins sur deux dés aurait confirmé l’estimation. Un 8 la rend fausse de 20&#xa0;%, et un dé pair indique qu’il a moins de monde&#xa0;: {actual} hommes, et non {estimate}.</translation>
    </message>
    <message>
        <source>Where are the rest?</source>
        <translation>Où sont les autres&#xa0;?</translation>
    </message>
    <message>
        <source>The battle is yours to fight</source>
        <translation>À vous de livrer bataille</translation>
    </message>
    <message>
        <source>There the published example ends, with your {present} men facing his {actual}. From here the dice are free. This game is for practice, and is kept only if you use File ▸ Save As.</source>
        <translation>Ici s’achève l’exemple publié, vos {present} hommes face à ses {actual}. Désormais, les dés sont libres. Cette partie d’entraînement n’est conservée que si vous utilisez Fichier ▸ Enregistrer sous.</translation>
    </message>
    <message>
        <source>The map&apos;s own picture is missing</source>
        <translation>L’image de la carte est absente</translation>
    </message>
    <message>
        <source>Your army, and its men</source>
        <translation>Votre armée, et ses hommes</translation>
    </message>
    <message>
        <source>Scouts, and their squadrons</source>
        <translation>Éclaireurs, et leurs escadrons</translation>
    </message>
    <message>
        <source>Markers: a possible enemy</source>
        <translation>Marqueurs&#xa0;: ennemi possible</translation>
    </message>
    <message>
        <source>A host: estimate (and reports)</source>
        <translation>Ost&#xa0;: estimation (et rapports)</translation>
    </message>
    <message>
        <source>Your centre, and its loyalty</source>
        <translation>Votre centre, et sa loyauté</translation>
    </message>
    <message>
        <source>A neutral centre</source>
        <translation>Centre neutre</translation>
    </message>
    <message>
        <source>An enemy centre</source>
        <translation>Centre ennemi</translation>
    </message>
    <message>
        <source>A road</source>
        <translation>Route</translation>
    </message>
    <message>
        <source>A track</source>
        <translation>Piste</translation>
    </message>
    <message>
        <source>A ford</source>
        <translation>Gué</translation>
    </message>
    <message>
        <source>Search from here</source>
        <translation>Fouiller d’ici</translation>
    </message>
    <message>
        <source>They rejoin the army.</source>
        <translation>Ils rejoignent l’armée.</translation>
    </message>
    <message>
        <source>%1 will give way, and lose his stragglers.</source>
        <translation>%1 cédera le terrain, et perdra ses traînards.</translation>
    </message>
    <message>
        <source>Comes into contact with %1.</source>
        <translation>Entre en contact avec %1.</translation>
    </message>
    <message>
        <source>%1&apos;s army</source>
        <translation>Armée de %1</translation>
    </message>
    <message>
        <source>Scouts at %1</source>
        <translation>Éclaireurs à %1</translation>
    </message>
    <message>
        <source>%1, %2. Loyalty %3, garrison %4, worth %5.</source>
        <translation>%1, %2. Loyauté %3, garnison %4, valeur %5.</translation>
    </message>
    <message>
        <source>Under siege, with %1 to go.</source>
        <translation>Siège en cours, encore %1.</translation>
    </message>
    <message>
        <source>A possible enemy: %1.</source>
        <translation>Ennemi possible&#xa0;: %1.</translation>
    </message>
    <message>
        <source>%1: %2 men.</source>
        <translation>%1&#xa0;: %2 hommes.</translation>
    </message>
    <message>
        <source>The chance is %1 that he has %2.</source>
        <translation>Il y a %1 de chances qu’il en ait %2.</translation>
    </message>
    <message>
        <source>He is badly hurt, and will not fight until he has recruited.</source>
        <translation>Très éprouvé, il ne combattra pas avant d’avoir recruté.</translation>
    </message>
    <message>
        <source>His objective is %1.</source>
        <translation>Son objectif&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Choose one of the lit places.</source>
        <translation>Choisissez l’un des lieux éclairés.</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1&#xa0;%</translation>
    </message>
    <message>
        <source>changed</source>
        <translation>modifié</translation>
    </message>
    <message>
        <source>What it costs to enter a location, and whether it is rough country (1) or not (0). Water is closed.</source>
        <translation>Ce que coûte l’entrée dans un lieu, et s’il est accidenté (1) ou non (0). L’eau est infranchissable.</translation>
    </message>
    <message>
        <source>Scouts roll 3D6 at or under their party&apos;s target before they may search. The middle rows are added to the roll.</source>
        <translation>Avant de fouiller, les éclaireurs doivent faire au plus le seuil de leur parti sur 3D6. Les lignes du milieu s’ajoutent au jet.</translation>
    </message>
    <message>
        <source>3D6 at or under this finds a host. The chances are for the first host: each one found makes the next harder.</source>
        <translation>Un jet de 3D6 inférieur ou égal trouve un ost. Les chances valent pour le premier&#xa0;: chaque ost trouvé rend le suivant plus difficile.</translation>
    </message>
    <message>
        <source>How hard a host is to find, and how strong it is on paper when found.</source>
        <translation>La difficulté de trouver un ost, et son effectif théorique une fois trouvé.</translation>
    </message>
    <message>
        <source>A host weighs each objective at its worth over the square of its distance. A centre is worth its victory points.</source>
        <translation>Un ost pèse chaque objectif à sa valeur divisée par le carré de sa distance. Un centre vaut ses points de victoire.</translation>
    </message>
    <message>
        <source>What sways a neutral centre toward one side.</source>
        <translation>Ce qui fait pencher un centre neutre vers un camp.</translation>
    </message>
    <message>
        <source>The attacker rolls 2D6 and adds the rung of his odds against the garrison times its walls.</source>
        <translation>L’attaquant lance 2D6 et ajoute l’échelon de son rapport de forces contre la garnison multipliée par ses murs.</translation>
    </message>
    <message>
        <source>Rolled at a month&apos;s end when every host that has appeared is destroyed.</source>
        <translation>Se lance en fin de mois quand tous les osts apparus sont détruits.</translation>
    </message>
    <message>
        <source>The men whom the enemy sends to a skirmish.</source>
        <translation>Les hommes que l’ennemi envoie à une escarmouche.</translation>
    </message>
    <message>
        <source>Fewer dice are better. The more aggressive side takes one fewer, and the less aggressive one more.</source>
        <translation>Moins il y a de dés, mieux c’est. Le camp le plus agressif en prend un de moins, l’autre un de plus.</translation>
    </message>
    <message>
        <source>Read by the gap between the two margins in the clash.</source>
        <translation>Se lit d’après l’écart entre les deux marges du choc.</translation>
    </message>
    <message>
        <source>A squadron that skirmishes in two rounds running is blown, and rolls 1D6 afterwards.</source>
        <translation>Un escadron qui escarmouche deux manches de suite est essoufflé, et lance ensuite 1D6.</translation>
    </message>
    <message>
        <source>The strength that a batch of reports gives.</source>
        <translation>L’effectif qu’indique un lot de rapports.</translation>
    </message>
    <message>
        <source>Add the rung of the odds as he sees them, and 1 if he is Bold or −1 if Cautious. The chances are before these.</source>
        <translation>Ajoutez l’échelon du rapport de forces qu’il perçoit, et 1 s’il est Audacieux ou −1 s’il est Prudent. Les chances n’en tiennent pas compte.</translation>
    </message>
    <message>
        <source>Rolled twice for each sector of a new field, but once for the very middle.</source>
        <translation>Se lance deux fois par secteur d’un nouveau terrain, mais une seule pour celui du milieu.</translation>
    </message>
    <message>
        <source>What a general finds when he seeks better ground.</source>
        <translation>Ce que trouve un général qui cherche un meilleur terrain.</translation>
    </message>
    <message>
        <source>The side that closed adds its edge; the chances are for no edge. A side that is dug in is always deployed.</source>
        <translation>Le camp qui a réduit la distance ajoute son avantage&#xa0;; les chances valent sans avantage. Un camp retranché est toujours déployé.</translation>
    </message>
    <message>
        <source>On the day of battle, 2D6 at or under the score means that the estimate was right.</source>
        <translation>Le jour de la bataille, un jet de 2D6 inférieur ou égal au score confirme l’estimation.</translation>
    </message>
    <message>
        <source>Changes to the chance that the missing men have gone round a flank.</source>
        <translation>Ce qui modifie le risque que les manquants aient contourné un flanc.</translation>
    </message>
    <message>
        <source>Each regiment of a side on the march rolls 1D6 each move.</source>
        <translation>Chaque régiment d’un camp en marche lance 1D6 à chaque tour.</translation>
    </message>
    <message>
        <source>The men in a base, its protection and cohesion, and its melee factor against each class.</source>
        <translation>Les hommes d’un socle, sa protection, sa cohésion et son facteur de mêlée contre chaque classe.</translation>
    </message>
    <message>
        <source>In UD, the width of a base. Light guns are the inferior and the fast.</source>
        <translation>En UD, la largeur d’un socle. Les canons légers sont les inférieurs et les rapides.</translation>
    </message>
    <message>
        <source>In UD, by grade. Troops with a range of 0 do not shoot.</source>
        <translation>En UD, par catégorie. Les troupes de portée 0 ne tirent pas.</translation>
    </message>
    <message>
        <source>A commander&apos;s pips are half of 1D6 plus his value, rounded up, and one more.</source>
        <translation>Les points de commandement (PC) d’un commandant&#xa0;: la moitié de la somme de 1D6 et de sa valeur, arrondie au supérieur, plus un.</translation>
    </message>
    <message>
        <source>Rolled by troops who evade a charge.</source>
        <translation>Se lance pour les troupes qui esquivent une charge.</translation>
    </message>
    <message>
        <source>Cohesion lost, by how much the shooter wins.</source>
        <translation>Cohésion perdue, selon la marge du tireur.</translation>
    </message>
    <message>
        <source>Cohesion lost, by the loser&apos;s margin. No base has more than 6.</source>
        <translation>Cohésion perdue, selon la marge du perdant. Aucun socle n’en a plus de 6.</translation>
    </message>
    <message>
        <source>How far hordes, swordsmen, lancers and fast pistols must advance after destroying an opponent.</source>
        <translation>L’avance imposée aux hordes, épéistes, lanciers et pistoliers rapides qui détruisent un adversaire.</translation>
    </message>
    <message>
        <source>Add the rung of the odds, 1 if he is Bold or −1 if Cautious, and −2 on good ground. The chances are before these.</source>
        <translation>Ajoutez l’échelon du rapport de forces, 1 s’il est Audacieux ou −1 s’il est Prudent, et −2 sur un bon terrain. Les chances n’en tiennent pas compte.</translation>
    </message>
    <message>
        <source>Rolled by each regiment of yours that crossed or borders unexplored ground.</source>
        <translation>Se lance pour chacun de vos régiments qui a traversé ou borde un terrain inexploré.</translation>
    </message>
    <message>
        <source>Ace is 1, jack 11, queen 12 and king 13. The chances are for a full pack, and each suit has a quarter of its row&apos;s.</source>
        <translation>L’as vaut 1, le valet 11, la dame 12 et le roi 13. Les chances valent pour un paquet complet, et chaque couleur a le quart de celles de sa ligne.</translation>
    </message>
    <message>
        <source>Add or take 1 for being stronger or weaker, and for a Bold or Cautious general, and take 1 if half are disordered or gone. The chances are before these.</source>
        <translation>Ajoutez ou ôtez 1 si la troupe est plus forte ou plus faible, et pour un général Audacieux ou Prudent&#xa0;; ôtez 1 si la moitié est en désordre ou perdue. Les chances n’en tiennent pas compte.</translation>
    </message>
    <message>
        <source>Send nobody</source>
        <translation>N’envoyer personne</translation>
    </message>
    <message>
        <source>Choose none</source>
        <translation>Ne rien choisir</translation>
    </message>
    <message>
        <source>Send %1</source>
        <translation>Envoyer %1</translation>
    </message>
    <message>
        <source>March %1 to %2</source>
        <translation>Faire marcher %1 sur %2</translation>
    </message>
    <message>
        <source>Ride the scouts to %1</source>
        <translation>Mener les éclaireurs à %1</translation>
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
        <translation>Essais&#xa0;: %1. Batailles&#xa0;: %2, dont gagnées %3 et nulles %4.
En moyenne, vous perdez %5 hommes et l’ennemi %6, et la loyauté alentour varie de %7.</translation>
    </message>
    <message>
        <source>Which troops</source>
        <translation>Quelles troupes</translation>
    </message>
    <message>
        <source>What they are to do</source>
        <translation>Ce qu’elles doivent faire</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>Où</translation>
    </message>
    <message>
        <source>Give this order</source>
        <translation>Donner cet ordre</translation>
    </message>
    <message>
        <source>What you drew</source>
        <translation>Votre tirage</translation>
    </message>
    <message>
        <source>I drew this</source>
        <translation>J’ai tiré ceci</translation>
    </message>
    <message>
        <source>Who is exploring</source>
        <translation>Qui explore</translation>
    </message>
    <message>
        <source>%1, halted</source>
        <translation>%1, à l’arrêt</translation>
    </message>
    <message>
        <source>%1, moving</source>
        <translation>%1, en mouvement</translation>
    </message>
    <message>
        <source>Exploration test</source>
        <translation>Test d’exploration</translation>
    </message>
    <message>
        <source>Whose formation</source>
        <translation>Formation concernée</translation>
    </message>
    <message>
        <source>My formation</source>
        <translation>Ma formation</translation>
    </message>
    <message>
        <source>His formation</source>
        <translation>Sa formation</translation>
    </message>
    <message>
        <source>Against the enemy in sight</source>
        <translation>Face à l’ennemi en vue</translation>
    </message>
    <message>
        <source>Stronger</source>
        <translation>Plus forte</translation>
    </message>
    <message>
        <source>Weaker</source>
        <translation>Plus faible</translation>
    </message>
    <message>
        <source>Evenly matched</source>
        <translation>De force égale</translation>
    </message>
    <message>
        <source>Its state</source>
        <translation>Son état</translation>
    </message>
    <message>
        <source>Half disordered</source>
        <translation>À moitié en désordre</translation>
    </message>
    <message>
        <source>In good order</source>
        <translation>En bon ordre</translation>
    </message>
    <message>
        <source>Action table</source>
        <translation>Table d’action</translation>
    </message>
    <message>
        <source>%1 men of %2</source>
        <translation>%1 hommes sur %2</translation>
    </message>
    <message>
        <source>Honour: %1, %2</source>
        <translation>Honneur&#xa0;: %1, %2</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>Tenir</translation>
    </message>
    <message>
        <source>Dig in</source>
        <translation>Se retrancher</translation>
    </message>
    <message>
        <source>Seek better ground</source>
        <translation>Meilleur terrain</translation>
    </message>
    <message>
        <source>Lever him out</source>
        <translation>Le déloger</translation>
    </message>
    <message>
        <source>Close the range</source>
        <translation>Réduire la distance</translation>
    </message>
    <message>
        <source>The range has closed once this turn, and can close no further. This could only stop him opening it.</source>
        <translation>La distance a déjà été réduite ce tour-ci, et ne peut plus l’être. Cela ne ferait que l’empêcher de s’éloigner.</translation>
    </message>
    <message>
        <source>Open the range</source>
        <translation>Prendre de la distance</translation>
    </message>
    <message>
        <source>End the marching, and face the enemy</source>
        <translation>Finir la marche et faire face</translation>
    </message>
    <message>
        <source>End the turn</source>
        <translation>Finir le tour</translation>
    </message>
    <message>
        <source>Not yet</source>
        <translation>Pas encore</translation>
    </message>
    <message>
        <source>The battle is over</source>
        <translation>La bataille est finie</translation>
    </message>
    <message>
        <source>Begin the battle</source>
        <translation>Engager la bataille</translation>
    </message>
    <message>
        <source>End the bound</source>
        <translation>Finir la séquence</translation>
    </message>
    <message>
        <source>Done: next token</source>
        <translation>Fini&#xa0;: jeton suivant</translation>
    </message>
    <message>
        <source>Back to the campaign</source>
        <translation>Retour à la campagne</translation>
    </message>
    <message>
        <source>Go on without a search</source>
        <translation>Continuer sans fouiller</translation>
    </message>
    <message>
        <source>Begin %1</source>
        <translation>Mois suivant&#xa0;: %1</translation>
    </message>
    <message>
        <source>Confirm</source>
        <translation>Confirmer</translation>
    </message>
    <message>
        <source>Search %1</source>
        <translation>Fouiller %1</translation>
    </message>
    <message>
        <source>Draw for me</source>
        <translation>Tirer pour moi</translation>
    </message>
    <message>
        <source>Let the dice choose</source>
        <translation>Laisser choisir les dés</translation>
    </message>
    <message>
        <source>My skirmishers follow the action table</source>
        <translation>Mes tirailleurs suivent la table d’action</translation>
    </message>
    <message>
        <source>My general comes only by the dice</source>
        <translation>Mon général n’arrive qu’aux dés</translation>
    </message>
    <message>
        <source>On my table, with an umpire</source>
        <translation>Sur ma table, avec arbitre</translation>
    </message>
    <message>
        <source>You move the figures. The program rolls for arrivals and exploring, and keeps the cards and the tub.</source>
        <translation>Vous déplacez les figurines. Le programme lance les dés d’arrivée et d’exploration, et tient les cartes et le pot.</translation>
    </message>
    <message>
        <source>Draw a token</source>
        <translation>Tirer un jeton</translation>
    </message>
    <message>
        <source>Close the move</source>
        <translation>Clore le tour</translation>
    </message>
    <message>
        <source>Make your exploration tests first. This rolls for arrivals, and begins the next move.</source>
        <translation>Faites d’abord vos tests d’exploration. Ceci lance les dés d’arrivée, et commence le tour suivant.</translation>
    </message>
    <message>
        <source>A shot is fired</source>
        <translation>Un coup est tiré</translation>
    </message>
    <message>
        <source>All is explored</source>
        <translation>Tout est exploré</translation>
    </message>
    <message>
        <source>Fall back to %1</source>
        <translation>Se replier sur %1</translation>
    </message>
    <message>
        <source>Send out scouts…</source>
        <translation>Lancer des éclaireurs…</translation>
    </message>
    <message>
        <source>Rejoin the army</source>
        <translation>Rejoindre l’armée</translation>
    </message>
    <message>
        <source>Split the army…</source>
        <translation>Diviser l’armée…</translation>
    </message>
    <message>
        <source>Besiege (%1)</source>
        <translation>Assiéger (%1)</translation>
    </message>
    <message>
        <source>Assault (%1)</source>
        <translation>Assaut (%1)</translation>
    </message>
    <message>
        <source>Shelter</source>
        <translation>S’abriter</translation>
    </message>
    <message>
        <source>The army joins the garrison, out of contact, and surrenders if the place falls.</source>
        <translation>L’armée se joint à la garnison, hors contact, et se rend si la place tombe.</translation>
    </message>
    <message>
        <source>Sally out</source>
        <translation>Faire une sortie</translation>
    </message>
    <message>
        <source>Won on my table</source>
        <translation>Gagné sur ma table</translation>
    </message>
    <message>
        <source>You fought for %1 with figures in place of the screen test, and won.</source>
        <translation>Vous avez disputé %1 avec des figurines au lieu du test de rideau, et gagné.</translation>
    </message>
    <message>
        <source>Lost on my table</source>
        <translation>Perdu sur ma table</translation>
    </message>
    <message>
        <source>You fought for %1 with figures in place of the screen test, and lost.</source>
        <translation>Vous avez disputé %1 avec des figurines au lieu du test de rideau, et perdu.</translation>
    </message>
    <message>
        <source>Fight it on screen</source>
        <translation>Combattre à l’écran</translation>
    </message>
    <message>
        <source>Fight it on my own table</source>
        <translation>Combattre sur ma table</translation>
    </message>
    <message>
        <source>Officers: to the end</source>
        <translation>Officiers&#xa0;: tout finir</translation>
    </message>
    <message>
        <source>Leave it to my officers</source>
        <translation>Confier à mes officiers</translation>
    </message>
    <message>
        <source>They fight the rest of the battle at once, by the same rules.</source>
        <translation>Ils livrent d’un coup le reste de la bataille, selon les mêmes règles.</translation>
    </message>
    <message>
        <source>Officers: this move</source>
        <translation>Officiers&#xa0;: ce tour</translation>
    </message>
    <message>
        <source>Your troops follow their orders for the rest of this move.</source>
        <translation>Vos troupes suivent leurs ordres pour le reste de ce tour.</translation>
    </message>
    <message>
        <source>Officers: this bound</source>
        <translation>Officiers&#xa0;: la séquence</translation>
    </message>
    <message>
        <source>They spend the pips that are left, and end the bound.</source>
        <translation>Ils dépensent les PC restants, et finissent la séquence.</translation>
    </message>
    <message>
        <source>Your officers give this corps its orders when you end each bound.</source>
        <translation>Vos officiers donnent ses ordres à ce corps quand vous finissez chaque séquence.</translation>
    </message>
    <message>
        <source>Withdraw…</source>
        <translation>Se retirer…</translation>
    </message>
    <message>
        <source>You give up the field, but escape pursuit.</source>
        <translation>Vous cédez le terrain, mais échappez à la poursuite.</translation>
    </message>
    <message>
        <source>Evade</source>
        <translation>Esquiver</translation>
    </message>
    <message>
        <source>Evade (unhurt %1)</source>
        <translation>Esquiver (indemne %1)</translation>
    </message>
    <message>
        <source>Stand</source>
        <translation>Faire face</translation>
    </message>
    <message>
        <source>Stand and skirmish…</source>
        <translation>Escarmoucher…</translation>
    </message>
    <message>
        <source>%1, %2 men</source>
        <translation>%1, %2 hommes</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <translation>%1 sur %2</translation>
    </message>
    <message>
        <source>Regiment</source>
        <translation>Régiment</translation>
    </message>
    <message>
        <source>Men</source>
        <translation>Hommes</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Perdue</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Part</translation>
    </message>
    <message>
        <source>What you believed, and what was there</source>
        <translation>Ce que vous pensiez, et ce qu’il en était</translation>
    </message>
    <message>
        <source>On paper</source>
        <translation>Sur le papier</translation>
    </message>
    <message>
        <source>Your estimate</source>
        <translation>Votre estimation</translation>
    </message>
    <message>
        <source>Likely (%1)</source>
        <translation>Probable (%1)</translation>
    </message>
    <message>
        <source>Your error</source>
        <translation>Votre erreur</translation>
    </message>
    <message>
        <source>Against %1</source>
        <translation>Contre %1</translation>
    </message>
    <message>
        <source>The day</source>
        <translation>La journée</translation>
    </message>
    <message>
        <source>The losses of %1</source>
        <translation>Les pertes de %1</translation>
    </message>
    <message>
        <source>The field is bare.</source>
        <translation>Le terrain est nu.</translation>
    </message>
    <message>
        <source>%1 (half of a large feature)</source>
        <translation>%1 (moitié d’un grand élément)</translation>
    </message>
    <message>
        <source>Terrain</source>
        <translation>Terrain</translation>
    </message>
    <message>
        <source>Sector</source>
        <translation>Secteur</translation>
    </message>
    <message>
        <source>From your left</source>
        <translation>De votre gauche</translation>
    </message>
    <message>
        <source>From your edge</source>
        <translation>De votre bord</translation>
    </message>
    <message>
        <source>Width × depth</source>
        <translation>Largeur × prof.</translation>
    </message>
    <message>
        <source>Exploring</source>
        <translation>Exploration</translation>
    </message>
    <message>
        <source>Areas are %1 square, and your own third starts explored. As each move closes, each regiment of yours that crossed or borders unexplored ground rolls 1D12: %2 if light, %3 if it stood still, %4 if cavalry. On %5 or more, draw a card. Then mark what it can see as explored.</source>
        <translation>Les zones font %1 de côté, et votre tiers est exploré d’emblée. À la fin de chaque tour, chacun de vos régiments qui a traversé ou borde un terrain inexploré lance 1D12&#xa0;: %2 s’il est léger, %3 s’il est resté immobile, %4 pour la cavalerie. Sur %5 ou plus, tirez une carte. Marquez ensuite comme exploré ce qu’il voit.</translation>
    </message>
    <message>
        <source>Who acts</source>
        <translation>Qui agit</translation>
    </message>
    <message>
        <source>Rolls to make on each move</source>
        <translation>Jets à faire à chaque tour</translation>
    </message>
    <message>
        <source>%1+ on move %2</source>
        <translation>%1+ au tour %2</translation>
    </message>
    <message>
        <source>Each regiment of a side on the march rolls 1D6, and arrives on %1. One that still fails misses the battle.</source>
        <translation>Chaque régiment d’un camp en marche lance 1D6, et arrive sur %1. S’il échoue encore, il manque la bataille.</translation>
    </message>
    <message>
        <source>None: there is no danger of outflanking.</source>
        <translation>Aucun&#xa0;: il n’y a pas de risque de contournement.</translation>
    </message>
    <message>
        <source>On each of moves %1 to %2, until they come, enemy flankers arrive on a D100 of %3 or less. They number 2D6 × %4 men. Roll a die for the flank: 1 to 3 your left, 4 to 6 your right.</source>
        <translation>À chacun des tours %1 à %2, jusqu’à leur venue, les troupes de flanc ennemies arrivent sur %3 ou moins au D100. Elles comptent 2D6 × %4 hommes. Lancez un dé pour le flanc&#xa0;: de 1 à 3 votre gauche, de 4 à 6 votre droite.</translation>
    </message>
    <message>
        <source>Troops</source>
        <translation>Troupes</translation>
    </message>
    <message>
        <source>Bases</source>
        <translation>Socles</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>Figurines</translation>
    </message>
    <message>
        <source>Men lost</source>
        <translation>Hommes perdus</translation>
    </message>
    <message>
        <source>The result</source>
        <translation>Le résultat</translation>
    </message>
    <message>
        <source>The enemy&apos;s edge</source>
        <translation>Bord ennemi</translation>
    </message>
    <message>
        <source>Your edge</source>
        <translation>Votre bord</translation>
    </message>
    <message>
        <source>The field</source>
        <translation>Le terrain</translation>
    </message>
    <message>
        <source>For bases %1 mm wide, the table is %2 × %3 %4. All measures are in %4.</source>
        <translation>Pour des socles de %1 mm de large, la table fait %2 × %3 %4. Toutes les mesures sont en %4.</translation>
    </message>
    <message>
        <source>inches</source>
        <translation>pouces</translation>
    </message>
    <message>
        <source>centimetres</source>
        <translation>centimètres</translation>
    </message>
    <message>
        <source>The meeting</source>
        <translation>Le face-à-face</translation>
    </message>
    <message>
        <source>You are %1; the enemy is %2.</source>
        <translation>Votre armée est %1&#xa0;; celle de l’ennemi est %2.</translation>
    </message>
    <message>
        <source>You closed the range.</source>
        <translation>Vous avez réduit la distance.</translation>
    </message>
    <message>
        <source>He closed the range.</source>
        <translation>Il a réduit la distance.</translation>
    </message>
    <message>
        <source>You expected %1 men, on %2.</source>
        <translation>Vous attendiez %1 hommes, d’après %2.</translation>
    </message>
    <message>
        <source>Orders of battle</source>
        <translation>Ordres de bataille</translation>
    </message>
    <message>
        <source>The enemy&apos;s sheet</source>
        <translation>La feuille de l’ennemi</translation>
    </message>
    <message>
        <source>Keep it face down until his troops are found</source>
        <translation>Gardez-la face cachée jusqu’à la découverte de ses troupes</translation>
    </message>
    <message>
        <source>Flankers who arrived: %1    Flankers lost: %1</source>
        <translation>Troupes de flanc arrivées&#xa0;: %1    Troupes de flanc perdues&#xa0;: %1</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>Page %1 sur %2</translation>
    </message>
    <message>
        <source>The army</source>
        <translation>L’armée</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Type</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Variation</translation>
    </message>
    <message>
        <source>%1, besieged</source>
        <translation>%1, en état de siège</translation>
    </message>
    <message>
        <source>The centres</source>
        <translation>Les centres</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>Centre</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Nature</translation>
    </message>
    <message>
        <source>Held</source>
        <translation>Camp</translation>
    </message>
    <message>
        <source>Loyalty</source>
        <translation>Loyauté</translation>
    </message>
    <message>
        <source>Victory points: %1, of %2 needed.</source>
        <translation>Points de victoire&#xa0;: %1, sur %2 requis.</translation>
    </message>
    <message>
        <source>Intelligence of %1</source>
        <translation>Renseignements sur %1</translation>
    </message>
    <message>
        <source>His host is destroyed.</source>
        <translation>Son ost est détruit.</translation>
    </message>
    <message>
        <source>Intelligence</source>
        <translation>Renseignements</translation>
    </message>
    <message>
        <source>No enemy host is known to be in the field.</source>
        <translation>Aucun ost ennemi n’est signalé en campagne.</translation>
    </message>
    <message>
        <source>The dice</source>
        <translation>Les dés</translation>
    </message>
    <message>
        <source>Roll</source>
        <translation>Jet</translation>
    </message>
    <message>
        <source>Working</source>
        <translation>Calcul</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Table</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Résultat</translation>
    </message>
    <message>
        <source>The map of %1</source>
        <translation>La carte&#xa0;: %1</translation>
    </message>
    <message>
        <source>What happened</source>
        <translation>Les événements</translation>
    </message>
    <message>
        <source>A diary of the campaign, from %1</source>
        <translation>Chronique de la campagne (début&#xa0;: %1)</translation>
    </message>
    <message>
        <source>The map at the start</source>
        <translation>La carte au départ</translation>
    </message>
    <message>
        <source>The seed of its dice is %1.</source>
        <translation>La graine de ses dés est %1.</translation>
    </message>
    <message>
        <source>%1, %2 to %3</source>
        <translation>%1, %2 – %3</translation>
    </message>
    <message>
        <source>Your dice</source>
        <translation>Vos dés</translation>
    </message>
    <message>
        <source>The enemy&apos;s dice</source>
        <translation>Les dés de l’ennemi</translation>
    </message>
    <message>
        <source>The campaign&apos;s marches</source>
        <translation>Les marches de la campagne</translation>
    </message>
    <message>
        <source>Victory points</source>
        <translation>Points de victoire</translation>
    </message>
    <message>
        <source>The battles</source>
        <translation>Les batailles</translation>
    </message>
    <message>
        <source>Strengths</source>
        <translation>Effectifs</translation>
    </message>
    <message>
        <source>The regiments</source>
        <translation>Les régiments</translation>
    </message>
    <message>
        <source>Some rolls want low dice and some want high, so neither mean is a measure of luck. The umpire&apos;s dice and sealed dice are not counted.</source>
        <translation>Certains jets doivent être bas, d’autres hauts&#xa0;: aucune des moyennes ne mesure donc la chance. Les dés de l’arbitre et les dés secrets ne sont pas comptés.</translation>
    </message>
    <message>
        <source>The campaign in review</source>
        <translation>Bilan de la campagne</translation>
    </message>
    <message>
        <source>expected
%1</source>
        <translation>attendu
%1</translation>
    </message>
    <message>
        <source>a win takes %1 and a draw %2</source>
        <translation>il en faut %1 pour la victoire et %2 pour le nul</translation>
    </message>
    <message>
        <source>a win takes %1</source>
        <translation>il en faut %1 pour la victoire</translation>
    </message>
    <message>
        <source>★ %1</source>
        <translation>★ %1</translation>
    </message>
    <message>
        <source>The campaign so far</source>
        <translation>La campagne à ce jour</translation>
    </message>
    <message>
        <source>This is month %1 of %2. Your victory points stand at %3; at the end, %4.</source>
        <translation>Nous sommes au mois %1 sur %2. Vos points de victoire s’élèvent à %3&#xa0;; à la fin, %4.</translation>
    </message>
    <message>
        <source>%1. You have %2, where %3.</source>
        <translation>%1. Vous en avez %2, et %3.</translation>
    </message>
    <message>
        <source>%1, which ends the campaign whatever the points. You had %2, where %3.</source>
        <translation>%1, ce qui clôt la campagne quels que soient les points. Vous aviez %2&#xa0;; %3.</translation>
    </message>
    <message>
        <source>No D%1 has been thrown.</source>
        <translation>Aucun D%1 n’a été lancé.</translation>
    </message>
    <message>
        <source>%1 D%2 averaged %3. So many fair dice average %4, give or take %5 (one standard error).</source>
        <translation>Moyenne de %1 D%2&#xa0;: %3. Autant de dés équilibrés font en moyenne %4, à %5 près (une erreur type).</translation>
    </message>
    <message>
        <source>That is too few to judge by.</source>
        <translation>C’est trop peu pour en juger.</translation>
    </message>
    <message>
        <source>That is within the ordinary run of chance.</source>
        <translation>Cela reste dans les limites ordinaires du hasard.</translation>
    </message>
    <message>
        <source>That is unusually high: fair dice stray so far %1 of the time.</source>
        <translation>C’est anormalement haut&#xa0;: des dés équilibrés s’écartent autant dans %1 des cas.</translation>
    </message>
    <message>
        <source>That is unusually low: fair dice stray so far %1 of the time.</source>
        <translation>C’est anormalement bas&#xa0;: des dés équilibrés s’écartent autant dans %1 des cas.</translation>
    </message>
    <message>
        <source>gained</source>
        <translation>gagné</translation>
    </message>
    <message>
        <source>lost</source>
        <translation>perdu</translation>
    </message>
    <message>
        <source>Battles</source>
        <translation>Batailles</translation>
    </message>
    <message>
        <source>%1 won, %2 lost</source>
        <translation>gagnées %1, perdues %2</translation>
    </message>
    <message>
        <source>Worth</source>
        <translation>Valeur</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Points</translation>
    </message>
    <message>
        <source>Battle</source>
        <translation>Bataille</translation>
    </message>
    <message>
        <source>Month</source>
        <translation>Mois</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>Contre</translation>
    </message>
    <message>
        <source>His men</source>
        <translation>Ses hommes</translation>
    </message>
    <message>
        <source>At the start</source>
        <translation>Au départ</translation>
    </message>
    <message>
        <source>Recruits</source>
        <translation>Recrues</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Actuel</translation>
    </message>
    <message>
        <source>Honours</source>
        <translation>Honneurs</translation>
    </message>
    <message numerus="yes">
        <source>%Ln regiment(s)</source>
        <translation>
            <numerusform>%Ln régiment</numerusform>
            <numerusform>%Ln régiments</numerusform>
        </translation>
    </message>
    <message>
        <source>Markers in the stack</source>
        <translation>Marqueurs dans la pile</translation>
    </message>
    <message>
        <source>Screen test</source>
        <translation>Test de rideau</translation>
    </message>
    <message>
        <source>Scouts try to slip through the enemy&apos;s screen to search a stack.</source>
        <translation>Les éclaireurs tentent de percer le rideau ennemi pour fouiller une pile.</translation>
    </message>
    <message>
        <source>Squadrons scouting</source>
        <translation>Escadrons d’éclaireurs</translation>
    </message>
    <message>
        <source>In rough country</source>
        <translation>En pays accidenté</translation>
    </message>
    <message>
        <source>In winter</source>
        <translation>En hiver</translation>
    </message>
    <message>
        <source>In or next to a centre of yours</source>
        <translation>Dans un de vos centres, ou à côté</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Fouille</translation>
    </message>
    <message>
        <source>Is there a host behind the rumours?</source>
        <translation>Y a-t-il un ost derrière les rumeurs&#xa0;?</translation>
    </message>
    <message>
        <source>Searched by</source>
        <translation>Fouille menée par</translation>
    </message>
    <message>
        <source>Hosts already found</source>
        <translation>Osts déjà trouvés</translation>
    </message>
    <message>
        <source>holds back (−SA)</source>
        <translation>les retient (−VS)</translation>
    </message>
    <message>
        <source>lets it be</source>
        <translation>laisse faire</translation>
    </message>
    <message>
        <source>urges them on (+SA)</source>
        <translation>les pousse (+VS)</translation>
    </message>
    <message>
        <source>The general&apos;s ability (SA)</source>
        <translation>Valeur du général (VS)</translation>
    </message>
    <message>
        <source>His strength on paper</source>
        <translation>Son effectif théorique</translation>
    </message>
    <message>
        <source>Your estimate of him</source>
        <translation>Votre estimation de son effectif</translation>
    </message>
    <message>
        <source>Your edge from the last skirmish</source>
        <translation>Votre avantage à la dernière escarmouche</translation>
    </message>
    <message>
        <source>Skirmish</source>
        <translation>Escarmouche</translation>
    </message>
    <message>
        <source>The outposts fight for news of the enemy, and for the upper hand.</source>
        <translation>Les avant-postes se disputent les renseignements, et l’avantage.</translation>
    </message>
    <message>
        <source>Horsemen that you send</source>
        <translation>Cavaliers envoyés</translation>
    </message>
    <message>
        <source>Musketeers that you send</source>
        <translation>Mousquetaires envoyés</translation>
    </message>
    <message>
        <source>Your general&apos;s ability (SA)</source>
        <translation>Valeur de votre général (VS)</translation>
    </message>
    <message>
        <source>Your general</source>
        <translation>Votre général</translation>
    </message>
    <message>
        <source>His general&apos;s ability (SA)</source>
        <translation>Valeur de son général (VS)</translation>
    </message>
    <message>
        <source>His general</source>
        <translation>Son général</translation>
    </message>
    <message>
        <source>Weighs every batch of reports into one figure. No dice are needed.</source>
        <translation>Pondère tous les lots de rapports en un seul chiffre. Aucun dé n’est requis.</translation>
    </message>
    <message>
        <source>Reports, and the strength that they gave</source>
        <translation>Les rapports, et l’effectif indiqué</translation>
    </message>
    <message>
        <source>Changing the ground</source>
        <translation>Modifier le terrain</translation>
    </message>
    <message>
        <source>A general tries to add, move or remove items of terrain.</source>
        <translation>Un général tente d’ajouter, de déplacer ou de retirer des éléments de terrain.</translation>
    </message>
    <message>
        <source>Items tried for</source>
        <translation>Éléments visés</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Distance</translation>
    </message>
    <message>
        <source>A general tries to close, keep or open the distance between the armies.</source>
        <translation>Un général tente de réduire, de garder ou d’augmenter la distance entre les armées.</translation>
    </message>
    <message>
        <source>He means to</source>
        <translation>Il veut</translation>
    </message>
    <message>
        <source>close the range</source>
        <translation>réduire la distance</translation>
    </message>
    <message>
        <source>keep the range</source>
        <translation>garder la distance</translation>
    </message>
    <message>
        <source>open the range</source>
        <translation>prendre de la distance</translation>
    </message>
    <message>
        <source>Actual strength</source>
        <translation>Effectif réel</translation>
    </message>
    <message>
        <source>On the day of battle, how many men has he really?</source>
        <translation>Le jour de la bataille, combien d’hommes a-t-il vraiment&#xa0;?</translation>
    </message>
    <message>
        <source>Reports behind it</source>
        <translation>Rapports à l’appui</translation>
    </message>
    <message>
        <source>Men that he has lost</source>
        <translation>Hommes qu’il a perdus</translation>
    </message>
    <message>
        <source>Most that he sent to a skirmish</source>
        <translation>Son plus gros envoi en escarmouche</translation>
    </message>
    <message>
        <source>Outflanking</source>
        <translation>Contournement</translation>
    </message>
    <message>
        <source>He shows fewer men than you expected. Are the rest going round?</source>
        <translation>Il montre moins d’hommes que prévu. Les autres vous contournent-ils&#xa0;?</translation>
    </message>
    <message>
        <source>Men that he shows</source>
        <translation>Hommes qu’il montre</translation>
    </message>
    <message>
        <source>Your own men</source>
        <translation>Vos propres hommes</translation>
    </message>
    <message>
        <source>His general is Cautious</source>
        <translation>Son général est Prudent</translation>
    </message>
    <message>
        <source>Arrival</source>
        <translation>Arrivée</translation>
    </message>
    <message>
        <source>When does one regiment of an army on the march reach the field?</source>
        <translation>Quand un régiment d’une armée en marche atteint-il le champ de bataille&#xa0;?</translation>
    </message>
    <message>
        <source>Friends alongside</source>
        <translation>Amis sur les côtés</translation>
    </message>
    <message>
        <source>Ranks behind</source>
        <translation>Rangs derrière</translation>
    </message>
    <message>
        <source>Overlaps in its favour</source>
        <translation>Débordements</translation>
    </message>
    <message>
        <source>Cohesion already lost</source>
        <translation>Cohésion perdue</translation>
    </message>
    <message>
        <source>Shooting</source>
        <translation>Tir</translation>
    </message>
    <message>
        <source>One volley, from one base or several, at one target.</source>
        <translation>Une salve, d’un ou plusieurs socles, sur une cible.</translation>
    </message>
    <message>
        <source>Shooter</source>
        <translation>Tireur</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Cible</translation>
    </message>
    <message>
        <source>Range in UD</source>
        <translation>Portée en UD</translation>
    </message>
    <message>
        <source>Bases shooting</source>
        <translation>Socles qui tirent</translation>
    </message>
    <message>
        <source>The leading shooter is disordered</source>
        <translation>Le tireur principal est en désordre</translation>
    </message>
    <message>
        <source>The target is in cover</source>
        <translation>La cible est à couvert</translation>
    </message>
    <message>
        <source>Melee</source>
        <translation>Mêlée</translation>
    </message>
    <message>
        <source>One round between two bases.</source>
        <translation>Une manche entre deux socles.</translation>
    </message>
    <message>
        <source>Attacker</source>
        <translation>Attaquant</translation>
    </message>
    <message>
        <source>Defender</source>
        <translation>Défenseur</translation>
    </message>
    <message>
        <source>Charging</source>
        <translation>Qui charge</translation>
    </message>
    <message>
        <source>the attacker</source>
        <translation>l’attaquant</translation>
    </message>
    <message>
        <source>the defender</source>
        <translation>le défenseur</translation>
    </message>
    <message>
        <source>neither</source>
        <translation>aucun</translation>
    </message>
    <message>
        <source>Follow-up</source>
        <translation>Poussée</translation>
    </message>
    <message>
        <source>How far must a base go on after destroying its opponent?</source>
        <translation>De combien un socle doit-il avancer après avoir détruit son adversaire&#xa0;?</translation>
    </message>
    <message>
        <source>Exploration</source>
        <translation>Exploration</translation>
    </message>
    <message>
        <source>A regiment comes to unexplored ground. Does anything happen?</source>
        <translation>Un régiment aborde un terrain inexploré. Se passe-t-il quelque chose&#xa0;?</translation>
    </message>
    <message>
        <source>line infantry</source>
        <translation>infanterie de ligne</translation>
    </message>
    <message>
        <source>light infantry</source>
        <translation>infanterie légère</translation>
    </message>
    <message>
        <source>cavalry</source>
        <translation>cavalerie</translation>
    </message>
    <message>
        <source>light cavalry</source>
        <translation>cavalerie légère</translation>
    </message>
    <message>
        <source>It stood still</source>
        <translation>Il est resté immobile</translation>
    </message>
    <message>
        <source>He sent %1 men. You lose %2, and he loses %3.</source>
        <translation>Il a envoyé %1 hommes. Vous en perdez %2, et lui %3.</translation>
    </message>
    <message>
        <source>You gain %1 of a strength of %2.</source>
        <translation>Vous obtenez %1 indiquant un effectif de %2.</translation>
    </message>
    <message>
        <source>Your edge is %1, and your control points %2.</source>
        <translation>Votre avantage est de %1, et vos points de contrôle de %2.</translation>
    </message>
    <message>
        <source>Neither side has the edge</source>
        <translation>Aucun camp n’a l’avantage</translation>
    </message>
    <message>
        <source>You win: %1</source>
        <translation>Victoire %1</translation>
    </message>
    <message>
        <source>You lose: %1</source>
        <translation>Défaite %1</translation>
    </message>
    <message>
        <source>The range closes</source>
        <translation>La distance diminue</translation>
    </message>
    <message>
        <source>The range opens</source>
        <translation>La distance augmente</translation>
    </message>
    <message>
        <source>The range holds</source>
        <translation>La distance ne change pas</translation>
    </message>
    <message>
        <source>The scouts get through</source>
        <translation>Les éclaireurs passent</translation>
    </message>
    <message>
        <source>They may search the stack.</source>
        <translation>Ils peuvent fouiller la pile.</translation>
    </message>
    <message>
        <source>The scouts are driven off</source>
        <translation>Les éclaireurs sont repoussés</translation>
    </message>
    <message>
        <source>Strength points lost: %1.</source>
        <translation>Points de force perdus&#xa0;: %1.</translation>
    </message>
    <message>
        <source>A host is found</source>
        <translation>Un ost est découvert</translation>
    </message>
    <message>
        <source>Nothing is there</source>
        <translation>Il n’y a rien</translation>
    </message>
    <message>
        <source>The search needed %1 or less.</source>
        <translation>La fouille demandait %1 ou moins.</translation>
    </message>
    <message>
        <source>The estimate is %1 men</source>
        <translation>L’estimation est de %1 hommes</translation>
    </message>
    <message>
        <source>It rests on %1.</source>
        <translation>Elle repose sur %1.</translation>
    </message>
    <message>
        <source>He may change %1</source>
        <translation>Il peut modifier %1</translation>
    </message>
    <message>
        <source>The tries that succeed: %1. Those that stand: %2.</source>
        <translation>Essais réussis&#xa0;: %1. Essais retenus&#xa0;: %2.</translation>
    </message>
    <message>
        <source>He has %1 men</source>
        <translation>Il a %1 hommes</translation>
    </message>
    <message>
        <source>The scouts blundered, and the estimate counts for nothing.</source>
        <translation>Les éclaireurs ont commis une bévue, et l’estimation ne vaut rien.</translation>
    </message>
    <message>
        <source>Nobody comes round the flank</source>
        <translation>Personne ne contourne le flanc</translation>
    </message>
    <message>
        <source>%1 men come round a flank on move %2</source>
        <translation>%1 hommes débouchent sur un flanc au tour %2</translation>
    </message>
    <message>
        <source>The signs gave %1%, which is %2 or less on D100 each move.</source>
        <translation>Les indices donnaient %1&#xa0;%, soit %2 ou moins au D100 à chaque tour.</translation>
    </message>
    <message>
        <source>The regiment misses the battle</source>
        <translation>Le régiment manque la bataille</translation>
    </message>
    <message>
        <source>The regiment arrives on move %1</source>
        <translation>Le régiment arrive au tour %1</translation>
    </message>
    <message>
        <source>The round is drawn</source>
        <translation>La manche est nulle</translation>
    </message>
    <message>
        <source>The attacker wins the round</source>
        <translation>L’attaquant gagne la manche</translation>
    </message>
    <message>
        <source>The defender wins the round</source>
        <translation>Le défenseur gagne la manche</translation>
    </message>
    <message>
        <source>The scores are %1 to %2. The attacker loses %3 cohesion, and the defender %4.</source>
        <translation>Le score est de %1 à %2. L’attaquant perd %3 en cohésion, et le défenseur %4.</translation>
    </message>
    <message>
        <source>%1 changed</source>
        <translation>Modifie %1</translation>
    </message>
    <message>
        <source>As estimated</source>
        <translation>Comme estimé</translation>
    </message>
    <message>
        <source>Over 25% fewer</source>
        <translation>Sous −25&#xa0;%</translation>
    </message>
    <message>
        <source>Fewer</source>
        <translation>Moins</translation>
    </message>
    <message>
        <source>Over 25% more</source>
        <translation>Au-delà de +25&#xa0;%</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Plus</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Jamais</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>Tour %1</translation>
    </message>
    <message>
        <source>No effect</source>
        <translation>Sans effet</translation>
    </message>
    <message>
        <source>%1 cohesion lost</source>
        <translation>Cohésion −%1</translation>
    </message>
    <message>
        <source>Even</source>
        <translation>Égale</translation>
    </message>
    <message>
        <source>Attacker %1</source>
        <translation>Attaquant %1</translation>
    </message>
    <message>
        <source>Defender %1</source>
        <translation>Défenseur %1</translation>
    </message>
    <message>
        <source>It need not</source>
        <translation>Facultative</translation>
    </message>
    <message>
        <source>%1 UD</source>
        <translation>%1 UD</translation>
    </message>
    <message>
        <source>An event</source>
        <translation>Un événement</translation>
    </message>
    <message>
        <source>All is quiet</source>
        <translation>Tout est calme</translation>
    </message>
    <message>
        <source>The target is out of range</source>
        <translation>La cible est hors de portée</translation>
    </message>
    <message>
        <source>The volley has no effect</source>
        <translation>La salve est sans effet</translation>
    </message>
    <message>
        <source>The target loses %1 cohesion</source>
        <translation>La cible perd %1 en cohésion</translation>
    </message>
    <message>
        <source>It need not follow up</source>
        <translation>Il n’est pas tenu d’avancer</translation>
    </message>
    <message>
        <source>It must advance %1 UD</source>
        <translation>Il doit avancer de %1 UD</translation>
    </message>
    <message>
        <source>Draw a card from the events pack.</source>
        <translation>Tirez une carte du paquet d’événements.</translation>
    </message>
    <message>
        <source>Won %1, drawn %2, lost %3.</source>
        <translation>Gagnées %1, nulles %2, perdues %3.</translation>
    </message>
    <message>
        <source>Games with a battle: %1. Median skirmishes before the first: %2.</source>
        <translation>Parties avec bataille&#xa0;: %1. Médiane des escarmouches avant la première&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Battles: %1, of which won %2, encounters %3, easy rematches %4.</source>
        <translation>Batailles&#xa0;: %1, dont gagnées %2, rencontres %3, revanches faciles %4.</translation>
    </message>
    <message>
        <source>the army at %1</source>
        <translation>l’armée à %1</translation>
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
            <numerusform>%Ln marqueur</numerusform>
            <numerusform>%Ln marqueurs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln report(s)</source>
        <translation>
            <numerusform>%Ln rapport</numerusform>
            <numerusform>%Ln rapports</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln squadron(s)</source>
        <translation>
            <numerusform>%Ln escadron</numerusform>
            <numerusform>%Ln escadrons</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln point(s)</source>
        <translation>
            <numerusform>%Ln point</numerusform>
            <numerusform>%Ln points</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln month(s)</source>
        <translation>
            <numerusform>%Ln mois</numerusform>
            <numerusform>%Ln mois</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln figure(s)</source>
        <translation>
            <numerusform>%Ln figurine</numerusform>
            <numerusform>%Ln figurines</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln item(s)</source>
        <translation>
            <numerusform>%Ln élément</numerusform>
            <numerusform>%Ln éléments</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln base(s)</source>
        <translation>
            <numerusform>%Ln socle</numerusform>
            <numerusform>%Ln socles</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln melee(s)</source>
        <translation>
            <numerusform>%Ln mêlée</numerusform>
            <numerusform>%Ln mêlées</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln pip(s)</source>
        <translation>
            <numerusform>%Ln PC</numerusform>
            <numerusform>%Ln PC</numerusform>
        </translation>
    </message>
    <message>
        <source>AJQK</source>
        <extracomment>The initials of ace, jack, queen and king.</extracomment>
        <translation>AVDR</translation>
    </message>
    <message>
        <source>exactly %1</source>
        <translation>exactement %1</translation>
    </message>
    <message>
        <source>from %1 to %2</source>
        <translation>de %1 à %2</translation>
    </message>
    <message>
        <source>%1 on D%2</source>
        <translation>%1 au D%2</translation>
    </message>
    <message>
        <source>%1, row “%2”</source>
        <translation>%1, ligne «&#xa0;%2&#xa0;»</translation>
    </message>
    <message>
        <source>%1 or less</source>
        <translation>%1 ou moins</translation>
    </message>
    <message>
        <source>%1 or more</source>
        <translation>%1 ou plus</translation>
    </message>
    <message>
        <source>About Scoutmaster</source>
        <translation>À propos de Scoutmaster</translation>
    </message>
    <message>
        <source>&lt;p&gt;It joins four published sets of rules, and fills their gaps with house rules of its own.&lt;/p&gt;&lt;ul&gt;&lt;li&gt;Contact: Dave Woollcombe-Gosson, “First Find Your Enemy” (additional rules), &lt;i&gt;Lone Warrior&lt;/i&gt; 140, 2002.&lt;/li&gt;&lt;li&gt;Markers and scouting: the campaign bot posts of the Royalist Roundhead blog, February 2021.&lt;/li&gt;&lt;li&gt;Encounters: the blog post “The Battle of Kerriman&apos;s Valley”.&lt;/li&gt;&lt;li&gt;Troops and combat factors: the Despertaferres blog&apos;s seventeenth-century variant (1.1) for &lt;i&gt;L&apos;Art de la Guerre&lt;/i&gt;.&lt;/li&gt;&lt;/ul&gt;&lt;p&gt;The project is not affiliated with any of them. It is built with Qt and QCustomPlot, whose licence, the GNU GPL version 3, binds any build that is passed on.&lt;/p&gt;</source>
        <translation>&lt;p&gt;Il réunit quatre règles publiées, et comble leurs lacunes par ses propres règles maison.&lt;/p&gt;&lt;ul&gt;&lt;li&gt;Contact&#xa0;: Dave Woollcombe-Gosson, «&#xa0;First Find Your Enemy&#xa0;» (règles additionnelles), &lt;i&gt;Lone Warrior&lt;/i&gt; 140, 2002.&lt;/li&gt;&lt;li&gt;Marqueurs et éclaireurs&#xa0;: les billets du blog Royalist Roundhead sur son automate de campagne, février 2021.&lt;/li&gt;&lt;li&gt;Rencontres&#xa0;: le billet de blog «&#xa0;The Battle of Kerriman’s Valley&#xa0;».&lt;/li&gt;&lt;li&gt;Troupes et facteurs de combat&#xa0;: la variante XVIIe siècle (1.1) du blog Despertaferres pour &lt;i&gt;L’Art de la Guerre&lt;/i&gt;.&lt;/li&gt;&lt;/ul&gt;&lt;p&gt;Le projet n’est affilié à aucune de ces sources. Il utilise Qt et QCustomPlot, dont la licence, la GNU GPL version 3, s’impose à toute version compilée redistribuée.&lt;/p&gt;</translation>
    </message>
    <message>
        <source>The map</source>
        <translation>La carte</translation>
    </message>
    <message>
        <source>The field against %1</source>
        <translation>Le terrain face à %1</translation>
    </message>
    <message>
        <source>The battle</source>
        <translation>La bataille</translation>
    </message>
    <message>
        <source>Each side&apos;s turn has two rounds, and nothing happens in the other three. Press “Send nobody”, and they all pass at once.</source>
        <translation>Le tour de chaque camp compte deux manches, et rien ne se passe dans les trois autres. Appuyez sur «&#xa0;N’envoyer personne&#xa0;»&#xa0;: elles passent toutes d’un coup.</translation>
    </message>
    <message>
        <source>The answer could not be written to standard output.</source>
        <translation>La réponse n’a pas pu être écrite sur la sortie standard.</translation>
    </message>
    <message>
        <source>The seed was %1.</source>
        <translation>La graine était %1.</translation>
    </message>
    <message>
        <source>the game has grown past the limit of %1 MB</source>
        <translation>la partie a dépassé la limite de %1 Mo</translation>
    </message>
    <message>
        <source>Forage and court the townsfolk: a %1 chance of %2 of loyalty.</source>
        <translation>Fourrager et courtiser les habitants&#xa0;: %1 de chances de gagner %2 de loyauté.</translation>
    </message>
    <message>
        <source>Until the first shot, dice for who goes first and move formations by turns. After it, put in a tub a token for each general, brigadier and battery, and a command token for every two brigades of a side. Draw until the tub is down to %1. A leader&apos;s regiments take two actions each: move, fire, reload or rally. For arrivals, roll a die for each road and use the highest.</source>
        <translation>Jusqu’au premier tir, jouez aux dés qui commence et déplacez les formations à tour de rôle. Ensuite, mettez dans un pot un jeton par général, brigadier et batterie, et un jeton de commandement pour deux brigades d’un camp. Tirez jusqu’à ce qu’il en reste %1. Les régiments d’un chef ont deux actions chacun&#xa0;: bouger, tirer, recharger ou rallier. Pour les arrivées, lancez un dé par route et gardez le plus haut.</translation>
    </message>
    <message>
        <source>Roll 1D6 for formations without orders: +1 if stronger than the enemy in sight, −1 if weaker, −1 if half disordered, +1 under a Bold general, −1 under a Cautious one, %1 for an enemy who was deployed when the armies met.</source>
        <translation>Lancez 1D6 pour chaque formation sans ordres&#xa0;: +1 si elle est plus forte que l’ennemi en vue, −1 si plus faible, −1 si à moitié en désordre, +1 sous un général Audacieux, −1 sous un général Prudent, %1 pour un ennemi déjà déployé lors du face-à-face.</translation>
    </message>
    <message>
        <source>They get through</source>
        <translation>Ils passent</translation>
    </message>
    <message>
        <source>Driven off, %1 SP lost</source>
        <translation>Repoussés, −%1 PF</translation>
    </message>
    <message>
        <source>In all, %1: on average you win %2 and lose %3</source>
        <translation>En tout, %1&#xa0;: en moyenne, vous en gagnez %2 et en perdez %3</translation>
    </message>
    <message>
        <source>That is their whole move. To turn and march, drag them that way.</source>
        <translation>C’est tout leur mouvement. Pour tourner et marcher, faites-les glisser de ce côté.</translation>
    </message>
    <message>
        <source>The army halts, and the place is yours if it stays there so long. No men are lost.</source>
        <translation>L’armée s’arrête, et la place est à vous si elle y reste tout ce temps. Aucun homme n’est perdu.</translation>
    </message>
    <message>
        <source>Storm the place now. You lose %1% of your men if it falls, and %2% if it does not.</source>
        <translation>Donner l’assaut tout de suite. Vous perdez %1 % de vos hommes si la place tombe, et %2 % sinon.</translation>
    </message>
    <message>
        <source>The likely strength and your error allow for %1 men that he had lost in skirmishes.</source>
        <translation>L’effectif probable et votre erreur tiennent compte de ses pertes en escarmouche (%1 hommes).</translation>
    </message>
    <message>
        <source>Estimate %1, on %2.</source>
        <translation>Estimation %1, d’après %2.</translation>
    </message>
    <message>
        <source>Estimate %1, on %2, less %3 lost in skirmishes.</source>
        <translation>Estimation %1, d’après %2, moins %3 perdus en escarmouche.</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>de %1 à %2</translation>
    </message>
    <message>
        <source>Move %1. %2</source>
        <translation>Tour %1. %2</translation>
    </message>
    <message>
        <source>The first blow is struck. Tokens are drawn from the next move.</source>
        <translation>Le premier coup est porté. Les jetons seront tirés dès le prochain tour.</translation>
    </message>
    <message>
        <source>He took the field with %1 men. You expected %2.</source>
        <translation>Il a aligné %1 hommes. Vous en attendiez %2.</translation>
    </message>
    <message>
        <source>Estimate %1, from the count of his men after the battle.</source>
        <translation>Estimation %1, d’après le décompte de ses hommes après la bataille.</translation>
    </message>
    <message>
        <source>There is already a file called “%1”.</source>
        <translation>Il existe déjà un fichier nommé «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Replace it</source>
        <translation>Le remplacer</translation>
    </message>
    <message>
        <source>of %1</source>
        <translation>de %1</translation>
    </message>
    <message>
        <source>The battle %1</source>
        <translation>La bataille %1</translation>
    </message>
    <message>
        <source>The second battle %1</source>
        <translation>La deuxième bataille %1</translation>
    </message>
    <message>
        <source>The third battle %1</source>
        <translation>La troisième bataille %1</translation>
    </message>
    <message>
        <source>The battle %1, no. %2</source>
        <translation>La bataille %1, nº&#xa0;%2</translation>
    </message>
    <message>
        <source>Won by destroying every host: %1; by a peace: %2. Games with a second host: %3.</source>
        <translation>Gagnées en détruisant tous les osts&#xa0;: %1&#xa0;; par une paix&#xa0;: %2. Parties avec un deuxième ost&#xa0;: %3.</translation>
    </message>
    <message>
        <source>Dice to roll, by the skirmish&apos;s intensity. Every 1 costs a figure of %1 men.</source>
        <translation>Les dés à lancer, selon l’intensité de l’escarmouche. Chaque 1 coûte une figurine de %1 hommes.</translation>
    </message>
    <message>
        <source>His first %1 decisions score −1 (open, dig in), +1 (close, lever out) or 0.</source>
        <translation>Ses %1 premières décisions comptent −1 (s’éloigner, se retrancher), +1 (s’approcher, déloger) ou 0.</translation>
    </message>
    <message>
        <source>From the chance of outflanking to the D100 needed on each of moves %1 to %2.</source>
        <translation>Du risque de contournement au D100 requis à chacun des tours %1 à %2.</translation>
    </message>
    <message>
        <source>1 where troops of the type have the trait, and 0 where they do not.</source>
        <translation>1 si les troupes de ce type ont ce trait, 0 sinon.</translation>
    </message>
    <message>
        <source>The drawing that stands for each type, on screen and on paper.</source>
        <translation>Le dessin qui représente chaque type, à l’écran et sur papier.</translation>
    </message>
    <message>
        <source>The optional chapters, in place of the scenario&apos;s: %1, or none.</source>
        <translation>Les chapitres facultatifs, à la place de ceux du scénario&#xa0;: %1, ou none.</translation>
    </message>
    <message>
        <source>Write a row for each game, with its seed.</source>
        <translation>Écrire une ligne par partie, avec sa graine.</translation>
    </message>
    <message>
        <source>%1: the name must end in .csv.</source>
        <translation>%1&#xa0;: le nom doit finir par .csv.</translation>
    </message>
    <message>
        <source>Draft</source>
        <translation>Renfort</translation>
    </message>
    <message>
        <source>A rumour in the rear</source>
        <translation>Une rumeur sur vos arrières</translation>
    </message>
    <message>
        <source>Keilig has pushed on to Zell with {own} men. His bread comes up the road from Gustavburg, along the string of gold dots. But a stack of two markers, a possible enemy, sits on the bridge and cuts it. He must forage, and will lose about {wastage}% of his men a month.</source>
        <translation>Keilig a poussé jusqu’à Zell avec {own} hommes. Son pain vient de Gustavburg par la route, le long des points dorés. Mais une pile de deux marqueurs, un ennemi possible, tient le pont et la coupe. Il doit fourrager, et perdra environ {wastage}&#xa0;% de ses hommes par mois.</translation>
    </message>
    <message>
        <source>Press “Send out scouts…”.</source>
        <translation>Appuyez sur «&#xa0;Lancer des éclaireurs…&#xa0;».</translation>
    </message>
    <message>
        <source>A strong party</source>
        <translation>Un fort parti</translation>
    </message>
    <message>
        <source>Tick three squadrons, and press “Send them out”.</source>
        <translation>Cochez trois escadrons, et appuyez sur «&#xa0;Les envoyer&#xa0;».</translation>
    </message>
    <message>
        <source>Ride for the bridge</source>
        <translation>En route pour le pont</translation>
    </message>
    <message>
        <source>While you drag a force, a card shows what the move will cost and what may come of it. Scouts halt beside a stack, never on it.</source>
        <translation>Quand vous faites glisser une force, une fiche montre ce que coûte le mouvement et ce qui peut en sortir. Les éclaireurs s’arrêtent à côté d’une pile, jamais dessus.</translation>
    </message>
    <message>
        <source>Drag the scouts onto the stack at the bridge, west of Zell.</source>
        <translation>Faites glisser les éclaireurs sur la pile du pont, à l’ouest de Zell.</translation>
    </message>
    <message>
        <source>The line is open</source>
        <translation>La ligne est rouverte</translation>
    </message>
    <message>
        <source>A stack with scouts beside it cuts nothing, so the bread is moving already. To learn what is there they must pass the enemy&apos;s screen, and then search. The bar on the right gives the odds.</source>
        <translation>Une pile surveillée par des éclaireurs ne coupe rien&#xa0;: le pain passe déjà. Pour savoir ce qui s’y trouve, ils doivent franchir le rideau ennemi, puis fouiller. La barre de droite donne les chances.</translation>
    </message>
    <message>
        <source>Press the blue button to search.</source>
        <translation>Appuyez sur le bouton bleu pour fouiller.</translation>
    </message>
    <message>
        <source>They have done their work. Press “Evade”.</source>
        <translation>Ils ont fait leur ouvrage. Appuyez sur «&#xa0;Esquiver&#xa0;».</translation>
    </message>
    <message>
        <source>What a month costs</source>
        <translation>Ce que coûte un mois</translation>
    </message>
    <message>
        <source>The scouts got clean away. You could march on him now, but you know almost nothing: he probably has {band}. Keilig waits, to see what that costs.</source>
        <translation>Les éclaireurs s’en sont tirés. Vous pourriez marcher sur lui, mais vous ne savez presque rien&#xa0;: il a sans doute {band}. Keilig attend, pour voir ce qu’il en coûte.</translation>
    </message>
    <message>
        <source>Press “End the turn”.</source>
        <translation>Appuyez sur «&#xa0;Finir le tour&#xa0;».</translation>
    </message>
    <message>
        <source>He grows, and you shrink</source>
        <translation>Il grossit, et vous fondez</translation>
    </message>
    <message>
        <source>Sickness and desertion took {wasted} of your men. He lost some too, but a draft of {draft} joined him: see the red triangle on the chart. Each draft also halves your reports, since they describe a smaller army.</source>
        <translation>La maladie et la désertion vous ont pris {wasted} hommes. Il en a perdu aussi, mais un renfort de {draft} l’a rejoint&#xa0;: voyez le triangle rouge du graphique. Chaque renfort divise aussi vos rapports par deux, car ils décrivent une armée plus petite.</translation>
    </message>
    <message>
        <source>Strike now, or learn more?</source>
        <translation>Frapper, ou en savoir plus&#xa0;?</translation>
    </message>
    <message>
        <source>Press “Play on”, and the choice is yours. This game is kept only if you use File ▸ Save As.</source>
        <translation>Appuyez sur «&#xa0;Continuer la partie&#xa0;»&#xa0;: à vous de choisir. Cette partie n’est conservée que par Fichier ▸ Enregistrer sous.</translation>
    </message>
    <message>
        <source>A supply line, and where it is cut</source>
        <translation>Ligne de vivres, et sa coupure</translation>
    </message>
    <message>
        <source>Eaten country</source>
        <translation>Pays épuisé</translation>
    </message>
    <message>
        <source>The country is eaten, and feeds only %1 men until the harvest.</source>
        <translation>Le pays est épuisé, et ne nourrit que %1 hommes jusqu’à la moisson.</translation>
    </message>
    <message>
        <source>Supplied from %1.</source>
        <translation>Ravitaillé depuis %1.</translation>
    </message>
    <message>
        <source>%1: the line is cut at %2.</source>
        <translation>%1&#xa0;: la ligne est coupée à %2.</translation>
    </message>
    <message>
        <source>%1: no friendly centre is in reach.</source>
        <translation>%1&#xa0;: aucun centre ami n’est à portée.</translation>
    </message>
    <message>
        <source>about %1 men</source>
        <translation>environ %1 hommes</translation>
    </message>
    <message>
        <source>A month costs %1.</source>
        <translation>Un mois coûte %1.</translation>
    </message>
    <message>
        <source>%1 hurt have still to rejoin.</source>
        <translation>%1 blessés doivent encore revenir.</translation>
    </message>
    <message>
        <source>A draft of %1 is due at the month&apos;s end.</source>
        <translation>Un renfort est attendu en fin de mois&#xa0;: %1.</translation>
    </message>
    <message>
        <source>No draft is due.</source>
        <translation>Aucun renfort n’est attendu.</translation>
    </message>
    <message>
        <source>You will have the points to fall on him.</source>
        <translation>Il vous restera assez de points pour fondre sur lui.</translation>
    </message>
    <message>
        <source>To fall on him, order a forced march first.</source>
        <translation>Pour fondre sur lui, ordonnez d’abord une marche forcée.</translation>
    </message>
    <message>
        <source>A forced march would reach it, and cost %1.</source>
        <translation>Une marche forcée y parviendrait, et coûterait %1.</translation>
    </message>
    <message>
        <source>An army that leaves the roads loses %1.</source>
        <translation>Une armée qui quitte les routes perd %1.</translation>
    </message>
    <message>
        <source>Rivers can be crossed only by bridges.</source>
        <translation>Les rivières ne se franchissent que par les ponts.</translation>
    </message>
    <message>
        <source>The screen test is harder by %1.</source>
        <translation>Le test de rideau est plus dur de %1.</translation>
    </message>
    <message>
        <source>Wastage in the field is %1% more.</source>
        <translation>L’usure en campagne augmente de %1&#xa0;%.</translation>
    </message>
    <message>
        <source>The contact begins at Close range, so that battle can come this very turn.</source>
        <translation>Le contact s’ouvre à distance Courte&#xa0;: la bataille peut venir dès ce tour.</translation>
    </message>
    <message>
        <source>Fall on him</source>
        <translation>Fondre sur lui</translation>
    </message>
    <message>
        <source>Leave nobody, and give it up</source>
        <translation>Ne laisser personne, et l’abandonner</translation>
    </message>
    <message>
        <source>Leave nobody</source>
        <translation>Ne laisser personne</translation>
    </message>
    <message>
        <source>Leave %1 men</source>
        <translation>Laisser %1 hommes</translation>
    </message>
    <message>
        <source>Approach as usual</source>
        <translation>Approcher comme d’ordinaire</translation>
    </message>
    <message>
        <source>Forced march</source>
        <translation>Marche forcée</translation>
    </message>
    <message>
        <source>Break off</source>
        <translation>Décrocher</translation>
    </message>
    <message>
        <source>The army falls back at once, and the contact ends. The rearguard costs %1, and you lose %2 of loyalty.</source>
        <translation>L’armée se replie aussitôt, et le contact prend fin. L’arrière-garde coûte %1, et vous perdez %2 de loyauté.</translation>
    </message>
    <message>
        <source>Garrison…</source>
        <translation>Garnison…</translation>
    </message>
    <message>
        <source>Leave men here, or draw out those whom you left.</source>
        <translation>Laisser des hommes ici, ou reprendre ceux que vous y avez laissés.</translation>
    </message>
    <message>
        <source>Wait a month</source>
        <translation>Attendre un mois</translation>
    </message>
    <message>
        <source>It had</source>
        <translation>Elle avait</translation>
    </message>
    <message>
        <source>It has</source>
        <translation>Elle a</translation>
    </message>
    <message>
        <source>The return of the army</source>
        <translation>L’état de l’armée</translation>
    </message>
    <message>
        <source>Rolled as each month opens. Winter is November to March, and summer June to August.</source>
        <translation>Tiré au début de chaque mois. L’hiver va de novembre à mars, l’été de juin à août.</translation>
    </message>
    <message>
        <source>Mud does not slow scouts. Floods (1) close every river that has no bridge.</source>
        <translation>La boue ne ralentit pas les éclaireurs. Les crues (1) ferment toute rivière sans pont.</translation>
    </message>
    <message>
        <source>An army is supplied if a route leads to a friendly centre that is not besieged. Scouts beside a stack keep it from cutting the line.</source>
        <translation>Une armée est ravitaillée si un chemin mène à un centre ami non assiégé. Des éclaireurs à côté d’une pile l’empêchent de couper la ligne.</translation>
    </message>
    <message>
        <source>The men whom a location feeds for a month. If more are foraging there, they go hungry.</source>
        <translation>Les hommes qu’un lieu nourrit pendant un mois. S’ils sont plus nombreux à y fourrager, ils ont faim.</translation>
    </message>
    <message>
        <source>The percent of an army or a host that is usually lost at a month&apos;s end.</source>
        <translation>Le pourcentage d’une armée ou d’un ost que l’on perd d’ordinaire en fin de mois.</translation>
    </message>
    <message>
        <source>Each army and host rolls at the month&apos;s end for how much of its usual wastage it suffers.</source>
        <translation>Chaque armée et chaque ost tire en fin de mois la part de son usure ordinaire qu’il subit.</translation>
    </message>
    <message>
        <source>A host that is supplied, and did not lose its last battle, rolls 1D6 for a draft at each month&apos;s end. A draft halves your reports.</source>
        <translation>Un ost ravitaillé qui n’a pas perdu sa dernière bataille lance 1D6 pour un renfort à chaque fin de mois. Un renfort divise vos rapports par deux.</translation>
    </message>
    <message>
        <source>The hurt rejoin only while their army is supplied. The news sways every other town and city in reach.</source>
        <translation>Les blessés ne reviennent que si leur armée est ravitaillée. La nouvelle touche tous les autres bourgs et villes à portée.</translation>
    </message>
    <message>
        <source>The men that a centre needs once it has been taken by force. With fewer, it turns neutral.</source>
        <translation>Les hommes qu’il faut à un centre pris de force. Avec moins, il redevient neutre.</translation>
    </message>
    <message>
        <source>Won after winning the first battle: %1; after losing it: %2.</source>
        <translation>Gagnées après une première bataille gagnée&#xa0;: %1&#xa0;; perdue&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Battles on fewer than %1: %2; on %3 or more: %4.</source>
        <translation>Batailles sur moins de %1&#xa0;: %2&#xa0;; sur %3 ou plus&#xa0;: %4.</translation>
    </message>
    <message>
        <source>Share of your losses outside battle: %1.</source>
        <translation>Part de vos pertes hors bataille&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Use those ticked below, whatever the scenario lists</source>
        <translation>Prendre ceux cochés ci-dessous, quoi qu’indique le scénario</translation>
    </message>
    <message>
        <source>Chapters (yours)</source>
        <translation>Chapitres (les vôtres)</translation>
    </message>
    <message>
        <source>Chapters</source>
        <translation>Chapitres</translation>
    </message>
    <message>
        <source>Give two rosters, or the scenario of one battle.</source>
        <translation>Indiquez deux listes, ou le scénario d’une bataille.</translation>
    </message>
    <message>
        <source>That battle has its own field, so --terrain and --own-ground do not apply.</source>
        <translation>Cette bataille a son propre terrain&#xa0;: --terrain et --own-ground ne s’appliquent pas.</translation>
    </message>
    <message>
        <source>Let two rosters, or the armies of a battle scenario, fight each other, both run by the program.</source>
        <translation>Faire combattre deux listes, ou les armées d’un scénario de bataille, toutes deux menées par le programme.</translation>
    </message>
    <message>
        <source>The first army&apos;s whole row of sectors is hills, enclosures, woods or works.</source>
        <translation>Toute la rangée de secteurs de la première armée est faite de hills, enclosures, woods ou works.</translation>
    </message>
    <message>
        <source>Who must attack: own or enemy.</source>
        <translation>Qui doit attaquer&#xa0;: own ou enemy.</translation>
    </message>
    <message>
        <source>Who commands the first army: plain (the default) or cunning.</source>
        <translation>Qui commande la première armée&#xa0;: plain (par défaut) ou cunning.</translation>
    </message>
    <message>
        <source>Likewise for the second.</source>
        <translation>De même pour la seconde.</translation>
    </message>
    <message>
        <source>%1, %2 wide and %3 deep</source>
        <translation>%1, %2 de front sur %3</translation>
    </message>
    <message>
        <source>no flanks</source>
        <translation>sans flancs</translation>
    </message>
    <message>
        <source>cannot shoot</source>
        <translation>ne peut tirer</translation>
    </message>
    <message>
        <source>cannot move</source>
        <translation>ne peut bouger</translation>
    </message>
    <message>
        <source>slow</source>
        <translation>lent</translation>
    </message>
    <message>
        <source>Cohesion %1 of %2. Tested now, it stands %3, gives ground %4, breaks %5.</source>
        <translation>Cohésion %1 sur %2. Testé maintenant, il tient %3, recule %4, rompt %5.</translation>
    </message>
    <message>
        <source>This base: %1, cohesion %2 of %3. Moves %4.</source>
        <translation>Ce socle&#xa0;: %1, cohésion %2 sur %3. Mouvement %4.</translation>
    </message>
    <message>
        <source>If its enemy breaks, it pursues %1 of the time.</source>
        <translation>Si son adversaire rompt, il poursuit dans %1 des cas.</translation>
    </message>
    <message>
        <source>%1 is with it.</source>
        <translation>%1 est avec lui.</translation>
    </message>
    <message>
        <source>Pass through</source>
        <translation>Traverser</translation>
    </message>
    <message>
        <source>Wheel</source>
        <translation>Converser</translation>
    </message>
    <message>
        <source>Wheel and march</source>
        <translation>Converser et marcher</translation>
    </message>
    <message>
        <source>His fire as you close: hits %1</source>
        <translation>Son feu à l’abordage&#xa0;: touche %1</translation>
    </message>
    <message>
        <source>Your objective</source>
        <translation>Votre objectif</translation>
    </message>
    <message>
        <source>His first orders show it: +1 to advance, −1 to fall back, else 0.</source>
        <translation>Ses premiers ordres le révèlent&#xa0;: +1 s’il avance, −1 s’il recule, sinon 0.</translation>
    </message>
    <message>
        <source>To win by move %1: break him, or clear the dashed strip and get formed troops into its gold end.</source>
        <translation>Pour gagner avant la fin du tour %1&#xa0;: le rompre, ou dégager la bande en tirets et mener des troupes en ordre à son bout doré.</translation>
    </message>
    <message>
        <source>To win by move %1: find his army, and break it.</source>
        <translation>Pour gagner avant la fin du tour %1&#xa0;: trouver son armée, et la rompre.</translation>
    </message>
    <message>
        <source>%1, in flight</source>
        <translation>%1, en fuite</translation>
    </message>
    <message>
        <source>%1, in pursuit</source>
        <translation>%1, à la poursuite</translation>
    </message>
    <message>
        <source>A small affair</source>
        <translation>Une petite affaire</translation>
    </message>
    <message>
        <source>Keilig has two regiments of foot and his Life Guard, and von Steindorf as many. Any battle can be fought here, left to your officers, or taken to your own table.</source>
        <translation>Keilig a deux régiments de pied et sa garde, et von Steindorf autant. Toute bataille peut se livrer ici, être laissée à vos officiers ou passer sur votre table.</translation>
    </message>
    <message>
        <source>Choose to fight it on screen.</source>
        <translation>Choisissez de combattre à l’écran.</translation>
    </message>
    <message>
        <source>Drawing up</source>
        <translation>La mise en bataille</translation>
    </message>
    <message>
        <source>Each block is a regiment: hatched pikes between sleeves of shot, or squadrons of horse. Before the battle you may drag it, turn it and choose its formation. Shallow horse overlap their enemy, but are sooner shaken.</source>
        <translation>Chaque bloc est un régiment&#xa0;: des piques hachurées entre deux manches de mousquetaires, ou des escadrons. Avant la bataille, vous pouvez le déplacer, le tourner et choisir sa formation. Une cavalerie mince déborde l’ennemi, mais s’ébranle plus vite.</translation>
    </message>
    <message>
        <source>Click the Life Guard, on the right. Under “Formation”, choose the shallow one.</source>
        <translation>Cliquez sur la Life Guard, à droite. Sous «&#xa0;Formation&#xa0;», choisissez l’ordre mince.</translation>
    </message>
    <message>
        <source>Pips</source>
        <translation>Les points d’ordre</translation>
    </message>
    <message>
        <source>In each of your bounds, each corps rolls a die for pips. An order costs a pip, or more far from the commander, so there are seldom enough for everyone.</source>
        <translation>À chacune de vos séquences, chaque corps lance un dé de points d’ordre. Un ordre en coûte un, ou plus loin du commandant&#xa0;: il y en a rarement pour tous.</translation>
    </message>
    <message>
        <source>Press the blue button to begin the battle.</source>
        <translation>Appuyez sur le bouton bleu pour commencer la bataille.</translation>
    </message>
    <message>
        <source>The line advances</source>
        <translation>La ligne avance</translation>
    </message>
    <message>
        <source>Charge!</source>
        <translation>Chargez&#xa0;!</translation>
    </message>
    <message>
        <source>To charge, drag a regiment onto the enemy. Before you let go, the card gives the exact odds of each melee, with what counts for you and against you.</source>
        <translation>Pour charger, tirez un régiment sur l’ennemi. Avant de lâcher, la carte donne les chances exactes de chaque mêlée, avec le pour et le contre.</translation>
    </message>
    <message>
        <source>Drag the Life Guard onto the enemy&apos;s horse.</source>
        <translation>Tirez la Life Guard sur la cavalerie ennemie.</translation>
    </message>
    <message>
        <source>Fire and sword</source>
        <translation>Le feu et le fer</translation>
    </message>
    <message>
        <source>Shooting and melee need no orders. They follow when you end your bound, and then the enemy has his. Every die goes into the journal.</source>
        <translation>Le tir et la mêlée se passent d’ordres. Ils suivent la fin de votre séquence, puis vient celle de l’ennemi. Chaque dé est inscrit au journal.</translation>
    </message>
    <message>
        <source>Press the blue button to end your bound.</source>
        <translation>Appuyez sur le bouton bleu pour finir votre séquence.</translation>
    </message>
    <message>
        <source>Nerve</source>
        <translation>Le sang-froid</translation>
    </message>
    <message>
        <source>Ragged ranks show lost cohesion, which “Rally” may restore. A regiment that is worsted, struck in flank or sees a neighbour run must test its morale, and may flee. Horse who break their enemy may chase him off the field, unless the commander is with them. The bars beside the field show how near each army is to breaking.</source>
        <translation>Des rangs défaits montrent la cohésion perdue, qu’un ralliement peut rendre. Un régiment malmené, pris de flanc ou qui voit fuir un voisin teste son moral, et peut fuir. Une cavalerie victorieuse peut poursuivre hors du champ, sauf si le commandant est avec elle. Les barres à côté du champ montrent combien chaque armée est près de rompre.</translation>
    </message>
    <message>
        <source>Press “Play on”, and finish the battle.</source>
        <translation>Appuyez sur «&#xa0;Continuer&#xa0;» et achevez la bataille.</translation>
    </message>
    <message>
        <source>In move %1</source>
        <translation>Au tour %1</translation>
    </message>
    <message>
        <source>Moves %1 to %2</source>
        <translation>Tours %1 à %2</translation>
    </message>
    <message>
        <source>How each is drawn up, what it may do (1) or not (0), and what it adds to its dice.</source>
        <translation>Comment chacune se range, ce qu’elle peut faire (1) ou non (0), et ce qu’elle ajoute à ses dés.</translation>
    </message>
    <message>
        <source>A regiment tests at most once in a bound: for its losses, a blow in the flank, a lost round of melee, or on seeing a neighbour or its commander go.</source>
        <translation>Un régiment teste au plus une fois par séquence&#xa0;: pour ses pertes, un coup de flanc, un tour de mêlée perdu, ou en voyant partir un voisin ou son chef.</translation>
    </message>
    <message>
        <source>Horse whose enemy breaks roll 1D6, and then again in each of their bounds until they come back.</source>
        <translation>Les cavaliers dont l’adversaire rompt lancent 1D6, puis de nouveau à chacune de leurs séquences jusqu’à leur retour.</translation>
    </message>
    <message>
        <source>What a field has besides its items. No general can add or remove these.</source>
        <translation>Ce qu’un champ porte en plus de ses éléments. Aucun général ne peut en ajouter ni en ôter.</translation>
    </message>
    <message>
        <source>staff (the default), passive, random, or the staff with a bad habit: no-scouts, charge, all-horse, dawdle, shirk, storm, blockade or plunder.</source>
        <translation>staff (par défaut), passive, random, ou l’état-major avec un travers&#xa0;: no-scouts, charge, all-horse, dawdle, shirk, storm, blockade ou plunder.</translation>
    </message>
    <message>
        <source>First carry a finished campaign into another year.</source>
        <translation>Prolonger d’abord d’un an une campagne terminée.</translation>
    </message>
    <message>
        <source>%1: only a campaign that has ended, with an army and its capital, can go into another year.</source>
        <translation>%1&#xa0;: seule une campagne terminée, avec une armée et sa capitale, peut continuer un an de plus.</translation>
    </message>
    <message>
        <source>It is one of your objectives.</source>
        <translation>C’est l’un de vos objectifs.</translation>
    </message>
    <message>
        <source>Under siege. The walls are %1, and there are victuals for %2.</source>
        <translation>Assiégée. Les murs sont %1, et il y a des vivres pour %2.</translation>
    </message>
    <message>
        <source>Objectives held: %1 of %2.</source>
        <translation>Objectifs tenus&#xa0;: %1 sur %2.</translation>
    </message>
    <message>
        <source>Roll for it (%1)</source>
        <translation>Le jouer aux dés (%1)</translation>
    </message>
    <message>
        <source>The place was carried</source>
        <translation>La place a été emportée</translation>
    </message>
    <message>
        <source>The storm was repulsed</source>
        <translation>L’assaut a été repoussé</translation>
    </message>
    <message>
        <source>Keep the lines</source>
        <translation>Garder les lignes</translation>
    </message>
    <message>
        <source>The garrison goes on eating its victuals while you face him.</source>
        <translation>La garnison continue d’entamer ses vivres pendant que vous lui faites face.</translation>
    </message>
    <message>
        <source>Raise the siege</source>
        <translation>Lever le siège</translation>
    </message>
    <message>
        <source>Every man is free for the battle.</source>
        <translation>Tous les hommes sont libres pour la bataille.</translation>
    </message>
    <message>
        <source>Winter quarters</source>
        <translation>Quartiers d’hiver</translation>
    </message>
    <message>
        <source>Bread…</source>
        <translation>Vivres…</translation>
    </message>
    <message>
        <source>Pay your way, levy contributions or plunder.</source>
        <translation>Payer, lever des contributions ou piller.</translation>
    </message>
    <message>
        <source>Week by week: %1.</source>
        <translation>Semaine par semaine&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Walls: %1</source>
        <translation>Murs&#xa0;: %1</translation>
    </message>
    <message>
        <source>Victuals: %1</source>
        <translation>Vivres&#xa0;: %1</translation>
    </message>
    <message>
        <source>2D6</source>
        <translation>2D6</translation>
    </message>
    <message>
        <source>%1; it needs %2.</source>
        <translation>%1&#xa0;; il faut %2.</translation>
    </message>
    <message>
        <source>Blockade</source>
        <translation>Blocus</translation>
    </message>
    <message>
        <source>Weeks of his victuals eaten: %1. Deserters bring reports.</source>
        <translation>Semaines de ses vivres mangées&#xa0;: %1. Les déserteurs apportent des rapports.</translation>
    </message>
    <message>
        <source>Batter (breach %1)</source>
        <translation>Battre (brèche %1)</translation>
    </message>
    <message>
        <source>Damage to the walls: %1.</source>
        <translation>Dégâts aux murs&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Summon</source>
        <translation>Sommer</translation>
    </message>
    <message>
        <source>His men are prisoners. A refusal hardens him.</source>
        <translation>Ses hommes sont prisonniers. Un refus l’endurcit.</translation>
    </message>
    <message>
        <source>Offer terms</source>
        <translation>Offrir capitulation</translation>
    </message>
    <message>
        <source>His men march out to fight again.</source>
        <translation>Ses hommes sortent pour combattre encore.</translation>
    </message>
    <message>
        <source>Storm</source>
        <translation>Assaut</translation>
    </message>
    <message>
        <source>He will revictual at once, and mend his walls within two months.</source>
        <translation>Il se ravitaille aussitôt et répare ses murs en deux mois.</translation>
    </message>
    <message>
        <source>Hold out</source>
        <translation>Tenir</translation>
    </message>
    <message>
        <source>If he storms this week, he gets in %1 of the time. If he offers terms, your governor takes them %2 of the time.</source>
        <translation>S’il donne l’assaut cette semaine, il entre %1 du temps. S’il offre une capitulation, votre gouverneur l’accepte %2 du temps.</translation>
    </message>
    <message>
        <source>Sally</source>
        <translation>Sortie</translation>
    </message>
    <message>
        <source>It spoils his week if it succeeds, and costs %1% of the garrison if it fails.</source>
        <translation>Réussie, elle ruine sa semaine&#xa0;; manquée, elle coûte %1&#xa0;% de la garnison.</translation>
    </message>
    <message>
        <source>Ask for terms</source>
        <translation>Capituler</translation>
    </message>
    <message>
        <source>The place is his, and the garrison marches out to your nearest army.</source>
        <translation>La place est à lui, et la garnison rejoint votre armée la plus proche.</translation>
    </message>
    <message>
        <source>Pay your way</source>
        <translation>Payer son dû</translation>
    </message>
    <message>
        <source>Levy contributions</source>
        <translation>Lever des contributions</translation>
    </message>
    <message>
        <source>Plunder</source>
        <translation>Piller</translation>
    </message>
    <message>
        <source>Loyalty %1 a month, and %2 to a summons.</source>
        <translation>Loyauté %1 par mois, et %2 à une sommation.</translation>
    </message>
    <message>
        <source>As things stand, the country about %1 rises on your line in %2 of months.</source>
        <translation>En l’état, le pays de %1 se soulève sur votre ligne dans %2 des mois.</translation>
    </message>
    <message>
        <source>%1 (loyalty %2)</source>
        <translation>%1 (loyauté %2)</translation>
    </message>
    <message>
        <source>The siege of %1</source>
        <translation>Le siège de %1</translation>
    </message>
    <message>
        <source>The governor: %1.</source>
        <translation>Le gouverneur&#xa0;: %1.</translation>
    </message>
    <message>
        <source>The governor, %1: %2.</source>
        <translation>Le gouverneur, %1&#xa0;: %2.</translation>
    </message>
    <message>
        <source>After %1, %2. Your loss was %3 men, and his %4.</source>
        <translation>Après %1, %2. Vous avez perdu %3 hommes, et lui %4.</translation>
    </message>
    <message>
        <source>The garrison is %1 men.</source>
        <translation>La garnison compte %1 hommes.</translation>
    </message>
    <message>
        <source>It hopes for relief from %1.</source>
        <translation>Elle espère le secours de %1.</translation>
    </message>
    <message>
        <source>It has no hope of relief.</source>
        <translation>Elle n’espère aucun secours.</translation>
    </message>
    <message>
        <source>A scenario may give a centre walls and victuals of its own.</source>
        <translation>Un scénario peut donner à une place ses propres murs et vivres.</translation>
    </message>
    <message>
        <source>Add the weight of the train. An army must be supplied to batter. The chances are before this.</source>
        <translation>Ajoutez le poids du train. Il faut être ravitaillé pour battre les murs. Les chances sont données avant cela.</translation>
    </message>
    <message>
        <source>2D6, plus the rung of the besiegers to the garrison times its walls, the governor&apos;s pride and temper, and these.</source>
        <translation>2D6, plus l’échelon des assiégeants face à la garnison multipliée par ses murs, la fierté et le caractère du gouverneur, et ceci.</translation>
    </message>
    <message>
        <source>Rolled when he is first summoned. Bold takes 1 from a summons, and Cautious adds 1.</source>
        <translation>Lancé à la première sommation. Hardi retire 1, prudent ajoute 1.</translation>
    </message>
    <message>
        <source>2D6, plus the rung of the besiegers to the true garrison times its walls.</source>
        <translation>2D6, plus l’échelon des assiégeants face à la vraie garnison multipliée par ses murs.</translation>
    </message>
    <message>
        <source>2D6, less the besiegers&apos; rung. A sally that succeeds undoes the week&apos;s work.</source>
        <translation>2D6, moins l’échelon des assiégeants. Une sortie réussie ruine l’ouvrage de la semaine.</translation>
    </message>
    <message>
        <source>How an invader&apos;s army gets its bread, in the district where it ends the month.</source>
        <translation>Comment l’armée d’un envahisseur se nourrit, dans le district où elle finit le mois.</translation>
    </message>
    <message>
        <source>Quarters may be taken from November to February. Spring comes in March.</source>
        <translation>On prend ses quartiers de novembre à février. Le printemps vient en mars.</translation>
    </message>
    <message>
        <source>Places taken by siege: %1, of which within a month %2, by storm %3.</source>
        <translation>Places prises par siège&#xa0;: %1, dont en un mois %2, d’assaut %3.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln week(s)</source>
        <translation>
            <numerusform>%Ln semaine</numerusform>
            <numerusform>%Ln semaines</numerusform>
        </translation>
    </message>
    <message>
        <source>--%1 needs an equals sign, as in --column men=Figures or --word Lobsters=pistols:superior.</source>
        <translation>--%1 demande un signe égal, comme dans --column men=Figures ou --word Lobsters=pistols:superior.</translation>
    </message>
    <message>
        <source>%1 is no workbook, so it has no sheets.</source>
        <translation>%1 n’est pas un classeur et n’a pas de feuilles.</translation>
    </message>
    <message>
        <source>%1: choose one of its sheets with --sheet: %2.</source>
        <translation>%1&#xa0;: choisissez une de ses feuilles avec --sheet&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Columns left out: %1.</source>
        <translation>Colonnes ignorées&#xa0;: %1.</translation>
    </message>
    <message>
        <source>What a word of yours means.</source>
        <translation>Ce que veut dire un de vos mots.</translation>
    </message>
    <message>
        <source>The men to a figure or a base.</source>
        <translation>Les hommes par figurine ou par socle.</translation>
    </message>
    <message>
        <source>The sheet of a workbook.</source>
        <translation>La feuille d’un classeur.</translation>
    </message>
    <message>
        <source>The period whose words the roster uses: a bundled name, or a file.</source>
        <translation>L’époque dont la liste emploie les mots&#xa0;: un nom fourni ou un fichier.</translation>
    </message>
    <message>
        <source>For a briefing, the profile of your table: a bundled name, or a file.</source>
        <translation>Pour des instructions, le profil de votre table&#xa0;: un nom fourni ou un fichier.</translation>
    </message>
    <message>
        <source>Read a roster from a .csv, .xlsx or .ods file.</source>
        <translation>Lire une liste dans un fichier .csv, .xlsx ou .ods.</translation>
    </message>
    <message>
        <source>%1 is in Excel&apos;s old format. Save it as .xlsx, or copy and paste its cells.</source>
        <translation>%1 est à l’ancien format d’Excel. Enregistrez-le en .xlsx, ou copiez et collez ses cellules.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>No tile</source>
        <translation>Pas de tuile</translation>
    </message>
    <message>
        <source>Tile %1</source>
        <translation>Tuile %1</translation>
    </message>
    <message>
        <source>%1 (hexes: %2)</source>
        <translation>%1 (hexagones&#xa0;: %2)</translation>
    </message>
    <message>
        <source>%1 has more than %2 different tiles.</source>
        <translation>%1 a plus de %2 tuiles différentes.</translation>
    </message>
    <message>
        <source>What terrain is each tile?</source>
        <translation>Quel terrain est chaque tuile&#xa0;?</translation>
    </message>
    <message>
        <source>Won: %1</source>
        <translation>Gagnée&#xa0;: %1</translation>
    </message>
    <message>
        <source>Lost: %1</source>
        <translation>Perdue&#xa0;: %1</translation>
    </message>
    <message>
        <source>Your table is %1 × %2 %3, and all measures are in those.</source>
        <translation>Votre table mesure %1 × %2 %3, et toutes les mesures sont dans cette unité.</translation>
    </message>
    <message>
        <source>Labels to cut out</source>
        <translation>Étiquettes à découper</translation>
    </message>
    <message>
        <source>Corps</source>
        <translation>Corps</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Taille</translation>
    </message>
    <message>
        <source>At the end</source>
        <translation>À la fin</translation>
    </message>
    <message>
        <source>Whoever holds the field gains %1 of loyalty in %2, which stands at %3.</source>
        <translation>Qui garde le terrain gagne %1 de loyauté à %2, qui en est à %3.</translation>
    </message>
    <message>
        <source>The siege ends if the besieger is beaten.</source>
        <translation>Le siège prend fin si l’assiégeant est battu.</translation>
    </message>
    <message>
        <source>If you lose, you must fall back.</source>
        <translation>Si vous perdez, vous devrez vous replier.</translation>
    </message>
    <message>
        <source>If you lose, you have nowhere to fall back to.</source>
        <translation>Si vous perdez, vous n’avez nulle part où vous replier.</translation>
    </message>
    <message>
        <source>His host is destroyed if it is left with less than %1% of its greatest strength.</source>
        <translation>Son ost est détruit s’il lui reste moins de %1&#xa0;% de son plus fort effectif.</translation>
    </message>
    <message>
        <source>A defeat costs you a victory point.</source>
        <translation>Une défaite vous coûte un point de victoire.</translation>
    </message>
    <message>
        <source>What is at stake</source>
        <translation>L’enjeu</translation>
    </message>
    <message>
        <source>The orders of %1</source>
        <translation>Les ordres de %1</translation>
    </message>
    <message>
        <source>His temper: %1</source>
        <translation>Son caractère&#xa0;: %1</translation>
    </message>
    <message>
        <source>His temper is not yet known</source>
        <translation>Son caractère est encore inconnu</translation>
    </message>
    <message>
        <source>His plan</source>
        <translation>Son plan</translation>
    </message>
    <message>
        <source>When you have deployed, roll 1D6 and add %1 for the odds and his temper. On one wing, he attacks with the stronger, and the other corps hold.</source>
        <translation>Une fois déployé, lancez 1D6 et ajoutez %1 pour le rapport de forces et son caractère. Sur une aile, il attaque avec la plus forte, et les autres corps tiennent.</translation>
    </message>
    <message>
        <source>Each corps, each turn</source>
        <translation>Chaque corps, à chaque tour</translation>
    </message>
    <message>
        <source>The battle is too large for your units, so both sides are scaled down: %1 men stand where %2 usually do.</source>
        <translation>La bataille est trop grande pour vos unités, aussi les deux camps sont réduits&#xa0;: %1 hommes là où il y en a d’ordinaire %2.</translation>
    </message>
    <message>
        <source>Even so there are more kinds of troops than you have units, and you will need stand-ins.</source>
        <translation>Même ainsi, il y a plus de sortes de troupes que vous n’avez d’unités&#xa0;: il vous faudra des remplaçants.</translation>
    </message>
    <message>
        <source>From a file…</source>
        <translation>D’un fichier…</translation>
    </message>
    <message>
        <source>A period</source>
        <translation>Une époque</translation>
    </message>
    <message>
        <source>Periods (*.toml)</source>
        <translation>Époques (*.toml)</translation>
    </message>
    <message>
        <source>Start a game. SCENARIO is a bundled name, such as zell, a file, or a generated country, such as country:7 or country:7:invasion:horse-and-musket.</source>
        <translation>Commencer une partie. SCENARIO est un nom fourni, comme zell, un fichier, ou un pays engendré, comme country:7 ou country:7:invasion:horse-and-musket.</translation>
    </message>
    <message>
        <source>Write the diary as a web site, into the folder that -o names.</source>
        <translation>Écrire le journal en site web, dans le dossier que nomme -o.</translation>
    </message>
    <message>
        <source>--site is for the diary of a whole campaign.</source>
        <translation>--site s’applique au journal d’une campagne entière.</translation>
    </message>
    <message>
        <source>a Tiled map of %1 by %2 hexes</source>
        <translation>une carte Tiled de %1 sur %2 hexagones</translation>
    </message>
    <message numerus="yes">
        <source>%Ln event(s)</source>
        <translation>
            <numerusform>%Ln événement</numerusform>
            <numerusform>%Ln événements</numerusform>
        </translation>
    </message>
    <message>
        <source>Close it, and lose what you have typed?</source>
        <translation>Fermer, et perdre ce que vous avez saisi&#xa0;?</translation>
    </message>
    <message>
        <source>Lose the changes</source>
        <translation>Perdre les modifications</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Ligne %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>%1 men</source>
        <translation>%1 hommes</translation>
    </message>
    <message>
        <source>%1 loyalty in %2</source>
        <translation>%1 de loyauté à %2</translation>
    </message>
    <message>
        <source>%1 damage to the walls</source>
        <translation>%1 de dégâts aux murs</translation>
    </message>
    <message>
        <source>%1 seasoning for %2</source>
        <translation>%1 d’expérience pour %2</translation>
    </message>
    <message>
        <source>%1 is wounded</source>
        <translation>%1 est blessé</translation>
    </message>
    <message>
        <source>no effect</source>
        <translation>aucun effet</translation>
    </message>
    <message>
        <source>Seasoning: %1</source>
        <translation>Expérience&#xa0;: %1</translation>
    </message>
    <message>
        <source>near %1</source>
        <translation>près de %1</translation>
    </message>
    <message>
        <source>Roll 1D6.</source>
        <translation>Lancez 1D6.</translation>
    </message>
    <message>
        <source>Roll 1D6, %1 for his temper.</source>
        <translation>Lancez 1D6, %1 pour son tempérament.</translation>
    </message>
    <message>
        <source>Where an order leaves you a choice, take the one that is best for him.</source>
        <translation>Quand un ordre vous laisse le choix, prenez le meilleur pour lui.</translation>
    </message>
    <message>
        <source>%1 against %2, %3</source>
        <translation>%1 contre %2, %3</translation>
    </message>
    <message>
        <source>The field at the end of the day. %1&apos;s army is in blue, and began at the bottom.</source>
        <translation>Le champ de bataille à la fin de la journée. L’armée de %1 est en bleu, et partait du bas.</translation>
    </message>
    <message>
        <source>The army of %1</source>
        <translation>L’armée de %1</translation>
    </message>
    <message>
        <source>Appendix: the full record</source>
        <translation>Annexe&#xa0;: le relevé complet</translation>
    </message>
    <message>
        <source>Governor of %1</source>
        <translation>Gouverneur de %1</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>Fought a drawn battle %1</source>
        <translation>Livra une bataille indécise %1</translation>
    </message>
    <message>
        <source>Won a battle %1</source>
        <translation>Vainqueur %1</translation>
    </message>
    <message>
        <source>Was beaten %1</source>
        <translation>Battu %1</translation>
    </message>
    <message>
        <source>Took %1</source>
        <translation>Prit %1</translation>
    </message>
    <message>
        <source>Wounded %1</source>
        <translation>Blessé %1</translation>
    </message>
    <message>
        <source>Taken prisoner %1</source>
        <translation>Fait prisonnier %1</translation>
    </message>
    <message>
        <source>Killed %1</source>
        <translation>Tué %1</translation>
    </message>
    <message>
        <source>Gave up %1 on terms</source>
        <translation>Rendit %1 par capitulation</translation>
    </message>
    <message>
        <source>Exchanged for %1</source>
        <translation>Échangé contre %1</translation>
    </message>
    <message>
        <source>Ransomed</source>
        <translation>Libéré contre rançon</translation>
    </message>
    <message>
        <source>Promoted</source>
        <translation>Promu</translation>
    </message>
    <message>
        <source>Succeeded %1</source>
        <translation>Succéda à %1</translation>
    </message>
    <message>
        <source>His character is not yet known</source>
        <translation>Son caractère n’est pas encore connu</translation>
    </message>
    <message>
        <source>Now %1</source>
        <translation>Actuellement %1</translation>
    </message>
    <message>
        <source>The arms of %1</source>
        <translation>Les armes de %1</translation>
    </message>
    <message>
        <source>Colonels</source>
        <translation>Colonels</translation>
    </message>
    <message>
        <source>Colours taken</source>
        <translation>Drapeaux pris</translation>
    </message>
    <message>
        <source>and lost</source>
        <translation>et perdus</translation>
    </message>
    <message>
        <source>Officers and regiments</source>
        <translation>Officiers et régiments</translation>
    </message>
    <message>
        <source>With the army</source>
        <translation>À l’armée</translation>
    </message>
    <message>
        <source>With the enemy</source>
        <translation>Chez l’ennemi</translation>
    </message>
    <message>
        <source>The map in a past month</source>
        <translation>La carte d’un mois passé</translation>
    </message>
    <message numerus="yes">
        <source>%Ln man/men</source>
        <translation>
            <numerusform>%Ln homme</numerusform>
            <numerusform>%Ln hommes</numerusform>
        </translation>
    </message>
    <message>
        <source>north of %1</source>
        <translation>au nord de %1</translation>
    </message>
    <message>
        <source>north-east of %1</source>
        <translation>au nord-est de %1</translation>
    </message>
    <message>
        <source>east of %1</source>
        <translation>à l’est de %1</translation>
    </message>
    <message>
        <source>south-east of %1</source>
        <translation>au sud-est de %1</translation>
    </message>
    <message>
        <source>south of %1</source>
        <translation>au sud de %1</translation>
    </message>
    <message>
        <source>south-west of %1</source>
        <translation>au sud-ouest de %1</translation>
    </message>
    <message>
        <source>west of %1</source>
        <translation>à l’ouest de %1</translation>
    </message>
    <message>
        <source>north-west of %1</source>
        <translation>au nord-ouest de %1</translation>
    </message>
    <message>
        <source>among the hedges %1</source>
        <translation>dans le bocage %1</translation>
    </message>
    <message>
        <source>into the farmland %1</source>
        <translation>vers le bocage %1</translation>
    </message>
    <message>
        <source>in the woods %1</source>
        <translation>dans les bois %1</translation>
    </message>
    <message>
        <source>into the woods %1</source>
        <translation>vers les bois %1</translation>
    </message>
    <message>
        <source>in the hills %1</source>
        <translation>dans les collines %1</translation>
    </message>
    <message>
        <source>into the hills %1</source>
        <translation>vers les collines %1</translation>
    </message>
    <message>
        <source>in the marshes %1</source>
        <translation>dans les marais %1</translation>
    </message>
    <message>
        <source>into the marshes %1</source>
        <translation>vers les marais %1</translation>
    </message>
    <message>
        <source>in the mountains %1</source>
        <translation>dans les montagnes %1</translation>
    </message>
    <message>
        <source>into the mountains %1</source>
        <translation>vers les montagnes %1</translation>
    </message>
    <message>
        <source>in the open country %1</source>
        <translation>dans la plaine %1</translation>
    </message>
    <message>
        <source>into the open country %1</source>
        <translation>vers la plaine %1</translation>
    </message>
    <message>
        <source>to %1</source>
        <comment>of a march</comment>
        <translation>sur %1</translation>
    </message>
    <message>
        <source>at %1</source>
        <translation>à %1</translation>
    </message>
    <message>
        <source>Rash and cool count for pursuit, loved and timid for morale, careful and careless for sickness, stubborn, venal and persuasive for a summons, lucky and reckless for his own fortune, and punctual and dilatory for orders from afar. A 1 says who may have the trait.</source>
        <translation>Fougueux et de sang-froid comptent pour la poursuite, aimé et timoré pour le moral, soucieux ou non pour la maladie, opiniâtre, vénal et persuasif pour une sommation, chanceux et téméraire pour son propre sort, ponctuel et lent pour les ordres venus de loin. Un 1 dit qui peut avoir le trait.</translation>
    </message>
    <message>
        <source>Only the beaten are taken. On the other side, that is a wound.</source>
        <translation>Seuls les vaincus sont pris. Dans l’autre camp, c’est une blessure.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln model(s)</source>
        <translation>
            <numerusform>%Ln pièce</numerusform>
            <numerusform>%Ln pièces</numerusform>
        </translation>
    </message>
    <message>
        <source>On the table you have %1 men to every 100 of his, where the truth is %2. Horse are %3 of your army and %4 of his, with the true shares in brackets.</source>
        <translation>Sur la table, vous avez %1 hommes pour 100 des siens, contre %2 en vérité. La cavalerie fait %3 de votre armée et %4 de la sienne, les parts réelles étant entre parenthèses.</translation>
    </message>
    <message numerus="yes">
        <source>Led his men in %Ln battle(s)</source>
        <translation>
            <numerusform>Mena ses hommes dans %Ln bataille</numerusform>
            <numerusform>Mena ses hommes dans %Ln batailles</numerusform>
        </translation>
    </message>
    <message>
        <source>his own regiment</source>
        <translation>son propre régiment</translation>
    </message>
    <message>
        <source>Colonel %1</source>
        <translation>le colonel %1</translation>
    </message>
    <message>
        <source>An enemy centre. ★ is an objective</source>
        <translation>Un centre ennemi. ★&#xa0;: un objectif</translation>
    </message>
    <message>
        <source>It is wintering here.</source>
        <translation>On hiverne ici.</translation>
    </message>
    <message>
        <source>Recruits fill %1% of the gaps each month. As soon as every army is in quarters, the months pass until something happens.</source>
        <translation>Des recrues comblent chaque mois %1&#xa0;% des vides. Dès que toutes les armées sont en quartiers, les mois passent jusqu’à ce qu’il arrive quelque chose.</translation>
    </message>
    <message>
        <source>Your armies march in blue, scouts dotted, and hosts in red. A large burst is a battle.</source>
        <translation>Vos armées marchent en bleu, les éclaireurs en pointillé et les osts en rouge. Un grand éclat marque une bataille.</translation>
    </message>
    <message>
        <source>You cannot batter without guns and a line of supply.</source>
        <translation>Vous ne pouvez battre les murs sans canons ni ligne de ravitaillement.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln battle(s)</source>
        <translation>
            <numerusform>%Ln bataille</numerusform>
            <numerusform>%Ln batailles</numerusform>
        </translation>
    </message>
    <message>
        <source>If it is a regiment, give it a type and men.</source>
        <translation>Si c’est un régiment, donnez-lui un type et un effectif.</translation>
    </message>
    <message>
        <source>Line %1 heads a corps: %2.</source>
        <translation>La ligne %1 est l’en-tête d’un corps&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Line %1 was skipped, because it is hidden: %2.</source>
        <translation>La ligne %1 a été ignorée, car elle est masquée&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Line %1 was skipped, because it has only one text: %2.</source>
        <translation>La ligne %1 a été ignorée, car elle ne contient qu’un texte&#xa0;: %2.</translation>
    </message>
    <message>
        <source>A hidden column was read: %1.</source>
        <translation>Une colonne masquée a été lue&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Its strengths were multiplied by %1.</source>
        <translation>Ses effectifs ont été multipliés par %1.</translation>
    </message>
    <message>
        <source>%1 is no longer part of the site, but cannot be removed: %2.</source>
        <translation>%1 ne fait plus partie du site, mais ne peut pas être supprimé&#xa0;: %2.</translation>
    </message>
    <message>
        <source>it is read-only</source>
        <translation>il est en lecture seule</translation>
    </message>
    <message>
        <source>There is no display for the window. %1 --help lists what works without one.</source>
        <translation>Aucun affichage n’est disponible pour la fenêtre. %1 --help indique ce qui fonctionne sans.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is neither a command nor a saved game. %2 --help lists the commands.</source>
        <translation>«&#xa0;%1&#xa0;» n’est ni une commande ni une partie enregistrée. %2 --help énumère les commandes.</translation>
    </message>
    <message>
        <source>%1 holds files that are not a site of Scoutmaster&apos;s. Name another folder, or add --force to write among them.</source>
        <translation>%1 contient des fichiers qui ne sont pas un site de Scoutmaster. Indiquez un autre dossier, ou ajoutez --force pour écrire parmi eux.</translation>
    </message>
    <message>
        <source>%1 is a picture in %2, which this build cannot read. Save it as PNG or JPEG.</source>
        <translation>%1 est une image au format %2, que cette version ne sait pas lire. Enregistrez-la en PNG ou en JPEG.</translation>
    </message>
    <message>
        <source>another program has it open</source>
        <translation>un autre programme a ouvert ce fichier</translation>
    </message>
    <message>
        <source>%1 has joined %2.</source>
        <translation>%1 a rejoint %2.</translation>
    </message>
    <message>
        <source>%1: destroyed.</source>
        <translation>%1&#xa0;: ost détruit.</translation>
    </message>
    <message>
        <source>Write the site even into a folder that holds other files.</source>
        <translation>Écrire le site même dans un dossier qui contient d’autres fichiers.</translation>
    </message>
    <message>
        <source>While a host is on its way, a search does not add for earlier hosts.</source>
        <translation>Tant qu’un ost est en route, la fouille n’ajoute rien pour les osts précédents.</translation>
    </message>
    <message>
        <source>A host that ends its march in a centre that is not its own is always seen.</source>
        <translation>Un ost qui finit sa marche dans un centre qui n’est pas le sien est toujours vu.</translation>
    </message>
    <message>
        <source>Hosts: %1, of which found by a search %2. Searches: %3, of which found a host %4. Times that touch was lost: %5.</source>
        <translation>Osts&#xa0;: %1, dont trouvés par une fouille %2. Fouilles&#xa0;: %3, dont fructueuses %4. Contact perdu&#xa0;: %5 fois.</translation>
    </message>
    <message>
        <source>%1: %2 was at %3, where the chance was %4.</source>
        <translation>%1&#xa0;: %2 était à %3, où la chance était de %4.</translation>
    </message>
    <message>
        <source>What you believed, and where he was</source>
        <translation>Ce que vous croyiez, et où il était</translation>
    </message>
    <message>
        <source>The shields are where he might have been. The purple arrow and ring are the truth.</source>
        <translation>Les écus montrent où il pouvait être. La flèche et l’anneau violets disent la vérité.</translation>
    </message>
    <message>
        <source>The marches that you did not see are in purple.</source>
        <translation>Les marches que vous n’avez pas vues sont en violet.</translation>
    </message>
    <message>
        <source>The sealed dice</source>
        <translation>Les dés secrets</translation>
    </message>
    <message>
        <source>What the enemy thought, and where he went</source>
        <translation>Ce que pensait l’ennemi, et où il est allé</translation>
    </message>
    <message>
        <source>Nothing has been sealed.</source>
        <translation>Rien n’a été tenu secret.</translation>
    </message>
    <message>
        <source>A trail</source>
        <translation>Une piste</translation>
    </message>
    <message>
        <source>Only a rumour: the bridge is clear, and the army will lose only about {wastage}% a month. But the red arrow says that a host is on its way, and markers gather along its road. Unless you find it, it strikes in {due}, whole and by surprise.</source>
        <translation>Une simple rumeur&#xa0;: le pont est libre, et l’armée ne perdra qu’environ {wastage}&#xa0;% par mois. Mais la flèche rouge annonce un ost en route, et les marqueurs s’amassent sur son chemin. Si vous ne le trouvez pas, il frappera ({due}), au complet et par surprise.</translation>
    </message>
    <message>
        <source>The scouts still have points. Drag them onto the stack in the forest.</source>
        <translation>Les éclaireurs ont encore des points. Faites-les glisser sur la pile dans la forêt.</translation>
    </message>
    <message>
        <source>Found early</source>
        <translation>Trouvé à temps</translation>
    </message>
    <message>
        <source>It is von Steindorf, and your scouts have caught him still mustering, with only {datum} men on paper. They put him at {estimate}, on {reports}. Now he turns on them.</source>
        <translation>C’est von Steindorf, que vos éclaireurs ont surpris en plein rassemblement, avec seulement {datum} hommes sur le papier. Ils l’estiment à {estimate}, sur {reports}. Il se retourne contre eux.</translation>
    </message>
    <message>
        <source>Touch is lost</source>
        <translation>Le contact est perdu</translation>
    </message>
    <message>
        <source>He moved first, and has slipped out of sight. His faded counter is where you last saw him. He is behind one of the shields, and each shows its true chance. Left alone, he may come out of the fog where you least want him.</source>
        <translation>Il a bougé le premier et s’est dérobé. Son pion pâli reste là où vous l’avez vu en dernier. Il est derrière l’un des écus, et chacun montre sa vraie chance. Laissé en paix, il peut sortir du brouillard là où vous le voulez le moins.</translation>
    </message>
    <message>
        <source>Drag the scouts onto the shield with the best chance.</source>
        <translation>Faites glisser les éclaireurs sur l’écu qui a la meilleure chance.</translation>
    </message>
    <message>
        <source>There he is again. You have {own} men, and he has {band}. Reach him with two points unspent, and you may fall on him before the next draft. Or approach as usual, and skirmish for reports while he grows. The council of war will give the chance of each.</source>
        <translation>Le revoilà. Vous avez {own} hommes, et lui {band}. Atteignez-le avec deux points de reste, et vous pourrez fondre sur lui avant le prochain renfort. Ou approchez comme d’ordinaire, et escarmouchez pour des rapports tandis qu’il grossit. Le conseil de guerre donnera les chances de chaque parti.</translation>
    </message>
    <message>
        <source>Clear %1</source>
        <translation>Nettoyer %1</translation>
    </message>
    <message>
        <source>%1 clears %2</source>
        <translation>%1 nettoie %2</translation>
    </message>
    <message>
        <source>A host, by %1</source>
        <translation>Un ost, d’ici %1</translation>
    </message>
    <message>
        <source>raiders</source>
        <translation>partisans</translation>
    </message>
    <message>
        <source>%1?</source>
        <translation>%1&#xa0;?</translation>
    </message>
    <message>
        <source>Raiders: %1. There is no host behind them, and a search clears them.</source>
        <translation>Partisans&#xa0;: %1. Ils ne cachent aucun ost, et une fouille les disperse.</translation>
    </message>
    <message>
        <source>The chance is %1 that the host of %2 is here.</source>
        <translation>Il y a %1 de chances que l’ost mené par %2 soit ici.</translation>
    </message>
    <message>
        <source>%1 was last seen at %2, in %3.</source>
        <translation>%1 a été vu pour la dernière fois à %2 (%3).</translation>
    </message>
    <message>
        <source>He can only be at %1.</source>
        <translation>Il ne peut être qu’à %1.</translation>
    </message>
    <message>
        <source>A host is on its way from %1 toward %2. Unless it is found, it will strike in %3.</source>
        <translation>Un ost est en route depuis %1 vers %2. S’il n’est pas trouvé, il frappera (%3).</translation>
    </message>
    <message>
        <source>Where a lost host may be</source>
        <translation>Où peut être un ost perdu</translation>
    </message>
    <message>
        <source>Raiders</source>
        <translation>Partisans</translation>
    </message>
    <message>
        <source>Prisoners say that he is making for %1.</source>
        <translation>Des prisonniers disent qu’il marche sur %1.</translation>
    </message>
    <message>
        <source>Raiders prey on the line.</source>
        <translation>Des partisans harcèlent la ligne.</translation>
    </message>
    <message>
        <source>A decisive victory also needs more points than your own and the neutral centres are worth.</source>
        <translation>Une victoire décisive demande aussi plus de points que n’en valent vos centres et les centres neutres.</translation>
    </message>
    <message>
        <source>%1 centres</source>
        <translation>%1 centres</translation>
    </message>
    <message>
        <source>It is %1.</source>
        <translation>Nous sommes en %1.</translation>
    </message>
    <message>
        <source>Your general %1 has %2 men at %3.</source>
        <translation>Votre général %1 a %2 hommes à %3.</translation>
    </message>
    <message>
        <source>Your %1 armies have %2 men.</source>
        <translation>Vos %1 armées comptent %2 hommes.</translation>
    </message>
    <message>
        <source>You hold %1.</source>
        <translation>Vous tenez %1.</translation>
    </message>
    <message>
        <source>The enemy holds %1.</source>
        <translation>L’ennemi tient %1.</translation>
    </message>
    <message>
        <source>Neither side holds %1.</source>
        <translation>Aucun camp ne tient %1.</translation>
    </message>
    <message>
        <source>No host of his has yet been found.</source>
        <translation>Aucun de ses osts n’a encore été trouvé.</translation>
    </message>
    <message>
        <source>He has %1 hosts in the field.</source>
        <translation>Il a %1 osts en campagne.</translation>
    </message>
    <message>
        <source>His general %1 is at %2.</source>
        <translation>Son général %1 est à %2.</translation>
    </message>
    <message>
        <source>Hold %1 at the end of %2. The map marks each objective with a star.</source>
        <translation>Tenez %1 fin %2. La carte marque chaque objectif d’une étoile.</translation>
    </message>
    <message>
        <source>Hold centres worth %1 at the end of %2. You begin with %3. Destroying every host that he sends wins at once.</source>
        <translation>Tenez des centres valant %1 fin %2. Vous commencez avec %3. Détruire tous les osts qu’il envoie donne aussitôt la victoire.</translation>
    </message>
    <message>
        <source>The victory is decisive if every host in the field has lost its last battle.</source>
        <translation>La victoire est décisive si chaque ost en campagne a perdu sa dernière bataille.</translation>
    </message>
    <message>
        <source>A decisive victory takes %1.</source>
        <translation>Une victoire décisive demande %1.</translation>
    </message>
    <message>
        <source>All but one of the objectives is a draw.</source>
        <translation>Tous les objectifs sauf un donnent une partie nulle.</translation>
    </message>
    <message>
        <source>A draw takes %1.</source>
        <translation>Une partie nulle en demande %1.</translation>
    </message>
    <message>
        <source>With no more than %1, the defeat is decisive.</source>
        <translation>Avec %1 au plus, la défaite est décisive.</translation>
    </message>
    <message>
        <source>Each battle lost costs a point.</source>
        <translation>Chaque bataille perdue coûte un point.</translation>
    </message>
    <message>
        <source>You lose at once with your last army.</source>
        <translation>Vous perdez aussitôt avec votre dernière armée.</translation>
    </message>
    <message>
        <source>You lose at once with your last army, or with a capital (%1).</source>
        <translation>Vous perdez aussitôt avec votre dernière armée, ou avec une capitale (%1).</translation>
    </message>
    <message>
        <source>The situation</source>
        <translation>La situation</translation>
    </message>
    <message>
        <source>The aim</source>
        <translation>Le but</translation>
    </message>
    <message>
        <source>The terms</source>
        <translation>Les conditions</translation>
    </message>
    <message>
        <source>Let him pass</source>
        <translation>Le laisser passer</translation>
    </message>
    <message>
        <source>Intercept (%1)</source>
        <translation>Intercepter (%1)</translation>
    </message>
    <message>
        <source>If you are in time, he must give way, and lose his stragglers.</source>
        <translation>Si vous arrivez à temps, il doit céder le terrain et perd ses traînards.</translation>
    </message>
    <message>
        <source>If you are in time, his march ends there, in contact at Near range.</source>
        <translation>Si vous arrivez à temps, sa marche s’arrête là, au contact à distance moyenne.</translation>
    </message>
    <message>
        <source>%1 may try to intercept you at %2, with a chance of %3.</source>
        <translation>%1 peut tenter de vous intercepter à %2, avec %3 de chances.</translation>
    </message>
    <message>
        <source>%1 sick cannot be replaced until it has rested a month in quarters.</source>
        <translation>%1 malades ne pourront être remplacés qu’après un mois de repos en quartiers.</translation>
    </message>
    <message>
        <source>If you draw off from %1 this month, you lose up to %2 of loyalty in %3.</source>
        <translation>Si vous vous éloignez de %1 ce mois-ci, vous perdez jusqu’à %2 de loyauté à %3.</translation>
    </message>
    <message>
        <source>Add the full record as an appendix.</source>
        <translation>Ajouter le relevé complet en annexe.</translation>
    </message>
    <message>
        <source>Add the full record and the dice as an appendix.</source>
        <translation>Ajouter le relevé complet et les dés en annexe.</translation>
    </message>
    <message>
        <source>It has, with %1 in garrisons</source>
        <translation>Elle a, dont %1 en garnison</translation>
    </message>
    <message>
        <source>The full record</source>
        <translation>Le relevé complet</translation>
    </message>
    <message>
        <source>Month %1 of %2</source>
        <translation>Mois %1 sur %2</translation>
    </message>
    <message>
        <source>The month so far</source>
        <translation>Le mois jusqu’ici</translation>
    </message>
    <message>
        <source>A true relation of the war</source>
        <translation>Relation véritable de la guerre</translation>
    </message>
    <message>
        <source>now %1</source>
        <translation>désormais %1</translation>
    </message>
    <message>
        <source>None has changed.</source>
        <translation>Aucun n’a changé.</translation>
    </message>
    <message>
        <source>The centres that changed</source>
        <translation>Les centres qui ont changé</translation>
    </message>
    <message>
        <source>Both armies held their ground, and his choices have shown him to be Steady. Reports, ground and range all carry over to next month. Press “All of it, with the dice”, under the news, to see every roll.</source>
        <translation>Les deux armées ont tenu leur terrain, et ses choix l’ont révélé Posé. Rapports, terrain et distance sont conservés le mois suivant. Appuyez sur «&#xa0;Tout, avec les dés&#xa0;», sous les nouvelles, pour voir chaque jet.</translation>
    </message>
    <message>
        <source>the bridge|at the bridge|to the bridge|from the bridge</source>
        <translation>le pont|au pont|jusqu’au pont|du pont</translation>
    </message>
    <message>
        <source>the woods|in the woods|into the woods|from the woods</source>
        <translation>les bois|dans les bois|jusqu’aux bois|des bois</translation>
    </message>
    <message>
        <source>the hills|in the hills|into the hills|from the hills</source>
        <translation>les collines|dans les collines|jusqu’aux collines|des collines</translation>
    </message>
    <message>
        <source>the marshes|in the marshes|into the marshes|from the marshes</source>
        <translation>les marais|dans les marais|jusqu’aux marais|des marais</translation>
    </message>
    <message>
        <source>the mountains|in the mountains|into the mountains|from the mountains</source>
        <translation>les montagnes|dans les montagnes|jusqu’aux montagnes|des montagnes</translation>
    </message>
    <message>
        <source>the road|on the road|to the road|from the road</source>
        <translation>la route|sur la route|jusqu’à la route|de la route</translation>
    </message>
    <message>
        <source>the fields|in the fields|into the fields|from the fields</source>
        <translation>les champs|dans les champs|jusqu’aux champs|des champs</translation>
    </message>
    <message>
        <source>His strength is not known</source>
        <translation>Sa force est inconnue</translation>
    </message>
    <message>
        <source>Fresh</source>
        <translation>Fraîche</translation>
    </message>
    <message>
        <source>Broken</source>
        <translation>Rompue</translation>
    </message>
    <message>
        <source>In good heart</source>
        <translation>Pleine d’allant</translation>
    </message>
    <message>
        <source>Holding firm</source>
        <translation>Tient bon</translation>
    </message>
    <message>
        <source>Hard pressed</source>
        <translation>Durement pressée</translation>
    </message>
    <message>
        <source>Wavering</source>
        <translation>Chancelante</translation>
    </message>
    <message>
        <source>About to break</source>
        <translation>Près de rompre</translation>
    </message>
    <message>
        <source>%1: %2 of %3.</source>
        <translation>%1&#xa0;: %2 sur %3.</translation>
    </message>
    <message>
        <source>Regiments that stand shoulder to shoulder go together for one order. Yellow squares show where they can get to. In your own battles you may drag further, and they will keep on toward that goal in later bounds.</source>
        <translation>Les régiments placés coude à coude avancent ensemble pour un seul ordre. Les cases jaunes montrent jusqu’où ils peuvent aller. Dans vos propres batailles, vous pourrez les tirer plus loin&#xa0;: ils continueront vers ce but aux séquences suivantes.</translation>
    </message>
    <message>
        <source>Double-click the Blue Foot to take the whole line, and drag it forward to a yellow square.</source>
        <translation>Double-cliquez sur Blue Foot pour saisir toute la ligne, et tirez-la vers l’avant sur une case jaune.</translation>
    </message>
    <message>
        <source>End the move</source>
        <translation>Finir le tour</translation>
    </message>
    <message>
        <source>Until something happens</source>
        <translation>Jusqu’au prochain événement</translation>
    </message>
    <message>
        <source>Your troops keep on toward their goals, move after move, until there is musketry, a charge or a choice to make. The key is U.</source>
        <translation>Vos troupes continuent vers leurs buts, tour après tour, jusqu’à une mousquetade, une charge ou un choix à faire. La touche est U.</translation>
    </message>
    <message>
        <source>March there</source>
        <translation>Marcher jusque-là</translation>
    </message>
    <message>
        <source>They go as far as they can now, and keep on in later moves.</source>
        <translation>Ils vont maintenant aussi loin qu’ils peuvent, et continuent aux tours suivants.</translation>
    </message>
    <message>
        <source>Attack %1</source>
        <translation>Attaquer %1</translation>
    </message>
    <message>
        <source>They go on until they bear on him.</source>
        <translation>Ils avancent jusqu’à l’avoir sous leur feu.</translation>
    </message>
    <message>
        <source>They follow him, and charge as soon as they can.</source>
        <translation>Ils le suivent, et chargent dès qu’ils le peuvent.</translation>
    </message>
    <message>
        <source>One regiment goes at him. The rest keep their places beside it, and charge when the odds are good.</source>
        <translation>Un régiment marche sur lui. Les autres gardent leur place à ses côtés, et chargent quand les chances sont bonnes.</translation>
    </message>
    <message>
        <source>%1 charges at once.</source>
        <translation>%1 charge aussitôt.</translation>
    </message>
    <message>
        <source>The dice can play only the scenario&apos;s enemy.</source>
        <translation>Les dés ne peuvent jouer que l’ennemi du scénario.</translation>
    </message>
    <message>
        <source>--own and --enemy are for campaigns.</source>
        <translation>--own et --enemy sont réservés aux campagnes.</translation>
    </message>
    <message>
        <source>No person can play in a simulation.</source>
        <translation>Personne ne peut jouer dans une simulation.</translation>
    </message>
    <message>
        <source>Only in a game between two generals.</source>
        <translation>Seulement dans une partie entre deux généraux.</translation>
    </message>
    <message>
        <source>%1 (ability %2), %3</source>
        <translation>%1 (valeur %2), armée %3</translation>
    </message>
    <message>
        <source>%2 gains %1% more men</source>
        <translation>%2 gagne %1&#xa0;% d’hommes en plus</translation>
    </message>
    <message>
        <source>%2 loses %1% of his men</source>
        <translation>%2 perd %1&#xa0;% de ses hommes</translation>
    </message>
    <message>
        <source>you gain %1 on the strength of %2</source>
        <translation>vous gagnez %1 sur l’effectif de %2</translation>
    </message>
    <message>
        <source>you lose %1 on the strength of %2</source>
        <translation>vous perdez %1 sur l’effectif de %2</translation>
    </message>
    <message>
        <source>the nearest stack grows by %1</source>
        <translation>la pile la plus proche gagne %1</translation>
    </message>
    <message>
        <source>the nearest stack shrinks by %1</source>
        <translation>la pile la plus proche perd %1</translation>
    </message>
    <message>
        <source>the garrison&apos;s food lasts %1 longer</source>
        <translation>les vivres de la garnison durent %1 de plus</translation>
    </message>
    <message>
        <source>the garrison&apos;s food runs out %1 sooner</source>
        <translation>les vivres de la garnison durent %1 de moins</translation>
    </message>
    <message>
        <source>the garrison of %2 grows by %1%</source>
        <translation>la garnison de %2 grossit de %1&#xa0;%</translation>
    </message>
    <message>
        <source>the garrison of %2 shrinks by %1%</source>
        <translation>la garnison de %2 diminue de %1&#xa0;%</translation>
    </message>
    <message>
        <source>He does not expect you, and is likelier to be caught on the march (+%1 on that die).</source>
        <translation>Il ne vous attend pas, et risque davantage d’être surpris en marche (+%1 à ce dé).</translation>
    </message>
    <message>
        <source>A general may first choose to add or subtract his ability. The chances are for one who does neither.</source>
        <translation>Un général peut d’abord choisir d’ajouter ou de retrancher sa valeur. Les chances valent pour qui ne fait ni l’un ni l’autre.</translation>
    </message>
    <message>
        <source>edge|</source>
        <translation>avantage|</translation>
    </message>
    <message>
        <source>Edge: the upper hand, from −3 to +3, that the last skirmish left you. It helps your manoeuvres and hinders his, and counts in who is ready when the armies meet. Each round sets it afresh.</source>
        <translation>Avantage&#xa0;: l’ascendant, de −3 à +3, que vous a laissé la dernière escarmouche. Il aide vos manœuvres, gêne les siennes, et décide en partie qui est prêt à la rencontre. Chaque passe le fixe à nouveau.</translation>
    </message>
    <message>
        <source>report|reports|</source>
        <translation>rapport|rapports|</translation>
    </message>
    <message>
        <source>Reports: pieces of news about a host&apos;s strength. The more you hold, the nearer your estimate is likely to be.</source>
        <translation>Rapports&#xa0;: des nouvelles sur l’effectif d’un ost. Plus vous en avez, plus votre estimation a de chances d’être juste.</translation>
    </message>
    <message>
        <source>estimate|</source>
        <translation>estimation|</translation>
    </message>
    <message>
        <source>host|hosts|</source>
        <translation>ost|osts|</translation>
    </message>
    <message>
        <source>Host: an enemy army.</source>
        <translation>Ost&#xa0;: une armée ennemie.</translation>
    </message>
    <message>
        <source>marker|markers|stack|stacks|</source>
        <translation>marqueur|marqueurs|pile|piles|</translation>
    </message>
    <message>
        <source>loyalty|</source>
        <translation>loyauté|</translation>
    </message>
    <message>
        <source>Loyalty: how far a centre leans to you (up to +6) or to the enemy (down to −6). Its flag shows it. Swayed far enough, a centre changes sides.</source>
        <translation>Loyauté&#xa0;: le penchant d’un centre pour vous (jusqu’à +6) ou pour l’ennemi (jusqu’à −6). Son drapeau l’indique. S’il penche assez, il change de camp.</translation>
    </message>
    <message>
        <source>centre|centres|</source>
        <translation>centre|centres|</translation>
    </message>
    <message>
        <source>Centre: a town, city, fortress or capital.</source>
        <translation>Centre&#xa0;: un bourg, une ville, une forteresse ou une capitale.</translation>
    </message>
    <message>
        <source>ability|</source>
        <translation>valeur|</translation>
    </message>
    <message>
        <source>on paper|</source>
        <translation>sur le papier|effectif théorique|</translation>
    </message>
    <message>
        <source>On paper: the figure round which reports of a host scatter, and of which he sends a share to a skirmish. It is not his true strength.</source>
        <translation>Sur le papier&#xa0;: le chiffre autour duquel se dispersent les rapports sur un ost, et dont il envoie une part en escarmouche. Ce n’est pas son effectif réel.</translation>
    </message>
    <message>
        <source>range|</source>
        <translation>distance|</translation>
    </message>
    <message>
        <source>Range: how near two armies in contact are: Distant, Near, Close and then Battle. It closes by one step a turn at most.</source>
        <translation>Distance&#xa0;: l’écart entre deux armées au contact&#xa0;: Longue, Moyenne, Courte, puis Bataille. Elle ne se réduit que d’un cran par tour.</translation>
    </message>
    <message>
        <source>enemy&apos;s screen|</source>
        <translation>rideau|</translation>
    </message>
    <message>
        <source>Screen: the enemy&apos;s outposts, which scouts must slip past before they can search.</source>
        <translation>Rideau&#xa0;: les avant-postes de l’ennemi, que les éclaireurs doivent passer avant de fouiller.</translation>
    </message>
    <message>
        <source>victory point|victory points|</source>
        <translation>point de victoire|points de victoire|</translation>
    </message>
    <message>
        <source>supply line|</source>
        <translation>ligne de ravitaillement|ligne de vivres|</translation>
    </message>
    <message>
        <source>Supply line: the way from an army to a friendly centre. If it is cut the army must forage, and loses more men each month.</source>
        <translation>Ligne de ravitaillement&#xa0;: le chemin d’une armée à un centre ami. S’il est coupé, elle doit fourrager, et perd plus d’hommes chaque mois.</translation>
    </message>
    <message>
        <source>blown|</source>
        <translation>essoufflé|essoufflés|</translation>
    </message>
    <message>
        <source>Blown: tired by the last round&apos;s skirmish. A blown squadron that goes out again may lose men.</source>
        <translation>Essoufflé&#xa0;: fatigué par l’escarmouche précédente. Un tel escadron peut perdre des hommes s’il ressort.</translation>
    </message>
    <message>
        <source>draft|drafts|</source>
        <translation>renfort|renforts|</translation>
    </message>
    <message>
        <source>Draft: fresh men who join an army at a month&apos;s end.</source>
        <translation>Renfort&#xa0;: des hommes frais qui rejoignent une armée à la fin du mois.</translation>
    </message>
    <message>
        <source>victuals|</source>
        <translation>vivres pour|</translation>
    </message>
    <message>
        <source>Victuals: a garrison&apos;s food. When it is gone, the place opens its gates.</source>
        <translation>Vivres&#xa0;: les provisions d’une garnison. Quand elles sont épuisées, la place ouvre ses portes.</translation>
    </message>
    <message>
        <source>seasoning|</source>
        <translation>expérience|</translation>
    </message>
    <message>
        <source>Seasoning: a regiment&apos;s experience. Enough of it raises its quality.</source>
        <translation>Expérience&#xa0;: ce qu’un régiment a appris au service. À la longue, elle relève sa qualité.</translation>
    </message>
    <message>
        <source>pip|pips|</source>
        <translation>PC|</translation>
    </message>
    <message>
        <source>Pips: the orders that a corps may give in its bound. A die and its commander decide how many.</source>
        <translation>PC&#xa0;: les points de commandement, soit les ordres qu’un corps peut donner dans sa séquence. Un dé et son chef en fixent le nombre.</translation>
    </message>
    <message>
        <source>bound|bounds|</source>
        <translation>séquence|</translation>
    </message>
    <message>
        <source>Bound: one side&apos;s half of a move in a battle.</source>
        <translation>Séquence&#xa0;: la moitié d’un tour de bataille qui revient à un camp.</translation>
    </message>
    <message>
        <source>cohesion|</source>
        <translation>cohésion|</translation>
    </message>
    <message>
        <source>Cohesion: how much more a base can bear. Shooting and melee wear it down, and with none left the base routs.</source>
        <translation>Cohésion&#xa0;: ce qu’un socle peut encore endurer. Le tir et la mêlée l’usent, et sans elle il part en déroute.</translation>
    </message>
    <message>
        <source>at in|to into|from</source>
        <extracomment>The prepositions that sentences put before a place: for where, whither and whence.</extracomment>
        <translation>à|jusqu’à|de</translation>
    </message>
    <message>
        <source>No enemy is found in searching %1.</source>
        <translation>On fouille %1 sans trouver d’ennemi.</translation>
    </message>
    <message>
        <source>Rumours point to these places: %1.</source>
        <translation>Les rumeurs désignent ces lieux&#xa0;: %1.</translation>
    </message>
    <message>
        <source>You are Keilig, with {own} men and an ability of 4. In the same hex stands von Steindorf, who has {datum} on paper. Nobody knows his true strength, not even the program: dice decide it on the day of battle. Your one report says {estimate}.</source>
        <translation>Vous êtes Keilig, avec {own} hommes et une valeur de 4. Dans le même hex se tient von Steindorf, qui en a {datum} sur le papier. Nul ne connaît son effectif réel, pas même le programme&#xa0;: les dés en décident le jour de la bataille. Votre unique rapport dit {estimate}.</translation>
    </message>
    <message>
        <source>Press the blue button, choose “Urge them on”, and skirmish with two squadrons (400 men).</source>
        <translation>Appuyez sur le bouton bleu, choisissez «&#xa0;Les pousser&#xa0;», et escarmouchez avec deux escadrons (400 hommes).</translation>
    </message>
    <message>
        <source>Skirmish again with two squadrons (400 men), urged on.</source>
        <translation>Escarmouchez encore avec deux escadrons (400 hommes), en les poussant.</translation>
    </message>
    <message>
        <source>Scouts are squadrons of your own horse, and are missed if a battle comes while they are away. The more that go, the likelier they are to get through. A party of three may even ride on to a second stack. In your own game, one drag from the horse&apos;s head beside the army sends it.</source>
        <translation>Les éclaireurs sont des escadrons de votre cavalerie, qui manqueront si une bataille survient en leur absence. Plus ils sont nombreux, mieux ils passent. Un parti de trois peut même pousser jusqu’à une seconde pile. Dans votre propre partie, il suffit de faire glisser le cavalier voisin de l’armée.</translation>
    </message>
    <message>
        <source>Dig a stretch of earthworks on your side of the field. A side that is dug in is never caught on the march.</source>
        <translation>Creuser des retranchements de votre côté du terrain. Un camp retranché n’est jamais surpris en marche.</translation>
    </message>
    <message>
        <source>Look for hills, woods or other cover to fight from. The dice try %2 sectors of the field, and you may keep up to %1 of terrain.</source>
        <translation>Chercher des collines, des bois ou un autre couvert. Les dés essaient %2 secteurs du terrain, et vous pouvez garder jusqu’à %1.</translation>
    </message>
    <message>
        <source>Turn him out of his ground, by taking up to %1 of terrain off the field. In doing so you may come closer than you meant (%2), or draw further off (%3).</source>
        <translation>Le déloger de sa position, en retirant du terrain jusqu’à %1. Ce faisant, vous pouvez vous rapprocher sans le vouloir (%2), ou vous éloigner (%3).</translation>
    </message>
    <message>
        <source>You come one step nearer to battle %1 of the time, unless he draws back. You leave any works behind.</source>
        <translation>Dans %1 des cas vous approchez de la bataille d’un cran, sauf s’il recule. Vous abandonnez vos retranchements.</translation>
    </message>
    <message>
        <source>You draw one step back from battle %1 of the time, unless he follows. It brings a new field, and costs you %2 of loyalty.</source>
        <translation>Dans %1 des cas vous reculez d’un cran, sauf s’il vous suit. Le terrain change, et vous perdez %2 de loyauté.</translation>
    </message>
    <message>
        <source>%1 searches %2: %3 to find a host</source>
        <translation>%1 fouille %2&#xa0;: %3 de chances de trouver un ost</translation>
    </message>
    <message>
        <source>Choose the squadrons yourself. A drag from the horse&apos;s head beside the army sends the best party.</source>
        <translation>Choisissez vous-même les escadrons. Faire glisser le cavalier voisin de l’armée envoie le meilleur parti.</translation>
    </message>
    <message>
        <source>Likely strength</source>
        <translation>Effectif probable</translation>
    </message>
    <message>
        <source>He may be at %1, or at %2.</source>
        <translation>Il peut être à %1, ou à %2.</translation>
    </message>
    <message>
        <source>, at </source>
        <translation>, à </translation>
    </message>
    <message>
        <source>To %1: %2 of %3 of march</source>
        <translation>Jusqu’à %1&#xa0;: coût %2 (vous avez %3)</translation>
    </message>
    <message>
        <source>Clears %1.</source>
        <translation>Nettoie %1.</translation>
    </message>
    <message>
        <source>Searches %1: %2 to find a host.</source>
        <translation>Fouille %1&#xa0;: %2 de chances de trouver un ost.</translation>
    </message>
    <message>
        <source>The scouts are driven off first %1 of the time.</source>
        <translation>Dans %1 des cas, les éclaireurs sont repoussés avant.</translation>
    </message>
    <message>
        <source>The host of %1 (ability %2).</source>
        <translation>L’ost de %1 (valeur %2).</translation>
    </message>
    <message>
        <source>Reports of him scatter round %1 men, his strength on paper.</source>
        <translation>Les rapports sur lui tournent autour de %1 hommes, son effectif sur le papier.</translation>
    </message>
    <message>
        <source>Your scouts</source>
        <translation>Vos éclaireurs</translation>
    </message>
    <message>
        <source>The armies as drawn up, with you at the bottom. On the plans that follow, an outline is where a regiment stood on the plan before, and a hollow arrow is a flight.</source>
        <translation>Les armées rangées en bataille, la vôtre en bas. Sur les plans qui suivent, un contour marque la place d&apos;un régiment sur le plan précédent, et une flèche creuse une fuite.</translation>
    </message>
    <message>
        <source>The plan shows the field at the end, with you at the bottom. An outline is where a regiment began, and a hollow arrow is a flight.</source>
        <translation>Le plan montre le terrain à la fin, votre camp en bas. Un contour marque la place d&apos;un régiment au début, et une flèche creuse une fuite.</translation>
    </message>
    <message>
        <source>An army breaks when its bar is empty. It counts %1 for each base that is destroyed or has fled, and %2 for each in disorder. Horse count %3% of that.</source>
        <translation>Une armée rompt quand sa barre est vide. Elle compte %1 par socle détruit ou en fuite, et %2 par socle en désordre. La cavalerie compte pour %3&#xa0;% de cela.</translation>
    </message>
    <message>
        <source>%1, fled</source>
        <translation>%1, en déroute</translation>
    </message>
    <message>
        <source>%1, destroyed</source>
        <translation>%1, unité détruite</translation>
    </message>
    <message>
        <source>By post, up to three people, among whom the first side&apos;s generals are dealt.</source>
        <translation>Par correspondance, jusqu’à trois personnes, entre lesquelles sont répartis les généraux du premier camp.</translation>
    </message>
    <message>
        <source>By post: seal the keeper&apos;s own orders, and write a dispatch for each other player.</source>
        <translation>Par correspondance&#xa0;: sceller les ordres de l’arbitre et écrire une dépêche pour chaque autre joueur.</translation>
    </message>
    <message>
        <source>The folder to write them into.</source>
        <translation>Le dossier où les écrire.</translation>
    </message>
    <message>
        <source>By post: let the staff write the orders that a dispatch asks for.</source>
        <translation>Par correspondance&#xa0;: faire écrire par l’état-major les ordres que demande une dépêche.</translation>
    </message>
    <message>
        <source>A letter to all the players.</source>
        <translation>Une lettre à tous les joueurs.</translation>
    </message>
    <message>
        <source>By post: take orders, and play the month when all are in.</source>
        <translation>Par correspondance&#xa0;: recevoir des ordres, et jouer le mois quand tous sont arrivés.</translation>
    </message>
    <message>
        <source>Play the month now. The staff act for whoever is still awaited.</source>
        <translation>Jouer le mois maintenant. L’état-major agit pour ceux que l’on attend encore.</translation>
    </message>
    <message>
        <source>Take a player&apos;s second set of orders in place of his first.</source>
        <translation>Prendre les seconds ordres d’un joueur à la place des premiers.</translation>
    </message>
    <message>
        <source>Check a scenario, a period, a profile, a file of events or tables, a Tiled map, a save, a dispatch or orders. The last dispatch of a game is played again, and compared with any dispatches and orders that you have kept.</source>
        <translation>Vérifier un scénario, une époque, un profil, un fichier d’événements ou de tables, une carte Tiled, une sauvegarde, une dépêche ou des ordres. La dernière dépêche d’une partie est rejouée, et comparée aux dépêches et aux ordres que vous avez gardés.</translation>
    </message>
    <message>
        <source>%1 is played by post: its months are played by dispatch, orders and receive.</source>
        <translation>%1 se joue par correspondance&#xa0;: ses mois se jouent avec dispatch, orders et receive.</translation>
    </message>
    <message>
        <source>orders for month %1 of a game by post</source>
        <translation>des ordres pour le mois %1 d’une partie par correspondance</translation>
    </message>
    <message>
        <source>%1 is a dispatch. This command needs the keeper&apos;s save.</source>
        <translation>%1 est une dépêche. Cette commande demande la sauvegarde de l’arbitre.</translation>
    </message>
    <message>
        <source>%1 is not a game by post. To begin one, give new the option --enemy post.</source>
        <translation>%1 n’est pas une partie par correspondance. Pour en commencer une, donnez à new l’option --enemy post.</translation>
    </message>
    <message>
        <source>Received the orders of %1.</source>
        <translation>Ordres reçus&#xa0;: %1.</translation>
    </message>
    <message>
        <source>--replace takes them in place of the first.</source>
        <translation>--replace les prend à la place des premiers.</translation>
    </message>
    <message>
        <source>Nothing was received.</source>
        <translation>Rien n’a été reçu.</translation>
    </message>
    <message>
        <source>--%1 is for a side that people play, in a game by post.</source>
        <translation>--%1 vaut pour un camp joué par des personnes, dans une partie par correspondance.</translation>
    </message>
    <message>
        <source>This is a dispatch for %1.</source>
        <translation>Ceci est une dépêche pour %1.</translation>
    </message>
    <message>
        <source>Still awaited: %1.</source>
        <translation>On attend encore&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Only the last dispatch of a game by post is checked against other files.</source>
        <translation>Seule la dernière dépêche d’une partie par correspondance se compare à d’autres fichiers.</translation>
    </message>
    <message>
        <source>Your own orders for %1 are sealed as they stand. Where they are silent, your staff will act.</source>
        <translation>Vos ordres pour %1 sont scellés tels quels. Là où ils ne disent rien, votre état-major agira.</translation>
    </message>
    <message>
        <source>Wrote %1, for %2.</source>
        <translation>%1 a été écrit, pour %2.</translation>
    </message>
    <message>
        <source>%1 is not a dispatch.</source>
        <translation>%1 n’est pas une dépêche.</translation>
    </message>
    <message>
        <source>%1 asks for no orders: the campaign is over, or a battle waits.</source>
        <translation>%1 ne demande pas d’ordres&#xa0;: la campagne est finie, ou une bataille attend.</translation>
    </message>
    <message>
        <source>%1 exists already, and is not a file of orders. Give another name.</source>
        <translation>%1 existe déjà, et n’est pas un fichier d’ordres. Donnez un autre nom.</translation>
    </message>
    <message>
        <source>Wrote %1: the staff&apos;s orders for %2.</source>
        <translation>%1 a été écrit&#xa0;: les ordres de l’état-major pour %2.</translation>
    </message>
    <message>
        <source>%1 has been played.</source>
        <translation>Mois joué&#xa0;: %1.</translation>
    </message>
    <message>
        <source>A battle waits for the table. Enter its result in the window, or leave it to the officers with --without-the-rest.</source>
        <translation>Une bataille attend la table. Saisissez son résultat dans la fenêtre, ou laissez-la aux officiers avec --without-the-rest.</translation>
    </message>
    <message>
        <source>The campaign is over. The last dispatches hold its whole record.</source>
        <translation>La campagne est finie. Les dernières dépêches en contiennent tout le registre.</translation>
    </message>
    <message>
        <source>The dispatches for %1 are still to be written.</source>
        <translation>Les dépêches pour %1 restent à écrire.</translation>
    </message>
    <message>
        <source>%1 is a dispatch, or some other packed file. Only orders can be received.</source>
        <translation>%1 est une dépêche, ou un autre fichier compressé. Seuls des ordres peuvent être reçus.</translation>
    </message>
    <message>
        <source>%1 is neither a dispatch nor orders of the game that is being checked.</source>
        <translation>%1 ne contient ni une dépêche ni des ordres de la partie vérifiée.</translation>
    </message>
    <message>
        <source>Another version of Scoutmaster made this record, and this one plays %1 differently. Version %2 can say whether it is true.</source>
        <translation>Une autre version de Scoutmaster a produit ce registre, et celle-ci joue %1 autrement. La version %2 peut dire s’il est exact.</translation>
    </message>
    <message>
        <source>The record is false in %1: %2.</source>
        <translation>Le registre est faux en %1&#xa0;: %2.</translation>
    </message>
    <message>
        <source>The record is true: played again from its seed and orders, it gives the same campaign.</source>
        <translation>Le registre est exact&#xa0;: rejoué d’après sa graine et ses ordres, il donne la même campagne.</translation>
    </message>
    <message>
        <source>It agrees with what you kept (dispatches: %1, orders: %2).</source>
        <translation>Il s’accorde avec ce que vous avez gardé (dépêches&#xa0;: %1, ordres&#xa0;: %2).</translation>
    </message>
    <message>
        <source>Who plays the first side: here (the default), post, plain or cunning.</source>
        <translation>Qui joue le premier camp : here (par défaut), post, plain ou cunning.</translation>
    </message>
    <message>
        <source>Who plays the second: dice (the default), here, post, plain or cunning.</source>
        <translation>Qui joue le second : dice (par défaut), here, post, plain ou cunning.</translation>
    </message>
    <message>
        <source>How long a cunning general thinks: captain, colonel (the default) or marshal.</source>
        <translation>Combien de temps réfléchit un général rusé : captain, colonel (par défaut) ou marshal.</translation>
    </message>
    <message>
        <source>Who plays the first side: plain (the default) or cunning.</source>
        <translation>Qui joue le premier camp : plain (par défaut) ou cunning.</translation>
    </message>
    <message>
        <source>Who plays the second: dice (the default), plain or cunning.</source>
        <translation>Qui joue le second : dice (par défaut), plain ou cunning.</translation>
    </message>
    <message>
        <source>--rank is for a cunning general.</source>
        <translation>--rank ne vaut que pour un général rusé.</translation>
    </message>
    <message>
        <source>%1: strike at %2</source>
        <translation>%1 : attaquer %2</translation>
    </message>
    <message>
        <source>%1: drive %2 from his siege</source>
        <translation>%1 : forcer %2 à lever son siège</translation>
    </message>
    <message>
        <source>%1: shadow %2, without a battle</source>
        <translation>%1 : suivre %2, sans bataille</translation>
    </message>
    <message>
        <source>%1: take %2</source>
        <translation>%1 : prendre %2</translation>
    </message>
    <message>
        <source>%1: raid %2, in his rear</source>
        <translation>%1 : courir sur %2, sur ses arrières</translation>
    </message>
    <message>
        <source>%1: stand fast near %2</source>
        <translation>%1 : tenir ferme près de %2</translation>
    </message>
    <message>
        <source>%1: go into quarters at %2</source>
        <translation>%1 : prendre ses quartiers à %2</translation>
    </message>
    <message>
        <source>It should leave your score at about %1 in %2, where %3 will win. The chance of an early battle is %4.</source>
        <translation>Votre score devrait être d&apos;environ %1 en %2, et il en faut %3 pour gagner. La probabilité d&apos;une bataille prochaine est de %4.</translation>
    </message>
    <message>
        <source>Where it turned</source>
        <translation>Où tout a basculé</translation>
    </message>
    <message>
        <source>As a cunning general judges it, from what you knew at the time.</source>
        <translation>Au jugement d&apos;un général rusé, d&apos;après ce que vous saviez alors.</translation>
    </message>
    <message>
        <source>His general %1, said to have %2 men, was last seen at %3.</source>
        <translation>Son général %1, à qui l’on prête %2 hommes, a été vu pour la dernière fois à %3.</translation>
    </message>
    <message>
        <source>His general %1, said to have %2 men, is at %3.</source>
        <translation>Son général %1, à qui l’on prête %2 hommes, est à %3.</translation>
    </message>
    <message>
        <source>More will join him later.</source>
        <translation>D’autres le rejoindront plus tard.</translation>
    </message>
    <message>
        <source>%1 will join you in %2, with %3 men.</source>
        <translation>%1 vous rejoindra en %2, avec %3 hommes.</translation>
    </message>
    <message>
        <source>The size of each army is diced in secret.</source>
        <translation>La taille de chaque armée est tirée aux dés en secret.</translation>
    </message>
    <message>
        <source>At the end of %1, hold %2 of these: %3. The map marks each with a star.</source>
        <translation>Fin %1, tenez %2 de ces places : %3. La carte marque chacune d’une étoile.</translation>
    </message>
    <message>
        <source>At the end of %1, %2 of these must be out of his hands: %3. The map marks each with a star.</source>
        <translation>Fin %1, il doit lui manquer %2 de ces places : %3. La carte marque chacune d’une étoile.</translation>
    </message>
    <message>
        <source>At the end of %2, centres worth %1 must be out of his hands: yours, or neutral. You begin with %3.</source>
        <translation>Fin %2, des centres valant %1 doivent lui échapper : les vôtres, ou les neutres. Vous commencez avec %3.</translation>
    </message>
    <message>
        <source>Hold centres worth %1 at the end of %2. You begin with %3.</source>
        <translation>Tenez des centres valant %1 fin %2. Vous commencez avec %3.</translation>
    </message>
    <message>
        <source>He has a mark of his own. If both of you reach yours, or neither does, it is a draw.</source>
        <translation>Il a son propre but. Si vous atteignez tous deux le vôtre, ou aucun des deux, la partie est nulle.</translation>
    </message>
    <message>
        <source>Each battle that he loses gives you a point.</source>
        <translation>Chaque bataille qu’il perd vous donne un point.</translation>
    </message>
    <message>
        <source>You win at once if he loses his last army.</source>
        <translation>Vous gagnez aussitôt s’il perd sa dernière armée.</translation>
    </message>
    <message>
        <source>You win at once if he loses his last army, or a capital (%1).</source>
        <translation>Vous gagnez aussitôt s’il perd sa dernière armée, ou une capitale (%1).</translation>
    </message>
    <message>
        <source>Estimate: the mean of your reports. You learn his true strength only when battle is joined.</source>
        <translation>Estimation : la moyenne de vos rapports. Vous n’apprenez sa vraie force qu’au moment de la bataille.</translation>
    </message>
    <message>
        <source>Victory points: the worth of the centres that count for you, as the briefing says. They decide the campaign when its last month ends.</source>
        <translation>Points de victoire : la valeur des centres qui comptent pour vous, selon le briefing. Ils décident de la campagne à la fin de son dernier mois.</translation>
    </message>
    <message>
        <source>A side on the march begins with its largest regiment. Each of the others rolls 1D6 out of the enemy&apos;s sight, and comes on at its own edge on %1. One that still fails misses the battle.</source>
        <translation>Un camp en marche commence avec son plus gros régiment. Chacun des autres lance 1D6 à l’abri des regards, et entre par son propre bord sur %1. S’il échoue encore, il manque la bataille.</translation>
    </message>
    <message>
        <source>%1. For %2 alone</source>
        <translation>%1. Pour %2 seul</translation>
    </message>
    <message>
        <source>He is on the march. You will learn his strength as his regiments come on.</source>
        <translation>Il est en marche. Vous apprendrez sa force à mesure que ses régiments arriveront.</translation>
    </message>
    <message>
        <source>Keep it face down until you have deployed</source>
        <translation>Gardez-la face cachée jusqu’à la fin de votre déploiement</translation>
    </message>
    <message>
        <source>%1 lay unseen at %2. He had %3 men, and was thought to have %4.</source>
        <translation>%1 se tenait, sans être vu, à %2. Il avait %3 hommes, et on lui en prêtait %4.</translation>
    </message>
    <message>
        <source>%1 was in sight at %2. He had %3 men, and was thought to have %4.</source>
        <translation>%1 était en vue à %2. Il avait %3 hommes, et on lui en prêtait %4.</translation>
    </message>
    <message>
        <source>What each general believed, and the truth</source>
        <translation>Ce que croyait chaque général, et la vérité</translation>
    </message>
    <message>
        <source>Each map is a general&apos;s own at the month&apos;s end, with his side in blue. Over it, in purple, are the other&apos;s true marches, his armies in large rings and his scouts in small.</source>
        <translation>Chaque carte est celle d’un général à la fin du mois, avec son camp en bleu. Par-dessus, en violet, les vraies marches de l’autre, ses armées dans de grands cercles et ses éclaireurs dans de petits.</translation>
    </message>
    <message>
        <source>%1: %2&apos;s map</source>
        <translation>%1 : la carte de %2</translation>
    </message>
    <message>
        <source>What %1 made of %2</source>
        <translation>Ce que %1 pensait de %2</translation>
    </message>
    <message>
        <source>Both charts, against the truth</source>
        <translation>Les deux graphiques, face à la vérité</translation>
    </message>
    <message>
        <source>What lay behind your reports</source>
        <translation>Ce que cachaient vos rapports</translation>
    </message>
    <message>
        <source>a win takes %1, with the other general short of his own mark</source>
        <translation>il en faut %1 pour gagner, si l’autre général manque son propre but</translation>
    </message>
    <message>
        <source>His true men</source>
        <translation>Force réelle</translation>
    </message>
    <message>
        <source>In battle</source>
        <translation>En bataille</translation>
    </message>
    <message>
        <source>A feint of yours</source>
        <translation>Une de vos feintes</translation>
    </message>
    <message>
        <source>It is one of his objectives.</source>
        <translation>C’est l’un de ses objectifs.</translation>
    </message>
    <message>
        <source>He has left men there besides, and you do not know how many.</source>
        <translation>Il y a en outre laissé des hommes, et vous ignorez combien.</translation>
    </message>
    <message>
        <source>A feint of yours: the enemy thinks that your army may be here.</source>
        <translation>Une de vos feintes : l’ennemi croit que votre armée est peut-être ici.</translation>
    </message>
    <message>
        <source>Objectives held: %1, of %2 needed.</source>
        <translation>Objectifs tenus : %1, sur %2 requis.</translation>
    </message>
    <message>
        <source>Objectives kept from him: %1, of %2 needed.</source>
        <translation>Objectifs qui lui échappent : %1, sur %2 requis.</translation>
    </message>
    <message>
        <source>As they tell it in the camp of %1: “%2”</source>
        <translation>On dit au camp de %1 : « %2 »</translation>
    </message>
    <message>
        <source>Write a dispatch for a player who has no computer instead, with a form for his orders.</source>
        <translation>Écrire plutôt une dépêche pour un joueur sans ordinateur, avec un formulaire pour ses ordres.</translation>
    </message>
    <message>
        <source>Give only one of --month, --battle, --briefing and --form.</source>
        <translation>Ne donnez qu’une option parmi --month, --battle, --briefing et --form.</translation>
    </message>
    <message>
        <source>--form is for a dispatch that asks for orders.</source>
        <translation>--form vaut pour une dépêche qui demande des ordres.</translation>
    </message>
    <message>
        <source>%1, wherever he goes</source>
        <translation>%1, où qu’il aille</translation>
    </message>
    <message>
        <source>Within the month, if nothing hinders.</source>
        <translation>Dans le mois, si rien n’y fait obstacle.</translation>
    </message>
    <message>
        <source>More than a month&apos;s march: the route will stand.</source>
        <translation>Plus d’un mois de marche&#xa0;: l’itinéraire restera valable.</translation>
    </message>
    <message>
        <source>Scouts</source>
        <translation>Éclaireurs</translation>
    </message>
    <message>
        <source>Squadrons, and their route:</source>
        <translation>Escadrons, et leur itinéraire&#xa0;:</translation>
    </message>
    <message>
        <source>A wing</source>
        <translation>Une aile</translation>
    </message>
    <message>
        <source>Regiments, and their route:</source>
        <translation>Régiments, et leur itinéraire&#xa0;:</translation>
    </message>
    <message>
        <source>Feints</source>
        <translation>Feintes</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Orders for %1</source>
        <translation>Ordres pour %1</translation>
    </message>
    <message>
        <source>Name places, or give the numbers of their hexes. What is ticked stands unless you change it. Return this form to the keeper.</source>
        <translation>Nommez les lieux, ou donnez les numéros de leurs hexagones. Ce qui est coché reste valable si vous n’y changez rien. Rendez ce formulaire à l’arbitre.</translation>
    </message>
    <message>
        <source>The side of %1</source>
        <translation>Le camp que mène %1</translation>
    </message>
    <message>
        <source>Nobody</source>
        <translation>Personne</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Vous</translation>
    </message>
    <message>
        <source>In chief</source>
        <translation>En chef</translation>
    </message>
    <message>
        <source>With him</source>
        <translation>Avec lui</translation>
    </message>
    <message>
        <source>The orders of %1 for %2</source>
        <translation>%1&#xa0;: ses ordres pour %2</translation>
    </message>
    <message>
        <source>Hand them in</source>
        <translation>Les remettre</translation>
    </message>
    <message>
        <source>The players</source>
        <translation>Les joueurs</translation>
    </message>
    <message>
        <source>Up to three people may share a side. They all know what it knows, and each orders the armies and scouts of his own generals.</source>
        <translation>Jusqu’à trois personnes peuvent se partager un camp. Toutes savent ce qu’il sait, et chacune commande les armées et les éclaireurs de ses propres généraux.</translation>
    </message>
    <message>
        <source>Seat them</source>
        <translation>Attribuer les places</translation>
    </message>
    <message>
        <source>Who takes the seat of %1?</source>
        <translation>Qui remplace %1&#xa0;?</translation>
    </message>
    <message>
        <source>He will need a new dispatch, and the old one will no longer serve. All the players are told.</source>
        <translation>Il lui faudra une nouvelle dépêche, et l’ancienne ne servira plus. Tous les joueurs en sont avertis.</translation>
    </message>
    <message>
        <source>Give him the seat</source>
        <translation>Lui donner la place</translation>
    </message>
    <message>
        <source>Who acts for a side from which no orders have come: plain (the default) or cunning.</source>
        <translation>Qui agit pour un camp dont aucun ordre n’est venu&#xa0;: plain (par défaut) ou cunning.</translation>
    </message>
    <message>
        <source>Centres: %1.</source>
        <translation>Centres&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Rivers: %1.</source>
        <translation>Cours d’eau&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Make a campaign in a real place. PLACE is a region, a town, or LATITUDE,LONGITUDE.</source>
        <translation>Crée une campagne dans un lieu réel. PLACE est une région, une ville ou LATITUDE,LONGITUDE.</translation>
    </message>
    <message>
        <source>The scenario to write.</source>
        <translation>Le scénario à écrire.</translation>
    </message>
    <message>
        <source>The width of the map, from west to east.</source>
        <translation>La largeur de la carte, d’ouest en est.</translation>
    </message>
    <message>
        <source>By default, that of a war in those parts.</source>
        <translation>Par défaut, celle d’une guerre dans la contrée.</translation>
    </message>
    <message>
        <source>A bundled period&apos;s name, or a file.</source>
        <translation>Le nom d’une époque fournie, ou un fichier.</translation>
    </message>
    <message>
        <source>Boxes and lines, in place of hexes.</source>
        <translation>Des cases et des lignes, au lieu d’hexagones.</translation>
    </message>
    <message>
        <source>Seed for the woods and the generals&apos; names. 0 by default.</source>
        <translation>Graine des bois et des noms des généraux. 0 par défaut.</translation>
    </message>
    <message>
        <source>A corrected copy of the gazetteer, to use in its place.</source>
        <translation>Une copie corrigée du répertoire des lieux, à employer à sa place.</translation>
    </message>
    <message>
        <source>A region or a town</source>
        <translation>Une région ou une ville</translation>
    </message>
    <message>
        <source>Name a place: Yorkshire, Saxony…</source>
        <translation>Un lieu&#xa0;: Flandre, Catalogne…</translation>
    </message>
    <message>
        <source>%1 km, or %2 miles</source>
        <translation>%1 km, soit %2 milles</translation>
    </message>
    <message>
        <source>Replace the file even if the atlas did not write it, or it has been changed.</source>
        <translation>Remplace le fichier même si l’atlas ne l’a pas écrit, ou s’il a été modifié.</translation>
    </message>
    <message>
        <source>Give %1 a wing, and send him against %2</source>
        <translation>Donner un corps à %1, et l&apos;envoyer contre %2</translation>
    </message>
    <message>
        <source>With luck (%1), %2; otherwise %3.</source>
        <translation>Avec de la chance (%1)&#xa0;: %2&#xa0;; sinon&#xa0;: %3.</translation>
    </message>
    <message>
        <source>Fresh rumours of the enemy come from %1 places.</source>
        <translation>De nouvelles rumeurs signalent l’ennemi en %1 endroits.</translation>
    </message>
    <message>
        <source>Markers: rumours of the enemy, drawn as red question marks. Those in one place make a stack, and the larger it is, the likelier a search is to find a host there.</source>
        <translation>Marqueurs&#xa0;: des rumeurs de l’ennemi, figurées par des points d’interrogation rouges. Ceux d’un même lieu forment une pile&#xa0;; plus elle est haute, plus une fouille a de chances d’y trouver un ost.</translation>
    </message>
    <message>
        <source>With so many reports, the chance is %1 that you have him right.</source>
        <translation>Avec tant de rapports, vous avez %1 de chances de voir juste.</translation>
    </message>
    <message>
        <source>Solid lines are your armies, dotted your scouts, and dashed the enemy. Beads are lines of supply. A square flag is yours, and a forked one his.</source>
        <translation>Trait plein&#xa0;: vos armées&#xa0;; pointillé&#xa0;: vos éclaireurs&#xa0;; tirets&#xa0;: l’ennemi. Les perles sont les lignes de ravitaillement. Vos drapeaux sont carrés, les siens fourchus.</translation>
    </message>
    <message>
        <source>Your officer %1</source>
        <translation>Votre officier %1</translation>
    </message>
    <message>
        <source>The enemy&apos;s officer %1</source>
        <translation>L’officier ennemi %1</translation>
    </message>
    <message>
        <source>%1 (now %2)</source>
        <translation>%1 (solde&#xa0;: %2)</translation>
    </message>
    <message>
        <source>You gain loyalty for %1, in %2.</source>
        <translation>Vous gagnez de la loyauté pour %1, à %2.</translation>
    </message>
    <message>
        <source>The enemy gains loyalty for %1, in %2.</source>
        <translation>L’ennemi gagne de la loyauté pour %1, à %2.</translation>
    </message>
    <message>
        <source>Press on (no nearer this turn)</source>
        <translation>Le talonner (pas plus près ce tour-ci)</translation>
    </message>
    <message>
        <source>said to be %1</source>
        <translation>de %1, dit-on</translation>
    </message>
    <message>
        <source>Unless an army (not scouts) skirmishes with %1 or closes on him this month, you lose up to %2 of loyalty in each town near him: at present %3.</source>
        <translation>Si aucune armée (les éclaireurs ne comptent pas) n’escarmouche contre %1 ni ne marche sur lui ce mois-ci, vous perdez jusqu’à %2 de loyauté dans chaque ville proche de lui&#xa0;: pour l’heure %3.</translation>
    </message>
    <message>
        <source>The storm itself costs about %1 men. A sack turns the country round against you.</source>
        <translation>L’assaut seul coûte environ %1 hommes. Un sac dresse le pays contre vous.</translation>
    </message>
    <message>
        <source>%1 is saved as %2.</source>
        <translation>%1 est enregistré sous %2.</translation>
    </message>
    <message>
        <source>The army halts, and spends what is left of its turn before the walls.</source>
        <translation>L’armée s’arrête et passe le reste de son tour devant les murs.</translation>
    </message>
    <message>
        <source>the army may march %1 further this turn</source>
        <translation>l’armée a %1 de marche en plus ce tour-ci</translation>
    </message>
    <message>
        <source>the army loses %1 of this turn&apos;s march</source>
        <translation>l’armée perd %1 de marche ce tour-ci</translation>
    </message>
    <message>
        <source>%1 comes over to you</source>
        <translation>%1 se rallie à vous</translation>
    </message>
    <message>
        <source>%1 goes over to the enemy</source>
        <translation>%1 passe à l’ennemi</translation>
    </message>
    <message>
        <source>%1 more this turn. It costs %2, all of the foot.</source>
        <translation>%1 de plus ce tour-ci. Il en coûte %2, tous des fantassins.</translation>
    </message>
    <message>
        <source>Falling on begins the contact at Close range. Surprise is added to the meeting die, if the host was found this turn or last.</source>
        <translation>Fondre sur lui ouvre le contact à distance Courte. La surprise s’ajoute au dé de la rencontre si l’ost a été trouvé ce tour-ci ou le précédent.</translation>
    </message>
    <message>
        <source>An army has as many points a turn as its general&apos;s ability.</source>
        <translation>Une armée a, à chaque tour, autant de points que la valeur de son général.</translation>
    </message>
    <message>
        <source>An army may try, once a turn, to stop one that passes beside it. It rolls 2D6. Rough country and a river count only off the road.</source>
        <translation>Une fois par tour, une armée peut tenter d’arrêter celle qui passe à côté d’elle. Elle lance 2D6. Le terrain difficile et une rivière ne comptent que hors des routes.</translation>
    </message>
    <message>
        <source>Each month has %1.</source>
        <translation>Chaque mois compte %1.</translation>
    </message>
    <message>
        <source>You command the sea.</source>
        <translation>Vous êtes maître de la mer.</translation>
    </message>
    <message>
        <source>He commands the sea.</source>
        <translation>Il est maître de la mer.</translation>
    </message>
    <message>
        <source>A step is %1 km, and a month has %2: about %3 km.</source>
        <translation>Un pas fait %1 km, et un mois compte %2&#xa0;: environ %3 km.</translation>
    </message>
    <message>
        <source>Is yours</source>
        <translation>Est à vous</translation>
    </message>
    <message>
        <source>Is the enemy&apos;s</source>
        <translation>Est à l’ennemi</translation>
    </message>
    <message>
        <source>Is nobody&apos;s</source>
        <translation>N’est à personne</translation>
    </message>
    <message>
        <source>The ports of the side that commands the sea always give supply, and cannot be starved.</source>
        <translation>Les ports du camp maître de la mer ravitaillent toujours, et ne peuvent être affamés.</translation>
    </message>
    <message>
        <source>%1, with a chance of %2 a month</source>
        <translation>%1, avec une chance de %2 par mois</translation>
    </message>
    <message>
        <source>Ability: a general&apos;s strategic ability (SA in the rules), from 2 to 6. His army has as many points of march a turn, and it counts in skirmishes and manoeuvres.</source>
        <translation>Valeur&#xa0;: la valeur stratégique d’un général (VS dans les règles), de 2 à 6. Son armée a autant de points de marche par tour, et elle compte dans les escarmouches et les manœuvres.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln march(es)</source>
        <translation>
            <numerusform>%Ln marche</numerusform>
            <numerusform>%Ln marches</numerusform>
        </translation>
    </message>
    <message>
        <source>Left to the dice</source>
        <translation>Au gré des dés</translation>
    </message>
    <message>
        <source>Pikes: %1</source>
        <translation>Piques&#xa0;: %1</translation>
    </message>
    <message>
        <source>An army may try once a turn, and it costs none of its own march.</source>
        <translation>Une armée peut essayer une fois par tour, sans rien perdre de sa propre marche.</translation>
    </message>
    <message>
        <source>Besiege</source>
        <translation>Assiéger</translation>
    </message>
    <message>
        <source>It is fed by sea, so only an assault can take it.</source>
        <translation>La place est ravitaillée par mer&#xa0;: seul un assaut peut la prendre.</translation>
    </message>
    <message>
        <source>Stand fast this month</source>
        <translation>Ne plus bouger ce mois-ci</translation>
    </message>
    <message>
        <source>Ends the turn, and lets the month&apos;s other marches pass, unless something happens.</source>
        <translation>Termine le tour et laisse passer les autres marches du mois, sauf s’il arrive quelque chose.</translation>
    </message>
    <message>
        <source>A port</source>
        <translation>Un port</translation>
    </message>
    <message>
        <source>Its walls bar the road, so this march ends there.</source>
        <translation>Ses murs barrent la route&#xa0;: cette marche s’arrête là.</translation>
    </message>
    <message>
        <source>It brings you %1 men.</source>
        <translation>Cela vous amène %1 hommes.</translation>
    </message>
    <message>
        <source>It brings the enemy %1 men.</source>
        <translation>Cela amène %1 hommes à l’ennemi.</translation>
    </message>
    <message>
        <source>It is fed by sea, and cannot be starved.</source>
        <translation>La place est ravitaillée par mer, et ne peut être affamée.</translation>
    </message>
    <message>
        <source>It is a port, but has no help from the sea.</source>
        <translation>C’est un port, mais sans secours de la mer.</translation>
    </message>
    <message>
        <source>Under siege. The walls are %1.</source>
        <translation>Assiégée. Les murs sont %1.</translation>
    </message>
    <message>
        <source>%1 march of %2</source>
        <translation>%1 marche sur %2</translation>
    </message>
    <message>
        <source>Victuals: by sea</source>
        <translation>Vivres&#xa0;: par mer</translation>
    </message>
    <message>
        <source>He is fed by sea, and eats none of his victuals. Deserters bring reports.</source>
        <translation>Il est ravitaillé par mer, et n’entame pas ses vivres. Des déserteurs apportent des rapports.</translation>
    </message>
    <message>
        <source>%1: your chances fell from %2 to %3. His order would have been “%4”.</source>
        <translation>%1 : vos chances sont tombées de %2 à %3. Son ordre aurait été : « %4 ».</translation>
    </message>
    <message>
        <source>%1: your chances rose from %2 to %3. His order would have been “%4”.</source>
        <translation>%1 : vos chances sont montées de %2 à %3. Son ordre aurait été : « %4 ».</translation>
    </message>
    <message>
        <source>What a column holds, by its heading or letter: %1.</source>
        <translation>Ce que contient une colonne, par son titre ou sa lettre&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Scoutmaster: umpire and opponent for a seventeenth-century campaign.</source>
        <translation>Scoutmaster&#xa0;: arbitre et adversaire pour une campagne au XVIIe siècle.</translation>
    </message>
    <message>
        <source>More troops are promised you, at %1.</source>
        <translation>D’autres troupes vous sont promises&#xa0;: %1.</translation>
    </message>
    <message>
        <source>He sent {sent} men. Each side threw three dice, wanting them low: your 14 against his 11 is a marginal defeat, and gives him an edge of {edge} for this round. Even so you learn something: dice give you six new reports, which say 3,250. Weighed with your old one, they move the estimate to {estimate}.</source>
        <translation>Il a envoyé {sent} hommes. Chaque camp a lancé trois dés, en visant bas&#xa0;: votre 14 contre son 11 est une défaite marginale, qui lui donne un avantage de {edge} pour cette manche. Vous apprenez tout de même quelque chose&#xa0;: les dés vous donnent six nouveaux rapports, qui disent 3&#x202f;250. Pondérés avec l’ancien, ils portent l’estimation à {estimate}.</translation>
    </message>
    <message>
        <source>An army that levers may blunder nearer than it meant to, and yours has: the range is now Battle. A die says how the armies meet. It was a 5, less his edge of {edge}, so both have time to deploy. Lower, and you would have been caught on the march.</source>
        <translation>Une armée qui déloge l’ennemi peut s’approcher plus qu’elle ne voulait, et c’est le cas de la vôtre&#xa0;: la distance est désormais Bataille. Un dé dit comment les armées se rencontrent. Il a donné 5, moins son avantage de {edge}&#xa0;: toutes deux ont le temps de se déployer. Plus bas, vous étiez surpris en marche.</translation>
    </message>
    <message>
        <source>The missing men may be marching round your flank. The chance starts at 20%, falls by 10 as you expected the smaller army, and rises by 10 for his clear win: {chance}%. That is {each_move}% a move from the third to the seventh, and two dice would give their number, at {flankers} men a pip.</source>
        <translation>Les manquants contournent peut-être votre flanc. Le risque part de 20&#xa0;%, baisse de 10 car vous attendiez une armée plus petite que la vôtre, et monte de 10 pour sa victoire nette&#xa0;: {chance}&#xa0;%. Cela fait {each_move}&#xa0;% par tour, du troisième au septième, et deux dés donneraient leur nombre, à {flankers} hommes par point.</translation>
    </message>
    <message>
        <source>Play on and fight the battle, or go to the start page (later, by File ▸ New Game) and begin a campaign. There you must first find the enemy: drag the horse&apos;s head beside your army onto the red markers, or ask your staff.</source>
        <translation>Continuez et livrez bataille, ou allez à l’accueil (plus tard, par Fichier ▸ Nouvelle partie) commencer une campagne. Il vous faudra d’abord y trouver l’ennemi&#xa0;: faites glisser le cavalier voisin de votre armée sur les marqueurs rouges, ou consultez votre état-major.</translation>
    </message>
    <message>
        <source>temper unknown</source>
        <translation>tempérament inconnu</translation>
    </message>
    <message>
        <source>After %1, %2. The besiegers lost %3 men, and the whole garrison was killed or taken.</source>
        <translation>Après %1, %2. Les assiégeants ont perdu %3 hommes, et toute la garnison a été tuée ou prise.</translation>
    </message>
    <message>
        <source>After %1, %2.</source>
        <translation>Après %1, %2.</translation>
    </message>
</context>
<context>
    <name>Tool</name>
    <message>
        <source>Choose a terrain on the right, then click or drag to paint it.</source>
        <translation>Choisissez un terrain à droite, puis cliquez ou faites glisser pour le peindre.</translation>
    </message>
    <message>
        <source>Drag from hex to hex. A road over a river makes a bridge. The right button rubs out.</source>
        <translation>Faites glisser d’hex en hex. Une route sur une rivière forme un pont. Le bouton droit efface.</translation>
    </message>
    <message>
        <source>Drag along the sides of hexes. The right button rubs out.</source>
        <translation>Faites glisser le long des côtés des hex. Le bouton droit efface.</translation>
    </message>
    <message>
        <source>Drag from one box to another to join them by road. The right button rubs out.</source>
        <translation>Faites glisser d’une case à l’autre pour les relier par une route. Le bouton droit efface.</translation>
    </message>
    <message>
        <source>Drag from one box to another to join them by a track, which is as slow as the terrain.</source>
        <translation>Faites glisser d’une case à l’autre pour les relier par une piste, aussi lente que le terrain.</translation>
    </message>
    <message>
        <source>Click anything to take it away, or drag along a road or a river.</source>
        <translation>Cliquez sur ce que vous voulez retirer, ou faites glisser le long d’une route ou d’une rivière.</translation>
    </message>
    <message>
        <source>Choose a picture of your map, or set the grid and go on to paint one here.</source>
        <translation>Choisissez une image de votre carte, ou réglez la grille pour en peindre une ici.</translation>
    </message>
    <message>
        <source>Choose a picture of your map, or go straight on to drop boxes.</source>
        <translation>Choisissez une image de votre carte, ou posez directement des cases.</translation>
    </message>
    <message>
        <source>Now take the Box tool, and drop a box on each town.</source>
        <translation>Prenez maintenant l’outil Case, et posez une case sur chaque ville.</translation>
    </message>
    <message>
        <source>If the grid lies on your hexes, go on to Terrain. If not, check the columns, rows and layout.</source>
        <translation>Si la grille épouse vos hex, passez à Terrain. Sinon, vérifiez les colonnes, les rangées et la disposition.</translation>
    </message>
    <message>
        <source>the first hex of the top row</source>
        <translation>le premier hex de la rangée du haut</translation>
    </message>
    <message>
        <source>the last hex of the top row</source>
        <translation>le dernier hex de la rangée du haut</translation>
    </message>
    <message>
        <source>the first hex of the bottom row</source>
        <translation>le premier hex de la rangée du bas</translation>
    </message>
    <message>
        <source>the hex in column %1, row %2</source>
        <translation>l’hex de la colonne %1, rangée %2</translation>
    </message>
    <message>
        <source>That cannot be the one. Click the middle of %1.</source>
        <translation>Ce ne peut pas être celui-là. Cliquez sur %1, en son milieu.</translation>
    </message>
    <message>
        <source>Set the columns, rows and layout. Then click the middle of %1.</source>
        <translation>Réglez les colonnes, les rangées et la disposition. Cliquez ensuite sur %1, en son milieu.</translation>
    </message>
    <message>
        <source>Now click the middle of %1.</source>
        <translation>Cliquez maintenant sur %1, en son milieu.</translation>
    </message>
    <message>
        <source>If the grid drifts lower down, click the middle of %1.</source>
        <translation>Si la grille se décale plus bas, cliquez sur %1, en son milieu.</translation>
    </message>
    <message>
        <source>Click anything to change it, or drag it to move it. The wheel zooms.</source>
        <translation>Cliquez sur un objet pour le modifier, ou faites-le glisser pour le déplacer. La molette zoome.</translation>
    </message>
    <message>
        <source>Click to drop a box on a town, and type its name. Drag a box to move it.</source>
        <translation>Cliquez pour poser une case sur une ville, et tapez son nom. Faites glisser une case pour la déplacer.</translation>
    </message>
    <message>
        <source>Place %1</source>
        <translation>Lieu %1</translation>
    </message>
    <message>
        <source>Click where a town, city or fortress stands. Centres are what the campaign is fought for.</source>
        <translation>Cliquez là où se trouve un bourg, une ville ou une forteresse. Les centres sont l’enjeu de la campagne.</translation>
    </message>
    <message>
        <source>Click where an army of yours starts. Its regiments are under Your armies.</source>
        <translation>Cliquez là où commence une de vos armées. Ses régiments sont sous «&#xa0;Vos armées&#xa0;».</translation>
    </message>
    <message>
        <source>Click to start the enemy&apos;s next host in plain sight. Most campaigns leave them all to be found.</source>
        <translation>Cliquez pour placer le prochain ost ennemi à découvert. Dans la plupart des campagnes, il faut tous les trouver.</translation>
    </message>
    <message>
        <source>Click where the enemy comes on to the map, usually on a road at his edge.</source>
        <translation>Cliquez là où l’ennemi entre sur la carte, en général sur une route de son bord.</translation>
    </message>
    <message>
        <source>Click where the enemy is rumoured to be at the start. Click again for more markers.</source>
        <translation>Cliquez là où la rumeur situe l’ennemi au départ. Cliquez de nouveau pour ajouter des marqueurs.</translation>
    </message>
    <message>
        <source>Click to name a river, a forest or a province. Lettering has no effect on play.</source>
        <translation>Cliquez pour nommer une rivière, une forêt ou une province. Les inscriptions sont sans effet sur le jeu.</translation>
    </message>
    <message>
        <source>Lettering</source>
        <translation>Inscription</translation>
    </message>
    <message>
        <source>Drag right round the shore of a sea or a lake. It is only for looks. The right button rubs out.</source>
        <translation>Faites le tour du rivage d’une mer ou d’un lac. Ce n’est qu’un décor. Le bouton droit efface.</translation>
    </message>
    <message>
        <source>Drag from the source to the mouth. Lines that it crosses then cross a river. The right button rubs out.</source>
        <translation>Tracez de la source à l’embouchure. Les lignes croisées franchissent alors une rivière. Le bouton droit efface.</translation>
    </message>
    <message>
        <source>First paint two or three hexes of each terrain, open country too.</source>
        <translation>Peignez d’abord deux ou trois hexagones de chaque terrain, y compris le terrain découvert.</translation>
    </message>
</context>
<context>
    <name>scoutmaster</name>
    <message>
        <source>&quot;{text}&quot; is not a troop type. The types are: {choices}.</source>
        <translation>«&#xa0;{text}&#xa0;» n’est pas un type de troupe. Les types sont&#xa0;: {choices}.</translation>
    </message>
    <message>
        <source>&quot;{text}&quot; is neither a grade ({grades}) nor a quality ({qualities}).</source>
        <translation>«&#xa0;{text}&#xa0;» n’est ni une catégorie ({grades}) ni une qualité ({qualities}).</translation>
    </message>
    <message>
        <source>{place} is water, so nothing can stand there.</source>
        <translation>Il y a de l’eau à {place}&#xa0;: rien ne peut s’y tenir.</translation>
    </message>
    <message>
        <source>Two hosts cannot both start at {place}.</source>
        <translation>Deux osts ne peuvent pas commencer tous deux à {place}.</translation>
    </message>
    <message>
        <source>Markers cannot start at {place}, which has a centre, an army or a host.</source>
        <translation>Aucun marqueur ne peut commencer à {place}, où se trouve un centre, une armée ou un ost.</translation>
    </message>
    <message>
        <source>You have no army on the map.</source>
        <translation>Vous n’avez aucune armée sur la carte.</translation>
    </message>
    <message>
        <source>The army of {general} has no regiments.</source>
        <translation>L’armée de {general} n’a aucun régiment.</translation>
    </message>
    <message>
        <source>The armies together may have {regiments_limit} regiments and {limit} men at most.</source>
        <translation>Ensemble, les armées peuvent compter au plus {regiments_limit} régiments et {limit} hommes.</translation>
    </message>
    <message>
        <source>The enemy has no host.</source>
        <translation>L’ennemi n’a aucun ost.</translation>
    </message>
    <message>
        <source>The host of {general} has no regiments.</source>
        <translation>L’ost de {general} n’a aucun régiment.</translation>
    </message>
    <message>
        <source>The regiments of {general} may have {limit} men at most.</source>
        <translation>Les régiments de {general} peuvent compter au plus {limit} hommes.</translation>
    </message>
    <message>
        <source>Hosts that start on the map must be listed first.</source>
        <translation>Les osts qui commencent sur la carte doivent figurer en premier.</translation>
    </message>
    <message>
        <source>A draw cannot need more points than a win.</source>
        <translation>Le nul ne peut pas exiger plus de points que la victoire.</translation>
    </message>
    <message>
        <source>You hold no centre.</source>
        <translation>Vous ne tenez aucun centre.</translation>
    </message>
    <message>
        <source>The enemy has no entry to come in by.</source>
        <translation>L’ennemi n’a aucune entrée par où arriver.</translation>
    </message>
    <message>
        <source>No army of yours can reach {place}.</source>
        <translation>Aucune de vos armées ne peut atteindre {place}.</translation>
    </message>
    <message>
        <source>The entry at {place} is cut off from your armies.</source>
        <translation>L’entrée située à {place} est coupée de vos armées.</translation>
    </message>
    <message>
        <source>The enemy at {place} is cut off from your armies.</source>
        <translation>L’ennemi situé à {place} est coupé de vos armées.</translation>
    </message>
    <message>
        <source>Victory is out of reach: it needs {needed}, and the centres in reach are worth {have}.</source>
        <translation>La victoire est hors d’atteinte&#xa0;: elle exige {needed}, et les centres accessibles valent {have}.</translation>
    </message>
    <message>
        <source>Victory needs fewer points ({needed}) than you hold at the start ({have}).</source>
        <translation>La victoire exige moins de points ({needed}) que vous n’en avez au départ ({have}).</translation>
    </message>
    <message>
        <source>A country&apos;s seed must be a whole number of up to 19 digits, as in country:1631.</source>
        <translation>La graine d’un pays doit être un entier de 19 chiffres au plus, comme dans country:1631.</translation>
    </message>
    <message>
        <source>A base of a regiment of foot is either pikes or shot. Say which.</source>
        <translation>Un socle d’un régiment d’infanterie est fait de piquiers (pikes) ou de mousquetaires (shot). Précisez.</translation>
    </message>
    <message>
        <source>A base has only two sides, so {key} takes two friends at most.</source>
        <translation>Un socle n’a que deux côtés&#xa0;: {key} accepte donc deux amis au plus.</translation>
    </message>
    <message>
        <source>&quot;{text}&quot; is not a batch of reports, such as 6x3250.</source>
        <translation>«&#xa0;{text}&#xa0;» n’est pas un lot de rapports, tel que 6x3250.</translation>
    </message>
    <message>
        <source>{key} is missing.</source>
        <translation>Il manque {key}.</translation>
    </message>
    <message>
        <source>&quot;{text}&quot; is not key=value with one of these keys: {choices}.</source>
        <translation>«&#xa0;{text}&#xa0;» n’est pas de la forme clé=valeur avec l’une de ces clés&#xa0;: {choices}.</translation>
    </message>
    <message>
        <source>{key} is given twice.</source>
        <translation>{key} figure deux fois.</translation>
    </message>
    <message>
        <source>{key} must be a whole number from {least} to {most}.</source>
        <translation>{key} doit être un entier de {least} à {most}.</translation>
    </message>
    <message>
        <source>&quot;{text}&quot; will not do for {key}. The choices are: {choices}.</source>
        <translation>«&#xa0;{text}&#xa0;» ne convient pas pour {key}. Les choix sont&#xa0;: {choices}.</translation>
    </message>
    <message>
        <source>There is no procedure &quot;{text}&quot;. The procedures are: {choices}.</source>
        <translation>Il n’y a pas de procédure «&#xa0;{text}&#xa0;». Les procédures sont&#xa0;: {choices}.</translation>
    </message>
    <message>
        <source>The procedure {name} has no single result to give odds for.</source>
        <translation>La procédure {name} n’a pas de résultat unique dont donner les chances.</translation>
    </message>
    <message>
        <source>This roll is {count}D{sides}. Type each die&apos;s face, from 1 to {sides}.</source>
        <translation>Ce jet est de {count}D{sides}. Tapez la face de chaque dé, de 1 à {sides}.</translation>
    </message>
    <message>
        <source>The save is damaged: {key} is missing or impossible.</source>
        <translation>La sauvegarde est endommagée&#xa0;: la valeur {key} est absente ou impossible.</translation>
    </message>
    <message>
        <source>{one} and {other} are not neighbours.</source>
        <translation>{one} et {other} ne sont pas voisins.</translation>
    </message>
    <message>
        <source>A row of terrain may hold only . (open), e (enclosed), f (forest), h (hills), m (marsh), ^ (mountains) and ~ (water).</source>
        <translation>Une rangée de terrain ne peut contenir que . (plaine), e (bocage), f (forêt), h (collines), m (marais), ^ (montagnes) et ~ (eau).</translation>
    </message>
    <message>
        <source>A row of terrain must have from 1 to {limit} hexes.</source>
        <translation>Une rangée de terrain doit compter de 1 à {limit} hex.</translation>
    </message>
    <message>
        <source>This row of terrain has {count} hexes, but the first has {first}.</source>
        <translation>Cette rangée de terrain compte {count} hex, mais la première en a {first}.</translation>
    </message>
    <message>
        <source>Give a stretch of river as the hexes on its two banks, such as &quot;7,2|8,2&quot;.</source>
        <translation>Indiquez un tronçon de rivière par les hex de ses deux rives, comme &quot;7,2|8,2&quot;.</translation>
    </message>
    <message>
        <source>Give a point as its x and y, such as [3.5, 12].</source>
        <translation>Indiquez un point par ses x et y, comme [3.5, 12].</translation>
    </message>
    <message>
        <source>Keep the picture in the scenario&apos;s own folder, and give only its name.</source>
        <translation>Gardez l’image dans le dossier du scénario, et n’indiquez que son nom.</translation>
    </message>
    <message>
        <source>The picture&apos;s corners are in a line, or would mirror it.</source>
        <translation>Les coins de l’image sont alignés, ou l’inverseraient.</translation>
    </message>
    <message>
        <source>Each of the {key} needs at least {least} points.</source>
        <translation>Chaque élément de {key} demande au moins {least} points.</translation>
    </message>
    <message>
        <source>A line must join two different boxes.</source>
        <translation>Une ligne doit relier deux cases différentes.</translation>
    </message>
    <message>
        <source>More than one centre is called &quot;{text}&quot;. Give the hex as &quot;column,row&quot;.</source>
        <translation>Plusieurs centres s’appellent «&#xa0;{text}&#xa0;». Indiquez l’hex sous la forme &quot;colonne,rangée&quot;.</translation>
    </message>
    <message>
        <source>&quot;{text}&quot; is not on the map. Give a hex as &quot;column,row&quot;, counted from 0, or a centre by its name.</source>
        <translation>«&#xa0;{text}&#xa0;» n’est pas sur la carte. Indiquez un hex sous la forme &quot;colonne,rangée&quot;, à partir de 0, ou un centre par son nom.</translation>
    </message>
    <message>
        <source>There is no box called &quot;{text}&quot;.</source>
        <translation>Aucune case ne s’appelle «&#xa0;{text}&#xa0;».</translation>
    </message>
    <message>
        <source>The columns &quot;{one}&quot; and &quot;{other}&quot; mean the same. Rename one of them.</source>
        <translation>Les colonnes «&#xa0;{one}&#xa0;» et «&#xa0;{other}&#xa0;» ont le même sens. Renommez l’une d’elles.</translation>
    </message>
    <message>
        <source>A column is missing. It needs one of these headings: {choices}.</source>
        <translation>Il manque une colonne. Elle doit porter l’un de ces en-têtes&#xa0;: {choices}.</translation>
    </message>
    <message>
        <source>This row has no troop type. Give it one, or leave the row out.</source>
        <translation>Cette ligne n’a pas de type de troupe. Donnez-lui-en un, ou supprimez-la.</translation>
    </message>
    <message>
        <source>&quot;{text}&quot; is not a number of men. It must be a whole number from 1 to {most}.</source>
        <translation>«&#xa0;{text}&#xa0;» n’est pas un nombre d’hommes. Il faut un entier de 1 à {most}.</translation>
    </message>
    <message>
        <source>{key} must have from 1 to {limit} characters.</source>
        <translation>{key} doit compter de 1 à {limit} caractères.</translation>
    </message>
    <message>
        <source>There is no row of headings, and columns {one} and {other} cannot be told apart. Put the headings Regiment, Type and Men above their columns.</source>
        <translation>Il n’y a pas de ligne d’en-têtes, et rien ne distingue les colonnes {one} et {other}. Placez les en-têtes Regiment, Type et Men au-dessus de leurs colonnes.</translation>
    </message>
    <message>
        <source>There is no row of headings, and no column holds troop types. A roster needs the columns Regiment, Type and Men.</source>
        <translation>Il n’y a pas de ligne d’en-têtes, et aucune colonne ne contient de types de troupes. Une liste d’armée exige les colonnes Regiment, Type et Men.</translation>
    </message>
    <message>
        <source>There is no row of headings, and no column holds numbers of men. A roster needs the columns Regiment, Type and Men.</source>
        <translation>Il n’y a pas de ligne d’en-têtes, et aucune colonne ne contient de nombres d’hommes. Une liste d’armée exige les colonnes Regiment, Type et Men.</translation>
    </message>
    <message>
        <source>There is no row of headings, and no column holds names. A roster needs the columns Regiment, Type and Men.</source>
        <translation>Il n’y a pas de ligne d’en-têtes, et aucune colonne ne contient de noms. Une liste d’armée exige les colonnes Regiment, Type et Men.</translation>
    </message>
    <message>
        <source>There is no row of headings. A roster needs the columns Regiment, Type and Men, separated by commas, semicolons or tabs.</source>
        <translation>Il n’y a pas de ligne d’en-têtes. Une liste d’armée exige les colonnes Regiment, Type et Men, séparées par des virgules, des points-virgules ou des tabulations.</translation>
    </message>
    <message>
        <source>The file is larger than the limit of {limit} MB.</source>
        <translation>Le fichier dépasse la limite de {limit} Mo.</translation>
    </message>
    <message>
        <source>This row has more cells than there are headings. A name or number with a comma in it needs quotation marks.</source>
        <translation>Cette ligne a plus de cellules qu’il n’y a d’en-têtes. Un nom ou un nombre contenant une virgule doit être entre guillemets droits.</translation>
    </message>
    <message>
        <source>This row has more cells than the first. Put a row of headings above them all.</source>
        <translation>Cette ligne a plus de cellules que la première. Placez une ligne d’en-têtes tout en haut.</translation>
    </message>
    <message>
        <source>There are no regiments under the headings.</source>
        <translation>Il n’y a aucun régiment sous les en-têtes.</translation>
    </message>
    <message>
        <source>An army may have {regiments_limit} regiments and {limit} men at most.</source>
        <translation>Une armée peut compter au plus {regiments_limit} régiments et {limit} hommes.</translation>
    </message>
    <message>
        <source>The table {table} needs all of these columns: {choices}.</source>
        <translation>La table {table} exige toutes ces colonnes&#xa0;: {choices}.</translation>
    </message>
    <message>
        <source>The table {table} has no rows.</source>
        <translation>La table {table} n’a aucune ligne.</translation>
    </message>
    <message>
        <source>The table {table} has a gap between the rows {low} and {high}.</source>
        <translation>La table {table} a un trou entre les lignes {low} et {high}.</translation>
    </message>
    <message>
        <source>In the table {table}, the rows {low} and {high} overlap.</source>
        <translation>Dans la table {table}, les lignes {low} et {high} se chevauchent.</translation>
    </message>
    <message>
        <source>The table {table} must cover every roll from {least} to {most}.</source>
        <translation>La table {table} doit couvrir tous les jets de {least} à {most}.</translation>
    </message>
    <message>
        <source>&quot;{text}&quot; is not a roll or a span of rolls, such as 7, &quot;2-3&quot; or &quot;5 or more&quot;.</source>
        <translation>«&#xa0;{text}&#xa0;» n’est ni un jet ni une plage de jets, comme 7, &quot;2-3&quot; ou &quot;5 or more&quot;.</translation>
    </message>
    <message>
        <source>Each row of the table {table} needs {count} entries.</source>
        <translation>Chaque ligne de la table {table} exige {count} valeurs.</translation>
    </message>
    <message>
        <source>The file holds no tables.</source>
        <translation>Le fichier ne contient aucune table.</translation>
    </message>
    <message>
        <source>This is not a Scoutmaster save.</source>
        <translation>Ce n’est pas une sauvegarde de Scoutmaster.</translation>
    </message>
    <message>
        <source>The save is damaged: it is cut short or is no longer valid JSON.</source>
        <translation>La sauvegarde est endommagée&#xa0;: elle est tronquée ou n’est plus du JSON valide.</translation>
    </message>
    <message>
        <source>The save is damaged in its {key}: {cause}</source>
        <translation>La sauvegarde est endommagée dans sa partie {key}&#xa0;: {cause}</translation>
    </message>
    <message>
        <source>The file has format {found}, but this Scoutmaster reads only up to format {known}. It needs a newer version.</source>
        <translation>Le fichier est au format {found}, mais ce Scoutmaster ne lit que jusqu’au format {known}. Il faut une version plus récente.</translation>
    </message>
    <message>
        <source>An army must have from 1 to {limit} men.</source>
        <translation>Une armée doit compter de 1 à {limit} hommes.</translation>
    </message>
    <message>
        <source>&quot;{text}&quot; is already taken.</source>
        <translation>«&#xa0;{text}&#xa0;» est déjà pris.</translation>
    </message>
    <message>
        <source>A location holds {limit} markers at most.</source>
        <translation>Un lieu contient au plus {limit} marqueurs.</translation>
    </message>
    <message>
        <source>The item does not fit there. It must lie inside one sector, with one other at most, clear of it or, if they are alike, against it.</source>
        <translation>L’élément ne tient pas là. Il doit être dans un seul secteur, avec un autre au plus, sans le toucher ou, s’ils sont semblables, tout contre lui.</translation>
    </message>
    <message>
        <source>In the scenario&apos;s tables: {cause}</source>
        <translation>Dans les tables du scénario&#xa0;: {cause}</translation>
    </message>
    <message>
        <source>{cause}</source>
        <translation>{cause}</translation>
    </message>
    <message>
        <source>The lines end in the old Macintosh way (CR). Save the file with Unix or Windows line endings.</source>
        <translation>Les lignes finissent à la manière des anciens Macintosh (CR). Enregistrez le fichier avec des fins de ligne Unix ou Windows.</translation>
    </message>
    <message>
        <source>The line is longer than the limit of {limit} characters.</source>
        <translation>La ligne dépasse la limite de {limit} caractères.</translation>
    </message>
    <message>
        <source>This is not valid TOML: {cause}</source>
        <translation>Ce n’est pas du TOML valide&#xa0;: {cause}</translation>
    </message>
    <message>
        <source>{key} must be a number from {least} to {most}.</source>
        <translation>{key} doit être un nombre de {least} à {most}.</translation>
    </message>
    <message>
        <source>{key} must be true or false.</source>
        <translation>{key} doit valoir true ou false.</translation>
    </message>
    <message>
        <source>{key} must be text in quotation marks.</source>
        <translation>{key} doit être un texte entre guillemets droits.</translation>
    </message>
    <message>
        <source>{key} must be a list in square brackets.</source>
        <translation>{key} doit être une liste entre crochets.</translation>
    </message>
    <message>
        <source>{key} has more than the limit of {limit} entries.</source>
        <translation>{key} dépasse la limite de {limit} éléments.</translation>
    </message>
    <message>
        <source>{key} must be a table of keys and values.</source>
        <translation>{key} doit être une table de clés et de valeurs.</translation>
    </message>
    <message>
        <source>&quot;{key}&quot; is not known here. The keys are: {choices}.</source>
        <translation>La clé «&#xa0;{key}&#xa0;» est inconnue ici. Les clés sont&#xa0;: {choices}.</translation>
    </message>
    <message>
        <source>The roll &quot;{name}&quot; is {count}D{sides} here, and too few faces were given.</source>
        <translation>Le jet «&#xa0;{name}&#xa0;» est ici de {count}D{sides}, et trop peu de faces ont été données.</translation>
    </message>
    <message>
        <source>The roll &quot;{name}&quot; uses a D{sides}, which cannot show {face}.</source>
        <translation>Le jet «&#xa0;{name}&#xa0;» utilise un D{sides}, qui ne peut pas donner {face}.</translation>
    </message>
    <message>
        <source>{month}</source>
        <translation>{month}</translation>
    </message>
    <message>
        <source>You have the first turn.</source>
        <translation>Vous jouez en premier.</translation>
    </message>
    <message>
        <source>The enemy has the first turn.</source>
        <translation>L’ennemi joue en premier.</translation>
    </message>
    <message>
        <source>The campaign ends in {verdict}: {cause}.</source>
        <translation>La campagne s’achève sur une {verdict}&#xa0;: {cause}.</translation>
    </message>
    <message>
        <source>{text}</source>
        <translation>{text}</translation>
    </message>
    <message>
        <source>A roll was taken back.</source>
        <translation>Un jet a été annulé.</translation>
    </message>
    <message>
        <source>House rule: from here on, the table “{table}” is changed.</source>
        <translation>Règle maison&#xa0;: la table «&#xa0;{table}&#xa0;» est désormais modifiée.</translation>
    </message>
    <message>
        <source>Umpire: {general} is moved from {from} to {place}.</source>
        <translation>Arbitre&#xa0;: {general} est déplacé de {from} à {place}.</translation>
    </message>
    <message>
        <source>Umpire: the scouts are moved from {from} to {place}.</source>
        <translation>Arbitre&#xa0;: les éclaireurs sont déplacés de {from} à {place}.</translation>
    </message>
    <message>
        <source>Umpire: the stack of {markers} is moved from {from} to {place}.</source>
        <translation>Arbitre&#xa0;: la pile de {markers} est déplacée de {from} à {place}.</translation>
    </message>
    <message>
        <source>Umpire: the markers at {place} go from {before} to {after}.</source>
        <translation>Arbitre&#xa0;: à {place}, les marqueurs passent de {before} à {after}.</translation>
    </message>
    <message>
        <source>Umpire: {regiment} goes from {before} men to {after}.</source>
        <translation>Arbitre&#xa0;: le régiment {regiment} passe de {before} hommes à {after}.</translation>
    </message>
    <message>
        <source>Umpire: {general} goes from {before} men on paper to {after}.</source>
        <translation>Arbitre&#xa0;: {general} passe de {before} hommes sur le papier à {after}.</translation>
    </message>
    <message>
        <source>Umpire: the batch that gave {general} {before} men is now {reports} of {men}. The estimate is {after}.</source>
        <translation>Arbitre&#xa0;: le lot qui prêtait {before} hommes à {general} devient {reports} indiquant {men}. L’estimation est de {after}.</translation>
    </message>
    <message>
        <source>Umpire: a new batch on {general}, {reports} of {men} men. The estimate is {after}.</source>
        <translation>Arbitre&#xa0;: nouveau lot sur {general}, {reports} indiquant {men} hommes. L’estimation est de {after}.</translation>
    </message>
    <message>
        <source>Umpire: a batch on {general} is struck out, {reports} of {before} men. The estimate is {after}.</source>
        <translation>Arbitre&#xa0;: un lot sur {general} est rayé, {reports} indiquant {before} hommes. L’estimation est de {after}.</translation>
    </message>
    <message>
        <source>Umpire: the loyalty of {place} goes from {change} to {balance}.</source>
        <translation>Arbitre&#xa0;: à {place}, la loyauté passe de {change} à {balance}.</translation>
    </message>
    <message>
        <source>Umpire: {place} is now {owner}.</source>
        <translation>Arbitre&#xa0;: {place} est désormais {owner}.</translation>
    </message>
    <message>
        <source>Rumours thicken near {centre}: {markers} at {place}.</source>
        <translation>Les rumeurs enflent près de {centre}&#xa0;: {markers} à {place}.</translation>
    </message>
    <message>
        <source>Enemy troops are rumoured at {place}.</source>
        <translation>La rumeur signale des troupes ennemies à {place}.</translation>
    </message>
    <message>
        <source>The rumours at {place} were only {general}&apos;s outriders.</source>
        <translation>À {place}, ce n’étaient que les batteurs d’estrade de {general}.</translation>
    </message>
    <message>
        <source>{centre} takes alarm, and searches {place}.</source>
        <translation>{centre} s’alarme, et fouille {place}.</translation>
    </message>
    <message>
        <source>The enemy can hide no longer.</source>
        <translation>L’ennemi ne peut plus se cacher.</translation>
    </message>
    <message>
        <source>{general} sends out {squadrons} from {place}.</source>
        <translation>{general} détache {squadrons} depuis {place}.</translation>
    </message>
    <message>
        <source>{men} scouts rejoin {general} at {place}.</source>
        <translation>{men} éclaireurs rejoignent {general} à {place}.</translation>
    </message>
    <message>
        <source>The scouts slip past the enemy&apos;s screen at {place}.</source>
        <translation>Les éclaireurs se glissent à travers le rideau ennemi à {place}.</translation>
    </message>
    <message>
        <source>The enemy&apos;s screen at {place} drives the scouts off.</source>
        <translation>À {place}, le rideau ennemi repousse les éclaireurs.</translation>
    </message>
    <message>
        <source>The scouts ride into an ambush at {place}.</source>
        <translation>Les éclaireurs tombent dans une embuscade à {place}.</translation>
    </message>
    <message>
        <source>On your table, the scouts fight their way through to {place}.</source>
        <translation>Sur votre table, les éclaireurs se fraient un chemin jusqu’à {place}.</translation>
    </message>
    <message>
        <source>On your table, the scouts are beaten before {place} and lose {men} men.</source>
        <translation>Sur votre table, les éclaireurs sont battus devant {place} et perdent {men} hommes.</translation>
    </message>
    <message>
        <source>{searcher} searching {place} ({markers}) can find no enemy.</source>
        <translation>La fouille menée à {place} ({markers}) par {searcher} ne révèle aucun ennemi.</translation>
    </message>
    <message>
        <source>{searcher} searching {place} ({markers}) can see an army there.</source>
        <translation>La fouille menée à {place} ({markers}) par {searcher} y révèle une armée.</translation>
    </message>
    <message>
        <source>The enemy has no more hosts to send: the rumour at {place} is false.</source>
        <translation>L’ennemi n’a plus d’ost à envoyer&#xa0;: à {place}, la rumeur est fausse.</translation>
    </message>
    <message>
        <source>So strong a party catches the enemy still mustering, {percent}% short of his numbers.</source>
        <translation>Un si fort parti surprend l’ennemi en plein rassemblement&#xa0;: il lui manque {percent}&#xa0;% de son effectif.</translation>
    </message>
    <message>
        <source>{general} comes straight on.</source>
        <translation>{general} marche droit sur vous.</translation>
    </message>
    <message>
        <source>{general} stands his ground.</source>
        <translation>{general} reste sur ses positions.</translation>
    </message>
    <message>
        <source>The party at {place} is strong enough to ride on.</source>
        <translation>À {place}, le parti est assez fort pour continuer.</translation>
    </message>
    <message>
        <source>{general} falls on the scouts at {place}.</source>
        <translation>{general} fond sur les éclaireurs à {place}.</translation>
    </message>
    <message>
        <source>The scouts get clean away.</source>
        <translation>Les éclaireurs s’échappent sans dommage.</translation>
    </message>
    <message>
        <source>The scouts are caught as they go.</source>
        <translation>Les éclaireurs sont rattrapés dans leur fuite.</translation>
    </message>
    <message>
        <source>The scouts at {place} are lost.</source>
        <translation>À {place}, les éclaireurs sont perdus.</translation>
    </message>
    <message>
        <source>{regiment}: {men} men lost.</source>
        <translation>{regiment}&#xa0;: {men} hommes perdus.</translation>
    </message>
    <message>
        <source>Nobody is watching {general}, and your news of him fades to {reports}.</source>
        <translation>Personne ne surveille {general}, et vos renseignements sur lui se réduisent à {reports}.</translation>
    </message>
    <message>
        <source>{general} marches from {from} to {place}.</source>
        <translation>{general} marche de {from} à {place}.</translation>
    </message>
    <message>
        <source>Scouts ride from {from} to {place}.</source>
        <translation>Les éclaireurs chevauchent de {from} à {place}.</translation>
    </message>
    <message>
        <source>{general} marches to {place}.</source>
        <translation>{general} marche sur {place}.</translation>
    </message>
    <message>
        <source>{general} puts his odds against {other} at {rung}.</source>
        <translation>{general} évalue à {rung} son rapport de forces contre {other}.</translation>
    </message>
    <message>
        <source>{general} finds nothing worth marching for.</source>
        <translation>{general} ne trouve rien qui vaille une marche.</translation>
    </message>
    <message>
        <source>{general} makes {place} his objective.</source>
        <translation>{general} prend {place} pour objectif.</translation>
    </message>
    <message>
        <source>{general} means to attack your army at {place}.</source>
        <translation>{general} compte attaquer votre armée à {place}.</translation>
    </message>
    <message>
        <source>{general} seeks refuge at {place}.</source>
        <translation>{general} cherche refuge à {place}.</translation>
    </message>
    <message>
        <source>{general} falls back to {place}.</source>
        <translation>{general} se replie sur {place}.</translation>
    </message>
    <message>
        <source>The scouts fall back to {place}.</source>
        <translation>Les éclaireurs se replient sur {place}.</translation>
    </message>
    <message>
        <source>{general} is in no state to fight at {place}, and leaves {men} stragglers behind.</source>
        <translation>{general} n’est pas en état de combattre à {place}, et abandonne {men} traînards.</translation>
    </message>
    <message>
        <source>With no host in the field, the enemy {resolve}.</source>
        <translation>Sans ost en campagne, l’ennemi {resolve}.</translation>
    </message>
    <message>
        <source>{general} has nowhere to go, and stays.</source>
        <translation>{general} n’a nulle part où aller, et reste.</translation>
    </message>
    <message>
        <source>{other} joins {general} at {place}.</source>
        <translation>{other} rejoint {general} à {place}.</translation>
    </message>
    <message>
        <source>{general} takes {men} men as an army of his own.</source>
        <translation>{general} forme sa propre armée avec {men} hommes.</translation>
    </message>
    <message>
        <source>Nothing is left of {general}&apos;s army.</source>
        <translation>Il ne reste rien de l’armée de {general}.</translation>
    </message>
    <message>
        <source>{general} surrenders at {place}.</source>
        <translation>{general} capitule à {place}.</translation>
    </message>
    <message>
        <source>{general} shelters behind the walls of {place}.</source>
        <translation>{general} s’abrite derrière les murs de {place}.</translation>
    </message>
    <message>
        <source>{general} comes out of {place}.</source>
        <translation>{general} sort de {place}.</translation>
    </message>
    <message>
        <source>{general} and {other} are in contact at {place}, at {range} range.</source>
        <translation>{general} et {other} sont au contact à {place} (distance&#xa0;: {range}).</translation>
    </message>
    <message>
        <source>The ground between them holds {items} of terrain.</source>
        <translation>Le terrain qui les sépare compte {items}.</translation>
    </message>
    <message>
        <source>Round {round} of {count} against {general}, at {range} range.</source>
        <translation>Manche {round} sur {count} contre {general} (distance&#xa0;: {range}).</translation>
    </message>
    <message>
        <source>You send {own} men to skirmish, and the enemy {enemy}.</source>
        <translation>Vous envoyez {own} hommes escarmoucher, et l’ennemi {enemy}.</translation>
    </message>
    <message>
        <source>Your men are {own}; his are {enemy}.</source>
        <translation>L’attitude de vos hommes est {own}&#xa0;; celle des siens, {enemy}.</translation>
    </message>
    <message>
        <source>The skirmish is inconclusive.</source>
        <translation>L’escarmouche est indécise.</translation>
    </message>
    <message>
        <source>Your men bring in {reports} of {men} men.</source>
        <translation>Vos hommes reviennent avec {reports} indiquant {men} hommes.</translation>
    </message>
    <message>
        <source>Neither side has losses to speak of.</source>
        <translation>Aucun camp n’a de pertes notables.</translation>
    </message>
    <message>
        <source>You lose {own} men, and the enemy {enemy}.</source>
        <translation>Hommes perdus&#xa0;: {own} chez vous, {enemy} chez l’ennemi.</translation>
    </message>
    <message>
        <source>{regiment}: blown horses founder, and {men} men are lost.</source>
        <translation>{regiment}&#xa0;: des chevaux essoufflés tombent fourbus, et {men} hommes sont perdus.</translation>
    </message>
    <message>
        <source>{regiment}: a blown squadron lasts the day.</source>
        <translation>{regiment}&#xa0;: un escadron essoufflé tient la journée.</translation>
    </message>
    <message>
        <source>Your estimate of {general} moves from {before} to {after}, on {reports}.</source>
        <translation>Votre estimation pour {general} passe de {before} à {after}, d’après {reports}.</translation>
    </message>
    <message>
        <source>Your estimate of {general} stays at {after}, on {reports}.</source>
        <translation>Votre estimation pour {general} reste à {after}, d’après {reports}.</translation>
    </message>
    <message>
        <source>{general} chooses to {choice}.</source>
        <translation>{general} choisit de {choice}.</translation>
    </message>
    <message>
        <source>{general} puts his odds at {rung}, and chooses to {choice}.</source>
        <translation>{general} évalue le rapport de forces à {rung}, et choisit de {choice}.</translation>
    </message>
    <message>
        <source>{general} has shown himself {temper}.</source>
        <translation>{general} s’est révélé {temper}.</translation>
    </message>
    <message>
        <source>{general} forages and courts the country, to some effect.</source>
        <translation>{general} fourrage et courtise les habitants, non sans succès.</translation>
    </message>
    <message>
        <source>{general} forages and courts the country, in vain.</source>
        <translation>{general} fourrage et courtise les habitants, en vain.</translation>
    </message>
    <message>
        <source>{general} digs in on {sector}.</source>
        <translation>{general} se retranche sur {sector}.</translation>
    </message>
    <message>
        <source>{general} has dug all the works that he can man.</source>
        <translation>{general} a creusé tous les retranchements qu’il peut garnir.</translation>
    </message>
    <message>
        <source>{general} leaves his works behind.</source>
        <translation>{general} abandonne ses retranchements.</translation>
    </message>
    <message>
        <source>{general} seeks better ground: {passed} of {count} tries succeed.</source>
        <translation>{general} cherche un meilleur terrain. Essais réussis&#xa0;: {passed} sur {count}.</translation>
    </message>
    <message>
        <source>{sector}: it needs {target} or less, gets {roll}, and {result}.</source>
        <translation>{sector}&#xa0;: l’essai demande {target} ou moins, donne {roll}, et {result}.</translation>
    </message>
    <message>
        <source>{sector} has no room for more.</source>
        <translation>{sector} n’a plus de place.</translation>
    </message>
    <message>
        <source>{item} on {sector}: it needs {target} or less, gets {roll}, and {result}.</source>
        <translation>{item} sur {sector}&#xa0;: l’essai demande {target} ou moins, donne {roll}, et {result}.</translation>
    </message>
    <message>
        <source>New ground on {sector}: {item}.</source>
        <translation>Nouvel élément sur {sector}&#xa0;: {item}.</translation>
    </message>
    <message>
        <source>A large feature forms on {sector}: {item}.</source>
        <translation>Un grand élément se forme sur {sector}&#xa0;: {item}.</translation>
    </message>
    <message>
        <source>Gone from {sector}: {item}.</source>
        <translation>Élément retiré sur {sector}&#xa0;: {item}.</translation>
    </message>
    <message>
        <source>The range has closed once this turn, and stays {range}.</source>
        <translation>Déjà réduite ce tour-ci, la distance ne change pas&#xa0;: {range}.</translation>
    </message>
    <message>
        <source>The range stays {range}.</source>
        <translation>La distance ne change pas&#xa0;: {range}.</translation>
    </message>
    <message>
        <source>{general} breaks off the contact.</source>
        <translation>{general} rompt le contact.</translation>
    </message>
    <message>
        <source>{place} has been swayed as far as it can be this month.</source>
        <translation>{place} ne penchera pas davantage ce mois-ci.</translation>
    </message>
    <message>
        <source>{place} declares for you.</source>
        <translation>{place} se déclare pour vous.</translation>
    </message>
    <message>
        <source>{place} declares for the enemy.</source>
        <translation>{place} se déclare pour l’ennemi.</translation>
    </message>
    <message>
        <source>{general} lays siege to {place}, which can hold out for {months}.</source>
        <translation>{general} met le siège devant {place}, qui peut tenir {months}.</translation>
    </message>
    <message>
        <source>{place} can hold out for {months} more.</source>
        <translation>{place} peut encore tenir {months}.</translation>
    </message>
    <message>
        <source>The siege of {place} makes no progress.</source>
        <translation>Devant {place}, le siège piétine.</translation>
    </message>
    <message>
        <source>The siege of {place} is lifted.</source>
        <translation>Devant {place}, le siège est levé.</translation>
    </message>
    <message>
        <source>{general} storms {place}, losing {men} men.</source>
        <translation>{general} emporte {place} d’assaut, et perd {men} hommes.</translation>
    </message>
    <message>
        <source>{general} is thrown back from the walls of {place}, losing {men} men.</source>
        <translation>{general} est repoussé devant {place}, et perd {men} hommes.</translation>
    </message>
    <message>
        <source>{place} is yours.</source>
        <translation>{place} est à vous.</translation>
    </message>
    <message>
        <source>{place} falls to the enemy.</source>
        <translation>{place} tombe aux mains de l’ennemi.</translation>
    </message>
    <message>
        <source>{place} sends {general} {men} recruits.</source>
        <translation>{place} envoie à {general} {men} recrues.</translation>
    </message>
    <message>
        <source>{regiment}: {men} men regained by resting at {place}.</source>
        <translation>{regiment}&#xa0;: {men} hommes récupérés grâce au repos à {place}.</translation>
    </message>
    <message>
        <source>The armies meet at {place}. You are {own}; the enemy is {enemy}.</source>
        <translation>Les armées se font face à {place}. La vôtre est {own}&#xa0;; celle de l’ennemi est {enemy}.</translation>
    </message>
    <message>
        <source>{regiment}: {men} men are not back from the skirmish.</source>
        <translation>{regiment}&#xa0;: {men} hommes ne sont pas revenus de l’escarmouche.</translation>
    </message>
    <message>
        <source>All your skirmishers are back in time.</source>
        <translation>Tous vos escarmoucheurs sont revenus à temps.</translation>
    </message>
    <message>
        <source>In all, {men} men will miss the battle.</source>
        <translation>En tout, {men} hommes manqueront la bataille.</translation>
    </message>
    <message>
        <source>{general} has {men} men on the field. You expected {estimate}.</source>
        <translation>{general} aligne {men} hommes. Vous en attendiez {estimate}.</translation>
    </message>
    <message>
        <source>Your scoutmaster has blundered: {general} has {men} men, where you expected {estimate}.</source>
        <translation>Votre maître des éclaireurs a commis une bévue&#xa0;: {general} a {men} hommes, quand vous en attendiez {estimate}.</translation>
    </message>
    <message>
        <source>The enemy&apos;s true strength is sealed until the battle ends.</source>
        <translation>L’effectif réel de l’ennemi reste secret jusqu’à la fin de la bataille.</translation>
    </message>
    <message>
        <source>No men are missing who could be marching round a flank.</source>
        <translation>Il ne manque aucun homme qui puisse contourner un flanc.</translation>
    </message>
    <message>
        <source>{men} of the men you expected are not in sight: about {percent}%.</source>
        <translation>{men} des hommes attendus ne sont pas en vue&#xa0;: environ {percent}&#xa0;%.</translation>
    </message>
    <message>
        <source>Change to the chance of outflanking: {change} ({cause}).</source>
        <translation>Modification du risque de contournement&#xa0;: {change} ({cause}).</translation>
    </message>
    <message>
        <source>Move {move}: the flanks are quiet.</source>
        <translation>Tour {move}&#xa0;: les flancs sont calmes.</translation>
    </message>
    <message>
        <source>Move {move}: {men} of the enemy appear on a flank.</source>
        <translation>Tour {move}&#xa0;: {men} ennemis surgissent sur un flanc.</translation>
    </message>
    <message>
        <source>The host of {general} is no more.</source>
        <translation>L’ost de {general} n’est plus.</translation>
    </message>
    <message>
        <source>The armies are so large that each base stands for {scale} times its men.</source>
        <translation>Les armées sont si grandes que chaque socle représente {scale} fois son effectif.</translation>
    </message>
    <message>
        <source>{general}&apos;s plan was to {plan}.</source>
        <translation>{general} comptait {plan}.</translation>
    </message>
    <message>
        <source>Your officers mean to {plan}.</source>
        <translation>Vos officiers comptent {plan}.</translation>
    </message>
    <message>
        <source>You leave the battle to your officers.</source>
        <translation>Vous confiez la bataille à vos officiers.</translation>
    </message>
    <message>
        <source>A charge: {regiment} against {other}.</source>
        <translation>Charge&#xa0;: {regiment} contre {other}.</translation>
    </message>
    <message>
        <source>{regiment} will not wait for it.</source>
        <translation>{regiment}&#xa0;: la charge est esquivée.</translation>
    </message>
    <message>
        <source>{regiment}: a base rallies.</source>
        <translation>{regiment}&#xa0;: un socle se rallie.</translation>
    </message>
    <message>
        <source>{regiment}: a base will not rally.</source>
        <translation>{regiment}&#xa0;: un socle refuse de se rallier.</translation>
    </message>
    <message>
        <source>{general}&apos;s officers try to rally {bases}.</source>
        <translation>Les officiers de {general} tentent de rallier {bases}.</translation>
    </message>
    <message>
        <source>Shooting costs you {own} cohesion, and the enemy {enemy}.</source>
        <translation>Les tirs vous coûtent {own} en cohésion, et {enemy} à l’ennemi.</translation>
    </message>
    <message>
        <source>Shooting costs you {own} cohesion, and the enemy {enemy}. Bases routed: yours {own_routed}, his {enemy_routed}.</source>
        <translation>Les tirs vous coûtent {own} en cohésion, et {enemy} à l’ennemi. Socles en déroute&#xa0;: {own_routed} chez vous, {enemy_routed} chez lui.</translation>
    </message>
    <message>
        <source>The shooting does no harm.</source>
        <translation>Les tirs sont sans effet.</translation>
    </message>
    <message>
        <source>In {melees} you lose {own} cohesion, and the enemy {enemy}.</source>
        <translation>En {melees}, vous perdez {own} en cohésion, et l’ennemi {enemy}.</translation>
    </message>
    <message>
        <source>In {melees} you lose {own} cohesion, and the enemy {enemy}. Bases routed: yours {own_routed}, his {enemy_routed}.</source>
        <translation>En {melees}, vous perdez {own} en cohésion, et l’ennemi {enemy}. Socles en déroute&#xa0;: {own_routed} chez vous, {enemy_routed} chez lui.</translation>
    </message>
    <message>
        <source>The victors follow up with {bases}.</source>
        <translation>Les vainqueurs poussent de l’avant avec {bases}.</translation>
    </message>
    <message>
        <source>{general}&apos;s foot capture a battery.</source>
        <translation>L’infanterie de {general} prend une batterie.</translation>
    </message>
    <message>
        <source>They are on your left.</source>
        <translation>Ils sont sur votre gauche.</translation>
    </message>
    <message>
        <source>They are on your right.</source>
        <translation>Ils sont sur votre droite.</translation>
    </message>
    <message>
        <source>On move {move}, {general} withdraws in good order.</source>
        <translation>Au tour {move}, {general} se retire en bon ordre.</translation>
    </message>
    <message>
        <source>Night falls, with your count at {own}% of your bases and the enemy&apos;s at {enemy}%.</source>
        <translation>La nuit tombe&#xa0;: votre compte atteint {own}&#xa0;% de vos socles, et celui de l’ennemi {enemy}&#xa0;%.</translation>
    </message>
    <message>
        <source>The pursuit, by {bases} of horse, takes {men} more men.</source>
        <translation>La poursuite, menée par {bases} de cavalerie, coûte encore {men} hommes aux fuyards.</translation>
    </message>
    <message>
        <source>No horse are in order to pursue.</source>
        <translation>Aucune cavalerie n’est en état de poursuivre.</translation>
    </message>
    <message>
        <source>Move {move}: you go first.</source>
        <translation>Tour {move}&#xa0;: vous commencez.</translation>
    </message>
    <message>
        <source>Move {move}: the enemy goes first.</source>
        <translation>Tour {move}&#xa0;: l’ennemi commence.</translation>
    </message>
    <message>
        <source>Move {move}. Tokens in the tub: {count}.</source>
        <translation>Tour {move}. Jetons dans le pot&#xa0;: {count}.</translation>
    </message>
    <message>
        <source>Out of the tub: {token} ({name}).</source>
        <translation>Tiré du pot&#xa0;: {token} ({name}).</translation>
    </message>
    <message>
        <source>The tub is done. Loaded troops who have not acted may fire at close range.</source>
        <translation>Le tirage est fini. Les troupes aux armes chargées qui n’ont pas agi peuvent tirer à courte portée.</translation>
    </message>
    <message>
        <source>The first blow is struck on move {move}.</source>
        <translation>Le premier coup est porté au tour {move}.</translation>
    </message>
    <message>
        <source>Fire from {regiment}.</source>
        <translation>{regiment}&#xa0;: feu&#xa0;!</translation>
    </message>
    <message>
        <source>The closing volley. Regiments that fire: {count}.</source>
        <translation>Salve finale. Régiments qui tirent&#xa0;: {count}.</translation>
    </message>
    <message>
        <source>Struck out for {regiment}: {why}.</source>
        <translation>Exclu pour {regiment}&#xa0;: {why}.</translation>
    </message>
    <message>
        <source>The troops with {regiment} will {action}.</source>
        <translation>Les troupes qui accompagnent {regiment} vont {action}.</translation>
    </message>
    <message>
        <source>The troops with {name} are ordered to {action} on {sector}.</source>
        <translation>Ordre aux troupes qui accompagnent {name}&#xa0;: {action} sur {sector}.</translation>
    </message>
    <message>
        <source>Joining the brigade of {name}: {regiment}.</source>
        <translation>Rejoint la brigade de {name}&#xa0;: {regiment}.</translation>
    </message>
    <message>
        <source>All is quiet ahead.</source>
        <translation>Tout est calme devant.</translation>
    </message>
    <message>
        <source>Something stirs ahead of {regiment}.</source>
        <translation>Quelque chose bouge devant {regiment}.</translation>
    </message>
    <message>
        <source>There is an event.</source>
        <translation>Un événement survient.</translation>
    </message>
    <message>
        <source>The card is {card}: {event}.</source>
        <translation>La carte est {card}&#xa0;: {event}.</translation>
    </message>
    <message>
        <source>The card is {card}, but nobody is left in hiding: {event}.</source>
        <translation>La carte est {card}, mais plus personne n’est caché&#xa0;: {event}.</translation>
    </message>
    <message>
        <source>The one found in hiding was {regiment}.</source>
        <translation>Régiment débusqué&#xa0;: {regiment}.</translation>
    </message>
    <message>
        <source>The enemy is found: {regiment}, {men} men.</source>
        <translation>L’ennemi est découvert&#xa0;: {regiment}, {men} hommes.</translation>
    </message>
    <message>
        <source>He says that about {men} men are still in hiding.</source>
        <translation>Il dit qu’environ {men} hommes se cachent encore.</translation>
    </message>
    <message>
        <source>He says that the whole country is up, and nobody has counted them.</source>
        <translation>Il dit que tout le pays est en armes, et que personne n’a fait le compte.</translation>
    </message>
    <message>
        <source>Hidden regiments that showed themselves on move {move}: {count}.</source>
        <translation>Régiments cachés qui se sont montrés au tour {move}&#xa0;: {count}.</translation>
    </message>
    <message>
        <source>Out of hiding: {regiment}, {men} men.</source>
        <translation>Sort de sa cachette&#xa0;: {regiment}, {men} hommes.</translation>
    </message>
    <message>
        <source>{general}&apos;s regiments that come up on move {move}: {count}.</source>
        <translation>Régiments de {general} qui arrivent au tour {move}&#xa0;: {count}.</translation>
    </message>
    <message>
        <source>Too far behind to fight today: {regiment}.</source>
        <translation>Trop en arrière pour combattre aujourd’hui&#xa0;: {regiment}.</translation>
    </message>
    <message>
        <source>Your {road} brings {regiment}, {men} men.</source>
        <translation>Renfort par votre {road}&#xa0;: {regiment}, {men} hommes.</translation>
    </message>
    <message>
        <source>The enemy&apos;s column on the {road}: {regiment}, {men} men.</source>
        <translation>Colonne ennemie sur la {road}&#xa0;: {regiment}, {men} hommes.</translation>
    </message>
    <message>
        <source>A brigade of yours comes up the {road}.</source>
        <translation>Une de vos brigades arrive par la {road}.</translation>
    </message>
    <message>
        <source>An enemy brigade comes down the {road}.</source>
        <translation>Une brigade ennemie arrive par la {road}.</translation>
    </message>
    <message>
        <source>No brigade comes for {general}.</source>
        <translation>Aucune brigade n’arrive pour {general}.</translation>
    </message>
    <message>
        <source>{general} is on the field.</source>
        <translation>{general} est sur le champ de bataille.</translation>
    </message>
    <message>
        <source>A rider goes back to your general, and will reach him on move {move}.</source>
        <translation>Une estafette part vers votre général, et l’atteindra au tour {move}.</translation>
    </message>
    <message>
        <source>{general} gets his troops moving.</source>
        <translation>{general} met ses troupes en marche.</translation>
    </message>
    <message>
        <source>{general}&apos;s orders go astray.</source>
        <translation>Les ordres de {general} s’égarent.</translation>
    </message>
    <message>
        <source>On move {move} the through road is clear.</source>
        <translation>Au tour {move}, la grand-route est dégagée.</translation>
    </message>
    <message>
        <source>The through road is still barred.</source>
        <translation>La grand-route est toujours barrée.</translation>
    </message>
    <message>
        <source>{roll}: roll {count}D{sides}.</source>
        <translation>{roll}&#xa0;: lancez {count}D{sides}.</translation>
    </message>
    <message>
        <source>A new marker arrives. Drag it to one of the lit places.</source>
        <translation>Un nouveau marqueur arrive. Faites-le glisser sur l’un des lieux éclairés.</translation>
    </message>
    <message>
        <source>Which squadrons shall {general} send out?</source>
        <translation>Quels escadrons {general} doit-il détacher&#xa0;?</translation>
    </message>
    <message>
        <source>Which squadron loses {men} men?</source>
        <translation>Quel escadron perd {men} hommes&#xa0;?</translation>
    </message>
    <message>
        <source>What did the skirmish cost your scouts?</source>
        <translation>Qu’a coûté l’escarmouche à vos éclaireurs&#xa0;?</translation>
    </message>
    <message>
        <source>{regiment}</source>
        <translation>{regiment}</translation>
    </message>
    <message>
        <source>{general} attacks your scouts. Either way, they will then fall back.</source>
        <translation>{general} attaque vos éclaireurs. Dans les deux cas, ils se replieront ensuite.</translation>
    </message>
    <message>
        <source>Will you skirmish with {general}? It brings reports, and the winner gains an edge.</source>
        <translation>Escarmoucher contre {general}&#xa0;? Cela vous vaut des rapports, et le vainqueur prend l’avantage.</translation>
    </message>
    <message>
        <source>Aggression</source>
        <translation>Agressivité</translation>
    </message>
    <message>
        <source>The range is {range}, and your edge is {edge}. Choose your manoeuvre.</source>
        <translation>Distance&#xa0;: {range}. Votre avantage&#xa0;: {edge}. Choisissez votre manœuvre.</translation>
    </message>
    <message>
        <source>Choose where to add terrain ({most} at most).</source>
        <translation>Choisissez où ajouter du terrain ({most} au plus).</translation>
    </message>
    <message>
        <source>Drag the new {item} into place on {sector}.</source>
        <translation>Faites glisser le nouvel élément ({item}) à sa place sur {sector}.</translation>
    </message>
    <message>
        <source>Drag your works into place in your own row.</source>
        <translation>Faites glisser vos retranchements à leur place dans votre rangée.</translation>
    </message>
    <message>
        <source>Flankers who arrived</source>
        <translation>Troupes de flanc arrivées</translation>
    </message>
    <message>
        <source>Flankers lost</source>
        <translation>Troupes de flanc perdues</translation>
    </message>
    <message>
        <source>{month} is over.</source>
        <translation>{month} est terminé.</translation>
    </message>
    <message>
        <source>Both armies are deployed. How will you fight?</source>
        <translation>Les deux armées sont déployées. Comment voulez-vous combattre&#xa0;?</translation>
    </message>
    <message>
        <source>The battle is over: {outcome}.</source>
        <translation>La bataille est finie&#xa0;: {outcome}.</translation>
    </message>
    <message>
        <source>{roll} ({regiment}): roll {count}D{sides}.</source>
        <translation>{roll} ({regiment})&#xa0;: lancez {count}D{sides}.</translation>
    </message>
    <message>
        <source>This is an encounter: the enemy may be anywhere. How will you fight?</source>
        <translation>C’est un combat de rencontre&#xa0;: l’ennemi peut être partout. Comment voulez-vous combattre&#xa0;?</translation>
    </message>
    <message>
        <source>Tick any of the strict, published rules that you want.</source>
        <translation>Cochez, parmi les règles strictes publiées, celles que vous voulez.</translation>
    </message>
    <message>
        <source>Draw a card from your pack.</source>
        <translation>Tirez une carte de votre paquet.</translation>
    </message>
    <message>
        <source>Draw a token from your tub.</source>
        <translation>Tirez un jeton de votre pot.</translation>
    </message>
    <message>
        <source>{general} has your message. On which road shall he try to bring troops up?</source>
        <translation>{general} a reçu votre message. Par quelle route doit-il tenter d’amener des troupes&#xa0;?</translation>
    </message>
    <message>
        <source>Move {move} of {count}. Move your figures, and ask the umpire for what you need.</source>
        <translation>Tour {move} sur {count}. Déplacez vos figurines, et demandez à l’arbitre ce qu’il vous faut.</translation>
    </message>
    <message>
        <source>Your staff have no strong view of this.</source>
        <translation>Votre état-major n’a pas d’avis tranché.</translation>
    </message>
    <message>
        <source>Your officers will fight it by the same rules.</source>
        <translation>Vos officiers la livreront selon les mêmes règles.</translation>
    </message>
    <message>
        <source>A search by the townsfolk costs their goodwill, and scouts do it better.</source>
        <translation>Une fouille par les habitants vous coûte leur faveur, et les éclaireurs font mieux.</translation>
    </message>
    <message>
        <source>The rumours at {place} are in reach, and will grow if they are left.</source>
        <translation>À {place}, les rumeurs sont à portée, et enfleront si on les néglige.</translation>
    </message>
    <message>
        <source>A strong party passes the screen more often, and three squadrons may ride on to another stack.</source>
        <translation>Un fort parti perce plus souvent le rideau, et trois escadrons peuvent pousser jusqu’à une autre pile.</translation>
    </message>
    <message>
        <source>Of the stacks in reach, {place} ({markers}) is the greatest danger to a centre.</source>
        <translation>Des piles à portée, {place} ({markers}) est la plus menaçante pour un centre.</translation>
    </message>
    <message>
        <source>Scouts are too few to stand against a host.</source>
        <translation>Les éclaireurs sont trop peu pour tenir tête à un ost.</translation>
    </message>
    <message>
        <source>They are more use with {general} now.</source>
        <translation>Ils sont désormais plus utiles avec {general}.</translation>
    </message>
    <message>
        <source>It is the shortest way toward your centres.</source>
        <translation>C’est le plus court chemin vers vos centres.</translation>
    </message>
    <message>
        <source>{general} can take no town while you are in contact with him. You have {own} men to his {enemy} or so.</source>
        <translation>{general} ne peut prendre aucune place tant que vous êtes à son contact. Vous avez {own} hommes contre environ {enemy}.</translation>
    </message>
    <message>
        <source>{general} is badly hurt. Each time that you overtake him he loses men, and left alone he will recruit.</source>
        <translation>{general} est très éprouvé. Il perd des hommes chaque fois que vous le rattrapez, et recrutera si on le laisse en paix.</translation>
    </message>
    <message>
        <source>{centre} is worth {points}, the most that you can win in the time.</source>
        <translation>{centre} vaut {points}, le plus que vous puissiez gagner dans le temps imparti.</translation>
    </message>
    <message>
        <source>{place} must yield in {months}, at no cost in men.</source>
        <translation>{place} devra se rendre dans {months}, sans vous coûter un homme.</translation>
    </message>
    <message>
        <source>An assault carries {place} {percent}% of the time, and a siege would be slow.</source>
        <translation>Un assaut emporte {place} dans {percent}&#xa0;% des cas, et un siège serait long.</translation>
    </message>
    <message>
        <source>There is nothing outside that you cannot face.</source>
        <translation>Il n’y a rien dehors que vous ne puissiez affronter.</translation>
    </message>
    <message>
        <source>With {squadrons} urged on you win {percent}% of the time, and the rest stay fresh for the next round.</source>
        <translation>En poussant {squadrons}, vous gagnez dans {percent}&#xa0;% des cas, et les autres restent frais pour la manche suivante.</translation>
    </message>
    <message>
        <source>You would be clearly beaten {percent}% of the time, and have reports enough.</source>
        <translation>Vous seriez nettement battu dans {percent}&#xa0;% des cas, et vous avez assez de rapports.</translation>
    </message>
    <message>
        <source>Every squadron is blown. A round&apos;s rest will mend them.</source>
        <translation>Tous les escadrons sont essoufflés. Une manche de repos les remettra.</translation>
    </message>
    <message>
        <source>You have about {own} men to his {enemy}, and are unlikely to get better odds in time.</source>
        <translation>Vous avez environ {own} hommes contre {enemy}, et peu de chances d’obtenir mieux à temps.</translation>
    </message>
    <message>
        <source>On {reports} your estimate may be far out. Skirmish again before you fight.</source>
        <translation>Avec {reports}, votre estimation peut être très fausse. Escarmouchez encore avant de combattre.</translation>
    </message>
    <message>
        <source>He has the edge, so closing now could catch you on the march.</source>
        <translation>Il a l’avantage&#xa0;: en approchant maintenant, vous pourriez être surpris en marche.</translation>
    </message>
    <message>
        <source>The nearest centre&apos;s loyalty is worth more just now than anything else that you can do.</source>
        <translation>La loyauté du centre le plus proche vaut pour l’heure plus que tout le reste.</translation>
    </message>
    <message>
        <source>The range can close no further this turn, so spoil his ground.</source>
        <translation>La distance ne peut plus diminuer ce tour-ci&#xa0;: gâtez donc son terrain.</translation>
    </message>
    <message>
        <source>With about {own} men to his {enemy}, let him come at you behind works.</source>
        <translation>Avec environ {own} hommes contre {enemy}, attendez-le derrière des retranchements.</translation>
    </message>
    <message>
        <source>Your works are finished, and with about {own} men to his {enemy} you need good ground.</source>
        <translation>Vos retranchements sont achevés et, avec environ {own} hommes contre {enemy}, il vous faut un bon terrain.</translation>
    </message>
    <message>
        <source>With about {own} men to his {enemy}, a battle would be lost.</source>
        <translation>Avec environ {own} hommes contre {enemy}, une bataille serait perdue.</translation>
    </message>
    <message>
        <source>Every success is worth using.</source>
        <translation>Toute réussite est bonne à prendre.</translation>
    </message>
    <message>
        <source>at or under {target}</source>
        <translation>{target} ou moins</translation>
    </message>
    <message>
        <source>over {target}</source>
        <translation>plus de {target}</translation>
    </message>
    <message>
        <source>{target} or more</source>
        <translation>{target} ou plus</translation>
    </message>
    <message>
        <source>under {target}</source>
        <translation>moins de {target}</translation>
    </message>
    <message>
        <source>number {pick} of {count} equal choices</source>
        <translation>numéro {pick} parmi {count} choix équivalents</translation>
    </message>
    <message>
        <source>a tie, rolled again</source>
        <translation>égalité, à relancer</translation>
    </message>
    <message>
        <source>the higher</source>
        <translation>le plus haut</translation>
    </message>
    <message>
        <source>the lower</source>
        <translation>le plus bas</translation>
    </message>
    <message>
        <source>a 1, so it misses the battle</source>
        <translation>un 1&#xa0;: il manque la bataille</translation>
    </message>
    <message>
        <source>not a 1, so it is back in time</source>
        <translation>pas de 1&#xa0;: il revient à temps</translation>
    </message>
    <message>
        <source>a natural 12 is a blunder</source>
        <translation>un 12 naturel est une bévue</translation>
    </message>
    <message>
        <source>even, so {percent}% smaller than the estimate</source>
        <translation>pair, donc {percent}&#xa0;% de moins que l’estimation</translation>
    </message>
    <message>
        <source>odd, so {percent}% larger than the estimate</source>
        <translation>impair, donc {percent}&#xa0;% de plus que l’estimation</translation>
    </message>
    <message>
        <source>{reports}</source>
        <translation>{reports}</translation>
    </message>
    <message>
        <source>the best two make {reports}</source>
        <translation>les deux meilleurs font {reports}</translation>
    </message>
    <message>
        <source>the worst two make {reports}</source>
        <translation>les deux pires font {reports}</translation>
    </message>
    <message>
        <source>{low} or less closes the range</source>
        <translation>{low} ou moins réduit la distance</translation>
    </message>
    <message>
        <source>{high} or more opens the range</source>
        <translation>{high} ou plus augmente la distance</translation>
    </message>
    <message>
        <source>between {low} and {high}, no change</source>
        <translation>entre {low} et {high}, pas de changement</translation>
    </message>
    <message>
        <source>at intensity {intensity}, each 1 is a loss: {figures}</source>
        <translation>à l’intensité {intensity}, chaque 1 est une perte&#xa0;: {figures}</translation>
    </message>
    <message>
        <source>a natural {natural} is a heavy loss</source>
        <translation>un {natural} naturel est une lourde perte</translation>
    </message>
    <message>
        <source>one target for each try</source>
        <translation>un seuil par essai</translation>
    </message>
    <message>
        <source>tenths of the {men} missing men</source>
        <translation>dixièmes des {men} hommes manquants</translation>
    </message>
    <message>
        <source>{regiment}, unhurt</source>
        <translation>{regiment}, sans perte</translation>
    </message>
    <message>
        <source>{regiment}, struck in the flank but unhurt</source>
        <translation>{regiment}, attaque de flanc subie sans perte</translation>
    </message>
    <message>
        <source>{regiment}, {loss} cohesion lost</source>
        <translation>{regiment}, perte de {loss} en cohésion</translation>
    </message>
    <message>
        <source>{regiment}, struck in the flank, {loss} cohesion lost</source>
        <translation>{regiment}, attaque de flanc subie, perte de {loss} en cohésion</translation>
    </message>
    <message>
        <source>{regiment}, {loss} cohesion lost to a furious charge</source>
        <translation>{regiment}, perte de {loss} en cohésion sous une charge furieuse</translation>
    </message>
    <message>
        <source>halved, and one more: {pips} for the {corps}</source>
        <translation>divisé par deux, plus un&#xa0;: {pips} ({corps})</translation>
    </message>
    <message>
        <source>{regiment}, under {target}</source>
        <translation>{regiment}, moins de {target}</translation>
    </message>
    <message>
        <source>{percent}% of its listed size</source>
        <translation>{percent}&#xa0;% de son effectif prévu</translation>
    </message>
    <message>
        <source>that many</source>
        <translation>ce nombre</translation>
    </message>
    <message>
        <source>left, centre and right; the highest is used</source>
        <translation>gauche, centre et droite&#xa0;; le plus haut l’emporte</translation>
    </message>
    <message>
        <source>you</source>
        <translation>vous</translation>
    </message>
    <message>
        <source>the enemy</source>
        <translation>l’ennemi</translation>
    </message>
    <message>
        <source>published</source>
        <translation>publiée</translation>
    </message>
    <message>
        <source>house rule</source>
        <translation>règle maison</translation>
    </message>
    <message>
        <source>January</source>
        <translation>Janvier</translation>
    </message>
    <message>
        <source>February</source>
        <translation>Février</translation>
    </message>
    <message>
        <source>March</source>
        <translation>Mars</translation>
    </message>
    <message>
        <source>April</source>
        <translation>Avril</translation>
    </message>
    <message>
        <source>May</source>
        <translation>Mai</translation>
    </message>
    <message>
        <source>June</source>
        <translation>Juin</translation>
    </message>
    <message>
        <source>July</source>
        <translation>Juillet</translation>
    </message>
    <message>
        <source>August</source>
        <translation>Août</translation>
    </message>
    <message>
        <source>September</source>
        <translation>Septembre</translation>
    </message>
    <message>
        <source>October</source>
        <translation>Octobre</translation>
    </message>
    <message>
        <source>November</source>
        <translation>Novembre</translation>
    </message>
    <message>
        <source>December</source>
        <translation>Décembre</translation>
    </message>
    <message>
        <source>Sightings</source>
        <translation>Signalements</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>Votre tour</translation>
    </message>
    <message>
        <source>Enemy&apos;s turn</source>
        <translation>Tour ennemi</translation>
    </message>
    <message>
        <source>Month&apos;s end</source>
        <translation>Fin du mois</translation>
    </message>
    <message>
        <source>open country</source>
        <translation>plaine</translation>
    </message>
    <message>
        <source>enclosed country</source>
        <translation>bocage</translation>
    </message>
    <message>
        <source>forest</source>
        <translation>forêt</translation>
    </message>
    <message>
        <source>hills</source>
        <translation>collines</translation>
    </message>
    <message>
        <source>marsh</source>
        <translation>marais</translation>
    </message>
    <message>
        <source>mountains</source>
        <translation>montagnes</translation>
    </message>
    <message>
        <source>water</source>
        <translation>eau</translation>
    </message>
    <message>
        <source>town</source>
        <translation>bourg</translation>
    </message>
    <message>
        <source>city</source>
        <translation>ville</translation>
    </message>
    <message>
        <source>fortress</source>
        <translation>forteresse</translation>
    </message>
    <message>
        <source>capital</source>
        <translation>capitale</translation>
    </message>
    <message>
        <source>yours</source>
        <translation>à vous</translation>
    </message>
    <message>
        <source>the enemy&apos;s</source>
        <translation>à l’ennemi</translation>
    </message>
    <message>
        <source>neutral</source>
        <translation>neutre</translation>
    </message>
    <message>
        <source>lancers</source>
        <translation>lanciers</translation>
    </message>
    <message>
        <source>pistols</source>
        <translation>pistoliers</translation>
    </message>
    <message>
        <source>horse</source>
        <translation>cavaliers</translation>
    </message>
    <message>
        <source>light horse</source>
        <translation>cavaliers légers</translation>
    </message>
    <message>
        <source>camelry</source>
        <translation>méharistes</translation>
    </message>
    <message>
        <source>dragoons</source>
        <translation>dragons</translation>
    </message>
    <message>
        <source>pikes</source>
        <translation>piquiers</translation>
    </message>
    <message>
        <source>shot</source>
        <translation>mousquetaires</translation>
    </message>
    <message>
        <source>swordsmen</source>
        <translation>épéistes</translation>
    </message>
    <message>
        <source>bows</source>
        <translation>archers</translation>
    </message>
    <message>
        <source>skirmishers</source>
        <translation>tirailleurs</translation>
    </message>
    <message>
        <source>horde</source>
        <translation>horde</translation>
    </message>
    <message>
        <source>guns</source>
        <translation>canons</translation>
    </message>
    <message>
        <source>war wagons</source>
        <translation>chariots de guerre</translation>
    </message>
    <message>
        <source>elephants</source>
        <translation>éléphants</translation>
    </message>
    <message>
        <source>baggage</source>
        <translation>bagages</translation>
    </message>
    <message>
        <source>foot</source>
        <translation>infanterie</translation>
    </message>
    <message>
        <source>mounted</source>
        <translation>montés</translation>
    </message>
    <message>
        <source>train</source>
        <translation>train</translation>
    </message>
    <message>
        <source>ordinary</source>
        <translation>ordinaire</translation>
    </message>
    <message>
        <source>superior</source>
        <translation>supérieur</translation>
    </message>
    <message>
        <source>inferior</source>
        <translation>inférieur</translation>
    </message>
    <message>
        <source>fast</source>
        <translation>rapide</translation>
    </message>
    <message>
        <source>normal</source>
        <translation>normal</translation>
    </message>
    <message>
        <source>elite</source>
        <translation>élite</translation>
    </message>
    <message>
        <source>mediocre</source>
        <translation>médiocre</translation>
    </message>
    <message>
        <source>Cautious</source>
        <translation>Prudent</translation>
    </message>
    <message>
        <source>Steady</source>
        <translation>Posé</translation>
    </message>
    <message>
        <source>Bold</source>
        <translation>Audacieux</translation>
    </message>
    <message>
        <source>one squadron</source>
        <translation>un escadron</translation>
    </message>
    <message>
        <source>two squadrons</source>
        <translation>deux escadrons</translation>
    </message>
    <message>
        <source>three squadrons</source>
        <translation>trois escadrons</translation>
    </message>
    <message>
        <source>the army</source>
        <translation>l’armée</translation>
    </message>
    <message>
        <source>the town&apos;s watch</source>
        <translation>le guet du bourg</translation>
    </message>
    <message>
        <source>the city&apos;s watch</source>
        <translation>le guet de la ville</translation>
    </message>
    <message>
        <source>the fortress&apos;s patrols</source>
        <translation>les patrouilles de la forteresse</translation>
    </message>
    <message>
        <source>the capital&apos;s patrols</source>
        <translation>les patrouilles de la capitale</translation>
    </message>
    <message>
        <source>1 squadron</source>
        <translation>1 escadron</translation>
    </message>
    <message>
        <source>2 squadrons</source>
        <translation>2 escadrons</translation>
    </message>
    <message>
        <source>3 squadrons</source>
        <translation>3 escadrons</translation>
    </message>
    <message>
        <source>army</source>
        <translation>armée</translation>
    </message>
    <message>
        <source>timid</source>
        <translation>timoré</translation>
    </message>
    <message>
        <source>cautious</source>
        <translation>prudente</translation>
    </message>
    <message>
        <source>deliberate</source>
        <translation>mesurée</translation>
    </message>
    <message>
        <source>bold</source>
        <translation>hardie</translation>
    </message>
    <message>
        <source>aggressive</source>
        <translation>agressive</translation>
    </message>
    <message>
        <source>rash</source>
        <translation>fougueux</translation>
    </message>
    <message>
        <source>inconclusive</source>
        <translation>indécise</translation>
    </message>
    <message>
        <source>marginal</source>
        <translation>marginale</translation>
    </message>
    <message>
        <source>clear</source>
        <translation>nette</translation>
    </message>
    <message>
        <source>decisive</source>
        <translation>décisive</translation>
    </message>
    <message>
        <source>hold</source>
        <translation>tenir</translation>
    </message>
    <message>
        <source>dig in</source>
        <translation>se retrancher</translation>
    </message>
    <message>
        <source>seek better ground</source>
        <translation>chercher un meilleur terrain</translation>
    </message>
    <message>
        <source>lever the other out</source>
        <translation>déloger l’adversaire</translation>
    </message>
    <message>
        <source>close the range</source>
        <translation>réduire la distance</translation>
    </message>
    <message>
        <source>open the range</source>
        <translation>prendre de la distance</translation>
    </message>
    <message>
        <source>Battle</source>
        <translation>Bataille</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Courte</translation>
    </message>
    <message>
        <source>Near</source>
        <translation>Moyenne</translation>
    </message>
    <message>
        <source>Distant</source>
        <translation>Longue</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>rien</translation>
    </message>
    <message>
        <source>wood</source>
        <translation>bois</translation>
    </message>
    <message>
        <source>farm</source>
        <translation>ferme</translation>
    </message>
    <message>
        <source>hill</source>
        <translation>colline</translation>
    </message>
    <message>
        <source>enclosures</source>
        <translation>enclos</translation>
    </message>
    <message>
        <source>village</source>
        <translation>village</translation>
    </message>
    <message>
        <source>stream</source>
        <translation>ruisseau</translation>
    </message>
    <message>
        <source>works</source>
        <translation>retranchements</translation>
    </message>
    <message>
        <source>rough ground</source>
        <translation>terrain accidenté</translation>
    </message>
    <message>
        <source>the far left</source>
        <translation>le fond à gauche</translation>
    </message>
    <message>
        <source>the far centre</source>
        <translation>le fond au centre</translation>
    </message>
    <message>
        <source>the far right</source>
        <translation>le fond à droite</translation>
    </message>
    <message>
        <source>the left of no-man&apos;s-land</source>
        <translation>la gauche du no man’s land</translation>
    </message>
    <message>
        <source>the middle of no-man&apos;s-land</source>
        <translation>le milieu du no man’s land</translation>
    </message>
    <message>
        <source>the right of no-man&apos;s-land</source>
        <translation>la droite du no man’s land</translation>
    </message>
    <message>
        <source>your left</source>
        <translation>votre gauche</translation>
    </message>
    <message>
        <source>your centre</source>
        <translation>votre centre</translation>
    </message>
    <message>
        <source>your right</source>
        <translation>votre droite</translation>
    </message>
    <message>
        <source>succeeds</source>
        <translation>réussit</translation>
    </message>
    <message>
        <source>fails</source>
        <translation>échoue</translation>
    </message>
    <message>
        <source>deployed</source>
        <translation>déployée</translation>
    </message>
    <message>
        <source>on the march</source>
        <translation>en marche</translation>
    </message>
    <message>
        <source>the skirmish</source>
        <translation>l’escarmouche</translation>
    </message>
    <message>
        <source>an Action</source>
        <translation>une Action</translation>
    </message>
    <message>
        <source>the ground given up</source>
        <translation>le terrain cédé</translation>
    </message>
    <message>
        <source>holding the field</source>
        <translation>la maîtrise du champ de bataille</translation>
    </message>
    <message>
        <source>sweeping the country</source>
        <translation>le ratissage du pays</translation>
    </message>
    <message>
        <source>a stack cleared by a party that rides on</source>
        <translation>pile levée par un parti qui continue</translation>
    </message>
    <message>
        <source>the rumours at its gates</source>
        <translation>les rumeurs à ses portes</translation>
    </message>
    <message>
        <source>the enemy broke</source>
        <translation>l’ennemi s’est débandé</translation>
    </message>
    <message>
        <source>the enemy withdrew</source>
        <translation>l’ennemi s’est retiré</translation>
    </message>
    <message>
        <source>neither side gave way</source>
        <translation>aucun camp n’a cédé</translation>
    </message>
    <message>
        <source>you withdrew</source>
        <translation>vous vous êtes retiré</translation>
    </message>
    <message>
        <source>your army broke</source>
        <translation>votre armée s’est débandée</translation>
    </message>
    <message>
        <source>victory</source>
        <translation>victoire</translation>
    </message>
    <message>
        <source>a draw</source>
        <translation>partie nulle</translation>
    </message>
    <message>
        <source>defeat</source>
        <translation>défaite</translation>
    </message>
    <message>
        <source>time is up, and the victory points decide</source>
        <translation>le temps est écoulé, et les points de victoire décident</translation>
    </message>
    <message>
        <source>your capital has fallen</source>
        <translation>votre capitale est tombée</translation>
    </message>
    <message>
        <source>your last army is gone</source>
        <translation>votre dernière armée a disparu</translation>
    </message>
    <message>
        <source>every host that the enemy sent is destroyed</source>
        <translation>tous les osts envoyés par l’ennemi sont détruits</translation>
    </message>
    <message>
        <source>That is not possible.</source>
        <translation>C’est impossible.</translation>
    </message>
    <message>
        <source>That is water.</source>
        <translation>C’est de l’eau.</translation>
    </message>
    <message>
        <source>A host is there already.</source>
        <translation>Un ost s’y trouve déjà.</translation>
    </message>
    <message>
        <source>Scouts are there. Move them first.</source>
        <translation>Des éclaireurs s’y trouvent. Déplacez-les d’abord.</translation>
    </message>
    <message>
        <source>Markers are there. Move or remove them first.</source>
        <translation>Des marqueurs s’y trouvent. Déplacez-les ou retirez-les d’abord.</translation>
    </message>
    <message>
        <source>Markers cannot stand with a centre, a force or a host.</source>
        <translation>Des marqueurs ne peuvent pas partager un lieu avec un centre, une force ou un ost.</translation>
    </message>
    <message>
        <source>A host must keep at least one report.</source>
        <translation>Un ost doit garder au moins un rapport.</translation>
    </message>
    <message>
        <source>raises another</source>
        <translation>en lève un autre</translation>
    </message>
    <message>
        <source>bides his time</source>
        <translation>attend son heure</translation>
    </message>
    <message>
        <source>sues for peace</source>
        <translation>demande la paix</translation>
    </message>
    <message>
        <source>the battle is over</source>
        <translation>la bataille est finie</translation>
    </message>
    <message>
        <source>It is behind walls, and must sally out first.</source>
        <translation>Cette force est derrière des murs, et doit d’abord faire une sortie.</translation>
    </message>
    <message>
        <source>It is in contact, and can march away only at Distant range.</source>
        <translation>Cette force est au contact, et ne peut partir qu’à distance Longue.</translation>
    </message>
    <message>
        <source>Nobody can march over water.</source>
        <translation>Nul ne marche sur l’eau.</translation>
    </message>
    <message>
        <source>Scouts cannot ride into a host.</source>
        <translation>Les éclaireurs ne peuvent pas se jeter dans un ost.</translation>
    </message>
    <message>
        <source>Scouts cannot enter an enemy centre.</source>
        <translation>Les éclaireurs ne peuvent pas entrer dans un centre ennemi.</translation>
    </message>
    <message>
        <source>Scouts halt beside a stack, never on it.</source>
        <translation>Les éclaireurs s’arrêtent à côté d’une pile, jamais dessus.</translation>
    </message>
    <message>
        <source>The scouts would have to halt beside a stack on the way.</source>
        <translation>Les éclaireurs devraient s’arrêter en chemin à côté d’une pile.</translation>
    </message>
    <message>
        <source>Your die for first turn</source>
        <translation>Votre dé d’initiative</translation>
    </message>
    <message>
        <source>His die for first turn</source>
        <translation>Son dé d’initiative</translation>
    </message>
    <message>
        <source>The marker&apos;s place</source>
        <translation>Lieu du marqueur</translation>
    </message>
    <message>
        <source>The host&apos;s place</source>
        <translation>Lieu de l’ost</translation>
    </message>
    <message>
        <source>Screen test</source>
        <translation>Test de rideau</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Fouille</translation>
    </message>
    <message>
        <source>Who takes the loss</source>
        <translation>Qui subit la perte</translation>
    </message>
    <message>
        <source>Reported strength</source>
        <translation>Effectif rapporté</translation>
    </message>
    <message>
        <source>His objective</source>
        <translation>Son objectif</translation>
    </message>
    <message>
        <source>His view of the odds</source>
        <translation>Sa perception des forces</translation>
    </message>
    <message>
        <source>Assault</source>
        <translation>Assaut</translation>
    </message>
    <message>
        <source>Terrain</source>
        <translation>Terrain</translation>
    </message>
    <message>
        <source>The item&apos;s place</source>
        <translation>Place de l’élément</translation>
    </message>
    <message>
        <source>The item&apos;s kind</source>
        <translation>Nature de l’élément</translation>
    </message>
    <message>
        <source>His commitment</source>
        <translation>Son engagement</translation>
    </message>
    <message>
        <source>Your aggression</source>
        <translation>Votre agressivité</translation>
    </message>
    <message>
        <source>His aggression</source>
        <translation>Son agressivité</translation>
    </message>
    <message>
        <source>Your clash</source>
        <translation>Votre choc</translation>
    </message>
    <message>
        <source>His clash</source>
        <translation>Son choc</translation>
    </message>
    <message>
        <source>Reports</source>
        <translation>Rapports</translation>
    </message>
    <message>
        <source>Your losses</source>
        <translation>Vos pertes</translation>
    </message>
    <message>
        <source>His losses</source>
        <translation>Ses pertes</translation>
    </message>
    <message>
        <source>His choice</source>
        <translation>Son choix</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>Action</translation>
    </message>
    <message>
        <source>Targets</source>
        <translation>Seuils</translation>
    </message>
    <message>
        <source>Tries</source>
        <translation>Essais</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Distance</translation>
    </message>
    <message>
        <source>His resolve</source>
        <translation>Sa résolution</translation>
    </message>
    <message>
        <source>Blown horses</source>
        <translation>Chevaux essoufflés</translation>
    </message>
    <message>
        <source>The meeting</source>
        <translation>Le face-à-face</translation>
    </message>
    <message>
        <source>Absence</source>
        <translation>Absence</translation>
    </message>
    <message>
        <source>Accuracy of the estimate</source>
        <translation>Justesse de l’estimation</translation>
    </message>
    <message>
        <source>Direction of the error</source>
        <translation>Sens de l’erreur</translation>
    </message>
    <message>
        <source>Number of flankers</source>
        <translation>Effectif des troupes de flanc</translation>
    </message>
    <message>
        <source>Move 1</source>
        <translation>Tour 1</translation>
    </message>
    <message>
        <source>Move 2</source>
        <translation>Tour 2</translation>
    </message>
    <message>
        <source>Move 3</source>
        <translation>Tour 3</translation>
    </message>
    <message>
        <source>Move 4</source>
        <translation>Tour 4</translation>
    </message>
    <message>
        <source>Move 5</source>
        <translation>Tour 5</translation>
    </message>
    <message>
        <source>Move 6</source>
        <translation>Tour 6</translation>
    </message>
    <message>
        <source>Move 7</source>
        <translation>Tour 7</translation>
    </message>
    <message>
        <source>The plan</source>
        <translation>Le plan</translation>
    </message>
    <message>
        <source>Pips</source>
        <translation>Les points d’ordre</translation>
    </message>
    <message>
        <source>Rally</source>
        <translation>Ralliement</translation>
    </message>
    <message>
        <source>Evasion</source>
        <translation>Esquive</translation>
    </message>
    <message>
        <source>Shooter</source>
        <translation>Tireur</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Cible</translation>
    </message>
    <message>
        <source>Attacker</source>
        <translation>Attaquant</translation>
    </message>
    <message>
        <source>Defender</source>
        <translation>Défenseur</translation>
    </message>
    <message>
        <source>Follow-up</source>
        <translation>Poussée</translation>
    </message>
    <message>
        <source>The commander&apos;s fate</source>
        <translation>Sort du commandant</translation>
    </message>
    <message>
        <source>Which flank</source>
        <translation>Quel flanc</translation>
    </message>
    <message>
        <source>Card</source>
        <translation>Carte</translation>
    </message>
    <message>
        <source>Token</source>
        <translation>Jeton</translation>
    </message>
    <message>
        <source>Exploration</source>
        <translation>Exploration</translation>
    </message>
    <message>
        <source>The action table</source>
        <translation>La table d’action</translation>
    </message>
    <message>
        <source>Holding fire</source>
        <translation>Feu retenu</translation>
    </message>
    <message>
        <source>Roads</source>
        <translation>Routes</translation>
    </message>
    <message>
        <source>Showing itself</source>
        <translation>Apparition</translation>
    </message>
    <message>
        <source>Who is found</source>
        <translation>Qui est découvert</translation>
    </message>
    <message>
        <source>The message&apos;s delay</source>
        <translation>Délai du message</translation>
    </message>
    <message>
        <source>The general&apos;s attempt</source>
        <translation>Tentative du général</translation>
    </message>
    <message>
        <source>A brigade</source>
        <translation>Une brigade</translation>
    </message>
    <message>
        <source>Bases</source>
        <translation>Socles</translation>
    </message>
    <message>
        <source>Guns</source>
        <translation>Canons</translation>
    </message>
    <message>
        <source>Regiments</source>
        <translation>Régiments</translation>
    </message>
    <message>
        <source>Picked troops</source>
        <translation>Troupes d’élite</translation>
    </message>
    <message>
        <source>British brigade</source>
        <translation>Brigade britannique</translation>
    </message>
    <message>
        <source>British regiment</source>
        <translation>Régiment britannique</translation>
    </message>
    <message>
        <source>Special troops</source>
        <translation>Troupes spéciales</translation>
    </message>
    <message>
        <source>American brigade</source>
        <translation>Brigade américaine</translation>
    </message>
    <message>
        <source>American regiment</source>
        <translation>Régiment américain</translation>
    </message>
    <message>
        <source>American unit</source>
        <translation>Unité américaine</translation>
    </message>
    <message>
        <source>A second headquarters</source>
        <translation>Un second quartier général</translation>
    </message>
    <message>
        <source>Marching</source>
        <translation>Marche</translation>
    </message>
    <message>
        <source>The screen test</source>
        <translation>Le test de rideau</translation>
    </message>
    <message>
        <source>The search</source>
        <translation>La fouille</translation>
    </message>
    <message>
        <source>A new host</source>
        <translation>Un nouvel ost</translation>
    </message>
    <message>
        <source>A host&apos;s objectives</source>
        <translation>Objectifs d’un ost</translation>
    </message>
    <message>
        <source>Control points</source>
        <translation>Points de contrôle</translation>
    </message>
    <message>
        <source>Centres</source>
        <translation>Centres</translation>
    </message>
    <message>
        <source>Assaults</source>
        <translation>Assauts</translation>
    </message>
    <message>
        <source>Recovery</source>
        <translation>Récupération</translation>
    </message>
    <message>
        <source>The enemy&apos;s commitment</source>
        <translation>Engagement de l’ennemi</translation>
    </message>
    <message>
        <source>Dice in the clash</source>
        <translation>Dés du choc</translation>
    </message>
    <message>
        <source>Skirmish outcome</source>
        <translation>Issue de l’escarmouche</translation>
    </message>
    <message>
        <source>The winner&apos;s losses</source>
        <translation>Pertes du vainqueur</translation>
    </message>
    <message>
        <source>The loser&apos;s losses</source>
        <translation>Pertes du vaincu</translation>
    </message>
    <message>
        <source>Manoeuvres</source>
        <translation>Manœuvres</translation>
    </message>
    <message>
        <source>The enemy&apos;s choice</source>
        <translation>Choix de l’ennemi</translation>
    </message>
    <message>
        <source>Temper</source>
        <translation>Tempérament</translation>
    </message>
    <message>
        <source>Terrain of a new field</source>
        <translation>Éléments d’un nouveau terrain</translation>
    </message>
    <message>
        <source>Better ground</source>
        <translation>Meilleur terrain</translation>
    </message>
    <message>
        <source>The enemy&apos;s resolve</source>
        <translation>Résolution de l’ennemi</translation>
    </message>
    <message>
        <source>Blown horse</source>
        <translation>Cavalerie essoufflée</translation>
    </message>
    <message>
        <source>Actual strength</source>
        <translation>Effectif réel</translation>
    </message>
    <message>
        <source>Outflanking</source>
        <translation>Contournement</translation>
    </message>
    <message>
        <source>The flankers&apos; arrival</source>
        <translation>Arrivée des troupes de flanc</translation>
    </message>
    <message>
        <source>Arriving from the march</source>
        <translation>Arrivée après la marche</translation>
    </message>
    <message>
        <source>Troop types</source>
        <translation>Types de troupes</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Mouvements</translation>
    </message>
    <message>
        <source>Ranges</source>
        <translation>Portées</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Commandement</translation>
    </message>
    <message>
        <source>Commanders</source>
        <translation>Commandants</translation>
    </message>
    <message>
        <source>Evading</source>
        <translation>Esquive</translation>
    </message>
    <message>
        <source>Shooting</source>
        <translation>Tir</translation>
    </message>
    <message>
        <source>Losses to shooting</source>
        <translation>Pertes au tir</translation>
    </message>
    <message>
        <source>Support in melee</source>
        <translation>Soutien en mêlée</translation>
    </message>
    <message>
        <source>Circumstances in melee</source>
        <translation>Circonstances en mêlée</translation>
    </message>
    <message>
        <source>Losses in melee</source>
        <translation>Pertes en mêlée</translation>
    </message>
    <message>
        <source>Battle plans</source>
        <translation>Plans de bataille</translation>
    </message>
    <message>
        <source>The end of a battle</source>
        <translation>Fin d’une bataille</translation>
    </message>
    <message>
        <source>Exploring</source>
        <translation>Exploration</translation>
    </message>
    <message>
        <source>The events pack</source>
        <translation>Le paquet d’événements</translation>
    </message>
    <message>
        <source>Encounters</source>
        <translation>Rencontres</translation>
    </message>
    <message>
        <source>Kerriman&apos;s Valley</source>
        <translation>La vallée de Kerriman</translation>
    </message>
    <message>
        <source>A British brigade</source>
        <translation>Une brigade britannique</translation>
    </message>
    <message>
        <source>A British regiment</source>
        <translation>Un régiment britannique</translation>
    </message>
    <message>
        <source>British special troops</source>
        <translation>Troupes spéciales britanniques</translation>
    </message>
    <message>
        <source>An American brigade</source>
        <translation>Une brigade américaine</translation>
    </message>
    <message>
        <source>An American regiment</source>
        <translation>Un régiment américain</translation>
    </message>
    <message>
        <source>A single American unit</source>
        <translation>Une unité américaine isolée</translation>
    </message>
    <message>
        <source>rule</source>
        <translation>règle</translation>
    </message>
    <message>
        <source>value</source>
        <translation>valeur</translation>
    </message>
    <message>
        <source>roll</source>
        <translation>jet</translation>
    </message>
    <message>
        <source>terrain</source>
        <translation>terrain</translation>
    </message>
    <message>
        <source>cost</source>
        <translation>coût</translation>
    </message>
    <message>
        <source>rough country</source>
        <translation>pays accidenté</translation>
    </message>
    <message>
        <source>step along a road</source>
        <translation>pas sur une route</translation>
    </message>
    <message>
        <source>river without a bridge</source>
        <translation>rivière sans pont</translation>
    </message>
    <message>
        <source>scouts&apos; points</source>
        <translation>points des éclaireurs</translation>
    </message>
    <message>
        <source>least men in a scouting squadron</source>
        <translation>effectif minimal d’un escadron d’éclaireurs</translation>
    </message>
    <message>
        <source>markers after the first</source>
        <translation>pour les marqueurs après le premier</translation>
    </message>
    <message>
        <source>winter</source>
        <translation>hiver</translation>
    </message>
    <message>
        <source>near your centre</source>
        <translation>près de votre centre</translation>
    </message>
    <message>
        <source>SP lost to the screen</source>
        <translation>PF perdus face au rideau</translation>
    </message>
    <message>
        <source>SP lost on a natural 17</source>
        <translation>PF perdus sur un 17 naturel</translation>
    </message>
    <message>
        <source>SP lost on a natural 18</source>
        <translation>PF perdus sur un 18 naturel</translation>
    </message>
    <message>
        <source>markers</source>
        <translation>marqueurs</translation>
    </message>
    <message>
        <source>hosts already found</source>
        <translation>osts déjà trouvés</translation>
    </message>
    <message>
        <source>datum, percent of listed size</source>
        <translation>effectif théorique, en&#xa0;% du nominal</translation>
    </message>
    <message>
        <source>percent for each marker</source>
        <translation>pourcentage par marqueur</translation>
    </message>
    <message>
        <source>worth of your army</source>
        <translation>valeur de votre armée</translation>
    </message>
    <message>
        <source>or this, after a defeat</source>
        <translation>ou ceci, après une défaite</translation>
    </message>
    <message>
        <source>squadrons that may ride on</source>
        <translation>escadrons pouvant continuer</translation>
    </message>
    <message>
        <source>percent less if surprised</source>
        <translation>pourcentage en moins si surpris</translation>
    </message>
    <message>
        <source>or this, in a centre of its own</source>
        <translation>ou ceci, dans un de ses centres</translation>
    </message>
    <message>
        <source>percent that straggle, for each pip</source>
        <translation>pourcentage de traînards par point du dé</translation>
    </message>
    <message>
        <source>horses founder at</source>
        <translation>chevaux fourbus à</translation>
    </message>
    <message>
        <source>urged on</source>
        <translation>poussés</translation>
    </message>
    <message>
        <source>strength points lost</source>
        <translation>points de force perdus</translation>
    </message>
    <message>
        <source>badly hurt below this percent</source>
        <translation>très éprouvé sous ce pourcentage</translation>
    </message>
    <message>
        <source>action</source>
        <translation>action</translation>
    </message>
    <message>
        <source>the other side opens the range</source>
        <translation>l’autre camp prend de la distance</translation>
    </message>
    <message>
        <source>alone in a neutral centre</source>
        <translation>seul dans un centre neutre</translation>
    </message>
    <message>
        <source>adjacent stack of two or more</source>
        <translation>pile voisine de deux ou plus</translation>
    </message>
    <message>
        <source>cost of an ordered search</source>
        <translation>coût d’une fouille ordonnée</translation>
    </message>
    <message>
        <source>most in a month</source>
        <translation>maximum par mois</translation>
    </message>
    <message>
        <source>reach in steps</source>
        <translation>rayon en pas</translation>
    </message>
    <message>
        <source>declares at</source>
        <translation>se déclare à</translation>
    </message>
    <message>
        <source>greatest balance</source>
        <translation>solde maximal</translation>
    </message>
    <message>
        <source>centre</source>
        <translation>centre</translation>
    </message>
    <message>
        <source>months of siege</source>
        <translation>mois de siège</translation>
    </message>
    <message>
        <source>walls</source>
        <translation>murs</translation>
    </message>
    <message>
        <source>recruits</source>
        <translation>recrues</translation>
    </message>
    <message>
        <source>victory points</source>
        <translation>points de victoire</translation>
    </message>
    <message>
        <source>carried at</source>
        <translation>emporté à</translation>
    </message>
    <message>
        <source>percent lost if carried</source>
        <translation>pourcentage perdu si réussi</translation>
    </message>
    <message>
        <source>percent lost if repulsed</source>
        <translation>pourcentage perdu si repoussé</translation>
    </message>
    <message>
        <source>rung at which a host assaults</source>
        <translation>échelon auquel un ost donne l’assaut</translation>
    </message>
    <message>
        <source>reach of recruits in steps</source>
        <translation>rayon des recrues en pas</translation>
    </message>
    <message>
        <source>SP regained by resting</source>
        <translation>PF récupérés au repos</translation>
    </message>
    <message>
        <source>percent that a host regains</source>
        <translation>pourcentage récupéré par un ost</translation>
    </message>
    <message>
        <source>host destroyed below this percent</source>
        <translation>ost détruit sous ce pourcentage</translation>
    </message>
    <message>
        <source>reports after a battle</source>
        <translation>rapports après une bataille</translation>
    </message>
    <message>
        <source>men</source>
        <translation>hommes</translation>
    </message>
    <message>
        <source>aggression</source>
        <translation>agressivité</translation>
    </message>
    <message>
        <source>odds</source>
        <translation>rapport de forces</translation>
    </message>
    <message>
        <source>dice</source>
        <translation>dés</translation>
    </message>
    <message>
        <source>gap</source>
        <translation>écart</translation>
    </message>
    <message>
        <source>outcome</source>
        <translation>issue</translation>
    </message>
    <message>
        <source>report dice</source>
        <translation>dés de rapports</translation>
    </message>
    <message>
        <source>edge</source>
        <translation>avantage</translation>
    </message>
    <message>
        <source>control points</source>
        <translation>points de contrôle</translation>
    </message>
    <message>
        <source>percent of his strength on paper</source>
        <translation>pourcentage de son effectif théorique</translation>
    </message>
    <message>
        <source>to close or open</source>
        <translation>pour s’approcher ou s’éloigner</translation>
    </message>
    <message>
        <source>closes at</source>
        <translation>diminue à</translation>
    </message>
    <message>
        <source>opens at</source>
        <translation>augmente à</translation>
    </message>
    <message>
        <source>points of error to a rung</source>
        <translation>points d’erreur par échelon</translation>
    </message>
    <message>
        <source>choice</source>
        <translation>choix</translation>
    </message>
    <message>
        <source>score</source>
        <translation>score</translation>
    </message>
    <message>
        <source>temper</source>
        <translation>tempérament</translation>
    </message>
    <message>
        <source>item</source>
        <translation>élément</translation>
    </message>
    <message>
        <source>side that closed</source>
        <translation>camp qui approche</translation>
    </message>
    <message>
        <source>other side</source>
        <translation>autre camp</translation>
    </message>
    <message>
        <source>reports</source>
        <translation>rapports</translation>
    </message>
    <message>
        <source>a Cautious enemy</source>
        <translation>ennemi Prudent</translation>
    </message>
    <message>
        <source>estimate less than your men</source>
        <translation>estimation inférieure à votre effectif</translation>
    </message>
    <message>
        <source>visible host as large as yours</source>
        <translation>ost visible aussi grand que votre armée</translation>
    </message>
    <message>
        <source>last skirmish clearly won</source>
        <translation>dernière escarmouche nettement gagnée</translation>
    </message>
    <message>
        <source>last skirmish clearly lost</source>
        <translation>dernière escarmouche nettement perdue</translation>
    </message>
    <message>
        <source>chance</source>
        <translation>chances</translation>
    </message>
    <message>
        <source>each move</source>
        <translation>par tour</translation>
    </message>
    <message>
        <source>arrives at</source>
        <translation>arrive à</translation>
    </message>
    <message>
        <source>moves after the first</source>
        <translation>pour les tours après le premier</translation>
    </message>
    <message>
        <source>last move</source>
        <translation>dernier tour</translation>
    </message>
    <message>
        <source>type</source>
        <translation>type</translation>
    </message>
    <message>
        <source>class</source>
        <translation>classe</translation>
    </message>
    <message>
        <source>closing</source>
        <translation>approche</translation>
    </message>
    <message>
        <source>opening</source>
        <translation>éloignement</translation>
    </message>
    <message>
        <source>keeping the range</source>
        <translation>maintien de la distance</translation>
    </message>
    <message>
        <source>to centre it on 0</source>
        <translation>pour centrer sur 0</translation>
    </message>
    <message>
        <source>perceived odds</source>
        <translation>rapport de forces perçu</translation>
    </message>
    <message>
        <source>protection</source>
        <translation>protection</translation>
    </message>
    <message>
        <source>if superior</source>
        <translation>si supérieur</translation>
    </message>
    <message>
        <source>cohesion</source>
        <translation>cohésion</translation>
    </message>
    <message>
        <source>v mounted</source>
        <translation>c. montés</translation>
    </message>
    <message>
        <source>v foot</source>
        <translation>c. infanterie</translation>
    </message>
    <message>
        <source>v train</source>
        <translation>c. train</translation>
    </message>
    <message>
        <source>move</source>
        <translation>mouvement</translation>
    </message>
    <message>
        <source>light guns</source>
        <translation>canons légers</translation>
    </message>
    <message>
        <source>target&apos;s protection (−1: its own)</source>
        <translation>protection de la cible (−1&#xa0;: la sienne)</translation>
    </message>
    <message>
        <source>a commander&apos;s reach</source>
        <translation>rayon d’un commandant</translation>
    </message>
    <message>
        <source>turn, mounted and light troops</source>
        <translation>pivot, montés et troupes légères</translation>
    </message>
    <message>
        <source>turn, others</source>
        <translation>pivot, autres</translation>
    </message>
    <message>
        <source>near the enemy within</source>
        <translation>près de l’ennemi jusqu’à</translation>
    </message>
    <message>
        <source>rally, far from the enemy</source>
        <translation>ralliement, loin de l’ennemi</translation>
    </message>
    <message>
        <source>rally, near the enemy</source>
        <translation>ralliement, près de l’ennemi</translation>
    </message>
    <message>
        <source>rally, in melee</source>
        <translation>ralliement, en mêlée</translation>
    </message>
    <message>
        <source>added to the move</source>
        <translation>ajouté au mouvement</translation>
    </message>
    <message>
        <source>other shooters</source>
        <translation>autres tireurs</translation>
    </message>
    <message>
        <source>most other shooters</source>
        <translation>maximum d’autres tireurs</translation>
    </message>
    <message>
        <source>disordered</source>
        <translation>en désordre</translation>
    </message>
    <message>
        <source>cover</source>
        <translation>couvert</translation>
    </message>
    <message>
        <source>margin</source>
        <translation>marge</translation>
    </message>
    <message>
        <source>pikes or pistols alongside</source>
        <translation>piquiers ou pistoliers à côté</translation>
    </message>
    <message>
        <source>his shot alongside</source>
        <translation>ses mousquetaires à côté</translation>
    </message>
    <message>
        <source>second rank of pikes</source>
        <translation>deuxième rang de piquiers</translation>
    </message>
    <message>
        <source>his third rank of pikes</source>
        <translation>son troisième rang de piquiers</translation>
    </message>
    <message>
        <source>rear rank</source>
        <translation>rang arrière</translation>
    </message>
    <message>
        <source>factor of captured guns</source>
        <translation>facteur des canons capturés</translation>
    </message>
    <message>
        <source>overlap</source>
        <translation>débordement</translation>
    </message>
    <message>
        <source>most overlaps</source>
        <translation>maximum de débordements</translation>
    </message>
    <message>
        <source>commander</source>
        <translation>commandant</translation>
    </message>
    <message>
        <source>flank attack</source>
        <translation>attaque de flanc</translation>
    </message>
    <message>
        <source>rough going</source>
        <translation>terrain accidenté</translation>
    </message>
    <message>
        <source>difficult going</source>
        <translation>terrain difficile</translation>
    </message>
    <message>
        <source>furious charge</source>
        <translation>charge furieuse</translation>
    </message>
    <message>
        <source>plan</source>
        <translation>plan</translation>
    </message>
    <message>
        <source>may withdraw from move</source>
        <translation>retraite possible dès le tour</translation>
    </message>
    <message>
        <source>night falls after move</source>
        <translation>la nuit tombe après le tour</translation>
    </message>
    <message>
        <source>margin that decides at night</source>
        <translation>marge décisive à la nuit</translation>
    </message>
    <message>
        <source>percent lost for a point of cohesion</source>
        <translation>pourcentage perdu par point de cohésion</translation>
    </message>
    <message>
        <source>percent of a routed base, loser</source>
        <translation>pourcentage d’un socle en déroute, vaincu</translation>
    </message>
    <message>
        <source>percent of a routed base, otherwise</source>
        <translation>pourcentage d’un socle en déroute, sinon</translation>
    </message>
    <message>
        <source>men to each pursuing base</source>
        <translation>hommes par socle poursuivant</translation>
    </message>
    <message>
        <source>most bases a side</source>
        <translation>maximum de socles par camp</translation>
    </message>
    <message>
        <source>factor</source>
        <translation>facteur</translation>
    </message>
    <message>
        <source>good ground</source>
        <translation>bon terrain</translation>
    </message>
    <message>
        <source>weight of an army&apos;s own size in its breaking point, percent</source>
        <translation>poids de la taille d’une armée dans son seuil de rupture, en&#xa0;%</translation>
    </message>
    <message>
        <source>men for each 1,000 on paper</source>
        <translation>hommes pour 1&#xa0;000 sur le papier</translation>
    </message>
    <message>
        <source>an event at</source>
        <translation>événement à</translation>
    </message>
    <message>
        <source>light troops</source>
        <translation>troupes légères</translation>
    </message>
    <message>
        <source>standing still</source>
        <translation>immobile</translation>
    </message>
    <message>
        <source>cavalry</source>
        <translation>cavalerie</translation>
    </message>
    <message>
        <source>card</source>
        <translation>carte</translation>
    </message>
    <message>
        <source>spades</source>
        <translation>pique</translation>
    </message>
    <message>
        <source>clubs</source>
        <translation>trèfle</translation>
    </message>
    <message>
        <source>diamonds</source>
        <translation>carreau</translation>
    </message>
    <message>
        <source>hearts</source>
        <translation>cœur</translation>
    </message>
    <message>
        <source>sight</source>
        <translation>vue</translation>
    </message>
    <message>
        <source>sight in woods</source>
        <translation>vue en sous-bois</translation>
    </message>
    <message>
        <source>gain from a track</source>
        <translation>gain d’une piste</translation>
    </message>
    <message>
        <source>the general&apos;s attempt works at</source>
        <translation>la tentative du général réussit à</translation>
    </message>
    <message>
        <source>a general comes by move</source>
        <translation>un général arrive au plus tard au tour</translation>
    </message>
    <message>
        <source>a hidden regiment shows at</source>
        <translation>un régiment caché se montre à</translation>
    </message>
    <message>
        <source>one of a deployed army shows at</source>
        <translation>celui d’une armée déployée se montre à</translation>
    </message>
    <message>
        <source>they may show from move</source>
        <translation>ils peuvent se montrer dès le tour</translation>
    </message>
    <message>
        <source>tokens left in the tub</source>
        <translation>jetons laissés dans le pot</translation>
    </message>
    <message>
        <source>close range</source>
        <translation>courte portée</translation>
    </message>
    <message>
        <source>a brigadier&apos;s sight</source>
        <translation>vue d’un brigadier</translation>
    </message>
    <message>
        <source>a brigade comes at</source>
        <translation>une brigade arrive à</translation>
    </message>
    <message>
        <source>the general comes with brigade</source>
        <translation>le général arrive avec la brigade</translation>
    </message>
    <message>
        <source>or on move</source>
        <translation>ou au tour</translation>
    </message>
    <message>
        <source>least bases counted</source>
        <translation>minimum de socles comptés</translation>
    </message>
    <message>
        <source>cleared either side of the road</source>
        <translation>dégagé de chaque côté de la route</translation>
    </message>
    <message>
        <source>regiments</source>
        <translation>régiments</translation>
    </message>
    <message>
        <source>troops</source>
        <translation>troupes</translation>
    </message>
    <message>
        <source>stronger</source>
        <translation>plus fort</translation>
    </message>
    <message>
        <source>weaker</source>
        <translation>plus faible</translation>
    </message>
    <message>
        <source>half disordered or gone</source>
        <translation>moitié en désordre ou perdue</translation>
    </message>
    <message>
        <source>deployed against a march</source>
        <translation>déployé contre une armée en marche</translation>
    </message>
    <message>
        <source>left wing</source>
        <translation>aile gauche</translation>
    </message>
    <message>
        <source>right wing</source>
        <translation>aile droite</translation>
    </message>
    <message>
        <source>flanking force</source>
        <translation>corps de flanc</translation>
    </message>
    <message>
        <source>hold the ground</source>
        <translation>tenir le terrain</translation>
    </message>
    <message>
        <source>attack on one wing</source>
        <translation>attaquer sur une aile</translation>
    </message>
    <message>
        <source>attack with the left wing</source>
        <translation>attaquer par l’aile gauche</translation>
    </message>
    <message>
        <source>attack with the right wing</source>
        <translation>attaquer par l’aile droite</translation>
    </message>
    <message>
        <source>attack all along the line</source>
        <translation>attaquer sur toute la ligne</translation>
    </message>
    <message>
        <source>left road</source>
        <translation>route de gauche</translation>
    </message>
    <message>
        <source>centre road</source>
        <translation>route du centre</translation>
    </message>
    <message>
        <source>right road</source>
        <translation>route de droite</translation>
    </message>
    <message>
        <source>fall back</source>
        <translation>se replier</translation>
    </message>
    <message>
        <source>take cover</source>
        <translation>se mettre à couvert</translation>
    </message>
    <message>
        <source>follow their last order</source>
        <translation>suivre leur dernier ordre</translation>
    </message>
    <message>
        <source>advance</source>
        <translation>avancer</translation>
    </message>
    <message>
        <source>falling back, holding and taking cover, since no enemy is in sight</source>
        <translation>se replier, tenir et se mettre à couvert, car aucun ennemi n’est en vue</translation>
    </message>
    <message>
        <source>falling back, since that would leave the field</source>
        <translation>se replier, car ce serait quitter le champ de bataille</translation>
    </message>
    <message>
        <source>advancing, since guns do not attack</source>
        <translation>avancer, car les canons n’attaquent pas</translation>
    </message>
    <message>
        <source>the general</source>
        <translation>le général</translation>
    </message>
    <message>
        <source>a brigadier</source>
        <translation>un brigadier</translation>
    </message>
    <message>
        <source>a battery</source>
        <translation>une batterie</translation>
    </message>
    <message>
        <source>detached regiments</source>
        <translation>régiments détachés</translation>
    </message>
    <message>
        <source>a command token</source>
        <translation>un jeton de commandement</translation>
    </message>
    <message>
        <source>reinforcements</source>
        <translation>renforts</translation>
    </message>
    <message>
        <source>an enemy regiment is seen</source>
        <translation>un régiment ennemi est aperçu</translation>
    </message>
    <message>
        <source>an enemy regiment opens fire</source>
        <translation>un régiment ennemi ouvre le feu</translation>
    </message>
    <message>
        <source>an ambush</source>
        <translation>une embuscade</translation>
    </message>
    <message>
        <source>an enemy brigade is seen</source>
        <translation>une brigade ennemie est aperçue</translation>
    </message>
    <message>
        <source>a false alarm, and the regiment halts next move</source>
        <translation>une fausse alerte, et le régiment fait halte au prochain tour</translation>
    </message>
    <message>
        <source>a patch of rough ground</source>
        <translation>une zone de terrain accidenté</translation>
    </message>
    <message>
        <source>a track, which speeds the regiment&apos;s next move</source>
        <translation>une piste, qui accélère le prochain mouvement du régiment</translation>
    </message>
    <message>
        <source>a guide, who shows one more area</source>
        <translation>un guide, qui révèle une zone de plus</translation>
    </message>
    <message>
        <source>a deserter</source>
        <translation>un déserteur</translation>
    </message>
    <message>
        <source>light foot</source>
        <translation>infanterie légère</translation>
    </message>
    <message>
        <source>regulars</source>
        <translation>réguliers</translation>
    </message>
    <message>
        <source>special troops</source>
        <translation>troupes spéciales</translation>
    </message>
    <message>
        <source>picked troops</source>
        <translation>troupes d’élite</translation>
    </message>
    <message>
        <source>headquarters</source>
        <translation>quartier général</translation>
    </message>
    <message>
        <source>infantry</source>
        <translation>infanterie</translation>
    </message>
    <message>
        <source>one unit</source>
        <translation>une unité</translation>
    </message>
    <message>
        <source>Continentals</source>
        <translation>Continentaux</translation>
    </message>
    <message>
        <source>militia</source>
        <translation>milice</translation>
    </message>
    <message>
        <source>riflemen</source>
        <translation>carabiniers</translation>
    </message>
    <message>
        <source>America, 1777. Your British skirmishers feel their way west to clear the valley road. Nobody knows who is hiding there, or who is marching to the sound of the guns.</source>
        <translation>Amérique, 1777. Vos tirailleurs britanniques avancent à tâtons vers l’ouest pour dégager la route de la vallée. Nul ne sait qui s’y cache, ni qui marche au canon.</translation>
    </message>
    <message>
        <source>The West, 1643</source>
        <translation>L’Ouest, 1643</translation>
    </message>
    <message>
        <source>Hopton&apos;s Cornishmen have won the west for the King as far as Exeter. Now his old friend Waller is raising an army for Parliament about Bath, and Somerset waits to see who is the stronger.</source>
        <translation>Les Cornouaillais de Hopton ont gagné l’Ouest au roi jusqu’à Exeter. Mais son vieil ami Waller lève une armée pour le Parlement autour de Bath, et le Somerset attend de voir qui est le plus fort.</translation>
    </message>
    <message>
        <source>The Zell Campaign</source>
        <translation>La campagne de Zell</translation>
    </message>
    <message>
        <source>The League has given Keilig six thousand men and one summer. Somewhere beyond the Aller, von Steindorf is gathering an army, and the free town of Zell will side with whoever looks like winning.</source>
        <translation>La Ligue a donné à Keilig six mille hommes et un été. Quelque part au-delà de l’Aller, von Steindorf rassemble une armée, et le bourg franc de Zell se rangera du côté de qui semblera l’emporter.</translation>
    </message>
    <message>
        <source>The enemy would sue for peace, if you held {target} victory points.</source>
        <translation>L’ennemi demanderait la paix si vous teniez {target} points de victoire.</translation>
    </message>
    <message>
        <source>That is where your first line will stand.</source>
        <translation>C’est là que se tiendra votre première ligne.</translation>
    </message>
    <message>
        <source>The army of {general} has no horse or dragoons, so it can neither scout nor skirmish.</source>
        <translation>L’armée de {general} n’a ni cavaliers ni dragons&#xa0;: elle ne peut ni éclairer ni escarmoucher.</translation>
    </message>
    <message>
        <source>The armies draw nearer: the range is now {range}.</source>
        <translation>Les armées se rapprochent&#xa0;: la distance est maintenant «&#xa0;{range}&#xa0;».</translation>
    </message>
    <message>
        <source>The armies draw apart: the range is now {range}.</source>
        <translation>Les armées s’éloignent&#xa0;: la distance est maintenant «&#xa0;{range}&#xa0;».</translation>
    </message>
    <message>
        <source>At the month&apos;s end you hold {score} victory points. A win takes {target} when the campaign ends.</source>
        <translation>Vos points de victoire à la fin du mois&#xa0;: {score}. Pour gagner, il en faut {target} à la fin de la campagne.</translation>
    </message>
    <message>
        <source>You order {centre} to search {place}, at a cost of {points} of loyalty there (now {balance}).</source>
        <translation>Vous ordonnez à {centre} de fouiller {place}, ce qui y coûte {points} de loyauté (solde&#xa0;: {balance}).</translation>
    </message>
    <message>
        <source>You gain {points} of loyalty in {place} for {cause} (now {balance}).</source>
        <translation>Vous gagnez {points} de loyauté à {place} pour {cause} (solde&#xa0;: {balance}).</translation>
    </message>
    <message>
        <source>The enemy gains {points} of loyalty in {place} for {cause} (now {balance}).</source>
        <translation>L’ennemi gagne {points} de loyauté à {place} pour {cause} (solde&#xa0;: {balance}).</translation>
    </message>
    <message>
        <source>The battle at {place}: {outcome}. You lose {own} men, and the enemy {enemy}.</source>
        <translation>La bataille à {place}&#xa0;: {outcome}. Hommes perdus&#xa0;: {own} chez vous, {enemy} chez l’ennemi.</translation>
    </message>
    <message>
        <source>The defeat costs you a victory point.</source>
        <translation>La défaite vous coûte un point de victoire.</translation>
    </message>
    <message>
        <source>The battle at {place} waits on your table. Print the briefing, fight it when you like, then enter the result.</source>
        <translation>La bataille à {place} attend sur votre table. Imprimez le briefing, livrez bataille quand vous voudrez, puis saisissez le résultat.</translation>
    </message>
    <message>
        <source>he misjudges the odds by {sum} so far</source>
        <translation>il se trompe jusqu’ici de {sum} sur le rapport de forces</translation>
    </message>
    <message>
        <source>each, less an edge of {edge}, must not exceed its target. Successes: {passed}</source>
        <translation>chaque jet, moins un avantage de {edge}, ne doit pas dépasser son seuil. Réussites&#xa0;: {passed}</translation>
    </message>
    <message>
        <source>Keilig at Zell</source>
        <translation>Keilig à Zell</translation>
    </message>
    <message>
        <source>Keilig feels out an enemy of unknown strength near Zell, as in the published example.</source>
        <translation>Keilig sonde près de Zell un ennemi d’effectif inconnu, comme dans l’exemple publié.</translation>
    </message>
    <message>
        <source>The game cannot be saved, because its {key} has passed the limit for a save.</source>
        <translation>La partie ne peut pas être enregistrée&#xa0;: sa valeur {key} a dépassé la limite d’une sauvegarde.</translation>
    </message>
    <message>
        <source>A quotation mark in this row is out of place, or is never closed. Put the whole cell in quotation marks, and write each one inside it twice: &quot;The &quot;&quot;Blue&quot;&quot; Regiment&quot;.</source>
        <translation>Un guillemet de cette ligne est mal placé ou n’est jamais fermé. Mettez toute la cellule entre guillemets et doublez chacun de ceux qu’elle contient : &quot;Le régiment &quot;&quot;Bleu&quot;&quot;&quot;.</translation>
    </message>
    <message>
        <source>Keys, tables and lists are nested more deeply than the limit of {limit} levels.</source>
        <translation>Les clés, les tables et les listes sont imbriquées au-delà de la limite de {limit} niveaux.</translation>
    </message>
    <message>
        <source>Bases of skirmishers caught and destroyed: yours {own}, his {enemy}.</source>
        <translation>Socles de tirailleurs rejoints et détruits&#xa0;: les vôtres {own}, les siens {enemy}.</translation>
    </message>
    <message>
        <source>the enemy has sued for peace</source>
        <translation>l’ennemi a demandé la paix</translation>
    </message>
    <message>
        <source>The chance that you are outflanked is {chance}%, or {each_move}% on each of moves {first_flank_move} to {last_flank_move}.</source>
        <translation>Le risque de contournement est de {chance}&#xa0;%, soit {each_move}&#xa0;% à chacun des tours {first_flank_move} à {last_flank_move}.</translation>
    </message>
    <message>
        <source>Move {move} of {count}. Each bright regiment has {actions} actions: move, fire, reload or rally.</source>
        <translation>Tour {move} sur {count}. Chaque régiment éclairé a {actions} actions&#xa0;: bouger, tirer, recharger ou rallier.</translation>
    </message>
    <message>
        <source>Move {move} of {count}. Your command token gives one regiment {actions} actions, or carries one order.</source>
        <translation>Tour {move} sur {count}. Votre jeton de commandement donne {actions} actions à un régiment, ou transmet un ordre.</translation>
    </message>
    <message>
        <source>A location holds at most {full_stack} markers.</source>
        <translation>Un lieu contient au plus {full_stack} marqueurs.</translation>
    </message>
    <message>
        <source>What troops do</source>
        <translation>Ce que font les troupes</translation>
    </message>
    <message>
        <source>How troops are drawn</source>
        <translation>Dessin des troupes</translation>
    </message>
    <message>
        <source>symbol</source>
        <translation>symbole</translation>
    </message>
    <message>
        <source>line infantry</source>
        <translation>infanterie de ligne</translation>
    </message>
    <message>
        <source>evades</source>
        <translation>esquive</translation>
    </message>
    <message>
        <source>mounted foot</source>
        <translation>infanterie montée</translation>
    </message>
    <message>
        <source>close order</source>
        <translation>ordre serré</translation>
    </message>
    <message>
        <source>open order</source>
        <translation>ordre dispersé</translation>
    </message>
    <message>
        <source>artillery</source>
        <translation>artillerie</translation>
    </message>
    <message>
        <source>musketeers</source>
        <translation>mousquetaires</translation>
    </message>
    <message>
        <source>furious against foot</source>
        <translation>furieux contre l’infanterie</translation>
    </message>
    <message>
        <source>follows up</source>
        <translation>poursuit</translation>
    </message>
    <message>
        <source>follows up if fast</source>
        <translation>poursuit si rapide</translation>
    </message>
    <message>
        <source>The weather is {weather}.</source>
        <translation>Le temps est {weather}.</translation>
    </message>
    <message>
        <source>The harvest is in, and the eaten country can feed an army again.</source>
        <translation>La moisson est rentrée, et le pays épuisé peut de nouveau nourrir une armée.</translation>
    </message>
    <message>
        <source>{general}&apos;s supply line is cut at {place}.</source>
        <translation>La ligne de ravitaillement de {general} est coupée à {place}.</translation>
    </message>
    <message>
        <source>{general} is {fare} at {place}, and loses {men} men to sickness and desertion (usually {percent}%).</source>
        <translation>{general} est {fare} à {place}, et perd {men} hommes par maladie et désertion (d’ordinaire {percent}&#xa0;%).</translation>
    </message>
    <message>
        <source>A draft of {men} men joins {general}. Your estimate rises to {after}, and your news of him now counts as {reports}.</source>
        <translation>Un renfort de {men} hommes rejoint {general}. Votre estimation monte à {after}, et vos nouvelles de lui ne valent plus que {reports}.</translation>
    </message>
    <message>
        <source>Of {general}&apos;s losses, {men} men are stragglers or lightly hurt, and will rejoin while he is supplied.</source>
        <translation>Parmi les pertes de {general}, {men} hommes sont des traînards ou des blessés légers, qui reviendront tant qu’il sera ravitaillé.</translation>
    </message>
    <message>
        <source>{men} stragglers and lightly hurt rejoin {general}.</source>
        <translation>{men} traînards et blessés légers rejoignent {general}.</translation>
    </message>
    <message>
        <source>{men} prisoners take service with {general}.</source>
        <translation>{men} prisonniers prennent du service auprès de {general}.</translation>
    </message>
    <message>
        <source>On news of the defeat, {place} raises a levy of {men} men for {general}.</source>
        <translation>À la nouvelle de la défaite, {place} lève {men} hommes pour {general}.</translation>
    </message>
    <message>
        <source>The enemy has sent for his next host, and it is ready.</source>
        <translation>L’ennemi a mandé son prochain ost, et celui-ci est prêt.</translation>
    </message>
    <message>
        <source>The enemy has sent for his next host, but it is not ready yet.</source>
        <translation>L’ennemi a mandé son prochain ost, mais celui-ci n’est pas encore prêt.</translation>
    </message>
    <message>
        <source>{other} joins {general} at {place}. Together they have about {men} men.</source>
        <translation>{other} rejoint {general} à {place}. Ensemble, ils ont environ {men} hommes.</translation>
    </message>
    <message>
        <source>{general} forces the march, and {men} of his foot fall out.</source>
        <translation>{general} force la marche, et {men} de ses fantassins restent en chemin.</translation>
    </message>
    <message>
        <source>{general} slips away from {place} by night, at the cost of a rearguard of {men} men.</source>
        <translation>{general} s’esquive de nuit de {place}, au prix d’une arrière-garde de {men} hommes.</translation>
    </message>
    <message>
        <source>{general} falls on {other}: the range is Close at once.</source>
        <translation>{general} fond sur {other}&#xa0;: la distance est aussitôt «&#xa0;Courte&#xa0;».</translation>
    </message>
    <message>
        <source>{general} falls on {other}, and takes him unawares: the range is Close at once.</source>
        <translation>{general} fond sur {other} et le prend au dépourvu&#xa0;: la distance est aussitôt «&#xa0;Courte&#xa0;».</translation>
    </message>
    <message>
        <source>{general} leaves {men} men to hold {place}.</source>
        <translation>{general} laisse {men} hommes pour tenir {place}.</translation>
    </message>
    <message>
        <source>{general} draws {men} men out of {place}.</source>
        <translation>{general} retire {men} hommes de {place}.</translation>
    </message>
    <message>
        <source>Too few are left to hold {place}, and it turns neutral.</source>
        <translation>Il reste trop peu d’hommes pour tenir {place}, qui redevient neutre.</translation>
    </message>
    <message>
        <source>{general} thinks himself too weak alone, and makes for the other host.</source>
        <translation>{general} se juge trop faible seul, et se porte vers l’autre ost.</translation>
    </message>
    <message>
        <source>{general} means to cut your supply line at {place}.</source>
        <translation>{general} entend couper votre ravitaillement à {place}.</translation>
    </message>
    <message>
        <source>{general} could cut your supply line at {place}, but lets the chance go.</source>
        <translation>{general} pourrait couper votre ravitaillement à {place}, mais laisse passer l’occasion.</translation>
    </message>
    <message>
        <source>{general} stays where he is, to wait for his drafts.</source>
        <translation>{general} reste où il est, pour attendre ses renforts.</translation>
    </message>
    <message>
        <source>{general} will not wait for his drafts.</source>
        <translation>{general} ne veut pas attendre ses renforts.</translation>
    </message>
    <message>
        <source>You have come up with {general}, with points to spare. Will you fall on him at once?</source>
        <translation>Vous avez rejoint {general}, et il vous reste des points. Fondrez-vous sur lui sans attendre&#xa0;?</translation>
    </message>
    <message>
        <source>How many of your men shall stay in {place}?</source>
        <translation>Combien de vos hommes resteront à {place}&#xa0;?</translation>
    </message>
    <message>
        <source>{place} needs {men} men to hold it, or it will turn neutral. How many shall stay?</source>
        <translation>Il faut {men} hommes pour tenir {place}, sans quoi la place redevient neutre. Combien resteront&#xa0;?</translation>
    </message>
    <message>
        <source>The season is running out, and you are short of points. Fight on the {reports} that you have.</source>
        <translation>La saison s’achève, et il vous manque des points. Combattez avec ce que vous avez&#xa0;: {reports}.</translation>
    </message>
    <message>
        <source>You cannot be supplied there. You have {now} men to every 100 of his, and in a month would have {later}.</source>
        <translation>Vous n’y serez pas ravitaillé. Vous avez {now} hommes pour 100 des siens, et dans un mois vous en auriez {later}.</translation>
    </message>
    <message>
        <source>About {men} men will join him this month. You have {now} to every 100 of his, and would then have {later}. Strike on {reports}.</source>
        <translation>Environ {men} hommes le rejoindront ce mois-ci. Vous en avez {now} pour 100 des siens, et n’en auriez plus que {later}. Frappez, même avec {reports}.</translation>
    </message>
    <message>
        <source>The odds will not be so good again: {now} men to every 100 of his, and likely {later} in a month.</source>
        <translation>L’occasion ne sera plus si belle&#xa0;: {now} hommes pour 100 des siens, et sans doute {later} dans un mois.</translation>
    </message>
    <message>
        <source>On {reports} he may have as many as {most} men. Waiting costs little ({now} to every 100 of his now, {later} in a month), so learn more.</source>
        <translation>Avec {reports}, il peut avoir jusqu’à {most} hommes. Attendre coûte peu ({now} pour 100 des siens, {later} dans un mois)&#xa0;: renseignez-vous davantage.</translation>
    </message>
    <message>
        <source>With about {own} men to his {enemy} a battle would be lost, and staying costs men too. A rearguard is the lesser price.</source>
        <translation>Avec environ {own} hommes contre ses {enemy}, une bataille serait perdue, et rester coûte aussi des hommes. Une arrière-garde est le moindre prix.</translation>
    </message>
    <message>
        <source>With about {own} men to his {enemy}, you should not rush into a battle.</source>
        <translation>Avec environ {own} hommes contre ses {enemy}, ne vous jetez pas dans une bataille.</translation>
    </message>
    <message>
        <source>That is enough to hold the place, and every man more is one fewer in the field.</source>
        <translation>Cela suffit à tenir la place, et chaque homme de plus manquerait en campagne.</translation>
    </message>
    <message>
        <source>He is making for {centre}, and is too strong to meet in the field. Get there first.</source>
        <translation>Il marche sur {centre}, et il est trop fort pour la rase campagne. Devancez-le.</translation>
    </message>
    <message>
        <source>Nothing is in reach that you can win. In quarters at {centre} the army does not waste.</source>
        <translation>Rien n’est à gagner à portée. En quartiers à {centre}, l’armée ne fond pas.</translation>
    </message>
    <message>
        <source>{percent}% fall out</source>
        <translation>{percent}&#xa0;% restent en chemin</translation>
    </message>
    <message>
        <source>Stragglers</source>
        <translation>Traînards</translation>
    </message>
    <message>
        <source>The war: weather, supply and the muster</source>
        <translation>La guerre&#xa0;: temps, vivres et renforts</translation>
    </message>
    <message>
        <source>fair</source>
        <translation>beau</translation>
    </message>
    <message>
        <source>wet</source>
        <translation>pluvieux</translation>
    </message>
    <message>
        <source>foul</source>
        <translation>exécrable</translation>
    </message>
    <message>
        <source>in quarters</source>
        <translation>en quartiers</translation>
    </message>
    <message>
        <source>supplied</source>
        <translation>ravitaillé</translation>
    </message>
    <message>
        <source>foraging</source>
        <translation>réduit à fourrager</translation>
    </message>
    <message>
        <source>hungry</source>
        <translation>affamé</translation>
    </message>
    <message>
        <source>battle</source>
        <translation>bataille</translation>
    </message>
    <message>
        <source>skirmishes</source>
        <translation>escarmouches</translation>
    </message>
    <message>
        <source>scouting</source>
        <translation>reconnaissances</translation>
    </message>
    <message>
        <source>assaults</source>
        <translation>assauts</translation>
    </message>
    <message>
        <source>sick and deserted</source>
        <translation>malades et déserteurs</translation>
    </message>
    <message>
        <source>fell out</source>
        <translation>restés en chemin</translation>
    </message>
    <message>
        <source>surrendered</source>
        <translation>rendus</translation>
    </message>
    <message>
        <source>struck off</source>
        <translation>rayés</translation>
    </message>
    <message>
        <source>rejoined</source>
        <translation>revenus</translation>
    </message>
    <message>
        <source>prisoners enlisted</source>
        <translation>prisonniers enrôlés</translation>
    </message>
    <message>
        <source>levy</source>
        <translation>levée</translation>
    </message>
    <message>
        <source>added</source>
        <translation>ajoutés</translation>
    </message>
    <message>
        <source>the other side&apos;s foraging</source>
        <translation>le fourrage de l’autre camp</translation>
    </message>
    <message>
        <source>the news of the battle</source>
        <translation>la nouvelle de la bataille</translation>
    </message>
    <message>
        <source>The river is in flood. This month it can be crossed only by a bridge.</source>
        <translation>La rivière est en crue. Ce mois-ci, on ne la franchit que par un pont.</translation>
    </message>
    <message>
        <source>The weather</source>
        <translation>Le temps</translation>
    </message>
    <message>
        <source>Sickness and desertion</source>
        <translation>Maladie et désertion</translation>
    </message>
    <message>
        <source>His draft</source>
        <translation>Son renfort</translation>
    </message>
    <message>
        <source>His next host</source>
        <translation>Son prochain ost</translation>
    </message>
    <message>
        <source>His raid on your line</source>
        <translation>Son coup de main sur vos vivres</translation>
    </message>
    <message>
        <source>His patience</source>
        <translation>Sa patience</translation>
    </message>
    <message>
        <source>What weather does</source>
        <translation>Effets du temps</translation>
    </message>
    <message>
        <source>Supply</source>
        <translation>Ravitaillement</translation>
    </message>
    <message>
        <source>Forage</source>
        <translation>Fourrage</translation>
    </message>
    <message>
        <source>Wastage</source>
        <translation>Usure</translation>
    </message>
    <message>
        <source>The muster</source>
        <translation>Le rassemblement</translation>
    </message>
    <message>
        <source>Forced marches and falling on</source>
        <translation>Marches forcées et coups de surprise</translation>
    </message>
    <message>
        <source>After a battle</source>
        <translation>Après la bataille</translation>
    </message>
    <message>
        <source>Garrisons</source>
        <translation>Garnisons</translation>
    </message>
    <message>
        <source>spring</source>
        <translation>printemps</translation>
    </message>
    <message>
        <source>summer</source>
        <translation>été</translation>
    </message>
    <message>
        <source>autumn</source>
        <translation>automne</translation>
    </message>
    <message>
        <source>weather</source>
        <translation>temps</translation>
    </message>
    <message>
        <source>points lost off the roads</source>
        <translation>points perdus hors des routes</translation>
    </message>
    <message>
        <source>floods</source>
        <translation>crues</translation>
    </message>
    <message>
        <source>added to the screen test</source>
        <translation>ajout au test de rideau</translation>
    </message>
    <message>
        <source>added to wastage</source>
        <translation>ajout à l’usure</translation>
    </message>
    <message>
        <source>greatest cost of a line</source>
        <translation>coût maximal d’une ligne</translation>
    </message>
    <message>
        <source>markers that cut it</source>
        <translation>marqueurs qui la coupent</translation>
    </message>
    <message>
        <source>percent of forage in winter</source>
        <translation>pourcentage du fourrage en hiver</translation>
    </message>
    <message>
        <source>percent of forage once eaten</source>
        <translation>pourcentage du fourrage en pays épuisé</translation>
    </message>
    <message>
        <source>month of the harvest</source>
        <translation>mois de la moisson</translation>
    </message>
    <message>
        <source>loyalty lost by foraging</source>
        <translation>loyauté perdue en fourrageant</translation>
    </message>
    <message>
        <source>more, in contact or in siege lines</source>
        <translation>en plus, au contact ou en siège</translation>
    </message>
    <message>
        <source>times as much in winter, outside a centre</source>
        <translation>multiplicateur d’hiver, hors d’un centre</translation>
    </message>
    <message>
        <source>percent of the usual</source>
        <translation>pourcentage de l’ordinaire</translation>
    </message>
    <message>
        <source>draft, percent for each pip</source>
        <translation>renfort, pourcentage par point du dé</translation>
    </message>
    <message>
        <source>up to this percent of its listed size</source>
        <translation>jusqu’à ce pourcentage de l’effectif prévu</translation>
    </message>
    <message>
        <source>fully mustered within this percent</source>
        <translation>au complet à ce pourcentage près</translation>
    </message>
    <message>
        <source>waiting for drafts</source>
        <translation>attend des renforts</translation>
    </message>
    <message>
        <source>hungry, fully mustered or falling on</source>
        <translation>affamé, au complet ou en pleine surprise</translation>
    </message>
    <message>
        <source>stays for his drafts at or under</source>
        <translation>attend ses renforts à ce jet ou moins</translation>
    </message>
    <message>
        <source>months until the next host is sent for</source>
        <translation>mois avant de mander l’ost suivant</translation>
    </message>
    <message>
        <source>marches to cut a line at</source>
        <translation>va couper une ligne à partir de</translation>
    </message>
    <message>
        <source>points from a forced march</source>
        <translation>points d’une marche forcée</translation>
    </message>
    <message>
        <source>percent of the foot lost, for each pip</source>
        <translation>pourcentage de fantassins perdus par point du dé</translation>
    </message>
    <message>
        <source>points needed to fall on</source>
        <translation>points requis pour fondre sur lui</translation>
    </message>
    <message>
        <source>surprise</source>
        <translation>surprise</translation>
    </message>
    <message>
        <source>rung at which a host falls on</source>
        <translation>échelon où un ost fond sur vous</translation>
    </message>
    <message>
        <source>rearguard at Near, percent for each pip</source>
        <translation>arrière-garde à distance Moyenne, pourcentage par point</translation>
    </message>
    <message>
        <source>rearguard at Close, percent for each pip</source>
        <translation>arrière-garde à distance Courte, pourcentage par point</translation>
    </message>
    <message>
        <source>percent of losses who rejoin</source>
        <translation>pourcentage des pertes qui reviennent</translation>
    </message>
    <message>
        <source>the same, for the loser</source>
        <translation>de même, pour le vaincu</translation>
    </message>
    <message>
        <source>months that they take</source>
        <translation>mois qu’il leur faut</translation>
    </message>
    <message>
        <source>percent of the loser&apos;s losses who change sides</source>
        <translation>pourcentage des pertes du vaincu qui changent de camp</translation>
    </message>
    <message>
        <source>loyalty won by the news</source>
        <translation>loyauté gagnée par la nouvelle</translation>
    </message>
    <message>
        <source>reach of the news in steps</source>
        <translation>portée de la nouvelle en pas</translation>
    </message>
    <message>
        <source>the levy, percent of your starting men</source>
        <translation>la levée, pourcentage de l’effectif de départ</translation>
    </message>
    <message>
        <source>reports on the survivors</source>
        <translation>rapports sur les survivants</translation>
    </message>
    <message>
        <source>months within which the next host comes</source>
        <translation>mois sous lesquels vient l’ost suivant</translation>
    </message>
    <message>
        <source>Bread for Zell</source>
        <translation>Du pain pour Zell</translation>
    </message>
    <message>
        <source>Keilig clears his supply line, finds the enemy, and learns what waiting costs.</source>
        <translation>Keilig dégage son ravitaillement, trouve l’ennemi, et apprend ce que coûte l’attente.</translation>
    </message>
    <message>
        <source>At the top of the band he has {most} men to your {own}, which you can still fight. More reports would only give him time.</source>
        <translation>En haut de la fourchette, il a {most} hommes contre vos {own}, ce qui reste jouable. D’autres rapports ne feraient que lui donner du temps.</translation>
    </message>
    <message>
        <source>its reach in steps</source>
        <translation>sa portée en pas</translation>
    </message>
    <message>
        <source>&quot;{text}&quot; is no formation for {type}. The choices are: {choices}.</source>
        <translation>«&#xa0;{text}&#xa0;» n’est pas une formation pour {type}. Les choix sont&#xa0;: {choices}.</translation>
    </message>
    <message>
        <source>Give x and y for every regiment of an army, or for none.</source>
        <translation>Donnez x et y pour tous les régiments d’une armée, ou pour aucun.</translation>
    </message>
    <message>
        <source>The field takes its shape from the country round it: {terrain}.</source>
        <translation>Le champ tient sa forme du pays alentour&#xa0;: {terrain}.</translation>
    </message>
    <message>
        <source>No ridge, hedge or ditch crosses the field.</source>
        <translation>Ni crête, ni haie, ni fossé ne traverse le champ.</translation>
    </message>
    <message>
        <source>The charge is met with fire from {regiment}.</source>
        <translation>La charge est reçue par un feu&#xa0;: {regiment}.</translation>
    </message>
    <message>
        <source>With no friend near, the crews of {regiment} run from {other}.</source>
        <translation>Sans ami à portée, les servants de {regiment} fuient devant {other}.</translation>
    </message>
    <message>
        <source>{regiment}: the ranks are restored.</source>
        <translation>{regiment}&#xa0;: les rangs sont rétablis.</translation>
    </message>
    <message>
        <source>{regiment}: the men will not rally.</source>
        <translation>{regiment}&#xa0;: les hommes ne se rallient pas.</translation>
    </message>
    <message>
        <source>{regiment}, {why}, stands firm.</source>
        <translation>{regiment}, {why}, tient bon.</translation>
    </message>
    <message>
        <source>{regiment}, {why}, has no ground to give, and loses a point of cohesion.</source>
        <translation>{regiment}, {why}, ne peut reculer, et perd un point de cohésion.</translation>
    </message>
    <message>
        <source>{regiment}, {why}, breaks and runs.</source>
        <translation>{regiment}, {why}, rompt et s’enfuit.</translation>
    </message>
    <message>
        <source>What is left of {general}&apos;s command ({corps}) gives way.</source>
        <translation>Ce qui reste de ce corps ({corps}) de {general} lâche pied.</translation>
    </message>
    <message>
        <source>{regiment} gallops off in pursuit.</source>
        <translation>{regiment} se lance à la poursuite.</translation>
    </message>
    <message>
        <source>{regiment} is held back from the pursuit.</source>
        <translation>{regiment} est retenu, et ne poursuit pas.</translation>
    </message>
    <message>
        <source>There is no sign yet of {regiment}.</source>
        <translation>Toujours aucun signe de {regiment}.</translation>
    </message>
    <message>
        <source>{regiment} comes back from the pursuit.</source>
        <translation>{regiment} revient de la poursuite.</translation>
    </message>
    <message>
        <source>The sound of the guns brings the country out.</source>
        <translation>Le bruit du canon soulève le pays.</translation>
    </message>
    <message>
        <source>Accept this deployment, or drag your regiments to change it. Click one to set its facing, formation and corps.</source>
        <translation>Acceptez ce déploiement, ou faites glisser vos régiments. Cliquez sur l’un d’eux pour régler son orientation, sa formation et son corps.</translation>
    </message>
    <message>
        <source>{other} charges {regiment}, who may evade. If they do, they lose their shot.</source>
        <translation>{other} charge {regiment}, qui peut esquiver, mais y perd son tir.</translation>
    </message>
    <message>
        <source>{regiment}, {target} or more, so every base gets a point of cohesion back</source>
        <translation>{regiment}, {target} ou plus&#xa0;: chaque socle regagne un point de cohésion</translation>
    </message>
    <message>
        <source>higher ground, works or the edge of cover</source>
        <translation>hauteur, retranchements ou lisière d’un couvert</translation>
    </message>
    <message>
        <source>battalion</source>
        <translation>bataillon</translation>
    </message>
    <message>
        <source>Swedish brigade</source>
        <translation>brigade suédoise</translation>
    </message>
    <message>
        <source>tercio</source>
        <translation>tercio</translation>
    </message>
    <message>
        <source>keil</source>
        <translation>coin de piques</translation>
    </message>
    <message>
        <source>stand of pikes</source>
        <translation>hérisson de piques</translation>
    </message>
    <message>
        <source>deep</source>
        <translation>en profondeur</translation>
    </message>
    <message>
        <source>shallow</source>
        <translation>en haie</translation>
    </message>
    <message>
        <source>unlimbered</source>
        <translation>en batterie</translation>
    </message>
    <message>
        <source>limbered</source>
        <translation>attelé</translation>
    </message>
    <message>
        <source>breaks</source>
        <translation>rompt</translation>
    </message>
    <message>
        <source>gives ground</source>
        <translation>recule</translation>
    </message>
    <message>
        <source>stands</source>
        <translation>tient</translation>
    </message>
    <message>
        <source>seeing a neighbour run</source>
        <translation>voyant fuir un voisin</translation>
    </message>
    <message>
        <source>seeing its commander fall</source>
        <translation>voyant tomber son chef</translation>
    </message>
    <message>
        <source>much cut up</source>
        <translation>durement éprouvé</translation>
    </message>
    <message>
        <source>worsted in the melee</source>
        <translation>malmené dans la mêlée</translation>
    </message>
    <message>
        <source>struck in the flank</source>
        <translation>pris de flanc</translation>
    </message>
    <message>
        <source>Troops go forward, with one sidestep for each square, or straight back. To go there they must wheel first.</source>
        <translation>Les troupes avancent, avec un pas de côté par case, ou reculent tout droit. Pour aller là, il faut d’abord une conversion.</translation>
    </message>
    <message>
        <source>A line cannot wheel. Its regiments do so one by one.</source>
        <translation>Une ligne ne peut converser. Ses régiments le font un à un.</translation>
    </message>
    <message>
        <source>In this formation they cannot move.</source>
        <translation>Dans cette formation, ils ne peuvent bouger.</translation>
    </message>
    <message>
        <source>That would take them off the field.</source>
        <translation>Cela les ferait sortir du champ.</translation>
    </message>
    <message>
        <source>Friends are in the way. They can be passed only straight through, to the first clear ground, and not while they fight.</source>
        <translation>Des amis barrent la route. On ne les traverse que tout droit, jusqu’au premier espace libre, et pas s’ils combattent.</translation>
    </message>
    <message>
        <source>The enemy is in the way.</source>
        <translation>L’ennemi barre la route.</translation>
    </message>
    <message>
        <source>So close to the enemy, they may only charge straight on or fall back.</source>
        <translation>Si près de l’ennemi, ils ne peuvent que charger droit devant ou reculer.</translation>
    </message>
    <message>
        <source>That is too far for one move.</source>
        <translation>C’est trop loin pour un seul mouvement.</translation>
    </message>
    <message>
        <source>Guns and baggage never charge, and nor do troops who are passing through friends.</source>
        <translation>Canons et bagages ne chargent jamais, pas plus que des troupes qui traversent des amis.</translation>
    </message>
    <message>
        <source>To wheel into his flank, they must begin wholly behind his front.</source>
        <translation>Pour se rabattre sur son flanc, ils doivent partir entièrement derrière son front.</translation>
    </message>
    <message>
        <source>Their corps has too few pips left for that.</source>
        <translation>Leur corps n’a plus assez de points pour cela.</translation>
    </message>
    <message>
        <source>hedge</source>
        <translation>haie</translation>
    </message>
    <message>
        <source>ditch</source>
        <translation>fossé</translation>
    </message>
    <message>
        <source>river</source>
        <translation>rivière</translation>
    </message>
    <message>
        <source>ford</source>
        <translation>gué</translation>
    </message>
    <message>
        <source>road</source>
        <translation>route</translation>
    </message>
    <message>
        <source>Morale</source>
        <translation>Moral</translation>
    </message>
    <message>
        <source>Pursuit</source>
        <translation>Poursuite</translation>
    </message>
    <message>
        <source>Return from the pursuit</source>
        <translation>Retour de la poursuite</translation>
    </message>
    <message>
        <source>The lie of the land</source>
        <translation>La forme du terrain</translation>
    </message>
    <message>
        <source>Formations</source>
        <translation>Formations</translation>
    </message>
    <message>
        <source>Regiments as bodies</source>
        <translation>Les régiments en corps</translation>
    </message>
    <message>
        <source>The morale test</source>
        <translation>Le test de moral</translation>
    </message>
    <message>
        <source>What steadies and shakes</source>
        <translation>Ce qui affermit et ébranle</translation>
    </message>
    <message>
        <source>formation</source>
        <translation>formation</translation>
    </message>
    <message>
        <source>ranks</source>
        <translation>rangs</translation>
    </message>
    <message>
        <source>ranks of shot</source>
        <translation>rangs de mousquetaires</translation>
    </message>
    <message>
        <source>most bases</source>
        <translation>socles au plus</translation>
    </message>
    <message>
        <source>taken in battle</source>
        <translation>se prend en bataille</translation>
    </message>
    <message>
        <source>moves</source>
        <translation>bouge</translation>
    </message>
    <message>
        <source>marches</source>
        <translation>marche</translation>
    </message>
    <message>
        <source>shoots</source>
        <translation>tire</translation>
    </message>
    <message>
        <source>has flanks</source>
        <translation>a des flancs</translation>
    </message>
    <message>
        <source>more move</source>
        <translation>mouvement en plus</translation>
    </message>
    <message>
        <source>shooting</source>
        <translation>tir</translation>
    </message>
    <message>
        <source>a mark for guns</source>
        <translation>cible pour les canons</translation>
    </message>
    <message>
        <source>when charging</source>
        <translation>en chargeant</translation>
    </message>
    <message>
        <source>morale</source>
        <translation>moral</translation>
    </message>
    <message>
        <source>result</source>
        <translation>résultat</translation>
    </message>
    <message>
        <source>fewest bases, unless brigaded</source>
        <translation>socles au moins, sinon embrigadé</translation>
    </message>
    <message>
        <source>under strength below this percent</source>
        <translation>en sous-effectif sous ce pourcentage</translation>
    </message>
    <message>
        <source>weight of a mounted base, percent</source>
        <translation>poids d’un socle monté, en pourcentage</translation>
    </message>
    <message>
        <source>what evaders add to the breaking point, percent</source>
        <translation>apport des troupes d’esquive au seuil de rupture, en pourcentage</translation>
    </message>
    <message>
        <source>other bases for each of the train</source>
        <translation>autres socles par socle du train</translation>
    </message>
    <message>
        <source>beyond the first so many</source>
        <translation>au-delà des premiers</translation>
    </message>
    <message>
        <source>a crew needs a friend within</source>
        <translation>des servants veulent un ami à moins de</translation>
    </message>
    <message>
        <source>files that add 1 UD to a wheel</source>
        <translation>files qui ajoutent 1 UD à une conversion</translation>
    </message>
    <message>
        <source>added for a march</source>
        <translation>ajout pour la marche</translation>
    </message>
    <message>
        <source>if no enemy is within</source>
        <translation>si nul ennemi n’est à moins de</translation>
    </message>
    <message>
        <source>added to pass through a friend</source>
        <translation>ajout pour traverser un ami</translation>
    </message>
    <message>
        <source>a formed friend near</source>
        <translation>un ami en ordre à proximité</translation>
    </message>
    <message>
        <source>foot alone with his horse</source>
        <translation>fantassins seuls face à sa cavalerie</translation>
    </message>
    <message>
        <source>a friend is near within</source>
        <translation>un ami est proche à moins de</translation>
    </message>
    <message>
        <source>tests on losing this percent of its bases</source>
        <translation>teste en perdant ce pourcentage de ses socles</translation>
    </message>
    <message>
        <source>tests when worsted by</source>
        <translation>teste s’il est dominé de</translation>
    </message>
    <message>
        <source>a corps breaks beyond this percent</source>
        <translation>un corps rompt au-delà de ce pourcentage</translation>
    </message>
    <message>
        <source>pursues at</source>
        <translation>poursuit à partir de</translation>
    </message>
    <message>
        <source>gallopers</source>
        <translation>cavaliers au galop</translation>
    </message>
    <message>
        <source>held by their commander</source>
        <translation>tenus par leur chef</translation>
    </message>
    <message>
        <source>comes back at</source>
        <translation>revient à partir de</translation>
    </message>
    <message>
        <source>flight in a bound</source>
        <translation>fuite par séquence</translation>
    </message>
    <message>
        <source>blocks of fields</source>
        <translation>blocs de champs</translation>
    </message>
    <message>
        <source>hedges</source>
        <translation>haies</translation>
    </message>
    <message>
        <source>a ridge, chance in 6</source>
        <translation>une crête, chances sur 6</translation>
    </message>
    <message>
        <source>a ditch, chance in 6</source>
        <translation>un fossé, chances sur 6</translation>
    </message>
    <message>
        <source>the map shows</source>
        <translation>la carte compte</translation>
    </message>
    <message>
        <source>long range</source>
        <translation>longue portée</translation>
    </message>
    <message>
        <source>loose order</source>
        <translation>ordre lâche</translation>
    </message>
    <message>
        <source>under strength</source>
        <translation>en sous-effectif</translation>
    </message>
    <message>
        <source>a train too large to serve</source>
        <translation>un train trop lourd à servir</translation>
    </message>
    <message>
        <source>better armour</source>
        <translation>meilleure armure</translation>
    </message>
    <message>
        <source>horse against foot in cover</source>
        <translation>cavaliers contre fantassins à couvert</translation>
    </message>
    <message>
        <source>percent of that at which it breaks</source>
        <translation>pourcentage de ce nombre où elle rompt</translation>
    </message>
    <message>
        <source>percent of a base that fled, loser</source>
        <translation>pourcentage d’un socle enfui, vaincu</translation>
    </message>
    <message>
        <source>percent of a base that fled, otherwise</source>
        <translation>pourcentage d’un socle enfui, sinon</translation>
    </message>
    <message>
        <source>the country rises under this percent of your men</source>
        <translation>le pays se lève sous ce pourcentage de vos hommes</translation>
    </message>
    <message>
        <source>Weidach Common</source>
        <translation>Les communaux de Weidach</translation>
    </message>
    <message>
        <source>Keilig, with two regiments of foot and one of horse, learns to give orders.</source>
        <translation>Keilig, avec deux régiments de pied et un de cavalerie, apprend à donner des ordres.</translation>
    </message>
    <message>
        <source>Breitenfeld</source>
        <translation>Breitenfeld</translation>
    </message>
    <message>
        <source>17 September 1631. Tilly&apos;s tercios have never been beaten. Gustavus Adolphus meets them with shallow brigades, and with Saxon allies who have never been tried.</source>
        <translation>17 septembre 1631. Les tercios de Tilly n’ont jamais été battus. Gustave Adolphe leur oppose des brigades minces, et des alliés saxons qui n’ont jamais vu le feu.</translation>
    </message>
    <message>
        <source>Edgehill</source>
        <translation>Edgehill</translation>
    </message>
    <message>
        <source>23 October 1642. The King has come down off the ridge to fight Essex in the vale. Rupert&apos;s horse can sweep the field, if only they will come back.</source>
        <translation>23 octobre 1642. Le roi est descendu de la crête pour combattre Essex dans la vallée. La cavalerie de Rupert peut balayer le champ, pourvu qu’elle revienne.</translation>
    </message>
    <message>
        <source>Naseby</source>
        <translation>Naseby</translation>
    </message>
    <message>
        <source>14 June 1645. The New Model Army waits on Mill Hill, and the King&apos;s veterans, badly outnumbered, are coming across Broad Moor all the same.</source>
        <translation>14 juin 1645. La New Model Army attend sur Mill Hill, et les vétérans du roi, bien moins nombreux, traversent malgré tout Broad Moor.</translation>
    </message>
    <message>
        <source>No regiment is in the corps “{name}”.</source>
        <translation>Aucun régiment n’appartient au corps «&#xa0;{name}&#xa0;».</translation>
    </message>
    <message>
        <source>its army is outnumbered</source>
        <translation>son armée est inférieure en nombre</translation>
    </message>
    <message>
        <source>the odds that count as that, in percent</source>
        <translation>le rapport qu’il y faut, en pour cent</translation>
    </message>
    <message>
        <source>range within which hedges give no cover</source>
        <translation>portée en deçà de laquelle les haies ne couvrent pas</translation>
    </message>
    <message>
        <source>cohesion lost, by the fifth</source>
        <translation>cohésion perdue, par cinquième</translation>
    </message>
    <message>
        <source>a body of flankers</source>
        <translation>un corps de flanqueurs</translation>
    </message>
    <message>
        <source>The invasion has no objective. Select a centre, and tick it as one.</source>
        <translation>L’invasion n’a pas d’objectif. Choisissez une place et cochez-la comme tel.</translation>
    </message>
    <message>
        <source>A campaign with objectives is won by holding them. Leave out [victory], or the objectives.</source>
        <translation>Une campagne à objectifs se gagne en les tenant. Retirez [victory] ou les objectifs.</translation>
    </message>
    <message>
        <source>{general} sits down before {place}, which has victuals for {weeks}.</source>
        <translation>{general} met le siège devant {place}, qui a des vivres pour {weeks}.</translation>
    </message>
    <message>
        <source>You put the garrison of {place} at {men} men, on {reports}.</source>
        <translation>Vous estimez la garnison de {place} à {men} hommes, sur {reports}.</translation>
    </message>
    <message>
        <source>The garrison of {place} proves to be {men} men. You expected {estimate}.</source>
        <translation>La garnison de {place} compte en fait {men} hommes. Vous en attendiez {estimate}.</translation>
    </message>
    <message>
        <source>The breach at {place} is practicable.</source>
        <translation>La brèche de {place} est praticable.</translation>
    </message>
    <message>
        <source>{place} is blockaded, and has victuals for {weeks}.</source>
        <translation>{place} est sous blocus et a des vivres pour {weeks}.</translation>
    </message>
    <message>
        <source>Victuals run short in {place}: {weeks} more.</source>
        <translation>Les vivres manquent à {place}&#xa0;: encore {weeks}.</translation>
    </message>
    <message>
        <source>{place} has eaten its last bread, and opens its gates.</source>
        <translation>{place} a mangé son dernier pain et ouvre ses portes.</translation>
    </message>
    <message>
        <source>{place} surrenders to {general} after {weeks}, and its garrison are prisoners.</source>
        <translation>{place} se rend à {general} après {weeks}, et sa garnison est prisonnière.</translation>
    </message>
    <message>
        <source>{place} yields to {general} after {weeks}, with the honours of war.</source>
        <translation>{place} capitule devant {general} après {weeks}, avec les honneurs de la guerre.</translation>
    </message>
    <message>
        <source>You give up {place}, with the honours of war.</source>
        <translation>Vous rendez {place}, avec les honneurs de la guerre.</translation>
    </message>
    <message>
        <source>Nobody is left to man the walls of {place}.</source>
        <translation>Il ne reste personne pour garder les murs de {place}.</translation>
    </message>
    <message>
        <source>The governor of {place} has shown himself {temper}.</source>
        <translation>Le gouverneur de {place} s’est montré {temper}.</translation>
    </message>
    <message>
        <source>{men} men march out to join {general}.</source>
        <translation>{men} hommes sortent pour rejoindre {general}.</translation>
    </message>
    <message>
        <source>{men} men march out to {place}.</source>
        <translation>{men} hommes se retirent à {place}.</translation>
    </message>
    <message>
        <source>{place} is sacked, and the country round hears of it.</source>
        <translation>{place} est mise à sac, et le pays alentour l’apprend.</translation>
    </message>
    <message>
        <source>The garrison of {place} sallies, kills {men} men and spoils the week&apos;s work.</source>
        <translation>La garnison de {place} fait une sortie, tue {men} hommes et ruine l’ouvrage de la semaine.</translation>
    </message>
    <message>
        <source>The garrison of {place} sallies, and is beaten back with the loss of {men} men.</source>
        <translation>La garnison de {place} fait une sortie et est repoussée en perdant {men} hommes.</translation>
    </message>
    <message>
        <source>{general} marches to relieve {place}.</source>
        <translation>{general} marche au secours de {place}.</translation>
    </message>
    <message>
        <source>{general} keeps up the siege of {place}, which takes {men} men from any battle.</source>
        <translation>{general} maintient le siège de {place}, ce qui ôte {men} hommes à toute bataille.</translation>
    </message>
    <message>
        <source>{men} men stay in the lines before {place}.</source>
        <translation>{men} hommes restent dans les lignes devant {place}.</translation>
    </message>
    <message>
        <source>{alarm}</source>
        <translation>{alarm}</translation>
    </message>
    <message>
        <source>{general} goes into winter quarters at {place}.</source>
        <translation>{general} prend ses quartiers d’hiver à {place}.</translation>
    </message>
    <message>
        <source>{general} makes for winter quarters at {place}.</source>
        <translation>{general} gagne ses quartiers d’hiver à {place}.</translation>
    </message>
    <message>
        <source>{general} keeps the field, winter or no.</source>
        <translation>{general} tient la campagne malgré l’hiver.</translation>
    </message>
    <message>
        <source>{general} beats up {other}&apos;s quarters at {place}, and takes or scatters {men} men.</source>
        <translation>{general} enlève les quartiers de {other} à {place}, et prend ou disperse {men} hommes.</translation>
    </message>
    <message>
        <source>The spring brings {general} {men} men.</source>
        <translation>Le printemps amène {men} hommes à {general}.</translation>
    </message>
    <message>
        <source>The war goes on, until {month}. A win now takes {target}.</source>
        <translation>La guerre continue jusqu’en {month}. Il faut désormais {target} pour l’emporter.</translation>
    </message>
    <message>
        <source>From now on, {general} will {living}.</source>
        <translation>Désormais, {general} va {living}.</translation>
    </message>
    <message>
        <source>{general}&apos;s men plunder the country round {place}.</source>
        <translation>Les hommes de {general} pillent le pays autour de {place}.</translation>
    </message>
    <message>
        <source>The country about {centre} rises, and gathers at {place}.</source>
        <translation>Le pays de {centre} se soulève et s’assemble à {place}.</translation>
    </message>
    <message>
        <source>The country about {centre} stays quiet.</source>
        <translation>Le pays de {centre} reste calme.</translation>
    </message>
    <message>
        <source>{general}&apos;s convoys are raided, and no draft gets through.</source>
        <translation>Les convois de {general} sont attaqués, et aucun renfort ne passe.</translation>
    </message>
    <message>
        <source>A draft of {men} men comes up the line to {general}.</source>
        <translation>Un renfort de {men} hommes rejoint {general}.</translation>
    </message>
    <message>
        <source>{general} hears that {other} is hungry, and marches to attack him.</source>
        <translation>{general} apprend que {other} a faim et marche pour l’attaquer.</translation>
    </message>
    <message>
        <source>{general} has all the men that he will get, and marches to attack {other}.</source>
        <translation>{general} a réuni tout son monde et marche contre {other}.</translation>
    </message>
    <message>
        <source>{general} keeps {other} in sight, and plays for time.</source>
        <translation>{general} ne quitte pas {other} des yeux et gagne du temps.</translation>
    </message>
    <message>
        <source>{general} throws {men} men into {place}.</source>
        <translation>{general} jette {men} hommes dans {place}.</translation>
    </message>
    <message>
        <source>Week {week} of the siege of {place}. What shall the garrison do?</source>
        <translation>Semaine {week} du siège de {place}. Que fait la garnison&#xa0;?</translation>
    </message>
    <message>
        <source>{general} storms {place}, where {men} men hold the walls.</source>
        <translation>{general} donne l’assaut à {place}, où {men} hommes tiennent les murs.</translation>
    </message>
    <message>
        <source>The storm of {place} waits on your table: {men} defenders, and the walls are {breach}.</source>
        <translation>L’assaut de {place} attend sur votre table&#xa0;: {men} défenseurs, et les murs sont {breach}.</translation>
    </message>
    <message>
        <source>The stormers</source>
        <translation>Les assaillants</translation>
    </message>
    <message>
        <source>The garrison</source>
        <translation>La garnison</translation>
    </message>
    <message>
        <source>{general} has come to relieve {place}. To keep up the siege, {men} men must stay out of the battle.</source>
        <translation>{general} vient secourir {place}. Pour maintenir le siège, {men} hommes devront manquer la bataille.</translation>
    </message>
    <message>
        <source>How shall {general}&apos;s army get its bread?</source>
        <translation>Comment l’armée de {general} doit-elle se nourrir&#xa0;?</translation>
    </message>
    <message>
        <source>He yields outright {percent}% of the time, and then his men are prisoners.</source>
        <translation>Il se rend sans condition {percent}&#xa0;% du temps, et ses hommes sont alors prisonniers.</translation>
    </message>
    <message>
        <source>He takes good terms {percent}% of the time, and your weeks are worth more than his men.</source>
        <translation>Il accepte de bonnes conditions {percent}&#xa0;% du temps, et vos semaines valent plus que ses hommes.</translation>
    </message>
    <message>
        <source>A storm carries it {percent}% of the time, at a price that you can pay.</source>
        <translation>L’assaut réussit {percent}&#xa0;% du temps, à un prix supportable.</translation>
    </message>
    <message>
        <source>Waiting will not mend the odds. A storm carries it {percent}% of the time.</source>
        <translation>Attendre n’améliorera rien. L’assaut réussit {percent}&#xa0;% du temps.</translation>
    </message>
    <message>
        <source>He will not yield behind whole walls, and a breach makes a storm cheaper too.</source>
        <translation>Il ne cédera pas derrière des murs intacts, et une brèche rend aussi l’assaut moins cher.</translation>
    </message>
    <message>
        <source>He has victuals for {weeks}. Hunger will do it more cheaply than a storm.</source>
        <translation>Il a des vivres pour {weeks}. La faim coûtera moins qu’un assaut.</translation>
    </message>
    <message>
        <source>You have too few men left to shut him in.</source>
        <translation>Il vous reste trop peu d’hommes pour l’enfermer.</translation>
    </message>
    <message>
        <source>You have {own} men, and {place} {enemy} on paper.</source>
        <translation>Vous avez {own} hommes, et {place} {enemy} sur le papier.</translation>
    </message>
    <message>
        <source>Every week that he spends here is a week gained.</source>
        <translation>Chaque semaine qu’il passe ici est une semaine gagnée.</translation>
    </message>
    <message>
        <source>A sally spoils his week {percent}% of the time.</source>
        <translation>Une sortie ruine sa semaine {percent}&#xa0;% du temps.</translation>
    </message>
    <message>
        <source>The bread is almost gone, and no help is near. On terms, your men go free.</source>
        <translation>Le pain est presque épuisé, et nul secours n’est proche. En capitulant, vos hommes sortent libres.</translation>
    </message>
    <message>
        <source>You would still have {own} men to his {enemy} or so.</source>
        <translation>Vous auriez encore {own} hommes contre ses {enemy} environ.</translation>
    </message>
    <message>
        <source>You would have only {own} men to his {enemy} or so.</source>
        <translation>Vous n’auriez que {own} hommes contre ses {enemy} environ.</translation>
    </message>
    <message>
        <source>{centre} is the next objective on the shortest way round them all.</source>
        <translation>{centre} est le prochain objectif sur le plus court chemin qui les relie tous.</translation>
    </message>
    <message>
        <source>With a garrison in {centre}, your line will reach further.</source>
        <translation>Avec une garnison à {centre}, votre ligne ira plus loin.</translation>
    </message>
    <message>
        <source>What is left can wait for the spring. At {centre} the army does not waste, and fills its ranks.</source>
        <translation>Le reste peut attendre le printemps. À {centre}, l’armée ne fond pas et remplit ses rangs.</translation>
    </message>
    <message>
        <source>One army cannot take every objective in time, and half of yours is a match for any host.</source>
        <translation>Une seule armée ne prendra pas tous les objectifs à temps, et la moitié de la vôtre vaut n’importe quel ost.</translation>
    </message>
    <message>
        <source>Each army should have half of every arm.</source>
        <translation>Chaque armée doit avoir la moitié de chaque arme.</translation>
    </message>
    <message>
        <source>You can afford it here. A country that is paid stays quiet, and its towns yield sooner.</source>
        <translation>Vous le pouvez ici. Un pays payé reste calme, et ses villes cèdent plus tôt.</translation>
    </message>
    <message>
        <source>Paying would gain you nothing here, or leave the men hungry.</source>
        <translation>Payer ne rapporterait rien ici, ou laisserait les hommes affamés.</translation>
    </message>
    <message>
        <source>Nothing else will feed the army here.</source>
        <translation>Rien d’autre ne nourrira l’armée ici.</translation>
    </message>
    <message>
        <source>Sieges, week by week</source>
        <translation>Les sièges, semaine par semaine</translation>
    </message>
    <message>
        <source>defender</source>
        <translation>défenseur</translation>
    </message>
    <message>
        <source>invader</source>
        <translation>envahisseur</translation>
    </message>
    <message>
        <source>time is up, and the objectives decide</source>
        <translation>le temps est écoulé, et les objectifs décident</translation>
    </message>
    <message>
        <source>sallies</source>
        <translation>sorties</translation>
    </message>
    <message>
        <source>the sack</source>
        <translation>le sac</translation>
    </message>
    <message>
        <source>the way that the army lives</source>
        <translation>la conduite de l’armée</translation>
    </message>
    <message>
        <source>pay his way</source>
        <translation>payer son dû</translation>
    </message>
    <message>
        <source>levy contributions</source>
        <translation>lever des contributions</translation>
    </message>
    <message>
        <source>plunder</source>
        <translation>piller</translation>
    </message>
    <message>
        <source>whole</source>
        <translation>intacts</translation>
    </message>
    <message>
        <source>shaken</source>
        <translation>ébranlés</translation>
    </message>
    <message>
        <source>breached</source>
        <translation>ouverts</translation>
    </message>
    <message>
        <source>blockade</source>
        <translation>blocus</translation>
    </message>
    <message>
        <source>battery</source>
        <translation>batterie</translation>
    </message>
    <message>
        <source>summons</source>
        <translation>sommation</translation>
    </message>
    <message>
        <source>terms offered</source>
        <translation>offre de capitulation</translation>
    </message>
    <message>
        <source>storm</source>
        <translation>assaut</translation>
    </message>
    <message>
        <source>raised</source>
        <translation>levé</translation>
    </message>
    <message>
        <source>the siege was raised</source>
        <translation>le siège fut levé</translation>
    </message>
    <message>
        <source>it surrendered</source>
        <translation>la place se rendit</translation>
    </message>
    <message>
        <source>it yielded on terms</source>
        <translation>la place capitula</translation>
    </message>
    <message>
        <source>it was starved out</source>
        <translation>la place fut affamée</translation>
    </message>
    <message>
        <source>it was stormed</source>
        <translation>la place fut prise d’assaut</translation>
    </message>
    <message>
        <source>it changed sides</source>
        <translation>la place changea de camp</translation>
    </message>
    <message>
        <source>The wait is over: a new host is in the field.</source>
        <translation>L’attente est finie&#xa0;: un nouvel ost est en campagne.</translation>
    </message>
    <message>
        <source>The wait is over: a centre has changed hands.</source>
        <translation>L’attente est finie&#xa0;: une place a changé de mains.</translation>
    </message>
    <message>
        <source>The wait is over: the enemy has begun a siege.</source>
        <translation>L’attente est finie&#xa0;: l’ennemi a mis un siège.</translation>
    </message>
    <message>
        <source>The wait is over: an army has lost its supply.</source>
        <translation>L’attente est finie&#xa0;: une armée n’est plus ravitaillée.</translation>
    </message>
    <message>
        <source>The wait is over: this is the last month.</source>
        <translation>L’attente est finie&#xa0;: c’est le dernier mois.</translation>
    </message>
    <message>
        <source>Battery</source>
        <translation>Batterie</translation>
    </message>
    <message>
        <source>Blockade</source>
        <translation>Blocus</translation>
    </message>
    <message>
        <source>The governor&apos;s temper</source>
        <translation>Le caractère du gouverneur</translation>
    </message>
    <message>
        <source>Summons</source>
        <translation>Sommation</translation>
    </message>
    <message>
        <source>Storm</source>
        <translation>Assaut</translation>
    </message>
    <message>
        <source>Sally</source>
        <translation>Sortie</translation>
    </message>
    <message>
        <source>His will to sally</source>
        <translation>Son envie de sortir</translation>
    </message>
    <message>
        <source>Keeping the field</source>
        <translation>Tenir la campagne</translation>
    </message>
    <message>
        <source>A rising</source>
        <translation>Un soulèvement</translation>
    </message>
    <message>
        <source>Strong places</source>
        <translation>Les places fortes</translation>
    </message>
    <message>
        <source>Sieges</source>
        <translation>Les sièges</translation>
    </message>
    <message>
        <source>A week&apos;s battering</source>
        <translation>Une semaine de batterie</translation>
    </message>
    <message>
        <source>A week&apos;s blockade</source>
        <translation>Une semaine de blocus</translation>
    </message>
    <message>
        <source>The summons</source>
        <translation>La sommation</translation>
    </message>
    <message>
        <source>The governor</source>
        <translation>Le gouverneur</translation>
    </message>
    <message>
        <source>The storm</source>
        <translation>L’assaut</translation>
    </message>
    <message>
        <source>Sallies</source>
        <translation>Les sorties</translation>
    </message>
    <message>
        <source>The invader</source>
        <translation>L’envahisseur</translation>
    </message>
    <message>
        <source>Living off the country</source>
        <translation>Vivre sur le pays</translation>
    </message>
    <message>
        <source>Winter and spring</source>
        <translation>L’hiver et le printemps</translation>
    </message>
    <message>
        <source>damage that makes a breach</source>
        <translation>dégâts qui font brèche</translation>
    </message>
    <message>
        <source>weeks of victuals</source>
        <translation>semaines de vivres</translation>
    </message>
    <message>
        <source>the governor&apos;s pride</source>
        <translation>fierté du gouverneur</translation>
    </message>
    <message>
        <source>weeks in a month</source>
        <translation>semaines par mois</translation>
    </message>
    <message>
        <source>first reports on a garrison</source>
        <translation>premiers rapports sur une garnison</translation>
    </message>
    <message>
        <source>weight of a heavy piece</source>
        <translation>poids d’une pièce lourde</translation>
    </message>
    <message>
        <source>weight of an ordinary piece</source>
        <translation>poids d’une pièce ordinaire</translation>
    </message>
    <message>
        <source>weight of a light piece</source>
        <translation>poids d’une pièce légère</translation>
    </message>
    <message>
        <source>weight that adds 1</source>
        <translation>poids qui ajoute 1</translation>
    </message>
    <message>
        <source>most that it adds</source>
        <translation>ajout maximal</translation>
    </message>
    <message>
        <source>weight of the train</source>
        <translation>poids du train</translation>
    </message>
    <message>
        <source>steps within which an army gives hope</source>
        <translation>pas en deçà desquels une armée donne espoir</translation>
    </message>
    <message>
        <source>worth of a place that he relieves</source>
        <translation>valeur d’une place qu’il secourt</translation>
    </message>
    <message>
        <source>rung at which he marches to relieve</source>
        <translation>échelon où il marche au secours</translation>
    </message>
    <message>
        <source>come to the relief</source>
        <translation>venu au secours</translation>
    </message>
    <message>
        <source>left in the lines, percent of the garrison</source>
        <translation>laissés dans les lignes, pour cent de la garnison</translation>
    </message>
    <message>
        <source>weeks of victuals eaten meanwhile</source>
        <translation>semaines de vivres mangées entre-temps</translation>
    </message>
    <message>
        <source>damage</source>
        <translation>dégâts</translation>
    </message>
    <message>
        <source>weeks of victuals eaten</source>
        <translation>semaines de vivres mangées</translation>
    </message>
    <message>
        <source>percent who desert</source>
        <translation>pour cent de déserteurs</translation>
    </message>
    <message>
        <source>their reports</source>
        <translation>leurs rapports</translation>
    </message>
    <message>
        <source>yields at</source>
        <translation>cède à</translation>
    </message>
    <message>
        <source>generous terms</source>
        <translation>conditions généreuses</translation>
    </message>
    <message>
        <source>walls shaken</source>
        <translation>murs ébranlés</translation>
    </message>
    <message>
        <source>a practicable breach</source>
        <translation>une brèche praticable</translation>
    </message>
    <message>
        <source>victuals short</source>
        <translation>vivres courts</translation>
    </message>
    <message>
        <source>short at so many weeks</source>
        <translation>courts à tant de semaines</translation>
    </message>
    <message>
        <source>hope of relief</source>
        <translation>espoir de secours</translation>
    </message>
    <message>
        <source>the relief is beaten</source>
        <translation>le secours est battu</translation>
    </message>
    <message>
        <source>earlier refusals</source>
        <translation>refus antérieurs</translation>
    </message>
    <message>
        <source>the townsmen&apos;s loyalty</source>
        <translation>loyauté des bourgeois</translation>
    </message>
    <message>
        <source>stormers lost if carried, percent of the garrison</source>
        <translation>pertes si réussi, pour cent de la garnison</translation>
    </message>
    <message>
        <source>the same, if repulsed</source>
        <translation>de même, si repoussé</translation>
    </message>
    <message>
        <source>percent of either, by a breach</source>
        <translation>pour cent de cela, par une brèche</translation>
    </message>
    <message>
        <source>most lost, percent of the stormers</source>
        <translation>pertes maximales, pour cent des assaillants</translation>
    </message>
    <message>
        <source>percent of the garrison lost in a repulse</source>
        <translation>pour cent de la garnison perdus s’il est repoussé</translation>
    </message>
    <message>
        <source>loyalty lost by a sack</source>
        <translation>loyauté perdue par un sac</translation>
    </message>
    <message>
        <source>reach of the tale, in steps</source>
        <translation>portée du récit, en pas</translation>
    </message>
    <message>
        <source>a governor sallies at</source>
        <translation>un gouverneur sort à</translation>
    </message>
    <message>
        <source>succeeds at</source>
        <translation>réussit à</translation>
    </message>
    <message>
        <source>besiegers lost, percent of the garrison</source>
        <translation>assiégeants perdus, pour cent de la garnison</translation>
    </message>
    <message>
        <source>percent of the garrison lost if it fails</source>
        <translation>pour cent de la garnison perdus en cas d’échec</translation>
    </message>
    <message>
        <source>reports from a sally</source>
        <translation>rapports tirés d’une sortie</translation>
    </message>
    <message>
        <source>added to an objective&apos;s worth</source>
        <translation>ajouté à la valeur d’un objectif</translation>
    </message>
    <message>
        <source>a district rises at</source>
        <translation>un district se soulève à</translation>
    </message>
    <message>
        <source>ill will that adds 1</source>
        <translation>hostilité qui ajoute 1</translation>
    </message>
    <message>
        <source>ill will</source>
        <translation>hostilité</translation>
    </message>
    <message>
        <source>markers of a rising</source>
        <translation>marqueurs d’un soulèvement</translation>
    </message>
    <message>
        <source>wastage for each stack by the line</source>
        <translation>usure par pile près de la ligne</translation>
    </message>
    <message>
        <source>your draft, percent of full strength</source>
        <translation>votre renfort, pour cent de l’effectif complet</translation>
    </message>
    <message>
        <source>percent that a beaten host must regain</source>
        <translation>pour cent qu’un ost battu doit retrouver</translation>
    </message>
    <message>
        <source>steps at which he shadows you</source>
        <translation>pas auxquels il vous suit</translation>
    </message>
    <message>
        <source>rung at which he attacks</source>
        <translation>échelon où il attaque</translation>
    </message>
    <message>
        <source>percent of a host thrown into a place</source>
        <translation>pour cent d’un ost jetés dans une place</translation>
    </message>
    <message>
        <source>the army will</source>
        <translation>l’armée va</translation>
    </message>
    <message>
        <source>percent of the forage</source>
        <translation>pour cent du fourrage</translation>
    </message>
    <message>
        <source>loyalty</source>
        <translation>loyauté</translation>
    </message>
    <message>
        <source>the army&apos;s repute</source>
        <translation>réputation de l’armée</translation>
    </message>
    <message>
        <source>percent of the gaps filled each month</source>
        <translation>pour cent des vides comblés par mois</translation>
    </message>
    <message>
        <source>a host keeps the field at</source>
        <translation>un ost tient la campagne à</translation>
    </message>
    <message>
        <source>markers in winter, percent</source>
        <translation>marqueurs en hiver, pour cent</translation>
    </message>
    <message>
        <source>caught in quarters, percent for each pip</source>
        <translation>surpris dans ses quartiers, pour cent par point</translation>
    </message>
    <message>
        <source>the spring&apos;s draft, percent</source>
        <translation>renfort de printemps, pour cent</translation>
    </message>
    <message>
        <source>markers in March, percent</source>
        <translation>marqueurs en mars, pour cent</translation>
    </message>
    <message>
        <source>Fairfax in the West, 1645-46</source>
        <translation>Fairfax dans l’Ouest, 1645-46</translation>
    </message>
    <message>
        <source>&quot;{text}&quot; will not do. After its seed a country may have one size ({sizes}), one difficulty ({difficulties}), the word invasion, and one period ({periods}, or a .toml file).</source>
        <translation>«&#xa0;{text}&#xa0;» ne convient pas. Après sa graine, un pays peut avoir une taille ({sizes}), une difficulté ({difficulties}), le mot invasion et une époque ({periods}, ou un fichier .toml).</translation>
    </message>
    <message>
        <source>This is not a Tiled map, or it is damaged.</source>
        <translation>Ce n’est pas une carte Tiled, ou elle est abîmée.</translation>
    </message>
    <message>
        <source>A map may have from 1 to {limit} hexes each way, in {most} layers at most.</source>
        <translation>Une carte peut avoir de 1 à {limit} hexagones dans chaque sens, sur {most} calques au plus.</translation>
    </message>
    <message>
        <source>This Tiled map is not hexagonal.</source>
        <translation>Cette carte Tiled n’est pas hexagonale.</translation>
    </message>
    <message>
        <source>Unpacked, the file is larger than the limit of {limit} MB.</source>
        <translation>Décompressé, le fichier dépasse la limite de {limit} Mo.</translation>
    </message>
    <message>
        <source>The workbook is empty.</source>
        <translation>Le classeur est vide.</translation>
    </message>
    <message>
        <source>{key} needs at least {least} different entries.</source>
        <translation>{key} demande au moins {least} entrées différentes.</translation>
    </message>
    <message>
        <source>Units must come in at least one size.</source>
        <translation>Les unités doivent avoir au moins une taille.</translation>
    </message>
    <message>
        <source>There is no column &quot;{text}&quot;.</source>
        <translation>Il n’y a pas de colonne «&#xa0;{text}&#xa0;».</translation>
    </message>
    <message>
        <source>A roster may have {limit} columns at most.</source>
        <translation>Une liste peut avoir {limit} colonnes au plus.</translation>
    </message>
    <message>
        <source>The strengths are figures or bases. Say how many men each stands for (on the command line, --men-per 20).</source>
        <translation>Les effectifs sont en figurines ou en socles. Dites combien d’hommes vaut chacun (en ligne de commande, --men-per 20).</translation>
    </message>
    <message>
        <source>This army would have only {men} men. If those are figures or bases, say how many men each stands for (on the command line, --men-per 20, or 1 if they are men).</source>
        <translation>Cette armée n’aurait que {men} hommes. Si ce sont des figurines ou des socles, dites combien d’hommes vaut chacun (en ligne de commande, --men-per 20, ou 1 pour des hommes).</translation>
    </message>
    <message>
        <source>In the scenario&apos;s period: {cause}</source>
        <translation>Dans l’époque du scénario&#xa0;: {cause}</translation>
    </message>
    <message>
        <source>On your table you win a {outcome} victory: your edge is {edge}.</source>
        <translation>Sur votre table, vous l’emportez ({outcome})&#xa0;: votre avantage est de {edge}.</translation>
    </message>
    <message>
        <source>On your table you suffer a {outcome} defeat: his edge is {edge}.</source>
        <translation>Sur votre table, vous êtes battu ({outcome})&#xa0;: son avantage est de {edge}.</translation>
    </message>
    <message>
        <source>The skirmish waits on your table: {own} of your men against {enemy} of his horse.</source>
        <translation>L’escarmouche attend sur votre table&#xa0;: {own} de vos hommes contre {enemy} de ses cavaliers.</translation>
    </message>
    <message>
        <source>The skirmishers</source>
        <translation>Les escarmoucheurs</translation>
    </message>
    <message>
        <source>sixths of the {bases} of horse pursue</source>
        <translation>sixièmes des {bases} de cavalerie poursuivent</translation>
    </message>
    <message>
        <source>engines</source>
        <translation>engins</translation>
    </message>
    <message>
        <source>The enemy&apos;s corps, on your table</source>
        <translation>Les corps ennemis, sur votre table</translation>
    </message>
    <message>
        <source>if it attacks</source>
        <translation>s’il attaque</translation>
    </message>
    <message>
        <source>if it holds</source>
        <translation>s’il tient</translation>
    </message>
    <message>
        <source>with a third lost</source>
        <translation>après un tiers de pertes</translation>
    </message>
    <message>
        <source>advance, and charge what it can</source>
        <translation>avancer et charger ce qu’il peut</translation>
    </message>
    <message>
        <source>stand and rally</source>
        <translation>tenir et se rallier</translation>
    </message>
    <message>
        <source>draw back to better ground</source>
        <translation>reculer sur un meilleur terrain</translation>
    </message>
    <message>
        <source>go round the nearest flank</source>
        <translation>tourner le flanc le plus proche</translation>
    </message>
    <message>
        <source>throw in the second line</source>
        <translation>engager la seconde ligne</translation>
    </message>
    <message>
        <source>come into range and shoot</source>
        <translation>venir à portée et tirer</translation>
    </message>
    <message>
        <source>centimetres</source>
        <translation>centimètres</translation>
    </message>
    <message>
        <source>inches</source>
        <translation>pouces</translation>
    </message>
    <message>
        <source>squares</source>
        <translation>cases</translation>
    </message>
    <message>
        <source>figures</source>
        <translation>figurines</translation>
    </message>
    <message>
        <source>bases</source>
        <translation>socles</translation>
    </message>
    <message>
        <source>units</source>
        <translation>unités</translation>
    </message>
    <message>
        <source>name</source>
        <translation>nom</translation>
    </message>
    <message>
        <source>grade</source>
        <translation>grade</translation>
    </message>
    <message>
        <source>quality</source>
        <translation>qualité</translation>
    </message>
    <message>
        <source>corps</source>
        <translation>corps</translation>
    </message>
    <message>
        <source>colonel</source>
        <translation>colonel</translation>
    </message>
    <message>
        <source>notes</source>
        <translation>notes</translation>
    </message>
    <message>
        <source>left out</source>
        <translation>ignorée</translation>
    </message>
    <message>
        <source>An army broke, and lost next to nobody. Is that right?</source>
        <translation>Une armée a rompu sans presque rien perdre. Est-ce exact&#xa0;?</translation>
    </message>
    <message>
        <source>An army has lost every man, and was not beaten. Is that right?</source>
        <translation>Une armée a perdu tous ses hommes sans être battue. Est-ce exact&#xa0;?</translation>
    </message>
    <message>
        <source>The winner has lost a far greater share of his men than the loser. Is that right?</source>
        <translation>Le vainqueur a perdu une bien plus grande part de ses hommes que le vaincu. Est-ce exact&#xa0;?</translation>
    </message>
    <message>
        <source>Ancient and medieval</source>
        <translation>Antiquité et Moyen Âge</translation>
    </message>
    <message>
        <source>Horse and musket</source>
        <translation>Guerre en dentelles</translation>
    </message>
    <message>
        <source>Pike and shot</source>
        <translation>Pique et mousquet</translation>
    </message>
    <message>
        <source>A gridded table, 12 squares by 8</source>
        <translation>Une table quadrillée, 12 cases sur 8</translation>
    </message>
    <message>
        <source>half</source>
        <translation>demie</translation>
    </message>
    <message>
        <source>full</source>
        <translation>entière</translation>
    </message>
    <message>
        <source>steady</source>
        <translation>ferme</translation>
    </message>
    <message>
        <source>in disorder</source>
        <translation>en désordre</translation>
    </message>
    <message>
        <source>gone</source>
        <translation>perdue</translation>
    </message>
    <message>
        <source>The bases of Scoutmaster&apos;s own battle</source>
        <translation>Les socles de la bataille de Scoutmaster</translation>
    </message>
    <message>
        <source>small</source>
        <translation>petite</translation>
    </message>
    <message>
        <source>middling</source>
        <translation>moyenne</translation>
    </message>
    <message>
        <source>standard</source>
        <translation>normale</translation>
    </message>
    <message>
        <source>large</source>
        <translation>grande</translation>
    </message>
    <message>
        <source>very large</source>
        <translation>très grande</translation>
    </message>
    <message>
        <source>Six units, on three feet square</source>
        <translation>Six unités, sur trois pieds de côté</translation>
    </message>
    <message>
        <source>unit</source>
        <translation>unité</translation>
    </message>
    <message>
        <source>fresh</source>
        <translation>fraîche</translation>
    </message>
    <message>
        <source>worn</source>
        <translation>entamée</translation>
    </message>
    <message>
        <source>spent</source>
        <translation>épuisée</translation>
    </message>
    <message>
        <source>destroyed</source>
        <translation>détruite</translation>
    </message>
    <message>
        <source>Units in three sizes, on 6 by 4 feet</source>
        <translation>Unités en trois tailles, sur 6 pieds par 4</translation>
    </message>
    <message>
        <source>wavering</source>
        <translation>ébranlée</translation>
    </message>
    <message>
        <source>routed</source>
        <translation>en déroute</translation>
    </message>
    <message>
        <source>veteran</source>
        <translation>vétérans</translation>
    </message>
    <message>
        <source>trained</source>
        <translation>entraînés</translation>
    </message>
    <message>
        <source>raw</source>
        <translation>recrues</translation>
    </message>
    <message>
        <source>Twelve elements, on two feet square</source>
        <translation>Douze éléments, sur deux pieds de côté</translation>
    </message>
    <message>
        <source>element</source>
        <translation>élément</translation>
    </message>
    <message>
        <source>standing</source>
        <translation>debout</translation>
    </message>
    <message>
        <source>fled</source>
        <translation>en fuite</translation>
    </message>
    <message>
        <source>In the scenario&apos;s events: {cause}</source>
        <translation>Dans les événements du scénario&#xa0;: {cause}</translation>
    </message>
    <message>
        <source>Victory {near}</source>
        <translation>Victoire {near}</translation>
    </message>
    <message>
        <source>{general} beats {other}</source>
        <translation>{general} bat {other}</translation>
    </message>
    <message>
        <source>{other} is driven from the field</source>
        <translation>{other} est chassé du champ de bataille</translation>
    </message>
    <message>
        <source>A good day {near}</source>
        <translation>Une belle journée {near}</translation>
    </message>
    <message>
        <source>The undoing of {other}</source>
        <translation>La défaite de {other}</translation>
    </message>
    <message>
        <source>Defeat {near}</source>
        <translation>Défaite {near}</translation>
    </message>
    <message>
        <source>{other} has the better of it</source>
        <translation>{other} l’emporte</translation>
    </message>
    <message>
        <source>A black day for {general}</source>
        <translation>Un jour noir pour {general}</translation>
    </message>
    <message>
        <source>The field is lost {near}</source>
        <translation>La bataille est perdue {near}</translation>
    </message>
    <message>
        <source>Neither side gives way {near}</source>
        <translation>Nul ne cède {near}</translation>
    </message>
    <message>
        <source>Blood spent for nothing</source>
        <translation>Du sang versé pour rien</translation>
    </message>
    <message>
        <source>{general} and {other} fight it out</source>
        <translation>{general} et {other} se mesurent</translation>
    </message>
    <message>
        <source>{place} is taken</source>
        <translation>La prise de {place}</translation>
    </message>
    <message>
        <source>{general} enters {place}</source>
        <translation>{general} entre dans {place}</translation>
    </message>
    <message>
        <source>The keys of {place}</source>
        <translation>Les clés de {place}</translation>
    </message>
    <message>
        <source>{place} changes masters</source>
        <translation>{place} change de maître</translation>
    </message>
    <message>
        <source>A new flag over {place}</source>
        <translation>Un nouveau drapeau sur {place}</translation>
    </message>
    <message>
        <source>The end at {place}</source>
        <translation>Dénouement à {place}</translation>
    </message>
    <message>
        <source>The loss of {place}</source>
        <translation>La perte de {place}</translation>
    </message>
    <message>
        <source>{place} falls</source>
        <translation>La chute de {place}</translation>
    </message>
    <message>
        <source>The enemy in {place}</source>
        <translation>L’ennemi dans {place}</translation>
    </message>
    <message>
        <source>Bad news from {place}</source>
        <translation>Mauvaises nouvelles de {place}</translation>
    </message>
    <message>
        <source>The siege of {place}</source>
        <translation>Le siège de {place}</translation>
    </message>
    <message>
        <source>{general} before {place}</source>
        <translation>{general} devant {place}</translation>
    </message>
    <message>
        <source>{place} holds out</source>
        <translation>{place} tient bon</translation>
    </message>
    <message>
        <source>Under the walls of {place}</source>
        <translation>Sous les murs de {place}</translation>
    </message>
    <message>
        <source>Slow work at {place}</source>
        <translation>Lente besogne à {place}</translation>
    </message>
    <message>
        <source>The gates of {place} stay shut</source>
        <translation>Les portes de {place} restent closes</translation>
    </message>
    <message>
        <source>{other} takes the field</source>
        <translation>{other} entre en campagne</translation>
    </message>
    <message>
        <source>An army {near}</source>
        <translation>Une armée {near}</translation>
    </message>
    <message>
        <source>Enter {other}</source>
        <translation>Voici {other}</translation>
    </message>
    <message>
        <source>The rumours come true</source>
        <translation>Les rumeurs disaient vrai</translation>
    </message>
    <message>
        <source>Face to face with {other}</source>
        <translation>Face à face avec {other}</translation>
    </message>
    <message>
        <source>Sparring {near}</source>
        <translation>Escarmouches {near}</translation>
    </message>
    <message>
        <source>{general} and {other} watch each other</source>
        <translation>{general} et {other} s’observent</translation>
    </message>
    <message>
        <source>Two camps {near}</source>
        <translation>Deux camps {near}</translation>
    </message>
    <message>
        <source>{place} comes over</source>
        <translation>{place} se rallie</translation>
    </message>
    <message>
        <source>A friend in {place}</source>
        <translation>Des amis à {place}</translation>
    </message>
    <message>
        <source>{place} makes up its mind</source>
        <translation>{place} se décide</translation>
    </message>
    <message>
        <source>{place} goes over to the enemy</source>
        <translation>{place} passe à l’ennemi</translation>
    </message>
    <message>
        <source>{place} picks the other side</source>
        <translation>{place} choisit l’autre camp</translation>
    </message>
    <message>
        <source>On the road</source>
        <translation>En route</translation>
    </message>
    <message>
        <source>{general} moves</source>
        <translation>{general} se met en marche</translation>
    </message>
    <message>
        <source>A change of ground</source>
        <translation>Changement de décor</translation>
    </message>
    <message>
        <source>Boots and wagons</source>
        <translation>Souliers et chariots</translation>
    </message>
    <message>
        <source>Marching days</source>
        <translation>Jours de marche</translation>
    </message>
    <message>
        <source>Winter</source>
        <translation>L’hiver</translation>
    </message>
    <message>
        <source>Short days</source>
        <translation>Les jours courts</translation>
    </message>
    <message>
        <source>The dead of the year</source>
        <translation>La morte-saison</translation>
    </message>
    <message>
        <source>Waiting for spring</source>
        <translation>En attendant le printemps</translation>
    </message>
    <message>
        <source>By the fire</source>
        <translation>Au coin de l’âtre</translation>
    </message>
    <message>
        <source>A quiet month</source>
        <translation>Un mois tranquille</translation>
    </message>
    <message>
        <source>Watching and waiting</source>
        <translation>Veiller et attendre</translation>
    </message>
    <message>
        <source>A lull</source>
        <translation>Une accalmie</translation>
    </message>
    <message>
        <source>Nothing decided</source>
        <translation>Rien de décidé</translation>
    </message>
    <message>
        <source>Time goes by</source>
        <translation>Le temps passe</translation>
    </message>
    <message>
        <source>Camp life</source>
        <translation>La vie de camp</translation>
    </message>
    <message>
        <source>The campaign opened in {month}, with {general} {where} at the head of {men}.</source>
        <translation>La campagne s’ouvrit en {month}&#xa0;: {general} était {where}, à la tête de {men}.</translation>
    </message>
    <message>
        <source>He had until {month} to keep his towns, win over what others he could, and find out who was coming against him.</source>
        <translation>Il avait jusqu’en {month} pour garder ses villes, en gagner d’autres s’il pouvait, et découvrir qui marchait contre lui.</translation>
    </message>
    <message>
        <source>He had until {month} to make himself master of {places}.</source>
        <translation>Il avait jusqu’en {month} pour se rendre maître de {places}.</translation>
    </message>
    <message>
        <source>So the campaign ended, and {general} had done what he was sent to do.</source>
        <translation>Ainsi finit la campagne, et {general} avait fait ce pour quoi on l’avait envoyé.</translation>
    </message>
    <message>
        <source>Once more a year&apos;s campaign closed in {general}&apos;s favour.</source>
        <translation>Une fois encore, l’année s’acheva à l’avantage de {general}.</translation>
    </message>
    <message>
        <source>There the campaign ended, with {general} a little short of what he had been sent for, but not beaten.</source>
        <translation>La campagne en resta là&#xa0;: {general} manquait son but de peu, sans être vaincu.</translation>
    </message>
    <message>
        <source>Time had run out, and {general} held too little of the country to call it anything but a failure.</source>
        <translation>Le temps était écoulé, et {general} tenait trop peu du pays pour qu’on parlât d’autre chose que d’un échec.</translation>
    </message>
    <message>
        <source>With the capital gone there was nothing left to defend, and the war was lost.</source>
        <translation>La capitale tombée, il ne restait rien à défendre, et la guerre était perdue.</translation>
    </message>
    <message>
        <source>There was no army left, and so no war.</source>
        <translation>Il n’y avait plus d’armée, et donc plus de guerre.</translation>
    </message>
    <message>
        <source>The enemy had not another army to send, and {general} had won the war.</source>
        <translation>L’ennemi n’avait plus d’armée à envoyer, et {general} avait gagné la guerre.</translation>
    </message>
    <message>
        <source>With nobody left in the field, the enemy asked for peace, and {general} had won.</source>
        <translation>N’ayant plus personne en campagne, l’ennemi demanda la paix, et {general} avait gagné.</translation>
    </message>
    <message>
        <source>But the war went on, and would now last until {month}.</source>
        <translation>Mais la guerre continua, et devait maintenant durer jusqu’en {month}.</translation>
    </message>
    <message>
        <source>An enemy army was found {where}: it was {other}&apos;s, and the first reports gave him {men}.</source>
        <translation>Une armée ennemie fut découverte {where}&#xa0;: c’était celle de {other}, et les premiers rapports lui donnaient {men}.</translation>
    </message>
    <message>
        <source>A second danger now showed itself {where}, where {other} was said to have gathered {men} for the enemy.</source>
        <translation>Un autre danger parut alors {where}, où {other} avait, disait-on, rassemblé {men} pour l’ennemi.</translation>
    </message>
    <message>
        <source>The enemy was not done: {other} appeared {where}, with {men} by report.</source>
        <translation>L’ennemi n’avait pas dit son dernier mot&#xa0;: {other} parut {where}, avec {men} selon les rapports.</translation>
    </message>
    <message>
        <source>Yet another army came into view {where}, under {other}, and was put at {men}.</source>
        <translation>Une armée de plus se montra {where}, sous {other}, et fut évaluée à {men}.</translation>
    </message>
    <message>
        <source>{other} fell on the scouts who had come to look at him.</source>
        <translation>{other} tomba sur les éclaireurs venus l’observer.</translation>
    </message>
    <message>
        <source>The scouts went too near {other}, and had to deal with his horse.</source>
        <translation>Les éclaireurs s’approchèrent trop de {other}, et eurent affaire à sa cavalerie.</translation>
    </message>
    <message>
        <source>A party of scouts rode out and was lost {where}.</source>
        <translation>Un parti d’éclaireurs sortit, et fut perdu {where}.</translation>
    </message>
    <message>
        <source>Of the scouts who were {where}, none came back.</source>
        <translation>Des éclaireurs qui étaient {where}, aucun ne revint.</translation>
    </message>
    <message>
        <source>More horsemen were thrown away {where}.</source>
        <translation>D’autres cavaliers furent sacrifiés {where}.</translation>
    </message>
    <message>
        <source>The scouts rode into an ambush {where}.</source>
        <translation>Les éclaireurs donnèrent dans une embuscade {where}.</translation>
    </message>
    <message>
        <source>Somebody was waiting for the patrols {where}, and emptied some saddles.</source>
        <translation>Quelqu’un attendait les patrouilles {where}, et vida quelques selles.</translation>
    </message>
    <message>
        <source>The country was full of rumours, but a search {where} found nothing behind them.</source>
        <translation>Le pays bruissait de rumeurs, mais une reconnaissance {where} ne révéla rien.</translation>
    </message>
    <message>
        <source>Another tale of soldiers, this time {where}, was run down and proved false.</source>
        <translation>Une autre rumeur signalant des troupes, cette fois {where}, se révéla fausse.</translation>
    </message>
    <message>
        <source>Horses were worn out looking for an enemy who was not {where}.</source>
        <translation>On fatigua des chevaux à chercher un ennemi qui n’était pas {where}.</translation>
    </message>
    <message>
        <source>{general} marched {whither}.</source>
        <translation>{general} marcha {whither}.</translation>
    </message>
    <message>
        <source>{general} broke camp, and took the army {whither}.</source>
        <translation>{general} leva le camp, et mena l’armée {whither}.</translation>
    </message>
    <message>
        <source>The month&apos;s march brought {general} {whither}.</source>
        <translation>La marche du mois porta {general} {whither}.</translation>
    </message>
    <message>
        <source>{general} set his columns moving again, {whither}.</source>
        <translation>{general} remit ses colonnes en mouvement, {whither}.</translation>
    </message>
    <message>
        <source>Next {general} turned his face {whither}.</source>
        <translation>Puis {general} tourna ses pas {whither}.</translation>
    </message>
    <message>
        <source>{general}&apos;s wagons rolled {whither}.</source>
        <translation>Les chariots de {general} roulèrent {whither}.</translation>
    </message>
    <message>
        <source>{general} shifted his camp {whither}.</source>
        <translation>{general} transporta son camp {whither}.</translation>
    </message>
    <message>
        <source>The drums beat, and {general}&apos;s men trudged {whither}.</source>
        <translation>Le tambour battit, et les hommes de {general} cheminèrent {whither}.</translation>
    </message>
    <message>
        <source>{other} moved {whither}.</source>
        <translation>{other} se porta {whither}.</translation>
    </message>
    <message>
        <source>On the enemy&apos;s side, {other} made his way {whither}.</source>
        <translation>Du côté de l’ennemi, {other} fit route {whither}.</translation>
    </message>
    <message>
        <source>Word came that {other} had gone {whither}.</source>
        <translation>On sut que {other} était parti {whither}.</translation>
    </message>
    <message>
        <source>{other}, meanwhile, led his men {whither}.</source>
        <translation>{other}, cependant, conduisait ses gens {whither}.</translation>
    </message>
    <message>
        <source>The dust of {other}&apos;s march was followed {whither}.</source>
        <translation>On suivit la poussière de {other} {whither}.</translation>
    </message>
    <message>
        <source>{other} had his eye on {place}.</source>
        <translation>{other} avait des vues sur {place}.</translation>
    </message>
    <message>
        <source>It was plain that {other} wanted {place}.</source>
        <translation>Il était clair que {other} voulait {place}.</translation>
    </message>
    <message>
        <source>{other} set out to relieve {place}.</source>
        <translation>{other} se mit en route pour secourir {place}.</translation>
    </message>
    <message>
        <source>{other} would not see {place} lost without an effort, and marched to its help.</source>
        <translation>{other} ne voulut pas voir perdre {place} sans rien tenter, et marcha à son aide.</translation>
    </message>
    <message>
        <source>Once again there was a relief on the road to {place}, under {other}.</source>
        <translation>De nouveau un secours était sur la route de {place}, sous {other}.</translation>
    </message>
    <message>
        <source>{other} joined {general} {where}, and together they were thought to have {men}.</source>
        <translation>{other} rejoignit {general} {where}, et on leur supposait ensemble {men}.</translation>
    </message>
    <message>
        <source>The enemy put two armies together {where}, {other}&apos;s and {general}&apos;s, making perhaps {men}.</source>
        <translation>L’ennemi réunit deux armées {where}, celles de {other} et de {general}, soit peut-être {men}.</translation>
    </message>
    <message>
        <source>{general} was sent off with {men}, as an army of his own.</source>
        <translation>{general} fut détaché avec {men}, pour former une armée à part.</translation>
    </message>
    <message>
        <source>The army divided again, and {general} took {men}.</source>
        <translation>L’armée se divisa de nouveau, et {general} prit {men}.</translation>
    </message>
    <message>
        <source>{other} brought his men back to {general} {where}.</source>
        <translation>{other} ramena ses hommes à {general} {where}.</translation>
    </message>
    <message>
        <source>{general} misread his orders, and lost some days.</source>
        <translation>{general} comprit mal ses ordres, et perdit quelques jours.</translation>
    </message>
    <message>
        <source>The courier found {general} late, and puzzled him.</source>
        <translation>Le courrier trouva {general} tard, et le laissa perplexe.</translation>
    </message>
    <message>
        <source>{general} went into winter quarters {where}.</source>
        <translation>{general} prit ses quartiers d’hiver {where}.</translation>
    </message>
    <message>
        <source>{general} put his men under roofs {where} until the spring.</source>
        <translation>{general} mit ses hommes à couvert {where} jusqu’au printemps.</translation>
    </message>
    <message>
        <source>The cold sent {general} into billets {where}.</source>
        <translation>Le froid poussa {general} à se cantonner {where}.</translation>
    </message>
    <message>
        <source>{general} shut himself up in {place}.</source>
        <translation>{general} s’enferma dans {place}.</translation>
    </message>
    <message>
        <source>{general} put the walls of {place} between himself and the enemy.</source>
        <translation>{general} mit les murs de {place} entre lui et l’ennemi.</translation>
    </message>
    <message>
        <source>{general} went after {other}, and came up with him {where}.</source>
        <translation>{general} marcha à la rencontre de {other}, et l’atteignit {where}.</translation>
    </message>
    <message>
        <source>{general} marched straight at {other}, who was {where}.</source>
        <translation>{general} marcha droit sur {other}, qui était {where}.</translation>
    </message>
    <message>
        <source>It was {general} who sought the meeting, and he found {other} {where}.</source>
        <translation>Ce fut {general} qui chercha la rencontre, et il trouva {other} {where}.</translation>
    </message>
    <message>
        <source>{general} ran {other} to earth {where}.</source>
        <translation>{general} débusqua {other} {where}.</translation>
    </message>
    <message>
        <source>{general} would not leave {other} in peace, and was soon on his heels {where}.</source>
        <translation>{general} ne laissa pas {other} en paix, et fut bientôt sur ses talons {where}.</translation>
    </message>
    <message>
        <source>{other} came on, and found {general} {where}.</source>
        <translation>{other} s’avança, et trouva {general} {where}.</translation>
    </message>
    <message>
        <source>{other} brought his army up against {general}&apos;s {where}.</source>
        <translation>{other} amena son armée contre celle de {general} {where}.</translation>
    </message>
    <message>
        <source>This time it was {other} who came looking for {general}, {where}.</source>
        <translation>Cette fois, ce fut {other} qui vint chercher {general}, {where}.</translation>
    </message>
    <message>
        <source>{general}&apos;s outposts {where} saw {other} coming.</source>
        <translation>Les avant-postes de {general} virent paraître {other} {where}.</translation>
    </message>
    <message>
        <source>{general} and {other} lay in sight of each other {where}.</source>
        <translation>{general} et {other} campaient en vue l’un de l’autre {where}.</translation>
    </message>
    <message>
        <source>The camps of {general} and {other} were still within a morning&apos;s ride {where}.</source>
        <translation>Les camps de {general} et de {other} restaient {where}, à une matinée de cheval l’un de l’autre.</translation>
    </message>
    <message>
        <source>{general} had {other} before him yet, {where}.</source>
        <translation>{general} avait toujours {other} devant lui, {where}.</translation>
    </message>
    <message>
        <source>Neither {general} nor {other} had left his ground {where}.</source>
        <translation>Ni {general} ni {other} n’avait quitté ses positions {where}.</translation>
    </message>
    <message>
        <source>{other} was not expecting {general} for days.</source>
        <translation>{other} n’attendait pas {general} avant des jours.</translation>
    </message>
    <message>
        <source>{general} surprised {other}&apos;s men in their billets, and took or scattered {men}.</source>
        <translation>{general} surprit les gens de {other} dans leurs logis, et prit ou dispersa {men}.</translation>
    </message>
    <message>
        <source>{general}&apos;s horse had the better of the skirmishing, and what they saw put the enemy at {estimate}.</source>
        <translation>Les cavaliers de {general} eurent le dessus dans les escarmouches, et ce qu’ils virent donnait à l’ennemi {estimate}.</translation>
    </message>
    <message>
        <source>After some lively days between the camps, which went his way, {general} reckoned on facing {estimate}.</source>
        <translation>Après quelques jours de vives escarmouches, qui tournèrent à son avantage, {general} comptait avoir affaire à {estimate}.</translation>
    </message>
    <message>
        <source>The skirmishing went badly, and {general} could only guess at {estimate}.</source>
        <translation>Les escarmouches tournèrent mal, et {general} ne put que supposer {estimate}.</translation>
    </message>
    <message>
        <source>{general}&apos;s patrols were roughly handled, and brought back a doubtful count of {estimate}.</source>
        <translation>Les patrouilles de {general} furent malmenées, et rapportèrent un compte douteux de {estimate}.</translation>
    </message>
    <message>
        <source>The enemy&apos;s horse ruled the ground between, so that {general}&apos;s figure of {estimate} was worth little.</source>
        <translation>La cavalerie ennemie tenait l’entre-deux, si bien que le chiffre de {estimate} qu’avait {general} valait peu.</translation>
    </message>
    <message>
        <source>{general} set his men to digging.</source>
        <translation>{general} fit creuser des retranchements.</translation>
    </message>
    <message>
        <source>Earthworks began to rise along {general}&apos;s front.</source>
        <translation>Des retranchements s’élevèrent sur le front de {general}.</translation>
    </message>
    <message>
        <source>It did not come to a battle.</source>
        <translation>On n’en vint pas à la bataille.</translation>
    </message>
    <message>
        <source>For all that, the month ended without a general action.</source>
        <translation>Malgré tout, le mois s’acheva sans action générale.</translation>
    </message>
    <message>
        <source>The two armies manoeuvred, and did no more.</source>
        <translation>Les deux armées manœuvrèrent, sans plus.</translation>
    </message>
    <message>
        <source>{general} would not stay to fight, and drew off.</source>
        <translation>{general} ne voulut pas combattre, et se retira.</translation>
    </message>
    <message>
        <source>{general} thought better of it, and got away.</source>
        <translation>{general} se ravisa, et prit le large.</translation>
    </message>
    <message>
        <source>One morning {general}&apos;s camp was empty.</source>
        <translation>Un matin, le camp de {general} était vide.</translation>
    </message>
    <message>
        <source>{general} declined the battle, and left.</source>
        <translation>{general} refusa la bataille, et partit.</translation>
    </message>
    <message>
        <source>{general} slipped away by night, and it cost him a rearguard of {men}.</source>
        <translation>{general} se déroba de nuit, au prix d’une arrière-garde de {men}.</translation>
    </message>
    <message>
        <source>{general} bought his escape with {men}, left behind to hold the road.</source>
        <translation>{general} paya sa fuite de {men}, laissés pour tenir la route.</translation>
    </message>
    <message>
        <source>{other}, in no state to fight, was hustled out of his camp {where}, and left {men} behind.</source>
        <translation>{other}, hors d’état de combattre, fut bousculé de son camp {where}, et laissa {men} derrière lui.</translation>
    </message>
    <message>
        <source>{other} did not wait to be attacked {where}, and shed {men} as he went.</source>
        <translation>{other} n’attendit pas d’être attaqué {where}, et sema {men} en chemin.</translation>
    </message>
    <message>
        <source>Driven on again from his resting place {where}, {other} was the poorer by {men}.</source>
        <translation>Chassé encore de sa halte {where}, {other} y perdit {men}.</translation>
    </message>
    <message>
        <source>Both armies drew up in order, and {general} had {own} on the field.</source>
        <translation>Les deux armées se rangèrent en bataille, et {general} avait {own} sur le terrain.</translation>
    </message>
    <message>
        <source>It came to a pitched battle, to which {general} brought {own}.</source>
        <translation>On en vint à une bataille rangée, où {general} amena {own}.</translation>
    </message>
    <message>
        <source>On the day, {general} set out {own} in line of battle.</source>
        <translation>Le jour venu, {general} mit {own} en ligne.</translation>
    </message>
    <message>
        <source>{general} counted {own} in the ranks on the morning of the battle.</source>
        <translation>{general} compta {own} dans les rangs au matin de la bataille.</translation>
    </message>
    <message>
        <source>{general}, with {own}, caught {other} strung out on the march.</source>
        <translation>{general}, avec {own}, surprit l’armée de {other} étirée sur la route.</translation>
    </message>
    <message>
        <source>{other}&apos;s column was still on the road when {general} attacked it with {own}.</source>
        <translation>La colonne de {other} était encore sur la route quand {general} l’attaqua avec {own}.</translation>
    </message>
    <message>
        <source>{other} had no time to form a line before {general}&apos;s {own} were on him.</source>
        <translation>{other} n’eut pas le temps de se former que {general} était sur lui avec {own}.</translation>
    </message>
    <message>
        <source>{general}&apos;s {own} were on the march when they ran into the enemy, and came into action piecemeal.</source>
        <translation>{general} était en marche avec {own} quand il heurta l’ennemi, et n’entra en action que par morceaux.</translation>
    </message>
    <message>
        <source>The battle began by accident, with {general}&apos;s {own} spread along the road.</source>
        <translation>La bataille s’engagea par hasard, {general} ayant ses {own} éparpillés sur la route.</translation>
    </message>
    <message>
        <source>{general} had to feed his {own} into the fight as they came up.</source>
        <translation>{general} dut jeter ses {own} dans le combat à mesure qu’ils arrivaient.</translation>
    </message>
    <message>
        <source>{other} turned out to have {men}, where the scouts had promised {estimate}.</source>
        <translation>{other} se trouva avoir {men}, quand les éclaireurs en avaient promis {estimate}.</translation>
    </message>
    <message>
        <source>The estimate of {estimate} was too low, for {other} brought {men}.</source>
        <translation>L’estimation de {estimate} était trop basse, car {other} amenait {men}.</translation>
    </message>
    <message>
        <source>The reports had flattered {other}, who had {men} and not {estimate}.</source>
        <translation>Les rapports avaient flatté {other}, qui avait {men} et non {estimate}.</translation>
    </message>
    <message>
        <source>Of the {estimate} that {other} was credited with, only {men} were there.</source>
        <translation>Des {estimate} qu’on prêtait à {other}, il n’y avait là que {men}.</translation>
    </message>
    <message>
        <source>{other} had {men}, much as had been expected.</source>
        <translation>{other} avait {men}, à peu près comme on s’y attendait.</translation>
    </message>
    <message>
        <source>The scouts had counted well, for there were {men} with {other}.</source>
        <translation>Les éclaireurs avaient bien compté, car il y avait {men} avec {other}.</translation>
    </message>
    <message>
        <source>Against him stood {other} with {men}, which was no surprise.</source>
        <translation>En face se tenait {other} avec {men}, ce qui ne surprit personne.</translation>
    </message>
    <message>
        <source>{other}&apos;s strength, {men}, was near enough what the reports had said.</source>
        <translation>La force de {other}, {men}, répondait assez aux rapports.</translation>
    </message>
    <message>
        <source>{officer} could not hold {regiment}, which broke and ran.</source>
        <translation>{officer} ne put retenir {regiment}, qui lâcha pied.</translation>
    </message>
    <message>
        <source>There was a bad moment when {regiment} gave way, carrying {officer} along.</source>
        <translation>Il y eut un mauvais moment quand {regiment} céda, entraînant {officer}.</translation>
    </message>
    <message>
        <source>A gap opened in {general}&apos;s line when {regiment} fled.</source>
        <translation>Une brèche s’ouvrit dans la ligne de {general} quand {regiment} s’enfuit.</translation>
    </message>
    <message>
        <source>On {general}&apos;s side, {regiment} took to flight.</source>
        <translation>Du côté de {general}, {regiment} prit la fuite.</translation>
    </message>
    <message>
        <source>On the enemy&apos;s side {regiment}, taken in the flank, went to pieces.</source>
        <translation>Chez l’ennemi, {regiment}, pris de flanc, se débanda.</translation>
    </message>
    <message>
        <source>A blow in the flank finished {regiment} on {other}&apos;s side.</source>
        <translation>Un coup dans le flanc acheva {regiment} du côté de {other}.</translation>
    </message>
    <message>
        <source>{other} saw {regiment} break before his eyes.</source>
        <translation>{other} vit {regiment} se rompre sous ses yeux.</translation>
    </message>
    <message>
        <source>{officer}&apos;s troopers sent {other} flying, and re-formed.</source>
        <translation>Les cavaliers de {officer} mirent {other} en fuite, et se reformèrent.</translation>
    </message>
    <message>
        <source>{officer} routed {other}, and then galloped clean off the field after them.</source>
        <translation>{officer} mit {other} en déroute, puis quitta le champ au galop à leur poursuite.</translation>
    </message>
    <message>
        <source>{officer}&apos;s horse beat {other}, and could not be called back from the chase.</source>
        <translation>Les cavaliers de {officer} battirent {other}, et rien ne put les rappeler de la chasse.</translation>
    </message>
    <message>
        <source>Then {men} of the enemy&apos;s horse, whom nobody had seen go, appeared on the flank.</source>
        <translation>Alors parut sur le flanc une cavalerie ennemie de {men}, que personne n’avait vue partir.</translation>
    </message>
    <message>
        <source>In the thick of it {men} came round the flank.</source>
        <translation>Au plus fort de l’affaire, {men} débouchèrent sur le flanc.</translation>
    </message>
    <message>
        <source>After that a whole part of {general}&apos;s army gave way together.</source>
        <translation>Après quoi toute une partie de l’armée de {general} céda d’un coup.</translation>
    </message>
    <message>
        <source>The panic spread, until one of {general}&apos;s commands had melted away.</source>
        <translation>La panique gagna, jusqu’à ce qu’un des corps de {general} eût fondu.</translation>
    </message>
    <message>
        <source>{general} lost a whole command in a few minutes.</source>
        <translation>{general} perdit tout un corps en quelques minutes.</translation>
    </message>
    <message>
        <source>{other}&apos;s army broke, with the loss of {enemy}; {general} lost {own}.</source>
        <translation>L’armée de {other} se débanda, perdant {enemy}&#xa0;; {general} perdit {own}.</translation>
    </message>
    <message>
        <source>It ended in a rout, which cost {other} {enemy} to {general}&apos;s {own}.</source>
        <translation>Cela finit en déroute, et coûta {enemy} à {other}, contre {own} à {general}.</translation>
    </message>
    <message>
        <source>By evening {other} was in full flight, short of {enemy}, and {general} had paid {own} for it.</source>
        <translation>Le soir, {other} était en pleine fuite, diminué de {enemy}, et {general} l’avait payé de {own}.</translation>
    </message>
    <message>
        <source>{general} swept the field, at a price of {own} against {enemy} of {other}&apos;s.</source>
        <translation>{general} balaya le champ, au prix de {own} contre {enemy} pour {other}.</translation>
    </message>
    <message>
        <source>{general}&apos;s army broke and ran, with the loss of {own}; {other} lost {enemy}.</source>
        <translation>L’armée de {general} se débanda, perdant {own}&#xa0;; {other} perdit {enemy}.</translation>
    </message>
    <message>
        <source>Nothing that {general} could do would stop the rout, in which he lost {own} to {other}&apos;s {enemy}.</source>
        <translation>Rien de ce que fit {general} n’arrêta la déroute, où il perdit {own} contre {enemy} à {other}.</translation>
    </message>
    <message>
        <source>{other} was left master of the field for {enemy}, and {general} fled from it with {own} fewer.</source>
        <translation>{other} resta maître du champ pour {enemy}, et {general} s’enfuit avec {own} de moins.</translation>
    </message>
    <message>
        <source>{other} gave up the field in good order, having lost {enemy} to {general}&apos;s {own}.</source>
        <translation>{other} céda le terrain en bon ordre, ayant perdu {enemy} contre {own} à {general}.</translation>
    </message>
    <message>
        <source>{general} had the best of it, for {own} against {enemy}, but {other} got his army away.</source>
        <translation>{general} eut l’avantage, pour {own} contre {enemy}, mais {other} sauva son armée.</translation>
    </message>
    <message>
        <source>{general} had the worst of it and drew off unbroken, having lost {own} to {other}&apos;s {enemy}.</source>
        <translation>{general} eut le dessous et se retira sans être rompu, ayant perdu {own} contre {enemy} à {other}.</translation>
    </message>
    <message>
        <source>{general} left the field to {other} before worse came, with {own} down against {enemy}.</source>
        <translation>{general} laissa le champ à {other} avant le pire, avec {own} hors de combat contre {enemy}.</translation>
    </message>
    <message>
        <source>Neither could claim the day, which cost {general} {own} and {other} {enemy}.</source>
        <translation>Nul ne put revendiquer la journée, qui coûta {own} à {general} et {enemy} à {other}.</translation>
    </message>
    <message>
        <source>When it was over {general} had lost {own}, {other} had lost {enemy}, and nothing was settled.</source>
        <translation>À la fin, {general} avait perdu {own}, {other} {enemy}, et rien n’était réglé.</translation>
    </message>
    <message>
        <source>{regiment} brought in the colours of {other}.</source>
        <translation>{regiment} rapporta le drapeau de {other}.</translation>
    </message>
    <message>
        <source>A standard of {other} was carried back in triumph by {regiment}.</source>
        <translation>Une enseigne de {other} fut ramenée en triomphe par {regiment}.</translation>
    </message>
    <message>
        <source>{regiment} had a trophy to hang up, taken from {other}.</source>
        <translation>{regiment} eut un trophée à suspendre, pris à {other}.</translation>
    </message>
    <message>
        <source>{other} came away without its colours.</source>
        <translation>{other} revint sans son drapeau.</translation>
    </message>
    <message>
        <source>To the shame of {other}, its standard stayed with the enemy.</source>
        <translation>À la honte de {other}, son enseigne resta à l’ennemi.</translation>
    </message>
    <message>
        <source>{officer} was killed at the head of {regiment}.</source>
        <translation>{officer} fut tué à la tête de {regiment}.</translation>
    </message>
    <message>
        <source>Among the dead was {officer}, who had led {regiment}.</source>
        <translation>Parmi les morts était {officer}, qui avait mené {regiment}.</translation>
    </message>
    <message>
        <source>{officer} of {regiment} was carried off wounded.</source>
        <translation>{officer}, de {regiment}, fut emporté blessé.</translation>
    </message>
    <message>
        <source>{regiment} would have to do without {officer} until his wound healed.</source>
        <translation>{regiment} dut se passer de {officer} jusqu’à la guérison de sa blessure.</translation>
    </message>
    <message>
        <source>The surgeons had {officer}, of {regiment}, on their hands.</source>
        <translation>Les chirurgiens eurent sur les bras {officer}, de {regiment}.</translation>
    </message>
    <message>
        <source>{officer} of {regiment} was left in the enemy&apos;s hands.</source>
        <translation>{officer}, de {regiment}, resta aux mains de l’ennemi.</translation>
    </message>
    <message>
        <source>The enemy left {officer}, one of his colonels, dead on the field.</source>
        <translation>L’ennemi laissa {officer}, un de ses colonels, parmi les morts.</translation>
    </message>
    <message>
        <source>The body of {officer}, who had led {regiment} for the enemy, was found among his men.</source>
        <translation>Le corps de {officer}, qui menait {regiment} chez l’ennemi, fut retrouvé parmi ses hommes.</translation>
    </message>
    <message>
        <source>Among the prisoners was {officer}, who had led {regiment} for the enemy.</source>
        <translation>Parmi les prisonniers était {officer}, qui menait {regiment} chez l’ennemi.</translation>
    </message>
    <message>
        <source>{officer}, an enemy colonel, dined that night with his captors.</source>
        <translation>{officer}, colonel ennemi, soupa ce soir-là chez ses vainqueurs.</translation>
    </message>
    <message>
        <source>{officer} himself was killed.</source>
        <translation>{officer} lui-même fut tué.</translation>
    </message>
    <message>
        <source>The day was {officer}&apos;s last.</source>
        <translation>Ce jour fut le dernier de {officer}.</translation>
    </message>
    <message>
        <source>{officer} himself was wounded, but kept the command.</source>
        <translation>{officer} lui-même fut blessé, mais garda le commandement.</translation>
    </message>
    <message>
        <source>{officer} had to give his orders from a litter after it.</source>
        <translation>{officer} dut ensuite donner ses ordres d’une litière.</translation>
    </message>
    <message>
        <source>{officer} himself was made prisoner.</source>
        <translation>{officer} lui-même fut fait prisonnier.</translation>
    </message>
    <message>
        <source>{officer} stayed too long, and was taken.</source>
        <translation>{officer} s’attarda trop, et fut pris.</translation>
    </message>
    <message>
        <source>The command passed from {other} to {officer}.</source>
        <translation>Le commandement passa de {other} à {officer}.</translation>
    </message>
    <message>
        <source>{officer} took over what {other} had left.</source>
        <translation>{officer} reprit ce que {other} avait laissé.</translation>
    </message>
    <message>
        <source>{regiment} was given to {officer}.</source>
        <translation>Le commandement de {regiment} fut confié à {officer}.</translation>
    </message>
    <message>
        <source>{officer} stepped up to lead {regiment}.</source>
        <translation>{officer} passa à la tête de {regiment}.</translation>
    </message>
    <message>
        <source>{general} fell back {whither}.</source>
        <translation>{general} se replia {whither}.</translation>
    </message>
    <message>
        <source>{general} took what he had left {whither}.</source>
        <translation>{general} se replia {whither} avec ce qui lui restait.</translation>
    </message>
    <message>
        <source>{general}&apos;s retreat lay {whither}.</source>
        <translation>La retraite de {general} se fit {whither}.</translation>
    </message>
    <message>
        <source>That was the end of {other}&apos;s army.</source>
        <translation>Ce fut la fin de l’armée de {other}.</translation>
    </message>
    <message>
        <source>What was left of {other}&apos;s men went home.</source>
        <translation>Ce qui restait des hommes de {other} rentra chez soi.</translation>
    </message>
    <message>
        <source>{other} no longer had an army.</source>
        <translation>{other} n’avait plus d’armée.</translation>
    </message>
    <message>
        <source>Nothing more was heard of {other}&apos;s regiments.</source>
        <translation>On n’entendit plus parler des troupes de {other}.</translation>
    </message>
    <message>
        <source>Nothing was left of {general}&apos;s army.</source>
        <translation>Il ne resta rien de l’armée de {general}.</translation>
    </message>
    <message>
        <source>{general}, with no way out, laid down his arms {where}.</source>
        <translation>{general}, sans issue, mit bas les armes {where}.</translation>
    </message>
    <message>
        <source>{general} was cornered {where}, and surrendered with all his men.</source>
        <translation>{general} fut acculé {where}, et se rendit avec tous ses hommes.</translation>
    </message>
    <message>
        <source>{general} sat down before {place}.</source>
        <translation>{general} mit le siège devant {place}.</translation>
    </message>
    <message>
        <source>{general} drew his lines round {place}.</source>
        <translation>{general} traça ses lignes autour de {place}.</translation>
    </message>
    <message>
        <source>It was the turn of {place} to see {general} at its gates.</source>
        <translation>Ce fut au tour de {place} de voir {general} à ses portes.</translation>
    </message>
    <message>
        <source>{general} closed the roads into {place}.</source>
        <translation>{general} ferma les routes de {place}.</translation>
    </message>
    <message>
        <source>{place} woke to find {general}&apos;s tents all round it.</source>
        <translation>{place} se réveilla au milieu des tentes de {general}.</translation>
    </message>
    <message>
        <source>{general} next laid siege to {place}.</source>
        <translation>{general} assiégea ensuite {place}.</translation>
    </message>
    <message>
        <source>{general} brought his army up to the walls of {place}.</source>
        <translation>{general} amena son armée sous les murs de {place}.</translation>
    </message>
    <message>
        <source>{officer}, the governor of {place}, shut his gates as {general} came up.</source>
        <translation>{officer}, gouverneur de {place}, ferma ses portes à l’approche de {general}.</translation>
    </message>
    <message>
        <source>{general} invested {place}, where {officer} commanded.</source>
        <translation>{general} investit {place}, où commandait {officer}.</translation>
    </message>
    <message>
        <source>From the walls of {place}, {officer} watched {general} open his trenches.</source>
        <translation>Des murs de {place}, {officer} regarda {general} ouvrir ses tranchées.</translation>
    </message>
    <message>
        <source>{general} now had {officer} to deal with, behind the walls of {place}.</source>
        <translation>{general} avait maintenant affaire à {officer}, derrière les murs de {place}.</translation>
    </message>
    <message>
        <source>The siege of {place} went on.</source>
        <translation>Le siège de {place} se poursuivit.</translation>
    </message>
    <message>
        <source>{general} was still before {place}.</source>
        <translation>{general} était toujours devant {place}.</translation>
    </message>
    <message>
        <source>At {place}, {general}&apos;s men began another month in the trenches.</source>
        <translation>À {place}, les hommes de {general} entamèrent un nouveau mois de tranchée.</translation>
    </message>
    <message>
        <source>{general} kept his grip on {place}.</source>
        <translation>{general} ne desserra pas son étreinte sur {place}.</translation>
    </message>
    <message>
        <source>A summons was sent in, and sent back.</source>
        <translation>Une sommation fut rejetée.</translation>
    </message>
    <message>
        <source>The garrison would not hear of surrender.</source>
        <translation>La garnison ne voulut pas entendre parler de se rendre.</translation>
    </message>
    <message>
        <source>The trumpeter who went to ask for the keys came back without them.</source>
        <translation>Le trompette parti demander les clés revint sans elles.</translation>
    </message>
    <message>
        <source>The walls began to crumble under the battering.</source>
        <translation>Les murs commencèrent de s’ébouler sous les coups.</translation>
    </message>
    <message>
        <source>Day by day the stonework was knocked about.</source>
        <translation>Jour après jour, la maçonnerie souffrait.</translation>
    </message>
    <message>
        <source>At length there was a breach that men could climb.</source>
        <translation>Il y eut enfin une brèche praticable.</translation>
    </message>
    <message>
        <source>A stretch of the wall came down.</source>
        <translation>Un pan de la muraille s’effondra.</translation>
    </message>
    <message>
        <source>The battering opened a way in.</source>
        <translation>Le pilonnage ouvrit un passage.</translation>
    </message>
    <message>
        <source>Soon the besiegers could see into the streets.</source>
        <translation>Bientôt les assiégeants purent voir dans les rues.</translation>
    </message>
    <message>
        <source>Inside, the bread was running out.</source>
        <translation>À l’intérieur, le pain venait à manquer.</translation>
    </message>
    <message>
        <source>The defenders were down to their last sacks of flour.</source>
        <translation>Les défenseurs en étaient à leurs derniers sacs de farine.</translation>
    </message>
    <message>
        <source>The garrison came out one night, killed {men} and wrecked a week&apos;s work.</source>
        <translation>Une nuit la garnison sortit, tua {men} et ruina l’ouvrage d’une semaine.</translation>
    </message>
    <message>
        <source>A sally caught the trenches asleep, and cost the besiegers {men}.</source>
        <translation>Une sortie surprit les tranchées endormies, et coûta {men} aux assiégeants.</translation>
    </message>
    <message>
        <source>The defenders tried a sally, and left {men} outside.</source>
        <translation>Les défenseurs tentèrent une sortie, et laissèrent {men} dehors.</translation>
    </message>
    <message>
        <source>A sortie was beaten back with the loss of {men}.</source>
        <translation>Une sortie fut repoussée avec une perte de {men}.</translation>
    </message>
    <message>
        <source>{general} tried a storm, and was thrown back from {place} with the loss of {men}.</source>
        <translation>{general} tenta l’assaut, et fut rejeté de {place} avec une perte de {men}.</translation>
    </message>
    <message>
        <source>The ladders went up at {place} and came down again, and {general} was the poorer by {men}.</source>
        <translation>À {place}, les échelles montèrent puis retombèrent, et {general} y perdit {men}.</translation>
    </message>
    <message>
        <source>{general} left {men} in the ditch of {place}, to no purpose.</source>
        <translation>{general} laissa {men} dans le fossé de {place}, pour rien.</translation>
    </message>
    <message>
        <source>{general} stormed {place}, at a cost of {men}.</source>
        <translation>{general} emporta {place} d’assaut, au prix de {men}.</translation>
    </message>
    <message>
        <source>{general}&apos;s men went over the walls of {place}, losing {men} on the way.</source>
        <translation>Les hommes de {general} franchirent les murs de {place}, en perdant {men}.</translation>
    </message>
    <message>
        <source>{place} was carried sword in hand, and {general} paid {men} for it.</source>
        <translation>{place} tomba l’épée à la main, et {general} le paya de {men}.</translation>
    </message>
    <message>
        <source>An assault, which cost {men}, gave {place} to {general}.</source>
        <translation>Un assaut, qui coûta {men}, donna {place} à {general}.</translation>
    </message>
    <message>
        <source>The sack that followed was talked of in every town round.</source>
        <translation>Du sac qui suivit, on parla dans toutes les villes d’alentour.</translation>
    </message>
    <message>
        <source>Nobody could stop the plundering.</source>
        <translation>Personne ne put arrêter le pillage.</translation>
    </message>
    <message>
        <source>After {weeks}, {place} yielded to {general}, and its garrison marched out with the honours of war.</source>
        <translation>Après {weeks}, {place} se rendit à {general}, et sa garnison sortit avec les honneurs de la guerre.</translation>
    </message>
    <message>
        <source>{general} offered good terms, and {place} took them.</source>
        <translation>{general} offrit de bonnes conditions, et {place} les accepta.</translation>
    </message>
    <message>
        <source>{place} held for {weeks}, until {general} agreed to let the defenders go free.</source>
        <translation>{place} tint {weeks}, jusqu’à ce que {general} accordât libre sortie aux défenseurs.</translation>
    </message>
    <message>
        <source>Articles were signed, and {general} rode into {place} as its garrison filed out.</source>
        <translation>On signa la capitulation, et {general} entra dans {place} comme la garnison en sortait.</translation>
    </message>
    <message>
        <source>{general} had {place} for the price of a safe conduct.</source>
        <translation>{general} eut {place} pour le prix d’un sauf-conduit.</translation>
    </message>
    <message>
        <source>A parley did the rest, and gave {place} to {general} in {weeks}.</source>
        <translation>Des pourparlers firent le reste, et donnèrent {place} à {general} en {weeks}.</translation>
    </message>
    <message>
        <source>{place} surrendered to {general} after {weeks}, garrison and all.</source>
        <translation>{place} se rendit à {general} après {weeks}, avec toute sa garnison.</translation>
    </message>
    <message>
        <source>{general} demanded {place} without conditions, and got it.</source>
        <translation>{general} exigea {place} sans conditions, et l’obtint.</translation>
    </message>
    <message>
        <source>The defenders of {place} lost heart, and became {general}&apos;s prisoners.</source>
        <translation>Les défenseurs de {place} perdirent cœur, et devinrent prisonniers de {general}.</translation>
    </message>
    <message>
        <source>It took {general} {weeks} to have {place} at his mercy.</source>
        <translation>Il fallut {weeks} à {general} pour avoir {place} à sa merci.</translation>
    </message>
    <message>
        <source>The gates of {place} were opened to {general}, and its arms piled in the square.</source>
        <translation>Les portes de {place} s’ouvrirent à {general}, et les armes furent entassées sur la place.</translation>
    </message>
    <message>
        <source>When the last bread was eaten, {place} opened its gates.</source>
        <translation>Le dernier pain mangé, {place} ouvrit ses portes.</translation>
    </message>
    <message>
        <source>Hunger did what was needed, and {place} gave in.</source>
        <translation>La faim fit son œuvre, et {place} céda.</translation>
    </message>
    <message>
        <source>{place} was starved into surrender.</source>
        <translation>La famine eut raison de {place}.</translation>
    </message>
    <message>
        <source>{place} was given up to {general}.</source>
        <translation>On abandonna {place} à {general}.</translation>
    </message>
    <message>
        <source>{place} passed into {general}&apos;s hands.</source>
        <translation>{place} passa aux mains de {general}.</translation>
    </message>
    <message>
        <source>{general} became master of {place}.</source>
        <translation>{general} devint maître de {place}.</translation>
    </message>
    <message>
        <source>There had been {men} inside, and not the {estimate} that the besiegers supposed.</source>
        <translation>Il y avait eu {men} dans la place, et non les {estimate} que supposaient les assiégeants.</translation>
    </message>
    <message>
        <source>The garrison, put at {estimate}, proved to be {men}.</source>
        <translation>La garnison, évaluée à {estimate}, se trouva être de {men}.</translation>
    </message>
    <message>
        <source>{officer}, its governor, went into captivity.</source>
        <translation>{officer}, son gouverneur, partit en captivité.</translation>
    </message>
    <message>
        <source>{officer} was led out under guard.</source>
        <translation>{officer} fut emmené sous bonne garde.</translation>
    </message>
    <message>
        <source>The siege of {place} was raised.</source>
        <translation>Le siège de {place} fut levé.</translation>
    </message>
    <message>
        <source>{place} saw the besiegers go.</source>
        <translation>{place} vit partir les assiégeants.</translation>
    </message>
    <message>
        <source>The lines before {place} were abandoned.</source>
        <translation>Les lignes devant {place} furent abandonnées.</translation>
    </message>
    <message>
        <source>{place} declared for {general}.</source>
        <translation>{place} se déclara pour {general}.</translation>
    </message>
    <message>
        <source>The people of {place} judged that {general} was winning, and joined him.</source>
        <translation>Les gens de {place} jugèrent que {general} l’emportait, et se joignirent à lui.</translation>
    </message>
    <message>
        <source>{place} sent its keys to {general} unasked.</source>
        <translation>{place} envoya ses clés à {general} sans qu’il les demandât.</translation>
    </message>
    <message>
        <source>{general} gained {place} without a blow.</source>
        <translation>{general} gagna {place} sans coup férir.</translation>
    </message>
    <message>
        <source>{place} declared for the enemy.</source>
        <translation>{place} se déclara pour l’ennemi.</translation>
    </message>
    <message>
        <source>{place} lost faith in {general}, and went over.</source>
        <translation>{place} perdit confiance en {general}, et changea de camp.</translation>
    </message>
    <message>
        <source>The enemy&apos;s friends got the upper hand in {place}.</source>
        <translation>Les amis de l’ennemi prirent le dessus à {place}.</translation>
    </message>
    <message>
        <source>Too few were left to hold {place}, and it went its own way.</source>
        <translation>Il resta trop peu de monde pour tenir {place}, qui reprit sa liberté.</translation>
    </message>
    <message>
        <source>On the news of the defeat, {place} raised {men} for {general}.</source>
        <translation>À la nouvelle de la défaite, {place} leva {men} pour {general}.</translation>
    </message>
    <message>
        <source>{other} was growing stronger, by {men} that month.</source>
        <translation>{other} se renforça de {men} ce mois-là.</translation>
    </message>
    <message>
        <source>Time was on the side of {other}, whom {men} had just joined.</source>
        <translation>Le temps travaillait pour {other}, que {men} venaient de rejoindre.</translation>
    </message>
    <message>
        <source>A fresh draft of {men} was seen going in to {other}.</source>
        <translation>On vit un renfort de {men} arriver chez {other}.</translation>
    </message>
    <message>
        <source>{general} was glad of {men} who came up from home.</source>
        <translation>{general} fut heureux de recevoir {men} venus du pays.</translation>
    </message>
    <message>
        <source>A draft of {men} filled some of the gaps in {general}&apos;s ranks.</source>
        <translation>Un renfort de {men} combla quelques vides chez {general}.</translation>
    </message>
    <message>
        <source>{general} had no line of supply, and lost {men} to want and desertion.</source>
        <translation>{general} était sans ravitaillement, et perdit {men} du fait des privations et des désertions.</translation>
    </message>
    <message>
        <source>Living off the country cost {general} {men}.</source>
        <translation>Vivre sur le pays coûta {men} à {general}.</translation>
    </message>
    <message>
        <source>No convoy reached {general}, and {men} fell sick or went looking for bread.</source>
        <translation>Aucun convoi n’atteignit {general}, et {men} tombèrent malades ou partirent chercher du pain.</translation>
    </message>
    <message>
        <source>Sickness and desertion took {men} from {general}.</source>
        <translation>La maladie et la désertion enlevèrent {men} à {general}.</translation>
    </message>
    <message>
        <source>Merely keeping the field cost {general} {men}.</source>
        <translation>Le seul fait de tenir la campagne coûta {men} à {general}.</translation>
    </message>
    <message>
        <source>At the month&apos;s muster, {men} of {general}&apos;s were sick or gone.</source>
        <translation>À la revue du mois, {men} de {general} étaient malades ou partis.</translation>
    </message>
    <message>
        <source>The weather was foul, and the roads were worse.</source>
        <translation>Le temps était affreux, et les routes pires.</translation>
    </message>
    <message>
        <source>It hardly stopped raining.</source>
        <translation>Il ne cessa guère de pleuvoir.</translation>
    </message>
    <message>
        <source>{officer} was by now known to be {bent}.</source>
        <translation>On savait désormais {officer} {bent}.</translation>
    </message>
    <message>
        <source>Those who had dealt with {officer} called him {bent}.</source>
        <translation>Ceux qui avaient eu affaire à {officer} le disaient {bent}.</translation>
    </message>
    <message>
        <source>{officer} had the name of being {bent}.</source>
        <translation>{officer} passait pour {bent}.</translation>
    </message>
    <message>
        <source>{officer}, it appeared, was {bent}.</source>
        <translation>{officer}, à ce qu’il parut, était {bent}.</translation>
    </message>
    <message>
        <source>{officer} was back on his feet.</source>
        <translation>{officer} était de nouveau sur pied.</translation>
    </message>
    <message>
        <source>{officer} returned to duty, a little thinner.</source>
        <translation>{officer} reprit son service, un peu amaigri.</translation>
    </message>
    <message>
        <source>The surgeons let {officer} go.</source>
        <translation>Les chirurgiens relâchèrent {officer}.</translation>
    </message>
    <message>
        <source>{officer} came home, in exchange for {other}.</source>
        <translation>{officer} fut échangé contre {other}.</translation>
    </message>
    <message>
        <source>{other} was handed back to the enemy to buy {officer}&apos;s freedom.</source>
        <translation>On rendit {other} à l’ennemi pour racheter {officer}.</translation>
    </message>
    <message>
        <source>{officer}&apos;s family found his ransom.</source>
        <translation>La famille de {officer} trouva sa rançon.</translation>
    </message>
    <message>
        <source>{officer} was bought out of prison.</source>
        <translation>{officer} fut racheté de sa prison.</translation>
    </message>
    <message>
        <source>Hard service had made better soldiers of {regiments}.</source>
        <translation>Un rude service avait aguerri {regiments}.</translation>
    </message>
    <message>
        <source>By now there was a new steadiness about {regiments}.</source>
        <translation>Il y avait maintenant une fermeté nouvelle dans {regiments}.</translation>
    </message>
    <message>
        <source>There were more new faces than was good for {regiments}.</source>
        <translation>Il y avait plus de visages nouveaux qu’il n’en fallait à {regiments}.</translation>
    </message>
    <message>
        <source>{general} stayed {where}, and nothing happened that is worth the telling.</source>
        <translation>{general} resta {where}, et il n’arriva rien qui vaille d’être conté.</translation>
    </message>
    <message>
        <source>The army lay {where}, mending its boots.</source>
        <translation>L’armée demeura {where}, à ressemeler ses souliers.</translation>
    </message>
    <message>
        <source>{general} did not stir from his camp {where}.</source>
        <translation>{general} ne bougea pas de son camp {where}.</translation>
    </message>
    <message>
        <source>One day {where} was much like the next.</source>
        <translation>Les jours se ressemblaient {where}.</translation>
    </message>
    <message>
        <source>{general} wrote letters, and waited {where}.</source>
        <translation>{general} écrivit des lettres, et attendit {where}.</translation>
    </message>
    <message>
        <source>The sentries {where} had nothing to report.</source>
        <translation>Les sentinelles {where} n’eurent rien à signaler.</translation>
    </message>
    <message>
        <source>{officer} is {bent}.</source>
        <translation>{officer} est {bent}.</translation>
    </message>
    <message>
        <source>{officer} proves to be {bent}.</source>
        <translation>{officer} se révèle {bent}.</translation>
    </message>
    <message>
        <source>{officer} commands {regiment}.</source>
        <translation>{officer} commande {regiment}.</translation>
    </message>
    <message>
        <source>{officer} is given the command of {regiment}.</source>
        <translation>{officer} reçoit le commandement de {regiment}.</translation>
    </message>
    <message>
        <source>{officer} is governor of {place}.</source>
        <translation>{officer} est gouverneur de {place}.</translation>
    </message>
    <message>
        <source>{officer} comes through unhurt.</source>
        <translation>{officer} s’en tire sans blessure.</translation>
    </message>
    <message>
        <source>{officer} is wounded at {place}.</source>
        <translation>{officer} est blessé à {place}.</translation>
    </message>
    <message>
        <source>{officer} is taken prisoner at {place}.</source>
        <translation>{officer} est fait prisonnier à {place}.</translation>
    </message>
    <message>
        <source>{officer} is killed at {place}.</source>
        <translation>{officer} est tué à {place}.</translation>
    </message>
    <message>
        <source>{officer} hands over the keys of {place}, and goes free.</source>
        <translation>{officer} remet les clés de {place}, et s’en va libre.</translation>
    </message>
    <message>
        <source>{officer} is fit for duty again.</source>
        <translation>{officer} est de nouveau sur pied.</translation>
    </message>
    <message>
        <source>{officer} is not yet mended.</source>
        <translation>{officer} n’est pas encore remis.</translation>
    </message>
    <message>
        <source>{officer} is exchanged for {other}.</source>
        <translation>{officer} est échangé contre {other}.</translation>
    </message>
    <message>
        <source>{officer} is ransomed.</source>
        <translation>{officer} est libéré contre rançon.</translation>
    </message>
    <message>
        <source>{officer} is still a prisoner.</source>
        <translation>{officer} est toujours prisonnier.</translation>
    </message>
    <message>
        <source>{general} misreads his orders, and loses {points} of march.</source>
        <translation>{general} comprend mal ses ordres, et perd {points} de marche.</translation>
    </message>
    <message>
        <source>{general} has his orders in good time.</source>
        <translation>{general} reçoit ses ordres à temps.</translation>
    </message>
    <message>
        <source>{general}&apos;s scoutmaster adds {reports}.</source>
        <translation>Le maître des éclaireurs de {general} ajoute {reports}.</translation>
    </message>
    <message>
        <source>{regiment} takes a colour from {other}.</source>
        <translation>{regiment} prend un drapeau à {other}.</translation>
    </message>
    <message>
        <source>{other} loses a colour to {regiment}.</source>
        <translation>{other} abandonne un drapeau à {regiment}.</translation>
    </message>
    <message>
        <source>Service has told on {regiment}, whose quality is now {quality}.</source>
        <translation>Le service a trempé {regiment}, dont la qualité est désormais&#xa0;: {quality}.</translation>
    </message>
    <message>
        <source>{regiment} is so full of recruits that its quality is now {quality}.</source>
        <translation>{regiment} compte tant de recrues que sa qualité est désormais&#xa0;: {quality}.</translation>
    </message>
    <message>
        <source>There is no event this month.</source>
        <translation>Il n’y a pas d’événement ce mois-ci.</translation>
    </message>
    <message>
        <source>{title}: {tale}</source>
        <translation>{title}&#xa0;: {tale}</translation>
    </message>
    <message>
        <source>{tale}</source>
        <translation>{tale}</translation>
    </message>
    <message>
        <source>{general} loses {men} men by it.</source>
        <translation>{general} y perd {men} hommes.</translation>
    </message>
    <message>
        <source>{general} gains {men} men by it.</source>
        <translation>{general} y gagne {men} hommes.</translation>
    </message>
    <message>
        <source>Your estimate of {general} is now {after}, on {reports}.</source>
        <translation>Votre estimation de {general} est désormais de {after}, sur {reports}.</translation>
    </message>
    <message>
        <source>That leaves {markers} at {place}.</source>
        <translation>Il reste donc {markers} à {place}.</translation>
    </message>
    <message>
        <source>The garrison of {place} changes by {change}%.</source>
        <translation>La garnison de {place} varie de {change}&#xa0;%.</translation>
    </message>
    <message>
        <source>{regiment}: seasoning {change}.</source>
        <translation>{regiment}&#xa0;: expérience {change}.</translation>
    </message>
    <message>
        <source>{officer} is laid up.</source>
        <translation>{officer} est alité.</translation>
    </message>
    <message>
        <source>{regiment} cannot get away, and {men} more men are lost with it.</source>
        <translation>{regiment} ne peut s’échapper, et {men} hommes de plus sont perdus avec.</translation>
    </message>
    <message>
        <source>On average, this costs least or gains most.</source>
        <translation>En moyenne, c’est ce qui coûte le moins ou rapporte le plus.</translation>
    </message>
    <message>
        <source>cool-headed</source>
        <translation>de sang-froid</translation>
    </message>
    <message>
        <source>loved by his men</source>
        <translation>aimé de ses hommes</translation>
    </message>
    <message>
        <source>careful of his men</source>
        <translation>soucieux de ses hommes</translation>
    </message>
    <message>
        <source>careless of his men</source>
        <translation>peu soucieux de ses hommes</translation>
    </message>
    <message>
        <source>stubborn</source>
        <translation>opiniâtre</translation>
    </message>
    <message>
        <source>venal</source>
        <translation>vénal</translation>
    </message>
    <message>
        <source>lucky</source>
        <translation>chanceux</translation>
    </message>
    <message>
        <source>reckless of his life</source>
        <translation>téméraire</translation>
    </message>
    <message>
        <source>punctual</source>
        <translation>ponctuel</translation>
    </message>
    <message>
        <source>dilatory</source>
        <translation>lent à obéir</translation>
    </message>
    <message>
        <source>well served by his scouts</source>
        <translation>bien servi par ses éclaireurs</translation>
    </message>
    <message>
        <source>skilled in sieges</source>
        <translation>expert en sièges</translation>
    </message>
    <message>
        <source>persuasive</source>
        <translation>persuasif</translation>
    </message>
    <message>
        <source>The story: officers and events</source>
        <translation>Le récit&#xa0;: officiers et événements</translation>
    </message>
    <message>
        <source>general</source>
        <translation>général</translation>
    </message>
    <message>
        <source>governor</source>
        <translation>gouverneur</translation>
    </message>
    <message>
        <source>unhurt</source>
        <translation>indemne</translation>
    </message>
    <message>
        <source>wounded</source>
        <translation>blessé</translation>
    </message>
    <message>
        <source>a prisoner</source>
        <translation>prisonnier</translation>
    </message>
    <message>
        <source>killed</source>
        <translation>tué</translation>
    </message>
    <message>
        <source>without a command</source>
        <translation>sans commandement</translation>
    </message>
    <message>
        <source>events</source>
        <translation>événements</translation>
    </message>
    <message>
        <source>what has happened</source>
        <translation>ce qui est arrivé</translation>
    </message>
    <message>
        <source>Officers&apos; traits</source>
        <translation>Traits des officiers</translation>
    </message>
    <message>
        <source>Officers and events</source>
        <translation>Officiers et événements</translation>
    </message>
    <message>
        <source>An officer&apos;s fortune</source>
        <translation>Le sort d’un officier</translation>
    </message>
    <message>
        <source>A regiment&apos;s service</source>
        <translation>Les services d’un régiment</translation>
    </message>
    <message>
        <source>Trait</source>
        <translation>Trait</translation>
    </message>
    <message>
        <source>A second trait</source>
        <translation>Un second trait</translation>
    </message>
    <message>
        <source>Mending</source>
        <translation>Guérison</translation>
    </message>
    <message>
        <source>Ransom</source>
        <translation>Rançon</translation>
    </message>
    <message>
        <source>Orders from afar</source>
        <translation>Ordres venus de loin</translation>
    </message>
    <message>
        <source>The month&apos;s event</source>
        <translation>L’événement du mois</translation>
    </message>
    <message>
        <source>How it turns out</source>
        <translation>L’issue</translation>
    </message>
    <message>
        <source>trait</source>
        <translation>trait</translation>
    </message>
    <message>
        <source>modifier</source>
        <translation>modificateur</translation>
    </message>
    <message>
        <source>your generals</source>
        <translation>vos généraux</translation>
    </message>
    <message>
        <source>his generals</source>
        <translation>ses généraux</translation>
    </message>
    <message>
        <source>colonels of horse</source>
        <translation>colonels de cavalerie</translation>
    </message>
    <message>
        <source>colonels of foot</source>
        <translation>colonels d’infanterie</translation>
    </message>
    <message>
        <source>governors</source>
        <translation>gouverneurs</translation>
    </message>
    <message>
        <source>a second trait at</source>
        <translation>un second trait à</translation>
    </message>
    <message>
        <source>an order is misread at</source>
        <translation>un ordre est mal compris à</translation>
    </message>
    <message>
        <source>points of march that it costs</source>
        <translation>points de marche que cela coûte</translation>
    </message>
    <message>
        <source>percent of loss that puts an officer at risk</source>
        <translation>pourcentage de pertes qui expose un officier</translation>
    </message>
    <message>
        <source>men lost, by the fifth</source>
        <translation>hommes perdus, par cinquième</translation>
    </message>
    <message>
        <source>defeated</source>
        <translation>battu</translation>
    </message>
    <message>
        <source>a general&apos;s place</source>
        <translation>la place d’un général</translation>
    </message>
    <message>
        <source>a wound mends at</source>
        <translation>une blessure guérit à</translation>
    </message>
    <message>
        <source>a prisoner is ransomed at</source>
        <translation>un prisonnier est racheté à</translation>
    </message>
    <message>
        <source>rungs for his last battle</source>
        <translation>échelons pour sa dernière bataille</translation>
    </message>
    <message>
        <source>seasoning for a battle</source>
        <translation>expérience pour une bataille</translation>
    </message>
    <message>
        <source>or for a victory</source>
        <translation>ou pour une victoire</translation>
    </message>
    <message>
        <source>for a hard month</source>
        <translation>pour un mois rude</translation>
    </message>
    <message>
        <source>needed to become normal</source>
        <translation>requis pour devenir normal</translation>
    </message>
    <message>
        <source>needed to become elite</source>
        <translation>requis pour devenir d’élite</translation>
    </message>
    <message>
        <source>percent of recruits that lowers it</source>
        <translation>pourcentage de recrues qui l’abaisse</translation>
    </message>
    <message>
        <source>percent of loss that costs a colour</source>
        <translation>pourcentage de pertes qui coûte un drapeau</translation>
    </message>
    <message>
        <source>an event is drawn at</source>
        <translation>un événement est tiré à</translation>
    </message>
    <message>
        <source>Arrears of pay</source>
        <translation>La solde en retard</translation>
    </message>
    <message>
        <source>The pay of {general}&apos;s army was months behind, and the men refused to fall in.</source>
        <translation>La solde manquait depuis des mois, et les hommes de {general} refusèrent de prendre les armes.</translation>
    </message>
    <message>
        <source>{town} was made to find the money, and did not forget it.</source>
        <translation>{town} dut trouver l’argent, et ne l’oublia pas.</translation>
    </message>
    <message>
        <source>Make {town} find the money</source>
        <translation>Faire payer {town}</translation>
    </message>
    <message>
        <source>Give them promises</source>
        <translation>Les payer de promesses</translation>
    </message>
    <message>
        <source>He rode down the ranks with nothing but promises, and they cheered him.</source>
        <translation>Il parcourut les rangs sans autre bien que des promesses, et on l’acclama.</translation>
    </message>
    <message>
        <source>He offered promises, and many went home to think them over.</source>
        <translation>Il offrit des promesses, et beaucoup rentrèrent chez eux pour y réfléchir.</translation>
    </message>
    <message>
        <source>Camp fever</source>
        <translation>La fièvre des camps</translation>
    </message>
    <message>
        <source>Fever broke out in the lines of {regiment}, and began to spread.</source>
        <translation>La fièvre se déclara dans les rangs de {regiment}, et gagna de proche en proche.</translation>
    </message>
    <message>
        <source>{general} spent a week moving to clean ground, and it died down.</source>
        <translation>{general} passa une semaine à gagner un terrain sain, et elle s’éteignit.</translation>
    </message>
    <message>
        <source>Shift the camp</source>
        <translation>Déplacer le camp</translation>
    </message>
    <message>
        <source>Carry on</source>
        <translation>Passer outre</translation>
    </message>
    <message>
        <source>{general} took no notice, and was lucky: it burnt itself out.</source>
        <translation>{general} n’en tint pas compte et eut de la chance&#xa0;: elle tomba d’elle-même.</translation>
    </message>
    <message>
        <source>{general} took no notice until it was in every tent.</source>
        <translation>{general} n’en tint compte que lorsqu’elle fut dans chaque tente.</translation>
    </message>
    <message>
        <source>An intercepted letter</source>
        <translation>Une lettre interceptée</translation>
    </message>
    <message>
        <source>A deserter</source>
        <translation>Un déserteur</translation>
    </message>
    <message>
        <source>A sergeant came over from {foe}, with a great deal to say about his numbers.</source>
        <translation>Un sergent quitta le camp de {foe}, avec beaucoup à dire sur ses effectifs.</translation>
    </message>
    <message>
        <source>{general} had him locked up unheard.</source>
        <translation>{general} le fit enfermer sans l’entendre.</translation>
    </message>
    <message>
        <source>Lock him up</source>
        <translation>L’enfermer</translation>
    </message>
    <message>
        <source>Believe him</source>
        <translation>Le croire</translation>
    </message>
    <message>
        <source>{general} believed him, and every word was borne out.</source>
        <translation>{general} le crut, et tout se vérifia.</translation>
    </message>
    <message>
        <source>He was believed, and gone by morning. He had been sent, and now no report could be trusted.</source>
        <translation>On le crut, et au matin il avait disparu. On l’avait envoyé, et plus aucun rapport n’était sûr.</translation>
    </message>
    <message>
        <source>A governor with a price</source>
        <translation>Un gouverneur à vendre</translation>
    </message>
    <message>
        <source>{governor}, who held {town}, let it be known that he had debts.</source>
        <translation>{governor}, qui tenait {town}, fit savoir qu’il avait des dettes.</translation>
    </message>
    <message>
        <source>{general} sent back that he was sorry to hear it.</source>
        <translation>{general} fit répondre qu’il en était navré.</translation>
    </message>
    <message>
        <source>Have nothing to do with it</source>
        <translation>Ne pas s’en mêler</translation>
    </message>
    <message>
        <source>Pay him from the men&apos;s chest</source>
        <translation>Le payer sur la solde</translation>
    </message>
    <message>
        <source>The money went in by night, and the next night the town&apos;s granary burnt down.</source>
        <translation>L’argent entra de nuit, et la nuit suivante le grenier de la ville brûla.</translation>
    </message>
    <message>
        <source>He kept the money, and the town too.</source>
        <translation>Il garda l’argent, et la ville aussi.</translation>
    </message>
    <message>
        <source>Clubmen</source>
        <translation>Les paysans s’attroupent</translation>
    </message>
    <message>
        <source>The farmers about {town} gathered with clubs and scythes, swearing to keep out both armies.</source>
        <translation>Les paysans des environs de {town} s’assemblèrent avec bâtons et faux, jurant d’écarter les deux armées.</translation>
    </message>
    <message>
        <source>{general} sat three days in a barn listening to them, and they went home half persuaded.</source>
        <translation>{general} les écouta trois jours dans une grange, et ils repartirent à demi convaincus.</translation>
    </message>
    <message>
        <source>Hear their grievances</source>
        <translation>Écouter leurs plaintes</translation>
    </message>
    <message>
        <source>{officer} scattered them in an afternoon, and was cursed for it in every village.</source>
        <translation>{officer} les dispersa en un après-midi, et fut maudit dans chaque village.</translation>
    </message>
    <message>
        <source>Scatter them</source>
        <translation>Les disperser</translation>
    </message>
    <message>
        <source>The river in flood</source>
        <translation>La rivière en crue</translation>
    </message>
    <message>
        <source>The river rose in the night, and took the only bridge that would bear {general}&apos;s wagons.</source>
        <translation>La rivière monta dans la nuit, et emporta le seul pont qui pût porter les chariots de {general}.</translation>
    </message>
    <message>
        <source>The army sat on the bank until the water fell.</source>
        <translation>L’armée resta sur la berge jusqu’à la décrue.</translation>
    </message>
    <message>
        <source>Wait for it to fall</source>
        <translation>Attendre la décrue</translation>
    </message>
    <message>
        <source>Ford it</source>
        <translation>Passer à gué</translation>
    </message>
    <message>
        <source>The men crossed on a rope, up to their chins, and all came out.</source>
        <translation>Les hommes passèrent le long d’une corde, de l’eau jusqu’au menton, et tous en sortirent.</translation>
    </message>
    <message>
        <source>They crossed on a rope, and the rope broke.</source>
        <translation>Ils passèrent le long d’une corde, et la corde cassa.</translation>
    </message>
    <message>
        <source>An order from the court</source>
        <translation>Un ordre de la cour</translation>
    </message>
    <message>
        <source>An order came for {general} to give up some of his best men to another army.</source>
        <translation>Ordre vint à {general} de céder à une autre armée quelques-uns de ses meilleurs hommes.</translation>
    </message>
    <message>
        <source>He sent them, with a letter that was not answered.</source>
        <translation>Il les envoya, avec une lettre qui resta sans réponse.</translation>
    </message>
    <message>
        <source>Obey</source>
        <translation>Obéir</translation>
    </message>
    <message>
        <source>Mislay the order</source>
        <translation>Égarer l’ordre</translation>
    </message>
    <message>
        <source>He mislaid it, and the court forgot.</source>
        <translation>Il l’égara, et la cour oublia.</translation>
    </message>
    <message>
        <source>He mislaid it. A second came, for twice as many, with an officer to see it done.</source>
        <translation>Il l’égara. Un second arriva, pour le double, avec un officier chargé d’y veiller.</translation>
    </message>
    <message>
        <source>A quarrel at supper</source>
        <translation>Une querelle à souper</translation>
    </message>
    <message>
        <source>Leave was refused, and {regiment} sulked for a month.</source>
        <translation>On refusa, et l’on bouda tout un mois à {regiment}.</translation>
    </message>
    <message>
        <source>Forbid it</source>
        <translation>L’interdire</translation>
    </message>
    <message>
        <source>Look the other way</source>
        <translation>Fermer les yeux</translation>
    </message>
    <message>
        <source>He disarmed his man behind the horse lines, and his soldiers talked of nothing else.</source>
        <translation>Il désarma son homme derrière les chevaux, et ses soldats ne parlèrent plus que de cela.</translation>
    </message>
    <message>
        <source>A convoy in the open</source>
        <translation>Un convoi mal gardé</translation>
    </message>
    <message>
        <source>{officer} heard of a convoy on its way to {foe}, and begged to be let loose on it.</source>
        <translation>{officer} eut vent d’un convoi en route vers {foe}, et supplia qu’on le lâchât dessus.</translation>
    </message>
    <message>
        <source>{general} would not risk the horses.</source>
        <translation>{general} ne voulut pas risquer les chevaux.</translation>
    </message>
    <message>
        <source>Keep him in hand</source>
        <translation>Le retenir</translation>
    </message>
    <message>
        <source>Let him go</source>
        <translation>Le laisser faire</translation>
    </message>
    <message>
        <source>He was back in four days, with the wagons and their escort.</source>
        <translation>Il revint en quatre jours, avec les chariots et leur escorte.</translation>
    </message>
    <message>
        <source>The wagons were full of soldiers, and he was carried home.</source>
        <translation>Les chariots étaient pleins de soldats, et on le ramena sur une civière.</translation>
    </message>
    <message>
        <source>A hanging matter</source>
        <translation>Un cas pendable</translation>
    </message>
    <message>
        <source>Men of {regiment} robbed a shrine in {town}, and the townspeople wanted them hanged.</source>
        <translation>Des hommes de {regiment} pillèrent un sanctuaire à {town}, et les habitants voulurent les voir pendus.</translation>
    </message>
    <message>
        <source>{general} hanged two at the gate, and their friends deserted.</source>
        <translation>{general} en fit pendre deux à la porte, et leurs amis désertèrent.</translation>
    </message>
    <message>
        <source>Hang them</source>
        <translation>Les pendre</translation>
    </message>
    <message>
        <source>{officer} begged them off. His men loved him for it, and the town did not.</source>
        <translation>{officer} obtint leur grâce. Ses hommes l’en aimèrent, la ville beaucoup moins.</translation>
    </message>
    <message>
        <source>Pardon them</source>
        <translation>Leur faire grâce</translation>
    </message>
    <message>
        <source>Swords for hire</source>
        <translation>Des épées à louer</translation>
    </message>
    <message>
        <source>A band of foreigners, whom nobody had paid since the last war, offered themselves to {general}.</source>
        <translation>Une bande d’étrangers, que personne n’avait payés depuis la dernière guerre, s’offrit à {general}.</translation>
    </message>
    <message>
        <source>He looked them over, and sent them on their way.</source>
        <translation>Il les passa en revue, et les laissa poursuivre leur route.</translation>
    </message>
    <message>
        <source>Send them away</source>
        <translation>Les renvoyer</translation>
    </message>
    <message>
        <source>He took them on, and {town} had to house them.</source>
        <translation>Il les engagea, et {town} dut les loger.</translation>
    </message>
    <message>
        <source>Billet them on {town}</source>
        <translation>Les loger à {town}</translation>
    </message>
    <message>
        <source>Friends behind the walls</source>
        <translation>Des amis dans la place</translation>
    </message>
    <message>
        <source>Some of the leading men of {town} wrote secretly to {general}, asking for a sign of his favour.</source>
        <translation>Quelques notables de {town} écrivirent en secret à {general}, demandant un signe de sa faveur.</translation>
    </message>
    <message>
        <source>They got a civil answer, and nothing else.</source>
        <translation>Ils eurent une réponse polie, et rien d’autre.</translation>
    </message>
    <message>
        <source>Send a civil answer</source>
        <translation>Répondre poliment</translation>
    </message>
    <message>
        <source>Promise them the council</source>
        <translation>Leur promettre le conseil</translation>
    </message>
    <message>
        <source>He promised them the town&apos;s offices, and they set to work on their neighbours.</source>
        <translation>Il leur promit les charges de la ville, et ils entreprirent leurs voisins.</translation>
    </message>
    <message>
        <source>His answer was found, and read aloud in the market place.</source>
        <translation>Sa réponse fut découverte, et lue à haute voix sur la place du marché.</translation>
    </message>
    <message>
        <source>The miners&apos; offer</source>
        <translation>L’offre des mineurs</translation>
    </message>
    <message>
        <source>Some miners in the ranks offered to dig under the walls of {town}.</source>
        <translation>Des mineurs qui servaient dans les rangs offrirent de saper les murs de {town}.</translation>
    </message>
    <message>
        <source>{general} did not like the look of the ground, and said no.</source>
        <translation>{general} se méfia du terrain, et dit non.</translation>
    </message>
    <message>
        <source>It is too dangerous</source>
        <translation>C’est trop dangereux</translation>
    </message>
    <message>
        <source>Let them dig</source>
        <translation>Les laisser creuser</translation>
    </message>
    <message>
        <source>On the ninth night a tower sat down in the ditch.</source>
        <translation>La neuvième nuit, une tour s’affaissa dans le fossé.</translation>
    </message>
    <message>
        <source>The garrison heard the picks, and let the moat in on them.</source>
        <translation>La garnison entendit les pics, et les noya sous l’eau du fossé.</translation>
    </message>
    <message>
        <source>Useless mouths</source>
        <translation>Les bouches inutiles</translation>
    </message>
    <message>
        <source>{governor} turned the old and the poor out of {town}, to save bread, and they came to the lines.</source>
        <translation>{governor} chassa de {town} les vieux et les pauvres pour épargner le pain, et ils vinrent aux lignes.</translation>
    </message>
    <message>
        <source>{general} fed them and let them through.</source>
        <translation>{general} les nourrit et les laissa passer.</translation>
    </message>
    <message>
        <source>Let them through</source>
        <translation>Les laisser passer</translation>
    </message>
    <message>
        <source>{general} drove them back, and after two days in the ditch they were taken in again.</source>
        <translation>{general} les refoula, et après deux jours dans le fossé on les reprit.</translation>
    </message>
    <message>
        <source>Send them back</source>
        <translation>Les refouler</translation>
    </message>
    <message>
        <source>A shepherd&apos;s path</source>
        <translation>Le sentier du berger</translation>
    </message>
    <message>
        <source>A shepherd told {general} that he knew a shorter way.</source>
        <translation>Un berger dit à {general} qu’il connaissait un raccourci.</translation>
    </message>
    <message>
        <source>He was thanked, and the army kept to the road.</source>
        <translation>On le remercia, et l’armée garda la route.</translation>
    </message>
    <message>
        <source>Keep to the road</source>
        <translation>Garder la route</translation>
    </message>
    <message>
        <source>Follow him</source>
        <translation>Le suivre</translation>
    </message>
    <message>
        <source>So he did, and it was fit for wagons.</source>
        <translation>C’était vrai, et les chariots y passaient.</translation>
    </message>
    <message>
        <source>It was an excellent way for sheep.</source>
        <translation>C’était un excellent chemin pour les moutons.</translation>
    </message>
    <message>
        <source>A spy for sale</source>
        <translation>Un espion se propose</translation>
    </message>
    <message>
        <source>An innkeeper offered to find out what lay behind the rumours of the enemy.</source>
        <translation>Un aubergiste offrit de découvrir ce que cachaient les rumeurs sur l’ennemi.</translation>
    </message>
    <message>
        <source>{general} thought that he asked too many questions himself.</source>
        <translation>{general} trouva qu’il posait lui-même trop de questions.</translation>
    </message>
    <message>
        <source>Show him out</source>
        <translation>Le mettre dehors</translation>
    </message>
    <message>
        <source>Hire him</source>
        <translation>L’engager</translation>
    </message>
    <message>
        <source>He came back to say that the nearest army was a drove of cattle.</source>
        <translation>Il revint dire que l’armée la plus proche était un troupeau de bœufs.</translation>
    </message>
    <message>
        <source>He took the money to the enemy, with all that he had seen in the camp.</source>
        <translation>Il porta l’argent à l’ennemi, avec tout ce qu’il avait vu dans le camp.</translation>
    </message>
    <message>
        <source>The harvest calls</source>
        <translation>La moisson appelle</translation>
    </message>
    <message>
        <source>The men from about {town} asked leave to go home and get the harvest in.</source>
        <translation>Les hommes du pays de {town} demandèrent congé pour rentrer la moisson.</translation>
    </message>
    <message>
        <source>{general} let them go. Few came back, but their fathers spoke well of him.</source>
        <translation>{general} les laissa partir. Peu revinrent, mais leurs pères dirent du bien de lui.</translation>
    </message>
    <message>
        <source>Let them go</source>
        <translation>Les laisser partir</translation>
    </message>
    <message>
        <source>Refuse</source>
        <translation>Refuser</translation>
    </message>
    <message>
        <source>{general} refused, and they stayed, grumbling.</source>
        <translation>{general} refusa, et ils restèrent en grognant.</translation>
    </message>
    <message>
        <source>{general} refused, and they went all the same.</source>
        <translation>{general} refusa, et ils partirent quand même.</translation>
    </message>
    <message>
        <source>Damp powder</source>
        <translation>La poudre mouillée</translation>
    </message>
    <message>
        <source>The rain got into {general}&apos;s powder wagons.</source>
        <translation>La pluie pénétra dans les caissons de poudre de {general}.</translation>
    </message>
    <message>
        <source>The army waited while it was spread out on sheets in a barn.</source>
        <translation>L’armée attendit qu’on l’eût étalée sur des draps dans une grange.</translation>
    </message>
    <message>
        <source>Halt and dry it</source>
        <translation>S’arrêter pour la sécher</translation>
    </message>
    <message>
        <source>Dry it by the fire</source>
        <translation>La sécher au feu</translation>
    </message>
    <message>
        <source>It was dried by the camp fires, by men who did not breathe.</source>
        <translation>On la sécha aux feux du camp, en retenant son souffle.</translation>
    </message>
    <message>
        <source>It was dried by the camp fires, and the noise was heard ten miles off.</source>
        <translation>On la sécha aux feux du camp, et le bruit s’entendit à quatre lieues.</translation>
    </message>
    <message>
        <source>A challenge</source>
        <translation>Un défi</translation>
    </message>
    <message>
        <source>A champion rode out from {foe}&apos;s camp and called for any man who dared, and {officer} reached for his helmet.</source>
        <translation>Un champion sortit du camp de {foe} et appela quiconque oserait, et {officer} saisit son heaume.</translation>
    </message>
    <message>
        <source>{general} held him back, and the fellow jeered until dusk.</source>
        <translation>{general} le retint, et l’autre railla jusqu’au soir.</translation>
    </message>
    <message>
        <source>Hold him back</source>
        <translation>Le retenir</translation>
    </message>
    <message>
        <source>Let him fight</source>
        <translation>Le laisser combattre</translation>
    </message>
    <message>
        <source>He came back leading the other man&apos;s horse.</source>
        <translation>Il revint en menant par la bride le cheval de l’autre.</translation>
    </message>
    <message>
        <source>His horse came back first.</source>
        <translation>Son cheval revint le premier.</translation>
    </message>
    <message>
        <source>The goods of the beaten</source>
        <translation>Les dépouilles des vaincus</translation>
    </message>
    <message>
        <source>After the battle {general}&apos;s men had more booty than they could march with.</source>
        <translation>Après la bataille, les hommes de {general} avaient plus de butin qu’ils n’en pouvaient porter.</translation>
    </message>
    <message>
        <source>He gave them three days to sell it.</source>
        <translation>Il leur donna trois jours pour le vendre.</translation>
    </message>
    <message>
        <source>Hold a fair</source>
        <translation>Tenir une foire</translation>
    </message>
    <message>
        <source>He had it burnt, and some who had hidden theirs slipped off home with it.</source>
        <translation>Il le fit brûler, et certains, qui avaient caché leur part, filèrent chez eux avec.</translation>
    </message>
    <message>
        <source>Burn it</source>
        <translation>Le brûler</translation>
    </message>
    <message>
        <source>Volunteers</source>
        <translation>Des volontaires</translation>
    </message>
    <message>
        <source>News of the victory brought younger sons riding in to {general} from all sides.</source>
        <translation>La nouvelle de la victoire attira auprès de {general} des cadets de famille de toutes parts.</translation>
    </message>
    <message>
        <source>A preacher</source>
        <translation>Un prédicateur</translation>
    </message>
    <message>
        <source>A wandering preacher told {town} that heaven was with {general}, and was believed.</source>
        <translation>Un prêcheur errant annonça à {town} que le ciel était avec {general}, et on le crut.</translation>
    </message>
    <message>
        <source>A drillmaster</source>
        <translation>Un maître d’exercice</translation>
    </message>
    <message>
        <source>{officer} found an old soldier of the foreign wars, who drilled {regiment} from dawn to dark.</source>
        <translation>{officer} dénicha un vieux soldat des guerres étrangères, qui exerça {regiment} de l’aube à la nuit.</translation>
    </message>
    <message>
        <source>A thousand pairs of shoes</source>
        <translation>Mille paires de souliers</translation>
    </message>
    <message>
        <source>The shoes that {general} had asked for in every letter came at last, and most were pairs.</source>
        <translation>Les souliers que {general} réclamait dans chaque lettre arrivèrent enfin, et presque tous par paires.</translation>
    </message>
    <message>
        <source>A fall from a horse</source>
        <translation>Une chute de cheval</translation>
    </message>
    <message>
        <source>{officer} wagered that his mare could clear a mill race, and was carried home on a gate.</source>
        <translation>{officer} paria que sa jument sauterait un bief, et fut rapporté sur une barrière.</translation>
    </message>
    <message>
        <source>A hidden granary</source>
        <translation>Un grenier caché</translation>
    </message>
    <message>
        <source>Foragers of {regiment} found a year&apos;s corn walled up in a cellar, and men who had left the army came back to eat it.</source>
        <translation>Des fourrageurs de {regiment} trouvèrent une année de blé murée dans une cave, et des déserteurs revinrent pour en manger.</translation>
    </message>
    <message>
        <source>A hard frost</source>
        <translation>Un grand gel</translation>
    </message>
    <message>
        <source>It froze so hard that {general}&apos;s sentries were found dead at their posts.</source>
        <translation>Il gela si fort qu’on trouva les sentinelles de {general} mortes à leur poste.</translation>
    </message>
    <message>
        <source>A lampoon</source>
        <translation>Un libelle</translation>
    </message>
    <message>
        <source>A ballad about {general} and a miller&apos;s wife was printed in {town}, and sung everywhere.</source>
        <translation>Une chanson sur {general} et une meunière fut imprimée à {town}, et chantée partout.</translation>
    </message>
    <message>
        <source>A hairy star</source>
        <translation>Une étoile chevelue</translation>
    </message>
    <message>
        <source>A comet stood over {town} for nine nights, and the people there took it for a warning against {general}.</source>
        <translation>Une comète resta neuf nuits au-dessus de {town}, et les habitants y virent un présage contre {general}.</translation>
    </message>
    <message>
        <source>A surveyor&apos;s map</source>
        <translation>La carte d’un arpenteur</translation>
    </message>
    <message>
        <source>A surveyor brought {general} a true map of the district, which showed that no army could be where one was said to be.</source>
        <translation>Un arpenteur apporta à {general} une carte exacte du pays, d’où il ressortait qu’aucune armée ne pouvait être où l’on disait.</translation>
    </message>
    <message>
        <source>Bread by night</source>
        <translation>Du pain dans la nuit</translation>
    </message>
    <message>
        <source>On a dark night a string of mules got through the lines into {town}.</source>
        <translation>Par une nuit noire, une file de mulets passa les lignes et entra dans {town}.</translation>
    </message>
    <message>
        <source>Faint hearts</source>
        <translation>Les cœurs faibles</translation>
    </message>
    <message>
        <source>After the defeat, the best families of {town} remembered that they had cousins on the other side.</source>
        <translation>Après la défaite, les bonnes familles de {town} se souvinrent qu’elles avaient des cousins dans l’autre camp.</translation>
    </message>
    <message>
        <source>Mutiny in the other camp</source>
        <translation>Mutinerie dans l’autre camp</translation>
    </message>
    <message>
        <source>Word came that {general}&apos;s men had mutinied for their pay, and that he had not got them all back.</source>
        <translation>On apprit que les hommes de {general} s’étaient mutinés pour leur solde, et qu’il ne les avait pas tous retrouvés.</translation>
    </message>
    <message>
        <source>The flux</source>
        <translation>Le flux de ventre</translation>
    </message>
    <message>
        <source>Green apples and bad water did {general} more harm that month than any patrol.</source>
        <translation>Les pommes vertes et la mauvaise eau firent ce mois-là plus de mal à {general} qu’aucune patrouille.</translation>
    </message>
    <message>
        <source>Foreign gold</source>
        <translation>L’or étranger</translation>
    </message>
    <message>
        <source>A chest of foreign gold reached {general}, and his drums were soon beating for recruits.</source>
        <translation>Un coffre d’or étranger parvint à {general}, qui fit bientôt battre la caisse.</translation>
    </message>
    <message>
        <source>A village burnt</source>
        <translation>Un village incendié</translation>
    </message>
    <message>
        <source>{general}&apos;s foragers burnt a village for hiding its pigs, and the smoke was seen from {town}.</source>
        <translation>Les fourrageurs de {general} brûlèrent un village qui cachait ses porcs, et l’on vit la fumée depuis {town}.</translation>
    </message>
    <message>
        <source>Fair words</source>
        <translation>De belles paroles</translation>
    </message>
    <message>
        <source>A grand review</source>
        <translation>Une grande revue</translation>
    </message>
    <message>
        <source>{general} drew up his whole army for a visitor to admire, and one of the crowd was counting for {foe}.</source>
        <translation>{general} rangea toute son armée pour la faire admirer d’un visiteur, et quelqu’un dans la foule comptait pour {foe}.</translation>
    </message>
    <message>
        <source>False camp fires</source>
        <translation>De faux bivouacs</translation>
    </message>
    <message>
        <source>{general} had men marched round and round a hill, until {foe}&apos;s scouts no longer knew what they had seen.</source>
        <translation>{general} fit tourner des hommes autour d’une colline, jusqu’à ce que les éclaireurs de {foe} ne sussent plus ce qu’ils avaient vu.</translation>
    </message>
    <message>
        <source>A raid on the horse lines</source>
        <translation>Un coup de main</translation>
    </message>
    <message>
        <source>A party of {general}&apos;s rode all night, fell on an outpost of {foe}&apos;s at dawn, and was gone before the alarm.</source>
        <translation>Un parti de {general} chevaucha toute la nuit, tomba à l’aube sur un poste de {foe}, et disparut avant l’alarme.</translation>
    </message>
    <message>
        <source>Men for the walls</source>
        <translation>Des hommes pour les murs</translation>
    </message>
    <message>
        <source>{general} pressed every apprentice in {town} into its garrison.</source>
        <translation>{general} enrôla de force dans la garnison tous les apprentis de {town}.</translation>
    </message>
    <message>
        <source>{general} lost no time, and was on {other} before he knew it.</source>
        <translation>{general} ne perdit pas un instant, et fut sur {other} avant qu’il s’en doutât.</translation>
    </message>
    <message>
        <source>{place} is added to the list</source>
        <translation>{place} à son tour</translation>
    </message>
    <message>
        <source>Neither will strike</source>
        <translation>Nul ne frappe</translation>
    </message>
    <message>
        <source>He had gained {places}.</source>
        <translation>Il avait gagné {places}.</translation>
    </message>
    <message>
        <source>He had lost {places}.</source>
        <translation>Il avait perdu {places}.</translation>
    </message>
    <message>
        <source>Without a battle, it had cost {men}.</source>
        <translation>Sans une bataille, il en avait coûté {men}.</translation>
    </message>
    <message>
        <source>{general} found himself face to face with {other} {where}.</source>
        <translation>{general} se trouva face à face avec {other} {where}.</translation>
    </message>
    <message>
        <source>The armies of {general} and {other} met {where}.</source>
        <translation>Les armées de {general} et de {other} se rencontrèrent {where}.</translation>
    </message>
    <message>
        <source>The enemy&apos;s outposts were chased home, and {general} now put the enemy&apos;s strength at {estimate}.</source>
        <translation>Les avant-postes ennemis furent refoulés, et {general} estima l’ennemi à {estimate}.</translation>
    </message>
    <message>
        <source>{general} won the little war of patrols, and put the enemy at {estimate}.</source>
        <translation>{general} gagna la petite guerre des patrouilles, et put estimer l’ennemi à {estimate}.</translation>
    </message>
    <message>
        <source>{general} saw {regiment} run, for all that {officer} could do.</source>
        <translation>{general} vit fuir {regiment}, quoi que pût faire {officer}.</translation>
    </message>
    <message>
        <source>{other}&apos;s line cracked when {regiment} ran.</source>
        <translation>La ligne de {other} craqua quand {regiment} s’enfuit.</translation>
    </message>
    <message>
        <source>Among the enemy, {regiment} had soon had enough.</source>
        <translation>Chez l’ennemi, {regiment} en eut bientôt assez.</translation>
    </message>
    <message>
        <source>{officer} broke {other} with his troopers, and kept them in hand for more.</source>
        <translation>{officer} enfonça {other} avec ses cavaliers, et les garda en main pour la suite.</translation>
    </message>
    <message>
        <source>The men of {regiment} buried {officer} the next day.</source>
        <translation>{regiment} enterra {officer} le lendemain.</translation>
    </message>
    <message>
        <source>{officer} gave up his sword, and {regiment} came back without him.</source>
        <translation>{officer} rendit son épée, et {regiment} rentra sans lui.</translation>
    </message>
    <message>
        <source>{general} came before {place}, whose governor, {officer}, held it against him.</source>
        <translation>{general} parut devant {place}, que {officer} tenait contre lui.</translation>
    </message>
    <message>
        <source>The country about {place} rose against {general}.</source>
        <translation>Le pays de {place} se souleva contre {general}.</translation>
    </message>
    <message>
        <source>Round {place} the villagers were taking up arms against {general}.</source>
        <translation>Autour de {place}, les villageois prenaient les armes contre {general}.</translation>
    </message>
    <message>
        <source>events before one comes again</source>
        <translation>événements avant qu’un même revienne</translation>
    </message>
    <message>
        <source>steps to an event&apos;s town</source>
        <translation>pas jusqu’à la ville d’un événement</translation>
    </message>
    <message>
        <source>months that are long in the field</source>
        <translation>mois qui font une longue campagne</translation>
    </message>
    <message>
        <source>A patrol under {officer} stopped a pedlar, and found in his boot a letter from {foe}, with a list of his regiments.</source>
        <translation>Une patrouille de {officer} arrêta un colporteur, et trouva dans sa botte une lettre de {foe} avec l’état de ses troupes.</translation>
    </message>
    <message>
        <source>{officer} was called a coward by a brother officer at {general}&apos;s own table, and asked leave to settle it.</source>
        <translation>{officer} fut traité de lâche à la table même de {general}, et demanda à vider l’affaire.</translation>
    </message>
    <message>
        <source>{officer} was run through the thigh at the second pass.</source>
        <translation>{officer} eut la cuisse percée à la seconde passe.</translation>
    </message>
    <message>
        <source>{general} courted {town} with talk of old liberties and a new market, and found listeners.</source>
        <translation>{general} promit à {town} ses anciennes franchises et un nouveau marché, et fut écouté.</translation>
    </message>
    <message>
        <source>The end of the campaign</source>
        <translation>La fin de la campagne</translation>
    </message>
    <message>
        <source>His army had fought {battles} and won {won}, and the war had cost it {men}.</source>
        <translation>Son armée avait livré {battles} et en avait gagné {won}, et la guerre lui avait coûté {men}.</translation>
    </message>
    <message>
        <source>In {general}&apos;s army, a commander ({corps}) escapes the rout.</source>
        <translation>Dans l’armée de {general}, un chef de corps ({corps}) échappe à la déroute.</translation>
    </message>
    <message>
        <source>In {general}&apos;s army, a commander ({corps}) falls.</source>
        <translation>Dans l’armée de {general}, un chef de corps ({corps}) tombe.</translation>
    </message>
    <message>
        <source>from the saddle</source>
        <translation>depuis la selle</translation>
    </message>
    <message>
        <source>the enemy has far more horse</source>
        <translation>l’ennemi a bien plus de cavalerie</translation>
    </message>
    <message>
        <source>his lead in horse that counts as that, in percent of the army</source>
        <translation>l’avance en cavalerie qu’il y faut, en pour cent de l’armée</translation>
    </message>
    <message>
        <source>no foot to rally behind</source>
        <translation>pas d’infanterie derrière laquelle se rallier</translation>
    </message>
    <message>
        <source>the foot that horse need, in percent of the army</source>
        <translation>l’infanterie qu’il faut à la cavalerie, en pour cent de l’armée</translation>
    </message>
    <message>
        <source>The workbook is damaged, or was cut short. Save it again from your spreadsheet.</source>
        <translation>Le classeur est endommagé ou tronqué. Enregistrez-le de nouveau depuis votre tableur.</translation>
    </message>
    <message>
        <source>The workbook is locked with a password. Save a copy without one, or copy and paste its cells.</source>
        <translation>Le classeur est protégé par un mot de passe. Enregistrez-en une copie sans mot de passe, ou copiez et collez ses cellules.</translation>
    </message>
    <message>
        <source>This is not a workbook in the format .xlsx or .ods. Save it as one, or copy and paste its cells.</source>
        <translation>Ce n’est pas un classeur au format .xlsx ou .ods. Enregistrez-le dans l’un de ces formats, ou copiez et collez ses cellules.</translation>
    </message>
    <message>
        <source>This is in Excel&apos;s old format. Save it as .xlsx, or copy and paste its cells.</source>
        <translation>Ce fichier est à l’ancien format d’Excel. Enregistrez-le en .xlsx, ou copiez et collez ses cellules.</translation>
    </message>
    <message>
        <source>A workbook may have {most} sheets and {limit} cells at most. Copy and paste the roster&apos;s cells.</source>
        <translation>Un classeur peut avoir au plus {most} feuilles et {limit} cellules. Copiez et collez les cellules de la liste d’armée.</translation>
    </message>
    <message>
        <source>The sheet is too large. The limit is {rows_limit} rows, {columns_limit} columns, {most} cells and {limit} MB of text.</source>
        <translation>La feuille est trop grande. La limite est de {rows_limit} lignes, {columns_limit} colonnes, {most} cellules et {limit} Mo de texte.</translation>
    </message>
    <message>
        <source>There is no row of headings. A roster needs the columns Regiment, Type and Men.</source>
        <translation>Il n’y a pas de ligne d’en-têtes. Une liste d’armée exige les colonnes Regiment, Type et Men.</translation>
    </message>
    <message>
        <source>A formula in this row gives the error {text}</source>
        <translation>Une formule de cette ligne donne l’erreur {text}</translation>
    </message>
    <message>
        <source>The formula {text} has no saved value. Open the workbook in a spreadsheet, recalculate it, and save it.</source>
        <translation>La formule {text} n’a pas de valeur enregistrée. Ouvrez le classeur dans un tableur, recalculez-le et enregistrez-le.</translation>
    </message>
    <message>
        <source>This row has only the name &quot;{text}&quot;. If it is a regiment, give it a type and men. If it heads a corps, put a colon after it.</source>
        <translation>Cette ligne ne contient que le nom «&#xa0;{text}&#xa0;». Si c’est un régiment, donnez-lui un type et un effectif. Si c’est l’en-tête d’un corps, faites-le suivre d’un deux-points.</translation>
    </message>
    <message>
        <source>{general} has mustered the army of {invader} at {camp}. Beyond the {river} lies {capital}, where {foe} is raising the country. It must fall, with every strong place that guards it.</source>
        <translation>{general} a rassemblé l’armée de {invader} à {camp}. Au-delà de la rivière {river} se trouve {capital}, où {foe} soulève le pays. La ville doit tomber, avec toutes les places fortes qui la gardent.</translation>
    </message>
    <message>
        <source>{general} has mustered the army at {camp}. Somewhere beyond the {river}, {foe} is raising men for {invader}, and the free towns of {town} and {other} have yet to choose a side.</source>
        <translation>{general} a rassemblé l’armée à {camp}. Quelque part au-delà de la rivière {river}, {foe} lève des troupes pour {invader}, et les villes libres de {town} et de {other} n’ont pas encore choisi leur camp.</translation>
    </message>
    <message>
        <source>The {river}</source>
        <translation>Rivière {river}</translation>
    </message>
    <message>
        <source>{name} Forest</source>
        <translation>Forêt de {name}</translation>
    </message>
    <message>
        <source>{name} Wood</source>
        <translation>Bois de {name}</translation>
    </message>
    <message>
        <source>{name} Chase</source>
        <translation>Garenne de {name}</translation>
    </message>
    <message>
        <source>{name} Moss</source>
        <translation>Tourbière de {name}</translation>
    </message>
    <message>
        <source>{name} Fen</source>
        <translation>Marais de {name}</translation>
    </message>
    <message>
        <source>{name} Mere</source>
        <translation>Étang de {name}</translation>
    </message>
    <message>
        <source>Lake {name}</source>
        <translation>Lac de {name}</translation>
    </message>
    <message>
        <source>{name} Heights</source>
        <translation>Hauts de {name}</translation>
    </message>
    <message>
        <source>{name} Hills</source>
        <translation>Collines de {name}</translation>
    </message>
    <message>
        <source>{name} Fells</source>
        <translation>Monts de {name}</translation>
    </message>
    <message>
        <source>The Gulf of {name}</source>
        <translation>Golfe de {name}</translation>
    </message>
    <message>
        <source>{name} Bay</source>
        <translation>Baie de {name}</translation>
    </message>
    <message>
        <source>{name} Sound</source>
        <translation>Pertuis de {name}</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>bleu</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>jaune</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>vert</translation>
    </message>
    <message>
        <source>White</source>
        <translation>blanc</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>rouge</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>noir</translation>
    </message>
    <message>
        <source>Grey</source>
        <translation>gris</translation>
    </message>
    <message>
        <source>Tawny</source>
        <translation>fauve</translation>
    </message>
    <message>
        <source>{general}&apos;s Household</source>
        <translation>Maison de {general}</translation>
    </message>
    <message>
        <source>{second}&apos;s Knights</source>
        <translation>Chevaliers de {second}</translation>
    </message>
    <message>
        <source>{town} Sergeants</source>
        <translation>Sergents de {town}</translation>
    </message>
    <message>
        <source>The {colour} Company</source>
        <translation>Bataillon {colour}</translation>
    </message>
    <message>
        <source>{town} Spears</source>
        <translation>Lances de {town}</translation>
    </message>
    <message>
        <source>{town} Levy</source>
        <translation>Levée de {town}</translation>
    </message>
    <message>
        <source>{town} Archers</source>
        <translation>Archers de {town}</translation>
    </message>
    <message>
        <source>The Engines</source>
        <translation>Les engins</translation>
    </message>
    <message>
        <source>{general}&apos;s Knights</source>
        <translation>Chevaliers de {general}</translation>
    </message>
    <message>
        <source>The {colour} Riders</source>
        <translation>Guidon {colour}</translation>
    </message>
    <message>
        <source>Border Riders</source>
        <translation>Coureurs des frontières</translation>
    </message>
    <message>
        <source>The Old {colour} Guard</source>
        <translation>Vieux corps {colour}</translation>
    </message>
    <message>
        <source>{second}&apos;s Archers</source>
        <translation>Archers de {second}</translation>
    </message>
    <message>
        <source>{general}&apos;s Engines</source>
        <translation>Engins de {general}</translation>
    </message>
    <message>
        <source>{general}&apos;s Riders</source>
        <translation>Cavaliers de {general}</translation>
    </message>
    <message>
        <source>{general}&apos;s Spears</source>
        <translation>Lances de {general}</translation>
    </message>
    <message>
        <source>The Duchy of {town}</source>
        <translation>Le duché de {town}</translation>
    </message>
    <message>
        <source>The County of {town}</source>
        <translation>Le comté de {town}</translation>
    </message>
    <message>
        <source>The Earldom of {town}</source>
        <translation>La seigneurie de {town}</translation>
    </message>
    <message>
        <source>The Kingdom of {town}</source>
        <translation>Le royaume de {town}</translation>
    </message>
    <message>
        <source>The March of {town}</source>
        <translation>La marche de {town}</translation>
    </message>
    <message>
        <source>the Emperor</source>
        <translation>l’Empereur</translation>
    </message>
    <message>
        <source>the Pretender</source>
        <translation>le Prétendant</translation>
    </message>
    <message>
        <source>the King</source>
        <translation>le Roi</translation>
    </message>
    <message>
        <source>the rebel barons</source>
        <translation>les barons rebelles</translation>
    </message>
    <message>
        <source>{general}&apos;s Cuirassiers</source>
        <translation>Cuirassiers de {general}</translation>
    </message>
    <message>
        <source>{second}&apos;s Horse</source>
        <translation>Cavalerie de {second}</translation>
    </message>
    <message>
        <source>{town} Hussars</source>
        <translation>Hussards de {town}</translation>
    </message>
    <message>
        <source>The Grenadiers</source>
        <translation>Les grenadiers</translation>
    </message>
    <message>
        <source>The {colour} Regiment</source>
        <translation>Régiment {colour}</translation>
    </message>
    <message>
        <source>{town} Fusiliers</source>
        <translation>Fusiliers de {town}</translation>
    </message>
    <message>
        <source>{town} Militia</source>
        <translation>Milice de {town}</translation>
    </message>
    <message>
        <source>{town} Light Infantry</source>
        <translation>Chasseurs de {town}</translation>
    </message>
    <message>
        <source>The Artillery</source>
        <translation>L’artillerie</translation>
    </message>
    <message>
        <source>The {colour} Horse</source>
        <translation>Escadron {colour}</translation>
    </message>
    <message>
        <source>Border Hussars</source>
        <translation>Hussards des frontières</translation>
    </message>
    <message>
        <source>The Guard</source>
        <translation>La garde</translation>
    </message>
    <message>
        <source>{town} Regiment</source>
        <translation>Régiment de {town}</translation>
    </message>
    <message>
        <source>{second}&apos;s Fusiliers</source>
        <translation>Fusiliers de {second}</translation>
    </message>
    <message>
        <source>The Free Corps</source>
        <translation>Le corps franc</translation>
    </message>
    <message>
        <source>{general}&apos;s Artillery</source>
        <translation>Artillerie de {general}</translation>
    </message>
    <message>
        <source>{general}&apos;s Horse</source>
        <translation>Cavalerie de {general}</translation>
    </message>
    <message>
        <source>{general}&apos;s Fusiliers</source>
        <translation>Fusiliers de {general}</translation>
    </message>
    <message>
        <source>The Electorate of {town}</source>
        <translation>L’électorat de {town}</translation>
    </message>
    <message>
        <source>The Principality of {town}</source>
        <translation>La principauté de {town}</translation>
    </message>
    <message>
        <source>The Margraviate of {town}</source>
        <translation>Le margraviat de {town}</translation>
    </message>
    <message>
        <source>The Province of {town}</source>
        <translation>La province de {town}</translation>
    </message>
    <message>
        <source>the Coalition</source>
        <translation>la Coalition</translation>
    </message>
    <message>
        <source>the Empress</source>
        <translation>l’Impératrice</translation>
    </message>
    <message>
        <source>the Elector</source>
        <translation>l’Électeur</translation>
    </message>
    <message>
        <source>{general}&apos;s Lifeguard</source>
        <translation>Gardes de {general}</translation>
    </message>
    <message>
        <source>{town} Harquebusiers</source>
        <translation>Arquebusiers de {town}</translation>
    </message>
    <message>
        <source>{town} Dragoons</source>
        <translation>Dragons de {town}</translation>
    </message>
    <message>
        <source>Commanded Shot</source>
        <translation>Mousquetaires commandés</translation>
    </message>
    <message>
        <source>The Train</source>
        <translation>Le train d’artillerie</translation>
    </message>
    <message>
        <source>The Old {colour} Foot</source>
        <translation>Vieux régiment {colour}</translation>
    </message>
    <message>
        <source>{second}&apos;s Foot</source>
        <translation>Infanterie de {second}</translation>
    </message>
    <message>
        <source>{general}&apos;s Guns</source>
        <translation>Canons de {general}</translation>
    </message>
    <message>
        <source>{general}&apos;s Dragoons</source>
        <translation>Dragons de {general}</translation>
    </message>
    <message>
        <source>{general}&apos;s Foot</source>
        <translation>Infanterie de {general}</translation>
    </message>
    <message>
        <source>The Bishopric of {town}</source>
        <translation>L’évêché de {town}</translation>
    </message>
    <message>
        <source>the League</source>
        <translation>la Ligue</translation>
    </message>
    <message>
        <source>the Confederates</source>
        <translation>les Confédérés</translation>
    </message>
    <message>
        <source>A host is said to be on its way from {from} toward {place}.</source>
        <translation>Un ost serait en route depuis {from} vers {place}.</translation>
    </message>
    <message>
        <source>The other rumours die away.</source>
        <translation>Les autres rumeurs s’éteignent.</translation>
    </message>
    <message>
        <source>Nobody has found the enemy, and he comes down on {place} from {from} with every man.</source>
        <translation>Personne n’a trouvé l’ennemi, et il fond sur {place} depuis {from} avec tous ses hommes.</translation>
    </message>
    <message>
        <source>You have lost touch with {general}, who was last seen at {place}.</source>
        <translation>Vous avez perdu le contact avec {general}, vu pour la dernière fois à {place}.</translation>
    </message>
    <message>
        <source>{general} may be at {place}: {percent}%.</source>
        <translation>{general} peut être à {place}&#xa0;: {percent}&#xa0;%.</translation>
    </message>
    <message>
        <source>There is no sign of {general} at {place}.</source>
        <translation>{general} ne donne aucun signe à {place}.</translation>
    </message>
    <message>
        <source>{general} is seen again, at {place}.</source>
        <translation>{general} reparaît, à {place}.</translation>
    </message>
    <message>
        <source>{general} is truly at {place}.</source>
        <translation>{general} est en vérité à {place}.</translation>
    </message>
    <message>
        <source>For a false trail, suppose that {general} were at {place}.</source>
        <translation>Pour une fausse piste, supposons {general} à {place}.</translation>
    </message>
    <message>
        <source>That brings {general} to {place}, unseen.</source>
        <translation>Cela mène {general} à {place}, sans être vu.</translation>
    </message>
    <message>
        <source>Prisoners say that {general} is making for {place}.</source>
        <translation>Selon des prisonniers, {general} marche sur {place}.</translation>
    </message>
    <message>
        <source>Prisoners say that {general} has come for your army.</source>
        <translation>Selon des prisonniers, {general} en veut à votre armée.</translation>
    </message>
    <message>
        <source>A host is on its way, and {place} ({markers}) is the best place in reach to look. Found early, it is weaker.</source>
        <translation>Un ost est en route, et {place} ({markers}) est le meilleur endroit à portée où chercher. Trouvé tôt, il est plus faible.</translation>
    </message>
    <message>
        <source>{place} is the best place in reach to look for {general}.</source>
        <translation>{place} est le meilleur endroit à portée où chercher {general}.</translation>
    </message>
    <message>
        <source>The raiders at {place} will prey on your line until they are cleared.</source>
        <translation>Les partisans à {place} harcèleront votre ligne tant qu’ils ne seront pas dispersés.</translation>
    </message>
    <message>
        <source>The fog: finding the enemy, and losing him</source>
        <translation>Le brouillard&#xa0;: trouver l’ennemi, et le perdre</translation>
    </message>
    <message>
        <source>A host on its way</source>
        <translation>Un ost en route</translation>
    </message>
    <message>
        <source>Losing touch</source>
        <translation>Perte du contact</translation>
    </message>
    <message>
        <source>The host&apos;s way in</source>
        <translation>L’entrée de l’ost</translation>
    </message>
    <message>
        <source>What the host wants</source>
        <translation>Ce que veut l’ost</translation>
    </message>
    <message>
        <source>The true march</source>
        <translation>La vraie marche</translation>
    </message>
    <message>
        <source>months until a later host is due</source>
        <translation>mois avant l’arrivée d’un ost ultérieur</translation>
    </message>
    <message>
        <source>most stacks on its trail</source>
        <translation>piles au plus sur sa piste</translation>
    </message>
    <message>
        <source>the trail begins, steps from its goal</source>
        <translation>début de la piste, en pas du but</translation>
    </message>
    <message>
        <source>the trail ends, steps from its goal</source>
        <translation>fin de la piste, en pas du but</translation>
    </message>
    <message>
        <source>found early, percent fewer for each month</source>
        <translation>trouvé tôt, pour cent en moins par mois</translation>
    </message>
    <message>
        <source>not found by scouts, percent of its listed size</source>
        <translation>non trouvé par des éclaireurs, pour cent de l’effectif prévu</translation>
    </message>
    <message>
        <source>victuals of a surprised place, percent</source>
        <translation>vivres d’une place surprise, pour cent</translation>
    </message>
    <message>
        <source>an army or a centre sees, steps</source>
        <translation>vue d’une armée ou d’un centre, en pas</translation>
    </message>
    <message>
        <source>scouts see, steps</source>
        <translation>vue des éclaireurs, en pas</translation>
    </message>
    <message>
        <source>most stacks of a lost host</source>
        <translation>piles au plus d’un ost perdu</translation>
    </message>
    <message>
        <source>markers in each</source>
        <translation>marqueurs dans chacune</translation>
    </message>
    <message>
        <source>chances of its first choice of march</source>
        <translation>chances de son premier choix de marche</translation>
    </message>
    <message>
        <source>{general} is supplied, and loses {men} men to sickness and desertion (usually {percent}%).</source>
        <translation>{general} est ravitaillé, et perd {men} hommes par maladie et désertion (d’ordinaire {percent}&#xa0;%).</translation>
    </message>
    <message>
        <source>Umpire: the sealed dice were read.</source>
        <translation>Arbitre&#xa0;: les dés secrets ont été lus.</translation>
    </message>
    <message>
        <source>More troops are rumoured at {place}: {markers}.</source>
        <translation>On parle d’autres troupes à {place}&#xa0;: {markers}.</translation>
    </message>
    <message>
        <source>You have found him early, with {percent}% of his men still to come in.</source>
        <translation>Vous l’avez trouvé tôt&#xa0;: {percent}&#xa0;% de ses hommes ne l’ont pas encore rejoint.</translation>
    </message>
    <message>
        <source>Only scouts could have caught him mustering. He has had warning, and every man is in.</source>
        <translation>Seuls des éclaireurs auraient pu le surprendre en plein rassemblement. Il était averti, et tous ses hommes sont là.</translation>
    </message>
    <message>
        <source>{searcher} searching {place} can see the host of {general} again: about {men} men.</source>
        <translation>La fouille menée à {place} par {searcher} retrouve {general} et son ost&#xa0;: environ {men} hommes.</translation>
    </message>
    <message>
        <source>{searcher} searching {place} can find only outriders. {general} is elsewhere.</source>
        <translation>La fouille menée à {place} par {searcher} ne trouve que des batteurs d’estrade. {general} est ailleurs.</translation>
    </message>
    <message>
        <source>The raiders at {place} are scattered by {searcher}.</source>
        <translation>Les partisans à {place} sont dispersés par {searcher}.</translation>
    </message>
    <message>
        <source>The enemy makes up his mind.</source>
        <translation>L’ennemi prend son parti.</translation>
    </message>
    <message>
        <source>A lost host and its stacks cannot be changed until it is found.</source>
        <translation>Un ost perdu et ses piles ne peuvent être modifiés avant qu’il soit retrouvé.</translation>
    </message>
    <message>
        <source>Rumours of an army</source>
        <translation>Rumeurs d’une armée</translation>
    </message>
    <message>
        <source>Somebody is coming</source>
        <translation>Quelqu’un approche</translation>
    </message>
    <message>
        <source>Dust on the roads</source>
        <translation>De la poussière sur les routes</translation>
    </message>
    <message>
        <source>{other} strikes first</source>
        <translation>{other} frappe le premier</translation>
    </message>
    <message>
        <source>Out of nowhere</source>
        <translation>Surgi de nulle part</translation>
    </message>
    <message>
        <source>Where is {other}?</source>
        <translation>Où est {other}&#xa0;?</translation>
    </message>
    <message>
        <source>{other} vanishes</source>
        <translation>{other} disparaît</translation>
    </message>
    <message>
        <source>In the dark</source>
        <translation>Dans le brouillard</translation>
    </message>
    <message>
        <source>The trail is lost</source>
        <translation>La piste est perdue</translation>
    </message>
    <message>
        <source>News of {other}</source>
        <translation>Des nouvelles de {other}</translation>
    </message>
    <message>
        <source>{other} is seen again</source>
        <translation>{other} reparaît</translation>
    </message>
    <message>
        <source>The fog lifts {near}</source>
        <translation>Le brouillard se lève {near}</translation>
    </message>
    <message>
        <source>It was said that an army was on its way, and had designs on {place}.</source>
        <translation>On disait qu’une armée était en route, et qu’elle avait des vues sur {place}.</translation>
    </message>
    <message>
        <source>Carriers and pedlars brought talk of a host gathering to march on {place}.</source>
        <translation>Rouliers et colporteurs parlaient d’une armée qui s’assemblait pour marcher sur {place}.</translation>
    </message>
    <message>
        <source>The enemy was raising men, and the name on every tongue was {place}.</source>
        <translation>L’ennemi levait des troupes, et l’on ne parlait que de {place}.</translation>
    </message>
    <message>
        <source>He had been found early, with part of his men still to come in.</source>
        <translation>On l’avait trouvé tôt, avant que tous ses hommes l’eussent rejoint.</translation>
    </message>
    <message>
        <source>His muster was not yet complete.</source>
        <translation>Son rassemblement n’était pas achevé.</translation>
    </message>
    <message>
        <source>He had not meant to be seen so soon.</source>
        <translation>Il ne comptait pas être vu si tôt.</translation>
    </message>
    <message>
        <source>Nobody had found the enemy, and the first sure news of him was his whole army coming down on {place}.</source>
        <translation>Personne n’avait trouvé l’ennemi, et la première nouvelle sûre fut son armée entière fondant sur {place}.</translation>
    </message>
    <message>
        <source>The rumours had been left too long, and an army burst out of them upon {place}.</source>
        <translation>On avait trop négligé les rumeurs, et il en sortit une armée qui se jeta sur {place}.</translation>
    </message>
    <message>
        <source>It was {other}, with {men} by report.</source>
        <translation>C’était {other}, avec {men} selon les rapports.</translation>
    </message>
    <message>
        <source>{other} led it, and was put at {men}.</source>
        <translation>{other} la menait, et on lui donnait {men}.</translation>
    </message>
    <message>
        <source>{other} was last seen {where}, and then not at all.</source>
        <translation>On vit {other} une dernière fois {where}, puis plus du tout.</translation>
    </message>
    <message>
        <source>{other} had been {where}, but nobody could say where he had gone.</source>
        <translation>{other} avait été {where}, mais nul ne savait où il était allé.</translation>
    </message>
    <message>
        <source>All word of {other} ceased {near}.</source>
        <translation>On perdit toute trace de {other} {near}.</translation>
    </message>
    <message>
        <source>{other} slipped out of sight {where}.</source>
        <translation>{other} se déroba aux regards {where}.</translation>
    </message>
    <message>
        <source>The fires of {other} went cold {where}, and the reports began to disagree.</source>
        <translation>Les feux de {other} s’éteignirent {where}, et les rapports commencèrent à se contredire.</translation>
    </message>
    <message>
        <source>Of {other} there was still no certain news.</source>
        <translation>De {other}, toujours aucune nouvelle certaine.</translation>
    </message>
    <message>
        <source>Every traveller had seen {other}, and each in another place.</source>
        <translation>Chaque voyageur avait vu {other}, et chacun en un lieu différent.</translation>
    </message>
    <message>
        <source>{other} was looked for {where}, but there were only outriders.</source>
        <translation>On chercha {other} {where}, mais il n’y avait que des batteurs d’estrade.</translation>
    </message>
    <message>
        <source>A search {where} showed only that {other} was somewhere else.</source>
        <translation>Une recherche {where} montra seulement que {other} était ailleurs.</translation>
    </message>
    <message>
        <source>The tracks {where} proved not to be those of {other}.</source>
        <translation>Les traces {where} n’étaient pas celles de {other}.</translation>
    </message>
    <message>
        <source>A search {where} found {other} again, with about {men}.</source>
        <translation>Une recherche {where} retrouva {other}, avec environ {men}.</translation>
    </message>
    <message>
        <source>{other} was run to earth {where}.</source>
        <translation>{other} fut débusqué {where}.</translation>
    </message>
    <message>
        <source>The guess was a good one: {other} lay {where}.</source>
        <translation>On avait deviné juste&#xa0;: {other} campait {where}.</translation>
    </message>
    <message>
        <source>The patrols picked up {other} once more, {where}.</source>
        <translation>Les patrouilles retrouvèrent {other} {where}.</translation>
    </message>
    <message>
        <source>{other} came to light again {where}.</source>
        <translation>{other} reparut {where}.</translation>
    </message>
    <message>
        <source>It turned out that {other} had been {where}.</source>
        <translation>Il se trouva que {other} avait été {where}.</translation>
    </message>
    <message>
        <source>The next that was seen of {other} was {where}.</source>
        <translation>C’est {where} que l’on revit {other}.</translation>
    </message>
    <message>
        <source>{other} showed himself at last, {where}.</source>
        <translation>{other} se montra enfin, {where}.</translation>
    </message>
    <message>
        <source>A band of raiders was scattered {where}.</source>
        <translation>Une bande de partisans fut dispersée {where}.</translation>
    </message>
    <message>
        <source>The countrymen who were out {where} were chased home.</source>
        <translation>Les paysans soulevés {where} furent renvoyés chez eux.</translation>
    </message>
    <message>
        <source>Prisoners let out that {other} was making for {place}.</source>
        <translation>Des prisonniers révélèrent que {other} marchait sur {place}.</translation>
    </message>
    <message>
        <source>A captured cornet said that {other} had his eye on {place}.</source>
        <translation>Un cornette capturé dit que {other} avait des vues sur {place}.</translation>
    </message>
    <message>
        <source>Colonels&apos; traits, by quality</source>
        <translation>Traits des colonels, selon la qualité</translation>
    </message>
    <message>
        <source>percent of the lost not replaced in the field</source>
        <translation>pourcentage des pertes non remplacées en campagne</translation>
    </message>
    <message>
        <source>loyalty to a host left alone</source>
        <translation>loyauté pour un ost qu’on laisse faire</translation>
    </message>
    <message>
        <source>It is {standing}.</source>
        <translation>C’est {standing}.</translation>
    </message>
    <message>
        <source>{general} intercepts {other} at {place}.</source>
        <translation>{general} intercepte {other} à {place}.</translation>
    </message>
    <message>
        <source>{general} tries to intercept {other} at {place}, but comes too late.</source>
        <translation>{general} tente d’intercepter {other} à {place}, mais arrive trop tard.</translation>
    </message>
    <message>
        <source>{general} lets {other} pass at {place}.</source>
        <translation>{general} laisse passer {other} à {place}.</translation>
    </message>
    <message>
        <source>{place} bars the road, and {general} must halt before it.</source>
        <translation>{place} barre la route, et {general} doit s’arrêter devant.</translation>
    </message>
    <message>
        <source>{other} is marching past you at {place}. Shall {general} try to intercept him?</source>
        <translation>{other} passe près de vous à {place}. {general} doit-il tenter de l’intercepter&#xa0;?</translation>
    </message>
    <message>
        <source>With about {own} men to his {enemy}, you are better off where you are.</source>
        <translation>Avec environ {own} hommes contre {enemy}, mieux vaut rester où vous êtes.</translation>
    </message>
    <message>
        <source>a decisive victory</source>
        <translation>une victoire décisive</translation>
    </message>
    <message>
        <source>a narrow victory</source>
        <translation>une victoire de justesse</translation>
    </message>
    <message>
        <source>a narrow defeat</source>
        <translation>une défaite de justesse</translation>
    </message>
    <message>
        <source>a decisive defeat</source>
        <translation>une défaite décisive</translation>
    </message>
    <message>
        <source>An enemy city, fortress or capital bars the road: a march that enters it ends there.</source>
        <translation>Une ville, une forteresse ou une capitale ennemie barre la route&#xa0;: une marche qui y entre s’y arrête.</translation>
    </message>
    <message>
        <source>Interception</source>
        <translation>Interception</translation>
    </message>
    <message>
        <source>Decisive results</source>
        <translation>Résultats décisifs</translation>
    </message>
    <message>
        <source>rung at which a host tries</source>
        <translation>échelon où un ost essaie</translation>
    </message>
    <message>
        <source>points beyond those that win</source>
        <translation>points en plus de ceux de la victoire</translation>
    </message>
    <message>
        <source>points short of a draw</source>
        <translation>points en moins d’une partie nulle</translation>
    </message>
    <message>
        <source>an unbreached fortress</source>
        <translation>une forteresse sans brèche</translation>
    </message>
    <message>
        <source>an unbreached city or capital</source>
        <translation>une ville ou une capitale sans brèche</translation>
    </message>
    <message>
        <source>Naseby is won, but the King still has an army in the west, and strong towns from Bristol to Truro. Taunton has held out for Parliament. Take the King&apos;s towns, and end the war before another summer.</source>
        <translation>Naseby est gagnée, mais le roi garde une armée dans l’Ouest, et des places fortes de Bristol à Truro. Taunton a tenu pour le Parlement. Prenez les villes du roi, et finissez la guerre avant un nouvel été.</translation>
    </message>
    <message>
        <source>Prisoners know nothing of {general}&apos;s designs.</source>
        <translation>Les prisonniers ignorent tout des desseins de {general}.</translation>
    </message>
    <message>
        <source>months from one host to the next</source>
        <translation>mois d’une armée à la suivante</translation>
    </message>
    <message>
        <source>loyalty lost when no scouts search</source>
        <translation>loyauté perdue si aucun éclaireur ne cherche</translation>
    </message>
    <message>
        <source>steps from the largest stack</source>
        <translation>pas depuis la plus grosse pile</translation>
    </message>
    <message>
        <source>Wherever {general} is, sickness costs him about {men} men.</source>
        <translation>Où que soit {general}, la maladie lui coûte environ {men} hommes.</translation>
    </message>
    <message>
        <source>{general} left his fires burning and drew off in the dark, short of {men}.</source>
        <translation>{general} laissa ses feux allumés et décampa dans la nuit, diminué de {men}.</translation>
    </message>
    <message>
        <source>{general} would not stay to be beaten, and lost {men} in getting clear.</source>
        <translation>{general} n’attendit pas d’être battu, et perdit {men} en se dégageant.</translation>
    </message>
    <message>
        <source>The army&apos;s road lay through {place}.</source>
        <translation>La route de l’armée passait par {place}.</translation>
    </message>
    <message>
        <source>The people of {place} turned out to see the army go by.</source>
        <translation>Les gens de {place} sortirent pour voir passer l’armée.</translation>
    </message>
    <message>
        <source>On the way, the regiments tramped through the streets of {place}.</source>
        <translation>En chemin, les régiments défilèrent dans les rues de {place}.</translation>
    </message>
    <message>
        <source>An enemy army came to the very gates of {place}.</source>
        <translation>Une armée ennemie vint jusqu’aux portes de {place}.</translation>
    </message>
    <message>
        <source>The enemy&apos;s colours were seen from the walls of {place}.</source>
        <translation>On vit les drapeaux de l’ennemi du haut des murs de {place}.</translation>
    </message>
    <message>
        <source>There was alarm in {place}, for the enemy&apos;s march led right by it.</source>
        <translation>L’alarme courut les rues de {place}, car l’ennemi passait tout près.</translation>
    </message>
    <message>
        <source>{general} had expected {estimate}, and was wrong: {other} had {men}.</source>
        <translation>{general} attendait {estimate}, et se trompait&#xa0;: {other} avait {men}.</translation>
    </message>
    <message>
        <source>{general} had feared {estimate}, but {other} had only {men}.</source>
        <translation>{general} craignait d’affronter {estimate}, mais {other} n’avait que {men}.</translation>
    </message>
    <message>
        <source>It was {officer} who rode over {other}, and his troopers rallied at the trumpet.</source>
        <translation>Ce fut {officer} qui passa sur {other}, et ses cavaliers se rallièrent à la trompette.</translation>
    </message>
    <message>
        <source>Its council had been leaning that way for some time.</source>
        <translation>Son conseil penchait de ce côté depuis quelque temps.</translation>
    </message>
    <message>
        <source>Those who knew the place had seen it coming.</source>
        <translation>Ceux qui connaissaient la ville l’avaient vu venir.</translation>
    </message>
    <message>
        <source>A month before, nobody there would have dared to propose it.</source>
        <translation>Un mois plus tôt, personne n’y aurait osé le proposer.</translation>
    </message>
    <message>
        <source>It had taken only a few weeks to turn the citizens round.</source>
        <translation>Quelques semaines avaient suffi à retourner les bourgeois.</translation>
    </message>
    <message>
        <source>It was one of the great places of the country, and worth more to {general} than many a battle.</source>
        <translation>C’était une des grandes places du pays, qui valait mieux pour {general} que bien des batailles.</translation>
    </message>
    <message>
        <source>It was one of the great places of the country, and {general} would feel the want of it.</source>
        <translation>C’était une des grandes places du pays, et {general} allait la regretter.</translation>
    </message>
    <message>
        <source>{regiment} fires at {other}, and does no harm.</source>
        <translation>{regiment} tire sur {other}, sans effet.</translation>
    </message>
    <message>
        <source>{other} is galled by the fire of {regiment}.</source>
        <translation>{other} souffre du feu de {regiment}.</translation>
    </message>
    <message>
        <source>{other} loses {bases} to the fire of {regiment}.</source>
        <translation>{other} perd {bases} sous le feu de {regiment}.</translation>
    </message>
    <message>
        <source>{regiment} and {other} are locked in melee.</source>
        <translation>{regiment} et {other} restent aux prises.</translation>
    </message>
    <message>
        <source>{regiment} has the better of {other}.</source>
        <translation>{regiment} a le dessus sur {other}.</translation>
    </message>
    <message>
        <source>{regiment} cuts into {other}, and destroys {bases}.</source>
        <translation>{regiment} enfonce {other}, et détruit {bases}.</translation>
    </message>
    <message>
        <source>It costs {regiment} {bases}.</source>
        <translation>Il en coûte {bases} à {regiment}.</translation>
    </message>
    <message>
        <source>{regiment} catches {other}, and destroys {bases}.</source>
        <translation>{regiment} rattrape {other}, et détruit {bases}.</translation>
    </message>
    <message>
        <source>{regiment} follows up.</source>
        <translation>{regiment} pousse son avantage.</translation>
    </message>
    <message>
        <source>{regiment} has reached its goal.</source>
        <translation>{regiment} a atteint son but.</translation>
    </message>
    <message>
        <source>{regiment} is near enough to charge.</source>
        <translation>{regiment} est assez près pour charger.</translation>
    </message>
    <message>
        <source>Neither army stirs.</source>
        <translation>Aucune des deux armées ne bouge.</translation>
    </message>
    <message>
        <source>On move {move}, {general}&apos;s army breaks.</source>
        <translation>Au tour {move}, l’armée de {general} rompt.</translation>
    </message>
    <message>
        <source>{regiment}, {why}, is thrown back.</source>
        <translation>{regiment}, {why}, doit reculer.</translation>
    </message>
    <message>
        <source>Move {move} of {count}. Drag your troops as far as you like, or onto an enemy to attack him.</source>
        <translation>Tour {move} sur {count}. Tirez vos troupes aussi loin que vous voulez, ou sur un ennemi pour l’attaquer.</translation>
    </message>
    <message>
        <source>Move {move} of {count}. Drag your troops forward, as far as you like, to explore.</source>
        <translation>Tour {move} sur {count}. Tirez vos troupes vers l’avant, aussi loin que vous voulez, pour explorer.</translation>
    </message>
    <message>
        <source>rallied</source>
        <translation>rallié</translation>
    </message>
    <message>
        <source>under fire</source>
        <translation>sous le feu</translation>
    </message>
    <message>
        <source>locked in melee</source>
        <translation>aux prises</translation>
    </message>
    <message>
        <source>gaining</source>
        <translation>a le dessus</translation>
    </message>
    <message>
        <source>worsted</source>
        <translation>a le dessous</translation>
    </message>
    <message>
        <source>stands firm</source>
        <translation>tient bon</translation>
    </message>
    <message>
        <source>slips away</source>
        <translation>se dérobe</translation>
    </message>
    <message>
        <source>cut up</source>
        <translation>entamé</translation>
    </message>
    <message>
        <source>thrown back</source>
        <translation>repoussé</translation>
    </message>
    <message>
        <source>back from the pursuit</source>
        <translation>revenu de la poursuite</translation>
    </message>
    <message>
        <source>in pursuit</source>
        <translation>à la poursuite</translation>
    </message>
    <message>
        <source>{general} musters {men} men at {place}.</source>
        <translation>{general} rassemble {men} hommes à {place}.</translation>
    </message>
    <message>
        <source>{general} will join the campaign in {month}, with {men} men.</source>
        <translation>{general} entrera en campagne en {month}, avec {men} hommes.</translation>
    </message>
    <message>
        <source>A new army has come on at {place}: {general}, said to have {men} men.</source>
        <translation>Une nouvelle armée est arrivée à {place} : {general}, avec {men} hommes, dit-on.</translation>
    </message>
    <message>
        <source>The enemy has divided his army, and given part of it to {general}.</source>
        <translation>L’ennemi a divisé son armée et en a confié une partie à {general}.</translation>
    </message>
    <message>
        <source>{other} is said to have joined {general}.</source>
        <translation>{other} aurait rejoint {general}.</translation>
    </message>
    <message>
        <source>The enemy has {general} in sight.</source>
        <translation>L’ennemi a {general} en vue.</translation>
    </message>
    <message>
        <source>The enemy cannot see {general}. Feints that still cover him: {feints}.</source>
        <translation>L’ennemi ne voit pas {general}. Feintes qui le couvrent encore : {feints}.</translation>
    </message>
    <message>
        <source>{general} comes upon the enemy&apos;s scouts at {place}.</source>
        <translation>{general} tombe sur les éclaireurs ennemis à {place}.</translation>
    </message>
    <message>
        <source>{general} slips away from {place}, at the cost of his rearguard.</source>
        <translation>{general} se dérobe de {place}, au prix de son arrière-garde.</translation>
    </message>
    <message>
        <source>The other general has corrected the strength of one of his regiments.</source>
        <translation>L’autre général a corrigé l’effectif d’un de ses régiments.</translation>
    </message>
    <message>
        <source>{month} waits for the generals&apos; orders.</source>
        <translation>{month} attend les ordres des généraux.</translation>
    </message>
    <message>
        <source>These look as purposeful as the true march, and lie too far apart for one search.</source>
        <translation>Celles-ci semblent aussi résolues que la vraie marche, et sont trop éloignées pour une seule recherche.</translation>
    </message>
    <message>
        <source>{percent}% of what was expected</source>
        <translation>{percent} % de ce qui était attendu</translation>
    </message>
    <message>
        <source>Two generals</source>
        <translation>Deux généraux</translation>
    </message>
    <message>
        <source>a person at this computer</source>
        <translation>une personne à cet ordinateur</translation>
    </message>
    <message>
        <source>a person by post</source>
        <translation>une personne par correspondance</translation>
    </message>
    <message>
        <source>the staff</source>
        <translation>l’état-major</translation>
    </message>
    <message>
        <source>the dice</source>
        <translation>les dés</translation>
    </message>
    <message>
        <source>The army&apos;s size</source>
        <translation>La taille de l’armée</translation>
    </message>
    <message>
        <source>The month in which it comes</source>
        <translation>Le mois de son arrivée</translation>
    </message>
    <message>
        <source>his capital has fallen</source>
        <translation>sa capitale est tombée</translation>
    </message>
    <message>
        <source>Between two generals, only loyalty and your own regiments can be corrected.</source>
        <translation>Entre deux généraux, seuls la loyauté et vos propres régiments peuvent être corrigés.</translation>
    </message>
    <message>
        <source>size, percent for each pip from 7</source>
        <translation>taille, pour cent par point d’écart à 7</translation>
    </message>
    <message>
        <source>the second general&apos;s first army, percent of its listed size</source>
        <translation>première armée du second général, pour cent de sa taille prévue</translation>
    </message>
    <message>
        <source>his later armies, percent of their listed size</source>
        <translation>ses armées suivantes, pour cent de leur taille prévue</translation>
    </message>
    <message>
        <source>months sooner or later</source>
        <translation>mois plus tôt ou plus tard</translation>
    </message>
    <message>
        <source>more markers for a screened army</source>
        <translation>marqueurs en plus pour une armée couverte</translation>
    </message>
    <message>
        <source>He sends nobody out, so you have an edge of {forfeited_edge}.</source>
        <translation>Il n’envoie personne : vous avez un avantage de {forfeited_edge}.</translation>
    </message>
    <message>
        <source>Neither side sends anybody out.</source>
        <translation>Aucun camp n’envoie personne.</translation>
    </message>
    <message>
        <source>The report of {men} men was of {truth}.</source>
        <translation>Les {men} hommes signalés étaient {truth}.</translation>
    </message>
    <message>
        <source>{regiment} come up to join {general}, with {men} men.</source>
        <translation>{regiment} rejoint {general}, avec {men} hommes.</translation>
    </message>
    <message>
        <source>a general who thinks ahead</source>
        <translation>un général qui voit loin</translation>
    </message>
    <message>
        <source>a captain, who is hasty</source>
        <translation>un capitaine, qui se hâte</translation>
    </message>
    <message>
        <source>a colonel, who is sound</source>
        <translation>un colonel, qui est sensé</translation>
    </message>
    <message>
        <source>a marshal, who weighs everything</source>
        <translation>un maréchal, qui pèse tout</translation>
    </message>
    <message>
        <source>strike at the enemy</source>
        <translation>frapper l&apos;ennemi</translation>
    </message>
    <message>
        <source>raise the enemy&apos;s siege</source>
        <translation>faire lever le siège à l&apos;ennemi</translation>
    </message>
    <message>
        <source>shadow the enemy without a battle</source>
        <translation>suivre l&apos;ennemi sans bataille</translation>
    </message>
    <message>
        <source>take the place</source>
        <translation>prendre la place</translation>
    </message>
    <message>
        <source>raid the enemy&apos;s rear</source>
        <translation>courir sur les arrières de l&apos;ennemi</translation>
    </message>
    <message>
        <source>draw the enemy off with a wing</source>
        <translation>détourner l&apos;ennemi avec un corps détaché</translation>
    </message>
    <message>
        <source>stand on the defensive</source>
        <translation>rester sur la défensive</translation>
    </message>
    <message>
        <source>go into quarters</source>
        <translation>prendre ses quartiers</translation>
    </message>
    <message>
        <source>or, if he defends objectives, percent of its listed size</source>
        <translation>ou, s&apos;il défend des objectifs, pour cent de l&apos;effectif indiqué</translation>
    </message>
    <message>
        <source>more points that the first general needs</source>
        <translation>points de plus qu&apos;il faut au premier général</translation>
    </message>
    <message>
        <source>objectives that he need not hold</source>
        <translation>objectifs qu&apos;il n&apos;a pas à tenir</translation>
    </message>
    <message>
        <source>edge that decides between closing and opening</source>
        <translation>avantage qui tranche entre approcher et s&apos;éloigner</translation>
    </message>
    <message>
        <source>{general} means to {aim}, at {place}.</source>
        <translation>{general} compte {aim}, à {place}.</translation>
    </message>
    <message>
        <source>The horse of {general} hold the field, so he has his way with the range.</source>
        <translation>La cavalerie de {general} tient le terrain : c&apos;est lui qui décide de la distance.</translation>
    </message>
    <message>
        <source>{officer} (ability {ability}) takes over the army of {other}.</source>
        <translation>{officer} (valeur {ability}) reprend l’armée de {other}.</translation>
    </message>
    <message>
        <source>a promoted successor&apos;s ability</source>
        <translation>valeur d’un successeur promu</translation>
    </message>
    <message>
        <source>It is the host of {general} (ability {ability}), at {place}. You put him at {men} men, on {reports}.</source>
        <translation>C’est l’ost de {general} (valeur {ability}), à {place}. Vous l’estimez à {men} hommes, d’après {reports}.</translation>
    </message>
    <message>
        <source>You send nobody out, so your edge is now −{forfeited_edge}.</source>
        <translation>Vous n’envoyez personne&#xa0;: votre avantage est donc de −{forfeited_edge}.</translation>
    </message>
    <message>
        <source>{general} gathers about {men} more men.</source>
        <translation>{general} rassemble environ {men} hommes de plus.</translation>
    </message>
    <message>
        <source>{general} is counted as he leaves the field: {men} men, which is as sure as {reports}.</source>
        <translation>On compte {men} hommes à {general} quand il quitte le terrain, ce qui vaut {reports}.</translation>
    </message>
    <message>
        <source>{general} remembers the battle at {place}: {change} to how he rates his odds.</source>
        <translation>{general} se souvient de la bataille de {place}&#xa0;: {change} à l’idée qu’il se fait de ses chances.</translation>
    </message>
    <message>
        <source>{general} tries to clear the ground: {passed} of {count} tries succeed.</source>
        <translation>{general} tente de déloger l’adversaire. Essais réussis&#xa0;: {passed} sur {count}.</translation>
    </message>
    <message>
        <source>{general} finds no terrain to clear.</source>
        <translation>{general} n’a aucun terrain d’où déloger l’adversaire.</translation>
    </message>
    <message>
        <source>Click a lit stack to have the centre beside it search, at a cost of {points} of loyalty there.</source>
        <translation>Cliquez sur une pile éclairée pour que le centre voisin la fouille, ce qui y coûte {points} de loyauté.</translation>
    </message>
    <message>
        <source>Which regiments go with {general} (ability {ability})?</source>
        <translation>Quels régiments suivent {general} (valeur {ability})&#xa0;?</translation>
    </message>
    <message>
        <source>Your scouts ({squadrons}) halt at {place}. Click a lit stack to search it, if they can pass the enemy&apos;s screen.</source>
        <translation>Vos éclaireurs ({squadrons}) font halte à {place}. Cliquez sur une pile éclairée&#xa0;: ils la fouillent, s’ils percent le rideau ennemi.</translation>
    </message>
    <message>
        <source>Click the terrain that you will try to turn him out of.</source>
        <translation>Cliquez sur les éléments d’où vous tenterez de le déloger.</translation>
    </message>
    <message>
        <source>Choose which terrain to remove ({most} at most).</source>
        <translation>Choisissez les éléments à retirer ({most} au plus).</translation>
    </message>
    <message>
        <source>taken from {limit} (3 × ability), a margin of {margin}</source>
        <translation>ôté de {limit} (3 × valeur), marge de {margin}</translation>
    </message>
    <message>
        <source>one die fewer for the more aggressive; taken from {limit} (3 × ability), a margin of {margin}</source>
        <translation>un dé de moins pour le plus agressif&#xa0;; ôté de {limit} (3 × valeur), marge de {margin}</translation>
    </message>
    <message>
        <source>one die more for the less aggressive; taken from {limit} (3 × ability), a margin of {margin}</source>
        <translation>un dé de plus pour le moins agressif&#xa0;; ôté de {limit} (3 × valeur), marge de {margin}</translation>
    </message>
    <message>
        <source>difference in ability</source>
        <translation>écart de valeur</translation>
    </message>
    <message>
        <source>added to ability for an Action</source>
        <translation>ajouté à la valeur pour une Action</translation>
    </message>
    <message>
        <source>ability</source>
        <translation>valeur</translation>
    </message>
    <message>
        <source>half ability</source>
        <translation>demi-valeur</translation>
    </message>
    <message>
        <source>{general} must fall back. Click one of the lit places.</source>
        <translation>{general} doit se replier. Cliquez sur l’un des lieux éclairés.</translation>
    </message>
    <message>
        <source>The scouts must fall back. Click one of the lit places.</source>
        <translation>Les éclaireurs doivent se replier. Cliquez sur l’un des lieux éclairés.</translation>
    </message>
    <message>
        <source>These orders are illegal: a wing is given a regiment that {general} does not have.</source>
        <translation>Ces ordres sont illicites&#xa0;: une aile reçoit un régiment que {general} n’a pas.</translation>
    </message>
    <message>
        <source>These orders are illegal: the limits are {places} places in a route, and {parties} parties and {feints} feints from an army.</source>
        <translation>Ces ordres sont illicites&#xa0;: les limites sont de {places} lieux par itinéraire, et de {parties} détachements et {feints} feintes par armée.</translation>
    </message>
    <message>
        <source>These orders are illegal: {general} is to follow an enemy who is not there.</source>
        <translation>Ces ordres sont illicites&#xa0;: {general} doit suivre un ennemi qui n’existe pas.</translation>
    </message>
    <message>
        <source>These orders are illegal: an army has an order that is for scouts, or scouts one that is for an army.</source>
        <translation>Ces ordres sont illicites&#xa0;: une armée a un ordre fait pour des éclaireurs, ou l’inverse.</translation>
    </message>
    <message>
        <source>These orders are illegal: the letter is longer than the limit of {limit} characters.</source>
        <translation>Ces ordres sont illicites&#xa0;: la lettre dépasse la limite de {limit} caractères.</translation>
    </message>
    <message>
        <source>These orders are illegal: a route leads into water, or off the map.</source>
        <translation>Ces ordres sont illicites&#xa0;: un itinéraire mène dans l’eau, ou hors de la carte.</translation>
    </message>
    <message>
        <source>These orders are illegal: they name a force that the side does not have, or name one twice.</source>
        <translation>Ces ordres sont illicites&#xa0;: ils nomment une force que le camp n’a pas, ou deux fois la même.</translation>
    </message>
    <message>
        <source>A player needs a name, on one line, of up to {limit} characters.</source>
        <translation>Il faut à un joueur un nom, sur une ligne, de {limit} caractères au plus.</translation>
    </message>
    <message>
        <source>A side may be dealt among 1 to {limit} people.</source>
        <translation>Un camp peut être réparti entre 1 et {limit} personnes.</translation>
    </message>
    <message>
        <source>These orders are for another seat, which nobody holds by post.</source>
        <translation>Ces ordres sont pour une autre place, que personne ne tient par correspondance.</translation>
    </message>
    <message>
        <source>These orders answer another dispatch than the one that this save has sent for the month.</source>
        <translation>Ces ordres répondent à une autre dépêche que celle que cette sauvegarde a envoyée pour le mois.</translation>
    </message>
    <message>
        <source>These orders are for a seat that has since been given to {name}.</source>
        <translation>Ces ordres sont pour une place qui a depuis été donnée à {name}.</translation>
    </message>
    <message>
        <source>These orders claim the seat of {name}, but were written for another seat, or altered.</source>
        <translation>Ces ordres revendiquent la place que tient {name}, mais ont été écrits pour une autre, ou modifiés.</translation>
    </message>
    <message>
        <source>These orders are illegal: they name a force that is for {name} to order.</source>
        <translation>Ces ordres sont illicites&#xa0;: ils nomment une force que commande {name}.</translation>
    </message>
    <message>
        <source>These orders are for another game.</source>
        <translation>Ces ordres sont pour une autre partie.</translation>
    </message>
    <message>
        <source>These orders are for another month: month {month} of the campaign, which this save has not reached.</source>
        <translation>Ces ordres sont pour un autre mois&#xa0;: le mois {month} de la campagne, que cette sauvegarde n’a pas atteint.</translation>
    </message>
    <message>
        <source>These orders are for another month: month {month} of the campaign has been played already.</source>
        <translation>Ces ordres sont pour un autre mois&#xa0;: le mois {month} de la campagne a déjà été joué.</translation>
    </message>
    <message>
        <source>These orders were sent twice: {name}&apos;s have been received already.</source>
        <translation>Ces ordres ont été envoyés deux fois&#xa0;: {name} a déjà remis les siens.</translation>
    </message>
    <message>
        <source>These are a second set of orders: {name}&apos;s have been received already.</source>
        <translation>Ce sont de seconds ordres&#xa0;: {name} a déjà remis les siens.</translation>
    </message>
    <message>
        <source>These orders have been altered since they were written.</source>
        <translation>Ces ordres ont été modifiés depuis qu’ils ont été écrits.</translation>
    </message>
    <message>
        <source>Unpacked, the dispatch is larger than the limit of {limit} MB.</source>
        <translation>Décompressée, la dépêche dépasse la limite de {limit} Mo.</translation>
    </message>
    <message>
        <source>The dispatch is cut short or damaged. Ask its sender for it again.</source>
        <translation>La dépêche est tronquée ou endommagée. Redemandez-la à son expéditeur.</translation>
    </message>
    <message>
        <source>These orders are broken: the file is cut short, or is no longer valid JSON.</source>
        <translation>Ces ordres sont endommagés&#xa0;: le fichier est tronqué, ou n’est plus du JSON valide.</translation>
    </message>
    <message>
        <source>This is not a file of Scoutmaster&apos;s orders.</source>
        <translation>Ce n’est pas un fichier d’ordres de Scoutmaster.</translation>
    </message>
    <message>
        <source>These orders are broken: {key} is missing or impossible.</source>
        <translation>Ces ordres sont endommagés&#xa0;: {key} manque ou est impossible.</translation>
    </message>
    <message>
        <source>These are orders, for the keeper of a game by post to receive. They are not a game.</source>
        <translation>Ce sont des ordres, destinés à l’arbitre d’une partie par correspondance. Ce n’est pas une partie.</translation>
    </message>
    <message>
        <source>{name} writes: “{text}”</source>
        <translation>{name} écrit&#xa0;: «&#xa0;{text}&#xa0;»</translation>
    </message>
    <message>
        <source>The month was played without orders from {name}, whose staff acted.</source>
        <translation>{name} n’a pas remis d’ordres ce mois-ci&#xa0;: son état-major a agi.</translation>
    </message>
    <message>
        <source>The keeper took a second set of orders from {name}, in place of the first.</source>
        <translation>{name} a remis de seconds ordres, que l’arbitre a pris à la place des premiers.</translation>
    </message>
    <message>
        <source>The keeper has given the seat of {name} to {other}.</source>
        <translation>L’arbitre a donné à {other} la place que tenait {name}.</translation>
    </message>
    <message>
        <source>The keeper has left the battle at {place} to the officers.</source>
        <translation>L’arbitre a laissé aux officiers la bataille à {place}.</translation>
    </message>
    <message>
        <source>as the staff think best</source>
        <translation>au gré de l’état-major</translation>
    </message>
    <message>
        <source>seek it</source>
        <translation>la chercher</translation>
    </message>
    <message>
        <source>accept it at these odds</source>
        <translation>l’accepter à ce rapport</translation>
    </message>
    <message>
        <source>avoid it</source>
        <translation>l’éviter</translation>
    </message>
    <message>
        <source>send nobody</source>
        <translation>n’envoyer personne</translation>
    </message>
    <message>
        <source>send one squadron</source>
        <translation>envoyer un escadron</translation>
    </message>
    <message>
        <source>send all the horse</source>
        <translation>envoyer toute la cavalerie</translation>
    </message>
    <message>
        <source>keep to the route</source>
        <translation>garder l’itinéraire</translation>
    </message>
    <message>
        <source>halt</source>
        <translation>faire halte</translation>
    </message>
    <message>
        <source>march on him</source>
        <translation>marcher sur lui</translation>
    </message>
    <message>
        <source>starve them out</source>
        <translation>affamer la place</translation>
    </message>
    <message>
        <source>batter a breach</source>
        <translation>battre en brèche</translation>
    </message>
    <message>
        <source>storm at once</source>
        <translation>donner l’assaut aussitôt</translation>
    </message>
    <message>
        <source>lay no siege</source>
        <translation>ne pas assiéger</translation>
    </message>
    <message>
        <source>for so many weeks</source>
        <translation>tant de semaines</translation>
    </message>
    <message>
        <source>to the last</source>
        <translation>jusqu’au bout</translation>
    </message>
    <message>
        <source>stay there</source>
        <translation>y rester</translation>
    </message>
    <message>
        <source>leave a garrison</source>
        <translation>laisser une garnison</translation>
    </message>
    <message>
        <source>shelter in the walls</source>
        <translation>s’abriter dans les murs</translation>
    </message>
    <message>
        <source>take winter quarters</source>
        <translation>prendre ses quartiers d’hiver</translation>
    </message>
    <message>
        <source>rejoin the army</source>
        <translation>rejoindre l’armée</translation>
    </message>
    <message>
        <source>the seed, the scenario or the first tables are not those that the keeper pledged</source>
        <translation>la graine, le scénario ou les premières tables ne sont pas ceux auxquels l’arbitre s’était engagé</translation>
    </message>
    <message>
        <source>the keeper&apos;s orders, the tables or the record so far are not those that the dispatches pledged</source>
        <translation>les ordres de l’arbitre, les tables ou le registre jusque-là ne sont pas ceux que garantissaient les dépêches</translation>
    </message>
    <message>
        <source>it holds orders that are altered, illegal, or not that player&apos;s</source>
        <translation>il contient des ordres modifiés, illicites, ou qui ne sont pas de ce joueur</translation>
    </message>
    <message>
        <source>the keeper did something that the rules of the post do not allow</source>
        <translation>l’arbitre a fait une chose que les règles de la correspondance ne permettent pas</translation>
    </message>
    <message>
        <source>the journal is not what the orders and the dice give</source>
        <translation>le journal n’est pas celui que donnent les ordres et les dés</translation>
    </message>
    <message>
        <source>the armies or the centres are not what the orders and the dice give</source>
        <translation>les armées ou les centres ne sont pas ce que donnent les ordres et les dés</translation>
    </message>
    <message>
        <source>a dispatch that you kept is not the one that this record would have sent</source>
        <translation>une dépêche que vous avez gardée n’est pas celle que ce registre aurait envoyée</translation>
    </message>
    <message>
        <source>the orders that were played for you are none of those that you kept</source>
        <translation>les ordres joués pour vous ne sont aucun de ceux que vous avez gardés</translation>
    </message>
    <message>
        <source>The enemy cannot see {general}. Click lit places to move the feints that cover him ({most} at most).</source>
        <translation>L’ennemi ne voit pas {general}. Cliquez sur les lieux éclairés pour déplacer les feintes qui le couvrent ({most} au plus).</translation>
    </message>
    <message>
        <source>Not all are deployed. An army on the march comes on regiment by regiment. How will you fight?</source>
        <translation>Tous ne sont pas déployés. Une armée en marche arrive régiment par régiment. Comment combattrez-vous ?</translation>
    </message>
    <message>
        <source>Objectives that count for you at the month&apos;s end: {score}. A win takes {target} when the campaign ends.</source>
        <translation>Objectifs qui comptent pour vous en fin de mois : {score}. Il en faut {target} à la fin de la campagne pour gagner.</translation>
    </message>
    <message>
        <source>He had until {month} to dispute the country with {other}.</source>
        <translation>Il avait jusqu’en {month} pour disputer le pays à {other}.</translation>
    </message>
    <message>
        <source>He had until {month} to take from {other} what he could of {places}.</source>
        <translation>Il avait jusqu’en {month} pour enlever à {other} ce qu’il pourrait de {places}.</translation>
    </message>
    <message>
        <source>He had to keep {other} out of {places} until {month}.</source>
        <translation>Il devait interdire {places} à {other} jusqu’en {month}.</translation>
    </message>
    <message>
        <source>{other} lay {where}, with {men} by report.</source>
        <translation>{other} se tenait {where}, avec {men} disait-on.</translation>
    </message>
    <message>
        <source>With the enemy&apos;s capital taken, {general} had won the war.</source>
        <translation>La capitale ennemie prise, {general} avait gagné la guerre.</translation>
    </message>
    <message>
        <source>{general} brings help</source>
        <translation>{general} amène du secours</translation>
    </message>
    <message>
        <source>Fresh colours in the field</source>
        <translation>De nouveaux drapeaux en campagne</translation>
    </message>
    <message>
        <source>{general} took the field {where}, with {men}.</source>
        <translation>{general} entra en campagne {where}, avec {men}.</translation>
    </message>
    <message>
        <source>Help came with {general}, who mustered {men} {where}.</source>
        <translation>Le secours vint avec {general}, qui rassembla {men} {where}.</translation>
    </message>
    <message>
        <source>{other} joins the enemy</source>
        <translation>{other} rejoint l’ennemi</translation>
    </message>
    <message>
        <source>Another army to reckon with</source>
        <translation>Une armée de plus à affronter</translation>
    </message>
    <message>
        <source>{other} brought a new army into the field for the enemy {where}, and it was put at {men}.</source>
        <translation>{other} mit en campagne pour l’ennemi une nouvelle armée {where}, que l’on estima à {men}.</translation>
    </message>
    <message>
        <source>The enemy was reinforced {where}, by {other} with a reported {men}.</source>
        <translation>L’ennemi fut renforcé {where} par {other}, à qui l’on prêtait {men}.</translation>
    </message>
    <message>
        <source>It was heard that the enemy had divided his army, and that {general} led a part of it.</source>
        <translation>On apprit que l’ennemi avait divisé son armée, et que {general} en menait une partie.</translation>
    </message>
    <message>
        <source>The enemy sent {general} off with a force of his own.</source>
        <translation>L’ennemi détacha {general} avec un corps à lui.</translation>
    </message>
    <message>
        <source>{other} was said to have joined {general}.</source>
        <translation>On disait que {other} avait rejoint {general}.</translation>
    </message>
    <message>
        <source>{general} kept out of sight, and had fires lit where he was not.</source>
        <translation>{general} resta hors de vue, et fit allumer des feux là où il n’était pas.</translation>
    </message>
    <message>
        <source>{general} sent drummers down the wrong roads, to keep the enemy guessing.</source>
        <translation>{general} envoya des tambours sur de fausses routes, pour tenir l’ennemi dans le doute.</translation>
    </message>
    <message>
        <source>{general} has {men} men in reserve, and will come only if you lose your last army.</source>
        <translation>{general} a {men} hommes en réserve, et ne viendra que si vous perdez votre dernière armée.</translation>
    </message>
    <message>
        <source>The month was played without orders from {name}, for whom a cunning general acted.</source>
        <translation>{name} n’a pas remis d’ordres ce mois-ci&#xa0;: un général rusé a agi à sa place.</translation>
    </message>
    <message>
        <source>Give a region or a town, such as Yorkshire or Leipzig, or a latitude and a longitude, such as 53.9,-1.1.</source>
        <translation>Donnez une région ou une ville, comme Lorraine ou Arras, ou une latitude et une longitude, comme 53.9,-1.1.</translation>
    </message>
    <message>
        <source>The atlas has no &quot;{text}&quot;. Try a larger town nearby, a region, or a latitude and a longitude, such as 53.9,-1.1.</source>
        <translation>«&#xa0;{text}&#xa0;» n’est pas dans l’atlas. Essayez une ville voisine plus grande, une région, ou une latitude et une longitude, comme 53.9,-1.1.</translation>
    </message>
    <message>
        <source>The atlas has no &quot;{text}&quot;. Did you mean: {choices}?</source>
        <translation>«&#xa0;{text}&#xa0;» n’est pas dans l’atlas. Vouliez-vous dire&#xa0;: {choices}&#xa0;?</translation>
    </message>
    <message>
        <source>&quot;{text}&quot; fits several places. Choose one: {choices}.</source>
        <translation>«&#xa0;{text}&#xa0;» désigne plusieurs lieux. Choisissez-en un&#xa0;: {choices}.</translation>
    </message>
    <message>
        <source>A name in the gazetteer may have {limit} characters at most.</source>
        <translation>Un nom du répertoire des lieux peut avoir {limit} caractères au plus.</translation>
    </message>
    <message>
        <source>&quot;{latitude}&quot; and &quot;{longitude}&quot; are not a latitude and a longitude, such as 53.96 and -1.08.</source>
        <translation>«&#xa0;{latitude}&#xa0;» et «&#xa0;{longitude}&#xa0;» ne sont pas une latitude et une longitude, comme 53.96 et -1.08.</translation>
    </message>
    <message>
        <source>A quotation mark in this row is out of place.</source>
        <translation>Un guillemet est mal placé dans cette ligne.</translation>
    </message>
    <message>
        <source>Each side needs a town of its own.</source>
        <translation>Il faut une ville à chaque camp.</translation>
    </message>
    <message>
        <source>{general} has mustered the army at {camp}. {foe} holds {seat}, and is raising men to take the rest of the country.</source>
        <translation>{general} a rassemblé l’armée à {camp}. {foe} tient {seat}, et lève des troupes pour prendre le reste du pays.</translation>
    </message>
    <message>
        <source>That lies outside the atlas, which has Europe with the shores of the Mediterranean, and eastern North America. Latitude comes first, and west of Greenwich is negative.</source>
        <translation>C’est hors de l’atlas, qui couvre l’Europe avec les rives de la Méditerranée, et l’est de l’Amérique du Nord. La latitude vient d’abord, et l’ouest de Greenwich est négatif.</translation>
    </message>
    <message>
        <source>A frame must be from {least} to {most} km across.</source>
        <translation>Un cadre doit faire de {least} à {most} km de large.</translation>
    </message>
    <message>
        <source>{name} Plain</source>
        <translation>Plaine de {name}</translation>
    </message>
    <message>
        <source>That is all sea. Choose a place on land.</source>
        <translation>Il n’y a là que la mer. Choisissez un lieu à terre.</translation>
    </message>
    <message>
        <source>About {town}</source>
        <translation>Autour de {town}</translation>
    </message>
    <message>
        <source>In {year} there are too few towns there that an army could march between. A campaign needs {least}. Take a wider frame, a later year or another place.</source>
        <translation>En {year}, il y a là trop peu de villes entre lesquelles une armée puisse marcher. Il en faut {least} pour une campagne. Prenez un cadre plus large, une année plus tardive ou un autre lieu.</translation>
    </message>
    <message>
        <source>charging horse who stand to shoot</source>
        <translation>charge contre des cavaliers qui tirent de pied ferme</translation>
    </message>
    <message>
        <source>holding good ground near the commander</source>
        <translation>en bonne position près du commandant</translation>
    </message>
    <message>
        <source>and the months from one of his armies to the next</source>
        <translation>et les mois d&apos;une de ses armées à la suivante</translation>
    </message>
    <message>
        <source>The walls of {place} are battered: damage {damage}, and {walls} makes a breach.</source>
        <translation>Les murs de {place} sont battus&#xa0;: dégâts {damage}, et {walls} font une brèche.</translation>
    </message>
    <message>
        <source>The walls of {place} are shaken: damage {damage}, and {walls} makes a breach.</source>
        <translation>Les murs de {place} sont ébranlés&#xa0;: dégâts {damage}, et {walls} font une brèche.</translation>
    </message>
    <message>
        <source>{general} calls on {place} to yield, and is refused.</source>
        <translation>{general} demande à {place} de se rendre, et essuie un refus.</translation>
    </message>
    <message>
        <source>{place} has victuals for {weeks}. Its walls have damage {damage}, and {walls} makes a breach.</source>
        <translation>{place} a des vivres pour {weeks}. Ses murs ont {damage} de dégâts, et {walls} font une brèche.</translation>
    </message>
    <message>
        <source>a host that no army has checked</source>
        <translation>un ost qu’aucune armée ne contient</translation>
    </message>
    <message>
        <source>The skirmish is a {outcome} victory, by {gap} on the dice: your edge is {edge}, for this round only.</source>
        <translation>L’escarmouche est une victoire {outcome}, de {gap} aux dés&#xa0;: votre avantage est de {edge}, pour cette manche seulement.</translation>
    </message>
    <message>
        <source>The skirmish is a {outcome} defeat, by {gap} on the dice: his edge is {edge}, for this round only.</source>
        <translation>L’escarmouche est une défaite {outcome}, de {gap} aux dés&#xa0;: son avantage est de {edge}, pour cette manche seulement.</translation>
    </message>
    <message>
        <source>Drag an army to march it. To send scouts, drag a horse&apos;s head onto a stack (a red question mark).</source>
        <translation>Faites glisser une armée pour la déplacer. Pour envoyer des éclaireurs, amenez une tête de cheval sur une pile (un point d’interrogation rouge).</translation>
    </message>
    <message>
        <source>an army at its gates</source>
        <translation>une armée à ses portes</translation>
    </message>
    <message>
        <source>The scouts stood their ground, and beat the horse of {other}.</source>
        <translation>Les éclaireurs tinrent bon, et battirent les cavaliers de {other}.</translation>
    </message>
    <message>
        <source>{other} had the worst of a skirmish with the scouts.</source>
        <translation>{other} eut le dessous dans une escarmouche avec les éclaireurs.</translation>
    </message>
    <message>
        <source>The scouts stood to fight, and were beaten by the horse of {other}.</source>
        <translation>Les éclaireurs firent front, et furent battus par les cavaliers de {other}.</translation>
    </message>
    <message>
        <source>{other} had the better of a skirmish with the scouts.</source>
        <translation>{other} eut le dessus dans une escarmouche avec les éclaireurs.</translation>
    </message>
    <message>
        <source>The plan needs a wing, of about one regiment in four.</source>
        <translation>Le plan demande un corps détaché, d&apos;environ un régiment sur quatre.</translation>
    </message>
    <message>
        <source>The traits &quot;{text}&quot; contradict each other.</source>
        <translation>Les traits «&#xa0;{text}&#xa0;» se contredisent.</translation>
    </message>
    <message>
        <source>The event “{title}” has “{text}” in braces, which stands for nothing.</source>
        <translation>L’événement «&#xa0;{title}&#xa0;» a «&#xa0;{text}&#xa0;» entre accolades, ce qui ne désigne rien.</translation>
    </message>
    <message>
        <source>A text of the event “{title}” is missing, or too long.</source>
        <translation>Un texte de l’événement «&#xa0;{title}&#xa0;» manque, ou est trop long.</translation>
    </message>
    <message>
        <source>The event “{title}” needs a place on land.</source>
        <translation>Il faut à l’événement «&#xa0;{title}&#xa0;» un lieu sur la terre ferme.</translation>
    </message>
    <message>
        <source>The army of the event “{title}” must have from 1 to {limit} men.</source>
        <translation>L’armée de l’événement «&#xa0;{title}&#xa0;» doit compter de 1 à {limit} hommes.</translation>
    </message>
    <message>
        <source>The event “{title}” is dated outside the campaign.</source>
        <translation>L’événement «&#xa0;{title}&#xa0;» est daté hors de la campagne.</translation>
    </message>
    <message>
        <source>A side commands the sea, but no centre is a port.</source>
        <translation>Un camp est maître de la mer, mais aucun centre n’est un port.</translation>
    </message>
    <message>
        <source>The pikes &quot;{text}&quot; may be a number or a share. Write a share, such as 40% or 1:2.</source>
        <translation>Les piques «&#xa0;{text}&#xa0;» peuvent être un nombre ou une part. Écrivez une part, comme 40% ou 1:2.</translation>
    </message>
    <message>
        <source>&quot;{text}&quot; is no share of pikes. Write one such as 40% or 1:2.</source>
        <translation>«&#xa0;{text}&#xa0;» n’est pas une part de piques. Écrivez par exemple 40% ou 1:2.</translation>
    </message>
    <message>
        <source>Only a regiment of foot has a share of pikes.</source>
        <translation>Seul un régiment d’infanterie a une part de piques.</translation>
    </message>
    <message>
        <source>turns in which an army cannot break off again</source>
        <translation>tours pendant lesquels une armée ne peut rompre de nouveau</translation>
    </message>
    <message>
        <source>Ships bring {place} all that it eats.</source>
        <translation>Des navires apportent à {place} tous ses vivres.</translation>
    </message>
    <message>
        <source>Week {week} before {place}, with {weeks} left this turn. What shall the army do?</source>
        <translation>Semaine {week} devant {place}&#xa0;; il reste {weeks} ce tour-ci. Que fait l’armée&#xa0;?</translation>
    </message>
    <message>
        <source>He is fed by sea, so waiting gains nothing. A storm carries it {percent}% of the time.</source>
        <translation>Il est ravitaillé par mer&#xa0;: attendre ne sert à rien. Un assaut l’emporte dans {percent}&#xa0;% des cas.</translation>
    </message>
    <message>
        <source>He is fed by sea, and you have not the means to storm him.</source>
        <translation>Il est ravitaillé par mer, et vous n’avez pas les moyens de donner l’assaut.</translation>
    </message>
    <message>
        <source>The ships will feed you for as long as the walls stand.</source>
        <translation>Les navires vous nourriront tant que les murs tiendront.</translation>
    </message>
    <message>
        <source>fed by sea</source>
        <translation>ravitaillé par mer</translation>
    </message>
    <message>
        <source>{title}: it comes to nothing.</source>
        <translation>{title}&#xa0;: il n’en sera rien.</translation>
    </message>
    <message>
        <source>{general} has {points} of march this turn.</source>
        <translation>{general} a {points} de marche ce tour-ci.</translation>
    </message>
    <message>
        <source>the army is supplied</source>
        <translation>l’armée est ravitaillée</translation>
    </message>
    <message>
        <source>the army is not supplied</source>
        <translation>l’armée n’est pas ravitaillée</translation>
    </message>
    <message>
        <source>the army is in its own centre</source>
        <translation>l’armée est dans un centre à elle</translation>
    </message>
    <message>
        <source>the army is in the field</source>
        <translation>l’armée est en campagne</translation>
    </message>
    <message>
        <source>the army is in contact</source>
        <translation>l’armée est au contact</translation>
    </message>
    <message>
        <source>the army is not in contact</source>
        <translation>l’armée n’est pas au contact</translation>
    </message>
    <message>
        <source>the army is at a siege</source>
        <translation>l’armée est à un siège</translation>
    </message>
    <message>
        <source>it is winter</source>
        <translation>c’est l’hiver</translation>
    </message>
    <message>
        <source>it is summer</source>
        <translation>c’est l’été</translation>
    </message>
    <message>
        <source>the weather is bad</source>
        <translation>le temps est mauvais</translation>
    </message>
    <message>
        <source>the army has just won</source>
        <translation>l’armée vient de vaincre</translation>
    </message>
    <message>
        <source>the army has just lost</source>
        <translation>l’armée vient d’être battue</translation>
    </message>
    <message>
        <source>an opposing army is known</source>
        <translation>une armée adverse est connue</translation>
    </message>
    <message>
        <source>there are markers</source>
        <translation>il y a des marqueurs</translation>
    </message>
    <message>
        <source>the town is friendly</source>
        <translation>la ville est amie</translation>
    </message>
    <message>
        <source>the town is neutral</source>
        <translation>la ville est neutre</translation>
    </message>
    <message>
        <source>the town is hostile</source>
        <translation>la ville est hostile</translation>
    </message>
    <message>
        <source>the governor is venal</source>
        <translation>le gouverneur est vénal</translation>
    </message>
    <message>
        <source>the army is invading</source>
        <translation>l’armée envahit</translation>
    </message>
    <message>
        <source>the army is defending</source>
        <translation>l’armée défend</translation>
    </message>
    <message>
        <source>the army has horse</source>
        <translation>l’armée a de la cavalerie</translation>
    </message>
    <message>
        <source>the army has guns</source>
        <translation>l’armée a des canons</translation>
    </message>
    <message>
        <source>the army is by a river</source>
        <translation>l’armée est près d’une rivière</translation>
    </message>
    <message>
        <source>the army is in rough country</source>
        <translation>l’armée est en pays accidenté</translation>
    </message>
    <message>
        <source>the army has been long in the field</source>
        <translation>l’armée est en campagne depuis longtemps</translation>
    </message>
    <message>
        <source>the period has gunpowder</source>
        <translation>l’époque connaît la poudre</translation>
    </message>
    <message>
        <source>the period has no gunpowder</source>
        <translation>l’époque ignore la poudre</translation>
    </message>
    <message>
        <source>the army&apos;s men, %</source>
        <translation>hommes de l’armée, %</translation>
    </message>
    <message>
        <source>the foe&apos;s men, %</source>
        <translation>hommes de l’adversaire, %</translation>
    </message>
    <message>
        <source>the town&apos;s loyalty</source>
        <translation>loyauté de la ville</translation>
    </message>
    <message>
        <source>points of march</source>
        <translation>points de marche</translation>
    </message>
    <message>
        <source>your reports</source>
        <translation>vos rapports</translation>
    </message>
    <message>
        <source>markers in the nearest stack</source>
        <translation>marqueurs de la pile la plus proche</translation>
    </message>
    <message>
        <source>damage to the walls</source>
        <translation>dégâts aux murs</translation>
    </message>
    <message>
        <source>the town&apos;s garrison, %</source>
        <translation>garnison de la ville, %</translation>
    </message>
    <message>
        <source>the regiment&apos;s seasoning</source>
        <translation>expérience du régiment</translation>
    </message>
    <message>
        <source>the officer is wounded</source>
        <translation>l’officier est blessé</translation>
    </message>
    <message>
        <source>the town turns its coat</source>
        <translation>la ville change de camp</translation>
    </message>
    <message>
        <source>Whether it comes</source>
        <translation>Si cela arrive</translation>
    </message>
    <message>
        <source>The {march} march of {count} begins.</source>
        <translation>La {march} marche sur {count} commence.</translation>
    </message>
    <message>
        <source>You stand fast for the rest of the month.</source>
        <translation>Vous ne bougez plus du reste du mois.</translation>
    </message>
    <message>
        <source>They are too few to do much alone, and the main army is at {centre}.</source>
        <translation>Ils sont trop peu pour agir seuls, et le gros de l’armée est à {centre}.</translation>
    </message>
    <message>
        <source>Nothing more is worth doing this turn.</source>
        <translation>Il n’y a plus rien d’utile à faire ce tour-ci.</translation>
    </message>
    <message>
        <source>The wait is over: a host is within one march.</source>
        <translation>L’attente est finie&#xa0;: un ost est à une marche.</translation>
    </message>
    <message>
        <source>first</source>
        <translation>première</translation>
    </message>
    <message>
        <source>second</source>
        <translation>deuxième</translation>
    </message>
    <message>
        <source>third</source>
        <translation>troisième</translation>
    </message>
    <message>
        <source>fourth</source>
        <translation>quatrième</translation>
    </message>
    <message>
        <source>It can go no further this turn.</source>
        <translation>Cette force ne peut pas aller plus loin ce tour-ci.</translation>
    </message>
    <message>
        <source>That is too far for this turn.</source>
        <translation>C’est trop loin pour ce tour-ci.</translation>
    </message>
    <message>
        <source>traits</source>
        <translation>traits</translation>
    </message>
    <message>
        <source>share of pikes</source>
        <translation>part de piques</translation>
    </message>
    <message>
        <source>{general} buries his dead, and rests until the month ends.</source>
        <translation>{general} enterre ses morts, et se repose jusqu’à la fin du mois.</translation>
    </message>
    <message>
        <source>After its battle it rests until the month ends.</source>
        <translation>Après sa bataille, l’armée se repose jusqu’à la fin du mois.</translation>
    </message>
    <message>
        <source>Montrose, 1644-45</source>
        <translation>Montrose, 1644-45</translation>
    </message>
    <message>
        <source>Home with the plunder</source>
        <translation>On rentre avec le butin</translation>
    </message>
    <message>
        <source>The clansmen went home to stow their plunder, and {general} could not hold them.</source>
        <translation>Les hommes des clans rentrèrent mettre leur butin à l’abri, et {general} ne put les retenir.</translation>
    </message>
    <message>
        <source>MacColla brings the clans</source>
        <translation>MacColla amène les clans</translation>
    </message>
    <message>
        <source>{general} came back from the west with all Clan Donald, eager to be at the Campbells.</source>
        <translation>{general} revint de l’ouest avec tout le clan Donald, impatient de courir sus aux Campbell.</translation>
    </message>
    <message>
        <source>The Gordons declare</source>
        <translation>Les Gordon se déclarent</translation>
    </message>
    <message>
        <source>{general} broke with his uncle Argyll, and brought out the Gordons for the King.</source>
        <translation>{general} rompit avec son oncle Argyll, et souleva les Gordon pour le roi.</translation>
    </message>
    <message>
        <source>Veterans from England</source>
        <translation>Des vétérans d’Angleterre</translation>
    </message>
    <message>
        <source>{general} marched in from the army in England, with a committee to advise him.</source>
        <translation>{general} arriva de l’armée d’Angleterre, flanqué d’un comité chargé de le conseiller.</translation>
    </message>
    <message>
        <source>The plague</source>
        <translation>La peste</translation>
    </message>
    <message>
        <source>The plague raged in {town}, and the Estates fled from it.</source>
        <translation>La peste fit rage à {town}, et les États s’enfuirent.</translation>
    </message>
    <message>
        <source>Saxony, 1631-32</source>
        <translation>La Saxe, 1631-32</translation>
    </message>
    <message>
        <source>Tilly has burnt Magdeburg and broken into Saxony, and the Elector has turned to Sweden at last. Gustavus Adolphus is over the Elbe at Wittenberg. In Bohemia, Wallenstein waits to be asked.</source>
        <translation>Tilly a brûlé Magdebourg et envahi la Saxe, et l’Électeur s’est enfin tourné vers la Suède. Gustave-Adolphe a passé l’Elbe à Wittemberg. En Bohême, Wallenstein attend qu’on le prie.</translation>
    </message>
    <message>
        <source>The Elector&apos;s army</source>
        <translation>L’armée de l’Électeur</translation>
    </message>
    <message>
        <source>{general} brought the Saxon army to the muster, in new coats and feathers.</source>
        <translation>{general} amena l’armée saxonne à la montre, tout en habits neufs et en plumes.</translation>
    </message>
    <message>
        <source>Erfurt opens its gates</source>
        <translation>Erfurt ouvre ses portes</translation>
    </message>
    <message>
        <source>The Duke of Weimar stopped his coach in the gate of {town}, and his horse rode in behind it.</source>
        <translation>Le duc de Weimar arrêta son carrosse sous la porte, et ses cavaliers entrèrent derrière lui dans {town}.</translation>
    </message>
    <message>
        <source>The call of the Rhine</source>
        <translation>L’appel du Rhin</translation>
    </message>
    <message>
        <source>The princes of the Main and the Rhine begged for help, and {general} sent them part of the army.</source>
        <translation>Les princes du Main et du Rhin implorèrent du secours, et {general} leur envoya une partie de l’armée.</translation>
    </message>
    <message>
        <source>Wallenstein returns</source>
        <translation>Wallenstein revient</translation>
    </message>
    <message>
        <source>The Emperor had given {general} all that he asked, and a new army came over the mountains.</source>
        <translation>L’Empereur avait accordé à {general} tout ce qu’il demandait, et une nouvelle armée passa les monts.</translation>
    </message>
    <message>
        <source>Bernhard comes north</source>
        <translation>Bernard remonte au nord</translation>
    </message>
    <message>
        <source>{general} came over the Thuringian Forest by forced marches.</source>
        <translation>{general} traversa la forêt de Thuringe à marches forcées.</translation>
    </message>
    <message>
        <source>Yorkshire, 1643</source>
        <translation>Le Yorkshire, 1643</translation>
    </message>
    <message>
        <source>Newcastle holds York for the King, and the Queen is at sea with arms from Holland. The Fairfaxes are raising the cloth towns for Parliament, whose ships keep Hull fed.</source>
        <translation>Newcastle tient York pour le roi, et la reine est en mer avec des armes de Hollande. Les Fairfax soulèvent les villes drapières pour le Parlement, dont les navires ravitaillent Hull.</translation>
    </message>
    <message>
        <source>The Queen&apos;s convoy</source>
        <translation>Le convoi de la reine</translation>
    </message>
    <message>
        <source>The Queen landed at {town} with arms from Holland, and sheltered in a ditch while Parliament&apos;s ships fired on the quay.</source>
        <translation>La reine débarqua à {town} avec des armes de Hollande, et s’abrita dans un fossé pendant que les navires du Parlement canonnaient le quai.</translation>
    </message>
    <message>
        <source>Cholmley turns his coat</source>
        <translation>Cholmley change de camp</translation>
    </message>
    <message>
        <source>{governor} rode to York in disguise, kissed the Queen&apos;s hand, and declared {town} for the King.</source>
        <translation>{governor} se rendit à York déguisé, baisa la main de la reine, et déclara {town} pour le roi.</translation>
    </message>
    <message>
        <source>The clubmen rise</source>
        <translation>Les paysans se lèvent</translation>
    </message>
    <message>
        <source>The weavers about {town} came in to {general} with scythes and clubs.</source>
        <translation>Les tisserands, autour de {town}, rejoignirent {general} avec des faux et des gourdins.</translation>
    </message>
    <message>
        <source>The Queen goes south</source>
        <translation>La reine part pour le sud</translation>
    </message>
    <message>
        <source>The King sent for the Queen and her arms, and {general} had to find her an escort.</source>
        <translation>Le roi manda la reine et ses armes, et {general} dut lui trouver une escorte.</translation>
    </message>
    <message>
        <source>She came safe to Oxford, and the escort never came back.</source>
        <translation>Elle arriva sauve à Oxford, et l’escorte ne revint jamais.</translation>
    </message>
    <message>
        <source>Send a strong one</source>
        <translation>En donner une forte</translation>
    </message>
    <message>
        <source>Send a few troops</source>
        <translation>Donner quelques compagnies</translation>
    </message>
    <message>
        <source>She slipped through, and the army kept its men.</source>
        <translation>Elle passa sans encombre, et l’armée garda ses hommes.</translation>
    </message>
    <message>
        <source>She was stopped at the Trent, and whole regiments had to go after her.</source>
        <translation>Elle fut arrêtée sur la Trent, et des régiments entiers durent la rejoindre.</translation>
    </message>
    <message>
        <source>The Hothams&apos; plot</source>
        <translation>Le complot des Hotham</translation>
    </message>
    <message>
        <source>The mayor heard of the plot too late, and {governor} opened the gates of {town} to the King.</source>
        <translation>Le maire apprit le complot trop tard, et {governor} livra {town} au roi.</translation>
    </message>
    <message>
        <source>Help from over the Humber</source>
        <translation>Des secours d’outre-Humber</translation>
    </message>
    <message>
        <source>{general} landed at {town} with men and powder from the eastern counties.</source>
        <translation>{general} débarqua à {town} avec des hommes et de la poudre des comtés de l’est.</translation>
    </message>
    <message>
        <source>Montrose has raised the King&apos;s standard in Atholl, with MacColla&apos;s Irish and hardly a horse. The Covenanters hold all the great burghs, but their best regiments are in England.</source>
        <translation>Montrose a levé l’étendard du roi en Atholl, avec les Irlandais de MacColla et presque sans chevaux. Les covenantaires tiennent toutes les grandes villes, mais leurs meilleurs régiments sont en Angleterre.</translation>
    </message>
    <message>
        <source>{general} arrives at {place}, with {men} men.</source>
        <translation>{general} arrive à {place}, avec {men} hommes.</translation>
    </message>
    <message>
        <source>{title}: that has not happened this month, but it may yet.</source>
        <translation>{title}&#xa0;: cela n’est pas arrivé ce mois-ci, mais le peut encore.</translation>
    </message>
    <message>
        <source>{general} had not yet done with {place}.</source>
        <translation>{general} n’en avait pas fini avec {place}.</translation>
    </message>
    <message>
        <source>Spring has come, and the winter&apos;s reports are stale.</source>
        <translation>Le printemps est là, et les rapports de l’hiver sont périmés.</translation>
    </message>
    <message>
        <source>too few to man the walls</source>
        <translation>trop peu pour garnir les murs</translation>
    </message>
    <message>
        <source>men needed to man the walls</source>
        <translation>hommes qu’il faut pour garnir les murs</translation>
    </message>
    <message>
        <source>With such a place behind him, {general} could speak to the lesser towns in another tone.</source>
        <translation>Fort d’une telle place, {general} pouvait parler aux petites villes sur un autre ton.</translation>
    </message>
    <message>
        <source>A market town might have been spared, but such a place was a heavy loss to {general}.</source>
        <translation>On se fût passé d’un bourg, mais une telle place était une lourde perte pour {general}.</translation>
    </message>
    <message>
        <source>{general} fights for {own}, and {foe} for {enemy}.</source>
        <translation>Le parti de {general} est « {own} », et celui de {foe} « {enemy} ».</translation>
    </message>
    <message>
        <source>Move {move}, your bound. By die and commander, your corps have {pips}.</source>
        <translation>Tour {move}, votre séquence. Selon le dé et le commandant, vos corps ont {pips}.</translation>
    </message>
    <message>
        <source>Move {move}, the enemy&apos;s bound. By die and commander, his corps have {pips}.</source>
        <translation>Tour {move}, séquence ennemie. Selon le dé et le commandant, ses corps ont {pips}.</translation>
    </message>
</context>
<context>
    <name>scoutmaster::ArmyBox</name>
    <message>
        <source>Your army</source>
        <translation>Votre armée</translation>
    </message>
    <message>
        <source>The enemy</source>
        <translation>L’ennemi</translation>
    </message>
    <message>
        <source>Chosen on the day</source>
        <translation>Choisi le jour même</translation>
    </message>
    <message>
        <source>General</source>
        <translation>Général</translation>
    </message>
    <message>
        <source>Strategic ability</source>
        <translation>Valeur stratégique</translation>
    </message>
    <message>
        <source>Plan of battle</source>
        <translation>Plan de bataille</translation>
    </message>
    <message>
        <source>Its commander (optional)</source>
        <translation>Son commandant (facultatif)</translation>
    </message>
</context>
<context>
    <name>scoutmaster::AtlasDialog</name>
    <message>
        <source>A real place</source>
        <translation>Un lieu réel</translation>
    </message>
    <message>
        <source>The atlas</source>
        <translation>L’atlas</translation>
    </message>
    <message>
        <source>The campaign</source>
        <translation>La campagne</translation>
    </message>
    <message>
        <source>km</source>
        <translation>km</translation>
    </message>
    <message>
        <source>Hexes</source>
        <translation>Hexagones</translation>
    </message>
    <message>
        <source>Boxes</source>
        <translation>Cases</translation>
    </message>
    <message>
        <source>P&amp;lace</source>
        <translation>&amp;Lieu</translation>
    </message>
    <message>
        <source>&amp;Across</source>
        <translation>La&amp;rgeur</translation>
    </message>
    <message>
        <source>&amp;Map</source>
        <translation>&amp;Carte</translation>
    </message>
    <message>
        <source>&amp;Year</source>
        <translation>&amp;Année</translation>
    </message>
    <message>
        <source>&amp;Period</source>
        <translation>É&amp;poque</translation>
    </message>
    <message>
        <source>Change sides</source>
        <translation>Changer de camp</translation>
    </message>
    <message>
        <source>Your own rosters…</source>
        <translation>Listes d’armée…</translation>
    </message>
    <message>
        <source>Begin the campaign</source>
        <translation>Commencer la campagne</translation>
    </message>
    <message>
        <source>Open in the editor</source>
        <translation>Ouvrir dans l’éditeur</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Your own rosters</source>
        <translation>Vos listes d’armée</translation>
    </message>
    <message>
        <source>Your army</source>
        <translation>Votre armée</translation>
    </message>
    <message>
        <source>The enemy&apos;s first host</source>
        <translation>Le premier ost ennemi</translation>
    </message>
    <message>
        <source>An empty roster leaves that side to the period. The trial games decide how many men the enemy has.</source>
        <translation>Une liste vide laisse ce camp à l’époque. Les parties d’essai décident de l’effectif de l’ennemi.</translation>
    </message>
    <message>
        <source>Type a region or a town and press Enter, or drag a frame over the atlas.</source>
        <translation>Tapez une région ou une ville et appuyez sur Entrée, ou tracez un cadre sur l’atlas.</translation>
    </message>
    <message>
        <source>Your men: %1. Months: %2. Victory points to win: %3.</source>
        <translation>Vos hommes&#xa0;: %1. Mois&#xa0;: %2. Points de victoire pour gagner&#xa0;: %3.</translation>
    </message>
    <message>
        <source>The wheel zooms the atlas, and the right button moves it.</source>
        <translation>La molette agrandit l’atlas, et le bouton droit le déplace.</translation>
    </message>
    <message>
        <source>You are blue. Click a town to change its side, or draw the frontier, or a loop round your own towns.</source>
        <translation>Vous êtes en bleu. Cliquez sur une ville pour la changer de camp, ou tracez la frontière, ou entourez vos villes.</translation>
    </message>
    <message>
        <source>It will open when the trial games have set its terms.</source>
        <translation>Elle s’ouvrira quand les parties d’essai en auront fixé les conditions.</translation>
    </message>
    <message>
        <source>The &amp;sea</source>
        <translation>La &amp;mer</translation>
    </message>
    <message>
        <source>Making it a fair fight: %p%</source>
        <translation>Équilibrage des chances&#xa0;: %p&#xa0;%</translation>
    </message>
</context>
<context>
    <name>scoutmaster::AtlasView</name>
    <message>
        <source>The atlas</source>
        <translation>L’atlas</translation>
    </message>
</context>
<context>
    <name>scoutmaster::BattleHand</name>
    <message>
        <source>Deploy on free ground within %1 UD of your edge, or on a hill or in cover in your own row.</source>
        <translation>Déployez sur un terrain libre à %1 UD au plus de votre bord, ou sur une colline ou à couvert dans votre rangée.</translation>
    </message>
    <message>
        <source>They will set off when they can.</source>
        <translation>Ils partiront dès qu’ils le pourront.</translation>
    </message>
</context>
<context>
    <name>scoutmaster::BattleMargin</name>
    <message>
        <source>State of the armies</source>
        <translation>État des armées</translation>
    </message>
</context>
<context>
    <name>scoutmaster::BattlePanel</name>
    <message>
        <source>&amp;Line</source>
        <translation>&amp;Ligne</translation>
    </message>
    <message>
        <source>&amp;Regiment</source>
        <translation>&amp;Régiment</translation>
    </message>
    <message>
        <source>Fire</source>
        <translation>Tirer</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>Recharger</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Passer</translation>
    </message>
    <message>
        <source>Rally (%1+)</source>
        <translation>Rallier (%1+)</translation>
    </message>
    <message>
        <source>A drag takes one regiment. Shift-click another to add it and all between.</source>
        <translation>Un glissement prend un régiment. Maj-clic sur un autre l’ajoute, avec tous ceux entre eux.</translation>
    </message>
    <message>
        <source>A drag takes all who stand shoulder to shoulder. A double click does too.</source>
        <translation>Un glissement prend tous ceux qui sont coude à coude. Un double clic aussi.</translation>
    </message>
    <message>
        <source>Wheel left</source>
        <translation>À gauche</translation>
    </message>
    <message>
        <source>Wheel right</source>
        <translation>À droite</translation>
    </message>
    <message>
        <source>About</source>
        <translation>Demi-tour</translation>
    </message>
    <message>
        <source>In place of its move. On this roll or more, every base gets a point of cohesion back.</source>
        <translation>À la place de son mouvement. Sur ce jet ou plus, chaque socle regagne un point de cohésion.</translation>
    </message>
    <message>
        <source>He rides to this base. He steadies its regiment, and holds horse back from a pursuit.</source>
        <translation>Il rejoint ce socle. Il affermit son régiment, et retient les cavaliers de poursuivre.</translation>
    </message>
    <message>
        <source>Formation</source>
        <translation>Formation</translation>
    </message>
    <message>
        <source>Corps</source>
        <translation>Corps</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Rejouer</translation>
    </message>
    <message>
        <source>Earlier</source>
        <translation>Avant</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>Après</translation>
    </message>
    <message>
        <source>The end</source>
        <translation>La fin</translation>
    </message>
    <message>
        <source>As drawn up</source>
        <translation>L’ordre de bataille</translation>
    </message>
    <message>
        <source>After move %1</source>
        <translation>Après le tour %1</translation>
    </message>
    <message>
        <source>General here</source>
        <translation>Général ici</translation>
    </message>
    <message>
        <source>Commander here</source>
        <translation>Chef ici</translation>
    </message>
    <message>
        <source>Halt</source>
        <translation>Halte</translation>
    </message>
    <message>
        <source>&amp;Wing</source>
        <translation>A&amp;ile</translation>
    </message>
    <message>
        <source>A drag gives a goal to a whole corps, but for its heavy guns.</source>
        <translation>Un glissement donne un but à tout un corps, sauf à ses canons lourds.</translation>
    </message>
    <message>
        <source>&amp;Army</source>
        <translation>Ar&amp;mée</translation>
    </message>
    <message>
        <source>A drag gives a goal to the whole army, but for its heavy guns.</source>
        <translation>Un glissement donne un but à toute l’armée, sauf à ses canons lourds.</translation>
    </message>
    <message>
        <source>They give up their goal. The key is H.</source>
        <translation>Ils renoncent à leur but. La touche est H.</translation>
    </message>
    <message>
        <source>Rally</source>
        <translation>Rallier</translation>
    </message>
</context>
<context>
    <name>scoutmaster::BattleSetupDialog</name>
    <message>
        <source>To the field</source>
        <translation>Au combat</translation>
    </message>
    <message>
        <source>A battle</source>
        <translation>Une bataille</translation>
    </message>
    <message>
        <source>The battle of</source>
        <translation>La bataille de</translation>
    </message>
    <message>
        <source>Dice furnish a field in</source>
        <translation>Terrain tiré aux dés</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Your army</source>
        <translation>Votre armée</translation>
    </message>
    <message>
        <source>The enemy</source>
        <translation>L’ennemi</translation>
    </message>
    <message>
        <source>Lose the changes</source>
        <translation>Perdre les modifications</translation>
    </message>
    <message>
        <source>Left to the dice</source>
        <translation>Au gré des dés</translation>
    </message>
    <message>
        <source>The attacker</source>
        <translation>L’attaquant</translation>
    </message>
    <message>
        <source>Armies</source>
        <translation>Armées</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>Terrain</translation>
    </message>
    <message>
        <source>What a drag does</source>
        <translation>Ce que fait un glissement</translation>
    </message>
    <message>
        <source>Regiments</source>
        <translation>Régiments</translation>
    </message>
    <message>
        <source>Drag to draw ground, or to move a regiment. A right click removes ground, or turns a regiment.</source>
        <translation>Glissez pour tracer du terrain ou déplacer un régiment. Un clic droit ôte le terrain ou tourne le régiment.</translation>
    </message>
    <message>
        <source>Width in UD</source>
        <translation>Largeur en UD</translation>
    </message>
    <message>
        <source>Clear, and leave it to the dice</source>
        <translation>Effacer et laisser faire les dés</translation>
    </message>
    <message>
        <source>Remove all the ground, and the places of the regiments?</source>
        <translation>Ôter tout le terrain et les places des régiments&#xa0;?</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Retirer</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Histoire</translation>
    </message>
    <message>
        <source>Scenarios (*.toml)</source>
        <translation>Scénarios (*.toml)</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Ouvrir…</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Enregistrer…</translation>
    </message>
    <message>
        <source>Try it</source>
        <translation>Tester</translation>
    </message>
    <message>
        <source>The ground and the regiments need a width of %1.</source>
        <translation>Le terrain et les régiments exigent une largeur de %1.</translation>
    </message>
    <message>
        <source>%1 is not a single battle.</source>
        <translation>%1 n’est pas une bataille isolée.</translation>
    </message>
    <message>
        <source>Lose your changes to this battle?</source>
        <translation>Perdre vos modifications de cette bataille&#xa0;?</translation>
    </message>
    <message>
        <source>The officers are fighting it…</source>
        <translation>Les officiers la livrent…</translation>
    </message>
    <message>
        <source>Of %1 battles your officers won %2, drew %3 and lost %4.</source>
        <translation>Sur %1 batailles, vos officiers en ont gagné %2, %3 sont indécises et %4 perdues.</translation>
    </message>
    <message>
        <source>The field is as drawn: no dice will add to it.</source>
        <translation>Le terrain reste tel que dessiné&#xa0;: les dés n’y ajoutent rien.</translation>
    </message>
</context>
<context>
    <name>scoutmaster::BattleView</name>
    <message>
        <source>Battlefield</source>
        <translation>Champ de bataille</translation>
    </message>
    <message>
        <source>N selects the next troops. The arrow keys choose where they go, and Space sends them.</source>
        <translation>N sélectionne les troupes suivantes. Les flèches choisissent leur destination, et Espace les y envoie.</translation>
    </message>
</context>
<context>
    <name>scoutmaster::BlanksDialog</name>
    <message>
        <source>The result from your table</source>
        <translation>Le résultat de votre table</translation>
    </message>
    <message>
        <source>How it ended</source>
        <translation>L’issue</translation>
    </message>
    <message>
        <source>How did it end?</source>
        <translation>Quelle a été l’issue&#xa0;?</translation>
    </message>
    <message>
        <source>Your men lost</source>
        <translation>Vos hommes perdus</translation>
    </message>
    <message>
        <source>The enemy&apos;s men lost</source>
        <translation>Hommes perdus par l’ennemi</translation>
    </message>
    <message>
        <source> of %1</source>
        <translation> sur %1</translation>
    </message>
    <message>
        <source>Enter the result</source>
        <translation>Saisir le résultat</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Close the form, and lose the figures that you have typed?</source>
        <translation>Fermer le formulaire, et perdre les chiffres que vous avez saisis&#xa0;?</translation>
    </message>
    <message>
        <source>Lose the changes</source>
        <translation>Perdre les modifications</translation>
    </message>
    <message>
        <source>Roll for the pursuit, and add its losses to these</source>
        <translation>Lancer la poursuite et ajouter ses pertes à celles-ci</translation>
    </message>
    <message>
        <source>In all %1 men of %2 (%3)</source>
        <translation>En tout %1 hommes sur %2 (%3)</translation>
    </message>
    <message>
        <source>Yes, enter it</source>
        <translation>Oui, l’inscrire</translation>
    </message>
    <message>
        <source>The result from your table, as %1 would tell it</source>
        <translation>Le résultat de votre table, vu par %1</translation>
    </message>
    <message>
        <source>Men lost by %1</source>
        <translation>Hommes perdus par %1</translation>
    </message>
    <message>
        <source>The form lists both armies, with the regiments that were on the march. Is the battle over?</source>
        <translation>Le formulaire détaille les deux armées, y compris les régiments qui étaient en marche. La bataille est-elle finie&#xa0;?</translation>
    </message>
    <message>
        <source>It is over</source>
        <translation>Elle est finie</translation>
    </message>
</context>
<context>
    <name>scoutmaster::BriefingBanner</name>
    <message>
        <source>The campaign&apos;s briefing</source>
        <translation>Le briefing de la campagne</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
</context>
<context>
    <name>scoutmaster::CampaignPage</name>
    <message>
        <source>The campaign</source>
        <translation>La campagne</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>Description</translation>
    </message>
    <message>
        <source>Calendar</source>
        <translation>Calendrier</translation>
    </message>
    <message>
        <source>First month</source>
        <translation>Premier mois</translation>
    </message>
    <message>
        <source>Year</source>
        <translation>Année</translation>
    </message>
    <message>
        <source>Months</source>
        <translation>Mois</translation>
    </message>
    <message>
        <source>It ends with %1.</source>
        <translation>Dernier mois&#xa0;: %1.</translation>
    </message>
    <message>
        <source>New markers a month</source>
        <translation>Nouveaux marqueurs par mois</translation>
    </message>
    <message>
        <source>First host by month</source>
        <translation>Premier ost d’ici le mois</translation>
    </message>
    <message>
        <source>If you have found no host by %1, one shows itself.</source>
        <translation>Si vous n’avez trouvé aucun ost à cette date (%1), il s’en montre un.</translation>
    </message>
    <message>
        <source>Victory</source>
        <translation>Victoire</translation>
    </message>
    <message>
        <source>Points to win</source>
        <translation>Points pour gagner</translation>
    </message>
    <message>
        <source>Points to draw</source>
        <translation>Points pour le nul</translation>
    </message>
    <message>
        <source>Centres give the points. You start with %1 of the %2 in reach. Destroying every host wins too.</source>
        <translation>Les centres donnent les points. Vous commencez avec %1 sur un maximum de %2. Détruire tous les osts donne aussi la victoire.</translation>
    </message>
    <message>
        <source>Draw by holding on, win by gaining a point</source>
        <translation>Nul en tenant, victoire avec un point de plus</translation>
    </message>
    <message>
        <source>House rules</source>
        <translation>Règles maison</translation>
    </message>
    <message>
        <source>It is played with the standard tables.</source>
        <translation>Elle se joue avec les tables standard.</translation>
    </message>
    <message>
        <source>It has changed tables of its own, which every game of it begins with.</source>
        <translation>Elle a ses propres tables modifiées, avec lesquelles commence chaque partie.</translation>
    </message>
    <message>
        <source>Read or change the tables…</source>
        <translation>Lire ou modifier les tables…</translation>
    </message>
    <message>
        <source>You are the</source>
        <translation>Vous êtes</translation>
    </message>
    <message>
        <source>Objectives on the map: %1. Holding all of them at the end wins, and all but one draws.</source>
        <translation>Objectifs sur la carte&#xa0;: %1. Les tenir tous à la fin donne la victoire, et tous sauf un le nul.</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>Époque</translation>
    </message>
    <message>
        <source>Copy and change it…</source>
        <translation>La copier et la modifier…</translation>
    </message>
    <message>
        <source>Officers&apos; names, one to a line</source>
        <translation>Noms des officiers, un par ligne</translation>
    </message>
    <message>
        <source>Names for your officers…</source>
        <translation>Noms de vos officiers…</translation>
    </message>
    <message>
        <source>Names for his officers…</source>
        <translation>Noms de ses officiers…</translation>
    </message>
    <message>
        <source>A second general&apos;s points to win</source>
        <translation>Points requis d’un second général</translation>
    </message>
    <message>
        <source>With 0, a friend or the staff who takes the enemy&apos;s side wins whenever you lose.</source>
        <translation>Avec 0, l’ami ou l’état-major qui prend le camp ennemi gagne chaque fois que vous perdez.</translation>
    </message>
    <message>
        <source>He must hold centres worth so much. If both sides reach their mark, or neither does, it is a draw.</source>
        <translation>Il doit tenir des centres de cette valeur. Si les deux camps atteignent leur but, ou aucun, la partie est nulle.</translation>
    </message>
    <message>
        <source>A step, in km</source>
        <translation>Un pas, en km</translation>
    </message>
    <message>
        <source>No scale</source>
        <translation>Sans échelle</translation>
    </message>
    <message>
        <source>Marches a month</source>
        <translation>Marches par mois</translation>
    </message>
    <message>
        <source>Real armies came nearer to %1.</source>
        <translation>Les vraies armées étaient plus près de %1.</translation>
    </message>
    <message>
        <source>The enemy&apos;s pace, and the sea</source>
        <translation>Le rythme de l’ennemi, et la mer</translation>
    </message>
    <message>
        <source>The sea</source>
        <translation>La mer</translation>
    </message>
</context>
<context>
    <name>scoutmaster::CorrectionDialog</name>
    <message>
        <source>Correct %1</source>
        <translation>Corriger %1</translation>
    </message>
    <message>
        <source>Possible enemy</source>
        <translation>Ennemi possible</translation>
    </message>
    <message>
        <source>Markers</source>
        <translation>Marqueurs</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Correct</source>
        <translation>Corriger</translation>
    </message>
    <message>
        <source>Each figure that you change gets a line in the journal, and can be undone.</source>
        <translation>Chaque chiffre modifié est inscrit au journal, et la modification peut être annulée.</translation>
    </message>
    <message>
        <source>Loyalty</source>
        <translation>Loyauté</translation>
    </message>
    <message>
        <source>Held as</source>
        <translation>Camp</translation>
    </message>
    <message>
        <source>The host of %1</source>
        <translation>L’ost de %1</translation>
    </message>
    <message>
        <source>Men on paper (rescales the reports)</source>
        <translation>Hommes sur le papier (ajuste les rapports)</translation>
    </message>
    <message>
        <source>A new batch</source>
        <translation>Nouveau lot</translation>
    </message>
    <message>
        <source>Batch %1</source>
        <translation>Lot %1</translation>
    </message>
    <message>
        <source>%1: reports</source>
        <translation>%1&#xa0;: rapports</translation>
    </message>
    <message>
        <source>%1: men</source>
        <translation>%1&#xa0;: hommes</translation>
    </message>
    <message>
        <source>reports: </source>
        <translation>rapports&#xa0;: </translation>
    </message>
    <message>
        <source>men: </source>
        <translation>hommes&#xa0;: </translation>
    </message>
    <message>
        <source>Not all was corrected</source>
        <translation>Tout n’a pas été corrigé</translation>
    </message>
</context>
<context>
    <name>scoutmaster::CouncilPanel</name>
    <message>
        <source>Council of war</source>
        <translation>Conseil de guerre</translation>
    </message>
    <message>
        <source>Plays each option out many times by the real rules, from what you know and with dice of its own.
A manoeuvre is kept to until a battle, the end of the contact or the end of next month. Your staff skirmish, and your officers fight.</source>
        <translation>Joue chaque option de nombreuses fois selon les vraies règles, d’après ce que vous savez et avec ses propres dés.
Une manœuvre est maintenue jusqu’à une bataille, la fin du contact ou la fin du mois suivant. Votre état-major escarmouche, et vos officiers combattent.</translation>
    </message>
    <message>
        <source>The true chance lies within the ± points 19 times in 20.</source>
        <translation>La vraie probabilité est dans la marge de ± points 19 fois sur 20.</translation>
    </message>
    <message>
        <source>The chance of winning, if there is a battle.</source>
        <translation>Les chances de vaincre, s’il y a bataille.</translation>
    </message>
    <message>
        <source>Sitting…</source>
        <translation>En séance…</translation>
    </message>
    <message>
        <source>Victory if you fight now: %1. If you wait a month: %2.</source>
        <translation>Victoire en combattant maintenant&#xa0;: %1. En attendant un mois&#xa0;: %2.</translation>
    </message>
    <message>
        <source>The chance that the place is yours by the end of next month, if you do this now and then follow your staff.</source>
        <translation>La chance que la place soit à vous d’ici la fin du mois prochain, si vous faites cela puis suivez votre état-major.</translation>
    </message>
    <message>
        <source>Weeks to take</source>
        <translation>Semaines</translation>
    </message>
    <message>
        <source>Battle by %1</source>
        <translation>Bataille d’ici %1</translation>
    </message>
    <message>
        <source>The chance of a battle by the end of next month, if you keep to this choice.</source>
        <translation>Les chances d’une bataille d’ici la fin du mois prochain, si vous vous en tenez à ce choix.</translation>
    </message>
    <message>
        <source>Taken by %1</source>
        <translation>Prise d’ici %1</translation>
    </message>
    <message>
        <source>You win it</source>
        <translation>Vous gagnez</translation>
    </message>
    <message>
        <source>%1 trials each</source>
        <translation>%1 essais chacun</translation>
    </message>
    <message>
        <source>Men lost in all</source>
        <translation>Pertes en tout</translation>
    </message>
    <message>
        <source>The men that you lose from every cause until the trial ends, on average.</source>
        <translation>Les hommes que vous perdez, toutes causes confondues, jusqu’à la fin de l’essai, en moyenne.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
</context>
<context>
    <name>scoutmaster::CountryDialog</name>
    <message>
        <source>Begin the campaign</source>
        <translation>Commencer la campagne</translation>
    </message>
    <message>
        <source>A new country</source>
        <translation>Un nouveau pays</translation>
    </message>
    <message>
        <source>A number, or a shared name</source>
        <translation>Un nombre, ou un nom partagé</translation>
    </message>
    <message>
        <source>Small</source>
        <translation>Petit</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Moyen</translation>
    </message>
    <message>
        <source>Large</source>
        <translation>Grand</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Facile</translation>
    </message>
    <message>
        <source>Middle</source>
        <translation>Moyenne</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Difficile</translation>
    </message>
    <message>
        <source>The name to share</source>
        <translation>Le nom à partager</translation>
    </message>
    <message>
        <source>Map of the country</source>
        <translation>Carte du pays</translation>
    </message>
    <message>
        <source>&amp;Seed</source>
        <translation>&amp;Graine</translation>
    </message>
    <message>
        <source>Si&amp;ze</source>
        <translation>&amp;Taille</translation>
    </message>
    <message>
        <source>&amp;Difficulty</source>
        <translation>&amp;Difficulté</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copier</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Another country</source>
        <translation>Un autre pays</translation>
    </message>
    <message>
        <source>Give your readers this name, and they can play the same campaign.</source>
        <translation>Donnez ce nom à vos lecteurs, et ils pourront jouer la même campagne.</translation>
    </message>
    <message>
        <source>Your men: %1. Months: %2. Victory points to win: %3.</source>
        <translation>Vos hommes&#xa0;: %1. Mois&#xa0;: %2. Points de victoire pour gagner&#xa0;: %3.</translation>
    </message>
    <message>
        <source>&amp;You are the</source>
        <translation>&amp;Vous êtes</translation>
    </message>
    <message>
        <source>Your men: %1. Months: %2. Objectives: %3.</source>
        <translation>Vos hommes&#xa0;: %1. Mois&#xa0;: %2. Objectifs&#xa0;: %3.</translation>
    </message>
    <message>
        <source>&amp;Period</source>
        <translation>&amp;Époque</translation>
    </message>
</context>
<context>
    <name>scoutmaster::Curtain</name>
    <message>
        <source>The curtain</source>
        <translation>Le rideau</translation>
    </message>
    <message>
        <source>%1&apos;s turn</source>
        <translation>Au tour de %1</translation>
    </message>
    <message>
        <source>%1 draws up his army</source>
        <translation>%1 range son armée</translation>
    </message>
    <message>
        <source>Move %1 of %2: %3&apos;s bound</source>
        <translation>Tour %1 sur %2 : séquence de %3</translation>
    </message>
    <message>
        <source>%1 should look away now.</source>
        <translation>%1 doit maintenant détourner les yeux.</translation>
    </message>
    <message>
        <source>I am %1: open the curtain</source>
        <translation>Je suis %1 : ouvrir le rideau</translation>
    </message>
    <message>
        <source>It waits on your table. Each of you prints his own briefing, while the other looks away.</source>
        <translation>Elle attend sur votre table. Chacun imprime son propre briefing, pendant que l’autre détourne les yeux.</translation>
    </message>
    <message>
        <source>%1&apos;s briefing…</source>
        <translation>Briefing de %1…</translation>
    </message>
    <message>
        <source>My table…</source>
        <translation>Ma table…</translation>
    </message>
    <message>
        <source>Enter the result…</source>
        <translation>Saisir le résultat…</translation>
    </message>
    <message>
        <source>%1 has won the battle.</source>
        <translation>%1 a gagné la bataille.</translation>
    </message>
    <message>
        <source>The battle is drawn.</source>
        <translation>La bataille est indécise.</translation>
    </message>
</context>
<context>
    <name>scoutmaster::DiaryDialog</name>
    <message>
        <source>The diary</source>
        <translation>Le journal</translation>
    </message>
    <message>
        <source>Month</source>
        <translation>Mois</translation>
    </message>
    <message>
        <source>Type over any paragraph. Your version is kept with the game.</source>
        <translation>Récrivez n’importe quel paragraphe. Votre version est gardée avec la partie.</translation>
    </message>
    <message>
        <source>Save as a web site…</source>
        <translation>Enregistrer en site web…</translation>
    </message>
    <message>
        <source>Print or save the diary…</source>
        <translation>Imprimer ou enregistrer la chronique…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Anything of your own</source>
        <translation>Vos propres lignes</translation>
    </message>
    <message>
        <source>Your own account of the battle</source>
        <translation>Votre propre récit de la bataille</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Rétablir</translation>
    </message>
    <message>
        <source>Caption</source>
        <translation>Légende</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Retirer</translation>
    </message>
    <message>
        <source>Add a photograph…</source>
        <translation>Ajouter une photo…</translation>
    </message>
    <message>
        <source>Pictures (*.png *.jpg *.jpeg *.tif *.tiff *.webp)</source>
        <translation>Images (*.png *.jpg *.jpeg *.tif *.tiff *.webp)</translation>
    </message>
    <message>
        <source>A diary holds %1 photographs at most.</source>
        <translation>Un journal contient au plus %1 photos.</translation>
    </message>
    <message>
        <source>Writing the file…</source>
        <translation>Écriture du fichier…</translation>
    </message>
    <message>
        <source>Where to put the folder “%1”</source>
        <translation>Où placer le dossier «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>%1 holds files that are not a site of Scoutmaster&apos;s. Choose another folder.</source>
        <translation>%1 contient des fichiers qui ne sont pas un site de Scoutmaster. Choisissez un autre dossier.</translation>
    </message>
    <message>
        <source>There is already a site in “%1”.</source>
        <translation>Il y a déjà un site dans «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Renew it</source>
        <translation>Le renouveler</translation>
    </message>
</context>
<context>
    <name>scoutmaster::DiceEntry</name>
    <message>
        <source>The faces that you rolled</source>
        <translation>Les faces obtenues</translation>
    </message>
    <message>
        <source>Your dice, or blank to have them rolled</source>
        <translation>Vos dés, ou rien pour les faire lancer</translation>
    </message>
    <message>
        <source>%1D%2 cannot show that. Give one face for each die, %1 in all, from 1 to %2.</source>
        <translation>Résultat impossible avec %1D%2. Donnez une face par dé, %1 en tout, de 1 à %2.</translation>
    </message>
    <message>
        <source>Roll</source>
        <translation>Lancer</translation>
    </message>
</context>
<context>
    <name>scoutmaster::EditorView</name>
    <message>
        <source>The map being edited</source>
        <translation>La carte en cours d’édition</translation>
    </message>
    <message>
        <source>The arrow keys move a pointer, and drag while Shift is held. Space clicks, and Delete rubs out.</source>
        <translation>Les flèches déplacent un pointeur, et font glisser si Maj est enfoncée. Espace clique, et Suppr efface.</translation>
    </message>
    <message>
        <source>entry</source>
        <translation>entrée</translation>
    </message>
</context>
<context>
    <name>scoutmaster::EntryView</name>
    <message>
        <source>What has just happened</source>
        <translation>Ce qui vient de se passer</translation>
    </message>
</context>
<context>
    <name>scoutmaster::EventsPage</name>
    <message>
        <source>Needs, on 1D6</source>
        <translation>À obtenir sur 1D6</translation>
    </message>
    <message>
        <source>No roll</source>
        <translation>Sans jet</translation>
    </message>
    <message>
        <source>Fresh Foot</source>
        <translation>Infanterie fraîche</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>Événements</translation>
    </message>
    <message>
        <source>Choices</source>
        <translation>Choix</translation>
    </message>
    <message>
        <source>An event comes on a date, or by the draw of a card. It may bring an army, turn a town&apos;s coat, or put a choice.</source>
        <translation>Un événement arrive à une date, ou par le tirage d’une carte. Il peut amener une armée, faire changer une ville de camp, ou proposer un choix.</translation>
    </message>
    <message>
        <source>What it asks</source>
        <translation>Ce qu’il demande</translation>
    </message>
    <message>
        <source>The army that it brings</source>
        <translation>L’armée qu’il amène</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Ajouter</translation>
    </message>
    <message>
        <source>Add an army</source>
        <translation>Ajouter une armée</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Retirer</translation>
    </message>
    <message>
        <source>Draw the usual events too</source>
        <translation>Tirer aussi les événements habituels</translation>
    </message>
    <message>
        <source>Reinforcements</source>
        <translation>Renforts</translation>
    </message>
    <message>
        <source>Event %1</source>
        <translation>Événement %1</translation>
    </message>
    <message>
        <source>{general} came in with fresh troops.</source>
        <translation>{general} arriva avec des troupes fraîches.</translation>
    </message>
    <message>
        <source>News came to {general}.</source>
        <translation>{general} reçut des nouvelles.</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titre</translation>
    </message>
    <message>
        <source>It befalls</source>
        <translation>Il touche</translation>
    </message>
    <message>
        <source>Your side</source>
        <translation>Votre camp</translation>
    </message>
    <message>
        <source>The enemy</source>
        <translation>L’ennemi</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Lieu</translation>
    </message>
    <message>
        <source>Wherever the army is</source>
        <translation>Là où est l’armée</translation>
    </message>
    <message>
        <source>Month</source>
        <translation>Mois</translation>
    </message>
    <message>
        <source>Any: it is a card</source>
        <translation>Tous&#xa0;: c’est une carte</translation>
    </message>
    <message>
        <source>Year</source>
        <translation>Année</translation>
    </message>
    <message>
        <source>The first</source>
        <translation>La première</translation>
    </message>
    <message>
        <source>Months to try</source>
        <translation>Mois d’essai</translation>
    </message>
    <message>
        <source>From the year</source>
        <translation>À partir de l’an</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>Sans limite</translation>
    </message>
    <message>
        <source>To the year</source>
        <translation>Jusqu’à l’an</translation>
    </message>
    <message>
        <source>It is shuffled into the deck.</source>
        <translation>Il est mêlé au paquet.</translation>
    </message>
    <message>
        <source>Cards are drawn only with the chapter of the story.</source>
        <translation>On ne tire de cartes qu’avec le chapitre du récit.</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Texte</translation>
    </message>
    <message>
        <source>Write in the past tense. Any text may name {general}, {foe}, {town}, {governor}, {regiment} and {officer}.</source>
        <translation>Écrivez au passé. Tout texte peut nommer {general}, {foe}, {town}, {governor}, {regiment} et {officer}.</translation>
    </message>
    <message>
        <source>Only if</source>
        <translation>Seulement si</translation>
    </message>
    <message>
        <source>No conditions</source>
        <translation>Sans conditions</translation>
    </message>
    <message>
        <source>Effects</source>
        <translation>Effets</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Aucun</translation>
    </message>
    <message>
        <source>The town goes</source>
        <translation>La ville passe</translation>
    </message>
    <message>
        <source>To this side</source>
        <translation>À ce camp</translation>
    </message>
    <message>
        <source>To the other</source>
        <translation>À l’autre</translation>
    </message>
    <message>
        <source>Choice %1</source>
        <translation>Choix %1</translation>
    </message>
    <message>
        <source>So it was done.</source>
        <translation>Ainsi fut fait.</translation>
    </message>
    <message>
        <source>It miscarried.</source>
        <translation>L’affaire échoua.</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Libellé</translation>
    </message>
    <message>
        <source>If it is won</source>
        <translation>En cas de succès</translation>
    </message>
    <message>
        <source>If it is lost</source>
        <translation>En cas d’échec</translation>
    </message>
    <message>
        <source>An army comes on at its place</source>
        <translation>Une armée entre en jeu à ce lieu</translation>
    </message>
    <message>
        <source>It cannot come while the other side holds that place.</source>
        <translation>Elle ne peut venir tant que l’autre camp tient ce lieu.</translation>
    </message>
</context>
<context>
    <name>scoutmaster::FieldCanvas</name>
    <message>
        <source>Battlefield</source>
        <translation>Champ de bataille</translation>
    </message>
</context>
<context>
    <name>scoutmaster::ForcePanel</name>
    <message>
        <source>Selected force</source>
        <translation>Force sélectionnée</translation>
    </message>
    <message>
        <source>Roster</source>
        <translation>Liste d’armée</translation>
    </message>
    <message>
        <source>Regiment</source>
        <translation>Régiment</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Type</translation>
    </message>
    <message>
        <source>Men</source>
        <translation>Hommes</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Perdue</translation>
    </message>
    <message>
        <source>Behind walls.</source>
        <translation>Derrière des murs.</translation>
    </message>
    <message>
        <source>In contact.</source>
        <translation>Au contact.</translation>
    </message>
    <message>
        <source>Halted.</source>
        <translation>À l’arrêt.</translation>
    </message>
    <message>
        <source>%1 left.</source>
        <translation>Reste&#xa0;: %1.</translation>
    </message>
    <message>
        <source>%1 men at %2 (ability %3).</source>
        <translation>%1 hommes à %2 (valeur %3).</translation>
    </message>
</context>
<context>
    <name>scoutmaster::ForcesPage</name>
    <message>
        <source>Your armies</source>
        <translation>Vos armées</translation>
    </message>
    <message>
        <source>The enemy&apos;s hosts</source>
        <translation>Les osts ennemis</translation>
    </message>
    <message>
        <source>You have no army yet. Press Add, and click where it starts on the map.</source>
        <translation>Vous n’avez pas encore d’armée. Appuyez sur «&#xa0;Ajouter&#xa0;», et cliquez sur son lieu de départ.</translation>
    </message>
    <message>
        <source>The enemy has no host yet. Press Add.</source>
        <translation>L’ennemi n’a pas encore d’ost. Appuyez sur «&#xa0;Ajouter&#xa0;».</translation>
    </message>
    <message>
        <source>Hosts come on in this order, as markers turn out to be real.</source>
        <translation>Les osts entrent dans cet ordre, à mesure que les marqueurs se confirment.</translation>
    </message>
    <message>
        <source>%1, with %2</source>
        <translation>%1, avec %2 hommes</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Ajouter</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Retirer</translation>
    </message>
    <message>
        <source>It starts at %1.</source>
        <translation>Départ à %1.</translation>
    </message>
    <message>
        <source>Show it on the map</source>
        <translation>Voir sur la carte</translation>
    </message>
    <message>
        <source>Earlier</source>
        <translation>Avant</translation>
    </message>
    <message>
        <source>Temper</source>
        <translation>Tempérament</translation>
    </message>
    <message>
        <source>Left to the dice</source>
        <translation>Au gré des dés</translation>
    </message>
    <message>
        <source>Men expected</source>
        <translation>Hommes attendus</translation>
    </message>
    <message>
        <source>His true strength is not settled until the day of battle, so the regiments below give only the proportions.</source>
        <translation>Son effectif réel n’est fixé que le jour de la bataille&#xa0;: les régiments ci-dessous ne donnent que les proportions.</translation>
    </message>
    <message>
        <source>Spare generals</source>
        <translation>Généraux de réserve</translation>
    </message>
    <message>
        <source>Each can lead a part of an army that you divide.</source>
        <translation>Chacun peut mener une partie d’une armée que vous divisez.</translation>
    </message>
</context>
<context>
    <name>scoutmaster::Form</name>
    <message>
        <source>Traits</source>
        <translation>Traits</translation>
    </message>
    <message>
        <source>General</source>
        <translation>Général</translation>
    </message>
    <message>
        <source>Ability (SA)</source>
        <translation>Valeur (VS)</translation>
    </message>
    <message>
        <source>Strategic ability, from 2 for a blunderer to 6 for a great captain.</source>
        <translation>Valeur stratégique, de 2 pour un incapable à 6 pour un grand capitaine.</translation>
    </message>
</context>
<context>
    <name>scoutmaster::GameDocument</name>
    <message>
        <source>Finish the step that is open first. The umpire steps in between steps, and never in a battle.</source>
        <translation>Terminez d’abord l’étape en cours. L’arbitre intervient entre les étapes, et jamais pendant une bataille.</translation>
    </message>
    <message>
        <source>His general is thinking…</source>
        <translation>Son général réfléchit…</translation>
    </message>
    <message>
        <source>Going back over the month…</source>
        <translation>Le mois est rejoué…</translation>
    </message>
    <message>
        <source>By post, the keeper corrects between months, before he writes the dispatches.</source>
        <translation>Par correspondance, l’arbitre corrige entre deux mois, avant d’écrire les dépêches.</translation>
    </message>
    <message>
        <source>A cunning general is thinking…</source>
        <translation>Un général rusé réfléchit…</translation>
    </message>
</context>
<context>
    <name>scoutmaster::GuidedExample</name>
    <message>
        <source>Press “Next” to read on.</source>
        <translation>Appuyez sur «&#xa0;Suivant&#xa0;» pour lire la suite.</translation>
    </message>
    <message>
        <source>You could in a game of your own, but the lesson follows Keilig. %1</source>
        <translation>Vous le pourriez dans votre propre partie, mais la leçon suit Keilig. %1</translation>
    </message>
</context>
<context>
    <name>scoutmaster::HistoryDialog</name>
    <message>
        <source>Battles of History</source>
        <translation>Batailles historiques</translation>
    </message>
    <message>
        <source>Be %1, with %2 men</source>
        <translation>Être %1, avec %2 hommes</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
</context>
<context>
    <name>scoutmaster::Inspector</name>
    <message>
        <source>Nothing is selected</source>
        <translation>Aucune sélection</translation>
    </message>
    <message>
        <source>What you put down or click can be changed here.

The right button rubs out, the wheel zooms, and the middle button moves the map.</source>
        <translation>Ce que vous posez ou cliquez se modifie ici.

Le bouton droit efface, la molette zoome, et le bouton du milieu déplace la carte.</translation>
    </message>
    <message>
        <source>Hex %1</source>
        <translation>Hex %1</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>Case</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Terrain</source>
        <translation>Terrain</translation>
    </message>
    <message>
        <source>Markers</source>
        <translation>Marqueurs</translation>
    </message>
    <message>
        <source>The enemy enters here</source>
        <translation>L’ennemi entre ici</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>Centre</translation>
    </message>
    <message>
        <source>Loyalty</source>
        <translation>Loyauté</translation>
    </message>
    <message>
        <source>Garrison</source>
        <translation>Garnison</translation>
    </message>
    <message>
        <source>The army of %1</source>
        <translation>L’armée de %1</translation>
    </message>
    <message>
        <source>Its general and regiments…</source>
        <translation>Général et régiments…</translation>
    </message>
    <message>
        <source>The host of %1</source>
        <translation>L’ost de %1</translation>
    </message>
    <message>
        <source>Estimate</source>
        <translation>Estimation</translation>
    </message>
    <message>
        <source>Reports</source>
        <translation>Rapports</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Distance</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 – %2</translation>
    </message>
    <message>
        <source>A road</source>
        <translation>Route</translation>
    </message>
    <message>
        <source>Crosses a river</source>
        <translation>Franchit une rivière</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Coût</translation>
    </message>
    <message>
        <source>By the rules</source>
        <translation>Selon les règles</translation>
    </message>
    <message>
        <source>Lettering</source>
        <translation>Inscription</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Texte</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>Angle</translation>
    </message>
    <message>
        <source>In spaced capitals</source>
        <translation>En capitales espacées</translation>
    </message>
    <message>
        <source>An objective</source>
        <translation>Un objectif</translation>
    </message>
    <message>
        <source>Governor</source>
        <translation>Gouverneur</translation>
    </message>
    <message>
        <source>Walls</source>
        <translation>Murs</translation>
    </message>
    <message>
        <source>Victuals</source>
        <translation>Vivres</translation>
    </message>
    <message>
        <source>A port</source>
        <translation>Un port</translation>
    </message>
</context>
<context>
    <name>scoutmaster::IntelligenceChart</name>
    <message>
        <source>Intelligence chart</source>
        <translation>Graphique des renseignements</translation>
    </message>
</context>
<context>
    <name>scoutmaster::IntelligencePanel</name>
    <message>
        <source>Host</source>
        <translation>Ost</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>%1, out of sight</source>
        <translation>%1, hors de vue</translation>
    </message>
    <message>
        <source>That is only rumour: it may come out of any red question mark on the map.</source>
        <translation>Ce n’est qu’une rumeur&#xa0;: il peut surgir de n’importe quel point d’interrogation rouge de la carte.</translation>
    </message>
</context>
<context>
    <name>scoutmaster::JournalModel</name>
    <message>
        <source>%1  ·  see its map</source>
        <translation>%1  ·  voir sa carte</translation>
    </message>
    <message>
        <source>%1 (your dice): %2</source>
        <translation>%1 (vos dés)&#xa0;: %2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
</context>
<context>
    <name>scoutmaster::JournalPanel</name>
    <message>
        <source>Past maps</source>
        <translation>Cartes passées</translation>
    </message>
    <message>
        <source>The map as it stood in the month of the chosen line, or else last month</source>
        <translation>La carte au mois de la ligne choisie ou, à défaut, au mois dernier</translation>
    </message>
    <message>
        <source>See the map of %1</source>
        <translation>Voir la carte&#xa0;: %1</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Afficher</translation>
    </message>
    <message>
        <source>Everything</source>
        <translation>Tout</translation>
    </message>
    <message>
        <source>Scouting</source>
        <translation>Reconnaissance</translation>
    </message>
    <message>
        <source>Marches</source>
        <translation>Marches</translation>
    </message>
    <message>
        <source>Contact</source>
        <translation>Contact</translation>
    </message>
    <message>
        <source>Centres</source>
        <translation>Centres</translation>
    </message>
    <message>
        <source>Battles</source>
        <translation>Batailles</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notes</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Rechercher</translation>
    </message>
    <message>
        <source>Search the journal</source>
        <translation>Rechercher dans le journal</translation>
    </message>
    <message>
        <source>Write a note, then Enter</source>
        <translation>Écrivez une note, puis Entrée</translation>
    </message>
    <message>
        <source>Your own note</source>
        <translation>Votre note</translation>
    </message>
    <message>
        <source>Supply and muster</source>
        <translation>Vivres et renforts</translation>
    </message>
    <message>
        <source>Officers and events</source>
        <translation>Officiers et événements</translation>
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
        <translation>Retour</translation>
    </message>
    <message>
        <source>Do it for me</source>
        <translation>Le faire pour moi</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Suivant</translation>
    </message>
    <message>
        <source>Start page</source>
        <translation>Accueil</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Leçon</translation>
    </message>
    <message>
        <source>Lesson %1 of %2</source>
        <translation>Leçon %1 sur %2</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>Continuer la partie</translation>
    </message>
</context>
<context>
    <name>scoutmaster::MainWindow</name>
    <message>
        <source>Save a picture</source>
        <translation>Enregistrer une image</translation>
    </message>
    <message>
        <source>The game cannot be opened</source>
        <translation>Impossible d’ouvrir la partie</translation>
    </message>
    <message>
        <source>The scenario cannot be read</source>
        <translation>Impossible de lire le scénario</translation>
    </message>
    <message>
        <source>The game cannot begin</source>
        <translation>Impossible de commencer la partie</translation>
    </message>
    <message>
        <source>Not saved</source>
        <translation>Non enregistré</translation>
    </message>
    <message>
        <source>Play a scenario file</source>
        <translation>Jouer un fichier de scénario</translation>
    </message>
    <message>
        <source>Scenarios (*.toml)</source>
        <translation>Scénarios (*.toml)</translation>
    </message>
    <message>
        <source>Open a saved game</source>
        <translation>Ouvrir une partie enregistrée</translation>
    </message>
    <message>
        <source>Scoutmaster games (*.scoutmaster)</source>
        <translation>Parties Scoutmaster (*.scoutmaster)</translation>
    </message>
    <message>
        <source>Your latest moves could not be saved. File ▸ Save As can put the game somewhere else.</source>
        <translation>Vos derniers coups n’ont pas pu être enregistrés. Fichier ▸ Enregistrer sous permet de placer la partie ailleurs.</translation>
    </message>
    <message>
        <source>Lose them</source>
        <translation>Les perdre</translation>
    </message>
    <message>
        <source>That takes back dice that have been rolled, and the journal will say so. The program&apos;s dice will fall the same way again.</source>
        <translation>Cela annule des dés déjà lancés, et le journal le mentionnera. Les dés du programme retomberont de la même façon.</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Annuler le coup</translation>
    </message>
    <message>
        <source>The game is not being saved. %1 Use File ▸ Save As to put it somewhere else.</source>
        <translation>La partie n’est pas enregistrée. %1 Utilisez Fichier ▸ Enregistrer sous pour la placer ailleurs.</translation>
    </message>
    <message>
        <source>%1 (%2) — Scoutmaster</source>
        <translation>%1 (%2) — Scoutmaster</translation>
    </message>
    <message>
        <source>example, not saved</source>
        <translation>exemple, non enregistré</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Fichier</translation>
    </message>
    <message>
        <source>&amp;New Game…</source>
        <translation>&amp;Nouvelle partie…</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Ouvrir…</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Enregistrer</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Enregistrer &amp;sous…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+S</source>
        <translation>Ctrl+Shift+S</translation>
    </message>
    <message>
        <source>Save the game</source>
        <translation>Enregistrer la partie</translation>
    </message>
    <message>
        <source>&amp;Print This Month…</source>
        <translation>Im&amp;primer ce mois…</translation>
    </message>
    <message>
        <source>Print an &amp;Earlier Month</source>
        <translation>Imprimer un &amp;mois antérieur</translation>
    </message>
    <message>
        <source>Print a Battle&apos;s &amp;Report</source>
        <translation>Imprimer un compte &amp;rendu de bataille</translation>
    </message>
    <message>
        <source>Print the Campaign&apos;s Re&amp;view…</source>
        <translation>Imprimer le bi&amp;lan de la campagne…</translation>
    </message>
    <message>
        <source>Print or Save the &amp;Diary…</source>
        <translation>Imprimer ou enregistrer la &amp;chronique…</translation>
    </message>
    <message>
        <source>Ctrl+D</source>
        <translation>Ctrl+D</translation>
    </message>
    <message>
        <source>Print the &amp;Briefing…</source>
        <translation>Imprimer le &amp;briefing…</translation>
    </message>
    <message>
        <source>Save a Pi&amp;cture</source>
        <translation>Enregistrer une &amp;image</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Quitter</translation>
    </message>
    <message>
        <source>Ctrl+Q</source>
        <translation>Ctrl+Q</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>Éditio&amp;n</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Annuler</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Rétablir</translation>
    </message>
    <message>
        <source>&amp;Copy a Picture</source>
        <translation>&amp;Copier une image</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Partie</translation>
    </message>
    <message>
        <source>The &amp;Program Rolls All the Dice</source>
        <translation>Le &amp;programme lance tous les dés</translation>
    </message>
    <message>
        <source>I Roll for My &amp;Own Side</source>
        <translation>Je lance pour mon &amp;camp</translation>
    </message>
    <message>
        <source>I Roll &amp;Everything Not Sealed</source>
        <translation>Je lance &amp;tout ce qui n’est pas secret</translation>
    </message>
    <message>
        <source>I Place New &amp;Markers</source>
        <translation>Je place les nouveaux &amp;marqueurs</translation>
    </message>
    <message>
        <source>I &amp;Draw Cards and Tokens</source>
        <translation>Je tire les cartes et les &amp;jetons</translation>
    </message>
    <message>
        <source>&amp;Umpire Mode</source>
        <translation>Mode &amp;arbitre</translation>
    </message>
    <message>
        <source>Ctrl+U</source>
        <translation>Ctrl+U</translation>
    </message>
    <message>
        <source>Seed of this game: %1</source>
        <translation>Graine de cette partie&#xa0;: %1</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Affichage</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>Zoom a&amp;vant</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>Zoom a&amp;rrière</translation>
    </message>
    <message>
        <source>&amp;Whole Map</source>
        <translation>&amp;Carte entière</translation>
    </message>
    <message>
        <source>Ctrl+0</source>
        <translation>Ctrl+0</translation>
    </message>
    <message>
        <source>&amp;Dark Theme</source>
        <translation>Thème &amp;sombre</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>&amp;Outils</translation>
    </message>
    <message>
        <source>&amp;House Rules…</source>
        <translation>&amp;Règles maison…</translation>
    </message>
    <message>
        <source>Ctrl+R</source>
        <translation>Ctrl+R</translation>
    </message>
    <message>
        <source>&amp;Umpire&apos;s Table…</source>
        <translation>&amp;Table de l’arbitre…</translation>
    </message>
    <message>
        <source>Ctrl+T</source>
        <translation>Ctrl+T</translation>
    </message>
    <message>
        <source>Scenario &amp;Editor…</source>
        <translation>Éditeur de &amp;scénarios…</translation>
    </message>
    <message>
        <source>Ctrl+E</source>
        <translation>Ctrl+E</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>Aid&amp;e</translation>
    </message>
    <message>
        <source>The &amp;Manual</source>
        <translation>Le &amp;manuel</translation>
    </message>
    <message>
        <source>&amp;About Scoutmaster</source>
        <translation>À &amp;propos de Scoutmaster</translation>
    </message>
    <message>
        <source>House rules</source>
        <translation>Règles maison</translation>
    </message>
    <message>
        <source>Your changes take effect when the roll or the battle in hand is over. The journal will say when.</source>
        <translation>Vos modifications prendront effet à la fin du jet ou de la bataille en cours. Le journal l’indiquera.</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Langue</translation>
    </message>
    <message>
        <source>As the Desktop</source>
        <translation>Comme le système</translation>
    </message>
    <message>
        <source>%1 (model-translated)</source>
        <translation>%1 (traduit par un modèle)</translation>
    </message>
    <message>
        <source>Your moves since the lessons have not been saved. File ▸ Save As would keep them.</source>
        <translation>Vos coups depuis les leçons ne sont pas enregistrés. Fichier ▸ Enregistrer sous permet de les garder.</translation>
    </message>
    <message>
        <source>This game is over. Shall your new games begin with these tables, in place of any house rules that you have set for them?</source>
        <translation>Cette partie est finie. Vos nouvelles parties doivent-elles commencer avec ces tables, à la place des règles maison que vous leur avez fixées&#xa0;?</translation>
    </message>
    <message>
        <source>Use them for new games</source>
        <translation>Les utiliser pour les nouvelles parties</translation>
    </message>
    <message>
        <source>&amp;My Table…</source>
        <translation>&amp;Ma table…</translation>
    </message>
    <message>
        <source>Read and &amp;Write the Diary…</source>
        <translation>Lire et écrire le &amp;journal…</translation>
    </message>
    <message>
        <source>O&amp;fficers and Regiments…</source>
        <translation>&amp;Officiers et régiments…</translation>
    </message>
    <message>
        <source>Open the &amp;Sealed Dice…</source>
        <translation>Ouvrir les dés &amp;secrets…</translation>
    </message>
    <message>
        <source>The Campaign&apos;s &amp;Briefing</source>
        <translation>&amp;Briefing de la campagne</translation>
    </message>
    <message>
        <source>The Map&apos;s &amp;Key</source>
        <translation>Lé&amp;gende de la carte</translation>
    </message>
    <message>
        <source>Hexes by &amp;Number</source>
        <translation>Hexagones par &amp;numéro</translation>
    </message>
    <message>
        <source>&amp;Animate</source>
        <translation>&amp;Animer</translation>
    </message>
    <message>
        <source>Draw the &amp;Curtain</source>
        <translation>Tirer le r&amp;ideau</translation>
    </message>
    <message>
        <source>Ctrl+L</source>
        <translation>Ctrl+L</translation>
    </message>
    <message>
        <source>I Place &amp;My Feints</source>
        <translation>Je place &amp;mes feintes</translation>
    </message>
    <message>
        <source>Games, dispatches and orders (*.scoutmaster *.scoutmaster-dispatch *.scoutmaster-orders)</source>
        <translation>Parties, dépêches et ordres (*.scoutmaster *.scoutmaster-dispatch *.scoutmaster-orders)</translation>
    </message>
    <message>
        <source>%1

If the game has a window open, you can drop the orders on that instead.</source>
        <translation>%1

Si la partie est ouverte dans une fenêtre, vous pouvez plutôt y déposer les ordres.</translation>
    </message>
    <message>
        <source>%1 holds orders for a game by post. If they are yours, send the file to its keeper. If you keep the game, open it, and drop the file on its window.</source>
        <translation>%1 contient des ordres pour une partie par correspondance. Si ce sont les vôtres, envoyez le fichier à l’arbitre. Si vous êtes l’arbitre, ouvrez la partie, et déposez le fichier sur sa fenêtre.</translation>
    </message>
    <message>
        <source>His general is thinking…</source>
        <translation>Son général réfléchit…</translation>
    </message>
    <message>
        <source>Make him decide now</source>
        <translation>Qu&apos;il décide tout de suite</translation>
    </message>
    <message>
        <source>Only the keeper can change this game&apos;s tables. Shall your new games begin with these, in place of any house rules that you have set for them?</source>
        <translation>Seul l’arbitre peut changer les tables de cette partie. Vos nouvelles parties doivent-elles commencer avec celles-ci, à la place des règles maison que vous leur avez fixées&#xa0;?</translation>
    </message>
    <message>
        <source>The dispatches have gone, so your changes take effect when this month has been played.</source>
        <translation>Les dépêches sont parties&#xa0;: vos changements prendront effet une fois ce mois joué.</translation>
    </message>
</context>
<context>
    <name>scoutmaster::Manual</name>
    <message>
        <source>The manual</source>
        <translation>Le manuel</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Sommaire</translation>
    </message>
</context>
<context>
    <name>scoutmaster::MapHand</name>
    <message>
        <source>The party is %1, %2 men.</source>
        <translation>Le parti compte %1, soit %2 hommes.</translation>
    </message>
    <message>
        <source>Drag this onto a stack, to send scouts to search it.</source>
        <translation>Faites-le glisser sur une pile, pour que des éclaireurs la fouillent.</translation>
    </message>
    <message>
        <source>new</source>
        <translation>nouveau</translation>
    </message>
    <message>
        <source>They go as far as they can this turn. Drag them on in the next.</source>
        <translation>Ils vont aussi loin que possible ce tour-ci. Faites-les avancer au suivant.</translation>
    </message>
</context>
<context>
    <name>scoutmaster::MapPage</name>
    <message>
        <source>Tools</source>
        <translation>Outils</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>Sélection</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Image</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>Case</translation>
    </message>
    <message>
        <source>Terrain</source>
        <translation>Terrain</translation>
    </message>
    <message>
        <source>Road</source>
        <translation>Route</translation>
    </message>
    <message>
        <source>River</source>
        <translation>Rivière</translation>
    </message>
    <message>
        <source>Track</source>
        <translation>Piste</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>Centre</translation>
    </message>
    <message>
        <source>Army</source>
        <translation>Armée</translation>
    </message>
    <message>
        <source>Entry</source>
        <translation>Entrée</translation>
    </message>
    <message>
        <source>Marker</source>
        <translation>Marqueur</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>Ost</translation>
    </message>
    <message>
        <source>Lettering</source>
        <translation>Inscription</translation>
    </message>
    <message>
        <source>Rub out</source>
        <translation>Effacer</translation>
    </message>
    <message>
        <source>Terrain to paint</source>
        <translation>Terrain à peindre</translation>
    </message>
    <message>
        <source>Nothing can enter water. Over a picture of your own, the paint shows only here, and not in play.</source>
        <translation>Rien ne peut entrer dans l’eau. Sur votre propre image, la peinture n’apparaît qu’ici, pas en jeu.</translation>
    </message>
    <message>
        <source>Picture, grid</source>
        <translation>Image, grille</translation>
    </message>
    <message>
        <source>Sea</source>
        <translation>Mer</translation>
    </message>
    <message>
        <source>Propose the rest from the picture</source>
        <translation>Proposer le reste d’après l’image</translation>
    </message>
    <message>
        <source>Paint a few hexes of each terrain first, open country too. Mend any that are wrong and propose again, or undo it.</source>
        <translation>Peignez d’abord quelques hexagones de chaque terrain, plaine comprise. Corrigez ceux qui sont faux et proposez de nouveau, ou annulez.</translation>
    </message>
</context>
<context>
    <name>scoutmaster::MapView</name>
    <message>
        <source>Campaign map</source>
        <translation>Carte de la campagne</translation>
    </message>
    <message>
        <source>The arrow keys move a cursor. Space picks up a force and puts it down. S picks up its scouts. N goes to the next force, or the next stack that may be searched.</source>
        <translation>Les flèches déplacent un curseur. Espace prend une force et la repose. S prend ses éclaireurs. N passe à la force suivante, ou à la prochaine pile que l’on peut fouiller.</translation>
    </message>
    <message>
        <source>The enemy marches. Escape skips it.</source>
        <translation>L’ennemi marche. Échap pour passer.</translation>
    </message>
</context>
<context>
    <name>scoutmaster::MarchesMap</name>
    <message>
        <source>The campaign&apos;s marches</source>
        <translation>Les marches de la campagne</translation>
    </message>
</context>
<context>
    <name>scoutmaster::NewsPanel</name>
    <message>
        <source>All of it, with the dice</source>
        <translation>Tout, avec les dés</translation>
    </message>
    <message>
        <source>News</source>
        <translation>Nouvelles</translation>
    </message>
    <message>
        <source>There is no news.</source>
        <translation>Rien de nouveau.</translation>
    </message>
</context>
<context>
    <name>scoutmaster::NumberField</name>
    <message>
        <source>“%1” is not a whole number.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un nombre entier.</translation>
    </message>
    <message>
        <source>The number must be from %1 to %2.</source>
        <translation>Le nombre doit être compris entre %1 et %2.</translation>
    </message>
</context>
<context>
    <name>scoutmaster::OddsBar</name>
    <message>
        <source>Exact odds</source>
        <translation>Chances exactes</translation>
    </message>
    <message>
        <source>%1: %2%</source>
        <translation>%1&#xa0;: %2&#xa0;%</translation>
    </message>
    <message>
        <source>Decisive loss</source>
        <translation>Défaite décisive</translation>
    </message>
    <message>
        <source>Clear loss</source>
        <translation>Défaite nette</translation>
    </message>
    <message>
        <source>Marginal loss</source>
        <translation>Défaite marginale</translation>
    </message>
    <message>
        <source>Inconclusive</source>
        <translation>Indécise</translation>
    </message>
    <message>
        <source>Marginal win</source>
        <translation>Victoire marginale</translation>
    </message>
    <message>
        <source>Clear win</source>
        <translation>Victoire nette</translation>
    </message>
    <message>
        <source>Decisive win</source>
        <translation>Victoire décisive</translation>
    </message>
</context>
<context>
    <name>scoutmaster::OrdersForm</name>
    <message>
        <source>Strike it out</source>
        <translation>Rayer</translation>
    </message>
    <message>
        <source>A wing of %1 men: %2</source>
        <translation>Une aile de %1 hommes&#xa0;: %2</translation>
    </message>
    <message>
        <source>Scouts: %1</source>
        <translation>Éclaireurs&#xa0;: %1</translation>
    </message>
    <message>
        <source>Battle</source>
        <translation>Bataille</translation>
    </message>
    <message>
        <source>Skirmishes</source>
        <translation>Escarmouches</translation>
    </message>
    <message>
        <source>Enemy found</source>
        <translation>Ennemi repéré</translation>
    </message>
    <message>
        <source>Sieges</source>
        <translation>Sièges</translation>
    </message>
    <message>
        <source>Bread</source>
        <translation>Pain</translation>
    </message>
    <message>
        <source>Hold out</source>
        <translation>Tenir</translation>
    </message>
    <message>
        <source>Then</source>
        <translation>Ensuite</translation>
    </message>
    <message>
        <source>Your armies and towns answer by these while the other general has his turn.</source>
        <translation>Vos armées et vos villes s’y conforment pendant le tour de l’autre général.</translation>
    </message>
    <message>
        <source>You have no army in the field this month.</source>
        <translation>Vous n’avez pas d’armée en campagne ce mois-ci.</translation>
    </message>
    <message>
        <source>Whose orders</source>
        <translation>Destinataire des ordres</translation>
    </message>
    <message>
        <source>No route. Drag its counter on the map to draw one.</source>
        <translation>Pas d’itinéraire. Faites glisser son pion sur la carte pour en tracer un.</translation>
    </message>
    <message>
        <source>Where its route ends, or where it is. An army that stays before a place that is not yours besieges it.</source>
        <translation>Au bout de son itinéraire, ou là où elle est. Une armée qui reste devant une place qui n’est pas à vous l’assiège.</translation>
    </message>
    <message>
        <source>By a forced march this month</source>
        <translation>À marche forcée ce mois-ci</translation>
    </message>
    <message>
        <source>Scouts…</source>
        <translation>Éclaireurs…</translation>
    </message>
    <message>
        <source>A wing…</source>
        <translation>Une aile…</translation>
    </message>
    <message>
        <source>A feint…</source>
        <translation>Une feinte…</translation>
    </message>
    <message>
        <source>Squadrons</source>
        <translation>Escadrons</translation>
    </message>
    <message>
        <source>A feint: %1</source>
        <translation>Une feinte&#xa0;: %1</translation>
    </message>
    <message>
        <source>Who goes with the wing?</source>
        <translation>Qui part avec l’aile&#xa0;?</translation>
    </message>
    <message>
        <source>Choose where it goes</source>
        <translation>Choisir où elle va</translation>
    </message>
    <message>
        <source>Standing orders</source>
        <translation>Consignes</translation>
    </message>
    <message>
        <source>Whether to intercept, fall on and close with an enemy army.</source>
        <translation>S’il faut intercepter une armée ennemie, fondre sur elle et la serrer de près.</translation>
    </message>
    <message>
        <source>to his 100</source>
        <translation>contre 100</translation>
    </message>
    <message>
        <source>Odds</source>
        <translation>Rapport</translation>
    </message>
    <message>
        <source>Whom to send each round, while in contact.</source>
        <translation>Qui envoyer à chaque tour, au contact.</translation>
    </message>
    <message>
        <source>If an enemy army that you cannot see now comes to light nearby, before this one has marched.</source>
        <translation>Si une armée ennemie que vous ne voyez pas à présent se montre à proximité, avant que celle-ci ait marché.</translation>
    </message>
    <message>
        <source>Whatever you choose, a place that is ready to yield is summoned.</source>
        <translation>Quel que soit le mode de siège, une place prête à se rendre est sommée.</translation>
    </message>
    <message>
        <source>The staff may send out scouts</source>
        <translation>L’état-major peut envoyer des éclaireurs</translation>
    </message>
    <message>
        <source>Its scouts stand if attacked</source>
        <translation>Attaqués, ses éclaireurs font face</translation>
    </message>
    <message>
        <source>Its battles wait for our table</source>
        <translation>Ses batailles attendent notre table</translation>
    </message>
    <message>
        <source>Your towns</source>
        <translation>Vos villes</translation>
    </message>
    <message>
        <source>How long a governor stands a siege. Your capital never yields by order.</source>
        <translation>Combien de temps un gouverneur soutient un siège. Votre capitale ne se rend jamais sur ordre.</translation>
    </message>
    <message>
        <source>Weeks</source>
        <translation>Semaines</translation>
    </message>
    <message>
        <source>A letter</source>
        <translation>Une lettre</translation>
    </message>
    <message>
        <source>Every player will read it, the enemy too.</source>
        <translation>Tous les joueurs la liront, l’ennemi aussi.</translation>
    </message>
    <message>
        <source>A letter may have %1 characters at most.</source>
        <translation>Une lettre peut compter %1 caractères au plus.</translation>
    </message>
    <message>
        <source>Route</source>
        <translation>Itinéraire</translation>
    </message>
</context>
<context>
    <name>scoutmaster::PastMap</name>
    <message>
        <source>The map in a past month</source>
        <translation>La carte d’un mois passé</translation>
    </message>
    <message>
        <source>The arrow keys pan it when it is zoomed in.</source>
        <translation>Les flèches la font défiler quand elle est agrandie.</translation>
    </message>
</context>
<context>
    <name>scoutmaster::PastView</name>
    <message>
        <source>‹ Earlier</source>
        <translation>‹ Avant</translation>
    </message>
    <message>
        <source>Later ›</source>
        <translation>Après ›</translation>
    </message>
    <message>
        <source>Month</source>
        <translation>Mois</translation>
    </message>
    <message>
        <source>Back to the present</source>
        <translation>Retour au présent</translation>
    </message>
    <message>
        <source>The past: as the campaign began</source>
        <translation>Le passé&#xa0;: au début de la campagne</translation>
    </message>
    <message>
        <source>The past: the end of %1</source>
        <translation>Le passé&#xa0;: %1, fin du mois</translation>
    </message>
    <message>
        <source>%1, so far</source>
        <translation>%1, à ce jour</translation>
    </message>
</context>
<context>
    <name>scoutmaster::PhaseBar</name>
    <message>
        <source>Month %1 of %2  ·  victory points %3; end with %4 to win</source>
        <translation>Mois %1 sur %2  ·  victoire&#xa0;: %3 pts (%4 à la fin)</translation>
    </message>
    <message>
        <source>Month %1 of %2  ·  objectives %3 of %4</source>
        <translation>Mois %1 sur %2  ·  objectifs %3 sur %4</translation>
    </message>
    <message>
        <source>Month %1 of %2  ·  objectives kept %3; end with %4 to win</source>
        <translation>Mois %1 sur %2  ·  objectifs gardés %3 ; il en faut %4 à la fin</translation>
    </message>
    <message>
        <source>Month %1 of %2  ·  points %3, need %4</source>
        <translation>Mois %1 sur %2  ·  %3 points, il en faut %4</translation>
    </message>
</context>
<context>
    <name>scoutmaster::PicturePanel</name>
    <message>
        <source>%1 cannot be laid under this map.</source>
        <translation>Impossible de placer %1 sous cette carte.</translation>
    </message>
    <message>
        <source>The picture cannot be used</source>
        <translation>L’image est inutilisable</translation>
    </message>
    <message>
        <source>Another…</source>
        <translation>Une autre…</translation>
    </message>
    <message>
        <source>Choose a picture…</source>
        <translation>Choisir une image…</translation>
    </message>
    <message>
        <source>A scan or a photograph, as PNG, JPEG, TIFF or WebP. Without one, Scoutmaster draws the map.</source>
        <translation>Un scan ou une photo, en PNG, JPEG, TIFF ou WebP. À défaut, Scoutmaster dessine la carte.</translation>
    </message>
    <message>
        <source>%1 is missing or damaged. Choose it again, and it will lie where it did.</source>
        <translation>L’image %1 est absente ou endommagée. Choisissez-la de nouveau, et elle reprendra sa place.</translation>
    </message>
    <message>
        <source>%1 × %2 pixels.</source>
        <translation>%1 × %2 pixels.</translation>
    </message>
    <message>
        <source>Your own map</source>
        <translation>Votre propre carte</translation>
    </message>
    <message>
        <source>A picture of your map</source>
        <translation>Une image de votre carte</translation>
    </message>
    <message>
        <source>Pictures (*.png *.jpg *.jpeg *.tif *.tiff *.webp)</source>
        <translation>Images (*.png *.jpg *.jpeg *.tif *.tiff *.webp)</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Retirer</translation>
    </message>
    <message>
        <source>The grid</source>
        <translation>La grille</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Colonnes</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Rangées</translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation>Numéros</translation>
    </message>
    <message>
        <source>From 0000</source>
        <translation>Depuis 0000</translation>
    </message>
    <message>
        <source>From 0101</source>
        <translation>Depuis 0101</translation>
    </message>
    <message>
        <source>From A1</source>
        <translation>Depuis A1</translation>
    </message>
    <message>
        <source>Second row set in</source>
        <translation>2e rangée en retrait</translation>
    </message>
    <message>
        <source>First row set in</source>
        <translation>1re rangée en retrait</translation>
    </message>
    <message>
        <source>Second column set down</source>
        <translation>2e colonne abaissée</translation>
    </message>
    <message>
        <source>First column set down</source>
        <translation>1re colonne abaissée</translation>
    </message>
    <message>
        <source>Layout</source>
        <translation>Disposition</translation>
    </message>
    <message>
        <source>Hexes to click</source>
        <translation>Hex à cliquer</translation>
    </message>
    <message>
        <source>Hex %1: %2</source>
        <translation>Hex %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>column</source>
        <translation>colonne</translation>
    </message>
    <message>
        <source>row</source>
        <translation>rangée</translation>
    </message>
    <message>
        <source>Line up afresh</source>
        <translation>Refaire le calage</translation>
    </message>
    <message>
        <source>The size of boxes</source>
        <translation>La taille des cases</translation>
    </message>
    <message>
        <source>Make them smaller if your towns are close together.</source>
        <translation>Réduisez-les si vos villes sont proches.</translation>
    </message>
    <message>
        <source>Smaller</source>
        <translation>Réduire</translation>
    </message>
    <message>
        <source>Larger</source>
        <translation>Agrandir</translation>
    </message>
    <message>
        <source>File, Open takes a Tiled map.</source>
        <translation>Fichier, Ouvrir accepte une carte Tiled.</translation>
    </message>
</context>
<context>
    <name>scoutmaster::PlansPanel</name>
    <message>
        <source>They are playing each plan forward…</source>
        <translation>L&apos;état-major joue chaque plan d&apos;avance…</translation>
    </message>
    <message>
        <source>Show me three plans</source>
        <translation>Montrer trois plans</translation>
    </message>
    <message>
        <source>Each is played forward many times, on guesses that fit what you know.</source>
        <translation>Chacun est joué de nombreuses fois, sur des hypothèses conformes à ce que vous savez.</translation>
    </message>
    <message>
        <source>The chance is of winning the campaign, with a draw as half.</source>
        <translation>Il s&apos;agit des chances de gagner la campagne, une partie nulle comptant pour moitié.</translation>
    </message>
    <message>
        <source>%1. %2. You win: %3</source>
        <translation>%1. %2. Vous gagnez : %3</translation>
    </message>
</context>
<context>
    <name>scoutmaster::PlayArea</name>
    <message>
        <source>Map</source>
        <translation>Carte</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>Terrain</translation>
    </message>
    <message>
        <source>Battle</source>
        <translation>Bataille</translation>
    </message>
    <message>
        <source>Journal</source>
        <translation>Journal</translation>
    </message>
    <message>
        <source>Past</source>
        <translation>Passé</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Bilan</translation>
    </message>
    <message>
        <source>There is a field only while an army is in contact.</source>
        <translation>Il n’y a de terrain que lorsqu’une armée est au contact.</translation>
    </message>
    <message>
        <source>Siege</source>
        <translation>Siège</translation>
    </message>
    <message>
        <source>News</source>
        <translation>Nouvelles</translation>
    </message>
    <message>
        <source>Regiments</source>
        <translation>Régiments</translation>
    </message>
    <message>
        <source>Orders</source>
        <translation>Ordres</translation>
    </message>
</context>
<context>
    <name>scoutmaster::PostPanel</name>
    <message>
        <source>Scoutmaster orders (*.%1)</source>
        <translation>Ordres de Scoutmaster (*.%1)</translation>
    </message>
    <message>
        <source>You have changed your orders since you saved them.</source>
        <translation>Vous avez modifié vos ordres depuis leur enregistrement.</translation>
    </message>
    <message>
        <source>The staff&apos;s routes</source>
        <translation>Routes de l’état-major</translation>
    </message>
    <message>
        <source>Draws the marches that your staff would make, in place of yours.</source>
        <translation>Trace, à la place des vôtres, les marches que ferait votre état-major.</translation>
    </message>
    <message>
        <source>See the side of %1</source>
        <translation>Voir le camp que mène %1</translation>
    </message>
    <message>
        <source>%1, your orders for %2 are awaited.</source>
        <translation>%1, on attend vos ordres pour %2.</translation>
    </message>
    <message>
        <source>Print, with a form…</source>
        <translation>Imprimer le formulaire…</translation>
    </message>
    <message>
        <source>Save my orders…</source>
        <translation>Enregistrer mes ordres…</translation>
    </message>
    <message>
        <source>A battle waits for your table. The keeper will enter its result.</source>
        <translation>Une bataille attend votre table. L’arbitre en saisira le résultat.</translation>
    </message>
    <message>
        <source>Print the briefing…</source>
        <translation>Imprimer le briefing…</translation>
    </message>
    <message>
        <source>Write the briefings…</source>
        <translation>Écrire les briefings…</translation>
    </message>
    <message>
        <source>Leave it to the officers</source>
        <translation>La laisser aux officiers</translation>
    </message>
    <message>
        <source>The officers will fight this battle at once, and all the players will be told.</source>
        <translation>Les officiers livreront cette bataille aussitôt, et tous les joueurs en seront avertis.</translation>
    </message>
    <message>
        <source>Write the last dispatches…</source>
        <translation>Écrire les dernières dépêches…</translation>
    </message>
    <message>
        <source>Write your own orders for %1 first. The dispatches seal them.</source>
        <translation>Écrivez d’abord vos ordres pour %1. Les dépêches les scellent.</translation>
    </message>
    <message>
        <source>The dispatches for %1 are still to be written.</source>
        <translation>Les dépêches pour %1 restent à écrire.</translation>
    </message>
    <message>
        <source>The players…</source>
        <translation>Les joueurs…</translation>
    </message>
    <message>
        <source>Write the dispatches…</source>
        <translation>Écrire les dépêches…</translation>
    </message>
    <message>
        <source>All the orders for %1 are in.</source>
        <translation>Tous les ordres pour %1 sont arrivés.</translation>
    </message>
    <message>
        <source>%1 waits for orders. Drop their files on this window.</source>
        <translation>%1&#xa0;: on attend des ordres. Déposez leurs fichiers sur cette fenêtre.</translation>
    </message>
    <message>
        <source>Go on without them</source>
        <translation>Continuer sans eux</translation>
    </message>
    <message>
        <source>The staff will act for %1 this month, and all the players will be told.</source>
        <translation>L’état-major agira pour %1 ce mois-ci, et tous les joueurs en seront avertis.</translation>
    </message>
    <message>
        <source>Play the month</source>
        <translation>Jouer le mois</translation>
    </message>
    <message>
        <source>Play %1</source>
        <translation>Jouer %1</translation>
    </message>
    <message>
        <source>Receive orders…</source>
        <translation>Recevoir des ordres…</translation>
    </message>
    <message>
        <source>Receive orders</source>
        <translation>Recevoir des ordres</translation>
    </message>
    <message>
        <source>%1: orders received</source>
        <translation>%1&#xa0;: ordres reçus</translation>
    </message>
    <message>
        <source>%1: awaited</source>
        <translation>%1&#xa0;: en attente</translation>
    </message>
    <message>
        <source>%1: has no army yet</source>
        <translation>%1&#xa0;: n’a pas encore d’armée</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Plus</translation>
    </message>
    <message>
        <source>More for %1</source>
        <translation>Plus pour %1</translation>
    </message>
    <message>
        <source>&amp;Write His Dispatch Again…</source>
        <translation>&amp;Récrire sa dépêche…</translation>
    </message>
    <message>
        <source>&amp;Print It, with a Form…</source>
        <translation>L’&amp;imprimer, avec un formulaire…</translation>
    </message>
    <message>
        <source>&amp;Enter His Orders from Paper…</source>
        <translation>&amp;Saisir ses ordres d’après le papier…</translation>
    </message>
    <message>
        <source>&amp;Give the Seat to Another…</source>
        <translation>&amp;Donner la place à un autre…</translation>
    </message>
    <message>
        <source>The orders cannot be sent</source>
        <translation>Les ordres ne peuvent pas être envoyés</translation>
    </message>
    <message>
        <source>Save my orders</source>
        <translation>Enregistrer mes ordres</translation>
    </message>
    <message>
        <source>The record is being played again, to prove it…</source>
        <translation>Le registre est rejoué, pour vérification…</translation>
    </message>
    <message>
        <source>Write the dispatches into a folder</source>
        <translation>Écrire les dépêches dans un dossier</translation>
    </message>
    <message>
        <source>No dispatch was written, because the game itself could not be saved.</source>
        <translation>Aucune dépêche n’a été écrite, car la partie elle-même n’a pas pu être enregistrée.</translation>
    </message>
    <message>
        <source>Not received</source>
        <translation>Non reçu</translation>
    </message>
    <message>
        <source>Take the second set</source>
        <translation>Prendre les seconds</translation>
    </message>
    <message>
        <source>Drag a counter on the map to draw its route.</source>
        <translation>Faites glisser un pion sur la carte pour tracer son itinéraire.</translation>
    </message>
    <message>
        <source>Let a cunning general act instead</source>
        <translation>Faire plutôt agir un général rusé</translation>
    </message>
    <message>
        <source>Show the folder</source>
        <translation>Montrer le dossier</translation>
    </message>
    <message>
        <source>%1, your orders for %2 are saved.</source>
        <translation>%1, vos ordres pour %2 sont enregistrés.</translation>
    </message>
    <message>
        <source>A dispatch is a file that you mail to a player. He answers with a file of orders.</source>
        <translation>Une dépêche est un fichier que vous envoyez à un joueur. Il répond par un fichier d’ordres.</translation>
    </message>
    <message>
        <source>Send the keeper this file: %1</source>
        <translation>Envoyez ce fichier à l’arbitre&#xa0;: %1</translation>
    </message>
    <message>
        <source>Send %1 this file: %2</source>
        <translation>Envoyez ce fichier à %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Send each player the file with his name, from %1.</source>
        <translation>Envoyez à chaque joueur le fichier à son nom, qui est dans %1.</translation>
    </message>
</context>
<context>
    <name>scoutmaster::PrintDialog</name>
    <message>
        <source>Print preview</source>
        <translation>Aperçu avant impression</translation>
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
        <translation>Lettre US</translation>
    </message>
    <message>
        <source>Units</source>
        <translation>Unités</translation>
    </message>
    <message>
        <source>Centimetres</source>
        <translation>Centimètres</translation>
    </message>
    <message>
        <source>Inches</source>
        <translation>Pouces</translation>
    </message>
    <message>
        <source>Width of a base</source>
        <translation>Largeur d’un socle</translation>
    </message>
    <message>
        <source>Bases </source>
        <translation>Socles de </translation>
    </message>
    <message>
        <source> mm wide</source>
        <translation> mm</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Save as</source>
        <translation>Enregistrer sous</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Imprimer…</translation>
    </message>
    <message>
        <source>Save as %1</source>
        <translation>Enregistrer en %1</translation>
    </message>
    <message>
        <source>Laying out the pages…</source>
        <translation>Mise en page…</translation>
    </message>
    <message>
        <source>Writing the file…</source>
        <translation>Écriture du fichier…</translation>
    </message>
    <message>
        <source>Nothing was printed, because the last page is page %1.</source>
        <translation>Rien n’a été imprimé, car la dernière page est la page %1.</translation>
    </message>
    <message>
        <source>Printing…</source>
        <translation>Impression…</translation>
    </message>
    <message>
        <source>Nothing was printed, because the printer or its file could not be opened.</source>
        <translation>Rien n’a été imprimé, car l’imprimante ou son fichier n’a pas pu s’ouvrir.</translation>
    </message>
    <message>
        <source>Appendix</source>
        <translation>Annexe</translation>
    </message>
    <message>
        <source>No appendix</source>
        <translation>Sans annexe</translation>
    </message>
    <message>
        <source>With the full record</source>
        <translation>Avec le relevé complet</translation>
    </message>
    <message>
        <source>With the full record and the dice</source>
        <translation>Avec le relevé et les dés</translation>
    </message>
</context>
<context>
    <name>scoutmaster::ProblemList</name>
    <message>
        <source>What is still to do</source>
        <translation>Ce qui reste à faire</translation>
    </message>
    <message>
        <source>Still to do</source>
        <translation>Reste à faire</translation>
    </message>
    <message>
        <source>Ready to play</source>
        <translation>Prêt à jouer</translation>
    </message>
    <message>
        <source>Worth a look</source>
        <translation>À vérifier</translation>
    </message>
    <message>
        <source>Nothing is amiss.</source>
        <translation>Tout est en ordre.</translation>
    </message>
    <message>
        <source>Click one to go there.</source>
        <translation>Cliquez sur une ligne pour y aller.</translation>
    </message>
</context>
<context>
    <name>scoutmaster::ProcedureForm</name>
    <message>
        <source>yes</source>
        <translation>oui</translation>
    </message>
    <message>
        <source>nobody</source>
        <translation>personne</translation>
    </message>
    <message>
        <source>%1: grade</source>
        <translation>%1&#xa0;: catégorie</translation>
    </message>
    <message>
        <source>%1: quality</source>
        <translation>%1&#xa0;: qualité</translation>
    </message>
    <message>
        <source>%1, on one side</source>
        <translation>%1, d’un côté</translation>
    </message>
    <message>
        <source>%1, on the other</source>
        <translation>%1, de l’autre</translation>
    </message>
    <message>
        <source>Another batch</source>
        <translation>Un autre lot</translation>
    </message>
    <message>
        <source>Reports</source>
        <translation>Rapports</translation>
    </message>
    <message>
        <source>Reports: </source>
        <translation>Rapports&#xa0;: </translation>
    </message>
    <message>
        <source>Strength reported</source>
        <translation>Effectif rapporté</translation>
    </message>
    <message>
        <source> men</source>
        <translation> hommes</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 indiquant %2</translation>
    </message>
    <message>
        <source>From %1 to %2.</source>
        <translation>De %1 à %2.</translation>
    </message>
    <message>
        <source> and </source>
        <translation> et </translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1&#xa0;: %2.</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>«&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
</context>
<context>
    <name>scoutmaster::ProfileDialog</name>
    <message>
        <source>My table</source>
        <translation>Ma table</translation>
    </message>
    <message>
        <source>None: I count in men</source>
        <translation>Aucun&#xa0;: je compte en hommes</translation>
    </message>
    <message>
        <source>Profiles (*.toml)</source>
        <translation>Profils (*.toml)</translation>
    </message>
    <message>
        <source>Open a file…</source>
        <translation>Ouvrir un fichier…</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Save as a file…</source>
        <translation>Enregistrer dans un fichier…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Confirm</source>
        <translation>Confirmer</translation>
    </message>
    <message>
        <source>&amp;Start from</source>
        <translation>&amp;Partir de</translation>
    </message>
    <message>
        <source>With a profile, a briefing gives both armies as units of your own rules, and a result is a tick for each unit.</source>
        <translation>Avec un profil, les instructions donnent les deux armées en unités de vos propres règles, et un résultat se note d’une coche par unité.</translation>
    </message>
    <message>
        <source>Sizes of units</source>
        <translation>Tailles des unités</translation>
    </message>
    <message>
        <source>pieces</source>
        <translation>pièces</translation>
    </message>
    <message>
        <source>States after a battle (none: count pieces lost)</source>
        <translation>États après la bataille (aucun&#xa0;: compter les pertes)</translation>
    </message>
    <message>
        <source>% lost</source>
        <translation>% de pertes</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>Sans limite</translation>
    </message>
    <message>
        <source>The table and its scale</source>
        <translation>La table et son échelle</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Largeur</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>Profondeur</translation>
    </message>
    <message>
        <source>Measured in</source>
        <translation>Mesurée en</translation>
    </message>
    <message>
        <source>Pieces are</source>
        <translation>Les pièces sont des</translation>
    </message>
    <message>
        <source>Most units a side</source>
        <translation>Unités par camp</translation>
    </message>
    <message>
        <source>Units owned: %1</source>
        <translation>Unités possédées&#xa0;: %1</translation>
    </message>
    <message>
        <source>What your rules call them</source>
        <translation>Leurs noms dans vos règles</translation>
    </message>
    <message>
        <source>Footmen to a piece</source>
        <translation>Fantassins par pièce</translation>
    </message>
</context>
<context>
    <name>scoutmaster::PromptControls</name>
    <message>
        <source>If they stand, each melee:</source>
        <translation>S’ils tiennent, chaque mêlée&#xa0;:</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Perdue</translation>
    </message>
    <message>
        <source>Even</source>
        <translation>Égale</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Gagnée</translation>
    </message>
    <message>
        <source>Face the cunning opponent</source>
        <translation>Affronter l’adversaire rusé</translation>
    </message>
    <message>
        <source>He plays his choices out before each bound, and is much harder to beat. He knows no more than you do. The council&apos;s figures are for the plain opponent.</source>
        <translation>Il essaie ses choix avant chaque séquence, et il est bien plus dur à battre. Il n’en sait pas plus que vous. Les chiffres du conseil valent pour l’adversaire ordinaire.</translation>
    </message>
    <message>
        <source>Withdraw</source>
        <translation>Se retirer</translation>
    </message>
    <message>
        <source>Your officers command:</source>
        <translation>Vos officiers commandent&#xa0;:</translation>
    </message>
    <message>
        <source>Print the briefing…</source>
        <translation>Imprimer le briefing…</translation>
    </message>
    <message>
        <source>Driven off</source>
        <translation>Repoussés</translation>
    </message>
    <message>
        <source>Nothing there</source>
        <translation>Rien</translation>
    </message>
    <message>
        <source>A host</source>
        <translation>Un ost</translation>
    </message>
    <message>
        <source>Cleared</source>
        <translation>Nettoyé</translation>
    </message>
    <message>
        <source>Or fight it out with figures, and say how it went:</source>
        <translation>Ou jouez-le avec des figurines, et donnez l’issue&#xa0;:</translation>
    </message>
    <message>
        <source>Send nobody (your edge will be %1)</source>
        <translation>N’envoyer personne (votre avantage sera %1)</translation>
    </message>
    <message>
        <source>Choose who goes, and how boldly…</source>
        <translation>Choisir qui part, et avec quelle audace…</translation>
    </message>
    <message>
        <source>Skirmish with %1 men, urged on</source>
        <translation>Escarmoucher avec %1 hommes, poussés</translation>
    </message>
    <message>
        <source>Skirmish with %1 men, held back</source>
        <translation>Escarmoucher avec %1 hommes, retenus</translation>
    </message>
    <message>
        <source>Skirmish with %1 men</source>
        <translation>Escarmoucher avec %1 hommes</translation>
    </message>
    <message>
        <source>Carry on until something happens</source>
        <translation>Continuer jusqu’à ce qu’il arrive quelque chose</translation>
    </message>
    <message>
        <source>Repeats a blockade, a battering or holding out, week after week.</source>
        <translation>Répète le blocus, la batterie ou la résistance, semaine après semaine.</translation>
    </message>
    <message>
        <source>Always leave them to my staff</source>
        <translation>Toujours les laisser à mon état-major</translation>
    </message>
    <message>
        <source>Make no feint</source>
        <translation>Ne faire aucune feinte</translation>
    </message>
    <message>
        <source>Keep my staff&apos;s feints</source>
        <translation>Garder les feintes de l’état-major</translation>
    </message>
    <message>
        <source>Make these feints</source>
        <translation>Faire ces feintes</translation>
    </message>
    <message>
        <source>Back to the briefings and the result</source>
        <translation>Revenir aux briefings et au résultat</translation>
    </message>
    <message>
        <source>Agree it with %1: your answer stands for both of you.</source>
        <translation>Convenez-en avec %1 : votre réponse vaut pour vous deux.</translation>
    </message>
    <message>
        <source>The campaign is over. This is %1&apos;s side of it.</source>
        <translation>La campagne est finie. Voici le camp de %1.</translation>
    </message>
    <message>
        <source>See it all as %1 did</source>
        <translation>Tout revoir comme %1</translation>
    </message>
    <message>
        <source>My table…</source>
        <translation>Ma table…</translation>
    </message>
    <message>
        <source>Enter the result…</source>
        <translation>Saisir le résultat…</translation>
    </message>
    <message>
        <source>Read the battle&apos;s report…</source>
        <translation>Lire le compte rendu…</translation>
    </message>
    <message>
        <source>Read the diary…</source>
        <translation>Lire le journal…</translation>
    </message>
    <message>
        <source>Print the month…</source>
        <translation>Imprimer le mois…</translation>
    </message>
    <message>
        <source>Send them out</source>
        <translation>Les envoyer</translation>
    </message>
    <message>
        <source>Confirm</source>
        <translation>Confirmer</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>The campaign is over.</source>
        <translation>La campagne est terminée.</translation>
    </message>
    <message>
        <source>Carry the war into another year</source>
        <translation>Poursuivre la guerre une année de plus</translation>
    </message>
    <message>
        <source>Print or save the diary…</source>
        <translation>Imprimer ou enregistrer la chronique…</translation>
    </message>
</context>
<context>
    <name>scoutmaster::PromptPanel</name>
    <message>
        <source>Make him decide now</source>
        <translation>Qu&apos;il décide tout de suite</translation>
    </message>
    <message>
        <source>Stop, and leave the game as it was</source>
        <translation>Arrêter, et laisser la partie comme elle était</translation>
    </message>
</context>
<context>
    <name>scoutmaster::ReviewView</name>
    <message>
        <source>The campaign in review</source>
        <translation>Bilan de la campagne</translation>
    </message>
    <message>
        <source>The wheel zooms, and a drag pans.</source>
        <translation>La molette zoome&#xa0;; faites glisser pour vous déplacer.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Look closer</source>
        <translation>Voir de plus près</translation>
    </message>
    <message>
        <source>Read the sealed dice</source>
        <translation>Lire les dés secrets</translation>
    </message>
</context>
<context>
    <name>scoutmaster::RosterEditor</name>
    <message>
        <source>Regiments</source>
        <translation>Régiments</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Ajouter</translation>
    </message>
    <message>
        <source>Add a regiment</source>
        <translation>Ajouter un régiment</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Retirer</translation>
    </message>
    <message>
        <source>Remove the chosen regiments</source>
        <translation>Retirer les régiments choisis</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Coller</translation>
    </message>
    <message>
        <source>Copy the cells in a spreadsheet first.</source>
        <translation>Copiez d’abord les cellules dans un tableur.</translation>
    </message>
    <message>
        <source>Import a file…</source>
        <translation>Importer un fichier…</translation>
    </message>
    <message>
        <source>Import a roster</source>
        <translation>Importer une liste d’armée</translation>
    </message>
    <message>
        <source>Export as CSV…</source>
        <translation>Exporter en CSV…</translation>
    </message>
    <message>
        <source>Export the roster</source>
        <translation>Exporter la liste d’armée</translation>
    </message>
    <message>
        <source>Rosters (*.csv)</source>
        <translation>Listes d’armée (*.csv)</translation>
    </message>
    <message>
        <source>roster.csv</source>
        <translation>liste-armee.csv</translation>
    </message>
    <message>
        <source>The clipboard holds no text. Copy the cells in your spreadsheet first.</source>
        <translation>Le presse-papiers ne contient pas de texte. Copiez d’abord les cellules dans votre tableur.</translation>
    </message>
    <message>
        <source>Regiment %1</source>
        <translation>Régiment %1</translation>
    </message>
    <message>
        <source>No regiments yet. Add some, or paste them from a spreadsheet.</source>
        <translation>Aucun régiment. Ajoutez-en, ou collez-les depuis un tableur.</translation>
    </message>
    <message>
        <source>Rosters (*.xlsx *.ods *.csv *.txt *.tsv)</source>
        <translation>Listes (*.xlsx *.ods *.csv *.txt *.tsv)</translation>
    </message>
    <message>
        <source>Pikes, colonels and traits</source>
        <translation>Piques, colonels et traits</translation>
    </message>
</context>
<context>
    <name>scoutmaster::RosterModel</name>
    <message>
        <source>Regiment</source>
        <translation>Régiment</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Type</translation>
    </message>
    <message>
        <source>Men</source>
        <translation>Hommes</translation>
    </message>
    <message>
        <source>Grade</source>
        <translation>Catégorie</translation>
    </message>
    <message>
        <source>Quality</source>
        <translation>Qualité</translation>
    </message>
    <message>
        <source>Corps</source>
        <translation>Corps</translation>
    </message>
    <message>
        <source>A regiment needs a name.</source>
        <translation>Un régiment doit avoir un nom.</translation>
    </message>
    <message>
        <source>That name is too long.</source>
        <translation>Ce nom est trop long.</translation>
    </message>
    <message>
        <source>Formation</source>
        <translation>Formation</translation>
    </message>
    <message>
        <source>Colonel</source>
        <translation>Colonel</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notes</translation>
    </message>
    <message>
        <source>Pikes</source>
        <translation>Piques</translation>
    </message>
    <message>
        <source>Traits</source>
        <translation>Traits</translation>
    </message>
</context>
<context>
    <name>scoutmaster::RosterPreview</name>
    <message>
        <source>Add to the army</source>
        <translation>Ajouter à l’armée</translation>
    </message>
    <message>
        <source>Take this army</source>
        <translation>Prendre cette armée</translation>
    </message>
    <message>
        <source>Replace the army</source>
        <translation>Remplacer l’armée</translation>
    </message>
    <message>
        <source>Import a roster</source>
        <translation>Importer une liste d’armée</translation>
    </message>
    <message>
        <source>Paste a roster</source>
        <translation>Coller une liste d’armée</translation>
    </message>
    <message>
        <source>Unicode (UTF-8 or UTF-16)</source>
        <translation>Unicode (UTF-8 ou UTF-16)</translation>
    </message>
    <message>
        <source>Western European</source>
        <translation>Europe occidentale</translation>
    </message>
    <message>
        <source>Central European</source>
        <translation>Europe centrale</translation>
    </message>
    <message>
        <source>Cyrillic</source>
        <translation>Cyrillique</translation>
    </message>
    <message>
        <source>Western, on an old Mac</source>
        <translation>Occidental, ancien Mac</translation>
    </message>
    <message>
        <source>Japanese</source>
        <translation>Japonais</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>What was read</source>
        <translation>Ce qui a été lu</translation>
    </message>
    <message>
        <source>The file&apos;s &amp;encoding</source>
        <translation>&amp;Encodage du fichier</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Found: %1.</source>
        <translation>Trouvé&#xa0;: %1.</translation>
    </message>
    <message>
        <source>There are no headings, so each column is known by what it holds.</source>
        <translation>Faute d’en-têtes, chaque colonne est reconnue à son contenu.</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Ligne %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Nothing can be imported. %1</source>
        <translation>Rien ne peut être importé. %1</translation>
    </message>
    <message>
        <source>Not yet said</source>
        <translation>À préciser</translation>
    </message>
    <message>
        <source>&amp;Sheet</source>
        <translation>&amp;Feuille</translation>
    </message>
    <message>
        <source>&amp;Men to each figure or base (1 if they are men)</source>
        <translation>&amp;Hommes par figurine ou socle (1 si ce sont des hommes)</translation>
    </message>
    <message>
        <source>Double-click a cell to mend it. Your file is not changed.</source>
        <translation>Double-cliquez une cellule pour la corriger. Votre fichier n’est pas modifié.</translation>
    </message>
    <message>
        <source>What column %1 holds</source>
        <translation>Ce que contient la colonne %1</translation>
    </message>
    <message>
        <source>Read as</source>
        <translation>Lu comme</translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation>Ignorée</translation>
    </message>
    <message>
        <source>Heads a corps</source>
        <translation>En-tête d’un corps</translation>
    </message>
    <message>
        <source>%1, %2 men</source>
        <translation>%1, %2 hommes</translation>
    </message>
    <message>
        <source>What do these words mean?</source>
        <translation>Que veulent dire ces mots&#xa0;?</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Choisir…</translation>
    </message>
    <message numerus="yes">
        <source>%Ln thing(s) to mend.</source>
        <translation>
            <numerusform>%Ln point à corriger.</numerusform>
            <numerusform>%Ln points à corriger.</numerusform>
        </translation>
    </message>
    <message>
        <source>Columns left out: %1.</source>
        <translation>Colonnes ignorées&#xa0;: %1.</translation>
    </message>
    <message>
        <source>%1 (hidden)</source>
        <translation>%1 (masquée)</translation>
    </message>
    <message>
        <source>Hidden, so skipped</source>
        <translation>Masquée, donc ignorée</translation>
    </message>
    <message>
        <source>Hidden rows left out: %1.</source>
        <translation>Lignes masquées ignorées&#xa0;: %1.</translation>
    </message>
    <message>
        <source>%1 pikes</source>
        <translation>%1 de piques</translation>
    </message>
</context>
<context>
    <name>scoutmaster::RouteLayer</name>
    <message>
        <source>The route cannot go on to here.</source>
        <translation>L’itinéraire ne peut pas continuer jusqu’ici.</translation>
    </message>
    <message>
        <source>If he is out of sight, a false stack will stand as near here as it can.</source>
        <translation>S’il est hors de vue, une fausse pile se tiendra aussi près d’ici que possible.</translation>
    </message>
    <message>
        <source>Click the place to go to. Escape leaves it as it was.</source>
        <translation>Cliquez sur la destination. Échap laisse tout en l’état.</translation>
    </message>
</context>
<context>
    <name>scoutmaster::RuleTableModel</name>
    <message>
        <source>In the table “%1”, row “%2”, the %3</source>
        <translation>Dans la table «&#xa0;%1&#xa0;», ligne «&#xa0;%2&#xa0;», la colonne «&#xa0;%3&#xa0;»</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>«&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>In the table “%1”: %2</source>
        <translation>Dans la table «&#xa0;%1&#xa0;»&#xa0;: %2</translation>
    </message>
    <message>
        <source>the new row needs a roll or a span, such as 7 or 2-3.</source>
        <translation>la nouvelle ligne demande un jet ou une plage, comme 7 ou 2-3.</translation>
    </message>
    <message>
        <source>%1D%2</source>
        <translation>%1D%2</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Source</translation>
    </message>
    <message>
        <source>Chance</source>
        <translation>Chances</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>From %1 to %2.</source>
        <translation>De %1 à %2.</translation>
    </message>
    <message>
        <source>The standard is %1.</source>
        <translation>Valeur standard&#xa0;: %1.</translation>
    </message>
    <message>
        <source>only if modified</source>
        <translation>si modifié seulement</translation>
    </message>
    <message>
        <source>changed</source>
        <translation>modifié</translation>
    </message>
</context>
<context>
    <name>scoutmaster::RuleTableView</name>
    <message>
        <source>A published table, changed where marked.</source>
        <translation>Table publiée, modifiée là où c’est indiqué.</translation>
    </message>
    <message>
        <source>A house table, changed where marked.</source>
        <translation>Table maison, modifiée là où c’est indiqué.</translation>
    </message>
    <message>
        <source>A published table, except where marked.</source>
        <translation>Table publiée, sauf indication contraire.</translation>
    </message>
    <message>
        <source>A house table: these numbers are Scoutmaster&apos;s, except where marked.</source>
        <translation>Table maison&#xa0;: ces nombres sont ceux de Scoutmaster, sauf indication contraire.</translation>
    </message>
</context>
<context>
    <name>scoutmaster::RulesDialog</name>
    <message>
        <source>The rule tables</source>
        <translation>Les tables de règles</translation>
    </message>
    <message>
        <source>Add a row</source>
        <translation>Ajouter une ligne</translation>
    </message>
    <message>
        <source>Remove the row</source>
        <translation>Retirer la ligne</translation>
    </message>
    <message>
        <source>Reset this table</source>
        <translation>Rétablir cette table</translation>
    </message>
    <message>
        <source>Rule tables (*.toml)</source>
        <translation>Tables de règles (*.toml)</translation>
    </message>
    <message>
        <source>Import a set…</source>
        <translation>Importer des tables…</translation>
    </message>
    <message>
        <source>Import a set of tables</source>
        <translation>Importer un jeu de tables</translation>
    </message>
    <message>
        <source>Export my changes…</source>
        <translation>Exporter mes modifs…</translation>
    </message>
    <message>
        <source>Export the changed tables</source>
        <translation>Exporter les tables modifiées</translation>
    </message>
    <message>
        <source>house-rules.toml</source>
        <translation>regles-maison.toml</translation>
    </message>
    <message>
        <source>Reset all</source>
        <translation>Tout rétablir</translation>
    </message>
    <message>
        <source>Put every table back to the standard?</source>
        <translation>Rétablir toutes les tables standard&#xa0;?</translation>
    </message>
    <message>
        <source>Use these tables</source>
        <translation>Utiliser ces tables</translation>
    </message>
    <message>
        <source>To change a cell, double-click it or start typing.</source>
        <translation>Pour modifier une cellule, double-cliquez dessus ou commencez à taper.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Close the tables, and lose the changes that you have just made?</source>
        <translation>Fermer les tables, et perdre les modifications que vous venez de faire&#xa0;?</translation>
    </message>
    <message>
        <source>Lose the changes</source>
        <translation>Perdre les modifications</translation>
    </message>
</context>
<context>
    <name>scoutmaster::ScenarioEditor</name>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Fichier</translation>
    </message>
    <message>
        <source>New &amp;Hex Map</source>
        <translation>Nouvelle carte à &amp;hex</translation>
    </message>
    <message>
        <source>New &amp;Box Map</source>
        <translation>Nouvelle carte à &amp;cases</translation>
    </message>
    <message>
        <source>Ctrl+Shift+N</source>
        <translation>Ctrl+Shift+N</translation>
    </message>
    <message>
        <source>Start &amp;From</source>
        <translation>&amp;Partir de</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Ouvrir…</translation>
    </message>
    <message>
        <source>Open a scenario</source>
        <translation>Ouvrir un scénario</translation>
    </message>
    <message>
        <source>Scenarios (*.toml)</source>
        <translation>Scénarios (*.toml)</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Enregistrer</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Enregistrer &amp;sous…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+S</source>
        <translation>Ctrl+Shift+S</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>&amp;Fermer</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>Éditio&amp;n</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Annuler</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Rétablir</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Affichage</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>Zoom a&amp;vant</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>Zoom a&amp;rrière</translation>
    </message>
    <message>
        <source>&amp;Whole Map</source>
        <translation>&amp;Carte entière</translation>
    </message>
    <message>
        <source>Ctrl+0</source>
        <translation>Ctrl+0</translation>
    </message>
    <message>
        <source>The scenario cannot be read</source>
        <translation>Impossible de lire le scénario</translation>
    </message>
    <message>
        <source>Not saved</source>
        <translation>Non enregistré</translation>
    </message>
    <message>
        <source>Save the scenario</source>
        <translation>Enregistrer le scénario</translation>
    </message>
    <message>
        <source>Scenario editor</source>
        <translation>Éditeur de scénarios</translation>
    </message>
    <message>
        <source>%1 has changes that are not saved.</source>
        <translation>%1 comporte des modifications non enregistrées.</translation>
    </message>
    <message>
        <source>Parts of the scenario</source>
        <translation>Parties du scénario</translation>
    </message>
    <message>
        <source>The map</source>
        <translation>La carte</translation>
    </message>
    <message>
        <source>Your armies</source>
        <translation>Vos armées</translation>
    </message>
    <message>
        <source>The enemy</source>
        <translation>L’ennemi</translation>
    </message>
    <message>
        <source>The campaign</source>
        <translation>La campagne</translation>
    </message>
    <message>
        <source>Try it</source>
        <translation>Tester</translation>
    </message>
    <message>
        <source>Your staff plays %1 games, to see whether it is fair.</source>
        <translation>Votre état-major joue %1 parties, pour voir si le scénario est équilibré.</translation>
    </message>
    <message>
        <source>Play it</source>
        <translation>Jouer</translation>
    </message>
    <message>
        <source>Not a campaign</source>
        <translation>Ce n’est pas une campagne</translation>
    </message>
    <message>
        <source>It cannot be played yet</source>
        <translation>Pas encore jouable</translation>
    </message>
    <message>
        <source>not saved</source>
        <translation>non enregistré</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>[*] — Scenario editor</source>
        <translation>[*] — Éditeur de scénarios</translation>
    </message>
    <message>
        <source>%1 is a single battle, and this editor is for campaigns. Open it from “A Battle” on the start page.</source>
        <translation>%1 est une bataille isolée, et cet éditeur sert aux campagnes. Ouvrez-la depuis «&#xa0;Une bataille&#xa0;», sur la page d’accueil.</translation>
    </message>
    <message>
        <source>Scenarios and Tiled maps (*.toml *.tmx)</source>
        <translation>Scénarios et cartes Tiled (*.toml *.tmx)</translation>
    </message>
    <message>
        <source>This file has comments, and the editor cannot keep them. To keep them, cancel and save under another name.</source>
        <translation>Ce fichier a des commentaires, que l’éditeur ne peut pas garder. Pour les garder, annulez et enregistrez sous un autre nom.</translation>
    </message>
    <message>
        <source>Save without them</source>
        <translation>Enregistrer sans eux</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>Événements</translation>
    </message>
</context>
<context>
    <name>scoutmaster::SeatChoice</name>
    <message>
        <source>The dice</source>
        <translation>Les dés</translation>
    </message>
    <message>
        <source>The published solo game. Dice decide where he is, and how strong.</source>
        <translation>Le jeu en solitaire publié. Les dés décident de sa position et de sa force.</translation>
    </message>
    <message>
        <source>The program&apos;s staff</source>
        <translation>L’état-major du programme</translation>
    </message>
    <message>
        <source>A real, hidden army that must find you too.</source>
        <translation>Une vraie armée, cachée, qui doit aussi vous trouver.</translation>
    </message>
    <message>
        <source>A cunning captain</source>
        <translation>Un capitaine rusé</translation>
    </message>
    <message>
        <source>A real, hidden army whose general thinks ahead, but hastily.</source>
        <translation>Une vraie armée, cachée, dont le général anticipe, mais à la hâte.</translation>
    </message>
    <message>
        <source>A cunning colonel</source>
        <translation>Un colonel rusé</translation>
    </message>
    <message>
        <source>A real, hidden army whose general thinks ahead, and soundly.</source>
        <translation>Une vraie armée, cachée, dont le général anticipe avec soin.</translation>
    </message>
    <message>
        <source>A cunning marshal</source>
        <translation>Un maréchal rusé</translation>
    </message>
    <message>
        <source>A real, hidden army whose general weighs everything.</source>
        <translation>Une vraie armée, cachée, dont le général pèse tout.</translation>
    </message>
    <message>
        <source>A friend at this computer</source>
        <translation>Un ami sur cet ordinateur</translation>
    </message>
    <message>
        <source>You take turns, and a curtain hides each side from the other.</source>
        <translation>Vous jouez tour à tour, et un rideau cache chaque camp à l’autre.</translation>
    </message>
    <message>
        <source>A friend by post</source>
        <translation>Un ami par correspondance</translation>
    </message>
    <message>
        <source>You keep the game, and exchange one file a month.</source>
        <translation>Vous tenez la partie, et échangez un fichier par mois.</translation>
    </message>
    <message>
        <source>&amp;You are</source>
        <translation>&amp;Vous êtes</translation>
    </message>
    <message>
        <source>&amp;Opponent</source>
        <translation>Adve&amp;rsaire</translation>
    </message>
    <message>
        <source>The first side</source>
        <translation>Le premier camp</translation>
    </message>
    <message>
        <source>The second side</source>
        <translation>Le second camp</translation>
    </message>
    <message>
        <source>Others by post, with you as umpire</source>
        <translation>D’autres par correspondance, et vous arbitrez</translation>
    </message>
    <message>
        <source>You keep the game for two to six players, and see both sides.</source>
        <translation>Vous tenez la partie pour deux à six joueurs, et voyez les deux camps.</translation>
    </message>
</context>
<context>
    <name>scoutmaster::SectorView</name>
    <message>
        <source>The field&apos;s sectors</source>
        <translation>Les secteurs du terrain</translation>
    </message>
    <message>
        <source>The arrow keys move a new item, and Space puts it down.</source>
        <translation>Les flèches déplacent un nouvel élément, et Espace le pose.</translation>
    </message>
    <message>
        <source>strength unknown</source>
        <translation>effectif inconnu</translation>
    </message>
    <message>
        <source>about %1 men</source>
        <translation>environ %1 hommes</translation>
    </message>
    <message>
        <source>edge %1</source>
        <translation>avantage %1</translation>
    </message>
    <message>
        <source>The enemy&apos;s ground</source>
        <translation>Terrain ennemi</translation>
    </message>
    <message>
        <source>No-man&apos;s-land</source>
        <translation>No man’s land</translation>
    </message>
    <message>
        <source>Your ground</source>
        <translation>Votre terrain</translation>
    </message>
    <message>
        <source>%1 men on the field</source>
        <translation>%1 hommes sur le terrain</translation>
    </message>
    <message>
        <source>ability %1, %2</source>
        <translation>valeur %1, %2</translation>
    </message>
    <message>
        <source>ability %1, temper unknown</source>
        <translation>valeur %1, tempérament inconnu</translation>
    </message>
    <message>
        <source>%1 men, ability %2</source>
        <translation>%1 hommes, valeur %2</translation>
    </message>
    <message>
        <source>ability %1</source>
        <translation>valeur %1</translation>
    </message>
    <message>
        <source>Cover is found here</source>
        <translation>Un couvert se trouve ici</translation>
    </message>
    <message>
        <source>No cover is found here</source>
        <translation>Aucun couvert ici</translation>
    </message>
    <message>
        <source>%1: may be removed</source>
        <translation>%1&#xa0;: retrait permis</translation>
    </message>
    <message>
        <source>%1: stays</source>
        <translation>%1&#xa0;: reste</translation>
    </message>
</context>
<context>
    <name>scoutmaster::SetPreview</name>
    <message>
        <source>no such row</source>
        <translation>ligne absente</translation>
    </message>
    <message>
        <source>&amp;Keep my changes to the tables that this set leaves standard</source>
        <translation>&amp;Garder mes modifications des tables que ce jeu laisse standard</translation>
    </message>
    <message>
        <source>Make these changes</source>
        <translation>Appliquer</translation>
    </message>
    <message>
        <source>Import a set of tables</source>
        <translation>Importer un jeu de tables</translation>
    </message>
    <message>
        <source>What will change</source>
        <translation>Ce qui va changer</translation>
    </message>
    <message>
        <source>Table and row</source>
        <translation>Table et ligne</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Avant</translation>
    </message>
    <message>
        <source>Will be</source>
        <translation>Après</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>This set would change nothing.</source>
        <translation>Ce jeu ne changerait rien.</translation>
    </message>
    <message>
        <source>These rows will change.</source>
        <translation>Ces lignes vont changer.</translation>
    </message>
</context>
<context>
    <name>scoutmaster::SidesView</name>
    <message>
        <source>Map of the campaign</source>
        <translation>Carte de la campagne</translation>
    </message>
</context>
<context>
    <name>scoutmaster::SiegeView</name>
    <message>
        <source>Plan of the siege</source>
        <translation>Plan du siège</translation>
    </message>
    <message>
        <source>The garrison</source>
        <translation>La garnison</translation>
    </message>
</context>
<context>
    <name>scoutmaster::SkirmishDialog</name>
    <message>
        <source>Skirmish</source>
        <translation>Escarmouche</translation>
    </message>
    <message>
        <source>A skirmish with %1 at %2</source>
        <translation>Escarmouche contre %1 à %2</translation>
    </message>
    <message>
        <source>The example: %1</source>
        <translation>L’exemple&#xa0;: %1</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>%1 (musketeers)</source>
        <translation>%1 (mousquetaires)</translation>
    </message>
    <message>
        <source>%1 blown</source>
        <translation>%1 essoufflés</translation>
    </message>
    <message>
        <source>%1, %2 men, blown</source>
        <translation>%1, %2 hommes, essoufflés</translation>
    </message>
    <message>
        <source>%1, %2 men</source>
        <translation>%1, %2 hommes</translation>
    </message>
    <message>
        <source>Aggression:</source>
        <translation>Agressivité&#xa0;:</translation>
    </message>
    <message>
        <source>Hold them back (−%1)</source>
        <translation>Les retenir (−%1)</translation>
    </message>
    <message>
        <source>Leave it to them</source>
        <translation>Les laisser faire</translation>
    </message>
    <message>
        <source>Urge them on (+%1)</source>
        <translation>Les pousser (+%1)</translation>
    </message>
    <message>
        <source>With these %1 men, the exact odds are:</source>
        <translation>Avec ces %1 hommes, les chances exactes sont&#xa0;:</translation>
    </message>
    <message>
        <source>Tick at least one squadron.</source>
        <translation>Cochez au moins un escadron.</translation>
    </message>
    <message>
        <source>Blown squadrons went out last round too, and will lose about %1 men besides.</source>
        <translation>Les escadrons essoufflés sont déjà sortis à la manche précédente, et perdront en outre environ %1 hommes.</translation>
    </message>
    <message>
        <source>Fight it on my own table</source>
        <translation>Combattre sur ma table</translation>
    </message>
    <message>
        <source>He chooses for himself how many he sends, so the odds below are a guess.</source>
        <translation>Il choisit lui-même combien il en envoie : les chances ci-dessous sont donc une supposition.</translation>
    </message>
    <message>
        <source>His dice decide how many he sends.</source>
        <translation>Ses dés décident combien il en envoie.</translation>
    </message>
    <message>
        <source>Numbers and boldness help to win; boldness also costs lives, and each squadron sent may miss a battle that follows.</source>
        <translation>Le nombre et l’audace aident à vaincre ; l’audace coûte aussi des vies, et chaque escadron envoyé peut manquer la bataille qui suit.</translation>
    </message>
    <message>
        <source>With these %1 men, the odds are about:</source>
        <translation>Avec ces %1 hommes, les chances sont à peu près :</translation>
    </message>
</context>
<context>
    <name>scoutmaster::StaffPanel</name>
    <message>
        <source>Do it</source>
        <translation>Exécuter</translation>
    </message>
    <message>
        <source>What would my staff do?</source>
        <translation>Avis de l’état-major</translation>
    </message>
    <message>
        <source>They advise at every step until you press this again. They know only what you know.</source>
        <translation>Il vous conseille à chaque étape jusqu’à ce que vous appuyiez de nouveau. Il ne sait que ce que vous savez.</translation>
    </message>
    <message>
        <source>Play this month for me</source>
        <translation>Jouer ce mois pour moi</translation>
    </message>
    <message>
        <source>Your staff play to the month&apos;s end with the program&apos;s dice, but stop to let you fight any battle.</source>
        <translation>Votre état-major joue jusqu’à la fin du mois avec les dés du programme, mais s’arrête pour vous laisser livrer toute bataille.</translation>
    </message>
</context>
<context>
    <name>scoutmaster::StartPage</name>
    <message>
        <source>Begin a new campaign</source>
        <translation>Nouvelle campagne</translation>
    </message>
    <message>
        <source>Begin the encounter</source>
        <translation>Engager la rencontre</translation>
    </message>
    <message>
        <source>A New Country</source>
        <translation>Un nouveau pays</translation>
    </message>
    <message>
        <source>Choose a country…</source>
        <translation>Choisir un pays…</translation>
    </message>
    <message>
        <source>A Battle</source>
        <translation>Une bataille</translation>
    </message>
    <message>
        <source>Seed for a new game</source>
        <translation>Graine d’une nouvelle partie</translation>
    </message>
    <message>
        <source>Seed for the dice (optional)</source>
        <translation>Graine des dés (facultative)</translation>
    </message>
    <message>
        <source>Open a saved game…</source>
        <translation>Ouvrir une partie…</translation>
    </message>
    <message>
        <source>Play a scenario file…</source>
        <translation>Jouer un scénario…</translation>
    </message>
    <message>
        <source>Make your own campaign…</source>
        <translation>Créer votre campagne…</translation>
    </message>
    <message>
        <source>House rules…</source>
        <translation>Règles maison…</translation>
    </message>
    <message>
        <source>House rules (%1 changed)…</source>
        <translation>Règles maison (%1 modif.)…</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuer</translation>
    </message>
    <message>
        <source>Look back over it</source>
        <translation>La revoir</translation>
    </message>
    <message>
        <source>Your game: %1</source>
        <translation>Votre partie&#xa0;: %1</translation>
    </message>
    <message>
        <source>Your last game cannot be opened.
%1</source>
        <translation>Impossible d’ouvrir votre dernière partie.
%1</translation>
    </message>
    <message>
        <source>Play the guided example</source>
        <translation>Jouer l’exemple guidé</translation>
    </message>
    <message>
        <source>New here? Learn it in ten minutes</source>
        <translation>Vous débutez&#xa0;? Apprenez en dix minutes</translation>
    </message>
    <message>
        <source>The Guided Example</source>
        <translation>L’exemple guidé</translation>
    </message>
    <message>
        <source>Follow Keilig as he feels out an enemy of unknown strength near Zell. You make his moves, the dice fall as they did in the published example, and each step is explained. Then the battle is yours to fight.</source>
        <translation>Suivez Keilig, qui sonde un ennemi d’effectif inconnu près de Zell. Vous jouez ses coups, les dés tombent comme dans l’exemple publié, et chaque étape est expliquée. À vous ensuite de livrer bataille.</translation>
    </message>
    <message>
        <source>The last sitting ended unexpectedly.</source>
        <translation>La dernière séance s’est terminée de façon inattendue.</translation>
    </message>
    <message>
        <source>The save is damaged, but an earlier copy opens.</source>
        <translation>La sauvegarde est endommagée, mais une copie antérieure s’ouvre.</translation>
    </message>
    <message>
        <source>Recover the earlier copy</source>
        <translation>Récupérer la copie antérieure</translation>
    </message>
    <message>
        <source>Recover the game as it was</source>
        <translation>Récupérer la partie telle quelle</translation>
    </message>
    <message>
        <source>A seed must be a whole number of up to 19 digits.</source>
        <translation>Une graine doit être un nombre entier de 19 chiffres au plus.</translation>
    </message>
    <message>
        <source>Next: scouts and supply</source>
        <translation>Ensuite&#xa0;: éclaireurs et vivres</translation>
    </message>
    <message>
        <source>Set one up…</source>
        <translation>Préparer…</translation>
    </message>
    <message>
        <source>A campaign from a seed, to defend or to invade. Give the seed to others, and they play the same one.</source>
        <translation>Une campagne tirée d’une graine, à défendre ou à envahir. Donnez la graine à d’autres, et ils joueront la même.</translation>
    </message>
    <message>
        <source>Edgehill, Naseby or Breitenfeld, from either side. Or set up a battle with rosters of your own.</source>
        <translation>Edgehill, Naseby ou Breitenfeld, dans l’un ou l’autre camp. Ou une bataille avec vos propres listes.</translation>
    </message>
    <message>
        <source>Battles of history…</source>
        <translation>Batailles historiques…</translation>
    </message>
    <message>
        <source>Choose a campaign</source>
        <translation>Choisir une campagne</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Retour</translation>
    </message>
    <message>
        <source>A New Game</source>
        <translation>Une nouvelle partie</translation>
    </message>
    <message>
        <source>Defend a country or invade one, month by month, against an enemy whom you must first find. Or fight a single battle.</source>
        <translation>Défendez un pays ou envahissez-en un, mois après mois, contre un ennemi qu’il faut d’abord trouver. Ou livrez une seule bataille.</translation>
    </message>
    <message>
        <source>A Saved Game</source>
        <translation>Une partie enregistrée</translation>
    </message>
    <message>
        <source>Every move is saved as you make it. Your last game will wait for you here.</source>
        <translation>Chaque coup est aussitôt enregistré. Votre dernière partie vous attendra ici.</translation>
    </message>
    <message>
        <source>Last: a battle</source>
        <translation>Enfin&#xa0;: une bataille</translation>
    </message>
    <message>
        <source>%1 against %2. It is %1&apos;s turn.</source>
        <translation>%1 contre %2. C’est au tour de %1.</translation>
    </message>
    <message>
        <source>A Real Place</source>
        <translation>Un lieu réel</translation>
    </message>
    <message>
        <source>A campaign in any county or theatre of Europe or eastern North America, with its true coast, rivers and towns.</source>
        <translation>Une campagne dans toute contrée d’Europe ou de l’est de l’Amérique du Nord, avec sa vraie côte, ses rivières et ses villes.</translation>
    </message>
    <message>
        <source>Choose a place…</source>
        <translation>Choisir un lieu…</translation>
    </message>
    <message>
        <source>Umpire and opponent for a campaign in the age of pike and shot</source>
        <translation>Arbitre et adversaire pour une campagne au temps des piques et des mousquets</translation>
    </message>
</context>
<context>
    <name>scoutmaster::TableList</name>
    <message>
        <source>The campaign</source>
        <translation>La campagne</translation>
    </message>
    <message>
        <source>Armies in contact</source>
        <translation>Armées au contact</translation>
    </message>
    <message>
        <source>Troops</source>
        <translation>Troupes</translation>
    </message>
    <message>
        <source>The battle</source>
        <translation>La bataille</translation>
    </message>
    <message>
        <source>The encounter</source>
        <translation>La rencontre</translation>
    </message>
    <message>
        <source>Kerriman&apos;s Valley</source>
        <translation>La vallée de Kerriman</translation>
    </message>
    <message>
        <source>No table mentions that.</source>
        <translation>Aucune table n’en fait mention.</translation>
    </message>
    <message>
        <source>Search: winter, pikes, changed…</source>
        <translation>Rechercher&#xa0;: hiver, piquiers, modifié…</translation>
    </message>
    <message>
        <source>Search the tables</source>
        <translation>Rechercher dans les tables</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>Tables</translation>
    </message>
    <message>
        <source>will not do</source>
        <translation>invalide</translation>
    </message>
    <message>
        <source>The war</source>
        <translation>La guerre</translation>
    </message>
    <message>
        <source>Regiments and ground</source>
        <translation>Régiments et terrain</translation>
    </message>
    <message>
        <source>Sieges</source>
        <translation>Les sièges</translation>
    </message>
    <message>
        <source>Invasion and winter</source>
        <translation>Invasion et hiver</translation>
    </message>
    <message>
        <source>Your table</source>
        <translation>Votre table</translation>
    </message>
    <message>
        <source>The story</source>
        <translation>Le récit</translation>
    </message>
    <message>
        <source>The fog</source>
        <translation>Le brouillard</translation>
    </message>
    <message>
        <source>Two generals</source>
        <translation>Deux généraux</translation>
    </message>
</context>
<context>
    <name>scoutmaster::TrialDialog</name>
    <message>
        <source>Too few games to tell</source>
        <translation>Trop peu de parties pour juger</translation>
    </message>
    <message>
        <source>Let it run for longer.</source>
        <translation>Laissez tourner plus longtemps.</translation>
    </message>
    <message>
        <source>Most games had no battle: bring the entries nearer, or allow more months.</source>
        <translation>La plupart des parties n’ont pas eu de bataille&#xa0;: rapprochez les entrées, ou accordez plus de mois.</translation>
    </message>
    <message>
        <source>Too easy</source>
        <translation>Trop facile</translation>
    </message>
    <message>
        <source>Ask for more points, or give the enemy more men or another host.</source>
        <translation>Exigez plus de points, ou donnez à l’ennemi plus d’hommes ou un autre ost.</translation>
    </message>
    <message>
        <source>Too hard</source>
        <translation>Trop difficile</translation>
    </message>
    <message>
        <source>Ask for fewer points, or give the enemy fewer men or fewer markers.</source>
        <translation>Exigez moins de points, ou donnez à l’ennemi moins d’hommes ou de marqueurs.</translation>
    </message>
    <message>
        <source>Mostly drawn</source>
        <translation>Surtout des parties nulles</translation>
    </message>
    <message>
        <source>Put a centre that can be won nearer to your army, or ask more for a draw.</source>
        <translation>Placez un centre prenable plus près de votre armée, ou exigez plus pour le nul.</translation>
    </message>
    <message>
        <source>It favours you</source>
        <translation>En votre faveur</translation>
    </message>
    <message>
        <source>A good first campaign, which care should win.</source>
        <translation>Une bonne première campagne, à gagner avec un peu de soin.</translation>
    </message>
    <message>
        <source>It favours the enemy</source>
        <translation>En faveur de l’ennemi</translation>
    </message>
    <message>
        <source>You will have to do better than your staff to win.</source>
        <translation>Il faudra faire mieux que votre état-major pour gagner.</translation>
    </message>
    <message>
        <source>A fair fight</source>
        <translation>Une lutte égale</translation>
    </message>
    <message>
        <source>It could go either way.</source>
        <translation>Tout peut arriver.</translation>
    </message>
    <message>
        <source>Your staff is playing it…</source>
        <translation>Votre état-major joue…</translation>
    </message>
    <message>
        <source>Each game has its own dice, and the officers fight the battles.</source>
        <translation>Chaque partie a ses propres dés, et les officiers livrent les batailles.</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Arrêter</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Try it</source>
        <translation>Tester</translation>
    </message>
    <message>
        <source>Games played</source>
        <translation>Parties jouées</translation>
    </message>
    <message>
        <source>%v of %m games</source>
        <translation>Parties&#xa0;: %v sur %m</translation>
    </message>
    <message>
        <source>Won %1</source>
        <translation>Gagnées %1</translation>
    </message>
    <message>
        <source>Drawn %1</source>
        <translation>Nulles %1</translation>
    </message>
    <message>
        <source>Lost %1</source>
        <translation>Perdues %1</translation>
    </message>
    <message>
        <source>An encounter is a battle in which an army is caught on the march. An easy rematch is one at 3:2 or better against a host that lost its last battle. Your house rules are used, as in play.</source>
        <translation>Une rencontre est une bataille où une armée est surprise en marche. Une revanche facile se livre à 3:2 ou mieux contre un ost qui a perdu sa dernière bataille. Vos règles maison s’appliquent, comme en jeu.</translation>
    </message>
</context>
<context>
    <name>scoutmaster::UmpireLayer</name>
    <message>
        <source>Umpire mode: drag any counter anywhere. Right-click a place to change its markers and figures.</source>
        <translation>Mode arbitre&#xa0;: faites glisser tout pion où vous voulez. Un clic droit sur un lieu modifie ses marqueurs et ses chiffres.</translation>
    </message>
    <message>
        <source>&amp;Add a Marker</source>
        <translation>&amp;Ajouter un marqueur</translation>
    </message>
    <message>
        <source>&amp;Remove a Marker</source>
        <translation>&amp;Retirer un marqueur</translation>
    </message>
    <message>
        <source>&amp;Correct the Figures Here…</source>
        <translation>&amp;Corriger les chiffres ici…</translation>
    </message>
    <message>
        <source>Umpire mode: right-click a place to correct its loyalty, or your regiments there. The other general is told.</source>
        <translation>Mode arbitre : un clic droit sur un lieu corrige sa loyauté, ou vos régiments qui s’y trouvent. L’autre général en est averti.</translation>
    </message>
</context>
<context>
    <name>scoutmaster::UmpireTable</name>
    <message>
        <source>I roll my &amp;own dice</source>
        <translation>Je lance mes &amp;propres dés</translation>
    </message>
    <message>
        <source>The exact odds</source>
        <translation>Les chances exactes</translation>
    </message>
    <message>
        <source>Copy the log</source>
        <translation>Copier le relevé</translation>
    </message>
    <message>
        <source>The umpire&apos;s table</source>
        <translation>La table de l’arbitre</translation>
    </message>
    <message>
        <source>What to settle</source>
        <translation>Quoi résoudre</translation>
    </message>
    <message>
        <source>The log</source>
        <translation>Le relevé</translation>
    </message>
    <message>
        <source>All that you settle is written here, until this window is closed.</source>
        <translation>Tout ce que vous résolvez s’inscrit ici, jusqu’à la fermeture de cette fenêtre.</translation>
    </message>
    <message>
        <source>The faces, or blank to have them rolled</source>
        <translation>Les faces, ou rien pour les faire lancer</translation>
    </message>
    <message>
        <source>Roll the rest for me</source>
        <translation>Lancer le reste pour moi</translation>
    </message>
    <message>
        <source>Not yet worked out</source>
        <translation>Pas encore calculé</translation>
    </message>
    <message>
        <source>The dice are not yet cast</source>
        <translation>Les dés ne sont pas encore jetés</translation>
    </message>
    <message>
        <source>Waiting for your dice</source>
        <translation>En attente de vos dés</translation>
    </message>
    <message>
        <source>Take these dice</source>
        <translation>Prendre ces dés</translation>
    </message>
    <message>
        <source>Work it out</source>
        <translation>Calculer</translation>
    </message>
    <message>
        <source>Roll</source>
        <translation>Lancer</translation>
    </message>
    <message>
        <source>%1: roll %2D%3</source>
        <translation>%1&#xa0;: lancez %2D%3</translation>
    </message>
    <message>
        <source>%1. %2. %3</source>
        <translation>%1. %2. %3</translation>
    </message>
    <message>
        <source>%1 (your dice): %2.</source>
        <translation>%1 (vos dés)&#xa0;: %2.</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1&#xa0;: %2.</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
</context>
</TS>
