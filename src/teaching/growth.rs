use crate::search::Value;
use crate::settings::Settings;

impl Settings {
    /// The whole, correct run of the same problem at another size: `n`, or the items 1 to `size`
    /// with half their sum as any target. `None` if the problem has neither.
    ///
    /// ```
    /// use backtrack_viz::{Run, Settings};
    ///
    /// let twelve = Settings::from_query("problem=queens").resized(12).unwrap();
    /// assert_eq!(Run::new(twelve.search()?).totals().candidates(), 10_103_868);
    /// # Ok::<(), backtrack_viz::Error>(())
    /// ```
    pub fn resized(&self, size: usize) -> Option<Self> {
        let field =
            self.entry().ok()?.fields.iter().find(|field| matches!(field.name, "n" | "items"))?;
        let value = if field.name == "n" { Value::from(size) } else { (1..size + 1).collect() };
        let mut settings = self.clone();
        settings.set(field.name, &value.to_string());
        // A fixed target would soon make every new item overshoot, and hide the growth.
        settings.set("target", &Value::from((size * (size + 1)).div_ceil(4)).to_string());
        settings.set("mistake", "");
        settings.set("limit", "");
        Some(settings)
    }
}
