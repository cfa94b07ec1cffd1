const SEPARATOR: &str = ",";

struct Codec;

impl Codec {
    fn encode(strs: Vec<String>) -> String {
        strs.join(SEPARATOR)
    }

    fn decode(s: String) -> Vec<String> {
        s.split(SEPARATOR).map(String::from).collect()
    }
}
