//! The cards of the ground engine.

use content::diagnostic::phrase;
use content::{Text, text};
use ground::costs::Costs;
use ground::kinds::UnitType;

use super::{Subject, number};

fn range((least, most): (i32, i32)) -> Text {
    Text::verbatim(if least.max(1) < most { format!("{}-{most}", least.max(1)) } else { most.to_string() })
}

impl Subject<'_> {
    pub(super) fn unit(&mut self) {
        let Some(unit) = self.game.content().get::<UnitType>(&self.entry.id) else { return };
        self.figure(phrase("Chassis"), self.game.name_in("chassis", &unit.chassis));
        self.fields(&[
            ("strength", phrase("Strength")),
            ("move", phrase("Move")),
            ("defence", phrase("Defence")),
            ("sight", phrase("Sight")),
            ("initiative", phrase("Initiative")),
            ("cargo-slots", phrase("Carries")),
            ("captures", phrase("Takes buildings")),
            ("move-or-fire", phrase("Cannot move and attack in one turn")),
            ("move-after-attack", phrase("Can move again after it attacks")),
            ("indirect", phrase("Fires over what blocks a shot")),
            ("ignores-zones", phrase("Ignores zones of control")),
            ("no-zone", phrase("Has no zone of control")),
            ("infiltrates", phrase("Passes through enemies")),
        ]);
        let (figures, mut rows) = (&unit.fields.figures, Vec::new());
        let mut add = |name: Text, attacks: [i32; 2], ranges: [(i32, i32); 2]| {
            for ((attack, reach), domain) in attacks.into_iter().zip(ranges).zip([text!("ground"), text!("air")]) {
                rows.extend((attack > 0).then(|| vec![name.clone(), domain, number(attack.into()), range(reach)]));
            }
        };
        add(text!("Main"), [figures.attack_ground, figures.attack_air], figures.ranges());
        for (key, attack) in &figures.attacks {
            let reach = (attack.range_min, attack.range_max.unwrap_or(attack.range_min));
            add(self.key(attack.name.as_deref().unwrap_or(key)), [attack.attack_ground, attack.attack_air], [reach; 2]);
        }
        self.table(text!("Attacks"), vec![Text::default(), text!("Against"), text!("Attack"), text!("Range")], rows);
    }

    pub(super) fn ground(&mut self) {
        self.fields(&[
            ("defence", phrase("Defence")),
            ("cover", phrase("Cover for a unit behind it")),
            ("height", phrase("Height")),
            ("blocks-sight", phrase("Nothing is seen across it")),
            ("blocks-fire", phrase("No shot passes across it")),
            ("building", phrase("Can be captured")),
            ("stores", phrase("Its owner's units go inside")),
            ("repairs", phrase("Repairs its owner's units")),
            ("decisive", phrase("The side that loses it is out")),
        ]);
        let costs = Costs::of(self.game.content());
        let rows = costs.of_terrain(&self.entry.id).into_iter().map(|(chassis, cost)| {
            vec![self.game.name_in("chassis", chassis), if cost == 0 { text!("closed") } else { number(cost.into()) }]
        });
        let rows = rows.collect();
        self.table(text!("The cost of entering it"), vec![text!("Chassis"), text!("Move")], rows);
    }
}
