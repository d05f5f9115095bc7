<?xml version="1.0" encoding="UTF-8"?>
<!-- The project has no licence and no home page yet, so metadata_license, project_license and url are left out. -->
<component type="desktop-application">
  <id>local.scoutmaster.Scoutmaster</id>
  <name>Scoutmaster</name>
  <summary>Umpire and opponent for a campaign in the age of pike and shot</summary>
  <summary xml:lang="de">Schiedsrichter und Gegner für einen Feldzug im Zeitalter von Pike und Muskete</summary>
  <summary xml:lang="fr">Arbitre et adversaire pour une campagne au temps des piques et des mousquets</summary>
  <description>
    <p>
      Scoutmaster is umpire and opponent for a wargamer's seventeenth-century campaign. You send scouts at rumours, skirmish
      for reports, manoeuvre for ground, fight on screen or on your own table, and print the month.
    </p>
    <p>The enemy may be the dice, a general who thinks ahead, or a friend. Every die is shown and explained.</p>
  </description>
  <launchable type="desktop-id">scoutmaster.desktop</launchable>
  <provides>
    <binary>scoutmaster</binary>
    <mediatype>application/x-scoutmaster</mediatype>
    <mediatype>application/x-scoutmaster-dispatch</mediatype>
    <mediatype>application/x-scoutmaster-orders</mediatype>
  </provides>
  <content_rating type="oars-1.1">
    <content_attribute id="violence-realistic">mild</content_attribute>
  </content_rating>
  <releases>
    <release version="0.3.0" date="2027-01-01"/>
    <release version="0.2.0" date="2026-12-29"/>
    <release version="0.1.0" date="2026-12-25"/>
  </releases>
</component>
