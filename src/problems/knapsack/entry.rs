//! The catalog entry of the knapsack. It turns decimals into whole numbers, so that the search is exact.

use super::{Bound, Item, Knapsack, Places};
use crate::parse::{self, Error, Fault, Field, Form, text};
use crate::problems::entry::{NO_COPY, NO_UNDO, TIGHT_BOUND};
use crate::problems::{Entry, Inputs, Instance};
use crate::scene::variable;
use crate::search::Value;

const MAX_ITEMS: usize = 40;
/// These two limits keep the sum of all weights or values within the listings' `int`.
const MAX_AMOUNT: i64 = 10_000;
const MAX_PLACES: u32 = 3;

const WEIGHTS: Field = Field::new("weights", "16, 15, 15", Form::List)
    .also_called("weight wt wts w size sizes mass volume 重量 体积");
const VALUES: Field = Field::new("values", "45, 25, 25", Form::List)
    .also_called("value val vals v profit profits p price prices worth 价值 价格");
const CAPACITY: Field =
    Field::new("capacity", "30", Form::Amount).also_called("cap c w m v weight 容量 背包容量 载重");
const BOUND: Field =
    Field::keyword("bound", &["fractional", "remaining", "none"]).advanced().strategy();

pub const ENTRY: Entry = Entry {
    mistakes: &[NO_UNDO, NO_COPY, TIGHT_BOUND],
    presets: &[
        ("five", "weights=2, 2, 6, 5, 4&values=6, 3, 5, 4, 6&capacity=10"),
        ("bounds", "weights=2, 2, 6, 5, 4&values=6, 3, 5, 4, 6&capacity=10&compare=bound=none"),
        ("decimals", "weights=2.5, 1.2, 3.3, 0.8&values=4.5, 2.1, 6.4, 1.3&capacity=4.5"),
        ("too-tight", "weights=5, 4, 3, 3&values=8, 7, 5, 5&capacity=6&mistake=tight-bound"),
        (
            "huge",
            "weights=41, 77, 23, 92, 58, 36, 84, 19, 67, 50, 29, 95, 72, 45, 33, 88, 61, 26, 54, 80\
             &values=51, 87, 33, 102, 68, 46, 94, 29, 77, 60, 39, 105, 82, 55, 43, 98, 71, 36, 64, 90\
             &capacity=555",
        ),
    ],
    growth: Some(grow),
    ..Entry::new("knapsack", &[WEIGHTS, VALUES, CAPACITY, BOUND], build)
};

/// The growth chart's inputs. Each value is its weight plus 10, which makes the bound weak, and
/// half of the total weight fits.
fn grow(size: usize) -> String {
    let weights = || (0..size).map(|i| 10 + i * 37 % 89);
    let values: Value = weights().map(|weight| weight + 10).collect();
    let capacity = weights().sum::<usize>() / 2;
    format!("weights={}&values={values}&capacity={capacity}", weights().collect::<Value>())
}

fn build(inputs: &mut Inputs) -> Result<Instance, Error> {
    let (weights, values) = (amounts(inputs, &WEIGHTS)?, amounts(inputs, &VALUES)?);
    if weights.len() != values.len() {
        let counts = [values.len(), weights.len()];
        let message = format!("it has {} items, but weights has {}", counts[0], counts[1]);
        let fault = Fault::unsuitable("unpaired", &message, counts.map(Value::from));
        return Err(inputs.refuse(&VALUES, fault));
    }
    let capacity = inputs.read(&CAPACITY, text::amount)?;
    let capacity = Amount::read(&capacity, MAX_ITEMS as i64 * MAX_AMOUNT)
        .map_err(|fault| inputs.refuse(&CAPACITY, fault))?;
    let bound = match inputs.keyword(&BOUND)? {
        "fractional" if inputs.makes(TIGHT_BOUND) => Bound::WholeItems,
        "fractional" => Bound::Fractional,
        "remaining" => Bound::Remaining,
        _ => Bound::None,
    };
    let places =
        Places { weight: most_places(&weights).max(capacity.places), value: most_places(&values) };
    let item = |(weight, value): (&Amount, &Amount)| Item {
        weight: weight.in_units(places.weight),
        value: value.in_units(places.value),
    };
    let items: Vec<Item> = weights.iter().zip(&values).map(item).collect();
    let (order, room) = (by_density(&items), capacity.in_units(places.weight));
    let list = |of: &dyn Fn(&Item) -> Value| items.iter().map(of).collect::<Value>();
    let variables = vec![
        variable("weights", list(&|item| places.weight_of(item.weight))),
        variable("values", list(&|item| places.value_of(item.value))),
        variable("capacity", places.weight_of(room)),
        variable("order", order.iter().copied().collect::<Value>()),
        variable("scaledWeights", list(&|item| item.weight.into())),
        variable("scaledValues", list(&|item| item.value.into())),
        variable("scaledCapacity", room),
        variable("weightScale", 10_u32.pow(places.weight)),
        variable("valueScale", 10_u32.pow(places.value)),
    ];
    let has_weightless = items.iter().any(|item| item.weight == 0);
    Ok(Instance::new(Knapsack::new(items, &order, room, places, bound), variables)
        .flag("decimals", places.weight + places.value > 0)
        .flag("weightless", has_weightless))
}

/// The items' positions, by falling value for each unit of weight. Equals keep their order.
fn by_density(items: &[Item]) -> Vec<usize> {
    // Cross-multiplying compares two ratios exactly. Whatever weighs nothing comes first, as 1 / 0.
    let ratio = |i: usize| match items[i] {
        Item { weight: 0, .. } => (1, 0),
        Item { weight, value } => (u64::from(value), u64::from(weight)),
    };
    let mut order = Vec::new();
    for i in 0..items.len() {
        let is_as_dense = |&j: &usize| ratio(j).0 * ratio(i).1 >= ratio(i).0 * ratio(j).1;
        order.insert(order.partition_point(is_as_dense), i);
    }
    order
}

/// The number `units / 10^places`.
struct Amount {
    units: u32,
    places: u32,
}

impl Amount {
    fn read(typed: &Value, max: i64) -> Result<Self, Fault> {
        // One word or leading zero makes all the items of a list text, so each is read again by itself.
        match text::number(&typed.to_string()).and_then(|number| number.units_and_places()) {
            Some((units, places @ ..=MAX_PLACES))
                if (0..=max * 10_i64.pow(places)).contains(&units) =>
            {
                Ok(Self { units: units as u32, places })
            }
            _ => {
                let item = parse::excerpt(&typed.to_string());
                let message = format!(
                    "\"{item}\" is not a number from 0 to {max} with at most {MAX_PLACES} decimal places"
                );
                Err(Fault::unsuitable(
                    "not-amount",
                    &message,
                    [item.as_str().into(), max.into(), MAX_PLACES.into()],
                ))
            }
        }
    }

    /// The same number, counted in units of `10^-places`.
    fn in_units(&self, places: u32) -> u32 {
        self.units * 10_u32.pow(places - self.places)
    }
}

fn amounts(inputs: &mut Inputs, field: &Field) -> Result<Vec<Amount>, Error> {
    let items = inputs.read(field, |typed| parse::amounts(typed, MAX_ITEMS))?;
    let read = |item| Amount::read(item, MAX_AMOUNT).map_err(|fault| inputs.refuse(field, fault));
    items.iter().map(read).collect()
}

fn most_places(amounts: &[Amount]) -> u32 {
    amounts.iter().map(|amount| amount.places).max().unwrap_or(0)
}
