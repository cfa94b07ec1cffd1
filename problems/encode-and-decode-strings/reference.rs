struct Codec;

impl Codec {
    fn new() -> Self {
        Codec
    }

    fn encode(&self, strs: Vec<String>) -> String {
        // Lengths are in bytes, the unit in which `decode` cuts.
        strs.iter().map(|text| text.len().to_string() + "#" + text).collect()
    }

    fn decode(&self, s: String) -> Vec<String> {
        let mut strs = Vec::new();
        let mut rest = s.as_str();
        // `rest` always starts with a length, so its first '#' is never
        // data.
        while let Some((length, body)) = rest.split_once('#') {
            let (text, tail) = body.split_at(length.parse().unwrap());
            strs.push(text.to_owned());
            rest = tail;
        }
        strs
    }
}
