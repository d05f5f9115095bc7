#include "core/country/names.h"

#include "core/base/text.h"

#include <algorithm>

namespace scoutmaster {

struct Tongue {
    std::string_view stems;
    std::string_view endings;
    std::string_view generals;
    std::string_view rivers;
};

namespace {

// A large country draws 19 stems, 7 generals and 3 rivers.
constexpr std::array<Tongue, 4> tongues{{
    {"Alten, Birken, Dorn, Eichen, Falken, Gold, Hirsch, Kalten, Linden, Mühl, Nessel, Oster, Rosen, Schwarz, Tannen, "
     "Ulmen, Wolfs, Adler, Bären, Erlen, Grün, Hagen, Königs, Lichten, Rot, Sonnen, Weiden, Winter",
     "burg, feld, furt, heim, stein, bach, brück, dorf, walde, eck, rode, stadt",
     "Aldenhof, Brandeis, Dornberg, Eckhardt, Greiffen, Holtzmann, Isenau, Kessler, Morwitz, Rantzow, Stauffer, "
     "Thalberg, Uhlfeld, Wendt, Zollner, Rehbach",
     "Alme, Ilse, Lenne, Orla, Selke, Wirra, Ohre, Nette, Elde"},
    {"Aren, Berken, Duin, Elzen, Gras, Haver, Katten, Lange, Molen, Noord, Oude, Riet, Steen, Valken, Wester, Zand, "
     "Bloemen, Doorn, Groene, Hazel, Konings, Maren, Nieuw, Rozen, Vossen, Wilgen, Zwanen, Zuider",
     "dam, dijk, hoven, voorde, kerke, burg, daal, beek, hout, sluis, wijk, veld",
     "Aertsen, Brouwer, Coevoet, Dekker, Hasselt, Kuyper, Lanckhorst, Moerman, Oostrum, Quast, Roelant, Steyn, "
     "Terborg, Verhaegen, Wynants, Zuylen",
     "Aa, Dommer, Eem, Linde, Merke, Regge, Vlist, Waver, Zenne"},
    {"Beau, Belle, Clair, Château, Haute, Mont, Roche, Val, Ville, Fonte, Grand, Aube, Bois, Champ, Pierre, Riche, "
     "Sauve, Vau, Mare, Noir, Orme, Pré, Brise, Aigre, Haut, Longe, Ronce, Mira",
     "fort, court, lieu, nay, rac, gny, vaux, bourg, lac, ray, val, sac",
     "Aubrac, Bellegarde, Chavigny, Duplessy, Estrac, Fontenay, Gassier, Lavardin, Marsac, Noirmont, Puyferrat, "
     "Rocheval, Sancy, Tavannes, Valcourt, Brissay",
     "Arve, Brenne, Douve, Ource, Lys, Orne, Sauldre, Vire, Ysère"},
    {"Ash, Black, Brad, Chad, Cran, Dun, Elm, Fern, Hart, Haw, Kings, Lang, Marl, Nether, Oak, Raven, Stan, Thorn, "
     "Wen, Whit, Wood, Alder, Bram, Cold, Hazel, Mill, Red, Wool",
     "bury, ford, ham, ton, wick, bridge, minster, combe, worth, field, stow, borough",
     "Ashby, Brereley, Cotterell, Danvers, Fanshaw, Godwin, Harcott, Lisle, Mordaunt, Norreys, Pelham, Radcliffe, "
     "Stanier, Tyrell, Verney, Wyndham",
     "Arle, Blyth, Colne, Leddon, Lodden, Rother, Sowe, Teme, Wend"},
}};

} // namespace

Namer::Namer(Generator dice) : m_dice(dice), m_tongue(&tongues[m_dice.roll(countOf(tongues)) - 1]) {}

std::string Namer::town()
{
    const std::string stem = fresh(m_tongue->stems);
    std::string ending = any(m_tongue->endings);
    while (keyword(stem).ends_with(ending))
        ending = any(m_tongue->endings);
    return stem + ending;
}

std::string Namer::general()
{
    return fresh(m_tongue->generals);
}

std::string Namer::river()
{
    return fresh(m_tongue->rivers);
}

std::string Namer::region(Terrain terrain)
{
    switch (terrain) {
    case Terrain::Forest: return titled("{name} Forest, {name} Wood, {name} Chase");
    case Terrain::Marsh: return titled("{name} Moss, {name} Fen");
    case Terrain::Water: return titled("{name} Mere, Lake {name}");
    default: return titled("{name} Heights, {name} Hills, {name} Fells");
    }
}

std::string Namer::sea()
{
    return titled("The Gulf of {name}, {name} Bay, {name} Sound");
}

std::string Namer::realm()
{
    return any("Duchy, County, Principality, Bishopric, March");
}

std::string Namer::colour()
{
    return fresh("Blue, Yellow, Green, White, Red, Black, Grey, Tawny");
}

std::string Namer::invader()
{
    return any("the League, the Emperor, the Pretender, the Elector, the Confederates");
}

std::string Namer::fresh(std::string_view list)
{
    std::vector<std::string_view> words = split(list, ',');
    std::erase_if(words, [this](std::string_view word) { return std::ranges::count(m_used, word) > 0; });
    return std::string(m_used.emplace_back(words.at(m_dice.roll(countOf(words)) - 1)));
}

std::string Namer::any(std::string_view list)
{
    const std::vector<std::string_view> words = split(list, ',');
    return std::string(words[m_dice.roll(countOf(words)) - 1]);
}

std::string Namer::titled(std::string_view patterns)
{
    return fillGaps(any(patterns), [this](std::string_view) { return town(); });
}

} // namespace scoutmaster
