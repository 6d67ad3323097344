template: noodle_shop
category: emotions
notes: Invented.
description: 赵磊辞掉设计院的工作，在离父母家不远的街上开了一家面馆。开业两个月，父亲老赵一次也没坐下来吃过，一提起店里的事就不自在。
user: 赵磊
target: 老赵
characters:
  赵磊: 三十一岁，从早到晚守在店里，很在意父亲的看法。
  老赵: 赵磊的父亲，退休工人，要强，话少，心事都自己装着。
  桂芳: 赵磊的母亲，爱张罗，常在父子之间打圆场。
question: 老赵为什么总不肯到儿子的面馆里坐下吃碗面？
motives:
  ashamed: 老赵觉得儿子卖面让他在熟人面前丢脸。
  guilty: 老赵因为当初拿给儿子的本钱太少而心里愧疚。
scenes:
  - title: 周日晚饭
    premise: 赵磊回家吃饭，说起店里的近况。
  - title: 店门口
    premise: 老赵替桂芳来店里送东西。
    cast: [赵磊, 老赵]
  - title: 商量过生日
    premise: 一家人商量老赵的生日在哪儿过。
