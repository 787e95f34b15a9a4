#include "base/lookalikes.h"

/*
 * What looks like each letter or digit. These are from the confusables and decompositions of
 * Unicode 15.0, by the Unicode Consortium. Characters that are written from right to left are
 * escaped.
 */
/* clang-format off */
static const struct {
    char letter;
    const wchar_t *lookalikes;
} letters[] = {
    {'2', L"ƧƻϨᒿꙄꛯꝚ🯲"},
    {'3', L"ƷǮȜЗҘӞӠⳌꝪꞫ𑣊𖼻𝈆🯳"},
    {'4', L"Ꮞ𑢯🯴"},
    {'5', L"Ƽ𑢻🯵"},
    {'6', L"бᏮⳒ𑣕🯶"},
    {'7', L"𐓒𑣆𝈒🯷"},
    {'8', L"Ȣȣ৪੪𐌚\U0001E8CB🯸"},
    {'9', L"৭੧୨൭ⳊꝮ𑢬𑣌𑣖🯹"},
    {'a', L"ÀÁÂÃÄÅàáâãäåĀāĂăĄąǍǎǞǟǠǡǺǻȀȁȂȃȦȧɑΆΑάαАаӐӑӒӓᎪᗅḀḁẚẠạẢảẤấẦầẨẩẪẫẬậẮắẰằẲẳẴẵẶặ⍶⍺ꓮ"
          L"𐊠𖽀𝚨𝛂𝛢𝛼𝜜𝜶𝝖𝝰𝞐𝞪"},
    {'b', L"ƀƂƃƄɓΒБВЬѢѣҌҍᏏᏴᑲᑳᖯᗷḂḃḄḅḆḇℬꓐꞴ𐊂𐊡𐌁𝚩𝛣𝜝𝝗𝞑в"},
    {'c', L"¢ÇçĆćĈĉĊċČčȼϲϹСсҪҫᏟᴄḈḉ₡ℂℭⅭⅽⲤⲥꓚꮯ𐊢𐌂𐐕𐐽𐔜𑣩𑣲🝌"},
    {'d', L"ÐĎďĐđƉƌɖɗԁᎠᏧᑯᗞᗪḊḋḌḍḎḏḐḑḒḓ₫ⅅⅆⅮⅾꓒꓓ"},
    {'e', L"ÈÉÊËèéêëĒēĔĕĖėĘęĚěȄȅȆȇȨȩɆɇΈΕЀЁЕеѐёҽҿӖӗᎬḔḕḖḗḘḙḚḛḜḝẸẹẺẻẼẽẾếỀềỂểỄễỆệ℮ℯℰⅇ⋿ⴹꓰꬲ"
          L"𐊆𑢦𑢮𝚬𝛦𝜠𝝚𝞔ε"},
    {'f', L"ſƑƒϜքᖴᵮḞḟẝℱꓝꞘꞙꬵ𐊇𐊥𐔥𑢢𑣂𝈓𝟊"},
    {'g', L"ĜĝĞğĠġĢģƍǤǥǦǧǴǵɠɡԌցᏀᏳᶃḠḡℊꓖ"},
    {'h', L"ĤĥĦħȞȟɦΉΗНћҢһӇӉհᎻᏂᏲᕼḢḣḤḥḦḧḨḩḪḫẖℋℌℍℎℏⱧⲎꓧꚕ𐋏𝚮𝛨𝜢𝝜𝞖н"},
    {'j', L"ĴĵǰɈɉͿϳЈјᎫᒍⅉꓙꞲ"},
    {'k', L"ĶķƙǨǩΚЌКҚҞᏦᛕḰḱḲḳḴḵ₭ⱩⲔꓗꝀ𐔘𝚱𝛫𝜥𝝟𝞙кκ"},
    {'l', L"ÌÍÎÏìíîïĨĩĪīĬĭĮįİıĹĺĻļĽľŁłƖƗƚǀǏǐȈȉȊȋɨɩɪɫɭ˛ͺΊΐΙΪίιϊІЇіїӀӏ\u05D5\u05DF\u0622"
          L"\u0623\u0625\u0627\u0661\u0673۱\u07CAᎥᏞᒪᛁᵻᵼḬḭḮḯḶḷḸḹḺḻḼḽỈỉỊịℐℑℒℓℹⅈⅠⅬⅰⅼ∣∤⍳⍸⏽ⲒⳐ"
          L"ⵏꓡꓲꙇꭵ\uFD3C\uFD3D\uFE87\uFE88\uFE8D\uFE8E￨𐊊𐌉𐌠𐐛𐔦𑢣𑢲𑣃"
          L"𖼖𖼨𝈪𝚤𝚰𝛊𝛪𝜄𝜤𝜾𝝞𝝸𝞘𝞲\U0001E8C7\U0001EE00"
          L"\U0001EE80🯱"},
    {'m', L"ɱΜϺМӍᎷᗰᛖᵯḾḿṀṁṂṃ₥ℳⅯⅿⲘꓟ𐊰𐌑𑜀𑣣𝚳𝛭𝜧𝝡𝞛м"},
    {'n', L"ÑñŃńŅņŇňƝƞǸǹɳΝήηոռᵰṄṅṆṇṈṉṊṋℕⲚꓠ𐆎𐔓𝚴𝛈𝛮𝜂𝜨𝜼𝝢𝝶𝞜"
          L"𝞰п"},
    {'o', L"ÒÓÔÕÖØòóôõöøŌōŎŏŐőƟƠơǑǒǪǫǬǭǾǿȌȍȎȏȪȫȬȭȮȯȰȱɵΌΘΟθοσόϑϴОоѲѳӦӧӨөӪӫՕօ\u05E1\u0647"
          L"\u0665\u06BE\u06C0\u06C1\u06C2\u06D5۵\u06FF\u07C0०০੦૦ଠ୦௦౦೦ഠ൦๐໐ဝ၀ჿዐᎾᏫᴏᴑṌṍṎṏṐṑ"
          L"ṒṓỌọỎỏỐốỒồỔổỖỗỘộỚớỜờỞởỠỡỢợℴ⊖⊝⍬Ⲟⲟⴱⵁⵔ〇ꓳꝊꝋꬽꬾꭴꮎꮻ\uFBA6\uFBA7\uFBA8\uFBA9\uFBAA"
          L"\uFBAB\uFBAC\uFBAD\uFCD9\uFEE9\uFEEA\uFEEB\uFEEC𐊒𐊫𐐄𐐬𐓂𐓪𐔖"
          L"𑓐𑢵𑣈𑣗𑣠𝈚𝚯𝚶𝚹𝛉𝛐𝛔𝛝𝛩𝛰𝛳𝜃𝜊𝜎"
          L"𝜗𝜣𝜪𝜭𝜽𝝄𝝈𝝑𝝝𝝤𝝧𝝷𝝾𝞂𝞋𝞗𝞞𝞡𝞱"
          L"𝞸𝞼𝟅\U0001EE24\U0001EE64\U0001EE84🜔🯰"},
    {'p', L"ƥΡρϱРрᏢᑭᵽṔṕṖṗℙ⍴Ⲣⲣꓑ𐊕𝚸𝛒𝛠𝛲𝜌𝜚𝜬𝝆𝝔𝝦𝞀𝞎𝞠"
          L"𝞺𝟈"},
    {'q', L"ʠԛգզℚⵕ"},
    {'r', L"ŔŕŖŗŘřƦȐȑȒȓɍɼɽгѓғᎡᏒᖇᴦᵲṘṙṚṛṜṝṞṟℛℜℝⲅꓣꭇꭈꮁ𐒴𖼵𝈖"},
    {'s', L"ŚśŜŝŞşŠšƽȘșʂЅѕՏᏕᏚᵴṠṡṢṣṤṥṦṧṨṩẛꓢꜱꮪ𐊖𐐠𐑈𑣁𖼺"},
    {'t', L"ŢţŤťŦŧƭƮȚțȾΤТҬᎢᵵṪṫṬṭṮṯṰṱẗ₮⊤⍡⟙Ⲧꓔ𐊗𐊱𐌕𑢼𖼊𝚻𝛵𝜯𝝩𝞣🝨т"
          L"τ"},
    {'u', L"ÙÚÛÜùúûüŨũŪūŬŭŮůŰűŲųƯưǓǔǕǖǗǘǙǚǛǜȔȕȖȗɄʋΰυϋύՍսሀᏌᑌᴜᵾṲṳṴṵṶṷṸṹṺṻỤụỦủỨứỪừỬửỮữỰự∪⋃ꓴ"
          L"ꞟꭎꭒꮜ𐓎𐓶𑢸𑣘𖽂𝛖𝜐𝝊𝞄𝞾"},
    {'v', L"νѴѵѶѷ\u05D8\u0667۷ᏙᐯᴠṼṽṾṿⅤⅴ∨⋁ⴸꓦꛟꮩ𐆗𐔝𑜆𑢠𑣀𖼈𝈍𝛎𝜈𝝂"
          L"𝝼𝞶🜈"},
    {'w', L"ŴŵɯѡѽԜԝաᎳᏔᴡẀẁẂẃẄẅẆẇẈẉẘ₩ꓪꝡꮃ𑓅𑜊𑜎𑜏𑣦𑣯"},
    {'x', L"×ΧХхҲᕁᕽ᙭ᚷẊẋẌẍⅩⅹ╳⤫⤬⨯⨰ⲬⵝꓫꞳ𐆖𐊐𐊴𐌗𐌢𐔧𑣬𝚾𝛸𝜲𝝬𝞦χ"},
    {'y', L"¥ÝýÿŶŷŸƴȲȳɎɏɣʏΎΥΫγϒϓϔЎУуўҮүҰұӮӯӰӱӲӳყᎩᎽᶌẎẏẙỲỳỴỵỶỷỸỹỿℽⲨꓬꭚ𐊲𑢤𑣜𖽃𝚼"
          L"𝛄𝛶𝛾𝜰𝜸𝝪𝝲𝞤𝞬"},
    {'z', L"ŹźŻżŽžƵƶȤȥʐΖᏃᴢᵶẐẑẒẓẔẕℤℨꓜꮓ𐋵𑢩𑣄𑣥𝚭𝛧𝜡𝝛𝞕"},
};
/* clang-format on */

