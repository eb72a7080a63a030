//! Which keys type a character, in the layouts that have no Latin letters.

const LATIN: &str = "qwertyuiop[]asdfghjkl;'zxcvbnm,.";
/// What the same keys type, with a space where that is nothing new. Russian stands for all of
/// Cyrillic and Arabic for its script, since one character cannot say which layout it came from.
const LAYOUTS: [&str; 10] = [
    "ㅂㅈㄷㄱㅅㅛㅕㅑㅐㅔ  ㅁㄴㅇㄹㅎㅗㅓㅏㅣ  ㅋㅌㅊㅍㅠㅜㅡ  ", // Korean
    "ㅃㅉㄸㄲㅆ   ㅒㅖ",                                          // Korean, with Shift
    "йцукенгшщзхъфывапролджэячсмитьбю",                           // Russian
    "        ў  ї і        є",                                    // Ukrainian and Belarusian
    " ςερτυθιοπ  ασδφγηξκλ  ζχψωβνμ",                             // Greek
    "  קראטוןםפ  שדגכעיחלךף זסבהנמצתץ",                           // Hebrew
    "ضصثقفغعهخحجدشسيبلاتنمكطئءؤرﻻىةوز",                            // Arabic
    "           چ  ی      کگظ   ذ پ",                             // Persian
    "ๆไำพะัีรนยบลฟหกดเ้่าสวงผปแอิืทมใ",                                 // Thai
    "ქწერტყუიოპ  ასდფგჰჯკლ  ზხცვბნმ",                             // Georgian
];

/// The Latin character on the key that types this one.
pub fn latin(typed: char) -> Option<char> {
    let small = typed.to_lowercase().next().filter(|small| !small.is_ascii())?;
    let on_same_key = |layout: &str| layout.chars().zip(LATIN.chars()).find(|&(c, _)| c == small);
    LAYOUTS.into_iter().find_map(on_same_key).map(|(_, latin)| latin)
}

/// The letters that a Korean input method has joined into this one, or else itself.
pub fn taken_apart(typed: char) -> Vec<char> {
    const FIRSTS: &str = "ㄱㄲㄴㄷㄸㄹㅁㅂㅃㅅㅆㅇㅈㅉㅊㅋㅌㅍㅎ";
    const VOWELS: &str = "ㅏㅐㅑㅒㅓㅔㅕㅖㅗㅘㅙㅚㅛㅜㅝㅞㅟㅠㅡㅢㅣ";
    const LASTS: &str = " ㄱㄲㄳㄴㄵㄶㄷㄹㄺㄻㄼㄽㄾㄿㅀㅁㅂㅄㅅㅆㅇㅈㅊㅋㅌㅍㅎ";
    const PAIRS: &str = "ㅘㅗㅏ ㅙㅗㅐ ㅚㅗㅣ ㅝㅜㅓ ㅞㅜㅔ ㅟㅜㅣ ㅢㅡㅣ ㄳㄱㅅ ㄵㄴㅈ ㄶㄴㅎ \
        ㄺㄹㄱ ㄻㄹㅁ ㄼㄹㅂ ㄽㄹㅅ ㄾㄹㅌ ㄿㄹㅍ ㅀㄹㅎ ㅄㅂㅅ";
    if ('가'..='힣').contains(&typed) {
        // Unicode numbers the syllables in the order of these three lists.
        let number = typed as usize - '가' as usize;
        let parts = [(FIRSTS, number / 28 / 21), (VOWELS, number / 28 % 21), (LASTS, number % 28)];
        let letters = parts.into_iter().filter_map(|(list, index)| list.chars().nth(index));
        return letters.filter(|&letter| letter != ' ').flat_map(taken_apart).collect();
    }
    let pair = PAIRS.split(' ').find_map(|pair| pair.strip_prefix(typed));
    pair.map_or_else(|| vec![typed], |letters| letters.chars().collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn keys(typed: &str) -> Option<String> {
        typed.chars().flat_map(taken_apart).map(latin).collect()
    }

    #[test]
    fn n_p_and_m_are_found_in_each_layout() {
        for typed in ["ㅜㅔㅡ", "тзь", "ТЗЬ", "νπμ", "מפצ", "ىحة", "ืยท", "ნპმ"]
        {
            assert_eq!(keys(typed).unwrap(), "npm", "{typed}");
        }
        assert_eq!(keys("ўїієچیکپ").unwrap(), "o]s']d;m");
    }

    #[test]
    fn no_character_stands_on_two_keys() {
        let all: Vec<char> = LAYOUTS.concat().chars().filter(|&c| c != ' ').collect();
        assert!(all.iter().all(|c| all.iter().filter(|&other| other == c).count() == 1));
    }

    #[test]
    fn every_syllable_comes_apart_into_its_keys() {
        assert_eq!(keys("고호ㅞ뷁").unwrap(), "rhghnpqnpfr");
        assert!(('가'..='힣').chain('ㄱ'..='ㅣ').all(|c| keys(&c.to_string()).is_some()));
    }
}
