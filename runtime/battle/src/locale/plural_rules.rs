//! How each language counts: as gettext's `msginit` has it or, for a language that it lacks, as the Unicode CLDR does.

use super::tag::family;

pub const TWO_FORMS: &str = "nplurals=2; plural=(n != 1);";

/// Each rule, after its languages. The others count as English does.
const RULES: [(&str, &str); 24] = [
    ("bm bo dz id ig ii ja jbo jv kea km ko lkt lo ms my sah sg su th to tpi vi wo yo yue zh", "nplurals=1; plural=0;"),
    (
        "ak am as bho bn csw doi fa ff fr gu hi hy kab kn kok ln mg nso oc pa pcm pt-BR si tg ti wa zu",
        "nplurals=2; plural=(n > 1);",
    ),
    ("is mk", "nplurals=2; plural=(n%10!=1 || n%100==11);"),
    ("ceb fil tl", "nplurals=2; plural=(n%10==4 || n%10==6 || n%10==9);"),
    ("tzm", "nplurals=2; plural=(n>=2 && (n<11 || n>99));"),
    (
        "be bs cnr hr ru sh sr uk",
        "nplurals=3; plural=(n%10==1 && n%100!=11 ? 0 : n%10>=2 && n%10<=4 && (n%100<10 || n%100>=20) ? 1 : 2);",
    ),
    ("csb pl szl", "nplurals=3; plural=(n==1 ? 0 : n%10>=2 && n%10<=4 && (n%100<10 || n%100>=20) ? 1 : 2);"),
    ("cs sk", "nplurals=3; plural=(n==1 ? 0 : n>=2 && n<=4 ? 1 : 2);"),
    ("mo ro", "nplurals=3; plural=(n==1 ? 0 : n==0 || (n%100>0 && n%100<20) ? 1 : 2);"),
    ("lt", "nplurals=3; plural=(n%10==1 && n%100!=11 ? 0 : n%10>=2 && (n%100<10 || n%100>=20) ? 1 : 2);"),
    ("lv", "nplurals=3; plural=(n%10==1 && n%100!=11 ? 0 : n != 0 ? 1 : 2);"),
    ("prg", "nplurals=3; plural=(n%10==0 || (n%100>=11 && n%100<=19) ? 0 : n%10==1 ? 1 : 2);"),
    ("ga iu naq sat se sma smj smn sms", "nplurals=3; plural=(n==1 ? 0 : n==2 ? 1 : 2);"),
    ("blo cv ksh lag", "nplurals=3; plural=(n==0 ? 0 : n==1 ? 1 : 2);"),
    ("shi", "nplurals=3; plural=(n<=1 ? 0 : n<=10 ? 1 : 2);"),
    ("dsb hsb sl", "nplurals=4; plural=(n%100==1 ? 0 : n%100==2 ? 1 : n%100==3 || n%100==4 ? 2 : 3);"),
    ("gd", "nplurals=4; plural=(n==1 || n==11 ? 0 : n==2 || n==12 ? 1 : n>2 && n<20 ? 2 : 3);"),
    ("gv", "nplurals=4; plural=(n%10==1 ? 0 : n%10==2 ? 1 : n%20==0 ? 2 : 3);"),
    ("sgs", "nplurals=4; plural=(n%10==1 && n%100!=11 ? 0 : n==2 ? 1 : n%10>=2 && n%100/10!=1 ? 2 : 3);"),
    (
        "br",
        "nplurals=4; plural=(n%100/10==1 || n%100/10==7 || n%100/10==9 ? 3 : n%10==1 ? 0 : n%10==2 ? 1 : \
         n%10==3 || n%10==4 || n%10==9 ? 2 : 3);",
    ),
    (
        "mt",
        "nplurals=5; plural=(n==1 ? 0 : n==2 ? 1 : n==0 || (n%100>=3 && n%100<=10) ? 2 : n%100>=11 && n%100<=19 ? 3 : 4);",
    ),
    ("ar", "nplurals=6; plural=(n==0 ? 0 : n==1 ? 1 : n==2 ? 2 : n%100>=3 && n%100<=10 ? 3 : n%100>=11 ? 4 : 5);"),
    ("cy", "nplurals=6; plural=(n==0 ? 0 : n==1 ? 1 : n==2 ? 2 : n==3 ? 3 : n==6 ? 4 : 5);"),
    (
        "kw",
        "nplurals=6; plural=(n==0 ? 0 : n==1 ? 1 : n%20==2 || n%1000000==100000 || (n%1000==0 && n%100000!=0 && \
         (n%100000<=20000 || n%20000==0)) ? 2 : n%20==3 ? 3 : n%20==1 ? 4 : 5);",
    ),
];

/// As a header's `Plural-Forms`.
pub fn usual_plurals(tag: &str) -> &'static str {
    let rule = RULES.iter().find(|(codes, _)| codes.split(' ').any(|code| code == tag || code == family(tag)));
    rule.map_or(TWO_FORMS, |(_, rule)| rule)
}
