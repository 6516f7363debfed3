//! The saved forms of a hosted game and of its views, and the facts that a client is sent.

pub(super) mod any_game;
mod facts;
mod seat_view;

/// The part of saving that must name every kind. The list of kinds calls it.
macro_rules! saved_kinds {
    ($($kind:ident($game:ty, $view:ty) = $name:literal),+) => {
        pub(crate) const SAVED_NAMES: &[&str] = &[$($name),+];

        impl serde::Serialize for AnyRecord {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                match self {
                    $(Self::$kind(record) => record.serialize(serializer),)+
                }
            }
        }

        /// Loads the fields as a game of the kind that is named, or gives `None` if no kind is.
        pub(crate) fn load_as<'de, F: $crate::host::saved::any_game::Fields<'de>>(
            name: &str,
            fields: F,
        ) -> Option<Result<AnyGame, F::Error>> {
            match name {
                $($name => Some(fields.load::<$game>().map(AnyGame::from)),)+
                _ => None,
            }
        }

        /// A record whose game is named after its start or its moves. Serde holds those meanwhile.
        #[derive(serde::Deserialize)]
        #[serde(tag = "game")]
        pub(crate) enum NamedLate {
            $(#[serde(rename = $name)] $kind($crate::record::saved::Rest<$game>),)+
        }

        impl NamedLate {
            pub fn replay<E: serde::de::Error>(
                self,
                head: $crate::record::saved::Head,
            ) -> Result<AnyGame, E> {
                match self {
                    $(Self::$kind(rest) => rest.replay(head).map(AnyGame::from),)+
                }
            }
        }

        #[derive(serde::Serialize, serde::Deserialize)]
        #[serde(rename = "GameView", rename_all = "snake_case")]
        enum ViewForm {
            $($kind($view),)+
        }

        $crate::record::saved::through_form!(
            GameView, ViewForm, "view",
            save: |view| match view { $(GameView::$kind(it) => ViewForm::$kind(it.clone()),)+ },
            load: |form| Ok(match form { $(ViewForm::$kind(it) => GameView::$kind(it),)+ }),
        );
    };
}
pub(crate) use saved_kinds;
