<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
    <name>Text</name>
    <message numerus="yes">
        <source>%Ln marker(s)</source>
        <translation>
            <numerusform>%Ln marker</numerusform>
            <numerusform>%Ln markers</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln report(s)</source>
        <translation>
            <numerusform>%Ln report</numerusform>
            <numerusform>%Ln reports</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln squadron(s)</source>
        <translation>
            <numerusform>%Ln squadron</numerusform>
            <numerusform>%Ln squadrons</numerusform>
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
            <numerusform>%Ln month</numerusform>
            <numerusform>%Ln months</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln figure(s)</source>
        <translation>
            <numerusform>%Ln figure</numerusform>
            <numerusform>%Ln figures</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln item(s)</source>
        <translation>
            <numerusform>%Ln item</numerusform>
            <numerusform>%Ln items</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln base(s)</source>
        <translation>
            <numerusform>%Ln base</numerusform>
            <numerusform>%Ln bases</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln pip(s)</source>
        <translation>
            <numerusform>%Ln pip</numerusform>
            <numerusform>%Ln pips</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln melee(s)</source>
        <translation>
            <numerusform>%Ln melee</numerusform>
            <numerusform>%Ln melees</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln regiment(s)</source>
        <translation>
            <numerusform>%Ln regiment</numerusform>
            <numerusform>%Ln regiments</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln week(s)</source>
        <translation>
            <numerusform>%Ln week</numerusform>
            <numerusform>%Ln weeks</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln event(s)</source>
        <translation>
            <numerusform>%Ln event</numerusform>
            <numerusform>%Ln events</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln man/men</source>
        <translation>
            <numerusform>%Ln man</numerusform>
            <numerusform>%Ln men</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln model(s)</source>
        <translation>
            <numerusform>%Ln model</numerusform>
            <numerusform>%Ln models</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Led his men in %Ln battle(s)</source>
        <translation>
            <numerusform>Led his men in %Ln battle</numerusform>
            <numerusform>Led his men in %Ln battles</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln battle(s)</source>
        <translation>
            <numerusform>%Ln battle</numerusform>
            <numerusform>%Ln battles</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln march(es)</source>
        <translation>
            <numerusform>%Ln march</numerusform>
            <numerusform>%Ln marches</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>scoutmaster::RosterPreview</name>
    <message numerus="yes">
        <source>%Ln thing(s) to mend.</source>
        <translation>
            <numerusform>%Ln thing to mend.</numerusform>
            <numerusform>%Ln things to mend.</numerusform>
        </translation>
    </message>
</context>
</TS>
