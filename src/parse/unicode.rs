//! Unicode normalisation and grapheme clusters. Both need large tables, so the wasm uses the
//! browser's, and a native build uses crates.

/// The text in Normalization Form C, so that `é` is the same however it was typed.
pub fn composed(text: &str) -> String {
    if text.is_ascii() { text.into() } else { tables::composed(text) }
}

/// The letters of a text as a reader counts them: `नि` and `👩‍🏫` are one each.
pub fn graphemes(text: &str) -> Vec<String> {
    if text.is_ascii() { text.chars().map(String::from).collect() } else { tables::graphemes(text) }
}

#[cfg(not(target_arch = "wasm32"))]
mod tables {
    use unicode_normalization::UnicodeNormalization;
    use unicode_segmentation::UnicodeSegmentation;

    pub fn composed(text: &str) -> String {
        text.nfc().collect()
    }

    pub fn graphemes(text: &str) -> Vec<String> {
        text.graphemes(true).map(String::from).collect()
    }
}

#[cfg(target_arch = "wasm32")]
mod tables {
    use js_sys::{Array, JsString};
    use wasm_bindgen::prelude::*;

    #[wasm_bindgen]
    extern "C" {
        type Segmenter;
        type Segment;

        #[wasm_bindgen(constructor, js_namespace = Intl)]
        fn new() -> Segmenter;

        #[wasm_bindgen(method, js_name = segment)]
        fn segments(this: &Segmenter, text: &str) -> JsValue;

        #[wasm_bindgen(method, getter = segment)]
        fn text(this: &Segment) -> String;
    }

    pub fn composed(text: &str) -> String {
        JsString::from(text).normalize("NFC").into()
    }

    pub fn graphemes(text: &str) -> Vec<String> {
        let segments = Array::from(&Segmenter::new().segments(text));
        segments.iter().map(|segment| segment.unchecked_into::<Segment>().text()).collect()
    }
}
