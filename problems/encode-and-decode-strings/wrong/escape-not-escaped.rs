struct Codec;

impl Codec {
    fn encode(strs: Vec<String>) -> String {
        strs.iter().map(|text| text.replace(',', "\\,") + ",").collect()
    }

    fn decode(s: String) -> Vec<String> {
        let (mut strs, mut text) = (Vec::new(), String::new());
        let mut letters = s.chars();
        while let Some(letter) = letters.next() {
            match letter {
                '\\' => text.extend(letters.next()),
                ',' => strs.push(std::mem::take(&mut text)),
                _ => text.push(letter),
            }
        }
        strs
    }
}