typedef struct {
    wchar_t first, last;
} CodeRange;

/* Blanks of every kind, and combining accents. */
static const CodeRange unseen[] = {
    {0x20, 0x20},     {0xA0, 0xA0},     {0x300, 0x36F},   {0x1AB0, 0x1AFF},
    {0x1DC0, 0x1DFF}, {0x2000, 0x200A}, {0x202F, 0x202F}, {0x205F, 0x205F},
    {0x20D0, 0x20FF}, {0x2800, 0x2800}, {0x3000, 0x3000}, {0xFE20, 0xFE2F},
};

/* Alphabets that stand for another: each `period` code points begin again at `plain`. */
static const struct {
    CodeRange range;
    wchar_t plain;
    int period;
} copies[] = {
    {{0xFF01, 0xFF5E}, L'!', 94},   /* full width */
    {{0x1D400, 0x1D6A3}, L'a', 26}, /* mathematical letters */
    {{0x1D7CE, 0x1D7FF}, L'0', 10}, /* mathematical digits */
    {{0x1F1E6, 0x1F1FF}, L'a', 26}, /* regional indicators, which the game spells out */
    {{L'A', L'Z'}, L'a', 26},
};

/* Capitals that look like no Latin letter still match their own small letters. */
static const CodeRange capitals[] = {{L'Α', L'Ω'}, {L'А', L'Я'}};

