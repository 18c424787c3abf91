"""What headers and labels mean, in English, French, Spanish and Portuguese."""

from __future__ import annotations

import re
import unicodedata
from enum import IntEnum


def _set(words: str) -> frozenset[str]:
    return frozenset(words.split())


PEOPLE = _set(
    "population populations populatio populati popul popn pop poblacion pob populacao inhabitants habitants habitantes "
    "hab persons personnes personas pessoas people residents residentes moradores individuals individus individuos "
    "totpop poptot totalpop poptotal totalpopulation populationtotal pobtot ptot pmun ttl"
)
TOTAL = _set("total totals totale totales totaux totais tot subtotal ensemble all both ambos todos tous overall")
FEMALE = _set(
    "f female females fem women femme femmes feminin feminine mujer mujeres femenino femenina mulher mulheres "
    "feminino feminina"
)
MALE = _set(
    "m male males masc men homme hommes masculin masculine hombre hombres varones homem homens masculino masculina"
)
URBAN = _set("urban urbain urbaine urbano urbana")
RURAL = _set("rural rurale")
AGE = _set(
    "age ages aged agees edad edades idade ans anos years yrs under over plus moins menores mayores children child "
    "enfants ninos criancas adults adultes adultos elderly youth"
)
HOUSEHOLDS = _set(
    "household households hh hhs dwelling dwellings houses housing buildings families menage menages logements "
    "concessions familles hogar hogares viviendas familias domicilio domicilios agregados alojamentos"
)
RATIO = _set(
    "% percent percentage pct perc pc pourcentage porcentaje percentual percentagem porcentagem share proportion "
    "proporcion proporcao density dens den densite densidad densidade rate taux tasa taxa ratio growth croissance "
    "crecimiento crescimento change variation variacion variacao average avg mean moyenne promedio media per pour "
    "rank rang index"
)
EXTENT = _set("area superficie surface km sqkm ha hectares leng length perimeter lat lon latitude longitude")
YEAR = _set("year annee ano anio date fecha period periode periodo")
CODE = _set("code codes cod codigo pcode pcod cd cve clave geoid insee ubigeo fips iso gid geocode geocodigo")
ROW_NUMBER = _set("id fid objectid ogc oid uid no n num nr sn sl serial row ordre orden")
NAME = _set("name names nam nom nombre nome nm libelle label en fr es pt")
# Parts of a population that humanitarian and census tables list beside the whole.
PART = _set(
    "affected need pin target targeted displaced idp idps refugee refugees active activa ativa employed voters school "
    "poor foreign etrangere part"
)
THOUSANDS = re.compile(
    r"(?<![\d,.])(?<!\d )000s?\b|(?:[x×(*]|\b[ie]n)\s*1[ ,.]?000s?\b|\b1,?000s\b|\(k\)"
    r"|\b(?:thousands?|milliers?|miles|milhares)\b|\(mil\)|\bmil (?:hab|pe)"
)
MILLIONS = re.compile(r"\b(millions?|millones|milhoes)\b")
# Words that say nothing of which people are meant.
FILLER = _set(
    "of the in de du des la le en em do da d number nombre numero no n nb nbre num count effectif census recensement "
    "censo est estimate estimated estimee estimada resident residente sexes sexos sum s x thousand thousands milliers "
    "miles milhares million millions millones milhoes mil and et y e by par por del dos das los las les l a"
)
PROJECTED = _set("projection projections projected proj projetee proyeccion proyectada projecao projetada forecast")
# With these a population is still everybody: they say how, when or in what kind of zone it was counted.
COUNTED = PROJECTED | _set(
    "rgph rgp rgpl phc cpv acs un wpp worldpop world estimates estimation estimacion estimativa counts counted "
    "enumerated recensee censada recenseada usual habitual present presente jure facto legale municipale general "
    "generale geral mid midyear value valeur valor adm admin zone ward district county province region commune "
    "municipality municipal municipio comuna distrito provincia departement village tract block"
)
ALL_WORDS = TOTAL | {"t", "b", "todas", "les", "deux"}
HDX_GROUP = re.compile(r"([FMT])[_ ](TL|\d\d[_ ]\d\d?|\d\d+[_ ]?plus)", re.IGNORECASE)
HDX_TOTAL = re.compile(r"\bT[_ ]TL(?![a-z])", re.IGNORECASE)
AGE_BAND = re.compile(
    r"(?<!\d)(?<!\d[-_/])(?P<first>\d\d?)\s*(?:[-–_]|to|a)\s*(?P<last>\d\d?)(?![-_/]?\d)"
    r"|(?<!\d)(?P<open>\d{1,3})[a-z ]*?(?:\+|_?plus|and over|y mas|ou mais)"
)


