<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-scoutmaster">
    <comment>Scoutmaster game</comment>
    <comment xml:lang="de">Scoutmaster-Spielstand</comment>
    <comment xml:lang="fr">Partie de Scoutmaster</comment>
    <sub-class-of type="text/plain"/>
    <icon name="scoutmaster"/>
    <glob pattern="*.scoutmaster"/>
    <magic priority="60">
      <match type="string" offset="0:8" value="&quot;$program&quot;:&quot;scoutmaster&quot;"/>
    </magic>
  </mime-type>
  <mime-type type="application/x-scoutmaster-dispatch">
    <comment>Scoutmaster dispatch</comment>
    <comment xml:lang="de">Scoutmaster-Depesche</comment>
    <comment xml:lang="fr">Dépêche de Scoutmaster</comment>
    <sub-class-of type="application/gzip"/>
    <icon name="scoutmaster"/>
    <glob pattern="*.scoutmaster-dispatch"/>
  </mime-type>
  <mime-type type="application/x-scoutmaster-orders">
    <comment>Scoutmaster orders</comment>
    <comment xml:lang="de">Scoutmaster-Befehle</comment>
    <comment xml:lang="fr">Ordres de Scoutmaster</comment>
    <sub-class-of type="text/plain"/>
    <icon name="scoutmaster"/>
    <glob pattern="*.scoutmaster-orders"/>
  </mime-type>
</mime-info>