static bool is_in(wchar_t code, const CodeRange ranges[], int count)
{
    for (int i = 0; i < count; i++) {
        if (code >= ranges[i].first && code <= ranges[i].last)
            return true;
    }
    return false;
}

static wchar_t latin_lookalike(wchar_t code)
{
    for (int i = 0; i < COUNT_OF(letters) && code > L'~'; i++) {
        if (wcschr(letters[i].lookalikes, code) != NULL)
            return (wchar_t)letters[i].letter;
    }
    return code;
}

/* The one character that stands for all that look like this one. */
static wchar_t representative(wchar_t code)
{
    for (int i = 0; i < COUNT_OF(copies); i++) {
        if (is_in(code, &copies[i].range, 1))
            code = copies[i].plain + (code - copies[i].range.first) % copies[i].period;
    }
    code = latin_lookalike(code);
    if (is_in(code, capitals, COUNT_OF(capitals)))
        code = latin_lookalike(code + (L'a' - L'A'));
    if (code == L'0')
        return L'o';
    return wcschr(L"1i|", code) != NULL ? L'l' : code;
}

/* Moves past the next character that can be seen. Returns its representative, or 0 at the end. */
static wchar_t take_letter(const char **text)
{
    wchar_t code = 0;

    for (int size = 0; (size = utf8_read(*text, &code)) > 0;) {
        *text += size;
        if (!utf8_is_hidden(code) && !is_in(code, unseen, COUNT_OF(unseen)))
            return representative(code);
    }
    return 0;
}

bool lookalikes_match(const char *name, const char *other)
{
    for (;;) {
        const wchar_t letter = take_letter(&name);

        if (letter != take_letter(&other))
            return false;
        if (letter == 0)
            return true;
    }
}