def folded(text: str) -> str:
    """Text without its case and accents."""
    if text.isascii():
        return text.lower()
    letters = unicodedata.normalize("NFKD", text.casefold())
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def words_of(header: str) -> frozenset[str]:
    """A header's words, without its digits: `admin1Pcode` is admin and pcode."""
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", HDX_TOTAL.sub("ttl", header))
    return frozenset(re.findall(r"[^\W\d_]+|%", folded(spaced)))


def scale_of(header: str) -> int:
    """What a column's numbers must be multiplied by: 1,000 for `Population ('000)`."""
    if words_of(header) & (RATIO | EXTENT | {"square", "sq"}):
        return 1
    text = folded(header).replace("_", " ")
    return 1000 if THOUSANDS.search(text) else 1_000_000 if MILLIONS.search(text) else 1


def is_code(header: str) -> bool:
    """Whether a header says that its column holds codes."""
    return any(word in CODE or "cod" in word for word in words_of(header))


def is_by_age(header: str) -> bool:
    """Whether a header names an age or a band of ages."""
    words = words_of(header)
    if group := HDX_GROUP.fullmatch(header):
        return group[2].upper() != "TL"
    all_ages = words & {"all", "tous", "todas"}
    return bool(AGE_BAND.search(folded(header)) or (words & AGE and not all_ages))


def is_all(text: str) -> bool:
    """Whether a category is the sum of the others, as `Both sexes` or `Tous âges` is."""
    words = words_of(text)
    has_more = words - ALL_WORDS - FILLER - AGE or any(map(str.isdigit, text))
    return bool(words & ALL_WORDS) and not has_more


def qualifiers(text: str) -> frozenset[str]:
    """The words of a text that are not known to leave a population whole."""
    words = words_of(text)
    for one, other in ((FEMALE, MALE | {"h"}), (URBAN, RURAL)):
        if words & one and words & other:
            words -= one | other
    return words - PEOPLE - TOTAL - FILLER - COUNTED - AGE - YEAR


def is_subgroup(header: str) -> bool:
    """Whether a header names some of the people, by sex, age or residence."""
    words = words_of(header)
    is_one_sex = bool(words & (FEMALE | {"tf"})) != bool(words & (MALE | {"tm", "h"}))
    is_one_residence = bool(words & URBAN) != bool(words & RURAL)
    return is_one_sex or is_one_residence or is_by_age(header)


class CountClaim(IntEnum):
    """How plainly a header says that its column holds all the people."""

    OTHER = 0  # it says that it holds something else
    SILENT = 1
    TOTAL = 2  # a total, of it does not say what
    QUALIFIED = 3  # people, with words that Hearth does not know, so perhaps only some of them
    PEOPLE = 4


def count_claim(header: str) -> CountClaim:
    """What a header says about holding the population."""
    words = words_of(header)
    if words & (HOUSEHOLDS | RATIO | EXTENT | PART) or is_subgroup(header) or is_code(header):
        return CountClaim.OTHER
    unknown = qualifiers(header)
    if words & PEOPLE:
        return CountClaim.QUALIFIED if unknown else CountClaim.PEOPLE
    return CountClaim.TOTAL if words & TOTAL and not unknown else CountClaim.SILENT
